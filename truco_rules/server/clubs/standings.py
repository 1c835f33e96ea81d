"""The year's table, the partnerships and the results head to head, all added up by the database."""

from __future__ import annotations

from typing import Any

import sqlalchemy as sa

from truco_rules.protocol.encoding import Json
from truco_rules.server.store.club_tables import club_matches, club_players
from truco_rules.server.store.clubs import Club

MOST_PARTNERSHIPS = 200

_own = club_players.c
_TOTALS = (
    sa.func.count().label("played"),
    _WON := sa.func.sum(_own.won).label("won"),
    _FOR := sa.func.sum(_own.points_for).label("points_for"),
    _AGAINST := sa.func.sum(_own.points_against).label("points_against"),
)
_BEST_FIRST = (_WON.desc(), sa.func.count(), (_FOR - _AGAINST).desc())


def years(club: Club) -> list[int]:
    """Those that have matches, and the present one. The latest comes first."""
    found, latest = {int(club.day()[:4])}, sa.select(sa.func.max(_own.year))
    year, latest = 10_000, latest.where(club.own(club_players))
    # One step through the index for each year, where DISTINCT would read every row.
    while year := club.db.scalar(latest.where(_own.year < year)):
        found.add(year)
    return sorted(found, reverse=True)


def count(club: Club, year: int | None) -> int:
    within = [club_matches.c.day.between(f"{year}-01-01", f"{year}-12-31")] if year else []
    return club.count(club_matches, club_matches.c.status == "counted", *within)


def of_members(club: Club, year: int | None) -> list[Json]:
    """With no year, of all years."""
    query = sa.select(_own.member, *_TOTALS).where(*_within(club, year)).group_by(_own.member)
    return _placed(club, query.order_by(*_BEST_FIRST, _own.member))


def of_partnerships(club: Club, year: int | None, member: int | None = None) -> list[Json]:
    """The best of them, or of one member's."""
    is_one_row = _own.member == member if member else _is_first(club_players)
    query = sa.select(_own.team, *_TOTALS).group_by(_own.team)
    query = query.where(*_within(club, year), _own.team.like("% %"), is_one_row)
    return _placed(club, query.order_by(*_BEST_FIRST, _own.team).limit(MOST_PARTNERSHIPS))


def head_to_head(club: Club, year: int | None, team: list[int]) -> list[Json]:
    """One member against each other member, or a partnership against each that it has met.

    Where three sides play, a match that the third won is neither won nor lost.
    """
    rivals = club_players.alias("rivals")
    rival, where = rivals.c.member, [_own.member == team[0], rivals.c.team != _own.team]
    if len(team) > 1:
        rival = rivals.c.team
        where += [_own.team == " ".join(map(str, sorted(team))), _is_first(rivals)]
    met = sa.select(rival, sa.func.count(), sa.func.sum(_own.won), sa.func.sum(rivals.c.won))
    met = met.where(*_within(club, year), club.own(rivals), *where)
    met = met.where(rivals.c.match_number == _own.match_number).group_by(rival)
    return [
        {"members": _numbers(who), "played": played, "won": won, "lost": lost}
        for who, played, won, lost in club.db.execute(met.order_by(sa.func.count().desc(), rival))
    ]


def _within(club: Club, year: int | None) -> list[sa.ColumnElement[bool]]:
    return [club.own(club_players), *([_own.year == year] if year else [])]


def _is_first(players: sa.FromClause) -> sa.ColumnElement[bool]:
    """Of a side's rows for one match, this holds for one."""
    return players.c.team.concat(" ").like(sa.cast(players.c.member, sa.Text).concat(" %"))


def _numbers(who: int | str) -> list[int]:
    return [*map(int, str(who).split())]


def _placed(club: Club, query: sa.Select[Any, Any, Any, Any, Any]) -> list[Json]:
    """Those who are level share a place."""
    rows, places = [], dict[tuple[int, int, int], int]()
    for place, (who, played, won, scored, conceded) in enumerate(club.db.execute(query), 1):
        place = places.setdefault((won, played, scored - conceded), place)
        totals = {"played": played, "won": won, "lost": played - won}
        points = {"points_for": scored, "points_against": conceded}
        rows.append({"place": place, "members": _numbers(who), **totals, **points})
    return rows
