"""A club's finished matches, one row for each, and the rows by player that go with them."""

from __future__ import annotations

import dataclasses
import json
from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Any, Literal

import sqlalchemy as sa

from truco_rules.protocol.encoding import encoded
from truco_rules.protocol.refusals import Refused
from truco_rules.server.store.club_tables import club_matches, club_players
from truco_rules.server.store.clubs import Club
from truco_rules.text.messages import Message


@dataclass(frozen=True)
class Match:
    """`series` and `position` say where it came from, so writing it again changes nothing."""

    series: str  # "pad:ID", "table:ID:SERIES" or "entered:CLIENT_ID"
    position: int  # in that series, from 1
    day: str  # as `Club.day` gives it
    rules: str  # a RuleSet's id
    sides: tuple[tuple[int, ...], ...]  # the members' numbers
    score: tuple[int, ...]  # by side
    winner: int  # a side, from 0
    tournament: int | None = None
    fixture: str | None = None
    stage: str | None = None  # of the fixture that it was played for, even after it has left that
    # An extra may be a second result for one match. A deleted row stays, so that a request that is
    # sent again, or a game's log, cannot bring the match back.
    status: Literal["counted", "extra", "deleted"] = "counted"
    is_corrected: bool = False  # by an organiser, whose word then stands against a game's log
    number: int = dataclasses.field(default=0, compare=False)  # given when it is written


_COLUMNS = club_matches.c[tuple(field.name for field in dataclasses.fields(Match))]


def query(club: Club, *where: sa.ColumnElement[bool]) -> sa.Select[Any]:
    return sa.select(*_COLUMNS).where(club.own(club_matches), *where)


def from_row(row: Sequence[Any]) -> Match:
    series, position, day, rules, sides, score, *rest = row
    teams = tuple(map(tuple, json.loads(sides)))
    return Match(series, position, day, rules, teams, tuple(json.loads(score)), *rest)


def read(club: Club, *where: sa.ColumnElement[bool]) -> list[Match]:
    """Of any status, in the order in which they were written."""
    rows = club.db.execute(query(club, *where).order_by(club_matches.c.number))
    return list(map(from_row, rows))


def is_series_won(winners: Iterable[int], best_of: int) -> bool:
    return max(Counter(winners).values(), default=0) > best_of // 2


def of_series(club: Club, series: str) -> list[Match]:
    return sorted(read(club, club_matches.c.series == series), key=lambda match: match.position)


def of_tournament(club: Club, number: int) -> list[Match]:
    return read(club, club_matches.c.tournament == number)


def write(club: Club, match: Match) -> bool:
    """False, and nothing changes, if the club has that match of that series already."""
    if club.count(club_matches, *_source(match)):
        return False
    number = club.next_number(club_matches)
    if number > (most := club.limits.club_matches):
        raise Refused("club-full", Message("a club can keep at most {most} matches", most=most))
    insert(club, [dataclasses.replace(match, number=number)])
    return True


def replace(club: Club, match: Match) -> None:
    """Write a match over the one of the same series and position, whose number it keeps."""
    own = sa.select(club_matches.c.number).where(club.own(club_matches), *_source(match))
    if (number := club.db.scalar(own)) is None:
        write(club, match)
    else:
        match = dataclasses.replace(match, number=number)
        remove(club, match)
        insert(club, [match])


def delete(club: Club, match: Match) -> None:
    """An organiser's deletion, which lasts."""
    replace(club, dataclasses.replace(match, status="deleted", is_corrected=True))


def remove(club: Club, match: Match) -> None:
    """Take back a match that was read from the club, so that it may be written again."""
    for part, number in ((club_matches, "number"), (club_players, "match_number")):
        club.db.execute(sa.delete(part).where(club.own(part), part.c[number] == match.number))


def insert(club: Club, matches: Sequence[Match]) -> None:
    """Store matches that have their numbers, with no checks."""
    rows = [
        {**vars(each), "club": club.id, "sides": encoded(each.sides), "score": encoded(each.score)}
        for each in matches
    ]
    club.db.execute(sa.insert(club_matches), rows)
    players = [
        {
            "club": club.id,
            "match_number": match.number,
            "member": member,
            "year": int(match.day[:4]),
            "team": " ".join(map(str, sorted(team))),
            "won": int(side == match.winner),
            "points_for": match.score[side],
            "points_against": max(match.score[:side] + match.score[side + 1 :]),
        }
        for match in matches
        if match.status == "counted"
        for side, team in enumerate(match.sides)
        for member in team
    ]
    if players:
        club.db.execute(sa.insert(club_players), players)


def _source(match: Match) -> tuple[sa.ColumnElement[bool], ...]:
    return club_matches.c.series == match.series, club_matches.c.position == match.position
