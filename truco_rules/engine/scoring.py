"""What bets pay, and paying them."""

from __future__ import annotations

from truco_rules.engine.events import HandEnded, MatchEnded, Scored
from truco_rules.engine.table import END_HAND, END_MATCH, NEXT_DUEL, NOBODY, Bet, Move, Table
from truco_rules.language.model import Payout


def payout_points(table: Table, payout: Payout, team: int) -> int:
    """What a payout comes to if `team` is paid it now."""
    leader = max(table.score[0], table.score[1])
    malas = (table.target + 1) // 2
    if payout.in_malas is not None and leader < malas:
        payout = payout.in_malas
    word = payout.word
    if word is None:
        return payout.points
    goal = malas if word.endswith("_malas") else table.target
    return goal - (leader if word.startswith("leader") else table.score[team])


def accepted_points(table: Table, bet: Bet, team: int) -> int:
    payout = bet.call.accepted
    if table.duel != NOBODY and table.rules.duels is not None:
        payout = table.rules.duels.payouts.get(bet.call.name, payout)
    points = payout_points(table, payout, team) + bet.amount
    return points + _earlier_points(table, bet, team) if payout.adds else points


def declined_points(table: Table, bet: Bet) -> int:
    team, payout = bet.seat & 1, bet.call.declined
    if payout is None:
        return max(1, _earlier_points(table, bet, team))
    points = payout_points(table, payout, team)
    return points + _earlier_points(table, bet, team) if payout.adds else points


def _earlier_points(table: Table, bet: Bet, team: int) -> int:
    if bet.raised is not None:
        return accepted_points(table, bet.raised, team)
    return table.base_value if bet.call.chant == "truco" else 0


def hand_value(table: Table, team: int) -> int:
    """What the hand is worth so far: a call that still waits does not count."""
    if table.truco is None:
        return table.base_value
    if table.truco_waits_on != NOBODY:
        return _earlier_points(table, table.truco, team)
    return accepted_points(table, table.truco, team)


def pay(table: Table, team: int, points: int, chant: str) -> None:
    if table.winner != NOBODY:
        return
    score = table.score
    points = min(points, table.target - score[team])
    score[team] += points
    if table.log is not None and points:
        table.log.append(Scored(team, points, chant, (score[0], score[1])))
    if score[team] == table.target:
        table.winner = team
        table.then = END_MATCH


def win_hand(table: Table, team: int, points: int) -> None:
    if table.winner != NOBODY:
        return
    if table.log is not None:
        table.log.append(HandEnded(None if team == NOBODY else team))
    table.then = END_HAND
    if team != NOBODY:
        pay(table, team, points, "truco")


def end_hand(table: Table, _seat: int, _move: Move) -> None:
    table.turn = table.due = table.truco_waits_on = NOBODY
    table.side_bet, table.deciding = None, False
    if table.duel != NOBODY and table.duel + 1 < table.players // 2:
        table.then = NEXT_DUEL


def end_match(table: Table, seat: int, move: Move) -> None:
    end_hand(table, seat, move)
    table.then = ""
    if table.log is not None:
        table.log.append(MatchEnded(table.winner, (table.score[0], table.score[1])))
