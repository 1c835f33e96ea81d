"""How a tournament stands, worked out afresh from its results, and what a change does to it."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from dataclasses import dataclass

from truco_rules.engine.setups import SetupError
from truco_rules.text.messages import Message
from truco_rules.tournaments.fixtures import Fixture, Result
from truco_rules.tournaments.groups import play_group
from truco_rules.tournaments.knockout import drawn_slots, play_knockout, qualified_slots
from truco_rules.tournaments.plan import Plan, groups_of
from truco_rules.tournaments.standings import Standing, standings_of


@dataclass(frozen=True)
class Progress:
    fixtures: tuple[Fixture, ...]  # group by group and then the knockout, each round by round
    standings: tuple[tuple[Standing, ...], ...]  # by group
    champion: int | None
    left_over: tuple[str, ...]  # the keys of results that do not fit their fixture

    @property
    def is_over(self) -> bool:
        return all(fixture.is_over for fixture in self.fixtures)


@dataclass(frozen=True)
class Changes:
    """Each pair is how something was, and how it will be."""

    fixtures: tuple[tuple[Fixture, Fixture], ...]  # with other sides, or another outcome
    undone: tuple[Fixture, ...]  # as they were played, by sides that no longer meet there
    places: tuple[tuple[Standing, Standing], ...]  # of those who move in their group
    champion: tuple[int | None, int | None] | None


def progress(plan: Plan, results: Mapping[str, Result], withdrawn: Iterable[int] = ()) -> Progress:
    """`results` go by their fixtures' keys, and `withdrawn` is in the order that they left."""
    withdrawn = list(dict.fromkeys(withdrawn))
    for entrant in withdrawn:
        if entrant not in range(plan.entrants):
            raise SetupError(Message("there is no entrant {number}", number=repr(entrant)))
    fixtures: list[Fixture] = []
    standings, final_tables = [], []
    for group, members in enumerate(groups_of(plan)):
        played, gone = play_group(group, members, results, withdrawn)
        fixtures += played
        standings.append(standings_of(members, played, gone, plan.tie_breaks))
        final_tables.append(standings[-1] if all(each.is_over for each in played) else None)
    if plan.format == "all_against_all":
        table = final_tables[0]
        champion = table[0].entrant if table else None
    else:
        slots = qualified_slots(plan, final_tables) if final_tables else drawn_slots(plan)
        fixtures += play_knockout(slots, results, withdrawn)
        champion = fixtures[-1].winner
    used = {fixture.key for fixture in fixtures if fixture.scores}
    left_over = tuple(key for key in results if key not in used)
    return Progress(tuple(fixtures), tuple(standings), champion, left_over)


def changes(before: Progress, after: Progress) -> Changes:
    """What a correction or a withdrawal does, given one plan's progress without it and with it."""
    fixtures = tuple(
        (old, new)
        for old, new in zip(before.fixtures, after.fixtures, strict=True)
        if _outcome(old) != _outcome(new)
    )
    undone = tuple(old for old, new in fixtures if old.scores and new.key in after.left_over)
    was = {row.entrant: row for table in before.standings for row in table}
    rows = ((was[row.entrant], row) for table in after.standings for row in table)
    places = tuple((old, new) for old, new in rows if old.place != new.place)
    champions = before.champion, after.champion
    return Changes(fixtures, undone, places, None if len(set(champions)) == 1 else champions)


def _outcome(fixture: Fixture) -> tuple[object, ...]:
    return fixture.sides, fixture.winner, fixture.scores, fixture.is_walkover, fixture.is_annulled
