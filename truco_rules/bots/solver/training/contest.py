"""The envido or the flor as a game of its own, solved for one score."""

from __future__ import annotations

import copy
from collections.abc import Callable
from functools import lru_cache
from typing import Final, NamedTuple

import numpy as np

from truco_rules.bots.solver.arrays import Floats, Ints
from truco_rules.bots.solver.deck import chooser, hands_under, turn_ups
from truco_rules.bots.solver.places import ENDLESS, Score, Sides, opening
from truco_rules.bots.solver.training import counting
from truco_rules.bots.solver.training.skeleton import AMOUNTS
from truco_rules.engine.machine.compiling import compiled
from truco_rules.engine.machine.wiring import PLAYING
from truco_rules.engine.position import NOBODY, Bet, Position
from truco_rules.engine.stakes import points_if_declined, points_if_won
from truco_rules.language.notation import ACCEPT, DECLINE, PASS
from truco_rules.language.ruleset import Ruleset

ROUNDS: Final = 400  # at the table, shared among the players
_ONLOOKER: Final = 99  # a seat that sees no flor, from which the stakes are worked out
_MOST_NODES: Final = 360
_TURN_UPS_SAMPLED: Final = 5
_TRAPS: Final = 0.3  # the share of each count that may pass where the solution would open

Points = tuple[int, int]  # gained by each side


class Counts(NamedTuple):
    values: Ints  # the counts that can be held, from the lowest
    shares: Floats
    held: float  # how often a hand has such a count, and no flor that outranks it

    def column(self, counts: Ints | int) -> Ints:
        return np.asarray(np.minimum(np.searchsorted(self.values, counts), len(self.values) - 1))


@lru_cache(maxsize=16)
def counts_of(rules: Ruleset, chant: str, chosen: bool = False) -> Counts:
    """How often each count is held. A `chosen` hand is one that was picked from four cards."""
    turned = turn_ups(rules)
    picks = np.unique(np.linspace(0, len(turned) - 1, _TURN_UPS_SAMPLED).astype(int))
    tables = [hands_under(rules, turned[pick]) for pick in picks]
    counts = np.concatenate([hands.counts[chant] for hands in tables])
    usual = np.concatenate([hands.has_flor for hands in tables]) == (chant == "flor")
    values, which = np.unique(np.maximum(0, counts), return_inverse=True)
    often = np.concatenate([hands.kept for hands in tables]) if chosen else 1.0
    weights = np.bincount(which, (usual + 1e-3 * (counts >= 0)) * often) + 1e-9
    return Counts(values, weights / weights.sum(), float(usual.mean()))


class _Node(NamedTuple):
    position: Position
    code: str  # the move that led here
    openers: tuple[int, ...]  # who may yet open, if nobody has
    made: tuple[str, ...]  # the calls so far


def before_envido(rules: Ruleset, sides: Sides, score: Score, active: int = -1) -> Position:
    position = score.set_on(opening(rules, sides, Score(ENDLESS, (0, 0))))
    position.rules, position.state = rules, PLAYING
    position.clauses = compiled(rules).clauses  # those of `opening` know nothing of side bets
    position.active &= active
    return position


