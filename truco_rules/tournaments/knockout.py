"""A knockout's fixtures, from the draw or from the groups' tables."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import replace
from fractions import Fraction
from typing import NamedTuple

from truco_rules.tournaments.fixtures import Fixture, Result, Source, with_result
from truco_rules.tournaments.plan import Plan, draw
from truco_rules.tournaments.seeding import bracket_size, seeded
from truco_rules.tournaments.standings import Standing


class Slot(NamedTuple):
    """One side of a fixture. It is known and has no entrant if nobody is left to fill it."""

    entrant: int | None
    source: Source | None = None
    is_known: bool = True


_BYE = Slot(None)


def drawn_slots(plan: Plan) -> list[Slot]:
    return _first_round([Slot(entrant) for entrant in draw(plan)], plan.entrants)


def qualified_slots(plan: Plan, tables: Sequence[Sequence[Standing] | None]) -> list[Slot]:
    """`tables` has None for each group that is still playing."""
    order = _order_of_groups(plan, tables)
    slots = []
    for place in range(1, plan.advance + 1):
        for group in order:
            table = None if group is None else tables[group]
            entrant = table[place - 1].entrant if table and not table[place - 1].has_left else None
            slots.append(Slot(entrant, Source(place=place, group=group), table is not None))
    return _first_round(slots, plan.groups)


def _order_of_groups(
    plan: Plan, tables: Sequence[Sequence[Standing] | None]
) -> Sequence[int | None]:
    """Where the byes reach only some of those with one place, the groups that earn them lead."""
    qualified = plan.groups * plan.advance
    index, spare = divmod(bracket_size(qualified) - qualified, plan.groups)
    groups = range(plan.groups)
    if not spare:
        return groups
    rivals = [table[index] for table in tables if table]
    if len(rivals) < plan.groups:
        return [None] * plan.groups
    drawn = draw(plan)

    def merit(group: int) -> tuple[Fraction | int, ...]:
        row = rivals[group]
        totals = row.won, row.points_for - row.points_against, row.points_for
        averages = (Fraction(total, row.played or 1) for total in totals)
        return not row.has_left, *averages, -drawn.index(row.entrant)

    # The rest of the order is left alone, so that a correction moves as few fixtures as it can.
    earned = sorted(groups, key=merit)[-spare:]
    return sorted(groups, key=lambda group: group not in earned)


def _first_round(slots: Sequence[Slot], groups: int) -> list[Slot]:
    return [slots[seed] if seed < len(slots) else _BYE for seed in seeded(len(slots), groups)]


def play_knockout(
    slots: Sequence[Slot], results: Mapping[str, Result], withdrawn: Sequence[int]
) -> list[Fixture]:
    fixtures: list[Fixture] = []
    for round_ in range(1, len(slots).bit_length()):
        winners = []
        for number, (top, bottom) in enumerate(zip(slots[::2], slots[1::2], strict=True), 1):
            key, sides = f"k{round_}m{number}", (top.entrant, bottom.entrant)
            fixture = Fixture(key, "knockout", None, round_, sides, (top.source, bottom.source))
            is_known = top.is_known and bottom.is_known
            if bottom is _BYE:
                fixture = replace(fixture, winner=top.entrant, is_bye=True)
            elif is_known:
                fixture = _settled(with_result(fixture, results), withdrawn, len(slots) == 2)
            fixtures.append(fixture)
            winners.append(Slot(fixture.winner, Source(key), is_known and fixture.is_over))
        slots = winners
    return fixtures


def _settled(fixture: Fixture, withdrawn: Sequence[int], is_final: bool) -> Fixture:
    """A result stands, whoever withdraws afterwards. Otherwise a withdrawal is a walkover."""
    staying = [side for side in fixture.sides if side is not None and side not in withdrawn]
    if fixture.scores or len(staying) == 2:
        return fixture
    # The second to withdraw had won by then, and may have played on. Nobody wins a final so.
    leavers = [] if is_final else [side for side in withdrawn[::-1] if side in fixture.sides]
    return replace(fixture, winner=next(iter(staying + leavers), None), is_walkover=True)
