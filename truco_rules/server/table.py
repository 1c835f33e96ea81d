"""One table, as the sum of the entries of its log. It does no I/O and keeps no clock."""

from __future__ import annotations

import dataclasses
import hashlib
import json
from collections import Counter, deque
from collections.abc import Callable, Sequence
from functools import lru_cache
from typing import Any, Literal

from truco_rules.bots.characters import titles
from truco_rules.engine.machine import compiled
from truco_rules.engine.view import View
from truco_rules.language.ruleset import Ruleset
from truco_rules.loading import loads
from truco_rules.referee.referee import Referee
from truco_rules.referee.settings import HUMAN
from truco_rules.server.bots import playable
from truco_rules.server.patient import PatientSession

Entry = dict[str, Any]

_CHAT_KEPT = 50
_MOVES_ON = {"deal", "move", "pass", "leave"}  # the kinds of a referee's entry that change `at`


def hashed(secret: str) -> str:
    return hashlib.sha256(secret.encode("utf-8", "replace")).hexdigest()


@lru_cache(maxsize=64)
def _shared_rules(as_json: str) -> Ruleset:
    rules = loads(json.loads(as_json), paths=False)
    compiled(rules)
    return rules


@dataclasses.dataclass(frozen=True)
class Person:
    name: str
    key: str  # the hash of their token


class Table:
    def __init__(self, opening: Entry) -> None:
        self.rules = _shared_rules(json.dumps(opening["rules"]))
        self.options = {
            key: value for key, value in opening.items() if key not in ("kind", "rules")
        }
        # Each seat has a person, a bot's name, or nobody.
        self.seats: list[Person | str | None] = [
            None if s == HUMAN else playable(s) for s in opening["seats"]
        ]
        self.people: dict[int, Person] = {}  # by seat; it is replaced, never changed
        self.seats_by_key: dict[str, int] = {}
        self.host: Person | None = None
        self.session: PatientSession | None = None
        self.finished: Referee | None = None  # the last series that is over
        self.teams = self.rules.teams_of(len(self.seats))
        self.tally = [0] * len(set(self.teams))
        self.seed_hash: str | None = None
        self.at = 0
        self.series = self.deals = 0  # how many there have been
        self.stand_ins: set[int] = set()
        self.latecomers: set[int] = set()  # seats taken since the deal, whose cards stay hidden
        self.missed: Counter[int] = Counter()  # by seat, turns in a row that ran out of time
        self.talked: Counter[int] = Counter()  # by seat, phrases and señas since the deal
        self.wants_rematch: set[int] = set()
        self.chat: deque[Entry] = deque(maxlen=_CHAT_KEPT)
        self.chat_lines = 0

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
    def bots(self) -> list[str | None]:
        return [who if isinstance(who, str) else None for who in self.seats]

    @property
    def titles(self) -> list[str | None]:
        """By seat, what a character is called."""
        return titles(self.bots, [person.name for person in self.people.values()], by_seat=True)

    @property
    def names(self) -> list[str]:
        """By seat, a person's or a character's, and otherwise empty."""
        return [
            who.name if isinstance(who, Person) else title or ""
            for who, title in zip(self.seats, self.titles, strict=True)
        ]

    def seat_of(self, key: str | None) -> int | None:
        return self.seats_by_key.get(key) if key else None

    def is_played_by_bot(self, seat: int) -> bool:
        return seat not in self.people or seat in self.stand_ins or seat in self.latecomers

    def view(self, seat: int | None) -> View:
        """A latecomer knows what a watcher does, and is never shown as the one who is asked."""
        assert self.session is not None
        if seat is None or seat not in self.latecomers:
            return self.session.referee.view(seat)
        view = self.session.referee.view(None)
        return dataclasses.replace(view, seat=seat, turn=None if view.turn == seat else view.turn)

    def apply(self, entry: Entry) -> Entry:
        """Bring the table up to an entry, and hand the entry back."""
        seat = entry.get("seat", 0)
        match entry["kind"]:
            case "sit":
                person = Person(entry["name"], entry["key"])
                self._seat(seat, person)
                self.host = self.host or person
                self._welcome_back(seat)
                if self.phase == "playing":
                    self.latecomers.add(seat)
            case "swap":
                first, second = self.seats[seat], self.seats[entry["with"]]
                self._seat(seat, second)
                self._seat(entry["with"], first)
            case "fill":
                self._seat(seat, entry["level"] and playable(entry["level"]))
                self.wants_rematch.discard(seat)
                if self.host not in self.people.values():
                    self.host = next(iter(self.people.values()), None)
            case "host":
                self.host = self.people[seat]
            case "stand_in":
                self.stand_ins.add(seat)
            case "back":
                self._welcome_back(seat)
            case "rematch":
                self.wants_rematch.add(seat)
                self._welcome_back(seat)
            case "chat":
                self.chat.append(
                    {"seat": seat, "name": self.people[seat].name, "text": entry["text"]}
                )
                self.chat_lines += 1
            case "begin":
                self._begin(int(entry["seed"]))
        if self.session is not None and "log" in entry:
            for step in entry["log"]:
                self.session.referee.redo(step)
            self._note(entry)
        return entry

    def play(self, change: Callable[[PatientSession], object], entry: Entry | None = None) -> Entry:
        """Make a change to the game, and give the entry from which `apply` makes it again."""
        entry = self.apply(entry or {"kind": "play"})
        assert self.session is not None
        log = self.session.referee.log
        before = len(log)
        change(self.session)
        entry["log"] = log[before:]
        self._note(entry)
        return entry

    def _seat(self, seat: int, who: Person | str | None) -> None:
        self.seats[seat] = who
        self.people = {at: each for at, each in enumerate(self.seats) if isinstance(each, Person)}
        self.seats_by_key = {person.key: at for at, person in self.people.items()}

    def _begin(self, seed: int) -> None:
        seats = [who if isinstance(who, str) else HUMAN for who in self.seats]
        target, best_of, spy = (self.options[key] for key in ("target", "best_of", "spy"))
        self.session = PatientSession(
            Referee(
                self.rules,
                seats,
                target,
                seed=seed,
                best_of=best_of,
                names=self.names,
                spy=spy,
                fast=True,
            )
        )
        self.series, self.seed_hash = self.series + 1, hashed(str(seed))
        self.wants_rematch = set()

    def _note(self, entry: Entry) -> None:
        assert self.session is not None
        referee = self.session.referee
        self.at += not all(map(_MOVES_ON.isdisjoint, entry["log"]))
        for step in entry["log"]:
            if "deal" in step:
                self.deals += 1
                self.talked.clear()
                self.latecomers.clear()
            elif "phrase" in step or "sena" in step:
                self.talked[step["seat"]] += 1
        if "by" in entry:
            self._welcome_back(entry["by"])
        if "missed" in entry:
            self.missed[entry["missed"]] += 1
        if referee.winner is not None and self.finished is not referee:
            self.finished = referee
            self.tally[referee.winner] += 1

    def _welcome_back(self, seat: int) -> None:
        self.stand_ins.discard(seat)
        self.missed[seat] = 0
