"""`truco serve` under load, against a bare relay on the same stack. It uses only loopback.

The relay is Starlette on uvicorn: it commits each message with the server's own Store, and sends
it to both of a table's sockets. A move's delay ends when both players have heard of it.
"""

from __future__ import annotations

import asyncio
import contextlib
import json
import random
import socket
import statistics
import subprocess
import sys
import tempfile
import time
from collections import Counter, defaultdict
from collections.abc import AsyncIterator, Iterator
from dataclasses import dataclass, field
from http.client import HTTPConnection
from pathlib import Path
from typing import Any

import click
import psutil
from websockets.client import ClientProtocol
from websockets.frames import Frame, Opcode
from websockets.uri import parse_uri

THINKING_TABLES = 10
ROUNDS = 15
# One address opens every table. Nothing else is changed.
RAISED = ("requests_a_minute", "tables_a_day", "sockets_an_address")
ENDLESS = {"rules": "argentino-tradicional", "target": 10_000, "start": "when_full"}


def relay(database: str) -> None:
    import uvicorn
    from starlette.applications import Starlette
    from starlette.routing import WebSocketRoute
    from starlette.websockets import WebSocket

    from truco_rules.server.store.database import open_database
    from truco_rules.server.store.table_logs import Store

    store, sockets, length = Store(open_database(database)), defaultdict(list), Counter()

    async def serve(own: WebSocket) -> None:
        table = own.path_params["id"]
        await own.accept()
        await own.receive_text()
        sockets[table].append(own)
        await own.send_text('{"type":"state","at":0,')
        async for text in own.iter_text():
            length[table] += 1
            await store.append(table, length[table], json.loads(text))
            for each in sockets[table]:
                await each.send_text(f'{{"type":"state","at":{length[table]},"move":{text}}}')

    listener = socket.create_server(("127.0.0.1", 0), backlog=2048)
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    print(f"http://127.0.0.1:{listener.getsockname()[1]}", flush=True)
    app = Starlette(routes=[WebSocketRoute("/api/tables/{id}/socket", serve)])
    options = {"ws": "websockets-sansio", "ws_per_message_deflate": False, "ws_ping_interval": 15}
    uvicorn.Server(uvicorn.Config(app, log_level="critical", **options)).run([listener])


@dataclass
class Host:
    process: psutil.Process
    port: int

    def post(self, path: str, body: dict[str, Any]) -> dict[str, Any]:
        with contextlib.closing(HTTPConnection("127.0.0.1", self.port)) as connection:
            connection.request("POST", path, json.dumps(body))
            answer = json.load(connection.getresponse())
        if "error" in answer:
            raise click.ClickException(answer["error"]["message"])
        return answer

    def open_table(self, *bots: str) -> tuple[str, list[str]]:
        seats = bots or ["human", "human"]
        table = self.post("/api/tables", {**ENDLESS, "seats": seats})["id"]
        path = f"/api/tables/{table}/seats"
        return table, [self.post(path, {"name": "A"})["token"] for s in seats if s == "human"]

    def seconds_used(self) -> float:
        return sum(self.process.cpu_times()[:2])


@contextlib.contextmanager
def started(*command: object) -> Iterator[Host]:
    arguments = [sys.executable, *map(str, command)]
    with psutil.Popen(arguments, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL) as process:
        try:
            yield Host(process, int(process.stdout.readline().rpartition(b":")[2]))
        finally:
            process.kill()


