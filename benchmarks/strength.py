"""How often each bot beats another on duplicate deals, with 95% intervals."""

from __future__ import annotations

import os
import re
import time
from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path
from typing import NamedTuple

import click
from luck import match_up
from peers.base import READINGS
from peers.marianogappa_peer import DRIVER

import truco_rules as tr
from truco_rules.bots.characters import DEFAULT_CHARACTER
from truco_rules.simulation.matches import MatchPlan

MAIN_GAMES = ("venezolano+flor-mas-veinte", "argentino-tradicional")
OTHER_GAMES = (
    "argentino",
    *(f"argentino-tradicional+{rule}" for rule in ("flor", "paraguaya", "pica-pica")),
    "argentino-torneo",
    "gauderio",
    "mineiro",
    "paulista",
    "uruguayo",
    "valenciano",
    "venezolano-tradicional",
)
PEER = "peers.marianogappa_peer:PeerBot"
PEER_RULES = str(READINGS / "marianogappa.yaml")
UNSEEN = Path(__file__).with_name("unseen")
ONE_NOTE = [f"one_note:{name}" for name in ("AlwaysRaises", "AcceptsEverything", "GreatCardsOnly")]


class Row(NamedTuple):
    bot: str
    rival: str
    rules: str
    players: int | None
    share: float = 1.0  # of --matches


def level_rows() -> Iterator[Row]:
    if DRIVER in os.environ:
        for bot in ("expert", "normal"):
            yield Row(bot, PEER, PEER_RULES, 2)
    for game in MAIN_GAMES:
        yield from (Row("expert", rival, game, 2) for rival in ("normal", "random", *ONE_NOTE))
        yield Row("expert", "normal", game, 4)
        yield Row("normal", "easy", game, 2)
        yield Row("easy", "random", game, 2)
    for game in [*OTHER_GAMES, *variants("expert")]:
        yield Row("expert", "normal", game, None, 0.3)


def master_rows() -> Iterator[Row]:
    yield from (Row("master", "expert", game, 2) for game in MAIN_GAMES)
    yield from (Row("master", "expert", game, 4, 0.4) for game in (*MAIN_GAMES, "paulista"))
    for game in [*OTHER_GAMES, str(UNSEEN.with_name("argentino-gallo.yaml")), *variants("master")]:
        if game != "paulista":
            yield Row("master", "expert", game, None, 0.2)
    if DRIVER in os.environ:
        yield Row("master", PEER, PEER_RULES, 2)
    yield from (Row(DEFAULT_CHARACTER, "expert", game, 2, 0.4) for game in MAIN_GAMES)


def variants(bot: str) -> list[str]:
    """Those that were written once that bot's tuning was over."""
    return sorted(map(str, (UNSEEN / bot).glob("*.yaml")))


@click.command(help=__doc__)
@click.option("--matches", default=1000, help="For each main row.")
@click.option("--seed", default=2029, help="No bot was tuned on this one.")
@click.option("--master", is_flag=True, help="The rows of `master`, not of the other levels.")
@click.option("--only", default="", help="A pattern for a row's `bot rival rules players`.")
@click.option("--jobs", type=int, help="Processes; by default one for each core.")
def main(matches: int, seed: int, master: bool, only: str, jobs: int | None) -> None:
    print(
        "| Bot | Against | Rules | Players | Matches | Wins | Without luck |\n" + "|---" * 7 + "|"
    )
    began = time.perf_counter()
    with ProcessPoolExecutor(jobs) as pool:
        for row in master_rows() if master else level_rows():
            if not re.search(only, f"{row.bot} {row.rival} {row.rules} {row.players}"):
                continue
            game, *house_rules = row.rules.split("+")
            rules, count = tr.load(game, house_rules), round(matches * row.share)
            plan = MatchPlan(rules, row.players, None, seed)
            rates = match_up(plan, (row.bot, row.rival), count, pool)
            cells = [
                row.bot,
                row.rival.rpartition(":")[2],
                rules.name,
                len(plan.teams),
                count,
                *rates,
            ]
            print(f"| {' | '.join(map(str, cells))} |", flush=True)
    click.echo(f"{time.perf_counter() - began:.0f} s", err=True)


if __name__ == "__main__":
    main()
