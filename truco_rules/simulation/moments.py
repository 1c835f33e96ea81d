"""Ratios with confidence intervals, from sums that merge exactly in any order.

A figure is a ratio of two counts, such as pardas to tricks. The match is the unit of sampling,
since the hands of one match are not independent.
"""

from __future__ import annotations

import math
from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from truco_rules.simulation.columns import sum_of_products
from truco_rules.simulation.student import reach

_ROUNDING = 1e-7  # an error below this share of a ratio comes only from rounding
_UNSEEN = 4  # a sample can miss an event expected this often, which bounds a gap's certainty


@dataclass(frozen=True, slots=True)
class Estimate:
    """A value with its 95% interval. One match bounds nothing, so an end may be infinite."""

    value: float
    low: float
    high: float


class Gap(NamedTuple):
    estimate: Estimate
    t: float  # in standard errors
    samples: int  # of the ruleset that has fewer


@dataclass(frozen=True)
class Moments:
    """Over some matches: the sum of each column of counts, and of each product of two."""

    matches: int
    sums: tuple[int, ...]
    products: tuple[tuple[int, ...], ...]
    samples: tuple[int, ...]  # for each ratio, the matches that added to its denominator

    @classmethod
    def of(cls, rows: Sequence[tuple[int, ...]]) -> Moments:
        """Columns come in pairs: a numerator, then its denominator."""
        return cls.of_columns(list(map(list, zip(*rows, strict=True))))

    @classmethod
    def of_columns(cls, columns: Sequence[list[int]]) -> Moments:
        products = tuple(tuple(sum_of_products(a, b) for b in columns) for a in columns)
        samples = tuple(len(below) - below.count(0) for below in columns[1::2])
        return cls(len(columns[0]), tuple(map(sum, columns)), products, samples)

    def __add__(self, other: Moments) -> Moments:
        def added(a: tuple[int, ...], b: tuple[int, ...]) -> tuple[int, ...]:
            return tuple(map(sum, zip(a, b, strict=True)))

        return Moments(
            self.matches + other.matches,
            added(self.sums, other.sums),
            tuple(map(added, self.products, other.products)),
            added(self.samples, other.samples),
        )

    def ratio(self, pair: int, is_share: bool) -> Estimate | None:
        above, below = self.sums[2 * pair : 2 * pair + 2]
        if not below:
            return None
        value, error, samples = above / below, self._error({pair: 1}), self.samples[pair]
        if samples < 2:
            return Estimate(value, 0.0, 1.0 if is_share else math.inf)
        t, varies = reach(samples - 1), error > _ROUNDING * value
        if not is_share:
            # The score interval of a count, whose variance grows with its mean as it did here.
            pull = t**2 * (error**2 / value if varies else 1 / below)
            half = math.sqrt(pull * value + pull**2 / 4)
            return Estimate(value, max(0.0, value + pull / 2 - half), value + pull / 2 + half)
        # Wilson's interval, on as many independent trials as would give this error.
        trials = value * (1 - value) / error**2 if varies else samples
        pull = t**2 / max(trials, 1e-9)
        middle = (value + pull / 2) / (1 + pull)
        half = math.sqrt(pull * value * (1 - value) + pull**2 / 4) / (1 + pull)
        return Estimate(
            value, max(0.0, min(value, middle - half)), min(1.0, max(value, middle + half))
        )

    def difference(self, is_share: bool) -> Gap | None:
        """The first ratio less the second."""
        if not (samples := min(self.samples)):
            return None
        gap = self.sums[0] / self.sums[1] - self.sums[2] / self.sums[3]
        error = max(self._error({0: 1, 1: -1}), math.sqrt(_UNSEEN) / min(self.sums[1::2]))
        half = reach(samples - 1) * error if samples > 1 else math.inf
        most = 1.0 if is_share else math.inf
        estimate = Estimate(gap, max(-most, gap - half), min(most, gap + half))
        return Gap(estimate, gap / error, samples)

    def _error(self, signs: dict[int, int]) -> float:
        """The standard error of a signed sum of ratios, by the delta method."""
        slopes: dict[int, float] = {}
        for pair, sign in signs.items():
            above, below = self.sums[2 * pair : 2 * pair + 2]
            slopes[2 * pair], slopes[2 * pair + 1] = sign / below, -sign * above / below**2
        spread = sum(
            a * b * self.products[i][j] for i, a in slopes.items() for j, b in slopes.items()
        )
        samples = min(self.samples[pair] for pair in signs)
        return math.sqrt(max(0.0, spread) * samples / max(1, samples - 1))
