"""How the side bets go at each score, for the table of the chance of the match."""

from __future__ import annotations

from functools import partial
from itertools import product
from typing import Final

import numpy as np

from truco_rules.bots.solver.places import Behind, Score
from truco_rules.bots.solver.solution import Solution
from truco_rules.bots.solver.training.contest import Contest, Points, before_envido, counts_of
from truco_rules.bots.solver.training.equity import Results
from truco_rules.engine.rules.holdings import plain_flor

_LACKING_SOLVED: Final = (1, 2, 3, 4, 6, 9, 14, 21, 30)
_ROUNDS: Final = 80


class SideBets:
    """An estimate of the side bets' points at each score.

    It takes the envido to go as at a near score, between two players unless three keep a score
    each. It takes a flor to be unopposed.
    """

    def __init__(self, solution: Solution) -> None:
        self._solution: Final = solution
        rules, size = solution.rules, solution.equity.size
        self._contests: Final[dict[Score, Contest]] = {}
        self._near: Final[dict[tuple[int, ...], Score]] = {}  # by cell of the table
        sides, paid = solution.layouts[0] if solution.three_scores else (0, 1), {}
        for cell in product(range(size), repeat=2) if rules.envido else ():
            near = [min(_LACKING_SOLVED, key=lambda n: abs(n - 1 - index)) for index in cell]
            like = self._near[cell] = Score(size, (max(0, size - near[0]), max(0, size - near[1])))
            if like not in self._contests:
                self._contests[like] = Contest(before_envido(rules, sides, like), "envido")
            score = Score(size, (size - 1 - cell[0], size - 1 - cell[1]))
            paid[cell] = np.reshape(self._contests[like].points_at(score), (-1, 2))
        # The first two results are a flor for each side.
        most = max(map(len, paid.values()), default=1)
        self._gains: Final = np.zeros((size, size, 2 + most, 2), np.int64)
        for cell, points in paid.items():
            self._gains[cell][2 : 2 + len(points)] = points
        self._flor = 0.0
        if rules.flor:
            table = before_envido(rules, (0, 1), Score(size, (0, 0)))
            for ours, theirs, side in product(range(size), range(size), (0, 1)):
                table.score = [size - 1 - ours, size - 1 - theirs]
                self._gains[ours, theirs, side, side] = plain_flor(table, side)
            self._flor = 1 - (1 - counts_of(rules, "flor").held) ** solution.players

    def results(self, behind: Behind = ()) -> Results:
        """With the envido solved for the two sides' table as it stands."""
        found = {}
        for score, contest in self._contests.items():
            gaps = enumerate(behind or (0,))
            contest.solve(_ROUNDS, *(partial(self._worth, score, *gap) for gap in gaps))
            found[score] = contest.frequencies().ravel()
        often = np.zeros(self._gains.shape[:3])
        often[:, :, 2] = 1.0
        for cell, like in self._near.items():
            often[cell][2 : 2 + len(found[like])] = found[like]
        often *= 1 - self._flor
        often[:, :, :2] = self._flor / 2
        return self._gains, often

    def _worth(self, score: Score, place: int, behind: int, paid: Points) -> float:
        """Side 0's chance in a race, except that a place that is behind loses if its side wins."""
        side = self._solution.layouts[0][place]
        if behind and score.points[side] + paid[side] >= score.target:
            return float(side)
        return self._solution.equity.after_side_bet(score, paid)
