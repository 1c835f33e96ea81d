"""How a rival strays from the solution, and how far the evidence for that goes."""

from __future__ import annotations

from collections.abc import Callable
from typing import Final

import numpy as np

from truco_rules.bots.solver.arrays import Floats
from truco_rules.bots.solver.contest import Contest
from truco_rules.bots.solver.stage import Stage
from truco_rules.language.notation import ACCEPT, DECLINE

# A habit is the share of its other moves that a rival turns into calls, or of its refusals
# into acceptances. A negative one is the share of those that it holds back.
DEGREES: Final = (-0.7, -0.35, 0.0, 0.15, 0.35, 0.6, 0.9)
_PRIOR: Final = (0.04, 0.08, 0.7, 0.09, 0.04, 0.03, 0.02)
_FADES: Final = 0.985  # for each deal, since people change
_SLIPS: Final = 0.03


class Habits:
    """In order: calling and accepting in the truco, then in the side bets."""

    def __init__(self, evidence: list[list[float]] | None = None) -> None:
        # By habit and degree, the logarithm of the chance of all that has been seen.
        self.evidence: Final = np.array(evidence or np.zeros((4, len(DEGREES))))
        odds = np.exp(self.evidence - self.evidence.max(axis=1, keepdims=True)) * _PRIOR
        self.degrees: Floats = odds @ DEGREES / odds.sum(axis=1) if evidence else np.zeros(4)

    def strategy(self, stage: Stage, band: int) -> Floats:
        """What the habits in the truco bend."""
        return stage.strategy(band)

    def bidding(self, contest: Contest, degrees: Floats) -> Floats:
        """The chances of a contest's moves for a player with these habits, none of them nil."""
        chances, is_call = contest.chances, contest.is_call[:, None]
        rank = np.cumsum(contest.counts.shares)
        if calling := degrees[0]:
            wanted = is_call if calling > 0 else ~is_call
            # Whoever calls too little drops the bluffs first.
            share = calling if calling > 0 else -calling * np.minimum(1.0, 2.2 - 2 * rank)
            moved = chances * ~wanted * share
            chances = chances - moved
            given = (chances + 0.05) * wanted
            given = given / (contest.among_siblings(given) + 1e-12)
            chances = chances + given * contest.among_siblings(moved)
        if accepting := degrees[1]:
            gives, takes = (DECLINE, ACCEPT) if accepting > 0 else (ACCEPT, DECLINE)
            codes = np.array(contest.codes)[:, None]
            moved = chances * (codes == gives) * abs(accepting)
            chances = chances - moved + (codes == takes) * contest.among_siblings(moved)
        # A call that the solution never makes is more likely a good count than a bluff.
        slips = _SLIPS * np.where(is_call, 0.04 + rank**10, 0.5)
        return contest.shares(chances + slips)

    def after(self, likelihood: Callable[[int, Floats], float]) -> list[list[float]]:
        """The evidence with one more deal, whose chance under some degrees a habit is asked for."""
        evidence = self.evidence * _FADES
        for habit, row in enumerate(evidence):
            for index, degree in enumerate(DEGREES):
                degrees = self.degrees.copy()
                degrees[habit] = degree
                row[index] += np.log(likelihood(habit, degrees) + 1e-300)
        return [[float(value) for value in row - row.max()] for row in evidence]
