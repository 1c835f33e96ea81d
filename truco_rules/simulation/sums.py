"""The loops over every match's counts, kept apart to be compiled."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Sequence


def columns_of(matches: Sequence[dict[str, int]]) -> defaultdict[str, list[int]]:
    """By name, each match's count."""
    size = len(matches)
    columns: dict[str, list[int]] = {}
    for number, counts in enumerate(matches):
        for name, count in counts.items():
            column = columns.get(name)
            if column is None:
                column = columns[name] = [0] * size
            column[number] = count
    return defaultdict(lambda: [0] * size, columns)


def sum_of_products(first: list[int], second: list[int]) -> int:
    total = 0
    for number, count in enumerate(first):
        total += count * second[number]
    return total
