"""Each player's chance of the match, where each of three keeps a score."""

from __future__ import annotations

from collections.abc import Callable
from itertools import product
from typing import Final

import numpy as np

from truco_rules.bots.solver.arrays import Floats, Ints
from truco_rules.bots.solver.places import Behind, Score, Sides
from truco_rules.bots.solver.training.equity import Results

_PLACES: Final = 3


class ThreeScores:
    """Tables by the points that each place lacks, less one, and then by the place that wins.

    `dealt` is as the cards are dealt, and `settled` once the envido and flor are paid.
    """

    def __init__(self, sides: Sides, size: int) -> None:
        self.sides: Final = np.array(sides)
        self.size: Final = size
        self.dealt: Final[Floats] = np.full((size,) * _PLACES + (_PLACES,), 1 / _PLACES)
        self.settled: Final[Floats] = self.dealt.copy()

    def after_hand(self, score: Score, gains: Ints) -> Floats:
        """By place, its chance once the sides have gained that, and the deal has passed on."""
        return self._next_deal(self._lacking(score, gains))

    def after_side_bet(self, score: Score, gains: tuple[int, int]) -> Floats:
        gained = np.array(gains)
        for kept in score.kept:
            gained[kept.side] += kept.points
        return self._in_this_hand(self._lacking(score, gained))

    def fill(self, side_bets: Callable[[Behind], Results], hands: Results) -> None:
        """Work back from the end of the match, since every hand brings someone nearer to it.

        Each side is taken to play for its leader. `side_bets` is told which partner trails.
        """
        pair = [place for place, side in enumerate(self.sides) if sum(self.sides == side) == 2]
        found = [side_bets(tuple(int(p == trails) for p in range(_PLACES))) for trails in pair]
        bets, by_trailing = found[0][0], np.array([often for _, often in found])
        every = np.indices(self.dealt.shape[:-1]).reshape(_PLACES, -1).T
        totals = every.sum(axis=1)
        for total in range(totals.max() + 1):
            cells = every[totals == total]
            by_side = tuple(cells[:, self.sides == side].min(axis=1) for side in (0, 1))
            trailing = 1 - cells[:, pair].argmin(axis=1)
            for table, gains, often, then in (
                (self.settled, hands[0], hands[1][by_side], self._next_deal),
                (self.dealt, bets, by_trailing[(trailing, *by_side)], self._in_this_hand),
            ):
                after = then(cells[:, None] + 1 - gains[by_side][..., self.sides])
                table[tuple(cells.T)] = np.einsum("cr,crp->cp", often, after)

    def _lacking(self, score: Score, gains: Ints) -> Ints:
        by_side = score.target - np.array(score.points) - gains
        return np.asarray(by_side[..., self.sides] + score.behind)

    def _in_this_hand(self, lacking: Ints) -> Floats:
        return _unless_won(lacking, self._look_up(self.settled, lacking))

    def _next_deal(self, lacking: Ints) -> Floats:
        chances = self._look_up(self.dealt, np.roll(lacking, -1, axis=-1))
        return _unless_won(lacking, np.roll(chances, 1, axis=-1))

    def _look_up(self, table: Floats, lacking: Ints) -> Floats:
        cells = np.maximum(0, lacking - 1)
        if cells.max() < self.size:
            return np.asarray(table[tuple(np.moveaxis(cells, -1, 0))])
        # A longer race is shrunk to fit. As in a random walk, a lead shrinks by only the root.
        last = cells.max(axis=-1, keepdims=True)
        scale = (self.size - 1) / np.maximum(self.size - 1, last)
        shrunk = np.maximum(cells * scale, last * scale - (last - cells) * np.sqrt(scale))
        below = np.minimum(shrunk.astype(int), self.size - 2)
        chances = np.zeros(shrunk.shape)
        for corner in product((0, 1), repeat=_PLACES):
            weights = (1 - np.abs(below + corner - shrunk)).prod(axis=-1, keepdims=True)
            chances += weights * table[tuple(np.moveaxis(below + corner, -1, 0))]
        return chances


def _unless_won(lacking: Ints, chances: Floats) -> Floats:
    """Of two who arrive together, the one who had more wins, or else the one nearer the mano."""
    first = lacking.argmin(axis=-1, keepdims=True) == np.arange(_PLACES)
    return np.where(lacking.min(axis=-1, keepdims=True) <= 0, first, chances)
