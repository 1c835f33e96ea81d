"""Who may do what to whom, in each phase. `docs/serving.md` says the same for hosts.

Each check raises Refused, or returns nothing.
"""

from __future__ import annotations

from truco_rules.protocol.refusals import Refused
from truco_rules.server.limits import Limits
from truco_rules.server.tables.seating import Person
from truco_rules.server.tables.table import Table
from truco_rules.text.messages import Message


def known_seat(table: Table, seat: int) -> int:
    if seat >= len(table.seating.seats):
        raise Refused("unknown-seat", Message("there is no such seat at this table"), 400)
    return seat


def check_room_in_log(table: Table, limits: Limits) -> None:
    if table.entries >= limits.entries:
        raise Refused("table-worn", Message("this table has had all its games; open another"))


def check_host(table: Table, seat: int) -> None:
    if table.seating.people[seat] != table.seating.host:
        raise Refused("not-host", Message("only the host can do that"))


def check_lobby(table: Table) -> None:
    if table.phase != "lobby":
        raise Refused("started", Message("the game has already started"))


def check_no_line_up(table: Table) -> None:
    if table.club:
        message = Message(
            "at a club's table the seats are fixed, and play starts when all are ready"
        )
        raise Refused("line-up", message)


def check_swap(table: Table, seat: int, first: int, second: int) -> None:
    """Anyone may move to an empty seat, and the host may move anyone."""
    seats = table.seating.seats
    if {seats[first], seats[second]} != {seats[seat], None}:
        check_host(table, seat)


def check_partner(table: Table, seat: int, other: int) -> None:
    """A newcomer is let in or turned away by those whose cards and señas they would see."""
    if seat not in (*table.seating.partners_of(other), *table.seating.awaited(other)):
        raise _not_partner()


def check_removal(table: Table, seat: int, other: int, absent: set[str]) -> None:
    """`absent` has the keys of those who have been away for too long to be reloading a page."""
    seating = table.seating
    if other == seat or (other in seating.asking and seat in seating.partners_of(other)):
        return
    check_host(table, seat)
    who = seating.seats[other]
    if isinstance(who, str):
        check_lobby(table)
    elif isinstance(who, Person) and seating.is_host_lent:
        message = Message("you only stand in for the host, so you cannot remove anyone")
        raise Refused("not-host", message)
    elif isinstance(who, Person) and table.phase != "lobby" and who.key not in absent:
        raise still_here(who)
    elif isinstance(who, Person) and table.phase == "playing":
        # A rival who could empty a side would need nobody's consent to fill it.
        check_decider(table, seat, other)


def check_decider(table: Table, seat: int, other: int) -> None:
    if seat not in table.seating.deciders_of(other):
        raise _not_partner()


def check_grant(table: Table, seat: int, other: int, absent: set[str]) -> None:
    """A partner may be quick about it, but a rival cannot make use of a page that reloads."""
    check_decider(table, seat, other)
    seating = table.seating
    if seating.teams[seat] != seating.teams[other] and seating.people[other].key not in absent:
        raise still_here(seating.people[other])


def still_here(who: Person) -> Refused:
    message = Message(
        "{name} is still here, or was a moment ago, and so keeps the seat", name=who.name
    )
    return Refused("still-here", message)


def _not_partner() -> Refused:
    return Refused("not-partner", Message("only that seat's partners can decide that"))
