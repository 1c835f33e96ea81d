"""The compiled loops over a grown tree: regret minimisation (CFR+), for all holdings at once.

The two players' holdings are taken to be independent. Each node has a stretch of `reach`, for the
rival's holdings, and of `values`, for the player's own. The chance of a move, by holding, is kept
at the node that it leads to.
"""

from __future__ import annotations

from typing import Final, NamedTuple

import numpy as np

from truco_rules.bots.solver.arrays import Floats, Ints, inlined, kernel
from truco_rules.bots.solver.resolving import growing as on
from truco_rules.bots.solver.training import layout as at

_UNREACHED: Final = -1
_LEAST: Final = 1e-30


class Tree(NamedTuple):
    rows: Ints
    ends: Floats
    left: Ints  # the rows of `Holdings.left`
    ways: Ints  # by node, its row of those
    vectors: Ints  # by node, where its stretch of `reach` and of `values` starts
    moves: Ints  # and its stretch of chances, regrets and sums
    best: Ints  # `Holdings.best`
    goodness: Floats  # by trick and level


class Work(NamedTuple):
    reach: Floats
    values: Floats
    chances: Floats
    reached: Ints  # by node, where its reach is, since a player's own move does not copy it
    totals: Floats  # by holding


class Gadget(NamedTuple):
    """The rival's range at the root, by holding. An `extra` part comes only if it beats `worth`."""

    believed: Floats
    extra: Floats
    worth: Floats
    entering: Floats  # the regrets of that choice
    leaving: Floats
    entered: Floats  # and how often it came


@inlined
def _share_out(tree: Tree, weights: Floats, node: int, work: Work) -> None:
    """Chances in proportion to the weights. With none, any move but a call."""
    row = tree.rows[node]
    size = row[on.SIZE + row[on.ACTOR]]
    totals = work.totals[:size]
    totals[:] = _LEAST * 1e-6
    for child in range(row[on.FIRST], row[on.BEYOND]):
        start, left = tree.moves[child], tree.left[tree.ways[child]]
        chances, own = work.chances[start : start + size], weights[start : start + size]
        least = work.totals.dtype.type(_LEAST / (1 + 99 * (tree.rows[child, on.ACTION] > 1)))
        for held in range(size):
            chances[held] = own[held] + least if left[held] >= 0 else 0
            totals[held] += chances[held]
    for child in range(row[on.FIRST], row[on.BEYOND]):
        chances = work.chances[tree.moves[child] : tree.moves[child] + size]
        for held in range(size):
            chance = chances[held] / totals[held]
            chances[held] = chance if chance > 1e-9 else 0


