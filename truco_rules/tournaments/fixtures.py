"""A meeting of two entrants, and its result."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Literal


@dataclass(frozen=True, slots=True)
class Result:
    """A finished series. `scores` has the points of each match, in the order of `sides`."""

    sides: tuple[int, int]
    scores: Sequence[Sequence[int]]


@dataclass(frozen=True, slots=True)
class Source:
    """Where a side of the knockout comes from: a fixture's winner, or a place in a group."""

    fixture: str | None = None
    place: int | None = None
    group: int | None = None  # None while it depends on which groups earn the byes


@dataclass(frozen=True, slots=True)
class Fixture:
    key: str  # the same whatever the results, as in "g1r2m1" or "k2m1"
    stage: Literal["group", "knockout"]
    group: int | None
    round: int
    sides: tuple[int | None, int | None]  # None is not known yet, or nobody
    comes_from: tuple[Source | None, Source | None] = (None, None)
    winner: int | None = None
    scores: tuple[tuple[int, int], ...] = ()
    is_bye: bool = False  # the first side rests in a group, or goes on in the knockout
    is_walkover: bool = False  # it is not played, because of a withdrawal
    is_annulled: bool = False  # a side left the group, so it does not count in the standings

    @property
    def is_over(self) -> bool:
        return self.is_bye or self.is_walkover or self.winner is not None

    @property
    def is_ready(self) -> bool:
        """Whether it can be played now."""
        return not self.is_over and None not in self.sides


def with_result(fixture: Fixture, results: Mapping[str, Result]) -> Fixture:
    """The fixture as played, if it has a result between its present sides that someone won."""
    result = results.get(fixture.key)
    if result is None or set(result.sides) != set(fixture.sides):
        return fixture
    first = 0 if result.sides[0] == fixture.sides[0] else 1
    scores = tuple((score[first], score[1 - first]) for score in result.scores)
    lead = sum((ours > theirs) - (ours < theirs) for ours, theirs in scores)
    return replace(fixture, winner=fixture.sides[lead < 0], scores=scores) if lead else fixture
