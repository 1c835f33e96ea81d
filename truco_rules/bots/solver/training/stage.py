"""The solved cards and truco for one way of starting a hand, such as a side on the brink."""

from __future__ import annotations

from collections.abc import Iterator
from typing import Final

import numpy as np

from truco_rules.bots.solver.arrays import Bools, Floats, Ints
from truco_rules.bots.solver.deck import Grain, buckets, told_by_senas
from truco_rules.bots.solver.training import layout as at
from truco_rules.bots.solver.training import walk
from truco_rules.bots.solver.training.skeleton import Skeleton
from truco_rules.engine.position import NOBODY
from truco_rules.language.ruleset import Ruleset

NO_HABITS: Final = np.zeros((2, 3))  # by side, its habits in the truco
_SLIPS: Final = 0.2  # the share of random moves in the first block; later blocks have fewer
_NOISE: Final = 0.03  # a move with less chance than this is left over from early training


class SolvedStart:
    """The strategies for one way of starting a hand, one for each band.

    A band is a set of scores whose payoffs have much the same shape.
    """

    def __init__(self, rules: Ruleset, skeleton: Skeleton, grain: Grain, room: int) -> None:
        self.skeleton: Final = skeleton
        self.room: Final = room  # how many information sets fit; a power of two
        places = len(skeleton.sides)
        bucket = buckets(rules, grain.held, places)
        self.board = walk.TreeArrays(
            skeleton.nodes,
            np.array(skeleton.sides),
            bucket,
            np.array([buckets(rules, kinds, places) for kinds in (grain.recalled, grain.older)]),
            grain.moments,
            bool(grain.thrifty),
            told_by_senas(rules, bucket),
            skeleton.goodness,
            np.zeros(2 * room + 1, np.int64),
        )
        self.shapes: Floats = np.zeros((0, 0))  # by band
        self.strategies: Ints = np.zeros((0, 0, 0), np.uint8)  # by band, row and action
        self._unpacked: dict[int, Floats] = {}

    def shape(self, payoffs: Floats, gates: Bools) -> Floats:
        """The payoffs, centred and scaled since that changes no decision, followed by the gates."""
        centred = payoffs - payoffs @ self.skeleton.weights
        return np.concatenate([centred / self.swing(payoffs), gates])

    def swing(self, payoffs: Floats) -> float:
        """How much a usual hand moves the chance of the match."""
        weights = self.skeleton.weights
        return max(1e-12, float(np.sqrt((payoffs - payoffs @ weights) ** 2 @ weights)))

    def distances(self, shapes: Floats, others: Floats) -> Floats:
        weights, usual = np.ones(shapes.shape[1]), self.skeleton.weights**0.7
        weights[: len(usual)] = usual / usual.sum()
        gaps = self._pot_odds(shapes)[:, None] - self._pot_odds(others)[None]
        return np.asarray((gaps**2 * weights).sum(axis=2))

    def _pot_odds(self, shapes: Floats) -> Floats:
        """Each payoff as a share of the way from losing its bet to winning it."""
        odds = shapes.copy()
        for depth in np.unique(self.skeleton.depths):
            columns = np.flatnonzero(self.skeleton.depths == depth)
            above = shapes[:, columns] - shapes[:, columns].min(axis=1, keepdims=True)
            odds[:, columns] = above / (above.max(axis=1, keepdims=True) + 1e-9)
        return odds

    def band(self, payoffs: Floats, gates: Bools) -> int:
        return int(self.distances(self.shape(payoffs, gates)[None], self.shapes).argmin())

    def strategy(self, band: int) -> Floats:
        if band not in self._unpacked:
            self._unpacked[band] = self.strategies[band].astype(np.float32)
        return self._unpacked[band]

    def keep(self, learners: list[Learner]) -> None:
        rows = self.board.table[0] + 1
        strategies = np.array([_packed(learner.sums[:rows]) for learner in learners])
        self.adopt(np.array([learner.shape for learner in learners]), strategies)

    def adopt(self, shapes: Floats, strategies: Ints) -> None:
        self.shapes, self.strategies, self._unpacked = shapes, strategies, {}

    def chances(
        self, strategy: Floats, gates: Bools, deals: Ints, words: Ints, node: int, habit: Floats
    ) -> tuple[Floats, Ints]:
        """By deal, each action's chance at a node; and the strategy's row with the legal mask."""
        out, found = np.zeros((len(deals), strategy.shape[1])), np.zeros((len(deals), 2), np.int64)
        walk.all_chances(self.board, gates, strategy, habit, deals, words, node, out, found)
        return out, found

    def play_out(
        self,
        strategies: tuple[Floats, Floats],
        gates: Bools,
        deals: Ints,
        words: Ints,
        seed: int,
        node: int = 0,
        first: int = -1,
        habits: Floats = NO_HABITS,
    ) -> Ints:
        """Play each deal to its end, and give the number of its outcome."""
        ends, work = np.zeros(len(deals), np.int64), np.zeros((1, at.MOST_ACTIONS))
        luck = np.array([seed], np.int64)
        walk.play_out(
            self.board, gates, strategies, habits, deals, words, node, first, luck, work, ends
        )
        return ends


