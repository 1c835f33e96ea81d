"""A club's members. Each is a name with a number that never changes, and perhaps a person."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from typing import NamedTuple

import sqlalchemy as sa

from truco_rules.protocol.encoding import plain_text
from truco_rules.protocol.refusals import Refused
from truco_rules.server.store.club_tables import club_members
from truco_rules.server.store.clubs import Club
from truco_rules.server.store.people import Account
from truco_rules.text.messages import Message
from truco_rules.text.user_text import MAX_NAME
from truco_rules.tournaments import person_key


class Member(NamedTuple):
    number: int
    name: str
    person: str | None  # an Account's id, which is never sent to a page
    is_organiser: bool
    is_retired: bool


def read(club: Club) -> dict[int, Member]:
    """By number, with those who have retired."""
    query = sa.select(*club_members.c[Member._fields]).where(club.own(club_members))
    rows = club.db.execute(query.order_by(club_members.c.number))
    return {row.number: Member(*row) for row in rows}


def numbered(members: Mapping[int, Member], number: int) -> Member:
    if number not in members:
        raise Refused("no-member", Message("this club has no such member"), 404)
    return members[number]


def of_person(club: Club, account: Account | None) -> Member | None:
    if account is None:
        return None
    query = sa.select(*club_members.c[Member._fields]).where(club.own(club_members))
    row = club.db.execute(query.where(club_members.c.person == account.id)).first()
    return Member(*row) if row else None


def add(club: Club, names: Iterable[str]) -> list[int]:
    """The number of each name. A known name keeps its number, and comes out of retirement."""
    members = read(club)
    known = {person_key(member.name): number for number, member in members.items()}
    numbers, new = [], list[dict[str, object]]()
    for typed in names:
        name = plain_text(typed, MAX_NAME)
        if (key := person_key(name)) not in known:
            known[key] = len(members) + len(new) + 1
            new.append({"club": club.id, "number": known[key], "name": name})
        numbers.append(known[key])
    if new and len(members) + len(new) > (most := club.limits.club_members):
        raise Refused("club-full", Message("a club can have at most {most} members", most=most))
    if new:
        club.db.execute(sa.insert(club_members), new)
    for number in {*numbers} & members.keys():
        if members[number].is_retired:
            update(club, number, is_retired=False)
    return numbers


def update(club: Club, number: int, **values: object) -> None:
    own = sa.update(club_members).where(club.own(club_members), club_members.c.number == number)
    club.db.execute(own.values(values))
