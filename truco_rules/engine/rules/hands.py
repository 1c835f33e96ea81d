"""Starting a hand: rounds of duels, a card to put away, and a side on the brink of winning."""

from __future__ import annotations

from typing import Final

from truco_rules.engine import refusals
from truco_rules.engine.events import (
    BrinkAnswered,
    BrinkReached,
    CardPutAway,
    DuelStarted,
    HandDealt,
)
from truco_rules.engine.memory import DEALT
from truco_rules.engine.position import BOTH_ON_BRINK, EXTRA_CARD, NOBODY, ONE_ON_BRINK, Position
from truco_rules.engine.refusals import Refusal
from truco_rules.engine.rules.dealing import extra_card_seat, next_mano
from truco_rules.engine.rules.envido import force, is_forced
from truco_rules.engine.rules.flor import find_flors, sing_all
from truco_rules.engine.rules.payouts import points_for, set_uncalled
from truco_rules.engine.rules.scoring import win_hand
from truco_rules.engine.rules.tricks import start_trick
from truco_rules.engine.seating import seating_of
from truco_rules.language.model import Brink
from truco_rules.language.moves import NO_CARD, Move
from truco_rules.language.notation import put_away

_MOST_UNPLAYED: Final = 50  # hands in a row that clauses may end before anyone has moved


def start_deal(position: Position, seat: int, move: Move) -> None:
    pass_the_deal(position)
    open_deal(position, seat, move)


def pass_the_deal(position: Position) -> None:
    position.deal_mano, position.chosen_mano = next_mano(position), NOBODY
    position.deals += 1
    if position.rules.sides is not None:
        position.seating = seating_of(position.rules, position.players, position.deal_mano)
        position.sides, position.away = position.seating.sides, NO_CARD
    if position.log is not None:
        turn_up = None if position.turn_up == NO_CARD else position.rules.cards[position.turn_up]
        score = tuple(position.score)
        position.log = [HandDealt(position.deals, position.deal_mano, turn_up, score)]


def open_deal(position: Position, _seat: int, _move: Move) -> None:
    position.duel = first_duel(position)
    _start_hand(position)


def first_duel(position: Position) -> int:
    """0 if this deal is one of duels, which never follows another, and otherwise NOBODY."""
    return 0 if position.duel == NOBODY and _duels_are_due(position) else NOBODY


def _duels_are_due(position: Position) -> bool:
    duels = position.rules.duels
    # Opposite seats must be opponents.
    if duels is None or position.players == 2 or position.players % 4 != 2:
        return False
    lead, until = max(position.score), duels.until_score
    target, buenas = position.target, position.start_of_buenas()
    started = lead >= duels.from_score.score(target, buenas)
    return started and (until is None or lead < until.score(target, buenas))


def start_next_duel(position: Position, _seat: int, _move: Move) -> None:
    position.duel += 1
    _start_hand(position)


def clear_table(position: Position) -> None:
    """Make ready for the hand or duel that is to be played."""
    duel = 0 if position.duel == NOBODY else position.duel
    position.turn = position.mano = (position.deal_mano + duel) % position.players
    position.active = position.in_hand()
    start_trick(position, 0, position.mano)
    set_uncalled(position, position.rules.truco.uncalled, "chants.truco.uncalled")
    position.first_winner = position.second_winner = position.brink_side = NOBODY
    position.truco = None
    position.envido_settled = position.spoken = position.blind = False
    position.unsung = position.sung = position.postponed = position.redealt = 0
    if position.clauses is not None:
        position.memory.start_hand()
        turn_up = None if position.turn_up == NO_CARD else position.rules.cards[position.turn_up]
        position.ranking = position.rules.ranking(turn_up)


