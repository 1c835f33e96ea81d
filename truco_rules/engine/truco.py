"""The bet on the hand itself."""

from __future__ import annotations

from truco_rules.engine import refusals
from truco_rules.engine.bets import accept, decline, make_call
from truco_rules.engine.refusals import Refusal
from truco_rules.engine.scoring import win_hand
from truco_rules.engine.table import NOBODY, Move, Table
from truco_rules.engine.tricks import resume


def why_not_open(table: Table, seat: int) -> Refusal | None:
    if seat != table.due and table.rules.truco.when == "own_turn":
        return refusals.CALL_ON_TURN
    if table.unsung and table.must_sing(seat):
        return refusals.SING_FIRST
    return None


def why_not_raise_later(table: Table, seat: int) -> Refusal | None:
    assert table.truco is not None
    if not (seat ^ table.truco.seat) & 1:
        return refusals.NOT_YOUR_RAISE
    if seat != table.due and table.rules.truco.raise_when == "own_turn":
        return refusals.CALL_ON_TURN
    return None


def call_truco(table: Table, seat: int, move: Move) -> None:
    table.truco = make_call(table, seat, move, table.truco, table.truco_waits_on != NOBODY)
    table.truco_waits_on = table.turn


def accept_truco(table: Table, seat: int, _move: Move) -> None:
    assert table.truco is not None
    accept(table, seat, table.truco)
    table.truco_waits_on = NOBODY
    resume(table)


def decline_truco(table: Table, seat: int, _move: Move) -> None:
    assert table.truco is not None
    win_hand(table, table.truco.seat & 1, decline(table, seat, table.truco))
