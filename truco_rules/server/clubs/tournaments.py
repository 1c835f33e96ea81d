"""A club's tournaments. The draw and the withdrawals are stored, and the rest is worked out."""

from __future__ import annotations

import dataclasses
import json
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property

import sqlalchemy as sa

from truco_rules.protocol.encoding import Json, encoded
from truco_rules.protocol.refusals import Refused
from truco_rules.server.clubs import matches
from truco_rules.server.clubs.matches import Match
from truco_rules.server.store.club_tables import club_games, club_matches, tournaments
from truco_rules.server.store.clubs import Club
from truco_rules.text.messages import Message
from truco_rules.tournaments import Fixture, Plan, Progress, Result, changes, progress


@dataclass(frozen=True)
class Tournament:
    number: int
    rules: str  # a RuleSet's id
    request: str  # the random id of the request that drew it
    name: str
    day: str
    best_of: int
    plan: Plan
    entrants: Sequence[Sequence[int]]  # the numbers of each one's members
    withdrawn: Sequence[int] = ()  # in the order in which they left
    matches: Sequence[Match] = ()  # of any status

    @cached_property
    def series(self) -> list[list[Match]]:
        """The matches that count in the year's table, grouped by their series."""
        found: dict[str, list[Match]] = {}
        for match in sorted(self.matches, key=lambda match: match.position):
            if match.status == "counted":
                found.setdefault(match.series, []).append(match)
        return [*found.values()]

    @cached_property
    def progress(self) -> Progress:
        results = {
            key: result
            for series in self.series
            if (key := series[0].fixture) and self.is_won(series)
            if (result := self.result_of(series))
        }
        return progress(self.plan, results, self.withdrawn)

    @cached_property
    def _entrant_of(self) -> dict[frozenset[int], int]:
        return {frozenset(team): entrant for entrant, team in enumerate(self.entrants)}

    def is_won(self, series: Sequence[Match]) -> bool:
        return matches.is_series_won((match.winner for match in series), self.best_of)

    def result_of(self, series: Sequence[Match]) -> Result | None:
        """The scores so far, or None unless the same two entrants played all these matches."""
        points = [
            {
                self._entrant_of.get(frozenset(side)): points
                for side, points in zip(match.sides, match.score, strict=True)
            }
            for match in series
        ]
        sides = [side for side in points[0] if side is not None]
        if len(sides) != 2 or any(each.keys() != {*sides} for each in points):
            return None
        first, second = sides
        return Result((first, second), [(each[first], each[second]) for each in points])

    def fixture(self, key: str) -> Fixture:
        for fixture in self.progress.fixtures:
            if fixture.key == key and not fixture.is_bye:
                return fixture
        raise Refused("no-fixture", Message("this tournament has no such match"), 404)

    def leavers(self, fixture: Fixture) -> list[int]:
        """Its sides that withdrew while waiting for a rival, so that it will not be played."""
        if fixture.is_over:
            return []
        return [side for side in fixture.sides if side is not None and side in self.withdrawn]

    def line_up(self, fixture: Fixture) -> tuple[tuple[int, ...], ...]:
        """The members on each side that is known."""
        return tuple(tuple(self.entrants[side]) for side in fixture.sides if side is not None)

    def with_matches(self, changed: Iterable[Match]) -> Tournament:
        """Each takes the place of the match of its series and position, if there is one."""
        merged = {(match.series, match.position): match for match in (*self.matches, *changed)}
        return dataclasses.replace(self, matches=[*merged.values()])


def no_tournament() -> Refused:
    message = Message("this club has no such tournament; it may have been deleted")
    return Refused("no-tournament", message, 404)


def read(club: Club, number: int) -> Tournament:
    query = sa.select(tournaments.c.rules, tournaments.c.body).where(club.own(tournaments))
    row = club.db.execute(query.where(_is(number))).first()
    if row is None or not row.rules:
        raise no_tournament()
    body = json.loads(row.body)
    body["plan"] = Plan(**body["plan"])
    return Tournament(number, row.rules, **body, matches=matches.of_tournament(club, number))


def bodies(club: Club) -> dict[int, Json]:
    """What is stored of each, by number. One that was deleted has only its `request`."""
    query = sa.select(tournaments.c.number, tournaments.c.body).where(club.own(tournaments))
    rows = club.db.execute(query.order_by(tournaments.c.number))
    return {number: json.loads(body) for number, body in rows}


def insert(club: Club, new: Tournament) -> None:
    row = {"club": club.id, "number": new.number, "rules": new.rules, "body": _body(new)}
    club.db.execute(sa.insert(tournaments).values(row))


def save(club: Club, before: Tournament, after: Tournament) -> None:
    _update(club, after.number, body=_body(after))
    unchanged = {*before.matches}
    for match in after.matches:
        if match not in unchanged:
            matches.replace(club, match)
    # A table or a scorepad is called off when its sides no longer have that match to play.
    gone = [
        old.key for old, _new in changes(before.progress, after.progress).fixtures if old.is_ready
    ]
    games = sa.update(club_games).where(club.own(club_games), club_games.c.fixture.in_(gone))
    club.db.execute(games.where(club_games.c.tournament == after.number).values(is_over=True))


def delete(club: Club, number: int) -> None:
    """Its matches stay in the club. Its row stays too, so that no old link leads to another."""
    if (body := bodies(club).get(number)) is None:
        raise no_tournament()
    _update(club, number, rules="", body=encoded({"request": body["request"]}))
    for part in (club_matches, club_games):
        own = sa.update(part).where(club.own(part), part.c.tournament == number)
        club.db.execute(own.values(tournament=None, fixture=None))


def _body(tournament: Tournament) -> str:
    names = "request", "name", "day", "best_of", "plan", "entrants", "withdrawn"
    return encoded({name: getattr(tournament, name) for name in names})


def _update(club: Club, number: int, **values: str) -> None:
    club.db.execute(sa.update(tournaments).where(club.own(tournaments), _is(number)).values(values))


def _is(number: int) -> sa.ColumnElement[bool]:
    """A database fails on a number that is too large for its column."""
    return tournaments.c.number == number if number < 2**31 else sa.false()
