"""The chance of the match from any score."""

from __future__ import annotations

from typing import Final

import numpy as np

from truco_rules.bots.solver.arrays import Floats, Ints
from truco_rules.bots.solver.places import Score

# The points that the sides gain, and how often that happens. Both are indexed by the points that
# each side lacks, less one, and then by result.
Results = tuple[Ints, Floats]


class Equity:
    """Tables for the mano's side, by the points that it lacks and that its rivals lack.

    `dealt` is its chance as the cards are dealt, and `settled` once the envido and flor are paid.
    """

    def __init__(self, dealt: Floats, settled: Floats) -> None:
        self.dealt: Final = dealt
        self.settled: Final = settled
        self.size: Final = len(dealt) - 1

    @classmethod
    def guessed(cls, size: int, swing: float) -> Equity:
        ours, theirs = np.ogrid[: size + 1, : size + 1]
        table = 1 / (1 + np.exp(1.7 * (ours - theirs) / np.sqrt(swing * (ours + theirs + 1))))
        table[:, 0], table[0] = 0.0, 1.0
        return cls(table, table.copy())

    def after_hand(self, score: Score, gains: Ints) -> Floats:
        """Side 0's chance once the hand is over, and the other side is the mano."""
        lacking = score.target - np.array(score.points) - gains
        return 1.0 - self.look_up(self.dealt, lacking[..., 1], lacking[..., 0])

    def after_side_bet(self, score: Score, gains: tuple[int, int]) -> float:
        lacking = [score.target - score.points[side] - gains[side] for side in (0, 1)]
        for kept in score.kept:
            lacking[kept.side] -= kept.points
        if max(lacking) <= self.size:
            return float(self.settled[max(0, lacking[0]), max(0, lacking[1])])
        return float(self.look_up(self.settled, np.array(lacking[0]), np.array(lacking[1])))

    def look_up(self, table: Floats, ours: Ints, theirs: Ints) -> Floats:
        ours, theirs = np.maximum(0, ours), np.maximum(0, theirs)
        near = table[np.minimum(ours, self.size), np.minimum(theirs, self.size)]
        if max(ours.max(), theirs.max()) <= self.size:
            return np.asarray(near)
        # Beyond the table the score is a random walk, whose odds go by the lead over the root
        # of the points to come. The table's edge gives the scale.
        edge = float(np.clip(table[self.size - 2, self.size], 0.501, 0.999))
        level = float(np.clip(table[self.size, self.size], 0.001, 0.999))
        scale = max(0.02, (_logit(edge) - _logit(level)) / 2) * np.sqrt(2 * self.size)
        odds = np.clip(scale * (theirs - ours) / np.sqrt(ours + theirs + 1), -30, 30)
        within = (np.maximum(ours, theirs) <= self.size) | (np.minimum(ours, theirs) == 0)
        return np.where(within, near, 1 / (1 + np.exp(-odds)))


def refined(start: Equity, side_bets: Results, hands: Results) -> Equity:
    """The tables that follow from how hands go."""
    bet, hand = _lacking_after(side_bets[0]), _lacking_after(hands[0])
    dealt, settled = start.dealt.copy(), start.settled.copy()
    for _ in range(2 * start.size + 4):
        settled[1:, 1:] = ((1.0 - dealt[hand[..., 1], hand[..., 0]]) * hands[1]).sum(axis=2)
        dealt[1:, 1:] = (settled[bet[..., 0], bet[..., 1]] * side_bets[1]).sum(axis=2)
    return Equity(dealt, settled)


def visits(size: int, side_bets: Results, hands: Results) -> Floats:
    """By the points lacking, how often a match plays a hand's cards there."""
    bet, hand = _lacking_after(side_bets[0]), _lacking_after(hands[0])

    def moved(shares: Floats, to: Ints, often: Floats) -> Floats:
        cells, weights = to[..., 0] * (size + 1) + to[..., 1], shares[1:, 1:, None] * often
        found = np.bincount(cells.ravel(), weights.ravel(), shares.size)
        return np.asarray(found, float).reshape(shares.shape)

    dealt: Floats = np.zeros((size + 1, size + 1))
    total = dealt.copy()
    dealt[size, size] = 1.0
    for _ in range(2 * size):
        settled = moved(dealt, bet, side_bets[1])
        total += settled
        dealt = moved(settled, hand, hands[1]).T
    return np.asarray(total)


def _lacking_after(gains: Ints) -> Ints:
    lacking = np.moveaxis(np.indices(gains.shape[:2]) + 1, 0, -1)[:, :, None]
    return np.asarray(np.maximum(0, lacking - gains))


def _logit(chance: float) -> float:
    return float(np.log(chance / (1 - chance)))
