"""Reading finished matches from the logs of a club's tables and scorepads.

The transaction that logs a result also raises its game's `entries_due`. So however a server stops,
the next reader of the club finds what is left to copy.
"""

from __future__ import annotations

import asyncio
import contextlib
import json
from dataclasses import dataclass
from functools import partial
from weakref import WeakValueDictionary

import sqlalchemy as sa

from truco_rules.protocol.encoding import Json, encoded
from truco_rules.protocol.refusals import Refused
from truco_rules.server import pad_jobs
from truco_rules.server.clubs import games, rule_sets
from truco_rules.server.clubs.game_results import Finished, is_won, keep_series
from truco_rules.server.store.club_tables import IS_UNREAD, club_games
from truco_rules.server.store.clubs import Club, Clubs
from truco_rules.server.store.database import entries
from truco_rules.server.store.pads import PadStore
from truco_rules.server.store.table_logs import Store, entry_of
from truco_rules.server.workers import Workers
from truco_rules.wording.translator import ENGLISH

_own = club_games.c


@dataclass(frozen=True)
class _Reading:
    length: int  # of the log that was read
    finished: list[Finished]
    has_ended: bool = False  # everyone has left the table


class GameLogs:
    def __init__(self, store: Store, clubs: Clubs, pads: PadStore, workers: Workers) -> None:
        self._store, self._clubs, self._pads, self._workers = store, clubs, pads, workers
        self._turns: WeakValueDictionary[str, asyncio.Lock] = WeakValueDictionary()

    async def catch_up(self, club: str) -> None:
        """Whatever cannot be copied now stays due, and never keeps the club from being read."""
        async with self._turns.setdefault(club, asyncio.Lock()):
            with contextlib.suppress(Refused):
                for game in await self._clubs.read(club, lambda each: games.read(each, IS_UNREAD)):
                    copy = self._copy_pad if game.kind == "pad" else self._copy_table
                    with contextlib.suppress(Refused):
                        await copy(club, game.id)

    async def keep_pad(
        self, club: str, id_: str, length: int, summary: Json, time: int = 0
    ) -> None:
        """`summary` is that of so much of its log. A `time` of 0 is now."""
        results = zip(summary["results"], summary["winners"], strict=True)
        finished = [
            Finished(1, position, tuple(score), winner, time)
            for position, (score, winner) in enumerate(results, 1)
        ]
        # Most taps finish no match, and the club's pages need not hear of those.
        is_same = (_own.id == id_) & (_own.copied == _summary(finished))
        skip = sa.update(club_games).where(is_same, _own.entries_read <= length)
        if not await self._store.transact(
            lambda db: db.execute(skip.values(entries_read=length)).rowcount, writes=True
        ):
            await self._clubs.change(club, partial(_keep, id_, _Reading(length, finished)))

    async def _copy_pad(self, club: str, id_: str) -> None:
        log, pad = await self._pads.read(id_), await self._pads.find(id_)
        summary = await self._workers.for_a_page(club, pad_jobs.summary, log, ENGLISH)
        await self.keep_pad(club, id_, len(log), summary, pad.changed)

    async def _copy_table(self, club: str, id_: str) -> None:
        reading = await self._store.transact(partial(_read_table, id_=id_), writes=False)
        await self._clubs.change(club, partial(_keep, id_, reading))


def _read_table(db: sa.Connection, id_: str) -> _Reading:
    """A club's table writes each result into the entry that brings it, so no replay is needed."""
    own = entries.c
    length = db.execute(sa.select(sa.func.count()).where(own.table_id == id_)).scalar_one()
    is_news = own.body.contains('"result":') | own.body.contains('"ends":')
    query = sa.select(own.written, own.body).where(own.table_id == id_, own.position < length)
    finished, has_ended = [], False
    for written, body in db.execute(query.where(is_news).order_by(own.position)):
        entry = entry_of(body)
        has_ended |= "ends" in entry
        if result := entry.get("result"):
            finished.append(Finished(**result | {"score": tuple(result["score"])}, time=written))
    return _Reading(length, finished, has_ended)


def _summary(finished: list[Finished]) -> str:
    return encoded([match._replace(time=0) for match in finished])


def _keep(id_: str, reading: _Reading, club: Club) -> None:
    # The update locks the row, against a shorter or a longer reading that is kept meanwhile.
    if not games.update(club, id_, _own.entries_read < reading.length, entries_read=reading.length):
        return
    [game] = games.read(club, _own.id == id_)
    copied = club.db.execute(sa.select(_own.copied).where(_own.id == id_)).scalar_one()
    before = [Finished(*each) for each in json.loads(copied)]
    best_of, first = rule_sets.read(club, game.rules).best_of, _series(reading.finished, 1)
    is_taken = True
    for number in sorted({match.series for match in (*before, *reading.finished)}):
        played = _series(reading.finished, number)
        if _summary(played) != _summary(_series(before, number)):
            is_taken = keep_series(club, game, number, played)
    games.update(club, id_, copied=_summary(reading.finished))
    if is_won(first, best_of):
        games.update(club, id_, is_over=True, won_at=game.won_at or club.now)
    elif reading.has_ended:
        games.update(club, id_, is_over=True)
    elif is_taken and is_won(_series(before, 1), best_of):  # an undo has opened it again
        games.update(club, id_, is_over=game.was_called_off, won_at=None)


def _series(finished: list[Finished], number: int) -> list[Finished]:
    return [match for match in finished if match.series == number]
