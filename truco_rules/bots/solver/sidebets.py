"""Decide on an envido or a flor, from its solved contest and what this hand has shown."""

from __future__ import annotations

import dataclasses
from typing import Final

import numpy as np

from truco_rules.bots.solver.arrays import Floats
from truco_rules.bots.solver.cardplay import CardPlay
from truco_rules.bots.solver.contest import Points
from truco_rules.bots.solver.decision import Decision, tilted
from truco_rules.bots.solver.reading import Reading
from truco_rules.engine.holdings import flor_value
from truco_rules.engine.scoring import pay
from truco_rules.language.notation import PASS

_LEAST_AT_STAKE: Final = 1e-12


def worth(cards: CardPlay, chant: str, paid: Points) -> float:
    """The seat's chance of the match once a side bet has paid, with the cards still to play."""
    reading = cards.reading
    after = reading.placed.copy()
    for side, points in enumerate(paid):
        pay(after, side, points, chant)
    if after.winner >= 0:
        return float(after.winner == reading.side)
    score = reading.score._replace(points=(after.score[0], after.score[1]), kept=tuple(after.kept))
    if cards.node is not None:
        return cards.worth(score)
    chance = reading.solution.equity.after_side_bet(score, (0, 0))
    return 1.0 - chance if reading.side else chance


def worth_of_singing(cards: CardPlay) -> float:
    reading = cards.reading
    points = flor_value(reading.position, reading.view.seat, reading.view.seat)
    return worth(cards, "flor", (0, points) if reading.side else (points, 0))


def decide(
    cards: CardPlay, chant: str, temperature: float, barred: set[str], liked: dict[str, float]
) -> Decision:
    """With nothing waiting, one option is to pass. There are none if the seat has no such move."""
    reading = cards.reading
    bidding = reading.biddings.get(chant)
    if bidding is None:
        return Decision(())
    contest, waiting = bidding.contest, reading.position.side_bet is not None
    node = bidding.node if waiting else contest.openings.get(reading.place)
    if node is None or reading.place not in contest.places:
        return Decision(())
    moves = {m: n for m, n in contest.moves(node).items() if m in reading.view.legal or m == PASS}
    if not moves:
        return Decision(())

    def for_side_0(paid: Points) -> float:
        chance = worth(cards, chant, paid)
        return 1.0 - chance if reading.side else chance

    payoffs = contest.payoffs(for_side_0)
    chances = reading.bidding_chances(bidding)
    count = contest.counts.column(reading.view.counts[chant])
    found = contest.values(node, reading.place, _ranges(reading, chant), chances, payoffs)[:, count]
    values = {m: float(1.0 - found[n] if reading.side else found[n]) for m, n in moves.items()}
    solved = {move: float(contest.chances[child, count]) for move, child in moves.items()}

    def at_stake(waiting_at: int) -> float:
        ends = payoffs[[end for end in contest.moves(waiting_at).values() if end in contest.ends]]
        return max(_LEAST_AT_STAKE, float(np.ptp(ends)) if ends.size else 0.0)

    # The scale is what is on the table now or, before any call, what the least would put there.
    stakes = {move: at_stake(child) for move, child in moves.items() if contest.is_call[child]}
    scale = at_stake(node) if waiting else min(stakes.values(), default=1.0)
    # A value is as doubtful as its bet is large, so a larger call must promise more.
    usual = sum(solved[m] * values[m] for m in moves) / max(1e-300, sum(solved.values()))
    trusted = {move: value + liked.get(move, 0.0) for move, value in values.items()}
    for move, stake in stakes.items():
        trusted[move] -= max(0.0, values[move] - usual) * max(0.0, 1 - scale / stake)
    options = tilted(solved, trusted, temperature * scale, barred).options
    return Decision(tuple(dataclasses.replace(o, value=values[o.move]) for o in options))


def _ranges(reading: Reading, chant: str) -> Floats:
    """By player of the contest, the chance of each count."""
    contest, found = reading.biddings[chant].contest, []
    for place in contest.places:
        hands, weights = reading.held[place][0], reading.weights[place]
        if chant == "envido" and reading.position.flor_is_binding() and not reading.position.sung:
            weights = weights * (
                ~reading.hands.has_flor[hands] + 1e-9
            )  # a flor would void the call
        counts = contest.counts.column(reading.hands.counts[chant][hands])
        found.append(np.bincount(counts, weights, len(contest.counts.values)) / weights.sum())
    return np.array(found)
