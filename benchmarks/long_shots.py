"""Count the matches in which a character makes a call that stakes the match from the malas."""

from __future__ import annotations

from collections import Counter

import click

import truco_rules as tr
from truco_rules.bots.characters import DEFAULT_CHARACTER
from truco_rules.referee.referee import Prompt, Referee
from truco_rules.referee.session import Session


def what_happens(rules: tr.Ruleset, bot: str, rival: str, seed: int) -> set[str]:
    session, found = Session(Referee(rules, [bot, rival], seed=seed)), set()
    referee = session.referee
    for step in session.steps():
        if not isinstance(step, Prompt):
            continue
        view, start = referee.view(0), len(referee.log)
        session.play_bot(step)
        for move in (entry.get("move") for entry in referee.log[start:] if step.seat == 0):
            if move not in rules.calls or (stakes := view.stakes.get(move)) is None:
                continue
            ends = [stakes.win == view.lacking(True), stakes.lose == view.lacking(False)]
            is_large = (stakes.lose or 0) > view.target / 4
            if view.score[0] < view.buenas and any(ends) and is_large:
                found.add("staked the match from its malas, on over a quarter of the points")
            if view.score[0] < view.buenas and all(ends):
                found.add("called for the whole match from its malas")
    return found | ({"won"} if referee.winner == 0 else set())


@click.command(help=__doc__)
@click.option("--rules", default="venezolano")
@click.option("--bot", default=DEFAULT_CHARACTER)
@click.option("--rival", default="normal")
@click.option("--matches", default=200)
@click.option("--seed", default=2029, help="That of the first match.")
def main(rules: str, bot: str, rival: str, matches: int, seed: int) -> None:
    loaded, counts = tr.load(rules), Counter[str]()
    for number in range(matches):
        counts.update(what_happens(loaded, bot, rival, seed + number))
    for what, count in counts.most_common():
        print(f"{bot} {what}: {count} of {matches}")


if __name__ == "__main__":
    main()
