"""Decide on an envido or a flor, from its solved contest and what this hand has shown."""

from __future__ import annotations

from typing import Final

import numpy as np

from truco_rules.bots.solver.arrays import Floats
from truco_rules.bots.solver.playing.cardplay import CardPlay
from truco_rules.bots.solver.playing.decision import RARE, Decision, Option, tilted
from truco_rules.bots.solver.playing.reading import Reading
from truco_rules.bots.solver.training.contest import Points
from truco_rules.engine.rules.holdings import flor_value
from truco_rules.engine.rules.scoring import pay
from truco_rules.language.notation import PASS

_LEAST_AT_STAKE: Final = 1e-12


def worth(cards: CardPlay, chant: str, paid: Points) -> float:
    """The seat's chance of the match once a side bet has paid, with the cards still to play."""
    reading = cards.reading
    after = reading.placed.copy()
    for side, points in enumerate(paid):
        pay(after, side, points, chant)
    score = reading.score._replace(points=(after.score[0], after.score[1]), kept=tuple(after.kept))
    if after.winner >= 0:  # where each seat keeps a score, it may be the partner who has won
        return float(reading.chances_of_match(score, np.zeros((1, 2), np.int64))[0])
    if cards.node is not None:
        return cards.worth(score)
    chance = reading.solution.after_side_bet(score, reading.place, (0, 0))
    return 1.0 - chance if reading.side else chance


def worth_of_singing(cards: CardPlay) -> float:
    reading = cards.reading
    points = flor_value(reading.position, reading.view.seat, reading.view.seat)
    return worth(cards, "flor", (0, points) if reading.side else (points, 0))


def decide(
    cards: CardPlay, chant: str, temperature: float, barred: set[str], liked: dict[str, float]
) -> Decision:
    """Decide among a chant's moves, if the seat has any. With no call waiting, it may pass."""
    reading = cards.reading
    bidding = reading.biddings.get(chant)
    if bidding is None or reading.place not in bidding.contest.places:
        return Decision(())
    contest, waiting = bidding.contest, reading.position.side_bet is not None
    node = bidding.node if waiting else contest.openings.get(reading.place)
    moves = {} if node is None else contest.moves(node)
    moves = {m: child for m, child in moves.items() if m in reading.view.legal or m == PASS}
    if node is None or not moves:
        return Decision(())

    def for_side_0(paid: Points) -> float:
        chance = worth(cards, chant, paid)
        return 1.0 - chance if reading.side else chance

    payoffs, count = contest.payoffs(for_side_0), contest.counts.column(reading.view.counts[chant])
    chances = reading.bidding_chances(bidding)

    def values_by(ranges: Floats, payoffs: Floats) -> dict[str, float]:
        found = contest.values(node, reading.place, ranges, chances, payoffs)[:, count]
        return {m: float(1.0 - found[n] if reading.side else found[n]) for m, n in moves.items()}

    ranges = _ranges(reading, chant)
    values = values_by(ranges, payoffs)
    reach = contest.reach(node, chances, contest.dealt)
    solved_for = contest.solved_for[contest.places.index(reading.place)]
    blind = values_by(reach / reach.sum(axis=1, keepdims=True), solved_for)
    # A person may answer in a partner's place. The solution's mix is then for the partner's counts
    # and score, so the values count in full.
    actor = contest.tree.actors[node]
    trust = reading.habits.trust if contest.places[actor] == reading.place else 1.0
    solved = {move: float(contest.chances[child] @ ranges[actor]) for move, child in moves.items()}

    def at_stake(waiting_at: int) -> float:
        ends = payoffs[[end for end in contest.moves(waiting_at).values() if end in contest.ends]]
        return max(_LEAST_AT_STAKE, float(np.ptp(ends)) if ends.size else 0.0)

    # The temperature goes by the bet that waits or, before any call, by the smallest one.
    stakes = {move: at_stake(child) for move, child in moves.items() if contest.is_call[child]}
    scale = at_stake(node) if waiting else min(stakes.values(), default=1.0)
    trusted = _trusted_values(values, blind, solved, trust)
    usual = _mean(trusted, solved)
    for move, stake in stakes.items():  # the larger a bet, the less its estimated gain is trusted
        trusted[move] -= max(0.0, trusted[move] - usual) * max(0.0, 1 - scale / stake)
    preferred = {move: gain + liked.get(move, 0.0) for move, gain in trusted.items()}
    mix = tilted(solved, preferred, temperature * scale, barred)
    return Decision(tuple(Option(move, mix[move], values[move], solved[move]) for move in mix))


def _trusted_values(
    values: dict[str, float], blind: dict[str, float], solved: dict[str, float], trust: float
) -> dict[str, float]:
    """The values, less the untrusted share of the `blind` ones, which use no card that was seen.

    What the seen cards add is certain. The rest comes from a guess at how the rival plays, and
    following that guess fully would let a rival who plays otherwise take advantage.
    """
    level = _mean(blind, solved)
    guessed = {m: value if solved[m] > RARE else max(value, level) for m, value in blind.items()}
    return {move: values[move] - (1 - trust) * guessed[move] for move in values}


def _mean(values: dict[str, float], weights: dict[str, float]) -> float:
    return sum(weights[m] * values[m] for m in values) / max(1e-300, sum(weights.values()))


def _ranges(reading: Reading, chant: str) -> Floats:
    """By player of the contest, the chance of each count."""
    contest, found = reading.biddings[chant].contest, []
    for place in contest.places:
        weights = reading.weights[place]
        if reading.biddings[chant].is_solved_again and place != reading.place:
            weights = weights * reading.as_played(place)
        found.append(reading.counts_by(weights, contest, place))
    return np.array(found)
