"""A model of a watched bot: the solution, with each move's odds scaled to fit what was seen.

The scales are shared among like decisions, coarsely and finely at once, so that a few thousand
hands say something about every information set. It is a log-linear model, fitted by scaling.
"""

from __future__ import annotations

import dataclasses
import random
from collections import defaultdict
from collections.abc import Hashable
from typing import NamedTuple

import numpy as np

import truco_rules as tr
from truco_rules.bots.solver.arrays import Bools, Floats, Ints, unkept_kernel
from truco_rules.bots.solver.deck import random_deals
from truco_rules.bots.solver.places import Score
from truco_rules.bots.solver.playing.habits import Habits
from truco_rules.bots.solver.playing.reading import Reading, like_cards
from truco_rules.bots.solver.solution import Solution
from truco_rules.bots.solver.training import layout as at
from truco_rules.bots.solver.training import walk
from truco_rules.bots.solver.training.contest import Contest
from truco_rules.bots.solver.training.stage import NO_HABITS, SolvedStart

# A move's starting odds are its chance in the solution, plus one of these. The best is kept.
FLOORS = (0.01, 0.1, 1.0)
DOUBTS = (2.0, 6.0, 18.0)  # added to the times that a move was made, and was expected
SURVEYED = 1 << 20
CONTESTS_KEPT = 1000


class Sights(NamedTuple):
    """By decision: its group in each grouping, the solution's chances, and the moves possible."""

    groups: Ints
    solved: Floats
    able: Bools


class Fit:
    def __init__(self, seen: Sights, made: Ints, floor: float, doubt: float) -> None:
        self.floor = floor
        odds, chosen = (seen.solved + floor) * seen.able, np.eye(seen.able.shape[1])[made]
        found = [np.unique(group, return_inverse=True) for group in seen.groups.T]
        logs = [np.zeros((len(names), odds.shape[1])) for names, _ in found]
        for _ in range(12):
            for (_, members), log in zip(found, logs, strict=True):
                chances = odds / odds.sum(axis=1, keepdims=True)
                slope, bend = -doubt / 4 * log, np.full(log.shape, doubt / 4)
                np.add.at(slope, members, chosen - chances)
                np.add.at(bend, members, 2 * chances * (1 - chances))
                step = np.clip(slope / bend, -1, 1)
                log += step
                odds *= np.exp(step[members])
        self.scales = [(names, np.exp(log)) for (names, _), log in zip(found, logs, strict=True)]

    def chances(self, asked: Sights) -> Floats:
        odds = (asked.solved + self.floor) * asked.able
        for (names, scales), group in zip(self.scales, asked.groups.T, strict=True):
            nearest = np.minimum(np.searchsorted(names, group), len(names) - 1)
            odds *= np.where((names[nearest] == group)[:, None], scales[nearest], 1.0)
        return np.asarray(odds / (odds.sum(axis=1, keepdims=True) + 1e-30))


def best_fit(seen: Sights, made: Ints) -> Fit:
    """With the floor and the doubt that best foretell the last fifth from the rest."""
    cut = len(made) * 4 // 5
    early, late = (Sights(*(part[span] for part in seen)) for span in (np.s_[:cut], np.s_[cut:]))

    def foretells(settings: tuple[float, float]) -> float:
        chances = Fit(early, made[:cut], *settings).chances(late)
        return float(np.log(chances[np.arange(len(chances)), made[cut:]]).mean())

    return Fit(seen, made, *max(((f, d) for f in FLOORS for d in DOUBTS), key=foretells))


@unkept_kernel
def _survey(
    board: walk.TreeArrays,
    gates: Bools,
    strategy: Floats,
    takes: Floats,
    deals: Ints,
    seed: Ints,
    work: Floats,
    found: Floats,
) -> None:
    """By row: visits, the hands taken if nobody calls again, a node, and the columns open."""
    nodes, width, habit = board.nodes, strategy.shape[1], work[1]
    for deal in range(len(deals)):
        node = word = zero = deal * 0
        while node >= 0:
            row, actions = walk.chances_at(
                board, gates, strategy, habit, deals, deal, node, word, work, zero
            )
            columns, side = walk.columns_at(board, node, word), board.sides[nodes[node, at.ACTOR]]
            for action in range(width):
                if actions >> action & 1:
                    work[0, action] += 0.3
                    found[row, 3 + (columns >> 4 * action & 7)] = 1.0
            taken = _draw(work, width, seed)
            ahead, later = node, word
            while ahead >= 0:
                walk.chances_at(
                    board, gates, strategy, habit, deals, deal, ahead, later, work, zero
                )
                action = zero + (nodes[ahead, at.KIND] == at.ANSWER)
                if nodes[ahead, at.KIND] <= at.LAY_BEST:
                    _, actions = walk.look(board, gates, deals, deal, ahead, later)
                    for card in range(at.FIRST_CALL):
                        work[0, card] += 1e-6 * (actions >> card & 1)
                    action = _draw(work, at.FIRST_CALL + zero, seed)
                if nodes[ahead, at.CHILD + action] == at.NONE:
                    action = zero
                ahead, later = walk.step(board, deals, deal, ahead, later, action)
            found[row, 0] += 1.0
            found[row, 1] += takes[~ahead] != side
            found[row, 2] = node
            node, word = walk.step(board, deals, deal, node, word, taken)


