"""What a seat can deduce about the cards that it has not seen.

Whatever is called sure here follows from the cards, counts and flors that were seen, and never
from how anyone is thought to play. None of it holds unless `can_deduce`.
"""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import combinations, permutations
from typing import Final

from truco_rules.bots.search.beliefs import Range
from truco_rules.bots.search.certainty import ENDLESS, hand_winner_of
from truco_rules.bots.search.clues import Clues
from truco_rules.bots.search.sampler import DealSampler
from truco_rules.engine.position import Position
from truco_rules.engine.rules.counts import contenders
from truco_rules.engine.rules.flor import may_be_unsung
from truco_rules.language.moves import NO_CARD
from truco_rules.language.notation import FOLD, HAND_SIZE
from truco_rules.language.ruleset import Ruleset

_LIKELY: Final = 0.7  # a share of the hands believed
_MOST_NAMED: Final = 3  # cards in a list


@dataclass(frozen=True, slots=True)
class Tell:
    """A rival who declared a count or a flor still holds one of `cards`, surely or most likely."""

    seat: int
    chant: str
    count: int | None  # None for a flor that was only sung
    played: tuple[str, ...]
    cards: tuple[str, ...]
    is_sure: bool


@dataclass(frozen=True, slots=True)
class CardThreat:
    """How many of some cards beat one of the seat's own."""

    card: str
    higher: int
    equal: int
    among: int
    is_narrowed: bool  # they are what the rival may still hold, and not all the unseen ones
    lacks_flor: bool  # and that is only because the rival sang no flor


def can_deduce(rules: Ruleset) -> bool:
    """A clause or a move's own rule may change any card, count or trick. A fold's rule cannot."""
    return not rules.clauses and rules.move_rules.keys() <= {FOLD}