class Player(asyncio.Protocol):
    """A socket with no task of its own, which reads of each state only what it needs."""

    def __init__(self, table: Table, url: str, token: str) -> None:
        self.table, self.token, self.at, self.state = table, token, -1, b""
        self.protocol = ClientProtocol(parse_uri(url))

    def connection_made(self, transport: Any) -> None:
        self.transport = transport
        self.protocol.send_request(self.protocol.connect())
        self._flush()

    def connection_lost(self, _error: Exception | None) -> None:
        self.table.tally.failures += 1

    def data_received(self, data: bytes) -> None:
        self.protocol.receive_data(data)
        for event in self.protocol.events_received():
            if not isinstance(event, Frame):
                self.send({"type": "hello", "token": self.token})
            elif event.opcode is Opcode.TEXT and event.data.startswith(b'{"type":"state"'):
                self.state = bytes(event.data)
                self.at = int(self.after(b'"at":', b","))
                self.table.heard()
            elif event.opcode is Opcode.TEXT:
                self.table.tally.failures += 1
        self._flush()

    def after(self, key: bytes, end: bytes) -> bytes:
        start = self.state.index(key) + len(key)
        return self.state[start : self.state.index(end, start)]

    def send(self, message: dict[str, Any]) -> None:
        self.protocol.send_text(json.dumps(message).encode())
        self._flush()

    def _flush(self) -> None:
        for data in self.protocol.data_to_send():
            self.transport.write(data)


@dataclass
class Tally:
    delays: list[float] = field(default_factory=list)
    failures: int = 0


class Table:
    def __init__(self, tally: Tally, is_relay: bool, seed: int) -> None:
        self.tally, self.is_relay, self.luck = tally, is_relay, random.Random(seed)
        self.players: list[Player] = []
        self.moved_at, self.since = -1, None
        self.owed: list[float] = []  # when each move that is not yet sent fell due
        self.is_flat_out = False

    def move(self) -> None:
        """Its delay counts from now, ready or not, so that a slow server gains nothing."""
        self.owed.append(time.perf_counter())
        self.heard()

    def heard(self) -> None:
        at = min(player.at for player in self.players)
        if at <= self.moved_at:
            return
        now = time.perf_counter()
        if self.since is not None:
            self.tally.delays.append(now - self.since)
            self.since = None
        if (self.owed or self.is_flat_out) and (turn := self._turn()):
            player, move = turn
            self.moved_at, self.since = player.at, self.owed.pop(0) if self.owed else now
            player.send({"type": "move", "at": player.at, "move": move})

    def _turn(self) -> tuple[Player, str] | None:
        if self.is_relay:
            return self.luck.choice(self.players), "1e"
        if len({player.at for player in self.players}) > 1 or not self.players[0].at:
            return None
        for player in self.players:
            if player.after(b'"turn":', b",") == player.after(b'"seat":', b","):
                legal = json.loads(player.after(b'"legal":', b"]") + b"]")
                # Mostly cards, and never a bet that ends the match.
                calm = [move for move in legal if move != "mazo" and "falta" not in move]
                return player, calm[0] if self.luck.random() < 0.7 else self.luck.choice(calm)
        return None


@contextlib.asynccontextmanager
async def seated(host: Host, count: int, is_relay: bool) -> AsyncIterator[list[Table]]:
    loop, tally = asyncio.get_running_loop(), Tally()
    tables = [Table(tally, is_relay, seed) for seed in range(count)]
    for number, table in enumerate(tables):
        id_, tokens = (number, ["", ""]) if is_relay else await asyncio.to_thread(host.open_table)
        url = f"ws://127.0.0.1:{host.port}/api/tables/{id_}/socket"
        table.players = [Player(table, url, token) for token in tokens]
        for player in table.players:
            await loop.create_connection(lambda player=player: player, "127.0.0.1", host.port)
    await asyncio.sleep(1)
    yield tables
    if tally.failures:
        raise click.ClickException(f"{tally.failures} moves were refused, or sockets closed")
    for player in (player for table in tables for player in table.players):
        player.transport.abort()


async def steadily(host: Host, tables: list[Table], seconds: float, interval: float) -> str:
    loop, delays, luck = asyncio.get_running_loop(), tables[0].tally.delays, random.Random(0)
    delays.clear()
    start, used, rounds = loop.time() + 0.1, host.seconds_used(), max(1, round(seconds / interval))
    for table in tables:
        phase = luck.uniform(0, interval)
        for number in range(rounds):
            loop.call_at(start + phase + number * interval, table.move)
    await asyncio.sleep(rounds * interval + 0.1)
    await settled(tables)
    delays.sort()
    median, p99 = (1000 * delays[int(share * len(delays))] for share in (0.5, 0.99))
    cost = 1000 * (host.seconds_used() - used) / len(delays)
    return f"delay {median:.1f} ms, 99th percentile {p99:.1f} ms; {cost:.2f} ms of processor a move"


