"""The compiled loops of a contest of counts: regret minimisation (CFR+) on a tree of calls.

Nodes are numbered breadth first. The chance of a move, by count, is kept at the node that it
leads to. Players are in order from the mano, so the earlier of two equal counts wins.
"""

from __future__ import annotations

from typing import NamedTuple

from truco_rules.bots.solver.arrays import Floats, Ints, kernel


class Tree(NamedTuple):
    actors: Ints  # by node; -1 at an end
    children: Ints  # those of node n run from children[n] up to children[n + 1]
    sides: Ints  # by player


class Work(NamedTuple):
    reach: Floats  # by node, player and count; the root's is given
    values: Floats  # by node and count, weighted by the others' reach
    below: Floats  # by player and count, the reach of all its lower counts


class Settled(NamedTuple):
    """Moves keep the `chances` that they had, but for the share that is `free` at each node."""

    chances: Floats
    free: Floats


@kernel
def sweep(
    tree: Tree, payoffs: Floats, chances: Floats, player: int, greedy: bool, work: Work
) -> None:
    """Fill in a player's values. If `greedy`, it makes its best move at each of its nodes.

    `payoffs` are for side 0, by node and the side with the best count.
    """
    reach, values = work.reach, work.values
    nodes, players, counts = reach.shape
    for node in range(nodes):
        for child in range(tree.children[node], tree.children[node + 1]):
            for other in range(players):
                for count in range(counts):
                    reach[child, other, count] = reach[node, other, count]
            for count in range(counts):
                reach[child, tree.actors[node], count] *= chances[child, count]
    for node in range(nodes - 1, -1, -1):
        actor, first = tree.actors[node], tree.children[node]
        if actor < 0:
            _showdown(tree, payoffs, node, player, work)
        for child in range(first, tree.children[node + 1]):
            for count in range(counts):
                value = values[child, count]
                if actor == player and not greedy:
                    value *= chances[child, count]
                if child == first:
                    values[node, count] = value
                elif actor == player and greedy:
                    values[node, count] = max(values[node, count], value)
                else:
                    values[node, count] += value


@kernel
def _showdown(tree: Tree, payoffs: Floats, node: int, player: int, work: Work) -> None:
    reach, values, below = work.reach, work.values, work.below
    _, players, counts = reach.shape
    side, total = tree.sides[player], 1.0
    for other in range(players):
        for count in range(counts):
            below[other, count + 1] = below[other, count] + reach[node, other, count]
        if other != player:
            total *= below[other, counts]
    won = payoffs[node, side] * (1 - 2 * side)
    lost = payoffs[node, 1 - side] * (1 - 2 * side)
    beaten = 0.0  # the chance that a rival is the best of the others, with a higher count
    for count in range(counts - 1, -1, -1):
        earlier = later = 0.0
        for rival in range(players if won != lost else 0):
            if tree.sides[rival] != side:
                best = reach[node, rival, count]
                for other in range(players):
                    if other != rival and other != player:
                        best *= below[other, count + (other > rival)]
                if rival < player:
                    earlier += best
                else:
                    later += best
        values[node, count] = total * won + (beaten + earlier) * (lost - won)
        beaten += earlier + later


@kernel
def solve(
    tree: Tree,
    payoffs: Floats,
    rounds: int,
    settled: Settled,
    chances: Floats,
    regrets: Floats,
    sums: Floats,
    work: Work,
) -> None:
    """Each player has its own row of `payoffs`."""
    nodes, players, counts = work.reach.shape
    for number in range(rounds * players):
        # The first rounds are left out of the average, or they would dominate at rare nodes.
        player, weight = number % players, max(0.0, 1.0 + number // players - rounds // 8) ** 2
        sweep(tree, payoffs[player], chances, player, number < 0, work)
        for node in range(nodes):
            first, end = tree.children[node], tree.children[node + 1]
            free = settled.free[node]
            for count in range(counts if tree.actors[node] == player and free > 0.0 else 0):
                total, usual = 0.0, work.values[node, count]
                for child in range(first, end):  # regret is only for the part that is free
                    usual -= (1 - free) * settled.chances[child, count] * work.values[child, count]
                for child in range(first, end):
                    sums[child, count] += weight * (
                        work.reach[child, player, count] + 1e-9 * chances[child, count]
                    )
                    gain = work.values[child, count] - usual / free
                    regrets[child, count] = max(0.0, regrets[child, count] + gain)
                    total += regrets[child, count]
                for child in range(first, end if total > 0.0 else first):
                    kept = (1 - free) * settled.chances[child, count]
                    chances[child, count] = kept + free * regrets[child, count] / total
