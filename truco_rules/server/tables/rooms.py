"""All the tables of one server: opening them, keeping the busy ones in memory, and tidying up."""

from __future__ import annotations

import asyncio
import contextlib
import logging
import secrets
import time
from collections.abc import AsyncIterator, Awaitable, Callable, Coroutine
from functools import partial
from typing import Any, TypeVar

from truco_rules.protocol.refusals import Refused, no_table
from truco_rules.server.changes import Changes
from truco_rules.server.clubs.game_logs import GameLogs
from truco_rules.server.limits import Limits, PeopleAllowances
from truco_rules.server.solving.requests import SolveRequests
from truco_rules.server.solving.solver import SolveQueue
from truco_rules.server.store.clubs import Clubs
from truco_rules.server.store.listener import Listener
from truco_rules.server.store.pads import PadStore
from truco_rules.server.store.people import Account, People
from truco_rules.server.store.sweeping import Sweeper
from truco_rules.server.store.table_logs import LEASE_SECONDS, Store
from truco_rules.server.tables.client import Client
from truco_rules.server.tables.room import Room
from truco_rules.server.tables.scheduler import RETRY_SECONDS, TableScheduler
from truco_rules.server.tables.table import ID, Entry, Table, hashed
from truco_rules.server.workers import Workers
from truco_rules.text.messages import Message

_Result = TypeVar("_Result")

_EMPTY_SECONDS = 120  # how long a room with no socket stays in memory

_log = logging.getLogger("truco")


