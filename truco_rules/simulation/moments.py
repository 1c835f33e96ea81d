"""Ratios with confidence intervals, from sums that merge exactly in any order.

A figure is a ratio of two counts, such as pardas to tricks. The match is the unit of sampling,
since the hands of one match are not independent.
"""

from __future__ import annotations

import math
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from operator import mul
from statistics import NormalDist

Z95 = NormalDist().inv_cdf(0.975)


@dataclass(frozen=True, slots=True)
class Estimate:
    """A value with its 95% interval."""

    value: float
    low: float
    high: float


@dataclass(frozen=True)
class Moments:
    """Over some matches: the sum of each column of counts, and of each product of two."""

    matches: int
    sums: tuple[int, ...]
    products: tuple[tuple[int, ...], ...]

    @classmethod
    def of(cls, rows: Sequence[tuple[int, ...]]) -> Moments:
        """Columns come in pairs: a numerator, then its denominator."""
        alike = Counter(rows)
        columns = list(zip(*alike, strict=True))
        weighted = [list(map(mul, column, alike.values())) for column in columns]
        products = tuple(tuple(sum(map(mul, a, b)) for b in columns) for a in weighted)
        return cls(len(rows), tuple(map(sum, weighted)), products)

    def __add__(self, other: Moments) -> Moments:
        def added(a: tuple[int, ...], b: tuple[int, ...]) -> tuple[int, ...]:
            return tuple(map(sum, zip(a, b, strict=True)))

        products = tuple(map(added, self.products, other.products))
        return Moments(self.matches + other.matches, added(self.sums, other.sums), products)

    def ratio(self, pair: int, is_share: bool) -> Estimate | None:
        above, below = self.sums[2 * pair : 2 * pair + 2]
        if not below:
            return None
        value, error = above / below, self._error({pair: 1})
        if not is_share:
            return Estimate(value, max(0.0, value - Z95 * error), value + Z95 * error)
        # Wilson's interval, on as many independent trials as would give this error.
        trials = value * (1 - value) / error**2 if error > 1e-9 else min(below, self.matches)
        pull = Z95**2 / max(trials, 1e-9)
        middle = (value + pull / 2) / (1 + pull)
        half = math.sqrt(pull * value * (1 - value) + pull**2 / 4) / (1 + pull)
        return Estimate(
            value, max(0.0, min(value, middle - half)), min(1.0, max(value, middle + half))
        )

    def difference(self) -> tuple[Estimate, float] | None:
        """The first ratio less the second, and the chance of so large a gap by luck alone."""
        if not (self.sums[1] and self.sums[3]):
            return None
        gap = self.sums[0] / self.sums[1] - self.sums[2] / self.sums[3]
        error = self._error({0: 1, 1: -1})
        by_luck = (
            2 * NormalDist().cdf(-abs(gap) / error) if error > 1e-9 else float(abs(gap) < 1e-9)
        )
        return Estimate(gap, gap - Z95 * error, gap + Z95 * error), by_luck

    def _error(self, signs: dict[int, int]) -> float:
        """The standard error of a signed sum of ratios, by the delta method."""
        slopes: dict[int, float] = {}
        for pair, sign in signs.items():
            above, below = self.sums[2 * pair : 2 * pair + 2]
            slopes[2 * pair], slopes[2 * pair + 1] = sign / below, -sign * above / below**2
        spread = sum(
            a * b * self.products[i][j] for i, a in slopes.items() for j, b in slopes.items()
        )
        return math.sqrt(max(0.0, spread) * self.matches / max(1, self.matches - 1))
