"""Decide on a card or a truco move from the hand as it was solved again, with one's real cards."""

from __future__ import annotations

import numpy as np

from truco_rules.bots.solver.arrays import Floats, Ints
from truco_rules.bots.solver.playing.habits import IN_THE_CARDS
from truco_rules.bots.solver.playing.reading import Reading
from truco_rules.bots.solver.resolving.following import moment_of
from truco_rules.bots.solver.resolving.moment import SLIPS, Moment
from truco_rules.bots.solver.resolving.spread import Spread
from truco_rules.language.moves import NO_CARD
from truco_rules.language.notation import PASS


def rivals_hands(reading: Reading, moment: Moment) -> tuple[Spread, Floats]:
    """The rival's hands that the seat's own allow, and their weights given the rival's habits."""
    own = [reading.rules.number(card) for card in reading.view.dealt]
    spread, habits = (
        moment.spreads[1 - reading.place].without(own),
        reading.habits.degrees[IN_THE_CARDS],
    )
    weights = spread.weights
    for subgame, row, numbers in spread.trail if habits.any() else ():
        bent, plain = subgame.chances(habits)[row], subgame.chances()[row]
        weights = weights * ((bent + SLIPS) / (plain + SLIPS))[numbers]
    return spread, weights


def believed(reading: Reading, count: int) -> tuple[Ints, list[float]]:
    """So many deals, by deal and place, with the weights that the seat's strategy gives them."""
    if (moment := moment_of(reading)) is None:
        cards = reading.draw(count)
        (levels, _), moves = reading.replay(cards)
        return cards, reading.likelihoods(levels, moves, reading.habits.degrees).tolist()
    spread, weights = rivals_hands(reading, moment)
    picks = np.searchsorted(np.cumsum(weights), (np.arange(count) + 0.5) / count * weights.sum())
    rows, times = np.unique(picks, return_counts=True)
    cards = np.stack([spread.cards[rows]] * 2, axis=1)
    cards[:, reading.place] = [reading.rules.number(card) for card in reading.view.dealt]
    return cards, (times / count).tolist()


def weigh(
    reading: Reading, moment: Moment, is_greedy: bool = False
) -> tuple[dict[str, float], dict[str, float]]:
    """By move, its chance in the strategy, and the seat's chance of the match after it.

    A greedy seat goes on with the best reply to the rival's strategy, and not with its own.
    """
    subgame, view, rules = moment.subgame, reading.view, reading.rules
    assert subgame is not None
    (spread, weights), habits = rivals_hands(reading, moment), reading.habits.degrees[IN_THE_CARDS]
    after = subgame.values(reading.place, spread.by_holding(weights), 0, habits, is_greedy)
    level = {card: int(spread.level[rules.number(card)]) for card in view.hand}
    own, chances = spread.holdings.number_of(level.values()), subgame.chances()
    cards = {level[card]: card for card in reversed(view.hand) if card in view.legal}
    spoken = [code for code in view.legal if rules.moves[code].card == NO_CARD]
    ends = 1.0 - moment.stakes.payoffs if reading.side else moment.stakes.payoffs
    solved, values = {}, {}
    for code in [*(cards[each] for each in sorted(cards)), PASS, *spoken]:
        if (child := moment.child_for(code, level.get(code))) is not None:
            kept = [level[card] for card in view.hand if card != code]
            left = spread.holdings.number_of(kept) if subgame.takes_a_card(child) else own
            is_usual = subgame.left(child)[own] == left  # no weaker card would do the same
            solved[code] = float(chances[subgame.children.index(child), own] * is_usual)
            values[code] = _sharpened(float(after[child][left]), ends)
    return solved, values


def _sharpened(value: float, ends: Floats) -> float:
    """A certain result gets its exact figure back, which the loops' short floats have blurred."""
    nearest = float(ends[np.abs(ends - value).argmin()])
    return nearest if abs(nearest - value) <= 1e-5 * np.ptp(ends) else value
