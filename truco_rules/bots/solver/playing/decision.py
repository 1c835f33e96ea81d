"""A decision: the chance with which each move is made, and what each is worth."""

from __future__ import annotations

import math
from dataclasses import dataclass
from typing import Final, NamedTuple

_FLOOR: Final = 0.01  # the weight of a move that the solution never makes
RARE: Final = 0.02  # a move with less than this share of the likeliest one's chance is not made


class NoDeal(Exception):
    """No deal was found that agrees with what a seat has seen."""


class Care(NamedTuple):
    """How many deals a decision samples, and how far it leans toward its better moves.

    A temperature is the share of the stake that makes a move e times as likely.
    """

    deals: int = 600
    card_temperature: float = 0.15  # at a table of two
    count_temperature: float = 0.05
    solved_temperature: float = 0.15  # where the hand is solved again
    solves_again: bool = True  # the cards and the truco
    counts_again: bool = True  # the envido
    is_greedy: bool = False  # it counts on the rival keeping to the strategy that is solved again


@dataclass(frozen=True, slots=True)
class Option:
    move: str  # "pass" lets an offer go by
    chance: float  # that the move is made
    value: float  # the seat's chance of the match after it
    solved: float  # its chance in the solution, before what is known of this hand is counted


@dataclass(frozen=True, slots=True)
class Decision:
    options: tuple[Option, ...]

    @property
    def value(self) -> float:
        return sum(option.chance * option.value for option in self.options)

    @property
    def likeliest(self) -> Option:
        return max(self.options, key=lambda option: option.chance)

    def pick(self, luck: float) -> str:
        for option in self.options:
            luck -= option.chance
            if luck < 0:
                return option.move
        return self.likeliest.move


def log_odds(solved: float, value: float, temperature: float) -> float:
    return math.log(solved + _FLOOR) + value / temperature


def tilted(
    solved: dict[str, float], values: dict[str, float], temperature: float, barred: set[str]
) -> dict[str, float]:
    """By move, its chance: the solution's mix, leaning to the moves that are worth more.

    Where the solution is right its moves are worth the same, and the mix is left as it is.
    """
    moves = [move for move in values if move not in barred] or list(values)
    best = max(values[move] for move in moves)
    odds = {m: math.exp(log_odds(solved[m], values[m] - best, temperature)) for m in moves}
    odds = {move: odd for move, odd in odds.items() if odd >= RARE * max(odds.values())}
    return {move: odds.get(move, 0.0) / sum(odds.values()) for move in values}
