"""Follow every hint against `master`, and compare the chances that were stated with what followed.

A match's result is counted without the luck that came after the hint. It is still a noisy measure,
so the table also has the chance of the match once that hand was over. The first shows whether a
figure comes true, and the second where it goes wrong.
"""

from __future__ import annotations

import time
from collections import defaultdict
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from typing import NamedTuple

import click
import numpy as np
from luck import Luck

import truco_rules as tr
from truco_rules.bots.advice import Advice, advise
from truco_rules.bots.reasons import Case
from truco_rules.bots.solver import library
from truco_rules.referee.referee import Prompt
from truco_rules.referee.session import Stage
from truco_rules.simulation.matches import MatchPlan

KINDS = ("bluffs", "calls for value", "answers", "cards")


class Followed(NamedTuple):
    kind: str
    stated: float
    seconds: float
    rivals_luck: float  # so far
    after_hand: float = 0.0
    after_match: float = 0.0


def kind_of(rules: tr.Ruleset, advice: Advice) -> str | None:
    move = rules.moves.get(advice.move)
    if move is None or advice.grounds.case in (Case.FORCED_SING, Case.FORCED_ONLY):
        return None
    if move.call:
        return KINDS[advice.grounds.case not in (Case.BLUFF, Case.BLUFF_PARTLY)]
    return "cards" if move.card >= 0 else "answers"


def chance_of(game: tr.Game, seat: int) -> float:
    """Between hands, by the solution's table."""
    if game.winner is not None:
        return float(game.winner == seat)
    equity, mano = library.solve(game.rules, 2).equity, 1 - game.view(None).mano
    lacking = [np.array(game.target - game.score[side]) for side in (mano, 1 - mano)]
    chance = float(equity.look_up(equity.dealt, *lacking))
    return chance if mano == seat else 1 - chance


def follow(plan: MatchPlan, number: int) -> list[Followed]:
    """Each deal is played from both seats, in two matches."""
    seat, found, hand = number % 2, list[Followed](), list[Followed]()
    library.solve(plan.rules, 2)
    referee = plan.referee(number // 2, ["master", "human"] if seat else ["human", "master"])
    session = Luck(referee, 1 - seat)
    for step in session.steps():
        if step is Stage.DEAL_OVER:
            found += [each._replace(after_hand=chance_of(referee.game, seat)) for each in hand]
            hand = []
        elif isinstance(step, Prompt) and step.seat != seat:
            session.play_bot(step)
        elif isinstance(step, Prompt):
            began = time.process_time()
            advice = advise(plan.rules, referee.view(seat))
            if advice and advice.match_chances and (kind := kind_of(plan.rules, advice)):
                stated = advice.match_chances[advice.move]
                hand.append(Followed(kind, stated, time.process_time() - began, session.total))
            session.act(seat, advice.move if advice else step.moves[0])
    won = float(referee.winner == seat)
    return [each._replace(after_match=won + session.total - each.rivals_luck) for each in found]


def gap(pairs: list[list[Followed]], field: str) -> str:
    """In points, with its 95% interval. The hints of a pair of matches are one sample."""
    sums = np.array([sum(getattr(each, field) - each.stated for each in pair) for pair in pairs])
    counts = np.array([len(pair) for pair in pairs])
    mean = sums.sum() / counts.sum()
    return f"{100 * mean:+.1f} ± {196 * np.linalg.norm(sums - mean * counts) / counts.sum():.1f}"


@click.command(help=__doc__)
@click.option("--rules", "name", default="venezolano", help="GAME, or GAME+HOUSE_RULE.")
@click.option("--matches", default=1000)
@click.option("--seed", default=2029)
@click.option("--jobs", type=int, help="Processes; by default one for each core.")
def main(name: str, matches: int, seed: int, jobs: int | None) -> None:
    game, *house_rules = name.split("+")
    plan = MatchPlan(tr.load(game, house_rules), 2, None, seed)
    library.solve(plan.rules, 2)
    by_kind: dict[str, dict[int, list[Followed]]] = {kind: defaultdict(list) for kind in KINDS}
    with ProcessPoolExecutor(jobs) as pool:
        for number, found in enumerate(pool.map(partial(follow, plan), range(matches))):
            for each in found:
                by_kind[each.kind][number // 2].append(each)
    print("| Hints | Followed | Stated | After the hand | After the match |\n" + "|---" * 5 + "|")
    for kind, pairs in by_kind.items():
        stated = [each.stated for pair in pairs.values() for each in pair]
        gaps = [gap([*pairs.values()], field) for field in ("after_hand", "after_match")]
        print(f"| {kind} | {len(stated)} | {np.mean(stated):.1%} | {' | '.join(gaps)} |")
    times = [e.seconds for pairs in by_kind.values() for pair in pairs.values() for e in pair]
    middle, most = np.percentile(times, [50, 99.9])
    print(f"\nA hint took {middle:.2f} s of processor time, and 1 in 1,000 took {most:.2f} s.")


if __name__ == "__main__":
    main()