@unkept_kernel
def _draw(work: Floats, width: int, seed: Ints) -> int:
    total = 0.0
    for action in range(width):
        total += work[0, action]
    luck = walk.roll(seed) * total
    for action in range(width):
        luck -= work[0, action]
        if luck < 0.0:
            return action
    return 0


class CardModel:
    """The cards and the truco, in one stage."""

    def __init__(self, rules: tr.Ruleset, stage: SolvedStart) -> None:
        self.stage, self.seen = stage, list[tuple[int, int, int]]()  # band, row and column
        skeleton, score = stage.skeleton, Score(1000, (0, 0))
        self.solved = stage.strategies / (stage.strategies.sum(axis=2, keepdims=True) + 1e-9)
        found = np.zeros((self.solved.shape[1], 3 + skeleton.width))
        _survey(
            stage.board,
            np.ones_like(skeleton.gates(score)),
            self.solved.mean(axis=0),
            1.0 * (skeleton.gains(score)[:, 0] > 0),
            random_deals(rules, skeleton.sides, SURVEYED, 2),
            np.array([1]),
            np.zeros((2, at.MOST_ACTIONS)),
            found,
        )
        strength = (found[:, 1] + 0.25) / (found[:, 0] + 0.5)
        self.able = (found[:, 3:] > 0) | (self.solved > 0).any(axis=0)
        nodes = skeleton.nodes[found[:, 2].astype(int)].astype(np.int64)
        open_ = self.able @ (1 << np.arange(skeleton.width))
        self.kind = (nodes[:, at.KIND] * 4 + np.minimum(2, nodes[:, at.CALLED])) * 64 + open_
        trick, situation = self.kind * 4 + nodes[:, at.TRICK], nodes[:, at.SITUATION] * 64 + open_

        def by_strength(group: Ints, bins: int, shift: float = 0.0) -> Ints:
            return group * 32 + (strength * bins + shift).astype(int)

        self.thirds = by_strength(self.kind, 3)
        self.groups = np.stack(
            [
                self.kind,
                by_strength(self.kind, 10),
                by_strength(trick, 6, 0.5),
                situation,
                by_strength(situation, 4),
                by_strength(situation, 9, 0.5),
                np.arange(len(found)),
            ],
            axis=1,
        )

    def sights(self, bands: Ints, rows: Ints) -> Sights:
        by_band = [self.kind[rows] * 64 + bands, self.thirds[rows] * 64 + bands]
        groups = np.column_stack([*by_band, self.groups[rows]])
        return Sights(groups, self.solved[bands, rows], self.able[rows])

    def strategies(self) -> list[Floats]:
        """By band."""
        if len(self.seen) < 50:
            return [solved.astype(np.float32) for solved in self.solved]
        bands, rows, made = np.array(self.seen).T
        self.able[rows, made] = True
        fit, every = best_fit(self.sights(bands, rows), made), np.arange(len(self.able))
        return [
            fit.chances(self.sights(np.full_like(every, band), every)).astype(np.float32)
            for band in range(len(self.solved))
        ]


