"""Solve a ruleset: train the cards and the truco, and refine the chance of the match in turn."""

from __future__ import annotations

import math
from collections.abc import Callable, Iterator
from itertools import product
from typing import Final, NamedTuple

import numpy as np

from truco_rules.bots.solver.arrays import Floats
from truco_rules.bots.solver.deck import random_deals
from truco_rules.bots.solver.places import ENDLESS, Score
from truco_rules.bots.solver.solution import Solution
from truco_rules.bots.solver.training.equity import Results, refined, visits
from truco_rules.bots.solver.training.side_results import SideBets
from truco_rules.bots.solver.training.stage import Learner, SolvedStart
from truco_rules.language.ruleset import Ruleset

_DEALS: Final = 1 << 17
_DEALS_FOR_FREQUENCIES: Final = 40_000


class _Schedule(NamedTuple):
    share: float  # of the rounds asked for
    first: float  # of a stage's rounds, for the one strategy that all bands start from
    bands: int
    alike: float  # bands whose shapes are this close share all that was learnt


# With teams a round is slower and the tables larger, so the bands share more of their training.
_FOR_TWO: Final = _Schedule(1.0, 0.15, 16, 0.0001)
_FOR_TEAMS: Final = _Schedule(0.3, 0.55, 8, 0.003)


def solve(
    rules: Ruleset,
    players: int,
    rounds: int,
    progress: Callable[[float], None] = lambda done: None,
) -> Solution:
    """Solve the rules. The same arguments give the same solution.

    A round is one deal, walked for one player.
    """
    progress(0.0)
    solution = Solution(rules, players)
    scores = _scores_by_stage(solution)
    weights = {stage: _importance(stage, found) for stage, found in scores.items()}
    rounds = int(rounds * _schedule(solution).share)
    trainings = [
        _Training(solution, stage, found, int(rounds * weights[stage] / sum(weights.values())))
        for stage, found in scores.items()
    ]
    side_bets, done = SideBets(solution), 0
    for phase in (_Training.begin, _Training.branch, _Training.finish):
        for training in trainings:
            for block in phase(training):
                done += block
                progress(min(0.99, done / max(1, rounds)))
        hands = _refine(solution, trainings, side_bets)
    if solution.three_scores:
        solution.three_scores.fill(side_bets.results, hands)
    return solution


def _schedule(solution: Solution) -> _Schedule:
    return _FOR_TWO if solution.players == 2 else _FOR_TEAMS


