"""How a rival strays from the solution, and how far the evidence for that goes."""

from __future__ import annotations

from functools import lru_cache
from typing import Final

import numpy as np

from truco_rules.bots.solver.arrays import Bools, Floats, Ints
from truco_rules.bots.solver.training import layout as at
from truco_rules.bots.solver.training.contest import Contest
from truco_rules.bots.solver.training.stage import SolvedStart
from truco_rules.language.notation import ACCEPT, DECLINE, PASS

# A habit is the share of its other moves that a rival turns into calls, or of its refusals
# into acceptances. A negative one holds them back. The last habit, of making calls of any size
# with any count that calls, has no opposite.
_BOTH_WAYS: Final = (-0.9, -0.6, -0.3, 0.0, 0.15, 0.35, 0.6, 0.9)
DEGREES: Final = np.array([*[_BOTH_WAYS] * 5, (0.0, 0.0, 0.0, 0.0, 0.15, 0.35, 0.6, 0.9)])
IN_THE_CARDS, IN_SIDE_BETS = range(3), range(3, len(DEGREES))
_ACCEPTING: Final = [at.ACCEPTING, IN_SIDE_BETS[1]]
_PRIOR: Final = (0.04, 0.09, 0.14, 0.42, 0.13, 0.09, 0.06, 0.03)
_ALIKE: Final = 0.4  # how much accepting in one chant says about accepting in the other
_FADES: Final = 0.985  # for each deal, since people change
_SLIPS: Final = 0.06  # the weight added to moves that neither the solution nor a habit explains


class Habits:
    """The estimated degrees of a rival's six habits.

    In the truco they are calling with good cards, bluffing and accepting. In side bets they are
    calling, accepting and sizing.
    """

    def __init__(self, evidence: list[list[float]] | None = None) -> None:
        # By habit and degree, the logarithm of the chance of all that has been seen.
        self.evidence: Final = np.array(evidence or np.zeros(DEGREES.shape))
        pooled = self.evidence.copy()
        pooled[_ACCEPTING] += _ALIKE * self.evidence[_ACCEPTING[::-1]]
        odds = np.exp(pooled - pooled.max(axis=1, keepdims=True)) * _PRIOR
        self.degrees: Floats = (odds * DEGREES).sum(axis=1) / odds.sum(axis=1) * bool(evidence)

    @property
    def trust(self) -> float:
        """How far to act on the habits in side bets: little, until one of them is glaring."""
        return 0.15 + 0.85 * float(np.abs(self.degrees[IN_SIDE_BETS]).max()) ** 2

    @property
    def keenness(self) -> float:
        """How many times further to lean in a hand that is solved again, as a habit grows plain."""
        return 1 + 3 * float(np.abs(self.degrees[IN_THE_CARDS]).max())

    def strategy(self, stage: SolvedStart, band: int) -> Floats:
        """The rivals' strategy for the cards and the truco, before their habits are applied."""
        return stage.strategy(band)

    def bidding(self, contest: Contest) -> Floats:
        """By node and count, the chances of a contest's moves for a rival with these habits."""
        return _bent_whole(contest, tuple(self.degrees[IN_SIDE_BETS]))

    def trials(self, habits: range) -> Floats:
        """The degrees as they stand, with each of those habits at each of its degrees in turn."""
        found = np.tile(self.degrees, (len(habits), DEGREES.shape[1], 1))
        for number, habit in enumerate(habits):
            found[number, :, habit] = DEGREES[habit]
        return found.reshape(-1, len(DEGREES))

    def after(self, likelihoods: Floats) -> list[list[float]]:
        """The evidence with one more deal, given its chance in each of the `trials`."""
        evidence = self.evidence * _FADES + np.log(likelihoods.reshape(DEGREES.shape) + 1e-300)
        return [(row - row.max()).tolist() for row in evidence]


@lru_cache(maxsize=8)
def _bent_whole(contest: Contest, degrees: tuple[float, ...]) -> Floats:
    return bent(contest, np.arange(len(contest.codes)), np.array([degrees]))[:, 0]


def bent(contest: Contest, nodes: Ints, degrees: Floats) -> Floats:
    """By node, row of `degrees` and count, a move's chance under those habits. None is zero.

    A row has the three habits of the side bets. `nodes` is sorted, and holds all their siblings.
    """
    calling, accepting, sizing = degrees.T[:, :, None]
    _, firsts, families = np.unique(np.append(-1, contest.parents)[nodes], True, True)
    solved, calls = contest.chances[nodes, None], contest.is_call[nodes, None, None]
    codes, rank = np.array(contest.codes)[nodes, None, None], np.cumsum(contest.counts.shares)
    chances = np.repeat(solved, len(degrees), axis=1)

    def among_siblings(weights: Floats | Bools) -> Floats:
        return np.asarray(np.add.reduceat(weights * 1.0, firsts)[families])

    def move(share: Floats, source: Bools, to: Floats | Bools) -> Floats:
        """Take a share of the `source` moves' chance, and divide it by the weights in `to`."""
        if share.max() <= 0:
            return chances
        total = among_siblings(to)
        moved = chances * source * np.maximum(0, share) * (total > 0)
        return np.asarray(chances - moved + to / (total + 1e-30) * among_siblings(moved))

    raises = among_siblings(codes == PASS) == 0
    chances = move(np.maximum(0, calling) ** (1 + raises), ~calls, (chances + 0.05) * calls)
    # A rival who calls too little is taken not to bluff, nor to pass with a good count.
    poor = np.clip(3.2 - 4 * rank, 0, 1)
    chances = move(-calling * poor, calls, (chances + 0.01) * ~calls)
    chances = move(-calling * (poor == 0), codes == PASS, (chances + 0.01) * calls)
    chances = move(accepting, codes == DECLINE, codes == ACCEPT)
    # One who accepts too little answers as if its count were lower, unless most counts decline.
    lower = np.searchsorted(rank, rank ** (1 - 2.5 * np.minimum(0, accepting)) - 1e-9)
    declines = among_siblings(solved * (codes == DECLINE))
    more = np.clip((declines[:, 0][:, lower] - declines) / (1.001 - declines), 0, 1)
    more *= (declines @ contest.counts.shares < 0.7)[..., None] * (accepting < 0)
    chances = move(0.9 * more, codes != DECLINE, codes == DECLINE)
    chances = move(sizing, calls, calls)
    # A call that the solution never makes is more likely a good count than a bluff.
    chances = chances + _SLIPS * np.where(calls, 0.04 + rank**10, 0.5)
    return np.asarray(chances / among_siblings(chances))
