"""A ruleset's cards as arrays: their levels of strength, and every hand's counts and señas."""

from __future__ import annotations

from collections.abc import Sequence
from functools import cached_property, lru_cache
from itertools import combinations, pairwise, permutations
from typing import Final, NamedTuple

import numpy as np

from truco_rules.bots.heuristics.levels import sena_reader
from truco_rules.bots.solver.arrays import Floats, Ints
from truco_rules.language.notation import HAND_SIZE
from truco_rules.language.ranking import NO_FLOR
from truco_rules.language.ruleset import Ruleset

_USUAL_DECK: Final = 56  # cards, at most
_POOR, _GOOD = 0.25, 0.6
_CHOOSINESS: Final = 8.0  # how surely the better of two hands is the one kept


class Grain(NamedTuple):
    """How finely a solved player tells cards apart, by merging their strengths into groups."""

    held: int  # the number of groups for a card in the hand or on the table
    recalled: int  # and for each side's best card in the trick before
    older: int = 1  # and in the trick before that
    moments: int = 0  # of how many calls it recalls when they came: up to 6, at a table of two
    thrifty: bool = True  # whether it never lays a better card where a worse would do the same


def turn_ups(rules: Ruleset) -> list[str | None]:
    return list(rules.cards) if rules.deck.turn_up else [None]


@lru_cache(maxsize=8)
def level_table(rules: Ruleset) -> Ints:
    """By turn-up and card, a level from 1 up. The best card's is the same under any turn-up."""
    below = []
    for turn_up in turn_ups(rules):
        _, places = np.unique(-np.array(rules.ranking(turn_up).strength), return_inverse=True)
        below.append(places)
    return np.asarray(np.max(below) + 1 - np.array(below), np.int8)


def level_shares(rules: Ruleset) -> tuple[Floats, Floats]:
    """By level, its share of the deck, and the share that it beats. An equal card counts half."""
    mass = np.bincount(level_table(rules).ravel()) / level_table(rules).size
    return mass, np.cumsum(mass) - mass / 2


def goodness(rules: Ruleset) -> Floats:
    """By trick and level, from 0 to 1: how far a call with no better card than that is honest.

    It goes by the chance of beating every card that a rival has left.
    """
    beats_all = level_shares(rules)[1] ** np.arange(HAND_SIZE, 0, -1)[:, None]
    return np.asarray(np.clip((beats_all - _POOR) / (_GOOD - _POOR), 0, 1))


def buckets(rules: Ruleset, count: int, places: int) -> Ints:
    """By level, one of `count` groups. Weak cards are merged first, as they differ least."""
    mass, beaten = level_shares(rules)
    worth = beaten ** (2 * places)
    groups = [[level] for level in range(1, len(mass))]

    def spread(levels: list[int]) -> float:
        mean = np.average(worth[levels], weights=mass[levels])
        return float(mass[levels] @ (worth[levels] - mean) ** 2)

    while len(groups) > count:
        index = int(np.argmin([spread(a + b) - spread(a) - spread(b) for a, b in pairwise(groups)]))
        groups[index : index + 2] = [groups[index] + groups[index + 1]]
    return np.array([0] + [number for number, group in enumerate(groups) for _ in group])


def told_by_senas(rules: Ruleset, bucket: Ints) -> Ints:
    """What a partner learns from an honest seña, for a card of each level of strength.

    1, 2 and 3 mean that the card is at least in the third, second or strongest bucket. 0 means that
    the seña, if there is one, promises less than that.
    """
    levels, reader = level_table(rules)[0], sena_reader(rules, turn_ups(rules)[0])
    known = np.zeros(len(levels), np.int64)
    for name in reader.names:
        if cards := reader.cards_meant(name):
            known[cards] = np.maximum(known[cards], levels[cards].min())
    least = [min(known[levels == level], default=0) for level in range(len(bucket))]
    return np.asarray(np.maximum(0, bucket[least] - max(0, bucket[-1] - 3)))


