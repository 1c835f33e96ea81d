"""Reading a club, and the one way to change it: a transaction that first locks its row."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass
from datetime import datetime
from typing import Any, TypeVar
from zoneinfo import ZoneInfo

import sqlalchemy as sa

from truco_rules.protocol.refusals import Refused
from truco_rules.server.changes import Changes
from truco_rules.server.limits import Limits
from truco_rules.server.store.club_tables import PARTS, club_members, club_requests, clubs
from truco_rules.server.store.pads import pads
from truco_rules.server.store.people import Account
from truco_rules.server.store.table_logs import Store
from truco_rules.server.tables.table import ID, hashed
from truco_rules.text.messages import Message

_Result = TypeVar("_Result")

_MAKING_LOCK = 0x636C_7562  # any number that every server agrees on


@dataclass(frozen=True)
class Club:
    """A club inside one transaction, as it was when that began."""

    db: sa.Connection
    limits: Limits
    id: str
    version: int  # in a change, the one that the club will have after it
    name: str
    zone: str
    rules: str
    players: int
    now: int

    def own(self, table: sa.FromClause) -> sa.ColumnElement[bool]:
        """The condition for this club's rows of a table."""
        return table.c.club == self.id

    def count(self, table: sa.TableClause, *where: sa.ColumnElement[bool]) -> int:
        query = sa.select(sa.func.count()).where(self.own(table), *where)
        return self.db.execute(query).scalar_one()

    def next_number(self, table: sa.TableClause) -> int:
        last = self.db.scalar(sa.select(sa.func.max(table.c.number)).where(self.own(table)))
        return int(last or 0) + 1

    def day(self, time: int | None = None) -> str:
        """The club's own date, in ISO 8601, at a time of the database's clock, or else now."""
        return datetime.fromtimestamp(time or self.now, ZoneInfo(self.zone)).date().isoformat()

    def is_organiser(self, account: Account | None) -> bool:
        own = club_members.c
        return bool(
            account and self.count(club_members, own.person == account.id, own.is_organiser)
        )

    def require_organiser(self, account: Account | None) -> None:
        if not self.is_organiser(account):
            raise Refused("not-organiser", Message("only the club's organisers can do that"), 403)

    def update(self, **values: object) -> None:
        self.db.execute(sa.update(clubs).where(clubs.c.id == self.id).values(values))

    def delete(self) -> None:
        """Its scorepads go on as nobody's, until they are swept."""
        self.db.execute(sa.update(pads).where(self.own(pads)).values(club=None, kept=False))
        for part in PARTS:
            self.db.execute(sa.delete(part).where(self.own(part)))
        self.db.execute(sa.delete(clubs).where(clubs.c.id == self.id))


class Clubs:
    """`work` runs in a thread of the store, so it must be quick. If it raises, nothing is kept."""

    def __init__(self, store: Store, changes: Changes, limits: Limits) -> None:
        self._store, self._changes, self._limits = store, changes, limits

    async def read(self, id_: str, work: Callable[[Club], _Result]) -> _Result:
        """Its queries may see later changes than `Club.version`, but never miss earlier ones."""
        return await self._store.transact(lambda db: work(self._club(db, id_)), writes=False)

    async def version(self, id_: str) -> int:
        return await self.read(id_, lambda club: club.version)

    async def change(self, id_: str, work: Callable[[Club], _Result]) -> _Result:
        """Changes to one club take turns, on every server. This does not check who asks."""

        def change(db: sa.Connection) -> _Result:
            db.execute(sa.update(clubs).where(_is(id_)).values(version=clubs.c.version + 1))
            result = work(self._club(db, id_))
            self._store.notify(db, id_, "changed")
            return result

        result = await self._store.transact(change, writes=True)
        self._changes.tell(id_)
        return result

    async def organise(
        self, id_: str, account: Account | None, work: Callable[[Club], _Result]
    ) -> _Result:
        """A change that is refused to anyone but an organiser."""

        def checked(club: Club) -> _Result:
            club.require_organiser(account)
            return work(club)

        return await self.change(id_, checked)

    async def create(
        self, id_: str, address: str, row: dict[str, Any], fill: Callable[[Club], object]
    ) -> None:
        """`fill` gives a new club its rules and its organiser. One that exists is left alone."""
        store, creator = self._store, hashed(address)

        def create(db: sa.Connection) -> None:
            if store.is_shared:  # so that two servers cannot both take the last place
                db.execute(sa.select(sa.func.pg_advisory_xact_lock(_MAKING_LOCK)))
            if db.scalar(sa.select(clubs.c.id).where(_is(id_))):
                return
            self._check_room(db, creator)
            made = {"id": id_, "creator": creator, "created": store.now, "version": 1}
            db.execute(sa.insert(clubs).values(**row, **made))
            fill(self._club(db, id_))

        await store.transact(create, writes=True)

    async def of(self, account: Account) -> list[tuple[str, str]]:
        """The ids and names of the clubs that a person is a member of, or has asked to join."""
        own = sa.union(
            *(
                sa.select(part.c.club).where(part.c.person == account.id)
                for part in (club_members, club_requests)
            )
        )
        query = sa.select(clubs.c.id, clubs.c.name).where(clubs.c.id.in_(own))
        query = query.order_by(clubs.c.created.desc(), clubs.c.id)
        return await self._store.transact(
            lambda db: [(id_, name) for id_, name in db.execute(query)], writes=False
        )

    def _club(self, db: sa.Connection, id_: str) -> Club:
        columns = clubs.c["version", "name", "zone", "rules", "players"]
        row = db.execute(sa.select(*columns, self._store.now.label("now")).where(_is(id_))).first()
        if row is None:
            raise no_club()
        return Club(db, self._limits, id_, **row._mapping)

    def _check_room(self, db: sa.Connection, creator: str) -> None:
        count = sa.select(sa.func.count()).select_from(clubs)
        own = count.where(clubs.c.creator == creator, self._store.is_of_today(clubs.c.created))
        if db.execute(count).scalar_one() >= self._limits.clubs:
            raise Refused("server-full", Message("this server has no room for more clubs"), 503)
        if db.execute(own).scalar_one() >= self._limits.clubs_a_day:
            raise Refused("too-many-clubs", Message("you have made too many clubs today"), 429)


def no_club() -> Refused:
    message = Message("there is no such club: it may have been deleted, or its link cut short")
    return Refused("no-club", message, 404)


def _is(id_: str) -> sa.ColumnElement[bool]:
    """PostgreSQL fails on a null character, which an address may hold."""
    return clubs.c.id == id_ if ID.fullmatch(id_) else sa.false()
