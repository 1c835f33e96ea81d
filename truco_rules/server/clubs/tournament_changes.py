"""Results, corrections and withdrawals. Each gives the tournament as it would be."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace

from truco_rules.protocol.encoding import Json
from truco_rules.protocol.refusals import Refused, other_sides
from truco_rules.server.clubs.matches import Match
from truco_rules.server.clubs.tournament_wording import Wording
from truco_rules.server.clubs.tournaments import Tournament
from truco_rules.text.messages import Message
from truco_rules.tournaments import Fixture

_Scores = tuple[tuple[int, ...], ...]


def entered(tournament: Tournament, asked: Json, day: str, wording: Wording) -> Tournament:
    """`asked` is a FixtureResultRequest whose scores the rules have passed."""
    if _was_taken(tournament, asked):
        return tournament
    fixture, scores = _meant(tournament, asked)
    if fixture.scores and fixture.scores != scores:
        message = Message(
            "this match already has a result: {result}. Yours is {scores}",
            result=wording.result(fixture),
            scores=wording.scores(scores),
        )
        raise Refused("entered-already", message)
    return corrected(tournament, asked, day)


def corrected(tournament: Tournament, asked: Json, day: str) -> Tournament:
    """With no scores, the fixture's result is deleted."""
    fixture, scores = _meant(tournament, asked)
    if fixture.scores == scores:
        return tournament
    old = [each for series in tournament.series for each in series if each.fixture == fixture.key]
    if fixture.scores and scores:
        series, day = old[0].series, old[0].day
    else:
        series = _new_series(tournament, asked)
    # A series that a scorepad or a table had only begun gives way to the organiser's word.
    changed = [
        replace(match, status="deleted" if fixture.scores else "extra", is_corrected=True)
        for match in old
    ]
    played = tournament.rules, tournament.line_up(fixture)
    changed += (
        Match(
            *(series, position, day, *played, score, score.index(max(score))),
            tournament=tournament.number,
            fixture=fixture.key,
            stage=fixture.stage,
            is_corrected=bool(fixture.scores),
        )
        for position, score in enumerate(scores, 1)
    )
    return settled(tournament.with_matches(changed))


def withdrawn(tournament: Tournament, entrant: int, is_withdrawn: bool) -> Tournament:
    if entrant >= len(tournament.entrants):
        raise Refused("no-entrant", Message("there is no entrant {number}", number=entrant), 404)
    if (entrant in tournament.withdrawn) == is_withdrawn:
        return tournament
    others = [each for each in tournament.withdrawn if each != entrant]
    return settled(replace(tournament, withdrawn=[*others, entrant] if is_withdrawn else others))


def settled(tournament: Tournament) -> Tournament:
    """Take each series off a fixture that its sides no longer play, and put it on one that they do.

    So a correction that is taken back restores the matches that it undid, and none counts twice.
    """
    while moved := _unfitting(tournament) or _fitting_again(tournament):
        tournament = tournament.with_matches(moved)
    return tournament


def _unfitting(tournament: Tournament) -> list[Match]:
    fixtures = {fixture.key: fixture for fixture in tournament.progress.fixtures}

    def fits(series: Sequence[Match], fixture: Fixture) -> bool:
        is_open = bool(fixture.scores) if tournament.is_won(series) else fixture.is_ready
        return is_open and _sides(tournament, series) == frozenset(fixture.sides)

    return [
        replace(match, fixture=None)
        for series in tournament.series
        if (key := series[0].fixture) and not fits(series, fixtures[key])
        for match in series
    ]


def _fitting_again(tournament: Tournament) -> list[Match]:
    """The same sides may meet in a group and in the knockout, so the stage must agree too."""
    taken = {series[0].fixture for series in tournament.series}
    free: dict[tuple[str | None, frozenset[int | None]], str] = {
        (fixture.stage, frozenset(fixture.sides)): fixture.key
        for fixture in tournament.progress.fixtures
        if fixture.is_ready and fixture.key not in taken
    }
    return [
        replace(match, fixture=key)
        for series in tournament.series
        if series[0].fixture is None
        if (key := free.pop((series[0].stage, _sides(tournament, series)), None))
        for match in series
    ]


def _sides(tournament: Tournament, series: Sequence[Match]) -> frozenset[int | None]:
    result = tournament.result_of(series)
    return frozenset(result.sides if result else ())


def _series(tournament: Tournament, asked: Json) -> str:
    return f"entered:{tournament.number}:{asked['fixture']}:{asked['id']}"


def _was_taken(tournament: Tournament, asked: Json) -> bool:
    """Whether a request comes again after an organiser has changed what it entered."""
    series = _series(tournament, asked)
    return any(match.series == series and match.is_corrected for match in tournament.matches)


def _new_series(tournament: Tournament, asked: Json) -> str:
    series = _series(tournament, asked)
    if asked["scores"] and any(match.series == series for match in tournament.matches):
        raise other_sides()
    return series


def _meant(tournament: Tournament, asked: Json) -> tuple[Fixture, _Scores]:
    """The fixture, if it is as the sender saw it, and the scores in the order of its sides."""
    fixture = tournament.fixture(asked["fixture"])
    if {*asked["sides"]} != {*fixture.sides}:
        raise other_sides()
    if fixture.is_walkover:
        message = Message("one side has withdrawn from this match; take that back first")
        raise Refused("withdrawn", message)
    step = 1 if asked["sides"][0] == fixture.sides[0] else -1
    return fixture, tuple(tuple(score[::step]) for score in asked["scores"])
