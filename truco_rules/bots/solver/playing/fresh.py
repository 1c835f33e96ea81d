"""What a hand is worth before anything is played, for choosing between hands."""

from __future__ import annotations

from typing import Final

import numpy as np

from truco_rules.bots.solver.deck import random_deals
from truco_rules.bots.solver.playing.reading import Reading
from truco_rules.engine.rules.holdings import holding_of
from truco_rules.engine.rules.payouts import points_for
from truco_rules.language.notation import HAND_SIZE

_DEALS: Final = 1500
_HANDS_DRAWN: Final = 40


def worths(reading: Reading, hands: list[list[int]]) -> list[float]:
    """The seat's chance of the match with each hand, against unknown cards."""
    rules, stage, score, solution = reading.rules, reading.stage, reading.score, reading.solution
    sides, ranking = stage.skeleton.sides, reading.sampler.ranking
    deals, words = random_deals(rules, sides, _DEALS, reading.seed()), np.zeros(_DEALS, np.int64)
    strategy, gates = stage.strategy(reading.band(score)), stage.skeleton.gates(score)
    payoffs = solution.after_hand(score, reading.place, stage.skeleton.gains(score))
    level = solution.after_side_bet(score, reading.place, (0, 0))
    sign, levels = 1 - 2 * reading.side, np.sort(reading.hands.level[hands])
    played = np.zeros(len(hands))
    for number, held in enumerate(levels):
        deals[:, reading.place] = held
        ends = stage.play_out((strategy, strategy), gates, deals, words, 0)
        played[number] = payoffs[ends].mean()
    found = []
    for hand, held in zip(hands, levels, strict=True):
        # Rare hands are poorly trained, so a hand is worth at least as much as any weaker one.
        worse = (levels <= held).all(axis=1)
        chance = sign * float((sign * played[worse]).max() + 1e-9 * held.sum())
        if rules.flor and ranking.has_flor(hand):
            holding = holding_of(rules, ranking, hand)
            pays = holding.pays if holding else rules.flor.uncontested
            points = points_for(reading.placed, pays, reading.side)
            paid = (0, points) if reading.side else (points, 0)
            chance += solution.after_side_bet(score, reading.place, paid) - level
        elif rules.envido:
            contest = solution.envido(sides, score)
            count = contest.counts.column(ranking.envido(hand, rules.envido.suit_bonus))
            chance += float(contest.worths(reading.place)[count]) - level
        found.append(min(1.0, max(0.0, 1.0 - chance if reading.side else chance)))
    return found


def gain_of_redeal(reading: Reading) -> float:
    unseen, roll = reading.sampler.unseen, reading.random.random
    drawn = [sorted(unseen, key=lambda _: roll())[:HAND_SIZE] for _ in range(_HANDS_DRAWN)]
    kept, *others = worths(reading, [[reading.rules.number(c) for c in reading.view.dealt], *drawn])
    return sum(others) / len(others) - kept