class Contest:
    """The tree of an envido or a flor, from a call that waits or from each place's chance to open.

    A long ladder is cut short, except along the calls of `path`.
    """

    def __init__(self, root: Position, chant: str, path: tuple[str, ...] = ()) -> None:
        self.chant: Final = chant
        self.score: Final = Score.of(root)
        self.counts: Final = counts_of(root.rules, chant)
        self.places: Final = root.seats(root.sung if chant == "flor" else root.active, 0)
        lone = chooser(root.rules, root.sides)
        self.dealt: Floats = np.array(  # by player, the chance of each count
            [counts_of(root.rules, chant, place == lone).shares for place in self.places]
        )
        self._flat, self._path = compiled(root.rules).flat, path
        # Those who can call out of turn are asked before the mano is.
        early = [p for p in self.places[1:] if self._flat.might_call(root, p, chant)]
        order = (*early, *(place for place in self.places if place not in early))
        self._nodes = [_Node(root, "", () if root.side_bet else order, ())]
        self.openings: Final[dict[int, int]] = {}  # by place, the node at which it may open
        actors: list[int] = []
        children = [1]
        while len(actors) < len(self._nodes):
            actors.append(self._grow(len(actors)))
            children.append(len(self._nodes))
        self.ends: Final = [node for node, actor in enumerate(actors) if actor == NOBODY]
        sides = np.array([root.sides[place] for place in self.places])
        self.tree = counting.Tree(np.array(actors), np.array(children), sides)
        self.solved_for: Floats = np.zeros((len(sides), len(actors), 2))  # each player's payoffs
        self.points: Final = self.points_at(self.score)
        self.parents: Final = np.repeat(np.arange(len(actors)), np.diff(children))  # from node 1 on
        _, self._firsts, self._families = np.unique([-1, *self.parents], True, True)
        self.codes: Final = [node.code for node in self._nodes]
        self.is_call: Final = np.array([c not in ("", PASS, ACCEPT, DECLINE) for c in self.codes])
        self.chances = self.shares(np.ones((len(actors), len(self.counts.values))))

    def _grow(self, number: int) -> int:
        """Add a node's children, and return the player who acts at it, or NOBODY at an end."""
        position, code, openers, made = self._nodes[number]
        if code in (ACCEPT, DECLINE) or not (openers or position.side_bet):
            return NOBODY
        if openers:
            position = position.copy()
            position.turn = position.due = openers[0]
            self.openings[openers[0]] = number
            self._nodes.append(_Node(position, PASS, openers[1:], ()))
        actor = position.turn
        if actor not in self.places:  # a partner who is in the contest answers for it
            actor = next(p for p in self.places if position.sides[p] == position.sides[actor])
        legal = self._flat.legal(position, actor)
        answers = [answer for answer in (DECLINE, ACCEPT) if answer in legal]
        on_path = bool(self._path) and made == self._path[: len(made)]
        roomy = len(self._nodes) + len(answers) < _MOST_NODES or on_path
        if not (answers or openers or roomy):  # where it is cut short, raising is not forced
            answers = [ACCEPT]
        self._nodes += [_Node(position, answer, (), made) for answer in answers]
        for move in map(self._flat.moves.__getitem__, legal):
            taken = on_path and self._path[len(made) : len(made) + 1] == (move.code,)
            usual = move.amount in AMOUNTS[:3] and roomy
            if move.chant == self.chant and (taken or usual):
                after = position.copy()
                self._flat.run(after, actor, move, move.trigger)
                self._nodes.append(_Node(after, move.code, (), (*made, move.code)))
        return self.places.index(actor)

    def moves(self, node: int) -> dict[str, int]:
        """A node's children, by the move that leads to each."""
        children = range(self.tree.children[node], self.tree.children[node + 1])
        return {self.codes[child]: child for child in children}

    def points_at(self, score: Score) -> list[tuple[Points, Points]]:
        """For each of `ends`, what is paid if side 0 has the best count, and if side 1 has."""
        position = score.set_on(self._nodes[0].position)
        ends = [self._nodes[end] for end in self.ends]
        return [_paid(position, end.position.side_bet, end.code) for end in ends]

    def payoffs(self, worth: Callable[[Points], float]) -> Floats:
        known = {paid: worth(paid) for paid in {paid for pair in self.points for paid in pair}}
        payoffs = np.zeros(self.solved_for.shape[1:])
        payoffs[self.ends] = [[known[paid] for paid in pair] for pair in self.points]
        return payoffs

    def solve(self, rounds: int, *worths: Callable[[Points], float]) -> None:
        """A worth is side 0's chance of the match once some points are paid.

        Where partners keep a score each, every player has its own: its chance or, on side 1, the
        chance that it loses. Such a game is not zero-sum, so the result may be no equilibrium.
        """
        self.solved_for[:] = [self.payoffs(worth) for worth in worths]
        self.chances = self._solved(rounds, np.ones(len(self.codes)))

    def after_a_pass(self, dealt: Floats) -> Contest:
        """A contest of two, solved again from the second's chance to open.

        `dealt` has the counts that fit what the first played in place of opening. The first's
        strategy is for the counts with which it really passes. The second's also allows for a rival
        who passes with others, if that would pay more than opening.
        """
        twin, below = copy.copy(self), np.zeros(len(self.codes), bool)
        twin.dealt, below[self.openings[self.places[1]]] = dealt, True
        for child, parent in enumerate(self.parents, 1):
            below[child] |= below[parent]
        plain = twin._solved(ROUNDS // 2, np.append(0.0, below[1:]))
        wary = twin._solved(ROUNDS // 2, np.append(_TRAPS, below[1:]))
        again = np.where(self.tree.actors[self.parents, None] == 0, plain[1:], wary[1:])
        twin.chances = self.chances.copy()
        twin.chances[1:] = np.where(below[self.parents, None], again, self.chances[1:])
        return twin

    def _solved(self, rounds: int, free: Floats) -> Floats:
        """By node, `free` is the share of its moves that may differ from what they are now."""
        is_free = np.append(1.0, free[self.parents])[:, None] == 1
        chances = np.where(is_free, self.shares(np.ones_like(self.chances)), self.chances)
        regrets, sums = np.zeros_like(chances), np.zeros_like(chances)
        settled, work = counting.Settled(self.chances, free), self._work(self.dealt)
        counting.solve(self.tree, self.solved_for, rounds, settled, chances, regrets, sums, work)
        return self.shares(sums)

    def values(
        self, node: int, place: int, ranges: Floats, chances: Floats, payoffs: Floats
    ) -> Floats:
        """By node below `node` and own count, the payoff to side 0 if `place` plays its best.

        `ranges` are the chances of each player's counts, given all that led to `node`.
        """
        chances, player, step = chances.copy(), self.places.index(place), node
        while step:
            chances[step], step = 1.0, self.parents[step - 1]
        chances[self.tree.children[node] : self.tree.children[node + 1]] = 1.0
        work = self._work(ranges)
        counting.sweep(self.tree, payoffs, chances, player, True, work)
        return np.asarray(work.values * (1 - 2 * self.tree.sides[player]))

    def reach(self, node: int, chances: Floats, dealt: Floats) -> Floats:
        """By player and count, `dealt` times the chance of that player's moves up to a node."""
        reach = dealt.copy()
        while node:
            reach[self.tree.actors[self.parents[node - 1]]] *= chances[node]
            node = self.parents[node - 1]
        return reach

    def worths(self, place: int, greedy: bool = False) -> Floats:
        """By a place's count, the payoff to side 0; if `greedy`, with the place's best response."""
        player, work = self.places.index(place), self._work(self.dealt)
        counting.sweep(self.tree, self.solved_for[player], self.chances, player, greedy, work)
        return np.asarray(work.values[0] * (1 - 2 * self.tree.sides[player]))

    def frequencies(self) -> Floats:
        """For each of `ends`, how often it comes with side 0's count the best, and side 1's."""
        found = []
        for side in (0, 1):
            payoffs, work = np.zeros_like(self.solved_for[0]), self._work(self.dealt)
            payoffs[:, side] = 1 - 2 * self.tree.sides[0]
            counting.sweep(self.tree, payoffs, self.chances, 0, False, work)
            found.append((work.values * work.reach[:, 0]).sum(axis=1)[self.ends])
        return np.array(found).T

    def _work(self, ranges: Floats) -> counting.Work:
        (nodes, counts), players = self.chances.shape, len(self.places)
        reach = np.empty((nodes, players, counts))
        reach[0] = ranges
        return counting.Work(reach, np.zeros((nodes, counts)), np.zeros((players, counts + 1)))

    def with_siblings(self, nodes: list[int]) -> Ints:
        return np.flatnonzero(np.isin(self.parents, self.parents[np.array(nodes) - 1])) + 1

    def shares(self, weights: Floats) -> Floats:
        """By node, its share of the weights of all the moves that its parent allows."""
        weights = weights + 1e-300
        return np.asarray(weights / np.add.reduceat(weights, self._firsts)[self._families])


def _paid(position: Position, bet: Bet | None, answer: str) -> tuple[Points, Points]:
    if bet is None:
        return (0, 0), (0, 0)
    if answer == DECLINE:
        points = points_if_declined(position, bet, _ONLOOKER)
        paid = (0, points) if position.sides[bet.seat] else (points, 0)
        return paid, paid
    first, second = (points_if_won(position, bet, side, _ONLOOKER) for side in (0, 1))
    return (first, 0), (0, second)
