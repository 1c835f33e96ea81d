"""Playing cards, taking tricks, and who wins the hand."""

from __future__ import annotations

from truco_rules.engine import refusals
from truco_rules.engine.events import CardPlayed, TrickEnded
from truco_rules.engine.refusals import Refusal
from truco_rules.engine.scoring import hand_value, win_hand
from truco_rules.engine.table import NOBODY, Move, Table, team_seats
from truco_rules.language.notation import face_down
from truco_rules.language.ranking import FACE_DOWN_STRENGTH


def why_not_play(table: Table, seat: int) -> Refusal | None:
    if seat != table.due:
        return refusals.NOT_YOUR_TURN
    if table.unsung and table.must_sing(seat):
        return refusals.SING_FIRST
    return None


def why_not_play_face_down(table: Table, seat: int) -> Refusal | None:
    if table.trick == 0 and table.rules.tricks.face_down != "always":
        return refusals.NO_FACE_DOWN
    if best_card_is_due(table):
        return refusals.BEST_CARD_DUE
    if table.face_down & team_seats(seat & 1) and not table.rules.tricks.partners_face_down:
        return refusals.PARTNER_FACE_DOWN
    return why_not_play(table, seat)


def best_card_is_due(table: Table) -> bool:
    tied_first = table.trick == 1 and table.first_winner == NOBODY
    return tied_first and table.rules.tricks.first_tied == "best_card"


def playable_cards(table: Table, seat: int) -> list[str]:
    codes, held = table.rules.deck.cards, table.held[seat]
    if table.trick == 1 and best_card_is_due(table):
        strength = table.ranking.strength
        best = max([strength[card] for card in held])
        return [codes[card] for card in held if strength[card] == best]
    return [codes[card] for card in held]


def face_down_cards(table: Table, seat: int) -> list[str]:
    return [face_down(code) for code in playable_cards(table, seat)]


def play_card(table: Table, seat: int, move: Move) -> None:
    if table.log is not None:
        table.log.append(CardPlayed(seat, move.code))
    _lay(table, seat, move.card, table.ranking.strength[move.card])


def play_face_down(table: Table, seat: int, move: Move) -> None:
    if table.log is not None:
        table.log.append(CardPlayed(seat, None))
    table.face_down |= 1 << seat
    _lay(table, seat, move.card, FACE_DOWN_STRENGTH)


def play_blind(table: Table, seat: int, _move: Move) -> None:
    card = table.held[seat][0]
    if table.log is not None:
        table.log.append(CardPlayed(seat, table.rules.cards[card]))
    _lay(table, seat, card, table.ranking.strength[card])


def _lay(table: Table, seat: int, card: int, strength: int) -> None:
    table.held[seat].remove(card)
    table.played |= 1 << seat
    if strength > table.best_strength:
        table.best_strength, table.best_seat, table.tier = strength, seat, NOBODY
    elif strength == table.best_strength and (seat ^ table.best_seat) & 1 and table.tier == NOBODY:
        table.tier = seat
    resume(table)


def resume(table: Table) -> None:
    """Go on from where play stopped: to a truco that still waits, or to the next card."""
    if table.truco_waits_on != NOBODY:
        table.wait_on(table.truco_waits_on)
        return
    to_play = table.active & ~table.played
    if not to_play:
        _end_trick(table)
        return
    seat = table.due
    while not to_play >> seat & 1:
        seat = (seat + 1) % table.players
    table.turn = table.due = seat


def start_trick(table: Table, number: int, leader: int) -> None:
    table.trick, table.leader, table.due = number, leader, leader
    table.played, table.face_down, table.best_strength = 0, 0, -1
    table.best_seat = table.tier = NOBODY


def _end_trick(table: Table) -> None:
    tied = table.tier != NOBODY
    team = NOBODY if tied else table.best_seat & 1
    if table.log is not None:
        table.log.append(TrickEnded(table.trick + 1, None if tied else table.best_seat))
    if table.trick == 0:
        table.first_winner = team
    elif table.trick == 2 or _second_decides(table, team):
        winner = _hand_winner(table, team)
        win_hand(table, winner, 0 if winner == NOBODY else hand_value(table, winner))
        return
    table.wait_on(_leader_after_tie(table) if tied else table.best_seat)
    start_trick(table, table.trick + 1, table.turn)
    resume(table)


def _second_decides(table: Table, team: int) -> bool:
    if team == NOBODY:
        return table.first_winner != NOBODY and table.rules.tricks.second_tied == "first_winner"
    return table.first_winner == NOBODY or table.first_winner == team


def _hand_winner(table: Table, last_trick: int) -> int:
    if last_trick != NOBODY:
        return last_trick
    if table.first_winner != NOBODY:
        return table.first_winner
    return table.mano & 1 if table.rules.tricks.all_tied == "mano" else NOBODY


def _leader_after_tie(table: Table) -> int:
    rule = table.rules.tricks.lead_after_tie
    if rule == "leader":
        return table.leader
    if rule == "mano":
        return table.mano
    return table.best_seat if rule == "first_best" else table.tier
