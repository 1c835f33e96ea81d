"""What the pages are sent of a club's tournaments."""

from __future__ import annotations

import dataclasses
from collections.abc import Sequence

from truco_rules.protocol.encoding import Json
from truco_rules.server.clubs import members, rule_sets, tournament_setup, tournaments
from truco_rules.server.clubs.tournament_wording import Wording
from truco_rules.server.clubs.tournaments import Tournament
from truco_rules.server.store.clubs import Club
from truco_rules.tournaments import Fixture, draw, regulations
from truco_rules.wording.translator import Translator


def listing(club: Club, _: Translator) -> Json:
    """The latest first, and the teams that the club's present rules allow in a new one."""
    rules = rule_sets.read(club)
    why = tournament_setup.why_not(rules)
    return {
        "tournaments": [
            {
                "number": number,
                "name": body["name"],
                "day": body["day"],
                "format": body["plan"]["format"],
            }
            for number, body in reversed(tournaments.bodies(club).items())
            if "plan" in body
        ],
        "sizes": tournament_setup.team_sizes(rules),
        "why_not": why and _.say(why),
    }


def state(club: Club, number: int, is_organiser: bool, _: Translator) -> Json:
    """Only organisers see a second result for one fixture."""
    tournament = tournaments.read(club, number)
    plan, progress = tournament.plan, tournament.progress
    wording = Wording(tournament, members.read(club))
    begun = {
        series[0].fixture: result
        for series in tournament.series
        if not tournament.is_won(series) and (result := tournament.result_of(series))
    }
    extras = _extras(tournament) if is_organiser else {}

    def fixture_json(fixture: Fixture) -> Json:
        scores: Sequence[Sequence[int]] = fixture.scores
        if fixture.is_ready and (result := begun.get(fixture.key)):
            step = 1 if result.sides == fixture.sides else -1
            scores = [score[::step] for score in result.scores]
        return {
            "key": fixture.key,
            "title": _.say(wording.title(fixture)),
            "group": fixture.group,
            "sides": fixture.sides,
            "names": [_.say(wording.side(fixture, index)) for index in (0, 1)],
            "scores": scores,
            "winner": fixture.winner,
            "status": "walkover" if tournament.leavers(fixture) else _status(fixture),
            "extras": extras.get(fixture.key, []),
        }

    rounds: dict[tuple[str, int], Json] = {}
    for fixture in sorted(progress.fixtures, key=lambda each: (each.stage != "group", each.round)):
        key, title = (fixture.stage, fixture.round), _.say(wording.round(fixture))
        rounds.setdefault(key, {"stage": fixture.stage, "title": title, "fixtures": []})
        rounds[key]["fixtures"].append(fixture_json(fixture))
    return {
        "number": number,
        "name": tournament.name,
        "day": tournament.day,
        "rules": tournament.rules,
        "format": plan.format,
        "advance": plan.advance if plan.format == "groups" else 0,
        "seed": plan.seed,
        "draw": draw(plan),
        "regulations": [*map(_.say, regulations(plan))],
        "entrants": [
            {"name": name, "members": team, "is_withdrawn": entrant in tournament.withdrawn}
            for entrant, (name, team) in enumerate(
                zip(wording.names, tournament.entrants, strict=True)
            )
        ],
        "groups": [
            {"title": _.say(wording.group(group) or ""), "rows": [*map(dataclasses.asdict, table)]}
            for group, table in enumerate(progress.standings)
        ],
        "rounds": [*rounds.values()],
        "champion": progress.champion,
    }


def _status(fixture: Fixture) -> str:
    if fixture.is_bye or fixture.is_walkover:
        return "bye" if fixture.is_bye else "walkover"
    if fixture.scores:
        return "annulled" if fixture.is_annulled else "played"
    return "ready" if fixture.is_ready else "waiting"


def _extras(tournament: Tournament) -> dict[str | None, list[Json]]:
    found: dict[str | None, list[Json]] = {}
    for match in tournament.matches:
        if match.status == "extra":
            found.setdefault(match.fixture, []).append({"sides": match.sides, "score": match.score})
    return found
