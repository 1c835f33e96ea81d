"""What all chants share: making a call, answering it, and declaring counts."""

from __future__ import annotations

from truco_rules.engine import refusals
from truco_rules.engine.events import CallAccepted, CallDeclined, CallMade, CountDeclared
from truco_rules.engine.refusals import Refusal
from truco_rules.engine.scoring import accepted_points, declined_points
from truco_rules.engine.table import NOBODY, SHOW_FLORS, Bet, Move, Table
from truco_rules.language.model import Call
from truco_rules.language.notation import MAX_AMOUNT, with_amount


def why_not_answer(table: Table, seat: int) -> Refusal | None:
    return refusals.OWN_CALL if (seat ^ table.turn) & 1 else None


def amounts(call: Call, table: Table, seat: int) -> list[str]:
    """The moves of a call that takes a number: any that keeps the bet within the target."""
    bet = table.truco if call.chant == "truco" else table.side_bet
    room = table.target - (0 if bet is None else accepted_points(table, bet, seat & 1))
    return [with_amount(call.name, amount) for amount in range(1, min(room, MAX_AMOUNT) + 1)]


def make_call(table: Table, seat: int, move: Move, raised: Bet | None, answers: bool) -> Bet:
    call = move.call
    assert call is not None
    table.spoken = True
    table.wait_on(raised.seat if answers and raised is not None else seat + 1)
    if table.log is not None:
        table.log.append(CallMade(seat, call.chant, call.name, move.amount or None))
    if table.unsung:
        table.then = SHOW_FLORS
    return Bet(call, seat, move.amount, raised)


def call_side_bet(table: Table, seat: int, move: Move) -> None:
    table.side_bet = make_call(table, seat, move, table.side_bet, True)


def accept(table: Table, seat: int, bet: Bet) -> None:
    if table.log is not None:
        table.log.append(CallAccepted(seat, bet.call.chant, bet.call.name))


def decline(table: Table, seat: int, bet: Bet) -> int:
    points = declined_points(table, bet)
    if table.log is not None:
        table.log.append(CallDeclined(seat, bet.call.chant, bet.call.name, points))
    return points


def close_side_bet(table: Table) -> Bet:
    bet = table.side_bet
    assert bet is not None
    table.side_bet = None
    return bet


def declare(table: Table, chant: str, seats: list[int], counts: list[int]) -> int:
    """Say the counts in order, and return the team of the best. A tie goes to the earlier."""
    best, winner = -1, NOBODY
    for position, seat in enumerate(seats):
        count = counts[position]
        if table.log is not None:
            table.log.append(CountDeclared(seat, chant, count if count > best else None))
        if count > best:
            best, winner = count, seat
    return winner & 1
