"""The side bet on card points."""

from __future__ import annotations

from truco_rules.engine import refusals
from truco_rules.engine.bets import accept, close_side_bet, declare, decline, why_not_answer
from truco_rules.engine.refusals import Refusal
from truco_rules.engine.scoring import accepted_points, pay
from truco_rules.engine.table import NOBODY, Move, Table
from truco_rules.engine.tricks import resume


def why_not_open(table: Table, seat: int) -> Refusal | None:
    refusal = _why_not_now(table, seat)
    if refusal is None and table.sung | table.unsung:
        if table.unsung >> seat & 1:
            return refusals.SING_FIRST
        if table.sung and not _has_reservada(table, seat):
            return refusals.FLOR_WAS_SUNG
    return refusal


def _why_not_now(table: Table, seat: int) -> Refusal | None:
    if table.trick:
        return refusals.FIRST_TRICK_IS_OVER
    if table.envido_settled:
        return refusals.ENVIDO_IS_SETTLED
    envido = table.rules.envido
    assert envido is not None
    over_truco = table.truco_waits_on != NOBODY
    if table.truco is not None and table.truco.raised is not None:
        return refusals.TRUCO_ACCEPTED
    if over_truco:
        if (seat ^ table.turn) & 1:
            return refusals.OWN_CALL
        if envido.over_truco == "first_trick":
            return None
    if envido.when == "before_any_card":
        return refusals.CARD_ON_TABLE if table.played else None
    if table.played >> seat & 1:
        return refusals.CARD_ALREADY_PLAYED
    return None if over_truco or seat == table.due else refusals.CALL_ON_TURN


def could_still_be_opened(table: Table) -> bool:
    """Judged only on what everyone knows, so that the cost of folding gives nothing away."""
    envido, truco = table.rules.envido, table.truco
    if envido is None or table.sung or table.side_bet is not None:
        return False
    if truco is not None:
        first_call_waits = table.truco_waits_on != NOBODY and truco.raised is None
        if not first_call_waits or envido.over_truco == "never":
            return False
    return any(_why_not_now(table, seat) is None for seat in table.seats(table.active, 0))


def why_not_raise(table: Table, seat: int) -> Refusal | None:
    refusal = why_not_answer(table, seat)
    if refusal is None and table.sung >> seat & 1 and not _has_reservada(table, seat):
        return refusals.FLOR_CANNOT_RAISE
    return refusal


def _has_reservada(table: Table, seat: int) -> bool:
    flor = table.rules.flor
    if flor is None or flor.reservada_piezas is None or not table.sung >> seat & 1:
        return False
    return table.ranking.piezas_in(table.dealt[seat]) >= flor.reservada_piezas


def envido_count(table: Table, seat: int) -> int:
    assert table.rules.envido is not None
    return table.ranking.envido(table.dealt[seat], table.rules.envido.suit_bonus)


def accept_envido(table: Table, seat: int, _move: Move) -> None:
    bet = close_side_bet(table)
    accept(table, seat, bet)
    seats = table.seats(table.active, table.mano)
    team = declare(table, "envido", seats, [envido_count(table, other) for other in seats])
    _settle(table, team, accepted_points(table, bet, team))


def decline_envido(table: Table, seat: int, _move: Move) -> None:
    bet = close_side_bet(table)
    _settle(table, bet.seat & 1, decline(table, seat, bet))


def _settle(table: Table, team: int, points: int) -> None:
    table.envido_settled = True
    pay(table, team, points, "envido")
    if table.winner == NOBODY:
        resume(table)
