"""The loops over every match of a batch. They are apart so that the build can compile them."""

from __future__ import annotations


def column_of(matches: list[dict[str, int]], key: str) -> list[int]:
    return [counts.get(key, 0) for counts in matches]


def sum_of_products(first: list[int], second: list[int]) -> int:
    total = 0
    for index, count in enumerate(first):
        if count:
            total += count * second[index]
    return total
