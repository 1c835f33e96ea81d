"""The `state` message: a table as one reader may see it, and what is new to them."""

from __future__ import annotations

import dataclasses
import time

from truco_rules.bots.banter import table_talk
from truco_rules.engine.view import View
from truco_rules.language.text import Text
from truco_rules.referee.settings import Settings
from truco_rules.server.chores import Attendance, turn_ends
from truco_rules.server.protocol import VERSION, Json, story_json, view_json
from truco_rules.server.scene import Teller
from truco_rules.server.table import Table
from truco_rules.server.terms import shared_terms
from truco_rules.wording.narration import Narrator
from truco_rules.wording.translator import Translator


def narrator_for(settings: Settings, names: list[str], _: Translator, seat: int | None) -> Narrator:
    """The reader is "you", whatever their name."""
    others = tuple("" if other == seat else name for other, name in enumerate(names))
    narrator = Narrator(dataclasses.replace(settings, names=others), _, seat)
    narrator.terms = shared_terms(settings.rules, _.language)
    return narrator


class Moment:
    """A table as it stands, with what all its readers are told alike worked out once."""

    def __init__(self, table: Table, seen: Attendance, before: Moment | None = None) -> None:
        """`before` is the last moment, if only play has happened since."""
        self.table = table
        self._story: Json | None = None
        self._remarks: dict[int, list[tuple[int, Text]]] = {}
        self._deal, self._stand_ins = table.deals, table.stand_ins | table.latecomers
        self._is_midway = bool(table.session and table.session.referee.game.winner is None)
        self._earlier = before._story if before and before._deal == self._deal else None
        self.table_json: Json = (
            before.table_json if before and self._seats_are_as(before) else _table_json(table, seen)
        )

    def view_json(self, view: View) -> Json:
        self._story = self._story or story_json(view, self._earlier)
        return view_json(view, self._story)

    def remarks(self, start: int) -> list[tuple[int, Text]]:
        if start not in self._remarks:
            table = self.table
            said = table_talk(table.bots, table.view(None), start) if any(table.titles) else None
            self._remarks[start] = [said] if said else []
        return self._remarks[start]

    def _seats_are_as(self, before: Moment) -> bool:
        """Play changes the rest of a table only by its clock, its stand-ins or a match's end."""
        if self.table.options["turn_seconds"] or before._stand_ins != self._stand_ins:
            return False
        return before._is_midway and self._is_midway


class Reader:
    """One socket's place in a table. `key` is the hash of its token, if it has one."""

    def __init__(self, key: str | None, translator: Translator) -> None:
        self.key, self.translator = key, translator
        self._deal = self._events = self._chat_lines = 0  # how much it has been told
        self._is_new = True
        self._teller: tuple[object, Teller] | None = None  # and whom it was made for

    def state(self, moment: Moment) -> Json:
        table = moment.table
        seat = table.seat_of(self.key)
        unread, self._chat_lines = table.chat_lines - self._chat_lines, table.chat_lines
        message: Json = {
            "type": "state",
            "protocol": VERSION,
            "at": table.at,
            "view": None,
            "events": [],
            "scene": None,
            "table": {**moment.table_json, "you": seat},
            "chat": list(table.chat)[-unread:] if unread else [],
            "remarks": [],
        }
        is_first, self._is_new = self._is_new, False
        if session := table.session:
            referee, teller = session.referee, self._teller_at(table, session.settings, seat)
            view, is_late = table.view(seat), seat in table.latecomers
            start = self._events if self._deal == table.deals else 0
            self._deal, self._events = table.deals, len(view.history)
            message["view"] = moment.view_json(view)
            message["events"] = teller.told(view, start)
            # Whoever comes in has missed what was said, unless nobody has made a move yet.
            if start < len(view.history) and (not is_first or table.at == 1):
                message["remarks"] = [
                    {"seat": talker, "words": self.translator.say(said)}
                    for talker, said in moment.remarks(start)
                ]
            message["scene"] = scene = teller.scene(view, start)
            has_partner = seat is not None and view.players > 2 and not is_late
            scene["may_leave"] = has_partner and referee.may_leave(view.seat)
            scene["can_signal"] = has_partner and session.can_signal(view.seat)
            scene["can_talk"] = has_partner and session.can_talk(view.seat)
            scene["can_hint"] = may_have_hints(table, seat)
            if is_late:
                scene["waits_for_deal"] = True
            scene["standing"] = teller.narrator.standing(referee.series)
        return message

    def _teller_at(self, table: Table, settings: Settings, seat: int | None) -> Teller:
        key = (table.series, table.people)
        if self._teller is None or self._teller[0] != key:
            names = _names(table, self.translator)
            self._teller = key, Teller(narrator_for(settings, names, self.translator, seat))
        return self._teller[1]


def _names(table: Table, _: Translator) -> list[str]:
    """A bot with no name of its own goes by its seat's number, as it did in the lobby."""
    return [
        name or (_("Bot {number}", number=seat + 1) if table.seats[seat] else "")
        for seat, name in enumerate(table.names)
    ]


def may_have_hints(table: Table, seat: int | None) -> bool:
    """Only against bots."""
    return seat is not None and len({table.teams[other] for other in table.people}) == 1


def _table_json(table: Table, seen: Attendance) -> Json:
    options, ends = table.options, turn_ends(table, seen)
    referee = table.session and table.session.referee
    return {
        "target": options["target"],
        "best_of": options["best_of"],
        "turn_seconds": options["turn_seconds"],
        "spy": options["spy"],
        "start": options["start"],
        "phase": table.phase,
        "host": table.seat_of(table.host.key) if table.host else None,
        "seats": [_seat_json(table, seen, *each) for each in enumerate(table.titles)],
        "series": table.series,
        "wins": referee and referee.wins,
        "tally": table.tally,
        "seed_hash": table.seed_hash,
        "has_record": table.finished is not None,
        "seconds_left": None if ends is None else round(max(0.0, ends - time.monotonic()), 1),
    }


def _seat_json(table: Table, seen: Attendance, seat: int, title: str | None) -> Json:
    person = table.people.get(seat)
    level = None if person else table.seats[seat]
    return {
        "team": table.teams[seat],
        "name": person and person.name,
        "bot": level,
        "title": title,
        "present": person is not None and person.key in seen.present,
        "stand_in": table.session is not None and level is None and table.is_played_by_bot(seat),
        "wants_rematch": seat in table.wants_rematch,
    }