def random_deals(rules: Ruleset, sides: tuple[int, ...], count: int, seed: int) -> Ints:
    """Random deals: by deal and place, the levels of three cards from the weakest up."""
    table, places = level_table(rules), len(sides)
    random = np.random.default_rng(seed)
    deck = np.arange(len(rules.cards), dtype=np.int16)
    cards = random.permuted(np.tile(deck, (count, 1)), axis=1)
    levels = table[cards[:, -1:] if rules.deck.turn_up else 0, cards[:, : HAND_SIZE * places + 1]]
    deals = np.sort(levels[:, : HAND_SIZE * places].reshape(count, places, HAND_SIZE))
    if (lone := chooser(rules, sides)) is not None:
        deals[:, lone, 0] = np.maximum(deals[:, lone, 0], levels[:, -1])
    return np.ascontiguousarray(np.sort(deals))


def chooser(rules: Ruleset, sides: Sequence[int]) -> int | None:
    """The place that is dealt a card more, and puts one away."""
    if not (rules.sides and rules.sides.extra_card and len(sides) % 2):
        return None
    return next(place for place, side in enumerate(sides) if sides.count(side) == 1)


class Hands:
    """Every hand that can be dealt under one turn-up, with its weakest card first."""

    def __init__(self, rules: Ruleset, turn_up: str | None) -> None:
        self._rules, self._turn_up = rules, turn_up
        self.level: Final[Ints] = level_table(rules)[rules.number(turn_up) if turn_up else 0]
        order = [int(card) for card in np.argsort(self.level, kind="stable")]
        order = [card for card in order if rules.cards[card] != turn_up]
        self.cards: Final[Ints] = np.array(list(combinations(order, HAND_SIZE)), np.int16)
        self.columns: Final = [column.astype(np.intp) for column in self.cards.T]
        self.levels: Final[Ints] = self.level[self.cards]
        ranking, hands = rules.ranking(turn_up), self.cards.tolist()
        self.counts: Final[dict[str, Ints]] = {}
        if envido := rules.envido:
            counts = [ranking.envido(hand, envido.suit_bonus) for hand in hands]
            self.counts["envido"] = np.array(counts, np.int16)
        if flor := rules.flor:
            counts = [ranking.flor(hand, flor.suit_bonus) for hand in hands]
            self.counts["flor"] = np.array(counts, np.int16)
        self.has_flor: Final = self.counts.get("flor", np.full(len(hands), NO_FLOR)) != NO_FLOR

    @cached_property
    def kept(self) -> Floats:
        """By hand, how much likelier a seat is to hold it if it chose it from four cards."""
        worth = (_shares_beaten(self.level)[self.cards] ** 2).sum(axis=1)
        counted = _shares_beaten(self.counts["envido"]) ** 2 if self._rules.envido else 0.0
        liking = np.exp(_CHOOSINESS * (worth + np.where(self.has_flor, 1.5, counted)))
        by_cards = np.zeros((len(self.level),) * HAND_SIZE)
        for order in permutations(self.columns):
            by_cards[order] = liking
        # By hand and fourth card, the other hands that could be kept. All three exist, or none.
        others = np.array([by_cards[pair] for pair in combinations(self.columns, 2)])
        chances = others.all(axis=0) * liking[:, None] / (liking[:, None] + others.sum(axis=0))
        weights = chances.sum(axis=1) + 1e-9
        return np.asarray(weights / weights.mean())

    @cached_property
    def senas(self) -> tuple[list[int], Ints]:
        """Each set of señas that is true of some hand, as a mask, and by hand its set's number."""
        reader, numbers = sena_reader(self._rules, self._turn_up), dict[int, int]()
        which = [numbers.setdefault(reader.true_of(h), len(numbers)) for h in self.cards.tolist()]
        return list(numbers), np.array(which, np.int32)


def _shares_beaten(values: Ints) -> Floats:
    """For each value, the share of all that are below it. An equal one counts half."""
    _, which, counts = np.unique(values, return_inverse=True, return_counts=True)
    return np.asarray((np.cumsum(counts) - counts / 2)[which] / len(values))


# The hands of the largest deck take some megabytes under each turn-up, so fewer are kept.
_usual_hands, _large_hands = lru_cache(maxsize=96)(Hands), lru_cache(maxsize=8)(Hands)


def hands_under(rules: Ruleset, turn_up: str | None) -> Hands:
    return (_usual_hands if len(rules.cards) <= _USUAL_DECK else _large_hands)(rules, turn_up)