@inlined
def _goodness(tree: Tree, node: int, held: int) -> float:
    """That of the actor's holding, as `walk._goodness` has it."""
    row = tree.rows[node]
    actor, table = row[on.ACTOR], row[on.BEST]
    if row[on.FACING] == actor:
        return float(3 * held // row[on.SIZE + actor]) / 2
    count, others = row[on.HELD + actor], row[on.HELD + 1 - actor]
    own = max(tree.best[count, held], table * (count < others))
    if count == 1 and others == 0:
        return float(1 + np.sign(own - table)) / 2
    return float(tree.goodness[3 - max(count, others), own])


@inlined
def _bend(tree: Tree, node: int, habits: Floats, work: Work) -> None:
    """Bend a node's chances by a rival's habits, as `walk.chances_at` does."""
    rows, chances = tree.rows, work.chances
    first, last = rows[node, on.FIRST], rows[node, on.BEYOND] - 1
    is_answer = first < last and rows[first, on.ACTION] == 0 and rows[first + 1, on.ACTION] == 1
    has_both = rows[first, on.ACTION] < at.FIRST_CALL <= rows[last, on.ACTION]
    for held in range(rows[node, on.SIZE + rows[node, on.ACTOR]]):
        good, calls = _goodness(tree, node, held), 0.0
        calling = good * habits[at.CALLING] + (1 - good) * habits[at.BLUFFING]
        calling *= abs(calling) if is_answer else 1.0
        for child in range(first, last + 1):
            calls += chances[tree.moves[child] + held] * (rows[child, on.ACTION] >= at.FIRST_CALL)
        wanted = calls + calling * (1 - calls if calling > 0 else calls) * has_both
        for child in range(first, last + 1):
            where, is_call = tree.moves[child] + held, rows[child, on.ACTION] >= at.FIRST_CALL
            had, gets = (calls, wanted) if is_call else (1 - calls, 1 - wanted)
            is_default = child == (last if is_call else first + is_answer)
            chances[where] = gets * (chances[where] / had if had > 1e-6 else is_default)
        if is_answer:
            declines, accepts = tree.moves[first] + held, tree.moves[first + 1] + held
            accepting = habits[at.ACCEPTING]
            moved = accepting * (chances[declines] if accepting > 0 else chances[accepts] / 2)
            chances[declines] -= moved
            chances[accepts] += moved


@inlined
def _face(own: Floats, pairs: Floats) -> None:
    """From the reach of a last card's levels, that of the pairs. Those go by relation first."""
    levels, below, total = len(own), 0.0, 0.0
    for level in range(levels):
        total += own[level]
    for level in range(levels):
        pairs[level], pairs[levels + level] = below, own[level]
        below += own[level]
        pairs[2 * levels + level] = max(0.0, total - below)


@inlined
def _unface(pairs: Floats, own: Floats) -> None:
    """From the values of the pairs, those of a last card's levels."""
    levels, others = len(own), 0.0
    for level in range(levels):
        others += pairs[level]
    for level in range(levels):
        others -= pairs[level]
        own[level] = others + pairs[levels + level]
        others += pairs[2 * levels + level]


@inlined
def _descend(tree: Tree, node: int, player: int, work: Work) -> None:
    row, start = tree.rows[node], work.reached[node]
    size = row[on.SIZE + 1 - player]
    reach = work.reach[start : start + size]
    for child in range(row[on.FIRST], row[on.BEYOND]):
        if row[on.ACTOR] == player:
            work.reached[child] = start
            continue
        own = tree.vectors[child]
        there = work.reach[own : own + tree.rows[child, on.SIZE + 1 - player]]
        chances, is_reached = work.chances[tree.moves[child] : tree.moves[child] + size], False
        if row[on.KIND] == on.SHOW:
            _face(reach, there)
            is_reached = True
        elif tree.rows[child, on.WAY] == 0:
            for held in range(size):
                there[held] = reach[held] * chances[held]
                is_reached |= there[held] > 0
        else:
            there[:], left = 0, tree.left[tree.ways[child]]
            for held in range(size):
                if reach[held] * chances[held] > 0:
                    there[left[held]] += reach[held] * chances[held]
                    is_reached = True
        work.reached[child] = own if is_reached else _UNREACHED


@inlined
def _settle(tree: Tree, node: int, player: int, values: Floats, reach: Floats) -> None:
    sign, facing, paid = 1 - 2 * player, tree.rows[node, on.FACING], tree.ends[node]
    if facing < 0:
        total = 0.0
        for held in range(len(reach)):
            total += reach[held]
        values[:] = sign * paid[0] * total
    elif facing == player:
        for relation in range(3):
            for level in range(len(reach)):
                values[relation * len(reach) + level] = sign * paid[relation] * reach[level]
    else:
        size = len(values)
        for level in range(size):
            tied, beaten = reach[size + level], reach[2 * size + level]
            values[level] = sign * (paid[0] * reach[level] + paid[1] * tied + paid[2] * beaten)


@inlined
def _ascend(tree: Tree, node: int, player: int, is_greedy: bool, work: Work) -> None:
    row, start = tree.rows[node], work.reached[node]
    size, own = row[on.SIZE + player], tree.vectors[node]
    values, is_own = work.values[own : own + size], row[on.ACTOR] == player
    if row[on.KIND] == on.END:
        _settle(tree, node, player, values, work.reach[start : start + row[on.SIZE + 1 - player]])
        return
    values[:] = -1e9 if is_own and is_greedy else 0
    for child in range(row[on.FIRST], row[on.BEYOND]):
        if work.reached[child] == _UNREACHED:
            continue
        own, left = tree.vectors[child], tree.left[tree.ways[child]]
        there = work.values[own : own + tree.rows[child, on.SIZE + player]]
        chances = work.chances[tree.moves[child] : tree.moves[child] + size]
        if not is_own:
            for held in range(size):
                values[held] += there[held]
        elif row[on.KIND] == on.SHOW:
            _unface(there, values)
        elif is_greedy:
            for held in range(size):
                if left[held] >= 0:
                    values[held] = max(values[held], there[left[held]])
        elif tree.rows[child, on.WAY] == 0:
            for held in range(size):
                values[held] += chances[held] * there[held]
        else:
            for held in range(size):
                if chances[held] > 0:
                    values[held] += chances[held] * there[left[held]]


@kernel
def sweep(
    tree: Tree, weights: Floats, top: int, player: int, is_greedy: bool, habits: Floats, work: Work
) -> None:
    """Fill in a player's values below `top`, whose reach is given. `habits` are the rival's."""
    rows, has_habits = tree.rows, habits[0] != 0 or habits[1] != 0 or habits[2] != 0
    work.reached[:] = _UNREACHED
    work.reached[top] = tree.vectors[top]
    for node in range(top, len(rows)):
        if work.reached[node] != _UNREACHED and rows[node, on.KIND] != on.END:
            if rows[node, on.KIND] == on.CHOICE:
                _share_out(tree, weights, node, work)
                if has_habits and rows[node, on.ACTOR] != player:
                    _bend(tree, node, habits, work)
            _descend(tree, node, player, work)
    for node in range(len(rows) - 1, top - 1, -1):
        if work.reached[node] != _UNREACHED:
            _ascend(tree, node, player, is_greedy, work)


@kernel
def _learn(
    tree: Tree, player: int, weight: float, regrets: Floats, sums: Floats, work: Work
) -> None:
    """After a sweep, add to the player's regrets, and to the sum of the rival's strategies."""
    for node in range(len(tree.rows)):
        row, start = tree.rows[node], work.reached[node]
        if start == _UNREACHED or row[on.KIND] != on.CHOICE or row[on.BEYOND] - row[on.FIRST] < 2:
            continue
        size = row[on.SIZE + row[on.ACTOR]]
        values, reach = work.values[tree.vectors[node] :], work.reach[start:]
        for child in range(row[on.FIRST], row[on.BEYOND]):
            move, left = tree.moves[child], tree.left[tree.ways[child]]
            there, own = work.values[tree.vectors[child] :], regrets[move : move + size]
            if row[on.ACTOR] != player:
                summed, chances = sums[move : move + size], work.chances[move : move + size]
                for held in range(size):
                    summed[held] += weight * reach[held] * chances[held]
            elif tree.rows[child, on.WAY] == 0:
                for held in range(size):
                    own[held] = max(own[held] + there[held] - values[held], 0)
            else:
                for held in range(size):
                    if left[held] >= 0:
                        own[held] = max(own[held] + there[left[held]] - values[held], 0)


@kernel
def solve(
    tree: Tree,
    own: Floats,
    gadget: Gadget,
    weights: Floats,
    habits: Floats,
    regrets: Floats,
    sums: Floats,
    work: Work,
) -> None:
    """`own` is the range of the root's actor, and `weights` has each round's in the average."""
    actor, entering, leaving = tree.rows[0, on.ACTOR], gadget.entering, gadget.leaving
    entering[:], leaving[:], top = 1e-12, 1e-12, actor * 0
    for weight in weights:
        for held in range(len(entering)):
            enters = entering[held] / (entering[held] + leaving[held])
            gadget.entered[held] += weight * enters
            work.reach[held] = gadget.believed[held] + gadget.extra[held] * enters
        for player in (actor, 1 - actor):
            for held in range(len(own) * (player != actor)):
                work.reach[held] = own[held]
            sweep(tree, regrets, top, player, top > 0, habits, work)
            _learn(tree, player, weight, regrets, sums, work)
        for held in range(len(entering)):
            enters = entering[held] / (entering[held] + leaving[held])
            gain = work.values[held] - gadget.worth[held]
            entering[held] = max(1e-12, entering[held] + gain * (1 - enters))
            leaving[held] = max(1e-12, leaving[held] - gain * enters)
