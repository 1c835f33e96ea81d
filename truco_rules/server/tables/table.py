"""One table, as the sum of the entries of its log. It does no I/O and keeps no clock."""

from __future__ import annotations

import dataclasses
import hashlib
import json
import re
from collections import Counter
from collections.abc import Callable, Sequence
from functools import lru_cache
from typing import Any, Literal

from truco_rules.engine.illegal_move import IllegalMove
from truco_rules.engine.machine.compiling import compiled
from truco_rules.engine.setups import SetupError
from truco_rules.engine.view import View
from truco_rules.language.ruleset import Ruleset
from truco_rules.loading import loads
from truco_rules.protocol.server_messages import ChatLine
from truco_rules.records.review import is_decision
from truco_rules.referee.referee import Referee
from truco_rules.referee.settings import HUMAN, Player
from truco_rules.server.tables.asides import Asides, Place
from truco_rules.server.tables.bots import playable
from truco_rules.server.tables.feed import Feed
from truco_rules.server.tables.seating import STAND_IN_LEVEL, Notice, NoticeKind, Person, Seating
from truco_rules.server.tables.session import TableSession

Entry = dict[str, Any]

ID = re.compile(r"[\w-]{22}", re.ASCII)  # of a table, a scorepad or a club

_MOVES_ON = {"deal", "move", "pass", "leave"}  # the kinds of a referee's entry that change `at`
_CHAT_KEPT = 2000  # lines, for a page that has been away


def hashed(secret: str) -> str:
    return hashlib.sha256(secret.encode("utf-8", "replace")).hexdigest()


@lru_cache(maxsize=64)
def shared_rules(as_json: str) -> Ruleset:
    rules = loads(json.loads(as_json), paths=False)
    compiled(rules)
    return rules


@dataclasses.dataclass(frozen=True)
class FinishedSeries:
    referee: Referee
    winner: int
    position: int  # in the table's log, of the entry that ended it
    seats: dict[str, int]  # by key, of the people who were playing at its end