class Deductions:
    def __init__(self, sampler: DealSampler, position: Position) -> None:
        self._sampler, self._position, self._view = sampler, position, sampler.view
        self._strength, self._codes = position.ranking.strength, sampler.rules.cards
        self._rivals = [seat for seat in self._view.playing if not self._view.is_ally(seat)]
        self._holdings: dict[int, list[set[int]]] = {}

    def tell(self, ranges: list[Range]) -> Tell | None:
        """The most that a rival's count gives away."""
        tells = [self._tell_of(hands) for hands in ranges if hands.seat in self._rivals]
        return max(filter(None, tells), key=lambda tell: tell.is_sure, default=None)

    def threat(self, card: int) -> CardThreat:
        cards, rival = self._sampler.unseen, self._rivals[0]
        clues = self._sampler.clues[rival]
        has_told = clues.sung or clues.envido != Clues().envido or clues.best_left != NO_CARD
        if len(self._rivals) == 1 and (has_told or self._view.cards_left[rival] == 1):
            cards = self._may_hold(rival)
        gaps = [self._strength[other] - self._strength[card] for other in cards]
        higher, is_narrowed = sum(gap > 0 for gap in gaps), len(cards) < len(self._sampler.unseen)
        lacks_flor = is_narrowed and not has_told
        return CardThreat(
            self._codes[card], higher, gaps.count(0), len(cards), is_narrowed, lacks_flor
        )

    def takes_hand(self, first: int = NO_CARD) -> bool | None:
        """True if the seat wins by laying `first` and then its best, whatever the others hold.

        False if no order of its cards can win. None if that depends on the hidden cards.
        """
        side, held = self._view.sides[self._view.seat], self._position.held[self._view.seat]
        best_first = sorted(held, key=lambda card: (card != first, -self._strength[card]))
        if self._winner(best_first, favoured=1 - side) == side:
            return True
        return False if self.loses_after(NO_CARD) else None

    def loses_after(self, first: int) -> bool:
        """Whether the hand is lost once the seat lays `first`, or with NO_CARD in any case."""
        side, held = self._view.sides[self._view.seat], self._position.held[self._view.seat]
        orders = (order for order in permutations(held) if first == NO_CARD or order[0] == first)
        return all(self._winner(order, side) == 1 - side for order in orders)

    def takes_count(self, chant: str) -> bool | None:
        """Whether the seat's count is sure to win, or its side's to lose. None if neither."""
        seats, least = contenders(self._position, chant), self.counts_that_win(chant)
        if not least:
            return None
        outcomes = set()
        for rival, needed in least.items():
            for hand in self._hands(rival):
                outcomes.add(self._count(chant, hand) < needed)
                if len(outcomes) == 2:
                    return None
        return True if outcomes == {True} else False if outcomes and len(seats) == 2 else None

    def counts_that_win(self, chant: str) -> dict[int, int]:
        """By rival, the least count that beats the seat's. A tie goes to the first in order."""
        seats, view = contenders(self._position, chant), self._view
        if view.seat not in seats:
            return {}
        return {
            seat: view.counts[chant] + (seats.index(seat) > seats.index(view.seat))
            for seat in seats
            if not view.is_ally(seat)
        }

    def _count(self, chant: str, hand: list[int]) -> int:
        rules, ranking = self._sampler.in_force, self._position.ranking
        if chant == "flor" and rules.flor:
            return ranking.flor(hand, rules.flor.suit_bonus)
        assert rules.envido is not None
        return ranking.envido(hand, rules.envido.suit_bonus)

    def _hands(self, seat: int) -> Iterator[list[int]]:
        """Every hand that a seat can have been dealt."""
        sampler, clues = self._sampler, self._sampler.clues[seat]
        flor, missing = sampler.in_force.flor, HAND_SIZE - len(clues.cards)
        may_hide = bool(flor and flor.optional) or sampler.has_clauses
        may_hide = not clues.sung and (may_hide or may_be_unsung(self._position, seat))
        for rest in combinations(sampler.unseen, max(0, missing)):
            hand = [*clues.cards, *rest]
            if not missing or clues.allow(sampler.in_force, sampler.ranking, hand, may_hide):
                yield hand

    def _not_shown(self, seat: int) -> list[set[int]]:
        """Those hands, less the cards that were laid face up."""
        if seat not in self._holdings:
            plays = self._sampler.clues[seat].plays
            self._holdings[seat] = [set(hand).difference(plays) for hand in self._hands(seat)]
        return self._holdings[seat]

    def _may_hold(self, seat: int) -> list[int]:
        if not self._sampler.clues[seat].cards:  # thousands of hands would rule out little
            return self._sampler.unseen
        return sorted(set().union(*self._not_shown(seat))) or self._sampler.unseen

    def _winner(self, own: Iterable[int], favoured: int) -> int | None:
        """Each card of the favoured side is the best that it can be, and of the other the worst."""
        world = self._position.copy()
        world.target, world.log, world.hand_winner = ENDLESS, None, None
        for seat in self._view.playing:
            if seat == self._view.seat:
                world.held[seat] = list(own)
            elif world.held[seat]:
                pick = max if world.sides[seat] == favoured else min
                card = pick(self._may_hold(seat), key=self._strength.__getitem__)
                world.held[seat] = [card] * len(world.held[seat])
        return hand_winner_of(self._sampler.flat, world, None)

    def _tell_of(self, believed: Range) -> Tell | None:
        seat, clues = believed.seat, self._sampler.clues[believed.seat]
        chant, (low, high) = ("flor", clues.flor) if clues.sung else ("envido", clues.envido)
        count, left = low if low == high and low else None, self._view.cards_left[seat]
        if not left or NO_CARD in clues.plays or (count is None and not clues.sung):
            return None

        def tell(cards: Iterable[int], is_sure: bool) -> Tell:
            played = tuple(self._codes[card] for card in clues.plays)
            named = tuple(self._codes[card] for card in sorted(cards))
            return Tell(seat, chant, count, played, named, is_sure)

        holdings = self._not_shown(seat)
        possible = set().union(*holdings)
        if left == 1 and 0 < len(possible) <= _MOST_NAMED:
            return tell(possible, True)
        groups = self._alike(possible)
        for group in groups:
            if all(group & holding for holding in holdings):
                return tell(group, True)
        likeliest = max(groups, key=lambda group: _share(believed, group), default=set())
        return tell(likeliest, False) if _share(believed, likeliest) >= _LIKELY else None

    def _alike(self, cards: set[int]) -> list[set[int]]:
        """The cards that count the same in the same suit, and the piezas. The best come first."""
        ranking, groups = self._position.ranking, defaultdict[object, set[int]](set)
        for card in sorted(cards, key=lambda card: -self._strength[card]):
            groups[ranking.suit_bits[card], ranking.points[card]].add(card)
        piezas = {card for card in cards if ranking.piezas_in([card])}
        return [group for group in (*groups.values(), piezas) if 0 < len(group) <= _MOST_NAMED]


def _share(believed: Range, cards: set[int]) -> float:
    """Of the hands believed, by weight, those that still hold one of some cards."""
    weighed = zip(believed.guesses, [0.0, *believed.totals], believed.totals, strict=False)
    found = sum(upto - before for guess, before, upto in weighed if cards.intersection(guess.held))
    return found / believed.totals[-1]
