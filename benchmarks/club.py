"""Opening the table of a large club, and what that does to the moves at a server's tables.

It uses only loopback. Each club has 40 members, and all its matches are of pairs and of this
year, so that the table has to add up every one. To open it is to fetch what the page does: the
club, and then the table.
"""

from __future__ import annotations

import asyncio
import contextlib
import json
import random
import secrets
import statistics
import tempfile
import time
from collections.abc import Iterator
from http.client import HTTPConnection
from pathlib import Path
from typing import Any

import click
from serving import RAISED, Host, seated, started, steadily

from truco_rules import load
from truco_rules.server.changes import Changes
from truco_rules.server.clubs import matches, members, rule_sets
from truco_rules.server.limits import Limits
from truco_rules.server.store.clubs import Club, Clubs
from truco_rules.server.store.database import open_database
from truco_rules.server.store.table_logs import Store

SIZES = (1000, 10_000)
MOST_TIMES_SLOWER = 10
MEMBERS, OPENINGS, TABLES, ROUNDS = 40, 41, 50, 5
MOVE_SECONDS = 0.5  # between one table's moves
READINGS = {"opens the table": ("", "/table"), "downloads the CSV": ("/matches.csv",)}


async def make_clubs(database: str) -> dict[int, str]:
    """Their ids, by size."""
    store, luck = Store(open_database(database)), random.Random(0)
    clubs = Clubs(store, Changes(Limits()), Limits())
    rules = rule_sets.RuleSet.of(load("argentino"), 30, 1)
    ids = {size: secrets.token_urlsafe(16) for size in SIZES}

    def played(club: Club, number: int) -> matches.Match:
        a, b, c, d = luck.sample(range(1, MEMBERS + 1), 4)
        result = ((a, b), (c, d)), (30, luck.randrange(30)), 0
        return matches.Match(f"entered:{number}", 1, club.day(), rules.id, *result, number=number)

    for size, id_ in ids.items():

        def fill(club: Club, size: int = size) -> None:
            rule_sets.keep(club, rules)
            members.add(club, [f"Member {number}" for number in range(MEMBERS)])
            matches.insert(club, [played(club, number + 1) for number in range(size)])

        row = {"name": "Club", "zone": "UTC", "rules": rules.id, "players": 4}
        await clubs.create(id_, id_, row, fill)
    await store.close()
    return ids


def fetch(port: int, id_: str, paths: tuple[str, ...]) -> bytes:
    """The last of the answers."""
    with contextlib.closing(HTTPConnection("127.0.0.1", port)) as connection:
        for path in paths:
            connection.request("GET", f"/api/clubs/{id_}{path}")
            answer = connection.getresponse()
            body = answer.read()
            if answer.status != 200:
                raise click.ClickException(body.decode())
    return body


def times_slower(host: Host, ids: dict[int, str]) -> float:
    runs: dict[int, list[float]] = {size: [] for size in SIZES}
    for _ in range(OPENINGS):  # in turns, so that a slow spell of the machine hits both
        for size, id_ in ids.items():
            start = time.perf_counter()
            table = fetch(host.port, id_, READINGS["opens the table"])
            runs[size].append(time.perf_counter() - start)
            if sum(row["played"] for row in json.loads(table)["rows"]) != 4 * size:
                raise click.ClickException("the table does not count every match")
    small, large = (statistics.median(runs[size]) for size in SIZES)
    for size, seconds in zip(SIZES, (small, large), strict=True):
        click.echo(f"a club of {size:6,} matches opens its table in {1000 * seconds:.1f} ms")
    click.echo(f"the larger takes {large / small:.1f} times as long; at most {MOST_TIMES_SLOWER}")
    return large / small


@contextlib.contextmanager
def reader(host: Host, id_: str, reading: str | None) -> Iterator[None]:
    """A process of its own, so that its work does not count in the delays that this one times."""
    if reading is None:
        yield
        return
    with started(__file__, "--read", host.port, id_, reading) as reading_host:
        yield
        if reading_host.process.poll() is not None:
            raise click.ClickException("the club's reader has failed")


async def compare_delays(host: Host, id_: str, seconds: float) -> None:
    found: dict[str | None, list[float]] = {reading: [] for reading in (None, *READINGS)}
    async with seated(host, TABLES, False) as tables:
        await steadily(host, tables, 1, MOVE_SECONDS)  # to warm the server up
        for _ in range(ROUNDS):
            for reading, delays in found.items():
                with reader(host, id_, reading):
                    await steadily(host, tables, seconds / ROUNDS, MOVE_SECONDS)
                delays += tables[0].tally.delays
    click.echo(f"\na move's delay, at {TABLES} tables with a move each {MOVE_SECONDS} s")
    for reading, delays in found.items():
        cuts = statistics.quantiles(delays, n=100)
        who = f"someone {reading} of the larger club, with no pause" if reading else "nobody reads"
        click.echo(f"  {1000 * cuts[49]:5.1f} ms, 99th percentile {1000 * cuts[98]:5.1f} ms: {who}")


@click.command(help=__doc__)
@click.option("--db", help="An empty PostgreSQL database's URL. By default, a new SQLite file.")
@click.option("--seconds", type=click.FloatRange(1), default=15.0, help="Of each kind of load.")
@click.option("--read", type=(int, str, str), hidden=True)
def main(db: str | None, seconds: float, read: Any) -> None:
    if read:
        port, id_, reading = read
        fetch(port, id_, READINGS[reading])
        print(f":{port}", flush=True)
        while True:
            fetch(port, id_, READINGS[reading])
    with tempfile.TemporaryDirectory() as folder:
        database = db or str(Path(folder, "server"))
        ids = asyncio.run(make_clubs(database))
        serve = ["-m", "truco_rules", "serve", "--lang", "en", "--port", 0, "--pace", "instant"]
        serve += [f"--limit={name}=1000000" for name in RAISED]
        with started(*serve, "--db", database) as host:
            ratio = times_slower(host, ids)
            asyncio.run(compare_delays(host, ids[max(SIZES)], seconds))
    if ratio > MOST_TIMES_SLOWER:
        raise click.ClickException("the larger club's table is too slow")


if __name__ == "__main__":
    main()
