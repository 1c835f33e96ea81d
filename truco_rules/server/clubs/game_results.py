"""Turning the matches that a table or a scorepad has finished into the club's own rows."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from truco_rules.server.clubs import games, matches, tournaments
from truco_rules.server.clubs.games import ClubGame
from truco_rules.server.clubs.matches import Match
from truco_rules.server.clubs.tournament_changes import settled
from truco_rules.server.clubs.tournaments import Tournament
from truco_rules.server.store.club_tables import club_matches
from truco_rules.server.store.clubs import Club
from truco_rules.tournaments import changes

_UNDO_SECONDS = 600  # for which a pad can still change a series that has been won
_DAY = 86_400


class Finished(NamedTuple):
    series: int  # of a table's, from 1
    position: int  # in the series, from 1
    score: tuple[int, ...]
    winner: int
    time: int  # by the database's clock


def is_won(series: Sequence[Finished | Match], best_of: int) -> bool:
    return matches.is_series_won((match.winner for match in series), best_of)


def keep_series(club: Club, game: ClubGame, number: int, played: Sequence[Finished]) -> bool:
    """Make the rows of one series agree with its log. False if the club's own word stands."""
    name = f"pad:{game.id}" if game.kind == "pad" else f"table:{game.id}:{number}"
    old = matches.of_series(club, name)
    days = {match.position: match.day for match in old}
    new = [
        Match(name, n, days.get(n, club.day(time)), game.rules, game.line_up, score, winner)
        for _series, n, score, winner, time in played
    ]
    is_settled = number == 1 and club.now - (game.won_at or club.now) > _UNDO_SECONDS
    if game.tournament is None or number > 1:  # a rematch is no part of the tournament
        if is_settled:
            return _keep_as_late(club, name, old, new)
        was = {match.position: match.status for match in old}
        is_doubtful = number == 1 and _may_be_known(club, game, name)
        new = [
            replace(match, status=was.get(match.position, "extra" if is_doubtful else "counted"))
            for match in new
        ]
        return _write(club, old, new)
    before = tournaments.read(club, game.tournament)
    stage = before.fixture(game.fixture or "").stage
    new = [replace(m, tournament=game.tournament, fixture=game.fixture, stage=stage) for m in new]
    if any(match.is_corrected for match in old):
        for match in new:
            matches.write(club, replace(match, status="extra"))
        return False
    after = _with_series(before, game, old, new)
    if is_settled or _has_gone_on(club, game, before, after):
        return _keep_as_late(club, name, old, new)
    _keep_as_late(club, name, old, [])
    for match in old[len(new) :]:
        matches.remove(club, match)
    tournaments.save(club, before, after)
    return True


def _keep_as_late(club: Club, name: str, old: Sequence[Match], new: Sequence[Match]) -> bool:
    """What a pad says too late is shown to the organisers, who can make it a correction."""
    is_news = [match.score for match in new] != [match.score for match in old]
    late = [replace(match, series=f"{name}:late", status="extra") for match in new if is_news]
    _write(club, matches.of_series(club, f"{name}:late"), late)
    return False


def _may_be_known(club: Club, game: ClubGame, name: str) -> bool:
    """A game that was called off may have been entered by hand, or played again, since."""
    if not game.was_called_off:
        return False
    is_recent = club_matches.c.day >= club.day(club.now - _DAY)
    others = matches.read(club, is_recent, club_matches.c.status == "counted")
    return any(match.series != name and game.is_between(match.sides) for match in others)


def _write(club: Club, old: Sequence[Match], new: Sequence[Match]) -> bool:
    corrected = {match.position for match in old if match.is_corrected}
    for match in old:
        if match.position > len(new) and not match.is_corrected:
            matches.remove(club, match)
    for match in new:
        if match not in old and match.position not in corrected:
            matches.replace(club, match)
    return not corrected


def _with_series(
    tournament: Tournament, game: ClubGame, old: Sequence[Match], new: Sequence[Match]
) -> Tournament:
    rest = replace(tournament, matches=[each for each in tournament.matches if each not in old])
    fixture = rest.fixture(game.fixture or "")
    is_theirs = game.is_between(rest.line_up(fixture))
    # A result that came before a withdrawal stands, but one that comes after it does not undo it.
    was_result = is_won(old, rest.best_of) and old[0].fixture is not None
    if is_theirs and fixture.scores:
        new = [replace(match, status="extra") for match in new]
    elif not (is_theirs and (fixture.is_ready or was_result)):
        new = [replace(match, fixture=None) for match in new]
    return settled(rest.with_matches(new))


def _has_gone_on(club: Club, game: ClubGame, before: Tournament, after: Tournament) -> bool:
    """Whether the change would give other sides to a later match that has been begun."""
    begun = {series[0].fixture for series in before.series}
    begun |= {each.fixture for each in games.in_play(club) if each.tournament == game.tournament}
    return any(
        old.key in begun and old.sides != new.sides
        for old, new in changes(before.progress, after.progress).fixtures
    )
