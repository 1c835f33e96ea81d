"""Starting a hand: the deal, rounds of duels, and a team on the brink of winning."""

from __future__ import annotations

from truco_rules.engine.events import BrinkAnswered, BrinkReached, DuelStarted, HandDealt
from truco_rules.engine.flor import find_flors
from truco_rules.engine.scoring import win_hand
from truco_rules.engine.shuffle import draw_cards
from truco_rules.engine.table import BOTH_ON_BRINK, NO_CARD, NOBODY, ONE_ON_BRINK, Move, Table
from truco_rules.engine.tricks import start_trick
from truco_rules.language.model import Brink
from truco_rules.language.notation import HAND_SIZE


def shuffle_and_deal(table: Table) -> None:
    deck, in_hands = table.rules.deck, table.players * HAND_SIZE
    in_sight = in_hands + 1 if deck.turn_up else in_hands
    # Only the cards that can come into play are drawn.
    needed = min(len(deck.cards), in_sight + in_hands) if table.rules.redeals else in_sight
    cards = draw_cards(list(range(len(deck.cards))), needed, table.seed, table.deals)
    hands = [cards[start : start + HAND_SIZE] for start in range(0, in_hands, HAND_SIZE)]
    lay_out(table, hands, cards[in_hands] if deck.turn_up else NO_CARD, cards[in_sight:])


def lay_out(table: Table, hands: list[list[int]], turn_up: int, stock: list[int]) -> None:
    table.dealt, table.turn_up, table.stock = hands, turn_up, stock
    table.held = [cards.copy() for cards in hands]
    if turn_up != NO_CARD:
        table.ranking = table.rules.ranking(table.rules.deck.cards[turn_up])


def start_deal(table: Table, _seat: int, _move: Move) -> None:
    if table.deals:
        table.deal_mano = (table.deal_mano + 1) % table.players
    table.deals += 1
    table.duel = 0 if table.duel == NOBODY and _duels_are_due(table) else NOBODY
    if table.log is not None:
        turn_up = None if table.turn_up == NO_CARD else table.rules.cards[table.turn_up]
        score = (table.score[0], table.score[1])
        table.log = [HandDealt(table.deals, table.deal_mano, turn_up, score)]
    _start_hand(table)


def _duels_are_due(table: Table) -> bool:
    duels = table.rules.duels
    # Opposite seats must be opponents.
    if duels is None or table.players == 2 or table.players % 4 != 2:
        return False
    lead = max(table.score)
    return lead >= duels.from_score and (duels.until_score is None or lead < duels.until_score)


def start_next_duel(table: Table, _seat: int, _move: Move) -> None:
    table.duel += 1
    _start_hand(table)


def _start_hand(table: Table) -> None:
    if table.duel == NOBODY:
        table.mano, table.active = table.deal_mano, (1 << table.players) - 1
    else:
        table.mano = (table.deal_mano + table.duel) % table.players
        rival = (table.mano + table.players // 2) % table.players
        table.active = 1 << table.mano | 1 << rival
        if table.log is not None:
            table.log.append(DuelStarted(table.mano, rival))
    start_trick(table, 0, table.mano)
    table.turn, table.base_value = table.mano, table.rules.truco.uncalled
    table.first_winner = table.brink_team = NOBODY
    table.truco = None
    table.envido_settled = table.spoken = table.no_truco = table.blind = False
    table.unsung = table.sung = table.postponed = table.redealt = 0

    brink = table.rules.brink
    if brink is None or table.target - max(table.score) > brink.lacking:
        _open_play(table)
    else:
        table.no_truco = True
        both = table.target - min(table.score) <= brink.lacking
        table.then = BOTH_ON_BRINK if both else ONE_ON_BRINK


def _open_play(table: Table) -> None:
    table.turn = table.mano
    if table.rules.flor is not None:
        find_flors(table)


def _brink(table: Table) -> Brink:
    assert table.rules.brink is not None
    return table.rules.brink


def both_on_brink(table: Table, _seat: int, _move: Move) -> None:
    table.blind = _brink(table).both == "blind"
    if table.log is not None:
        table.log.append(BrinkReached(None, table.blind))
    if table.blind:
        table.envido_settled = True  # nobody can count cards unseen
    else:
        _open_play(table)


def one_on_brink(table: Table, _seat: int, _move: Move) -> None:
    table.brink_team, table.deciding = (0 if table.score[0] > table.score[1] else 1), True
    table.wait_on(table.mano if table.mano & 1 == table.brink_team else table.mano + 1)
    if table.log is not None:
        table.log.append(BrinkReached(table.brink_team, False))


def play_brink(table: Table, seat: int, _move: Move) -> None:
    if table.log is not None:
        table.log.append(BrinkAnswered(seat, True))
    table.deciding, table.base_value = False, _brink(table).played
    _open_play(table)


def decline_brink(table: Table, seat: int, _move: Move) -> None:
    if table.log is not None:
        table.log.append(BrinkAnswered(seat, False))
    win_hand(table, 1 - table.brink_team, _brink(table).declined)