async def flat_out(host: Host, tables: list[Table], seconds: float) -> tuple[float, str]:
    delays = tables[0].tally.delays
    for table in tables:
        table.is_flat_out = True
        table.heard()
    await asyncio.sleep(seconds / 5)
    delays.clear()
    start, used, own = time.perf_counter(), host.seconds_used(), time.process_time()
    await asyncio.sleep(seconds)
    moves = len(delays) or 1  # a stalled disk can hold up a whole round
    rate = moves / (time.perf_counter() - start)
    cost, own = (1000 * t / moves for t in (host.seconds_used() - used, time.process_time() - own))
    for table in tables:
        table.is_flat_out = False
    await settled(tables)
    return rate, f"{rate:,.0f} moves a second; {cost:.2f} ms of processor a move (load: {own:.2f})"


async def settled(tables: list[Table]) -> None:
    for _ in range(600):
        if not any(table.owed or table.since is not None for table in tables):
            return
        await asyncio.sleep(0.05)
    raise click.ClickException("some moves were never answered")


def memory(host: Host) -> str:
    own = host.process.memory_info().rss / 1e6
    workers = sum(child.memory_info().rss for child in host.process.children(True)) / 1e6
    return f"{own + workers:.0f} MB: the server {own:.0f}, and its workers {workers:.0f}"


async def measure(server: Host, bare: Host, count: int, seconds: float, interval: float) -> None:
    async with seated(server, count, False) as tables, seated(bare, count, True) as pairs:
        sides = [("server", server, tables), ("relay", bare, pairs)]
        for bots in (0, THINKING_TABLES):
            # They play among themselves on the server, and take the processor from the relay too.
            for _ in range(bots):
                await asyncio.to_thread(server.open_table, "expert", "expert")
            await asyncio.sleep(2 if bots else 0)
            click.echo(f"\n{count:,} tables of two people, and {bots} of expert bots")
            for name, host, each in sides:
                found = await steadily(host, each, seconds, interval)
                click.echo(f"  {name:6}  a move each {interval:g} s: {found}")
            click.echo(f"  server  memory: {memory(server)}")
            runs = {name: [] for name, _host, _each in sides}
            for _ in range(ROUNDS):  # in turns, so that a slow spell of the machine hits both
                for name, host, each in sides:
                    runs[name].append(await flat_out(host, each, seconds / 7))
            for name, found in runs.items():
                click.echo(f"  {name:6}  top rate: {statistics.median_low(found)[1]}")
            shares = [own[0] / other[0] for own, other in zip(*runs.values(), strict=True)]
            spread = f"{statistics.median(shares):.2f} ({min(shares):.2f} to {max(shares):.2f})"
            click.echo(f"  the server has {spread} of the relay's top rate")


@click.command(help=__doc__)
@click.option("--tables", type=click.IntRange(1, 2000), default=1000, show_default=True)
@click.option("--seconds", type=click.FloatRange(1), default=21.0, help="Of each steady load.")
@click.option(
    "--interval", type=click.FloatRange(0.1), default=3.0, help="Between a table's moves."
)
@click.option("--relay", "database", hidden=True)
def main(tables: int, seconds: float, interval: float, database: str | None) -> None:
    if hasattr(psutil, "RLIMIT_NOFILE"):
        most = psutil.Process().rlimit(psutil.RLIMIT_NOFILE)[1]
        psutil.Process().rlimit(psutil.RLIMIT_NOFILE, (most, most))
    if database:
        relay(database)
        return
    serve = ["-m", "truco_rules", "serve", "--lang", "en", "--port", 0, "--pace", "instant"]
    serve += [f"--limit={name}=1000000" for name in RAISED]
    with (
        tempfile.TemporaryDirectory() as folder,
        started(*serve, "--db", Path(folder, "server")) as server,
        started(__file__, "--relay", Path(folder, "relay")) as bare,
    ):
        asyncio.run(measure(server, bare, tables, seconds, interval))


if __name__ == "__main__":
    main()
