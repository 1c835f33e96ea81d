"""The rest of one hand, solved for two ranges of holdings."""

from __future__ import annotations

from typing import Final, NamedTuple

import numpy as np

from truco_rules.bots.solver.arrays import Bools, Floats, Ints
from truco_rules.bots.solver.places import ENDLESS, Score
from truco_rules.bots.solver.resolving import growing as on
from truco_rules.bots.solver.resolving import sweeping
from truco_rules.bots.solver.resolving.holdings import Holdings, holdings_of
from truco_rules.bots.solver.training.skeleton import Skeleton
from truco_rules.bots.solver.training.stage import NO_HABITS

_MOST_NODES: Final = 60_000
_EFFORT: Final = 12_000_000  # a round costs one for each chance in the tree
_FEWEST_ROUNDS, _MOST_ROUNDS = 60, 250
_CALLS_AHEAD: Final = (2, 3, 4)  # by trick


class TooLarge(Exception):
    """The rest of the hand is more than can be solved at the table."""


class Stakes(NamedTuple):
    """A skeleton at one score."""

    skeleton: Skeleton
    gates: Bools
    payoffs: Floats  # by outcome, player 0's chance of the match


class Threat(NamedTuple):
    """The rival may hold more of a holding than is believed, if that would pay."""

    extra: Floats  # by holding, how much more
    worth: Floats  # and what it had before, which the actor must not let it improve on


