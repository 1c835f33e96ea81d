"""What a player may have left, by strength alone, and what each way of laying a card leaves."""

from __future__ import annotations

from collections.abc import Iterable
from functools import lru_cache
from itertools import combinations_with_replacement, product
from typing import Final, NamedTuple

import numpy as np

from truco_rules.bots.solver.arrays import Ints
from truco_rules.bots.solver.training import layout as at
from truco_rules.language.notation import HAND_SIZE

UNABLE: Final = -1


class Holdings(NamedTuple):
    """A holding is some levels of strength. Those with as many cards are numbered from 0.

    A *way* is 0 to lay nothing, a level to lead a card of it, or else `way_to_follow`.
    """

    sizes: Ints  # by the number of cards, how many holdings there are
    numbers: Ints  # by three levels from the weakest up, in which 0 is a card that has gone
    best: Ints  # by the number of cards and holding, its highest level
    left: Ints  # by the number of cards, whether only the best may be laid, way and holding

    def number_of(self, levels: Iterable[int]) -> int:
        return int(self.numbers[tuple(sorted([0] * HAND_SIZE + [*levels])[-HAND_SIZE:])])


def way_to_follow(levels: int, best: int, relation: int) -> int:
    """Laying the weakest card that loses to, ties with or beats a card of the level `best`."""
    return levels + 1 + 3 * best + relation


@lru_cache(maxsize=8)
def holdings_of(levels: int) -> Holdings:
    every = [list(combinations_with_replacement(range(1, levels + 1), n)) for n in range(4)]
    numbers = np.zeros((levels + 1,) * HAND_SIZE, np.int64)
    for held in every:
        padded = [(0,) * (HAND_SIZE - len(cards)) + cards for cards in held]
        numbers[tuple(np.array(padded).T)] = range(len(held))
    width = max(len(every[-1]), 3 * levels)
    left = np.full((len(every), 2, way_to_follow(levels, levels + 1, 0), width), UNABLE, np.int16)
    left[:, :, 0], highest = range(width), np.zeros((len(every), width), np.int64)
    for count, only_best in product(range(1, len(every)), (0, 1)):
        cards, rows = np.array(every[count]), np.arange(len(every[count]))
        highest[count, rows] = cards[:, -1]
        for card in reversed(range((count - 1) * only_best, count)):  # the weakest is written last
            rest = np.pad(np.delete(cards, card, axis=1), ((0, 0), (HAND_SIZE + 1 - count, 0)))
            level, ways = cards[:, card], left[count, only_best]
            ways[level, rows] = after = numbers[tuple(rest.T)]
            for best in range(levels + 1):
                relations = at.TIES + np.sign(level - best)
                ways[way_to_follow(levels, best, 0) + relations, rows] = after
    return Holdings(np.array([len(held) for held in every]), numbers, highest, left)