class BidModel:
    """The envido and the flor. A column is a move, by its code."""

    def __init__(self, rules: tr.Ruleset) -> None:
        self.codes = ["pass", *(code for code, move in rules.moves.items() if move.card < 0)]
        self.seen: list[tuple[Sights, int]] = []
        self.numbers: dict[Hashable, int] = defaultdict(lambda: len(self.numbers))
        self.fit: Fit | None = None

    def sights(self, contest: Contest, node: int) -> Sights:
        """For each count."""
        path, step = [], node
        while step:
            path.append(contest.codes[step])
            step = contest.parents[step - 1]
        moves, shares, score = contest.moves(node), contest.counts.shares, contest.score
        columns = [self.codes.index(code) for code in moves]
        solved = np.zeros((len(shares), len(self.codes)))
        solved[:, columns] = contest.chances[list(moves.values())].T
        able = np.zeros(solved.shape, bool)
        able[:, columns] = True

        side = contest.tree.sides[contest.tree.actors[node]]
        lead = (score.points[side] - score.points[1 - side]) / score.target
        late = np.searchsorted([1.5, 3.5, 6.5, 12.5], score.target - max(score.points))
        ahead = np.searchsorted([-0.4, -0.2, -0.05, 0.05, 0.2, 0.4], lead)
        last, whole = (contest.chant, *path[:1]), (contest.chant, *path)
        rank = np.cumsum(shares) - shares / 2
        keys = [
            (last, 1, 0),
            (last, 12, 0),
            (whole, 5, 0.5),
            (whole, 24, 0.5),
            ((last, "late", late), 4, 0),
            ((last, "ahead", ahead), 4, 0.5),
            ((whole, late, ahead), 1, 0),
            ((last, late, ahead), 6, 0.3),
        ]
        groups = [
            self.numbers[key] * 32 + (rank * bins + shift).astype(int) for key, bins, shift in keys
        ]
        return Sights(np.stack(groups, axis=1), solved, able)

    def refit(self) -> None:
        if len(self.seen) >= 50:
            sights, made = zip(*self.seen, strict=True)
            seen = Sights(*map(np.array, zip(*sights, strict=True)))
            self.fit = best_fit(seen, np.array(made))

    def chances(self, contest: Contest) -> Floats:
        chances = contest.chances.copy()
        for node in np.unique(contest.parents) if self.fit else ():
            assert self.fit is not None
            found = self.fit.chances(self.sights(contest, node))
            for code, child in contest.moves(node).items():
                chances[child] = found[:, self.codes.index(code)]
        return contest.shares(chances + 1e-4)


class Model(Habits):
    """Stands in for the habits of a rival, in a `master` that responds to it."""

    def __init__(self, solution: Solution) -> None:
        super().__init__()
        self.solution, self.bids = solution, BidModel(solution.rules)
        self.cards = {stage: CardModel(solution.rules, stage) for stage in solution.stages.values()}
        self.refit()

    def watch(self, view: tr.View, seat: int, dealt: tuple[str, ...]) -> None:
        """`view` is the other seat's, once the deal is over."""
        shown = dataclasses.replace(view, partners={seat: dealt})
        reading = Reading(self.solution, shown, random.Random(0), Habits())
        (levels, _), moves = reading.replay(reading.draw(1))
        stage, place = reading.stage, reading.seats.index(seat)
        for _, node, band, score, words, actions in moves:
            gates, strategy = stage.skeleton.gates(score), stage.strategy(band)
            _, found = stage.chances(strategy, gates, levels, words, node, NO_HABITS[0])
            column, (row, able) = int(actions[0]), found[0]
            if stage.skeleton.nodes[node, at.KIND] <= at.LAY_BEST and column < at.FIRST_CALL:
                card = int(like_cards(found[:, 1], actions)[0])
                column = card - (int(words[0]) >> 3 * place & (1 << card) - 1).bit_count()
            if row and int(able).bit_count() > 1:
                self.cards[stage].seen.append((band, row, column))
        for chant, (contest, made, *_) in reading.biddings.items():
            count = contest.counts.column(self.solution.rules.points(chant, dealt, view.turn_up))
            for taken in made.get(place, ()):
                sights = self.bids.sights(contest, contest.parents[taken - 1])
                column = self.bids.codes.index(contest.codes[taken])
                self.bids.seen.append((Sights(*(part[count].copy() for part in sights)), column))

    def refit(self) -> None:
        self.strategies = {stage: cards.strategies() for stage, cards in self.cards.items()}
        self.biddings: dict[Contest, Floats] = {}
        self.bids.refit()

    @property
    def trust(self) -> float:
        return 1.0

    def strategy(self, stage: SolvedStart, band: int) -> Floats:
        return self.strategies[stage][band]

    def bidding(self, contest: Contest) -> Floats:
        if contest not in self.biddings:
            if len(self.biddings) >= CONTESTS_KEPT:
                self.biddings.clear()
            self.biddings[contest] = self.bids.chances(contest)
        return self.biddings[contest]
