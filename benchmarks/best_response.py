"""Train a best response to a frozen bot at a table of two, and play it against that bot.

The bot is watched through the Bot interface alone. Its moves, with the cards that it held,
correct a copy of the solution into a model of it. The response is then trained against that
model, and at the table it makes whichever move is worth most against it.
"""

from __future__ import annotations

import dataclasses
import random
import time
from collections import defaultdict, deque

import click
import numpy as np

import truco_rules as tr
from truco_rules.bots.heuristic import NormalBot
from truco_rules.bots.master import MasterBot
from truco_rules.bots.solver import layout, library, store
from truco_rules.bots.solver.arrays import Floats
from truco_rules.bots.solver.contest import Contest
from truco_rules.bots.solver.deciding import Care
from truco_rules.bots.solver.deck import random_deals
from truco_rules.bots.solver.habits import Habits
from truco_rules.bots.solver.reading import Reading, like_cards
from truco_rules.bots.solver.solution import Solution
from truco_rules.bots.solver.stage import NO_HABITS, Learner, Stage
from truco_rules.simulation.matches import MatchPlan, play

FLOOR = 0.02  # the model's starting chance for a move that the solution never makes
DOUBT = 0.2  # added to the times that a move was made and was expected
ODD_MOVES = 0.15


class Explorer(NormalBot):
    """Leads the watched bot into every kind of position."""

    def choose(self, view: tr.View) -> str:
        moves = [move for move in view.legal if move != "mazo"]
        odd = self.random.random() < ODD_MOVES
        return self.random.choice(moves) if odd else super().choose(view)


class Model(Habits):
    """The solution, with each move's chance scaled by the times made over the times expected."""

    def __init__(self, solution: Solution) -> None:
        super().__init__()
        self.solution = solution
        self.cards = {s: np.zeros((2, s.room, s.skeleton.width)) for s in solution.stages.values()}
        self.bids: dict[object, Floats] = defaultdict(lambda: np.zeros((2, 1)))
        self.strategies: dict[tuple[Stage, int], Floats] = {}
        self.biddings: dict[Contest, Floats] = {}
        self.moves_seen = 0

    def watch(self, view: tr.View, seat: int, dealt: tuple[str, ...]) -> None:
        shown = dataclasses.replace(view, partners={seat: dealt})
        reading = Reading(self.solution, shown, random.Random(0), Habits())
        (levels, _), moves = reading.replay(reading.draw(1))
        stage, place = reading.stage, reading.seats.index(seat)
        for _, node, band, score, words, actions in moves:
            gates, strategy = stage.skeleton.gates(score), stage.strategy(band)
            chances, found = stage.chances(strategy, gates, levels, words, node, NO_HABITS[0])
            if stage.skeleton.nodes[node, layout.KIND] <= layout.LAY_BEST and actions[0] < 3:
                actions = like_cards(found[:, 1], actions)
            if slot := found[0, 0]:
                self.cards[stage][0, slot, actions[0]] += 1
                self.cards[stage][1, slot] += chances[0] + FLOOR
                self.moves_seen += 1
        for chant, (contest, made, _) in reading.biddings.items():
            count = self.solution.rules.points(chant, dealt, view.turn_up)
            for taken in made.get(place, ()):
                near = np.exp(-((contest.counts.values - count) ** 2) / 3)
                expected = contest.chances[:, contest.counts.column(count)] + FLOOR
                for node in contest.moves(contest.parents[taken - 1]).values():
                    key = path_to(contest, node)
                    self.bids[key] = self.bids[key] + np.outer(
                        [node == taken, expected[node]], near
                    )
                self.moves_seen += 1

    def freeze(self) -> None:
        for stage, (made, expected) in self.cards.items():
            scale = (made + DOUBT) / (expected + DOUBT)
            for band, solved in enumerate(stage.strategies):
                strategy = np.zeros(made.shape, np.float32)
                known = solved.any(axis=1, keepdims=True)
                strategy[: len(solved)] = (solved / 255 + FLOOR) * known
                seen = expected.any(axis=1, keepdims=True)
                strategy *= np.where(seen, scale, strategy > FLOOR * 1.01)
                self.strategies[stage, band] = strategy / (strategy.sum(1, keepdims=True) + 1e-9)

    def strategy(self, stage: Stage, band: int) -> Floats:
        return self.strategies[stage, band]

    def bidding(self, contest: Contest, degrees: Floats) -> Floats:
        if contest not in self.biddings:
            chances = contest.chances + FLOOR
            for node in range(1, len(chances)):
                made, expected = self.bids[path_to(contest, node)]
                chances[node] *= (made + DOUBT) / (expected + DOUBT)
            self.biddings[contest] = contest.shares(chances)
        return self.biddings[contest]