class _Training:
    """The training of one SolvedStart.

    `begin` trains one strategy for all scores, `branch` splits it into one for each band, and
    `finish` trains those again on the refined chances of the match. Each yields its rounds.
    """

    def __init__(
        self, solution: Solution, stage: SolvedStart, scores: list[Score], rounds: int
    ) -> None:
        self.solution, self.stage, self.scores, self.rounds = solution, stage, scores, rounds
        sides, self.schedule = stage.skeleton.sides, _schedule(solution)
        self.deals = random_deals(solution.rules, sides, min(_DEALS, 1000 + rounds), 0)
        self.words = np.zeros(len(self.deals), np.int64)
        self.gains = np.array([stage.skeleton.gains(score) for score in scores])
        self.gates = [stage.skeleton.gates(score) for score in scores]
        self.learners: list[Learner] = []
        # By score, how often a hand is played there: a guess, until there is a solution to ask.
        self.visits = np.exp([-2 * abs(s.points[0] - s.points[1]) / s.target for s in scores])

    def shapes(self) -> tuple[Floats, Floats]:
        """By score, the shape of the payoffs, and how much play there matters."""
        equity, stage = self.solution.equity, self.stage
        payoffs = list(map(equity.after_hand, self.scores, self.gains))
        weights = np.array([stage.swing(pay) for pay in payoffs]) * self.visits
        return np.array(list(map(stage.shape, payoffs, self.gates))), weights

    def begin(self) -> Iterator[int]:
        shapes, weights = self.shapes()
        shape = np.average(shapes, axis=0, weights=weights)
        shape[len(self.stage.skeleton.weights) :] = 1.0
        self.learners = [Learner(self.stage, shape, 0)]
        yield from self._train([self.schedule.first], 30)

    def branch(self) -> Iterator[int]:
        shapes, weights = self.shapes()
        count = max(1, min(self.schedule.bands, self.rounds // 50_000))
        starts = _spread(self.stage, shapes, weights, count)
        centres = _clustered(self.stage, shapes, weights, starts)
        first, self.learners = self.learners[0], []
        for seed, centre in enumerate(centres, 1):
            self.learners.append(Learner(self.stage, centre, seed))
            self.learners[-1].start_from(first, self.schedule.alike)
        yield from self._train(self._shares(shapes, weights, 0.3), 4)

    def finish(self) -> Iterator[int]:
        shapes, weights = self.shapes()
        centres = _clustered(self.stage, shapes, weights, self.stage.shapes)
        for learner, centre in zip(self.learners, centres, strict=True):
            learner.shape = centre
        yield from self._train(self._shares(shapes, weights, 0.7), 6)

    def _shares(self, shapes: Floats, weights: Floats, part: float) -> list[float]:
        centres = np.array([learner.shape for learner in self.learners])
        bands = self.stage.distances(shapes, centres).argmin(axis=1)
        mass = np.sqrt(np.bincount(bands, weights, len(centres)) + 1e-12)
        return list(mass / mass.sum() * part * (1 - self.schedule.first))

    def _train(self, shares: list[float], blocks: int) -> Iterator[int]:
        for learner, share in zip(self.learners, shares, strict=True):
            yield from learner.train(self.deals, self.words, int(self.rounds * share) + 1, blocks)
        self.stage.keep(self.learners)

    def frequencies(self) -> Floats:
        """By score, how often each outcome comes."""
        stage, by_band = self.stage, []
        deals = self.deals[:_DEALS_FOR_FREQUENCIES]
        for band, learner in enumerate(self.learners):
            strategy = stage.strategies[band].astype(np.float32)
            ends = stage.play_out((strategy, strategy), learner.gates, deals, self.words, 0)
            by_band.append(np.bincount(ends, minlength=self.gains.shape[1]) / len(deals))
        bands = stage.distances(self.shapes()[0], stage.shapes).argmin(axis=1)
        return np.asarray(np.array(by_band)[bands])


def _scores_by_stage(solution: Solution) -> dict[SolvedStart, list[Score]]:
    size = solution.equity.size
    scores = {stage: list[Score]() for stage in solution.stages.values()}
    for sides, ours, theirs in product(solution.layouts, range(size), range(size)):
        score = Score(size, (ours, theirs), (), in_duel=len(sides) < solution.players)
        scores[solution.stage(sides, score)].append(score)
    # A brink wider than the table of scores leaves the ordinary stage without any.
    return {stage: known or [Score(ENDLESS, (0, 0))] for stage, known in scores.items()}


def _importance(stage: SolvedStart, scores: list[Score]) -> float:
    has_calls = any(stage.skeleton.calls)
    return math.sqrt(len(scores)) * (1.0 if has_calls else 0.3) * len(stage.skeleton.sides)


def _spread(stage: SolvedStart, shapes: Floats, weights: Floats, count: int) -> Floats:
    """The centres from which k-means starts. Each is the shape farthest from those before it."""
    chosen = [int(weights.argmax())]
    while len(chosen) < count:
        losses = stage.distances(shapes, shapes[chosen]).min(axis=1) * weights
        if losses.max() <= 1e-9:
            break
        chosen.append(int(losses.argmax()))
    return np.asarray(shapes[chosen])


def _clustered(stage: SolvedStart, shapes: Floats, weights: Floats, centres: Floats) -> Floats:
    """Weighted k-means."""
    centres = centres.copy()
    for _ in range(12):
        bands = stage.distances(shapes, centres).argmin(axis=1)
        for band in np.unique(bands):
            centres[band] = np.average(shapes[bands == band], 0, weights[bands == band])
    return centres


def _refine(solution: Solution, trainings: list[_Training], side_bets: SideBets) -> Results:
    """Returns how the cards of a hand go."""
    size, sides = solution.equity.size, solution.layouts[0]
    usual = [training for training in trainings if training.stage.skeleton.sides == sides]
    most = max(training.gains.shape[1] for training in usual)
    gains, often = np.zeros((size, size, most, 2), np.int64), np.zeros((size, size, most))
    for training in usual:
        frequencies = training.frequencies()
        for score, gained, found in zip(training.scores, training.gains, frequencies, strict=True):
            if score.target == size:
                cell = (size - 1 - score.points[0], size - 1 - score.points[1], slice(len(found)))
                gains[cell], often[cell] = gained, found
    bets = side_bets.results()
    solution.equity = refined(solution.equity, bets, (gains, often))
    by_lacking = visits(size, bets, (gains, often))
    for training in usual:
        if training.scores[0].target == size:
            lacking = size - np.array([score.points for score in training.scores])
            found = by_lacking[lacking[:, 0], lacking[:, 1]]
            # Some of the weight goes to every score, for rivals who play otherwise.
            training.visits = found + 0.1 * found.mean() + 1e-12
    return gains, often