class Subgame:
    """`node` is the skeleton's, and `best` the level of the card on the table, or -1."""

    def __init__(
        self,
        stakes: Stakes,
        holdings: Holdings,
        node: int,
        best: int,
        held: tuple[int, int],
        may_hold: Bools,
    ) -> None:
        skeleton, gates, payoffs = stakes
        # Small numbers are not lost beside large ones if the payoffs are centred and scaled.
        self._middle = float(payoffs @ skeleton.weights)
        self._scale = max(1e-12, float(np.abs(payoffs - self._middle).max()))
        rows, ends = np.empty((_MOST_NODES, on.COLUMNS), np.int64), np.empty((_MOST_NODES, 3), "f4")
        rows[0] = 0
        rows[0, [on.SOURCE, on.BEST, on.FACING, on.HELD, on.HELD + 1]] = node, best, -1, *held
        outcomes, calls = (payoffs - self._middle) / self._scale, _CALLS_AHEAD[3 - max(held)]
        count = on.grow(
            skeleton.nodes, gates, outcomes, may_hold, holdings.sizes, calls, rows, ends
        )
        if not count:
            raise TooLarge
        rows, ends = rows[:count].copy(), ends[:count].copy()
        parents = np.repeat(np.arange(count), rows[:, on.BEYOND] - rows[:, on.FIRST])
        movers, (*shape, width) = rows[parents, on.ACTOR], holdings.left.shape
        vectors = np.cumsum(np.append(0, rows[:, on.SIZE :].max(axis=1)))
        moves = np.cumsum(np.append([0, 0], rows[parents, on.SIZE + movers]))
        way = (rows[parents, on.HELD + movers], rows[parents, on.ONLY_BEST], rows[1:, on.WAY])
        ways, left = (
            np.append(0, np.ravel_multi_index(way, shape)),
            holdings.left.reshape(-1, width),
        )
        self.tree: Final = sweeping.Tree(
            rows, ends, left, ways, vectors, moves, holdings.best, skeleton.goodness
        )
        self.actor: Final = int(rows[0, on.ACTOR])
        self.children: Final = range(rows[0, on.FIRST], rows[0, on.BEYOND])
        self._strategy: Floats = np.zeros(moves[-1], np.float32)

    def solve(self, ranges: list[Floats], threat: Threat | None) -> Floats:
        """With a threat, the rival first chooses by holding between it and what it had before.

        That is the gadget of Burch, Johanson and Bowling, on top of the range that is believed.
        The result is how often each holding chose to come.
        """
        regrets, sums, work = np.zeros_like(self._strategy), self._strategy, self._work()
        rounds = int(np.clip(_EFFORT // len(sums), _FEWEST_ROUNDS, _MOST_ROUNDS))
        rival, ranges = 1 - self.actor, [each / each.sum() for each in ranges]
        believed, size = ranges[rival], len(ranges[rival])
        worth = (self._for(rival, threat.worth) - self._middle) if threat else np.zeros(size)
        worth *= (1 - 2 * rival) / self._scale
        extra, choices = threat.extra if threat else np.zeros(size), np.zeros((3, size))
        gadget = sweeping.Gadget(believed, extra, worth, choices[0], choices[1], choices[2])
        weights = np.maximum(0, np.linspace(-0.1, 0.9, rounds)) ** 2
        weights /= weights.sum()
        own = ranges[self.actor]
        sweeping.solve(self.tree, own, gadget, weights, NO_HABITS[0], regrets, sums, work)
        # Where a holding never comes, its last strategy stands in for the average.
        sums += np.float32(1e-12) * regrets
        return gadget.entered

    def chances(self, habits: Floats = NO_HABITS[0]) -> Floats:
        """By move at the root and the actor's holding, the chance that it is made."""
        work, size = self._work(), self.tree.rows[0, on.SIZE + self.actor]
        sweeping.sweep(self.tree, self._strategy, 0, 1 - self.actor, False, habits, work)
        return work.chances[: len(self.children) * size].reshape(-1, size).astype(float)

    def values(
        self,
        player: int,
        rivals: Floats,
        top: int = 0,
        habits: Floats = NO_HABITS[0],
        is_greedy: bool = False,
    ) -> dict[int, Floats]:
        """For `top` and each of its children, a player's chance of the match by holding.

        `rivals` is the other's range at `top`. A greedy player makes the best reply.
        """
        tree, work = self.tree, self._work()
        work.reach[tree.vectors[top] :][: len(rivals)] = rivals / rivals.sum()
        sweeping.sweep(tree, self._strategy, top, player, is_greedy, habits, work)
        found = {}
        for node in (top, *range(tree.rows[top, on.FIRST], tree.rows[top, on.BEYOND])):
            values = work.values[tree.vectors[node] :][: tree.rows[node, on.SIZE + player]]
            for_first = self._middle + (1 - 2 * player) * self._scale * values.astype(float)
            found[node] = self._for(player, for_first)
        return found

    def laying(self, way: int) -> int | None:
        """The root's child for a way of laying a card. Any last card that is led has the same."""
        rows = self.tree.rows
        cards = (node for node in self.children if rows[node, on.ACTION] == on.CARD)
        return next((node for node in cards if rows[node, on.WAY] in (way, 0)), None)

    def takes_a_card(self, child: int) -> bool:
        """The last trick's lead does not: it stays the holding, which the follower then faces."""
        return bool(self.tree.rows[child, on.WAY])

    def left(self, child: int) -> Ints:
        """By the actor's holding, what the move to that child leaves."""
        return np.asarray(self.tree.left[self.tree.ways[child]])

    def _work(self) -> sweeping.Work:
        sizes = (self.tree.vectors[-1], self.tree.vectors[-1], len(self._strategy))
        reach, values, chances = (np.zeros(size, np.float32) for size in sizes)
        reached = np.zeros(len(self.tree.rows), np.int64)
        totals = np.zeros(self.tree.left.shape[-1], np.float32)
        return sweeping.Work(reach, values, chances, reached, totals)

    @staticmethod
    def _for(player: int, chances: Floats) -> Floats:
        """Turns player 0's chances into a player's, and back."""
        return 1.0 - chances if player else chances


def rehearse(skeleton: Skeleton) -> None:
    """Solve a hand in which all the cards are equal, so that the loops are compiled."""
    stakes = Stakes(skeleton, skeleton.gates(Score(ENDLESS, (0, 0))), skeleton.weights)
    subgame = Subgame(stakes, holdings_of(1), 0, -1, (3, 3), np.ones((2, 2), bool))
    subgame.solve([np.ones(1), np.ones(1)], None)