def path_to(contest: Contest, node: int) -> tuple[object, ...]:
    """What names a move at any score, apart from whether one bet can end the match."""
    if not node:
        return contest.chant, max(max(paid) for pair in contest.points for paid in pair) < 8
    return (*path_to(contest, contest.parents[node - 1]), contest.codes[node])


def respond(model: Model, rounds: int) -> None:
    """Replace the strategies of the model's solution with responses to the model."""
    solution = model.solution
    bands = sum(len(stage.shapes) for stage in solution.stages.values())
    for stage in solution.stages.values():
        deals = random_deals(solution.rules, stage.skeleton.sides, 1 << 17, 1)
        words, responses = np.zeros(len(deals), np.int64), []
        for band, shape in enumerate(stage.shapes):
            learner = Learner(stage, shape, band)
            learner.sums[:] = model.strategy(stage, band)
            # It starts from the solution, which stays where the training has nothing to say.
            learner.regrets[: stage.strategies.shape[1]] = stage.strategies[band] / 64
            for learner.frozen in (0, 1):
                deque(learner.train(deals, words, rounds // bands, 1), maxlen=0)
            best = np.maximum(0, learner.regrets) ** 2
            responses.append(
                np.rint(255 * best / (best.sum(1, keepdims=True) + 1e-9)).astype(np.uint8)
            )
        stage.adopt(stage.shapes, np.array(responses))


class Response(MasterBot):
    model: Model

    def solution(self, players: int) -> Solution:
        return self.model.solution

    def habits(self) -> Habits:
        return self.model

    def care(self) -> Care:
        return Care(card_temperature=0.01, count_temperature=0.003)

    def observe(self, view: tr.View) -> None:
        """It has learnt all that it will."""


@click.command(help=__doc__)
@click.argument("bot")
@click.option("--rules", "name", default="argentino")
@click.option("--watch", default=1000, help="Matches in which the bot is watched.")
@click.option("--rounds", default=10 * library.ROUNDS, help="Of training against the model.")
@click.option("--matches", default=2000, help="Played at the end, on other deals.")
@click.option("--seed", default=2026)
def main(bot: str, name: str, watch: int, rounds: int, matches: int, seed: int) -> None:
    rules = tr.load(name)
    library.solve(rules, 2)
    own_copy = store.read(rules, 2, library.path_of(rules, 2))
    if own_copy is None:
        raise click.ClickException("the cache folder must be writable")
    began, model, plan = time.process_time(), Model(own_copy), MatchPlan(rules, 2, None, seed + 1)
    for number in range(watch):
        referee = plan.referee(number, [f"{__name__}:Explorer", bot])
        for _ in play(referee):
            if dealt := referee.view(1).dealt:
                model.watch(referee.view(0), 1, dealt)
    model.freeze()
    respond(model, rounds)
    click.echo(f"{model.moves_seen} moves watched; trained in {time.process_time() - began:.0f} s")
    Response.model = model
    standing = tr.arena(bot, f"{__name__}:Response", rules, matches, players=2, seed=seed)
    if any(standing.forfeits):
        raise click.ClickException(str(standing.first_forfeits[0]))
    rate = standing.win_rate
    click.echo(
        f"{bot} won {rate.value:.1%} of {standing.matches} ({rate.low:.1%} to {rate.high:.1%})"
    )


if __name__ == "__main__":
    main()