class Table:
    def __init__(self, opening: Entry) -> None:
        self.rules = shared_rules(json.dumps(opening["rules"]))
        self.options = {
            key: value for key, value in opening.items() if key not in ("kind", "rules")
        }
        self.club: str | None = opening.get("club")  # the id of the one whose match this is
        seats = [None if who == HUMAN else playable(who) for who in opening["seats"]]
        self.seating = Seating(seats, self.rules.teams_of(len(seats)), opening.get("opener"))
        self.session: TableSession | None = None
        self.finished: list[FinishedSeries] = []
        self.seed_hash: str | None = None
        self.at = 0
        self.passes_since = 0  # the `at` of the last change that was not a pass
        self.entries = 1  # how many the table's log has
        self.series = self.deals = 0  # how many there have been
        self.seats_of_people: set[int] = set()  # the seats that people have had in this series
        self.talked: Counter[int] = Counter()  # by seat, phrases and señas since the deal
        # For each deal of this series, by key, the seat whose cards that person could see.
        self.dealt_to: list[dict[str, int]] = []
        # By deal and key, the length of the referee's log when that person lost the seat.
        self.unseated_at: dict[tuple[int, str], int] = {}
        # By key, where the decisions that a person made in this series are in the referee's log.
        self.decisions: dict[str, list[int]] = {}
        self.asides = Asides(self.seating)
        self.chat: Feed[ChatLine] = Feed(_CHAT_KEPT)
        self.chat_ids: set[tuple[str, str]] = set()  # each with the key of its sender
        self.watchers_may_chat = self.has_ended = False

    @classmethod
    def of(cls, log: Sequence[Entry]) -> Table:
        table = cls(log[0])
        for entry in log[1:]:
            table.apply(entry)
        return table

    @property
    def phase(self) -> Literal["lobby", "playing", "over"]:
        if self.session is None:
            return "lobby"
        return "playing" if self.session.referee.winner is None else "over"

    @property
    def tally(self) -> list[int]:
        """By team, the series won. Only those count that all who sit here now played to the end."""
        seated = {person.key for person in self.seating.members.values()}
        winners = [series.winner for series in self.finished if seated <= series.seats.keys()]
        return [winners.count(team) for team in sorted(set(self.seating.teams))]

    def view(self, seat: int | None) -> View:
        """A latecomer knows what a watcher does, and is never shown as the one who is asked."""
        assert self.session is not None
        if seat is None or seat not in self.seating.latecomers:
            return self.session.referee.view(seat)
        view = self.session.referee.view(None)
        return dataclasses.replace(view, seat=seat, turn=None if view.turn == seat else view.turn)

    def others_in_seat(self, key: str | None, deal: dict[str, int]) -> set[str]:
        """Who else played a person's seat in one of `dealt_to`, as `name_key` gives their names."""
        keys = {other for other, seat in deal.items() if seat == deal.get(key or "")} - {key}
        names = self.seating.former_names if keys else {}
        return {name for name, whose in names.items() if whose in keys}

    def apply(self, entry: Entry) -> Entry:
        """Bring the table up to an entry, and hand the entry back."""
        if "log" in entry:
            steps = entry["log"]
            self._play(entry, lambda session: [session.referee.redo(step) for step in steps])
            return entry
        seating, seat, has_begun = self.seating, entry.get("seat", 0), self.phase != "lobby"
        match entry["kind"]:
            case "sit":
                seating.sit(seat, _person(entry), has_begun, entry.get("asks", False))
                self.seats_of_people.add(seat)
            case "claim":
                seating.claim(seat, _person(entry))
            case "grant":
                seating.grant(seat, entry["asker"], entry["by"], has_begun)
            case "deny":
                seating.deny(seat, entry["asker"], entry.get("by"))
            case "lend":  # at a table of bots, where the cards are a secret from nobody
                seating.lend(seat, _person(entry), is_late=False)
            case "give_back":
                seating.give_back(seat)
            case "rename":
                seating.rename(seat, _person(entry))
            case "forget":
                seating.forget(entry["key"], has_begun)
            case "ready":
                seating.ready.add(seat)
            case "watchers":
                self.watchers_may_chat = entry["may_chat"]
                name = seating.people[seat].name
                kind: NoticeKind = "watchers_on" if self.watchers_may_chat else "watchers_off"
                seating.notices.add(Notice(kind, seat, name))
            case "consent":
                seating.consent(seat, entry["by"])
            case "swap":
                seating.swap(seat, entry["with"])
            case "fill":
                bot = entry["level"] and playable(entry["level"])
                seating.fill(seat, bot, entry.get("by"), has_begun)
            case "host":
                seating.make_host(seat, entry.get("lent", False))
            case "stand_in":
                seating.stand_ins.add(seat)
            case "back":
                seating.welcome_back(seat)
            case "rematch":
                seating.wants_rematch.add(seat)
                seating.welcome_back(seat)
            case "chat":
                writer, id_ = self.writer_of(entry), entry.get("id", "")
                self.chat.add(ChatLine(seat, writer.name, entry["text"], self.chat.count + 1, id_))
                self.chat_ids.add((writer.key, id_))
        if entry.get("ends"):
            self.has_ended = True
            seating.notices.add(Notice("ended", seat, ""))
        self._note_players(self._place())
        self.entries += 1
        return entry

    def writer_of(self, chat: Entry) -> Person:
        """Who says a line of chat, at this point of the log."""
        return _person(chat) if chat["seat"] is None else self.seating.people[chat["seat"]]

    def play(self, change: Callable[[TableSession], object], entry: Entry | None = None) -> Entry:
        """Make a change to the game, and give the entry from which `apply` makes it again."""
        entry = entry or {"kind": "play"}
        before, entry = self._result(), {**entry, "log": self._play(entry, change)}
        result = self._result()
        return {**entry, "result": result} if result and result != before else entry

    def _result(self) -> Entry | None:
        """How the present match has ended, for a club to read from the log without a replay."""
        referee = self.session.referee if self.club and self.session else None
        if referee is None or referee.game.winner is None:
            return None
        place = {"series": self.series, "position": referee.series.number}
        return {**place, "score": referee.game.score, "winner": referee.game.winner}

    def _play(self, entry: Entry, change: Callable[[TableSession], object]) -> list[Entry]:
        """The referee's entries for the change. If the rules refuse it, nothing has changed."""
        if entry["kind"] == "begin":
            self._begin(int(entry["seed"]))
        assert self.session is not None
        seating, referee = self.seating, self.session.referee
        # Credit a timed-out move to the bot, and a move that takes a seat back to its person.
        mover = entry.get("missed", entry.get("by"))
        start, players = len(referee.log), referee.players
        if entry["kind"] == "play" and mover is not None:
            who = STAND_IN_LEVEL if "missed" in entry else HUMAN
            self._hand_over(mover, Player(who, seating.people[mover].name))
        before, place = len(referee.log), self._place()
        try:
            change(self.session)
        except (IllegalMove, SetupError):
            if mover is not None:
                referee.hand_over(mover, players[mover])
                del referee.log[start:]
            raise
        steps = referee.log[before:]
        self._note_steps(steps)
        if "by" in entry:
            seating.welcome_back(entry["by"])
            self.decisions.setdefault(seating.people[entry["by"]].key, []).extend(
                index
                for index, step in enumerate(steps, before)
                if step.get("seat") == entry["by"] and is_decision(referee.settings, step)
            )
        if "missed" in entry:
            seating.missed[entry["missed"]] += 1
            self.asides.note_late(place, entry["missed"])
        self._note_players(place if place.deal == self.deals else Place(self.deals, 1))
        if referee.winner is not None:
            self.finished.append(
                FinishedSeries(referee, referee.winner, self.entries, self._players_seats())
            )
        self.entries += 1
        return steps

    def _begin(self, seed: int) -> None:
        seating = self.seating
        target, best_of, spy = (self.options[key] for key in ("target", "best_of", "spy"))
        names = ["" if seat in seating.asking else name for seat, name in enumerate(seating.names)]
        self.session = TableSession(
            Referee(
                self.rules,
                [bot or HUMAN for bot in seating.bots],
                target,
                seed=seed,
                best_of=best_of,
                names=names,
                spy=spy,
            )
        )
        self.series, self.seed_hash = self.series + 1, hashed(str(seed))
        self.seats_of_people, seating.wants_rematch = set(seating.people), set()
        self.dealt_to, self.unseated_at, self.decisions = [], {}, {}

    def _note_steps(self, steps: list[Entry]) -> None:
        self.at += not all(map(_MOVES_ON.isdisjoint, steps))
        for step in steps:
            if not _MOVES_ON.isdisjoint(step) and "pass" not in step:
                self.passes_since = self.at
            if "deal" in step:
                self.deals += 1
                self.talked.clear()
                self.seating.note_deal()
                self.dealt_to.append(self._players_seats())
            elif "phrase" in step or "sena" in step:
                self.talked[step["seat"]] += 1

    def _players_seats(self) -> dict[str, int]:
        seats, latecomers = self.seating.seats_by_key, self.seating.latecomers
        return {key: seat for key, seat in seats.items() if seat not in latecomers}

    def _place(self) -> Place:
        return Place(self.deals, len(self.session.referee.game.history) if self.session else 0)

    def _note_players(self, place: Place) -> None:
        """Keep the record true to who makes each seat's moves."""
        session = self.session if self.phase == "playing" else None
        self.asides.note_changes(place, session.people if session and not self.has_ended else ())
        if session is None:
            return
        if self.dealt_to:
            seats, deal = self._players_seats(), len(self.dealt_to)
            self.dealt_to[-1].update(seats)
            for key in self.dealt_to[-1]:
                if key in seats:
                    self.unseated_at.pop((deal, key), None)
                else:
                    self.unseated_at.setdefault((deal, key), len(session.referee.log))
        for seat in session.people:
            self._hand_over(seat, self.seating.player(seat))

    def _hand_over(self, seat: int, player: Player) -> None:
        assert self.session is not None
        if player != self.session.referee.players[seat]:
            self.session.referee.hand_over(seat, player)


def _person(entry: Entry) -> Person:
    return Person(
        entry["name"], entry["key"], entry.get("face"), entry.get("given") or entry["name"]
    )
