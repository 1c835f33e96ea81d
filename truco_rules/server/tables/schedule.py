"""What a table does by itself, and when: dealing, bots' moves, and not waiting for ever."""

from __future__ import annotations

from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from truco_rules.server.limits import Limits
from truco_rules.server.tables.seating import Seating
from truco_rules.server.tables.table import Table

MISSED_TURNS = 2  # timed-out turns in a row, after which a bot keeps the seat
_BETWEEN_DEALS = 3.5  # the pause between hands, as a multiple of the pace


class ScheduledAction(NamedTuple):
    due: float
    kind: Literal["begin", "deal", "bot", "late", "stand_in", "host"]
    seat: int = 0


@dataclass
class Presence:
    """What one server has seen of a table's people and pace. Times are by its monotonic clock."""

    pace: float  # seconds for a bot's move
    moved: float  # when the game last moved on, and the pages had time to show it
    present: set[str] = field(default_factory=set)  # the keys of those who are connected
    left: dict[str, float] = field(default_factory=dict)  # by key, since when each is away
    watchers: list[str] = field(default_factory=list)  # their names

    def note(self, people: set[str], connected: set[str], now: float) -> None:
        present = people & connected
        if present and not self.present:  # time does not count while nobody is there
            self.moved = now
            self.left.clear()
        self.left = {key: self.left.get(key, now) for key in people - present}
        self.present = present

    def gone_since(self, moment: float) -> set[str]:
        return {key for key, left in self.left.items() if left <= moment}


def next_action(table: Table, presence: Presence, limits: Limits) -> ScheduledAction | None:
    return None if table.has_ended else min(_actions(table, presence, limits), default=None)


def turn_ends(table: Table, presence: Presence) -> float | None:
    """When the person who is asked runs out of time, at a table whose turns are timed."""
    prompt = table.session and table.session.referee.prompt
    if (
        not prompt
        or not table.options["turn_seconds"]
        or table.seating.is_played_by_bot(prompt.seat)
    ):
        return None
    seconds: int = table.options["turn_seconds"]
    return presence.moved + seconds


def _actions(table: Table, presence: Presence, limits: Limits) -> list[ScheduledAction]:
    seating = table.seating
    present = [seat for seat, person in seating.members.items() if person.key in presence.present]
    found = _for_the_host(seating, presence, limits, present)
    if table.phase == "playing":
        if present or all(seating.bots):  # a table whose people are all away waits
            found += _in_play(table, presence, limits, present)
    elif table.entries >= limits.entries:
        pass
    elif table.club:
        # Bots could otherwise lose a member's match for them from its first hand.
        willing = {*present} if table.phase == "lobby" else seating.wants_rematch & {*present}
        if len(willing) == len(seating.seats):
            found.append(ScheduledAction(0, "begin"))
    elif table.phase == "lobby":
        starts_itself = table.options["start"] == "when_full" or not seating.people
        if starts_itself and None not in seating.seats:
            found.append(ScheduledAction(0, "begin"))
    elif seating.wants_rematch.intersection(present):
        # A rematch waits for those who have not asked, unless they have been away too long.
        others = [who.key for at, who in seating.members.items() if at not in seating.wants_rematch]
        if presence.present.isdisjoint(others):
            due = max((presence.left[key] + limits.away_seconds for key in others), default=0)
            found.append(ScheduledAction(due, "begin"))
    return found


def _for_the_host(
    seating: Seating, presence: Presence, limits: Limits, present: list[int]
) -> list[ScheduledAction]:
    """The role is lent while the host is away, and goes back as soon as its owner returns."""
    owner, host = seating.owner, seating.host
    if owner is None or host is None:
        return []
    if owner.key in presence.present:
        return (
            [] if host == owner else [ScheduledAction(0, "host", seating.seats_by_key[owner.key])]
        )
    if host.key in presence.present or not present:
        return []
    return [ScheduledAction(presence.left[host.key] + limits.away_seconds, "host", present[0])]


def _in_play(
    table: Table, presence: Presence, limits: Limits, present: list[int]
) -> list[ScheduledAction]:
    assert table.session is not None
    prompt = table.session.referee.prompt
    if prompt is None:
        ready = table.seating.ready
        if ready and ready.issuperset(set(present) - table.seating.stand_ins):
            return [ScheduledAction(0, "deal")]
        return [ScheduledAction(presence.moved + _BETWEEN_DEALS * presence.pace, "deal")]
    seat = prompt.seat
    if table.seating.is_played_by_bot(seat):
        return [ScheduledAction(presence.moved + presence.pace, "bot", seat)]
    found: list[ScheduledAction] = []
    if (ends := turn_ends(table, presence)) is not None:
        found.append(
            ScheduledAction(
                ends, "stand_in" if table.seating.missed[seat] + 1 >= MISSED_TURNS else "late", seat
            )
        )
    if seat not in present:
        found.append(
            ScheduledAction(
                presence.left[table.seating.people[seat].key] + limits.away_seconds,
                "stand_in",
                seat,
            )
        )
    elif len(present) > 1:
        found.append(ScheduledAction(presence.moved + limits.idle_seconds, "stand_in", seat))
    return found
