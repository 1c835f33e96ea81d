"""Getting a seat, and giving it up. Each gives the entry of its change, or raises Refused."""

from __future__ import annotations

import secrets
from functools import partial
from itertools import chain

from truco_rules.protocol.refusals import Refused, too_fast
from truco_rules.referee.settings import HUMAN
from truco_rules.server.tables import permissions
from truco_rules.server.tables.table import Entry, Table
from truco_rules.text.messages import Message
from truco_rules.text.user_text import MAX_NAME, name_key
from truco_rules.wording.names import is_role

_NUMBERS_IN_TURN = 20
_CLAIMS_A_SEAT = 5


def sit(
    table: Table, name: str, key: str, seat: int | None, face: int | None = None
) -> Entry | None:
    """A seat that was given up is played from the next deal, once its partners have agreed.

    Whoever has a seat already keeps it, and whoever has lent one gets it back.
    """
    seating = table.seating
    if seating.seat_of(key) is not None:
        return None
    if given_back := take_back(table, key):
        return given_back
    _check_not_ended(table)
    free = [number for number, who in enumerate(seating.seats) if who is None]
    if seat is not None and table.phase == "over":
        free += [number for number, bot in enumerate(seating.bots) if bot]
    if not free:
        raise Refused("table-full", Message("every seat is taken, but you can watch"))
    if seat is not None and permissions.known_seat(table, seat) not in free:
        raise Refused("seat-taken", Message("that seat is taken"))
    seat = free[0] if seat is None else seat
    entry = {"kind": "sit", "seat": seat, **_introduced(table, name, key, face)}
    if table.phase != "lobby" and seating.partners_of(seat):
        entry["asks"] = True
    return table.apply(entry)


def claim(
    table: Table, name: str, key: str, seat: int, face: int | None, present: set[str]
) -> Entry | None:
    """Ask for the seat of someone who is not among the keys that are `present`."""
    seating = table.seating
    own, seat = seating.seat_of(key), permissions.known_seat(table, seat)
    if own == seat or any(each.asker.key == key for each in seating.claims_to(seat)):
        return None
    if seating.has_seat(key):
        raise Refused("has-seat", Message("you have a seat of your own at this table"))
    absentee = seating.members.get(seat)
    if absentee is None:
        raise Refused("nobody-there", Message("nobody has that seat"))
    if absentee.key in present:
        raise permissions.still_here(absentee)
    if any(seating.teams[dealt.get(key, seat)] != seating.teams[seat] for dealt in table.dealt_to):
        raise Refused("rival", Message("you have played against that seat in this game"))
    entry = {"seat": seat, **_introduced(table, name, key, face)}
    if sum(bot is None for bot in seating.bots) == 1:
        return table.apply({"kind": "lend", **entry})
    if not seating.deciders_of(seat):
        raise Refused("nobody-to-ask", Message("nobody else is at this table to let you in"))
    if len(seating.claims_to(seat)) >= _CLAIMS_A_SEAT:
        raise too_fast()
    return table.apply({"kind": "claim", **entry})


def take_back(table: Table, key: str | None) -> Entry | None:
    """None unless someone else plays this person's seat."""
    seat = table.seating.lent_by(key)
    return None if seat is None else table.apply({"kind": "give_back", "seat": seat})


def rename(table: Table, name: str, key: str, face: int | None) -> Entry | None:
    seat = table.seating.seat_of(key)
    if seat is None or table.club:  # where people go by their names as members
        return None
    person = table.seating.people[seat]
    if (person.given, person.face) == (name, face):
        return None
    return table.apply({"kind": "rename", "seat": seat, **_introduced(table, name, key, face)})


def forget(table: Table, key: str) -> Entry | None:
    """Give up a seat, a claim and the table itself. One that is nobody else's ends."""
    seating, entry = table.seating, {"kind": "forget", "key": key}
    seat = seating.seat_of(key)
    ends = is_only_for(table, key) or (seat is not None and is_last(table, seat))
    if ends and not table.has_ended:
        return table.apply({**entry, "ends": True})
    has_part = seating.has_seat(key) or key in seating.claims or key == seating.opener
    return table.apply(entry) if has_part else None


def is_only_for(table: Table, key: str) -> bool:
    """Whether nobody else has opened this table, or ever sat at it.

    If its opener is not known, they may still come to its lobby, or have opened it to watch bots.
    """
    if opener := table.options.get("opener"):
        return {*table.seating.everyone, opener} == {key}
    was_played = table.phase != "lobby" and HUMAN in table.options["seats"]
    return was_played and table.seating.everyone == {key}


def names_only(log: list[Entry], key: str) -> bool:
    """As `is_only_for`, of a table that cannot be replayed, and so is of no use to an opener."""
    return {entry[field] for entry in log for field in ("key", "opener") if field in entry} == {key}


def is_last(table: Table, seat: int) -> bool:
    """Whether a game that has begun would be left with no person to wait for."""
    seating = table.seating
    return table.phase != "lobby" and list(seating.people) == [seat] and not seating.lenders


def _check_not_ended(table: Table) -> None:
    if table.has_ended:
        raise Refused("table-ended", Message("this table has ended; open another"))


def _introduced(table: Table, name: str, key: str, face: int | None) -> Entry:
    """The fields of an entry that say who someone is."""
    shown = _told_apart(table, name, key)
    given = {"given": name} if shown != name else {}
    return {"name": shown, "key": key, **given, **({} if face is None else {"face": face})}


def _told_apart(table: Table, name: str, key: str) -> str:
    """The name, with a number if it could pass for someone else who is or was at the table."""
    seating = table.seating
    askers = (claim.asker for claim in seating.claims.values())
    others = [who for who in (*seating.people.values(), *askers) if who.key != key]
    taken = {name_key(person.name) for person in others}

    def is_free(shown: str) -> bool:
        plain = name_key(shown)
        return not (plain in taken or seating.former_names.get(plain, key) != key or is_role(shown))

    # Trying every number in turn would take long at a table that thousands have come to.
    numbers = chain(range(2, _NUMBERS_IN_TURN), iter(partial(secrets.randbelow, 10**6), None))
    numbered = (f"{name[: MAX_NAME - len(str(n)) - 3]} ({n})" for n in numbers)
    return next(filter(is_free, chain([name], numbered)))
