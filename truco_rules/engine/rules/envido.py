"""The side bet on card points."""

from __future__ import annotations

from truco_rules.engine import refusals
from truco_rules.engine.events import CountsForced
from truco_rules.engine.position import NOBODY, Position, Why
from truco_rules.engine.refusals import Refusal
from truco_rules.engine.rules.bets import accept, decline, why_not_answer
from truco_rules.engine.rules.counts import declare
from truco_rules.engine.rules.holdings import is_reservada
from truco_rules.engine.rules.payouts import accepted_points, declined_points, points_for
from truco_rules.engine.rules.scoring import pay
from truco_rules.engine.rules.tricks import resume
from truco_rules.language.moves import Move
from truco_rules.language.ruleset import Ruleset


def why_not_open(position: Position, seat: int) -> Refusal | None:
    refusal = _why_not_now(position, seat)
    if refusal is None and position.sung | position.unsung:
        if position.unsung >> seat & 1 and position.flor_is_binding():
            return refusals.SING_FIRST
        if position.sung and not _may_bet_over_flor(position, seat):
            might_be = position.sung >> seat & 1 and _reservada_piezas(position) is not None
            return refusals.FLOR_IS_ORDINARY if might_be else refusals.FLOR_WAS_SUNG
    return refusal


def why_too_late(position: Position) -> Refusal | None:
    return refusals.FIRST_TRICK_IS_OVER if position.trick else None


def _why_not_now(position: Position, seat: int) -> Refusal | None:
    is_reopened = position.memory.opened_in == position.trick
    if position.trick and not is_reopened:
        return why_too_late(position)
    if position.envido_settled:
        return refusals.ENVIDO_IS_SETTLED
    envido = position.rules.envido
    assert envido is not None
    over_truco = position.truco_waits_on != NOBODY
    truco = position.truco
    if truco is not None and (truco.raised is not None or not over_truco) and not is_reopened:
        return refusals.TRUCO_ACCEPTED
    if over_truco:
        if position.sides[seat] != position.sides[position.turn]:
            return refusals.OWN_CALL
        if envido.over_truco == "first_trick":
            return None
    if envido.when == "any_time":
        return None
    if envido.when == "before_any_card" and not is_reopened:
        return refusals.CARD_ON_TABLE if position.played else None
    if position.played >> seat & 1:
        return refusals.CARD_ALREADY_PLAYED
    return None if over_truco or seat == position.due else refusals.CALL_ON_TURN


def could_still_be_opened(position: Position) -> bool:
    """This uses only what everyone knows, so that the cost of folding gives no cards away."""
    envido, truco = position.rules.envido, position.truco
    if envido is None or position.sung or position.side_bet is not None:
        return False
    if truco is not None and position.memory.opened_in != position.trick:
        first_call_waits = position.truco_waits_on != NOBODY and truco.raised is None
        if not first_call_waits or envido.over_truco == "never":
            return False
    return any(
        _why_not_now(position, seat) is None and not _all_are_barred(position, seat)
        for seat in position.seats(position.active, 0)
    )


def _all_are_barred(position: Position, seat: int) -> bool:
    envido = position.rules.envido
    assert envido is not None
    clauses = position.clauses
    barred = [clauses is not None and clauses.bars(position, seat, name) for name in envido.opens]
    return bool(barred) and all(barred)


def why_not_raise(position: Position, seat: int) -> Refusal | None:
    refusal = why_not_answer(position, seat)
    if refusal is None and position.sung >> seat & 1 and not _may_bet_over_flor(position, seat):
        return refusals.FLOR_CANNOT_RAISE
    return refusal


def _reservada_piezas(position: Position) -> int | None:
    flor = position.rules.flor
    return None if flor is None else flor.reservada_piezas


def _may_bet_over_flor(position: Position, seat: int) -> bool:
    if position.memory.opened_over_flor:
        return True
    has_sung = position.sung >> seat & 1 == 1
    return has_sung and is_reservada(position.rules, position.ranking, position.dealt[seat])


def is_forced(position: Position, rules: Ruleset) -> bool:
    envido = rules.envido
    forced = None if envido is None else envido.forced
    is_near = forced is not None and position.target - max(position.score) <= forced.lacking
    return is_near and not position.envido_settled


def force(position: Position, rules: Ruleset) -> None:
    envido = rules.envido
    assert envido is not None
    assert envido.forced is not None
    position.envido_settled, why = True, None
    if position.log is not None:
        position.log.append(CountsForced())
        why = ["chants.envido.forced", "always.highest_count"]
    side = declare(position, "envido")
    _settle(position, side, points_for(position, envido.forced.pays, side), why)


def accept_envido(position: Position, seat: int, _move: Move) -> None:
    bet, why = accept(position, seat), position.new_why()
    if bet is None:
        return
    side = declare(position, "envido")
    points = accepted_points(position, bet, side, why)
    if why is not None:
        why.append("always.highest_count")
    _settle(position, side, points, why)


def decline_envido(position: Position, seat: int, _move: Move) -> None:
    bet, why = decline(position, seat), position.new_why()
    if bet is not None:
        _settle(position, position.sides[bet.seat], declined_points(position, bet, why), why)


def _settle(position: Position, side: int, points: int, why: Why) -> None:
    pay(position, side, points, "envido", why)
    if position.winner == NOBODY:
        resume(position)
