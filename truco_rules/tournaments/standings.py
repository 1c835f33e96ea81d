"""A group's table, and its tie-breaks."""

from __future__ import annotations

from collections import Counter
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass
from typing import Literal

from truco_rules.tournaments.fixtures import Fixture
from truco_rules.tournaments.plan import TieBreak

Decider = TieBreak | Literal["draw"]


@dataclass(frozen=True, slots=True)
class Standing:
    """A series counts as one played, with the points of all its matches."""

    entrant: int
    place: int
    played: int
    won: int
    lost: int
    points_for: int
    points_against: int
    decided_by: Decider | None  # None if wins were enough, or if it has not played
    has_left: bool = False  # it withdrew with matches to play, and so cannot go on


def standings_of(
    members: Sequence[int],
    fixtures: Sequence[Fixture],
    gone: Collection[int],
    tie_breaks: Sequence[TieBreak],
) -> tuple[Standing, ...]:
    """`members` are in the order of the draw."""
    beaten: dict[int | None, set[int | None]] = {member: set() for member in members}
    played, scored, conceded = (Counter[int | None]() for _ in range(3))
    for fixture in fixtures:
        if fixture.scores and not fixture.is_annulled:
            beaten[fixture.winner] |= set(fixture.sides) - {fixture.winner}
            for side, entrant in enumerate(fixture.sides):
                played[entrant] += 1
                scored[entrant] += sum(score[side] for score in fixture.scores)
                conceded[entrant] += sum(score[1 - side] for score in fixture.scores)

    def merit(entrant: int, by: TieBreak | None, tied: list[int]) -> int:
        match by:
            case None:
                return len(beaten[entrant])
            case "among_tied":
                return len(beaten[entrant].intersection(tied))
            case "difference":
                return scored[entrant] - conceded[entrant]
            case "points":
                return scored[entrant]

    def ranked(tied: list[int]) -> Iterator[tuple[int, Decider | None]]:
        for by in (None, *tie_breaks):
            merits = {entrant: merit(entrant, by, tied) for entrant in tied}
            if len(levels := set(merits.values())) > 1 or len(tied) == 1:
                for level in sorted(levels, reverse=True):
                    still = [entrant for entrant in tied if merits[entrant] == level]
                    yield from ranked(still) if len(still) > 1 else [(still[0], by)]
                return
        yield from ((entrant, "draw") for entrant in tied)

    order = [*ranked([member for member in members if member not in gone])]
    order += [(member, None) for member in members if member in gone]
    return tuple(
        Standing(
            entrant,
            place,
            played[entrant],
            len(beaten[entrant]),
            played[entrant] - len(beaten[entrant]),
            scored[entrant],
            conceded[entrant],
            by if played[entrant] else None,
            entrant in gone,
        )
        for place, (entrant, by) in enumerate(order, 1)
    )
