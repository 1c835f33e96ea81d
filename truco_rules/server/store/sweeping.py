"""Deleting the tables that nobody came back to, unless they hold a finished series.

A table's age is counted in hours during which a server was running, and never from dates. So the
time that a backup lay on a shelf, or a clock that jumps, makes no table older.
"""

from __future__ import annotations

import asyncio
import contextlib
import logging
from collections.abc import Callable, Collection, Iterable

import sqlalchemy as sa

from truco_rules.protocol.refusals import Refused
from truco_rules.server.store.club_tables import IS_UNREAD, club_games, club_members, club_requests
from truco_rules.server.store.database import (
    HOURS_RUN,
    people,
    person_rules,
    person_tables,
    tables,
    uptime,
)
from truco_rules.server.store.pads import PadStore, pads
from truco_rules.server.store.table_logs import Store
from truco_rules.server.tables.table import Table, hashed

GRACE_HOURS = 12  # after a start; under a day, so that a server restarted nightly still sweeps
_HOUR = 3600

_log = logging.getLogger("truco")


class Sweeper:
    def __init__(
        self,
        store: Store,
        scorepads: PadStore,
        keep_days: int,
        in_memory: Callable[[], Iterable[str]],
    ) -> None:
        self._store, self._keep_days, self._in_memory = store, keep_days, in_memory
        self._pads, self._hours_run = scorepads, 0
        self._unsaved: set[str] = set()  # visited while the database could not be written

    async def run(self) -> None:
        while True:
            await asyncio.sleep(_HOUR)
            with contextlib.suppress(Refused):  # the store has logged it, and nothing is urgent
                await self.pass_an_hour()

    async def note_visit(self, id_: str) -> None:
        """Call it before reading a table, so that no server deletes one that has just been read."""
        try:
            await self._note_use([id_])
        except Refused:
            self._unsaved.add(id_)

    async def pass_an_hour(self) -> None:
        self._hours_run += 1
        unsaved = set(self._unsaved)
        await self._note_use({*unsaved, *self._in_memory()})
        self._unsaved -= unsaved
        # Servers that share a database count each hour once between them.
        now = self._store.now
        count = sa.update(uptime).where(sa.func.abs(now - uptime.c.counted) >= _HOUR)
        await self._write(count.values(hours=uptime.c.hours + 1, counted=now))
        if self._hours_run >= GRACE_HOURS:
            await self._sweep()
            await self._pads.sweep(24 * self._keep_days)
            await self._sweep_people()

    async def _note_use(self, ids: Collection[str]) -> None:
        def note(connection: sa.Connection) -> None:
            # In one order everywhere, so that two servers cannot deadlock.
            for id_ in sorted(ids):
                stale = sa.update(tables).where(tables.c.id == id_, tables.c.used < HOURS_RUN)
                connection.execute(stale.values(used=HOURS_RUN))

        await self._store.transact(note, writes=True)

    async def _sweep(self) -> None:
        is_due = ~tables.c.kept & (tables.c.used < HOURS_RUN - 24 * self._keep_days)
        # A club may have yet to copy a match of an unfinished series.
        is_due &= ~sa.exists().where(club_games.c.id == tables.c.id, IS_UNREAD)
        due = sa.select(tables.c.id).where(is_due)
        # Each table has a transaction of its own, so that people's moves do not wait for all.
        for id_ in await self._store.transact(lambda db: db.scalars(due).all(), writes=False):
            if await self._must_keep(id_):
                # The hash of the address that opened it served only the daily limit.
                await self._write(
                    sa.update(tables).where(tables.c.id == id_).values(kept=True, creator="")
                )
            elif await self._delete(id_, is_due):
                _log.info(
                    "table %s: deleted, with no finished series and no visit for %d days",
                    hashed(id_)[:8],
                    self._keep_days,
                )

    async def _sweep_people(self) -> None:
        """Only those go who have no table, scorepad or club, no saved rules and no draft."""
        await self._write(
            sa.delete(people).where(
                people.c.used < HOURS_RUN - 24 * self._keep_days,
                people.c.draft.is_(None),
                *(
                    ~sa.exists().where(part.c.person == people.c.id)
                    for part in (person_tables, person_rules, club_members, club_requests, pads)
                ),
            )
        )

    async def _must_keep(self, id_: str) -> bool:
        try:
            log = await self._store.read(id_)
            # An empty log is of a table that another server has just deleted.
            return bool(log and (await asyncio.to_thread(Table.of, log)).finished)
        except Refused:
            raise
        except Exception as error:
            kind = type(error).__name__
            _log.warning("table %s: kept, since it cannot be replayed (%s)", hashed(id_)[:8], kind)
            return True

    async def _delete(self, id_: str, is_due: sa.ColumnElement[bool]) -> bool:
        """Delete a table, unless someone has visited it since the sweep listed it."""
        return id_ not in self._unsaved and await self._store.transact(
            lambda db: self._store.delete(db, id_, is_due), writes=True
        )

    async def _write(self, statement: sa.Executable) -> None:
        await self._store.transact(lambda db: db.execute(statement), writes=True)
