"""The scorepads' logs. A pad's id is a hash of its key, so the link that follows cannot score."""

from __future__ import annotations

import base64
import hmac
import json
import secrets
from typing import NamedTuple

import sqlalchemy as sa

from truco_rules.protocol.encoding import Json, encoded
from truco_rules.protocol.refusals import Refused
from truco_rules.server.limits import Limits
from truco_rules.server.store.club_tables import note_growth
from truco_rules.server.store.database import HOURS_RUN
from truco_rules.server.store.table_logs import Store
from truco_rules.server.tables.table import ID, hashed
from truco_rules.text.messages import Message

pads = sa.table(
    "pads",
    *map(sa.column, ("id", "creator", "created", "changed", "person", "club")),
    sa.column("used"),  # the hour of `uptime` at which it was last visited
    sa.column("kept", sa.Boolean),  # it has had a finished match, or is a club's
    sa.column("version", sa.Integer),  # the length of its log
)
pad_entries = sa.table("pad_entries", *map(sa.column, ("pad", "position", "id", "written", "body")))

_TERMS = ("rules", "players", "target", "best_of")
_NEXT = "next/"  # begins the id of an entry that points to another pad; no phone's id has a slash


class StoredPad(NamedTuple):
    id: str
    person: str | None
    club: str | None
    version: int
    changed: int
    kept: bool


_STORED = sa.select(*(pads.c[name] for name in StoredPad._fields))


def id_of(key: str) -> str:
    """As long as a table's, and of the same letters."""
    return _short(bytes.fromhex(hashed(key)))


def _next_key(key: str, pointer_id: str) -> str:
    """Whoever has a pad's key can be given that of the next, though neither is stored."""
    return _short(hmac.digest(key.encode(), pointer_id.encode(), "sha256"))


def _short(digest: bytes) -> str:
    return base64.urlsafe_b64encode(digest[:16]).decode().rstrip("=")


def no_pad() -> Refused:
    message = Message("there is no such scorepad: the link may be old, or cut short")
    return Refused("no-pad", message, 404)


