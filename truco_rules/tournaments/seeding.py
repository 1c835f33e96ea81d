"""Who stands where in the first round of a knockout."""

from __future__ import annotations


def bracket_size(entrants: int) -> int:
    return 1 << (entrants - 1).bit_length()


def seeded(entrants: int, groups: int) -> list[int]:
    """The seeds from the top of the bracket down. Seed 0 is the best, and neighbours meet.

    Seed `n` comes from group `n % groups`, and the seeds from `entrants` up are byes.
    """

    def placed(seeds: list[int]) -> list[int]:
        if len(seeds) == 2:
            return seeds
        top, bottom = _halves(seeds, entrants, groups)
        return placed(top) + placed(bottom)

    return placed(list(range(bracket_size(entrants))))


def _halves(seeds: list[int], entrants: int, groups: int) -> tuple[list[int], list[int]]:
    """Share out the seeds evenly: the strong ones, the byes, and each group's."""
    # The usual seeding: the first goes up, the next two down, the next two up, and so on.
    is_down = {seed: index % 4 in (1, 2) for index, seed in enumerate(seeds)}
    # The seeds of a block can only change halves together, which keeps the halves level.
    blocks = {seed: {seed, seeds[index ^ 1]} for index, seed in enumerate(seeds)}

    def bind(first: int, second: int, apart: bool) -> None:
        if second in blocks[first]:
            return
        if (is_down[first] != is_down[second]) != apart:
            is_down.update({seed: not is_down[seed] for seed in blocks[second]})
        block = blocks[first] | blocks[second]
        blocks.update(dict.fromkeys(block, block))

    byes = sum(seed >= entrants for seed in seeds)
    if byes % 2:  # the odd bye follows the last seed that has earned one
        bind(seeds[byes - 1], seeds[-byes], apart=False)
    unpaired: dict[int, int] = {}
    for seed in seeds[: len(seeds) - byes]:
        if seed % groups in unpaired:
            bind(unpaired.pop(seed % groups), seed, apart=True)
        else:
            unpaired[seed % groups] = seed
    top = [seed for seed in seeds if is_down[seed] == is_down[seeds[0]]]
    return top, [seed for seed in seeds if seed not in top]