class Learner:
    """The regrets of one band, and the sum of its strategies so far."""

    def __init__(self, stage: SolvedStart, shape: Floats, seed: int) -> None:
        self.stage, self.shape = stage, shape
        # The two tables share one array, since memory access takes most of the training's time.
        both = np.zeros((stage.room, 2, stage.skeleton.width), np.float32)
        self.regrets: Floats = both[:, 0]
        self.sums: Floats = both[:, 1]
        self.frozen = NOBODY  # a side that plays `sums` unchanged, so the other learns to beat it
        self._seed = np.array([seed], np.int64)
        self._blocks = 0.0

    @property
    def gates(self) -> Bools:
        return self.shape[len(self.stage.skeleton.weights) :] > 0.5

    def start_from(self, other: Learner, alike: float) -> None:
        """Begin with what another has learnt: all of it, if their shapes are within `alike`."""
        rows = self.stage.board.table[0] + 1
        distance = float(self.stage.distances(self.shape[None], other.shape[None])[0, 0])
        trust = max(0.1, alike / max(alike, distance))
        self.regrets[:rows] = other.regrets[:rows] * trust
        self.sums[:rows] = other.sums[:rows] * 0.3 * trust**2
        self._blocks = other._blocks * trust

    def train(self, deals: Ints, words: Ints, rounds: int, blocks: int) -> Iterator[int]:
        """Yields the rounds of each block. Later blocks count for more, as in discounted CFR."""
        board, payoffs = self.stage.board, self.shape[: len(self.stage.skeleton.weights)].copy()
        frames = np.zeros((walk.MOST_DEPTH, 5), np.int64)
        work = np.zeros((walk.MOST_DEPTH, 2 * at.MOST_ACTIONS))
        tables, each = (self.regrets, self.sums), -(-rounds // blocks)
        for _ in range(blocks):
            rows, fade = board.table[0] + 1, self._blocks / (self._blocks + 1)
            if self.frozen == NOBODY:
                self.regrets[:rows] *= np.float32(fade)
                self.sums[:rows] *= np.float32(fade**2)
            self._blocks += 1
            slips = _SLIPS / self._blocks if self.frozen == NOBODY else 0.0
            walk.train(
                board, self.gates, payoffs, deals, words, *tables, self.frozen, slips, each,
                self._seed, frames, work,
            )  # fmt: skip
            yield each


def _packed(sums: Floats) -> Ints:
    shares = sums / np.maximum(1e-30, sums.sum(axis=1, keepdims=True))
    return np.asarray(np.rint(255 * shares * (shares >= _NOISE)), np.uint8)