class Rooms:
    def __init__(self, store: Store, limits: Limits, pace: float, megabytes: int = 0) -> None:
        """`megabytes` is the disk space for the solutions that the server makes."""
        self.store, self.limits, self.pace = store, limits, pace
        self.workers, self.people = Workers(limits), People(store)
        self.pads, self.changes = PadStore(store, limits), Changes(limits)
        self.allowances = PeopleAllowances(limits)
        self.clubs = Clubs(store, self.changes, limits)
        self.game_logs = GameLogs(store, self.clubs, self.pads, self.workers)
        self.solver = SolveQueue(limits, megabytes)
        self._schedulers: dict[str, tuple[TableScheduler, asyncio.Task[None]]] = {}
        self.sweeper = Sweeper(store, self.pads, limits.keep_days, self._schedulers.keys)
        self._loading: dict[str, asyncio.Task[TableScheduler]] = {}
        self._tasks: set[asyncio.Task[Any]] = set()
        self._opening = asyncio.Lock()

    @contextlib.asynccontextmanager
    async def running(self) -> AsyncIterator[None]:
        loop, listener = asyncio.get_running_loop(), None
        if self.store.is_shared:

            def hear(id_: str | None, news: str) -> None:
                loop.call_soon_threadsafe(self._hear, id_, news)

            listener = Listener(self.store, hear)
            listener.start()
        self.spawn(self._keep_house())
        self.spawn(self.sweeper.run())
        self.spawn(self.solver.run())
        self.spawn(SolveRequests(self.solver, self._in_memory).run())
        try:
            yield
        finally:
            if listener is not None:
                listener.stop()
            tasks = [*self._tasks]
            for task in tasks:
                task.cancel()
            await asyncio.gather(*tasks, return_exceptions=True)
            await self.store.close()
            self.workers.close()

    async def open(self, address: str, opening: Entry, opener: Account | None = None) -> str:
        id_, creator = secrets.token_urlsafe(16), hashed(address)
        async with self._opening:
            await self.check_room(address)
            if opener:
                opening = {**opening, "opener": opener.key}
            await self.store.create(id_, creator, opening, opener.id if opener else "")
        _log.info("table %s: opened", (await self.scheduler(id_)).room.tag)
        return id_

    async def check_room(self, address: str) -> None:
        """Refuse a new table that would pass a limit."""
        total, own = await self.store.count_tables(hashed(address))
        if total >= self.limits.tables:
            message = Message("this server has all the tables that it can hold")
            raise Refused("server-full", message, 503)
        if own >= self.limits.tables_a_day:
            raise Refused("too-many-tables", Message("you have opened too many tables today"), 429)

    async def scheduler(self, id_: str) -> TableScheduler:
        """A table's scheduler and room, read from the database if they are not in memory."""
        if id_ in self._schedulers:
            scheduler = self._schedulers[id_][0]
            scheduler.room.used = max(scheduler.room.used, time.monotonic() - _EMPTY_SECONDS / 2)
            return scheduler
        if not ID.fullmatch(id_):
            raise no_table()
        if id_ not in self._loading:
            self._loading[id_] = self.spawn(self._load(id_))
        return await asyncio.shield(self._loading[id_])

    async def room(self, id_: str) -> Room:
        return (await self.scheduler(id_)).room

    def spawn(self, work: Coroutine[Any, Any, _Result]) -> asyncio.Task[_Result]:
        """Run work in the background. Any error but Refused is logged."""
        task = asyncio.create_task(work)
        self._tasks.add(task)
        task.add_done_callback(self._finished)
        return task

    async def change(self, room: Room, change: Callable[[Table], Entry | None]) -> Entry | None:
        """Make a change that goes on to its commit even if the request's connection closes."""
        return await asyncio.shield(self.spawn(room.do(change)))

    async def delete(self, id_: str) -> None:
        """Delete a table that has ended."""
        await self.store.transact(lambda db: self.store.delete(db, id_), writes=True)
        self._hear(id_, "gone")

    async def note_change(self, account: Account) -> None:
        """Have a person's sockets say hello again, on every server."""
        self._hear(account.id, "person")
        await self.people.announce(account)

    def part(self, room: Room, client: Client) -> None:
        if client in room.clients:
            self.spawn(_until_done(partial(room.part, client)))

    def _in_memory(self) -> list[Room]:
        return [scheduler.room for scheduler, _task in self._schedulers.values()]

    def _clients(self) -> list[Client]:
        return [client for room in self._in_memory() for client in room.clients]

    async def _dismiss_tokens_of(self, person: str | None) -> None:
        revoked = await self.people.revoked_keys(person)
        for client in self._clients():
            if client.account is None and client.reader.key in revoked:
                client.dismiss()

    def _finished(self, task: asyncio.Task[Any]) -> None:
        self._tasks.discard(task)
        error = None if task.cancelled() else task.exception()
        if error is not None and not isinstance(error, Refused):
            _log.error("a task failed", exc_info=error)

    async def _load(self, id_: str) -> TableScheduler:
        try:
            await self.sweeper.note_visit(id_)
            log = await self.store.read(id_)
            if not log or log[0].get("kind", "open") != "open":  # a sweep has deleted the table
                raise no_table()
            table = await _replayed(id_, log)
            scheduler = TableScheduler(
                Room(id_, log, table, self.store, self.limits, self.pace), self.workers
            )
            scheduler.room.on_result = lambda club: self.spawn(self.game_logs.catch_up(club))
            self._schedulers[id_] = (scheduler, self.spawn(scheduler.run()))
            if self.store.is_shared:
                try:
                    await scheduler.room.ask_other_servers()
                except Refused:
                    self._hear(id_, "presence")  # this retries until the database answers
            return scheduler
        finally:
            del self._loading[id_]

    def _hear(self, id_: str | None, news: str) -> None:
        """`id_` is of what has changed. Without one, any news may have been missed."""
        if id_ is None or news == "changed":
            self.changes.tell(id_)
        if id_ is None or news == "person":
            for client in self._clients():
                if client.account and id_ in (None, client.account.id):
                    client.dismiss()
            self.spawn(_until_done(partial(self._dismiss_tokens_of, id_)))
        for each in [*self._schedulers] if id_ is None else {id_} & self._schedulers.keys():
            scheduler, task = self._schedulers[each]
            if news == "gone":
                task.cancel()
                del self._schedulers[each]
                for client in scheduler.room.clients:
                    client.dismiss()
            else:
                self.spawn(_until_done(partial(_follow, scheduler.room, news)))

    def put_away_empty_rooms(self, now: float) -> None:
        for id_, (scheduler, task) in [*self._schedulers.items()]:
            if not scheduler.room.clients and now - scheduler.room.used > _EMPTY_SECONDS:
                task.cancel()
                del self._schedulers[id_]

    async def _keep_house(self) -> None:
        while True:
            self.put_away_empty_rooms(time.monotonic())
            if self.store.is_shared:
                with contextlib.suppress(Refused):
                    await self.store.renew_presence()
            await asyncio.sleep(LEASE_SECONDS / 3)


async def _replayed(id_: str, log: list[Entry]) -> Table:
    try:
        return await asyncio.to_thread(Table.of, log)
    except Exception as error:  # its text is not logged, since it may quote a player's cards
        _log.error("table %s: cannot be replayed (%s)", hashed(id_)[:8], type(error).__name__)
        message = Message("what was saved of this table is damaged, so it cannot be opened")
        raise Refused("table-damaged", message) from None


async def _follow(room: Room, news: str) -> None:
    await (room.read() if news == "entry" else room.ask_other_servers())
    if news == "lapsed" and room.clients:  # our own list may have lapsed too
        await room.tell_other_servers()


async def _until_done(work: Callable[[], Awaitable[object]]) -> None:
    """Repeat work until the database takes it, for news that will not come a second time."""
    while True:
        try:
            await work()
            return
        except Refused as refusal:
            if refusal.status != 503:
                return
        await asyncio.sleep(RETRY_SECONDS)
