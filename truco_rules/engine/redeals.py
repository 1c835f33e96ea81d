"""Exchanging a hand for the top of the stock."""

from __future__ import annotations

from truco_rules.engine import refusals
from truco_rules.engine.events import Redealt
from truco_rules.engine.flor import sing_all
from truco_rules.engine.refusals import Refusal
from truco_rules.engine.table import Move, Table
from truco_rules.engine.tricks import why_not_play
from truco_rules.language.model import Redeal
from truco_rules.language.notation import HAND_SIZE


def why_not_redeal(redeal: Redeal, table: Table, seat: int) -> Refusal | None:
    if table.redealt >> seat & 1:
        return refusals.ONLY_ONCE
    if table.trick or table.spoken:
        return refusals.TOO_LATE
    if not _qualifies(redeal, [table.rules.cards[card] for card in table.dealt[seat]]):
        return refusals.WRONG_CARDS
    if len(table.stock) < HAND_SIZE:
        return refusals.STOCK_IS_SHORT
    return why_not_play(table, seat)


def _qualifies(redeal: Redeal, cards: list[str]) -> bool:
    ranks, suits = {card[:-1] for card in cards}, {card[-1] for card in cards}
    if not ranks.issubset(redeal.ranks) or (len(ranks) < HAND_SIZE and not redeal.repeats):
        return False
    return redeal.suits == "any" or len(suits) == (1 if redeal.suits == "same" else HAND_SIZE)


def exchange(table: Table, seat: int, move: Move) -> None:
    if table.log is not None:
        shown = tuple([table.rules.cards[card] for card in table.dealt[seat]])
        table.log.append(Redealt(seat, move.code, shown))
    cards = table.stock[:HAND_SIZE]
    table.stock = table.stock[HAND_SIZE:]
    table.dealt[seat], table.held[seat] = cards, cards.copy()
    table.redealt |= 1 << seat
    table.unsung &= ~(1 << seat)
    if table.rules.flor is not None and table.ranking.has_flor(cards):
        table.unsung |= 1 << seat
        sing_all(table, seat)
