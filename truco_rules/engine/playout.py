"""Whole hands of random play on the flat table, with no call back into Python for each move."""

from __future__ import annotations

from collections.abc import Callable

from truco_rules.engine.dispatch import FlatTable
from truco_rules.engine.hands import shuffle_and_deal
from truco_rules.engine.table import DEAL, NO_MOVE, NOBODY, Table
from truco_rules.language.notation import FOLD


def play_deal_at_random(flat: FlatTable, table: Table, lucks: list[Callable[[], float]]) -> int:
    """Deal, and play as `random` bots would, each with its own luck. Returns the moves made."""
    shuffle_and_deal(table)
    flat.run(table, NOBODY, NO_MOVE, DEAL)
    made = 0
    while table.turn != NOBODY:
        seat = table.turn
        legal = flat.legal(table, seat)
        choices = len(legal) - 1 if legal[-1] == FOLD else len(legal)
        move = flat.moves[legal[int(lucks[seat]() * choices)]]
        flat.run(table, seat, move, move.trigger)
        made += 1
    return made
