"""How often each bot beats another, on duplicate deals. Prints the manual's table."""

from __future__ import annotations

import os
import time
from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path
from typing import NamedTuple

import click
from peers.base import READINGS
from peers.marianogappa_peer import DRIVER

import truco_rules as tr
from truco_rules.language.catalog import shipped

MAIN_GAMES = ("venezolano", "argentino")
PEER = "peers.marianogappa_peer:PeerBot"
ONE_NOTE = [f"one_note:{name}" for name in ("AlwaysRaises", "AcceptsEverything", "GreatCardsOnly")]


class Row(NamedTuple):
    bot: str
    rival: str
    rules: str
    players: int | None
    share: float = 1.0  # of --matches


def rows() -> Iterator[Row]:
    if DRIVER in os.environ:
        for bot in ("expert", "normal"):
            yield Row(bot, PEER, str(READINGS / "marianogappa.yaml"), 2)
    for game in MAIN_GAMES:
        yield from (Row("expert", rival, game, 2) for rival in ("normal", "random", *ONE_NOTE))
        yield Row("expert", "normal", game, 4)
        yield Row("normal", "easy", game, 2)
        yield Row("easy", "random", game, 2)
    unseen = sorted(map(str, Path(__file__).with_name("unseen").glob("*.yaml")))
    for game in [*shipped(), *unseen]:
        if game not in MAIN_GAMES:
            yield Row("expert", "normal", game, None, 0.3)


@click.command(help=__doc__)
@click.option("--matches", default=1000, help="For each main row.")
@click.option("--seed", default=2026, help="The bots were tuned on seed 0.")
@click.option("--only", default="", help="Only rows with this in their rival or rules.")
def main(matches: int, seed: int, only: str) -> None:
    print(
        "| Bot | Against | Rules | Players | Matches | Wins | 95% interval |\n" + "|---" * 7 + "|"
    )
    began = time.perf_counter()
    with ProcessPoolExecutor() as pool:
        for row in rows():
            if only not in f"{row.rival} {row.rules}":
                continue
            rules, count = tr.load(row.rules), round(matches * row.share)
            standing = tr.arena(
                row.bot, row.rival, rules, count, players=row.players, seed=seed, executor=pool
            )
            if any(standing.forfeits):
                raise click.ClickException(f"{row}: {standing.first_forfeits[0]}")
            rate = standing.win_rate
            cells = [
                row.bot,
                row.rival.rpartition(":")[2],
                rules.name,
                row.players or rules.players[0],
            ]
            cells += [standing.matches, f"{rate.value:.1%}", f"{rate.low:.1%} to {rate.high:.1%}"]
            print(f"| {' | '.join(map(str, cells))} |", flush=True)
    click.echo(f"{time.perf_counter() - began:.0f} s", err=True)


if __name__ == "__main__":
    main()
