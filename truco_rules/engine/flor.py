"""Singing flor, and the contest when both teams have one."""

from __future__ import annotations

from truco_rules.engine import refusals
from truco_rules.engine.bets import accept, close_side_bet, declare, decline, why_not_answer
from truco_rules.engine.events import CallVoided, FlorPostponed, FlorSung
from truco_rules.engine.refusals import Refusal
from truco_rules.engine.scoring import accepted_points, pay
from truco_rules.engine.table import CONTEST_FLOR, NOBODY, Bet, Move, Table, team_seats
from truco_rules.engine.tricks import resume
from truco_rules.language.model import Flor


def _rules(table: Table) -> Flor:
    assert table.rules.flor is not None
    return table.rules.flor


def find_flors(table: Table) -> None:
    for seat in range(table.players):
        if table.ranking.has_flor(table.dealt[seat]):
            table.unsung |= table.active & 1 << seat
    if table.unsung and _rules(table).sung == "at_deal":
        sing_all(table, table.mano)


def why_not_sing(table: Table, seat: int) -> Refusal | None:
    if not table.unsung >> seat & 1:
        return refusals.NO_FLOR
    return None if seat == table.due else refusals.NOT_YOUR_TURN


def sing(table: Table, seat: int, _move: Move) -> None:
    sing_all(table, seat)


def show_flors(table: Table, _seat: int, _move: Move) -> None:
    """A call has been made while flors were unsung. They come first, and void an envido."""
    voided = table.side_bet
    table.side_bet = None
    if voided is not None and table.log is not None:
        table.log.append(CallVoided(voided.call.chant, voided.call.name))
    sing_all(table, table.mano)


def sing_all(table: Table, start: int) -> None:
    flor = _rules(table)
    table.sung, table.unsung, table.spoken = table.unsung, 0, True
    holders = table.seats(table.sung, start)
    if table.log is not None:
        table.log.extend([FlorSung(seat) for seat in holders])
    team = holders[0] & 1
    rivals = table.sung & team_seats(1 - team)
    if rivals:
        table.side_bet = Bet(flor.calls[flor.opens[0]], holders[0], 0, None)
        table.turn = table.seats(rivals, start)[0]
        table.then = CONTEST_FLOR
    else:
        _settle(table, team, flor.uncontested * len(holders))


def why_not_postpone(table: Table, seat: int) -> Refusal | None:
    if table.trick or table.spoken:
        return refusals.TOO_LATE
    if seat != table.due:
        return refusals.NOT_YOUR_TURN
    return refusals.ONLY_ONCE if table.postponed >> seat & 1 else None


def postpone(table: Table, seat: int, _move: Move) -> None:
    table.postponed |= 1 << seat
    if table.log is not None:
        table.log.append(FlorPostponed(seat))


def why_not_answer_flor(table: Table, seat: int) -> Refusal | None:
    refusal = why_not_answer(table, seat)
    if refusal is None and not table.sung >> seat & 1:
        return refusals.HOLDERS_ONLY
    return refusal


def flor_count(table: Table, seat: int) -> int:
    return table.ranking.flor(table.dealt[seat], _rules(table).suit_bonus)


def further_flors(table: Table, team: int) -> int:
    """What the flors beyond its first add for the team that is paid a contest."""
    flor = _rules(table)
    if flor.further == "none":
        return 0
    paid = table.sung if flor.further == "all" else table.sung & team_seats(team)
    return flor.uncontested * (paid.bit_count() - 1)


def contest_points(table: Table, bet: Bet, team: int) -> int:
    return accepted_points(table, bet, team) + (0 if bet.call.flat else further_flors(table, team))


def accept_flor(table: Table, seat: int, _move: Move) -> None:
    bet = close_side_bet(table)
    accept(table, seat, bet)
    holders = table.seats(table.sung, table.mano)
    team = declare(table, "flor", holders, [flor_count(table, holder) for holder in holders])
    _settle(table, team, contest_points(table, bet, team))


def decline_flor(table: Table, seat: int, _move: Move) -> None:
    bet = close_side_bet(table)
    team = bet.seat & 1
    _settle(table, team, decline(table, seat, bet) + further_flors(table, team))


def _settle(table: Table, team: int, points: int) -> None:
    pay(table, team, points, "flor")
    if table.winner == NOBODY:
        resume(table)
