"""The tables' logs. The database is the truth, and its unique key settles every race."""

from __future__ import annotations

import asyncio
import json
import logging
import secrets
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from datetime import datetime, timezone
from typing import Any, TypeVar

import sqlalchemy as sa
from sqlalchemy.dialects import postgresql

from truco_rules.protocol.encoding import encoded
from truco_rules.protocol.refusals import unavailable
from truco_rules.server.store.club_tables import club_games, note_growth
from truco_rules.server.store.database import (
    HOURS_RUN,
    clock,
    entries,
    installation,
    person_tables,
    presence,
    tables,
)
from truco_rules.server.tables.table import Entry

CHANNEL = "truco"
LEASE_SECONDS = 15  # how long a server's list of who is connected holds, unless renewed
_DAY = 86_400
_FOR_CLUB = "for_club"  # marks a waiting row, and is no column

_Result = TypeVar("_Result")
_Row = dict[str, Any]
_log = logging.getLogger("truco")


class Store:
    def __init__(self, engine: sa.Engine) -> None:
        self.engine = engine
        self.is_shared = engine.dialect.name == "postgresql"
        self.server = secrets.token_hex(8)
        self.now = clock(engine)
        with engine.connect() as connection:
            self.installation: str = connection.execute(sa.select(installation.c.id)).scalar_one()
        self._append = self.insert_if_new(entries).values(written=self.now)
        self._writer, self._readers = ThreadPoolExecutor(1), ThreadPoolExecutor(2)
        self._waiting: list[tuple[_Row, asyncio.Future[bool]]] = []
        self._committing: asyncio.Task[None] | None = None

    def insert_if_new(self, table: sa.TableClause) -> sa.Insert:
        """An insertion that leaves out a row whose unique key is taken, as its `rowcount` tells."""
        insert = (
            postgresql.insert(table).on_conflict_do_nothing()
            if self.is_shared
            else sa.insert(table).prefix_with("OR IGNORE")  # which any SQLite understands
        )
        return insert.execution_options(preserve_rowcount=True)

    async def create(self, id_: str, creator: str, opening: Entry, person: str = "") -> None:
        def create(connection: sa.Connection) -> None:
            self.insert_table(connection, id_, creator, opening)
            if person:
                own = {"person": person, "table_id": id_, "key": opening["opener"]}
                connection.execute(sa.insert(person_tables).values(own))

        await self._run(self._writer, create)

    def insert_table(
        self, connection: sa.Connection, id_: str, creator: str, opening: Entry
    ) -> None:
        row = {"id": id_, "creator": creator, "created": self.now, "used": HOURS_RUN}
        connection.execute(sa.insert(tables).values(row))
        connection.execute(self._append, _row(id_, 0, opening))

    def delete(self, connection: sa.Connection, id_: str, *only_if: sa.ColumnElement[bool]) -> bool:
        """Delete a table within a transaction. False if it is not there, or not to be deleted."""
        if not connection.execute(sa.delete(tables).where(tables.c.id == id_, *only_if)).rowcount:
            return False
        for part in (entries, person_tables):
            connection.execute(sa.delete(part).where(part.c.table_id == id_))
        connection.execute(sa.delete(club_games).where(club_games.c.id == id_))
        self.notify(connection, id_, "gone")
        return True

    async def rewrite(self, id_: str, changed: dict[int, Entry]) -> None:
        """Replace entries by position. Nothing but erasing a person changes what a log has had."""

        def rewrite(connection: sa.Connection) -> None:
            for position, entry in changed.items():
                place = (entries.c.table_id == id_) & (entries.c.position == position)
                connection.execute(sa.update(entries).where(place).values(body=encoded(entry)))

        await self._run(self._writer, rewrite)

    async def times_of(self, id_: str, positions: list[int]) -> list[str]:
        """When these entries were written, in order and in ISO 8601."""
        query = sa.select(entries.c.written).order_by(entries.c.position)
        query = query.where(entries.c.table_id == id_, entries.c.position.in_(positions))
        return await self._run(self._readers, lambda db: list(map(iso_time, db.scalars(query))))

    async def count_tables(self, creator: str) -> tuple[int, int]:
        """How many are not kept for good, and how many this creator has opened in the last day."""
        count = sa.select(sa.func.count()).select_from(tables).where(~tables.c.kept)
        own = count.where(tables.c.creator == creator, self.is_of_today(tables.c.created))
        return await self._run(
            self._readers, lambda db: (db.scalar(count) or 0, db.scalar(own) or 0)
        )

    def is_of_today(self, time: sa.ColumnElement[int]) -> sa.ColumnElement[bool]:
        """Within the last day. What a wrong clock has dated in the future does not count."""
        return time.between(self.now - _DAY, self.now)

    async def append(self, id_: str, position: int, entry: Entry) -> bool:
        """True once it is committed, and False if the position was already taken."""
        done: asyncio.Future[bool] = asyncio.get_running_loop().create_future()
        row = {**_row(id_, position, entry), _FOR_CLUB: is_for_the_club(entry)}
        self._waiting.append((row, done))
        if self._committing is None:
            self._committing = asyncio.create_task(self._commit_all())
        return await done

    async def read(self, id_: str, start: int = 0) -> list[Entry]:
        query = sa.select(entries.c.body).where(
            entries.c.table_id == id_, entries.c.position >= start
        )
        query = query.order_by(entries.c.position)
        return await self._run(self._readers, lambda db: list(map(entry_of, db.scalars(query))))

    async def note_present(self, id_: str, people: dict[str, str]) -> None:
        """`people` has the names of those who are connected to this server, by key."""

        def note(connection: sa.Connection) -> None:
            own = (presence.c.table_id == id_) & (presence.c.server == self.server)
            connection.execute(sa.delete(presence).where(own))
            if people:
                row = {"table_id": id_, "server": self.server, "people": encoded(people)}
                connection.execute(
                    sa.insert(presence).values(**row, expires=self.now + LEASE_SECONDS)
                )
            self.notify(connection, id_, "presence")

        await self._run(self._writer, note)

    async def present_elsewhere(self, id_: str) -> dict[str, str]:
        query = sa.select(presence.c.people).where(
            presence.c.table_id == id_,
            presence.c.server != self.server,
            presence.c.expires > self.now,
        )
        lists = await self._run(self._readers, lambda db: db.scalars(query).all())
        return {key: name for each in lists for key, name in json.loads(each).items()}

    async def renew_presence(self) -> None:
        """Renew this server's lists of who is connected, and announce others' that have lapsed."""

        def renew(connection: sa.Connection) -> None:
            own = sa.update(presence).where(presence.c.server == self.server)
            connection.execute(own.values(expires=self.now + LEASE_SECONDS))
            lapsed = sa.delete(presence).where(presence.c.expires <= self.now)
            for id_ in connection.scalars(lapsed.returning(presence.c.table_id)).all():
                self.notify(connection, id_, "lapsed")

        await self._run(self._writer, renew)

    async def ping(self) -> None:
        await self._run(self._readers, lambda db: db.scalar(sa.select(tables.c.created).limit(1)))

    async def close(self) -> None:
        if self._committing is not None:
            await self._committing
        self._writer.shutdown()
        self._readers.shutdown()
        self.engine.dispose()

    async def _commit_all(self) -> None:
        """Entries that arrive during one commit go together in the next, to save disk waits."""
        while self._waiting:
            # In one order everywhere, so that two servers' batches cannot deadlock.
            batch, self._waiting = sorted(self._waiting, key=lambda item: item[0]["table_id"]), []
            try:
                written = await self._run(self._writer, self._write, [row for row, _done in batch])
            except Exception:
                written = None
            for index, (_row, done) in enumerate(batch):
                if done.cancelled():
                    continue
                if written is None:
                    done.set_exception(unavailable())
                else:
                    done.set_result(written[index])
        self._committing = None

    def _write(self, connection: sa.Connection, rows: list[_Row]) -> list[bool]:
        written = []
        for row in rows:
            is_for_club = row.pop(_FOR_CLUB)
            written.append(connection.execute(self._append, row).rowcount == 1)
            if written[-1] and is_for_club:
                connection.execute(note_growth(row["table_id"], row["position"] + 1))
            self.notify(connection, row["table_id"], "entry")
        return written

    def notify(self, connection: sa.Connection, id_: str, news: str) -> None:
        """Tell the other servers of a table or a person, once the transaction is committed."""
        if self.is_shared:
            connection.execute(sa.select(sa.func.pg_notify(CHANNEL, f"{self.server} {id_} {news}")))

    async def _run(
        self, threads: ThreadPoolExecutor, work: Callable[..., _Result], *arguments: object
    ) -> _Result:
        def in_transaction() -> _Result:
            with self.engine.begin() as connection:
                return work(connection, *arguments)

        try:
            return await asyncio.get_running_loop().run_in_executor(threads, in_transaction)
        except sa.exc.SQLAlchemyError as error:
            cause = str(getattr(error, "orig", None) or type(error).__name__).partition("\n")[0]
            _log.error("the database failed: %s", cause)
            raise unavailable() from None

    async def transact(self, work: Callable[[sa.Connection], _Result], *, writes: bool) -> _Result:
        """Run `work` in one transaction, off the event loop."""
        return await self._run(self._writer if writes else self._readers, work)


def is_for_the_club(entry: Entry) -> bool:
    """Whether a table's club, if it has one, must read this entry."""
    return "result" in entry or "ends" in entry


def iso_time(seconds: int) -> str:
    return datetime.fromtimestamp(seconds, timezone.utc).isoformat()


def entry_of(body: str) -> Entry:
    """A damaged one comes empty. No replay gets past it, but the others can still be erased."""
    try:
        entry = json.loads(body)
    except ValueError:
        return {}
    return entry if isinstance(entry, dict) else {}


def _row(id_: str, position: int, entry: Entry) -> _Row:
    return {"table_id": id_, "position": position, "body": encoded(entry)}
