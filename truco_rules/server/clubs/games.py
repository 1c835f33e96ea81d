"""The tables and scorepads on which a club's matches are played."""

from __future__ import annotations

import json
from collections.abc import Sequence
from dataclasses import dataclass, fields
from typing import Literal

import sqlalchemy as sa

from truco_rules.protocol.encoding import Json, encoded
from truco_rules.protocol.refusals import Refused, malformed, other_sides
from truco_rules.server.clubs import members, results, rule_sets, tournaments
from truco_rules.server.clubs.members import Member
from truco_rules.server.clubs.rule_sets import RuleSet
from truco_rules.server.store.club_tables import club_games
from truco_rules.server.store.clubs import Club
from truco_rules.server.store.pads import pad_entries
from truco_rules.server.store.people import Account
from truco_rules.text.messages import Message

_own = club_games.c


@dataclass(frozen=True)
class ClubGame:
    kind: Literal["table", "pad"]
    id: str
    key: str  # what lets a phone score on a pad
    rules: str  # a RuleSet's id
    tournament: int | None
    fixture: str | None
    line_up: tuple[tuple[int, ...], ...]  # the members' numbers, by side
    was_called_off: bool = False
    won_at: int | None = None

    @property
    def seats(self) -> list[int]:
        """The member in each. Rivals sit in turn, except that a lone side comes last."""
        is_even = len({*map(len, self.line_up)}) == 1
        rows = zip(*self.line_up, strict=True) if is_even else self.line_up
        return [member for row in rows for member in row]

    def is_between(self, sides: Sequence[Sequence[int]]) -> bool:
        return {*map(frozenset, sides)} == {*map(frozenset, self.line_up)}

    def is_open_to(self, member: Member | None) -> bool:
        return member is not None and (
            member.is_organiser or (member.number in self.seats and not member.is_retired)
        )

    def to_json(self, member: Member | None) -> Json:
        """Anyone may follow a pad, but a table's link would let them take a seat."""
        is_theirs = self.is_open_to(member)
        if self.kind == "pad":
            path = f"/s/{self.id}#{self.key}" if is_theirs else f"/s/{self.id}"
        else:
            path = f"/t/{self.id}" if is_theirs else ""
        return {
            "kind": self.kind,
            "id": self.id if is_theirs else None,
            "path": path or None,
            "sides": self.line_up,
            "tournament": self.tournament,
            "fixture": self.fixture,
        }


def read(club: Club, *where: sa.ColumnElement[bool]) -> list[ClubGame]:
    columns = _own[tuple(field.name for field in fields(ClubGame))]
    rows = club.db.execute(
        sa.select(*columns).where(club.own(club_games), *where).order_by(_own.id)
    )
    return [
        ClubGame(**{**row._asdict(), "line_up": tuple(map(tuple, json.loads(row.line_up)))})
        for row in rows
    ]


def in_play(club: Club) -> list[ClubGame]:
    return read(club, ~_own.is_over)


def wanted(club: Club, account: Account | None, asked: Json) -> tuple[ClubGame, RuleSet]:
    """The game for a ClubGameRequest, if it may be had. One that is yet to be opened has no id."""
    number, key, sides = asked.get("tournament"), asked.get("fixture"), asked["sides"]
    if (number is None) != (key is None):
        raise malformed(Message('give both "tournament" and "fixture", or neither'))
    tournament = None if number is None else tournaments.read(club, number)
    rules = rule_sets.read(club, tournament.rules if tournament else None)
    game = ClubGame(asked["kind"], "", "", rules.id, number, key, tuple(map(tuple, sides)))
    _require_part_in(club, account, game)
    results.check_sides(club, rules, sides)
    if tournament and key is not None:
        fixture = tournament.fixture(key)
        if not fixture.is_ready or not game.is_between(tournament.line_up(fixture)):
            raise other_sides()
    others = in_play(club)
    for other in others:
        if (other.tournament, other.fixture) == (number, key) and other.is_between(sides):
            if other.kind != game.kind:
                raise _open_already(other)
            return other, rules
    if len(others) >= (most := club.limits.club_games):
        message = Message("a club can have {most} matches in play; call one off first", most=most)
        raise Refused("club-full", message)
    return game, rules


def insert(club: Club, game: ClubGame) -> None:
    row = {**vars(game), "club": club.id, "line_up": encoded(game.line_up)}
    club.db.execute(sa.insert(club_games).values(row))


def update(club: Club, id_: str, *only_if: sa.ColumnElement[bool], **values: object) -> bool:
    change = sa.update(club_games).where(club.own(club_games), _own.id == id_, *only_if)
    return bool(club.db.execute(change.values(values)).rowcount)


def call_off(club: Club, account: Account | None, id_: str) -> None:
    """It makes way for another. A match that is finished on it all the same is still kept."""
    if may_call_off(club, account, id_):
        update(club, id_, is_over=True, was_called_off=True)


def may_call_off(club: Club, account: Account | None, id_: str) -> bool:
    """False if it is not in play. Raises Refused if it is not the asker's."""
    found = [game for game in in_play(club) if game.id == id_]
    for game in found:
        _require_part_in(club, account, game)
    return bool(found)


def rename_on_pads(club: Club, member: Member) -> None:
    """A pad has its own copy of the names that it was opened with."""
    for game in read(club, _own.kind == "pad"):
        if member.number in game.seats:
            is_opening = (pad_entries.c.pad == game.id) & (pad_entries.c.position == 0)
            opening = json.loads(
                club.db.scalars(sa.select(pad_entries.c.body).where(is_opening)).one()
            )
            opening["names"][game.seats.index(member.number)] = member.name
            club.db.execute(sa.update(pad_entries).where(is_opening).values(body=encoded(opening)))


def _require_part_in(club: Club, account: Account | None, game: ClubGame) -> None:
    if not game.is_open_to(members.of_person(club, account)):
        message = Message("only those who play this match, and the organisers, can do that")
        raise Refused("not-your-match", message, 403)


def _open_already(game: ClubGame) -> Refused:
    if game.kind == "table":
        return Refused("open-already", Message("this match is already being played online"))
    return Refused("open-already", Message("this match is already on a scorepad"))
