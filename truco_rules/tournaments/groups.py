"""A group's fixtures, in which everyone meets everyone once."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace

from truco_rules.tournaments.fixtures import Fixture, Result, with_result


def play_group(
    group: int, members: Sequence[int], results: Mapping[str, Result], withdrawn: Sequence[int]
) -> tuple[list[Fixture], list[int]]:
    """The fixtures, and the members who withdrew with some of theirs still to play."""
    fixtures = [with_result(fixture, results) for fixture in _schedule(group, members)]
    unplayed = [fixture.sides for fixture in fixtures if fixture.is_ready]
    gone: list[int] = []
    for entrant in withdrawn:
        # Someone who had only a match against an earlier leaver to play has finished the group.
        if any(entrant in sides for sides in unplayed):
            gone.append(entrant)
            unplayed = [sides for sides in unplayed if entrant not in sides]
    return [_after_leaving(fixture, set(gone)) for fixture in fixtures], gone


def _schedule(group: int, members: Sequence[int]) -> Iterator[Fixture]:
    """The circle method. In a group of odd size, the one who faces the empty chair rests."""
    circle: list[int | None] = [*members]
    fixed = None if len(members) % 2 else circle.pop(0)
    for round_ in range(1, len(circle) + 1):
        pairs = [(circle[n], circle[-2 - n]) for n in range(len(circle) // 2)]
        pairs.append((circle[-1], None) if fixed is None else (fixed, circle[-1]))
        for number, sides in enumerate(pairs, 1):
            key = f"g{group + 1}r{round_}m{number}"
            yield Fixture(key, "group", group, round_, sides, is_bye=sides[1] is None)
        circle.insert(0, circle.pop())


def _after_leaving(fixture: Fixture, gone: set[int]) -> Fixture:
    if fixture.is_bye or gone.isdisjoint(fixture.sides):
        return fixture
    if fixture.scores:
        return replace(fixture, is_annulled=True)
    stays = next((side for side in fixture.sides if side not in gone), None)
    return replace(fixture, winner=stays, is_walkover=True, is_annulled=True)
