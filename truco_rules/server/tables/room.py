"""A table while it is in this server's memory. Nobody hears of a change until it is committed."""

from __future__ import annotations

import asyncio
import logging
import time
from collections import defaultdict
from collections.abc import Callable

from truco_rules.protocol.client_messages import ClientMessage
from truco_rules.protocol.refusals import Refused, no_table, unavailable
from truco_rules.protocol.server_messages import Stalled, Studying
from truco_rules.server.limits import Allowance, Limits
from truco_rules.server.store.table_logs import Store, is_for_the_club
from truco_rules.server.tables import commands
from truco_rules.server.tables.client import Client
from truco_rules.server.tables.schedule import Presence
from truco_rules.server.tables.state import Snapshot
from truco_rules.server.tables.table import Entry, Table, hashed
from truco_rules.text.messages import Message

_log = logging.getLogger("truco")

_RACES = 5  # tries at a change, if other servers keep committing first
_EVENT_SHARE = 0.7  # the time that a browser takes to show one event, as a share of the pace
_STALLED = Message(
    "The server cannot save moves just now, so the table has stopped. "
    "Nothing is lost. If it is your turn, try again in a while."
)


class Room:
    def __init__(
        self, id_: str, log: list[Entry], table: Table, store: Store, limits: Limits, pace: float
    ) -> None:
        now = time.monotonic()
        self.id, self.table, self.limits = id_, table, limits
        self.tag = hashed(id_)[:8]  # names the table in logs, where its id would let people in
        self.clients: set[Client] = set()
        self.presence = Presence(pace, now)
        self.talk: dict[int | None, Allowance] = defaultdict(
            lambda: Allowance(limits.talk_a_minute, 60)
        )
        self.on_change: Callable[[], None] = lambda: None
        self.on_result: Callable[[str], object] = lambda _club: None
        self.used = now
        self.moved_elsewhere = False  # the last entry is another server's
        self.is_unsure = False  # the table holds a change that may not be in the log
        self.elsewhere: dict[str, str] = {}  # who is connected to other servers, with their names
        self._store, self._length = store, len(log)
        self._lock = asyncio.Lock()
        self._shown = (table.at, table.deals, 0)
        self._is_stalled = False  # the last change could not be saved
        self._unsolvable: Message | None = None  # why its bots can have no solution
        self._studied: int | None = None  # how far the solving of the rules is, in percent
        self._note_pace()

    async def do(self, change: Callable[[Table], Entry | None]) -> Entry | None:
        """Make a change and commit it. `change` is called again if another server got in first."""
        async with self._lock:
            for _ in range(_RACES):
                if self.is_unsure:
                    await self._catch_up()
                try:
                    entry = change(self.table)
                except Refused:
                    if self._store.is_shared and await self._catch_up():
                        continue
                    raise
                except Exception:
                    self._doubt()
                    raise
                if entry is None:
                    return None
                if await self._commit(entry):
                    return entry
            raise unavailable()

    async def obey(self, key: str | None, message: ClientMessage, name: str = "") -> None:
        def change(table: Table) -> Entry | None:
            absent = self.presence.gone_since(time.monotonic() - self.limits.away_seconds)
            return commands.obey(table, key, message, self.limits, absent, name)

        await self.do(change)

    async def read(self) -> Table:
        """The table as committed, by any server. It may change when the caller next awaits."""
        async with self._lock:
            if self.is_unsure or self._store.is_shared:
                await self._catch_up()
            return self.table

    async def settled(self) -> Table:
        """The table as committed, without asking the database for other servers' entries."""
        async with self._lock:
            if self.is_unsure:
                await self._catch_up()
            return self.table

    async def join(self, client: Client) -> None:
        await self.read()
        is_watcher = not self.table.seating.has_seat(client.reader.key)
        if len(self.clients) >= self.limits.sockets_a_table and is_watcher:
            raise Refused("table-crowded", Message("too many people are watching this table"))
        self.clients.add(client)
        self._tell_presence(client)
        if self._studied is not None or self._unsolvable is not None:
            self._tell_study(client)
        if self._is_stalled:
            self._tell_stall(client)
        await self.tell_other_servers()

    async def part(self, client: Client) -> None:
        """Let a client go. It is safe to call again if the database fails."""
        self.clients.discard(client)
        self.used = time.monotonic()
        await self.settled()
        self._tell_presence()
        await self.tell_other_servers()

    async def ask_other_servers(self) -> None:
        async with self._lock:  # so that an older answer cannot replace a newer one
            self.elsewhere = await self._store.present_elsewhere(self.id)
            await self._catch_up()
            self._tell_presence()

    def tell_study(self, percent: int | None, unsolvable: Message | None) -> None:
        if (percent, unsolvable) != (self._studied, self._unsolvable):
            self._studied, self._unsolvable = percent, unsolvable
            for client in self.clients:
                self._tell_study(client)

    def _tell_study(self, client: Client) -> None:
        why = self._unsolvable and client.reader.translator.say(self._unsolvable)
        client.send(Studying(self._studied, why))

    def _note_stall(self, is_stalled: bool) -> None:
        """Everyone is told, since a bot's move or a deal has nobody to be refused to."""
        if is_stalled != self._is_stalled:
            self._is_stalled = is_stalled
            for client in self.clients:
                self._tell_stall(client)

    def _tell_stall(self, client: Client) -> None:
        why = client.reader.translator.say(_STALLED) if self._is_stalled else None
        client.send(Stalled(why))

    @property
    def _here(self) -> dict[str, str]:
        return {client.visitor: client.name for client in self.clients}

    async def tell_other_servers(self) -> None:
        if self._store.is_shared:
            await self._store.note_present(self.id, self._here)

    def _tell_presence(self, newcomer: Client | None = None) -> None:
        """Only players hear at once of a watcher, so that a crowd does not multiply its news."""
        watchers, seat_of = self.presence.watchers, self.table.seating.seat_of
        if self._note_presence():
            self._publish()
            return
        is_news = self.presence.watchers != watchers
        self._send_state(
            [
                client
                for client in self.clients
                if client is newcomer or (is_news and seat_of(client.reader.key) is not None)
            ]
        )

    def _send_state(self, clients: list[Client]) -> None:
        if clients:
            snapshot = Snapshot(self.table, self.presence)
            for client in clients:
                client.send(client.reader.state(snapshot))

    def _note_presence(self) -> bool:
        """Note who is connected, and return whether that has changed for any seat."""
        before, people = self.presence.present, set(self.table.seating.seats_by_key)
        connected = self._here | self.elsewhere
        self.presence.note(people, set(connected), time.monotonic())
        self.presence.watchers = sorted(connected[key] for key in connected.keys() - people)
        return self.presence.present != before

    async def _commit(self, entry: Entry) -> bool:
        self.is_unsure, is_written = True, False
        try:
            is_written = await self._store.append(self.id, self._length, entry)
        except Refused:
            self._note_stall(True)
            raise
        finally:
            if not is_written:
                self._doubt()
        if is_written:
            self.is_unsure = self.moved_elsewhere = False
            self._length += 1
            self._publish(entry)
            if self.table.club and is_for_the_club(entry):
                self.on_result(self.table.club)
            if entry["kind"] == "begin":
                _log.info("table %s: a series begins", self.tag)
        return is_written

    def _doubt(self) -> None:
        self.is_unsure = True
        self.on_change()

    async def _catch_up(self) -> bool:
        """Apply and publish the entries that the database has and we lack. True if any."""
        if self.is_unsure:
            log = await self._store.read(self.id)
            if len(log) < self._length:
                raise no_table()
            self.table = await asyncio.to_thread(Table.of, log[: self._length])
            self.is_unsure, entries = False, log[self._length :]
        else:
            entries = await self._store.read(self.id, self._length)
        for entry in entries:
            self.table.apply(entry)
            self._length, self.moved_elsewhere = self._length + 1, self._store.is_shared
            self._publish(entry)
        return bool(entries)

    def _publish(self, entry: Entry | None = None) -> None:
        # Past the limit, bots play on only while someone looks, in case their match has no end.
        if self.clients or self.table.entries < self.limits.entries:
            self.used = time.monotonic()
        if entry is not None:
            self._note_stall(False)
        self._note_pace()
        # A move changes nobody's seat, so it needs no new look at who is present.
        is_play = entry is not None and entry["kind"] == "play"
        has_news = not is_play and self._note_presence()
        audience = None if has_news or entry is None else self._audience(entry)
        seat_of = self.table.seating.seat_of
        self._send_state(
            [
                each
                for each in self.clients
                if audience is None or seat_of(each.reader.key) in audience
            ]
        )
        if entry is not None and entry["kind"] == "erased":  # earlier entries have been rewritten
            self.is_unsure = True
        self.on_change()

    def _audience(self, entry: Entry) -> set[int] | None:
        """A seña is news only to those who see it: any message would tell the others of it."""
        steps = entry.get("log", [])
        if len(steps) != 1 or "sena" not in steps[0] or self.table.session is None:
            return None
        seat = steps[0]["seat"]
        partners = self.table.session.referee.game.partners(seat)
        return {seat, *partners, *steps[0].get("caught_by", ())} - self.table.seating.latecomers

    def _note_pace(self) -> None:
        table, (at, deals, told) = self.table, self._shown
        if table.session is None:
            return
        events = len(table.session.referee.game.position.log or ())
        if table.at != at:
            new = events - (told if table.deals == deals else 0)
            telling = max(0, new - 1) * _EVENT_SHARE * self.presence.pace
            self.presence.moved = time.monotonic() + telling
        self._shown = (table.at, table.deals, events)