def _start_hand(position: Position) -> None:
    clear_table(position)
    if position.duel != NOBODY and position.log is not None:
        position.log.append(DuelStarted(*position.seats(position.active, position.mano)))
    if position.tally is not None:
        position.tally.hand_started(
            position.sides[position.mano], position.seating.teams[position.mano]
        )
    if position.clauses is not None and _ends_at_the_deal(position):
        return
    brink = position.rules.brink
    position.blind = brink is not None and brink.both == "blind" and _sides_on_brink(position) == 2

    extra = extra_card_seat(position, position.mano)
    if extra == NOBODY:
        _check_brink(position)
    else:
        position.turn, position.then = extra, EXTRA_CARD


def _ends_at_the_deal(position: Position) -> bool:
    """Clauses that end every hand at its deal give way in the end, so that someone can play."""
    clauses, memory = position.clauses, position.memory
    if clauses is not None and memory.unplayed < _MOST_UNPLAYED:
        for seat in position.seats(position.active, position.mano):
            if clauses.fire(position, DEALT, seat):
                memory.unplayed += 1
                return True
    memory.unplayed = 0
    return False


def why_not_put_away(position: Position, seat: int) -> Refusal | None:
    if seat != position.turn:
        return refusals.NOT_YOUR_TURN
    return refusals.CARDS_UNSEEN if position.blind else None


def why_not_put_away_blind(position: Position, seat: int) -> Refusal | None:
    if seat != position.turn:
        return refusals.NOT_YOUR_TURN
    return None if position.blind else refusals.NOT_BLIND


def cards_to_put_away(position: Position, seat: int) -> list[str]:
    return [put_away(position.rules.cards[card]) for card in position.held[seat]]


def put_card_away(position: Position, seat: int, move: Move) -> None:
    position.away = position.held[seat][-1] if move.card == NO_CARD else move.card
    position.held[seat].remove(position.away)
    position.dealt[seat] = position.held[seat].copy()
    if position.log is not None:
        position.log.append(CardPutAway(seat))
    _check_brink(position)


def _sides_on_brink(position: Position) -> int:
    lacking = _brink(position).lacking
    return int(position.lacking(0) <= lacking) + int(position.lacking(1) <= lacking)


def _check_brink(position: Position) -> None:
    position.turn = position.due
    on_brink = 0 if position.rules.brink is None else _sides_on_brink(position)
    if on_brink:
        position.then = BOTH_ON_BRINK if on_brink == 2 else ONE_ON_BRINK
    else:
        _open_play(position)


def _open_play(position: Position) -> None:
    position.turn = position.due
    if position.rules.flor is not None:
        find_flors(position)
    if is_forced(position, position.rules) and not position.sung:
        if position.unsung:  # nobody has had a turn on which to sing, and a flor comes first
            sing_all(position, position.mano)
        else:
            force(position, position.rules)


def _brink(position: Position) -> Brink:
    assert position.rules.brink is not None
    return position.rules.brink


def both_on_brink(position: Position, _seat: int, _move: Move) -> None:
    position.base_rules = ("brink.both", *position.base_rules)
    if position.log is not None:
        position.log.append(BrinkReached(None, position.blind))
    if position.blind:
        position.envido_settled = True  # nobody can count cards unseen
    else:
        _open_play(position)


def one_on_brink(position: Position, _seat: int, _move: Move) -> None:
    position.brink_side = 0 if position.score_of(0) > position.score_of(1) else 1
    position.deciding = True
    position.wait_on(position.brink_side, position.mano)
    if position.log is not None:
        position.log.append(BrinkReached(position.brink_side, False))


def play_brink(position: Position, seat: int, _move: Move) -> None:
    if position.log is not None:
        position.log.append(BrinkAnswered(seat, True))
    position.deciding = False
    set_uncalled(position, _brink(position).played, "brink.played")
    _open_play(position)


def decline_brink(position: Position, seat: int, _move: Move) -> None:
    if position.log is not None:
        position.log.append(BrinkAnswered(seat, False))
    win_hand(position, 1 - position.brink_side, brink_forfeit(position), ["brink.declined"])


def brink_forfeit(position: Position) -> int:
    return max(1, points_for(position, _brink(position).declined, 1 - position.brink_side))
