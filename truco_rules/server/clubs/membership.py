"""Changing who is in a club: asking to be a member, roles, retiring, and leaving."""

from __future__ import annotations

import sqlalchemy as sa

from truco_rules.protocol.encoding import Json, plain_text
from truco_rules.protocol.refusals import Refused, malformed
from truco_rules.server.clubs import games, members
from truco_rules.server.clubs.members import Member
from truco_rules.server.store.club_tables import club_members, club_requests
from truco_rules.server.store.clubs import Club
from truco_rules.server.store.people import Account
from truco_rules.server.tables.table import hashed
from truco_rules.text.messages import Message
from truco_rules.text.user_text import MAX_NAME
from truco_rules.tournaments import person_key


def found(club: Club, account: Account, name: str) -> None:
    """Make a new club's first member."""
    (number,) = members.add(club, [name])
    members.update(club, number, person=account.id, is_organiser=True)


def change(club: Club, number: int, asked: Json) -> None:
    everyone = members.read(club)
    member = members.numbered(everyone, number)
    if "name" in asked:
        member = member._replace(name=plain_text(asked["name"], MAX_NAME))
        for other in everyone.values():
            if other.number != number and person_key(other.name) == person_key(member.name):
                message = Message("the club already has a member called {name}", name=other.name)
                raise Refused("name-taken", message)
    if asked.get("has_phone"):
        raise malformed(Message("{key} has a value that is not allowed", key='"has_phone"'))
    member = member._replace(
        person=None if "has_phone" in asked else member.person,
        is_retired=asked.get("is_retired", member.is_retired),
    )
    may_organise = member.person is not None and not member.is_retired
    if asked.get("is_organiser") and not may_organise:
        message = Message(
            "{name} must first open the club's link and ask to be a member", name=member.name
        )
        raise Refused("no-phone", message)
    is_organiser = may_organise and asked.get("is_organiser", member.is_organiser)
    _store(club, member._replace(is_organiser=is_organiser))
    _require_an_organiser(club)


def ask(club: Club, account: Account, typed: str) -> None:
    name, own = plain_text(typed, MAX_NAME), members.of_person(club, account)
    if own and not own.is_retired:
        message = Message("you are already a member of this club, as {name}", name=own.name)
        raise Refused("already-member", message)
    _drop_request(club, account.id)
    if club.count(club_requests) >= club.limits.club_requests:
        message = Message("too many people are waiting for this club's organisers to answer")
        raise Refused("club-full", message)
    # The id covers the name, so that an organiser approves only the name that they were shown.
    id_ = hashed(f"{club.id} {account.id} {name}")[:16]
    row = {"club": club.id, "person": account.id, "id": id_, "name": name}
    club.db.execute(sa.insert(club_requests).values(row))


def requests(club: Club) -> list[sa.Row[str, str, str]]:
    """Each has `id`, `person` and `name`."""
    query = sa.select(club_requests.c.id, club_requests.c.person, club_requests.c.name)
    return sorted(club.db.execute(query.where(club.own(club_requests))), key=lambda row: row.name)


def approve(club: Club, id_: str, number: int | None) -> None:
    """The asker takes the place of any person whom that member had, as after a lost phone."""
    if (asked := _take_request(club, id_)) is None:
        return
    number = number or members.add(club, [asked.name])[0]
    everyone = members.read(club)
    member = members.numbered(everyone, number)
    if member.is_organiser:
        message = Message(
            "{name} is an organiser, and must stop being one before another phone takes that name",
            name=member.name,
        )
        raise Refused("is-organiser", message)
    for retired in everyone.values():
        if retired.person == asked.person:
            members.update(club, retired.number, person=None)
    _store(club, member._replace(person=asked.person, is_retired=False))


def decline(club: Club, id_: str) -> None:
    _take_request(club, id_)


def leave(club: Club, account: Account) -> None:
    """The member stays, retired, with their name and their matches."""
    _drop_request(club, account.id)
    if own := members.of_person(club, account):
        _store(club, own._replace(person=None, is_organiser=False, is_retired=True))
        _require_an_organiser(club)


def erase(club: Club, account: Account) -> None:
    """For a person who is deleted. The others keep their matches, but without this name.

    The last organiser's role goes to the earliest member who has a phone. With none, the club goes.
    """
    _drop_request(club, account.id)
    if (own := members.of_person(club, account)) is None:
        return
    _store(club, nameless := Member(own.number, f"#{own.number}", None, False, True))
    games.rename_on_pads(club, nameless)
    if not club.count(club_members, club_members.c.is_organiser):
        heirs = [each for each in members.read(club).values() if each.person]
        if heir := min(heirs, key=lambda each: each.is_retired, default=None):
            _store(club, heir._replace(is_organiser=True, is_retired=False))
        else:
            club.delete()


def _store(club: Club, member: Member) -> None:
    values = member._asdict()
    members.update(club, values.pop("number"), **values)


def _require_an_organiser(club: Club) -> None:
    if not club.count(club_members, club_members.c.is_organiser):
        message = Message("a club needs an organiser, so make someone else one first")
        raise Refused("last-organiser", message)


def _take_request(club: Club, id_: str) -> sa.Row[str, str, str] | None:
    asked = next((each for each in requests(club) if each.id == id_), None)
    if asked:
        _drop_request(club, asked.person)
    return asked


def _drop_request(club: Club, person: str) -> None:
    own = sa.delete(club_requests).where(club.own(club_requests), club_requests.c.person == person)
    club.db.execute(own)