class PadStore:
    """The methods that take a connection are for a transaction of the caller's."""

    def __init__(self, store: Store, limits: Limits) -> None:
        self._store, self._limits = store, limits

    def create(
        self,
        connection: sa.Connection,
        opening: Json,
        creator: str,
        person: str | None,
        club: str | None = None,
        key: str | None = None,
    ) -> tuple[str, str]:
        """A new pad's id and key. `creator` is the hash of an address."""
        count, now = sa.select(sa.func.count()).select_from(pads), self._store.now
        if (connection.scalar(count.where(~pads.c.kept)) or 0) >= self._limits.pads:
            message = Message("this server has all the scorepads that it can hold")
            raise Refused("server-full", message, 503)
        own = count.where(pads.c.creator == creator, self._store.is_of_today(pads.c.created))
        if (connection.scalar(own) or 0) >= self._limits.pads_a_day:
            raise Refused("too-many-pads", Message("you have opened too many scorepads today"), 429)
        key = key or secrets.token_urlsafe(16)
        row = {"id": id_of(key), "creator": creator, "person": person, "club": club}
        times = {"created": now, "changed": now, "used": HOURS_RUN}
        connection.execute(sa.insert(pads).values(**row, **times, kept=bool(club), version=1))
        self._insert(connection, id_of(key), 0, {**opening, "id": ""})
        return id_of(key), key

    def log(self, connection: sa.Connection, id_: str) -> list[Json]:
        """The opening, and then the entries. It is empty if there is no such pad."""
        query = sa.select(pad_entries.c.body).where(pad_entries.c.pad == id_)
        return list(map(json.loads, connection.scalars(query.order_by(pad_entries.c.position))))

    def delete(self, connection: sa.Connection, *which: sa.ColumnElement[bool]) -> list[str]:
        ids = list(connection.scalars(sa.select(pads.c.id).where(*which).with_for_update()))
        for id_ in ids:
            connection.execute(sa.delete(pads).where(pads.c.id == id_))
            connection.execute(sa.delete(pad_entries).where(pad_entries.c.pad == id_))
            self._store.notify(connection, id_, "changed")
        return ids

    async def find(self, id_: str) -> StoredPad:
        found = await self._select(_STORED.where(pads.c.id == id_)) if ID.fullmatch(id_) else []
        if not found:
            raise no_pad()
        return found[0]

    async def of(self, person: str) -> list[StoredPad]:
        """The one that changed last comes first."""
        own = _STORED.where(pads.c.person == person)
        return await self._select(own.order_by(pads.c.changed.desc(), pads.c.id))

    async def read(self, id_: str) -> list[Json]:
        if not ID.fullmatch(id_):
            raise no_pad()
        log = await self._store.transact(lambda db: self.log(db, id_), writes=False)
        if not log:
            raise no_pad()
        return log

    async def give_up(self, id_: str) -> None:
        """Delete a pad, unless it is a club's, which then only stops being a person's."""

        def give_up(connection: sa.Connection) -> None:
            connection.execute(sa.update(pads).where(pads.c.id == id_).values(person=None))
            self.delete(connection, pads.c.id == id_, pads.c.club.is_(None))

        await self._store.transact(give_up, writes=True)

    async def sweep(self, hours: int) -> None:
        """Delete those with no finished match that nobody has visited for so many hours."""
        is_due = ~pads.c.kept & (pads.c.used < HOURS_RUN - hours)
        for pad in await self._select(_STORED.where(is_due)):
            await self._delete((pads.c.id == pad.id) & is_due)
        # The hash of the address that opened a pad serves only the daily limit.
        is_old = (pads.c.creator != "") & ~self._store.is_of_today(pads.c.created)
        forget = sa.update(pads).where(is_old).values(creator="")
        await self._store.transact(lambda db: db.execute(forget), writes=True)

    async def append(self, id_: str, entries: list[Json]) -> None:
        """Add those whose ids the log does not have yet, all or none."""

        def append(connection: sa.Connection) -> None:
            length = self._lock(connection, id_)
            fresh = {entry["id"]: entry for entry in entries}
            known = sa.select(pad_entries.c.id).where(pad_entries.c.pad == id_)
            for had in connection.scalars(known.where(pad_entries.c.id.in_(fresh))):
                del fresh[had]
            if length + len(fresh) > self._limits.pad_entries:
                raise Refused("pad-full", Message("this scorepad is full; start a new one"))
            if fresh:
                self._extend(connection, id_, length, [*fresh.values()])

        await self._store.transact(append, writes=True)

    async def open_next(
        self, id_: str, key: str | None, opening: Json, creator: str, person: str | None
    ) -> Json:
        """The `id` and `key` of the pad after this one, which is opened unless there is one."""

        def open_next(connection: sa.Connection) -> Json:
            length = self._lock(connection, id_)
            if found := self._next(connection, id_, key):
                first = self.log(connection, found["id"])[0]
                if any(first[term] != opening[term] for term in _TERMS):
                    message = Message("another phone has just gone on with another game")
                    raise Refused("other-game", message)
                return found
            pointer_id = _NEXT + secrets.token_hex(8)
            derived = key and _next_key(key, pointer_id)
            new_id, new_key = self.create(connection, opening, creator, person, key=derived)
            if length <= self._limits.pad_entries:  # a full pad has room for one pointer
                pointer = {"id": pointer_id, "op": "next", "pad": new_id}
                self._extend(connection, id_, length, [pointer])
            return {"id": new_id, "key": new_key}

        return await self._store.transact(open_next, writes=True)

    async def next_of(self, id_: str, key: str | None) -> Json | None:
        """Its `key` is None unless it comes from the one that is given."""
        return await self._store.transact(lambda db: self._next(db, id_, key), writes=False)

    async def note_visit(self, id_: str, has_result: bool) -> None:
        """A pad with a finished match is kept for good, as a table is."""
        is_news = ~pads.c.kept if has_result else pads.c.used < HOURS_RUN
        change = sa.update(pads).where(pads.c.id == id_, is_news)
        change = change.values(kept=True) if has_result else change
        await self._store.transact(
            lambda db: db.execute(change.values(used=HOURS_RUN)), writes=True
        )

    def _next(self, connection: sa.Connection, id_: str, key: str | None) -> Json | None:
        own = pad_entries.c
        pointers = sa.select(own.body).where(own.pad == id_, own.id.startswith(_NEXT))
        if not (body := connection.scalar(pointers.order_by(own.position.desc()).limit(1))):
            return None
        pointer = json.loads(body)
        if not connection.scalar(sa.select(pads.c.id).where(pads.c.id == pointer["pad"])):
            return None  # it has been deleted
        derived = _next_key(key or "", pointer["id"])
        return {"id": pointer["pad"], "key": derived if id_of(derived) == pointer["pad"] else None}

    def _lock(self, connection: sa.Connection, id_: str) -> int:
        """Gives the length of the log. The update locks the pad, so that two phones take turns."""
        own = sa.update(pads).where(pads.c.id == id_)
        if not connection.execute(own.values(used=HOURS_RUN)).rowcount:
            raise no_pad()
        return int(connection.scalars(sa.select(pads.c.version).where(pads.c.id == id_)).one())

    def _extend(self, connection: sa.Connection, id_: str, length: int, fresh: list[Json]) -> None:
        for position, entry in enumerate(fresh, length):
            self._insert(connection, id_, position, entry)
        own = sa.update(pads).where(pads.c.id == id_)
        connection.execute(own.values(version=length + len(fresh), changed=self._store.now))
        connection.execute(note_growth(id_, length + len(fresh)))
        self._store.notify(connection, id_, "changed")

    def _insert(self, connection: sa.Connection, id_: str, position: int, entry: Json) -> None:
        row = {"pad": id_, "position": position, "id": entry["id"], "body": encoded(entry)}
        connection.execute(sa.insert(pad_entries).values(**row, written=self._store.now))

    async def _delete(self, which: sa.ColumnElement[bool]) -> None:
        await self._store.transact(lambda db: self.delete(db, which), writes=True)

    async def _select(self, query: sa.Executable) -> list[StoredPad]:
        rows = await self._store.transact(lambda db: list(db.execute(query)), writes=False)
        return [StoredPad(*row) for row in rows]
