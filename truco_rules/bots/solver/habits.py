"""How a rival strays from the solution, and how far the evidence for that goes."""

from __future__ import annotations

from collections.abc import Callable
from typing import Final

import numpy as np

from truco_rules.bots.solver.arrays import Bools, Floats
from truco_rules.bots.solver.contest import Contest
from truco_rules.bots.solver.stage import Stage
from truco_rules.language.notation import ACCEPT, DECLINE, PASS

# A habit is the share of its other moves that a rival turns into calls, or of its refusals
# into acceptances. A negative one holds them back. The last habit, of making calls of any size
# with any count that calls, has no opposite.
_BOTH_WAYS: Final = (-0.9, -0.6, -0.3, 0.0, 0.15, 0.35, 0.6, 0.9)
DEGREES: Final = np.array([*[_BOTH_WAYS] * 4, (0.0, 0.0, 0.0, 0.0, 0.15, 0.35, 0.6, 0.9)])
_PRIOR: Final = (0.04, 0.09, 0.14, 0.42, 0.13, 0.09, 0.06, 0.03)
_ALIKE: Final = 0.4  # how much accepting in one chant says about accepting in the other
_FADES: Final = 0.985  # for each deal, since people change
_SLIPS: Final = 0.03


class Habits:
    """In order: calling and accepting in the truco; calling, accepting and sizing in side bets."""

    def __init__(self, evidence: list[list[float]] | None = None) -> None:
        # By habit and degree, the logarithm of the chance of all that has been seen.
        self.evidence: Final = np.array(evidence or np.zeros(DEGREES.shape))
        pooled = self.evidence.copy()
        pooled[[1, 3]] += _ALIKE * self.evidence[[3, 1]]
        odds = np.exp(pooled - pooled.max(axis=1, keepdims=True)) * _PRIOR
        self.degrees: Floats = (odds * DEGREES).sum(axis=1) / odds.sum(axis=1) * bool(evidence)

    def strategy(self, stage: Stage, band: int) -> Floats:
        """What the habits in the truco bend."""
        return stage.strategy(band)

    def bidding(self, contest: Contest, degrees: Floats) -> Floats:
        """The chances of a contest's moves for a player with these habits, none of them nil."""
        calling, accepting, sizing = degrees
        chances, calls = contest.chances, contest.is_call[:, None]
        codes, rank = np.array(contest.codes)[:, None], np.cumsum(contest.counts.shares)

        def move(share: Floats | float, source: Bools, to: Floats | Bools) -> Floats:
            total = contest.among_siblings(to * 1.0)
            moved = chances * source * share * (total > 0)
            return np.asarray(
                chances - moved + to / (total + 1e-30) * contest.among_siblings(moved)
            )

        if calling > 0:
            raises = contest.among_siblings(1.0 * (codes == PASS)) == 0
            chances = move(calling ** (1 + raises), ~calls, (chances + 0.05) * calls)
        elif calling < 0:
            # Whoever calls too little is honest: no bluffs, and no lying low with a good count.
            poor = np.clip(3.2 - 4 * rank, 0, 1)
            chances = move(-calling * poor, calls, (chances + 0.01) * ~calls)
            chances = move(-calling * (poor == 0), codes == PASS, (chances + 0.01) * calls)
        if accepting > 0:
            chances = move(accepting, codes == DECLINE, codes == ACCEPT)
        elif accepting < 0:
            # Whoever accepts too little declines as it should with a lower count.
            lower = np.searchsorted(rank, rank ** (1 - 2.5 * accepting) - 1e-9)
            declines = contest.among_siblings(contest.chances * (codes == DECLINE))
            more = np.clip((declines[:, lower] - declines) / (1.001 - declines), 0, 1)
            more *= (declines @ contest.counts.shares < 0.7)[
                :, None
            ]  # a huge bet is another matter
            chances = move(0.9 * more, codes != DECLINE, codes == DECLINE)
        if sizing > 0:
            chances = move(sizing, calls, calls)
        # A call that the solution never makes is more likely a good count than a bluff.
        return contest.shares(chances + _SLIPS * np.where(calls, 0.04 + rank**10, 0.5))

    def after(self, likelihood: Callable[[int, Floats], float]) -> list[list[float]]:
        """The evidence with one more deal. `likelihood` gives its chance, as one habit varies."""
        evidence = self.evidence * _FADES
        for habit, row in enumerate(evidence):
            for degree in np.unique(DEGREES[habit]):
                degrees = self.degrees.copy()
                degrees[habit] = degree
                row[DEGREES[habit] == degree] += np.log(likelihood(habit, degrees) + 1e-300)
        return [[float(value) for value in row - row.max()] for row in evidence]
