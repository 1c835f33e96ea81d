"""Decide on a card or a truco move, by playing each out as the solution would go on."""

from __future__ import annotations

from collections import deque
from collections.abc import Iterable
from functools import cached_property
from typing import Final

import numpy as np

from truco_rules.bots.search.certainty import is_plainly_lost, without_blunders
from truco_rules.bots.solver.arrays import Floats, Ints
from truco_rules.bots.solver.deck import Grain
from truco_rules.bots.solver.places import Score, cards_only
from truco_rules.bots.solver.playing.decision import RARE, Care, Decision, Option, log_odds, tilted
from truco_rules.bots.solver.playing.habits import IN_THE_CARDS
from truco_rules.bots.solver.playing.reading import Deals, Reading, onlookers
from truco_rules.bots.solver.playing.resolved import weigh
from truco_rules.bots.solver.resolving.moment import Moment
from truco_rules.bots.solver.training import layout as at
from truco_rules.bots.solver.training.skeleton import Skeleton
from truco_rules.bots.solver.training.stage import NO_HABITS, Learner, SolvedStart
from truco_rules.engine.machine.compiling import compiled
from truco_rules.engine.position import NOBODY
from truco_rules.engine.rules import folding
from truco_rules.language.notation import FOLD, PASS, face_down

# The grain and the rounds for solving at the table. The tree is far smaller after the first trick.
_EARLY, _LATE = (Grain(5, 1), 24_000), (Grain(9, 1), 100_000)
_FIRST_LOOK: Final = 6  # all moves are tried in one deal of so many, and the best in every deal


class CardPlay:
    """One decision about the cards or the truco.

    `offer` is true when the seat may only call, just after laying its own card.
    """

    def __init__(self, reading: Reading, deals: int, offer: bool = False) -> None:
        self.reading, self._count, self._offer = reading, deals, offer
        self.stage, self._seed = reading.stage, reading.seed()
        placed, asked = reading.placed, reading.place
        if placed.side_bet is not None or not offer:
            # During a side bet, or before this seat's turn, the next to act may be another seat.
            waits = placed.truco_waits_on
            if waits == NOBODY and not placed.deciding:
                asked = placed.due
            elif waits != NOBODY and placed.sides[waits] != reading.side:
                asked = waits
        self._asked, self.node = asked, self.stage.skeleton.find_like(placed, asked, offer)

    @cached_property
    def deals(self) -> Deals:
        return self.reading.deals(self._count)

    def worth(self, score: Score) -> float:
        """The seat's chance of the match if the hand were played out from another score."""
        chances = self.reading.chances_of_match(score, self.stage.skeleton.gains(score))
        return float(chances[self._outcomes].mean())

    def worth_of_folding(self) -> float:
        """The seat's chance of the match if it gives up the hand, or -1 if a fold does not."""
        reading, fold = self.reading, self.reading.rules.moves[FOLD]
        if not folding.ends_hand(reading.position, reading.view.seat):
            return -1.0
        folded = reading.placed.copy()
        folded.rules = cards_only(reading.rules)
        compiled(reading.rules).flat.run(folded, reading.place, fold, fold.trigger)
        gains = np.array([folded.score]) - reading.score.points
        return float(reading.chances_of_match(reading.score, gains)[0])

    @cached_property
    def _outcomes(self) -> Ints:
        assert self.node is not None
        score = self.reading.score
        return self._play_out(self.deals, score, self.reading.band(score), self.node, -1)

    def _play_out(self, deals: Deals, score: Score, band: int, node: int, first: int) -> Ints:
        reading, stage = self.reading, self.stage
        ours = theirs = stage.strategy(band)
        if stage is reading.stage:
            theirs = reading.habits.strategy(stage, band)
        habits = NO_HABITS.copy()
        habits[1 - reading.side] = reading.habits.degrees[IN_THE_CARDS]
        strategies = (theirs, ours) if reading.side else (ours, theirs)
        gates = stage.skeleton.gates(score)
        return stage.play_out(strategies, gates, *deals, self._seed, node, first, habits)

    def decide(self, temperature: float, barred: set[str], liked: dict[str, float]) -> Decision:
        """The Decision has no options if no legal move is about the cards or the truco."""
        reading, score = self.reading, self.reading.score
        if self.node is None:
            self.solve_here()
        assert self.node is not None
        stage, node = self.stage, self.node
        band = reading.band(score) if stage is reading.stage else 0
        actions = self._actions(node)
        if not actions:
            return Decision(())
        payoffs = reading.chances_of_match(score, stage.skeleton.gains(score))
        gates, own = stage.skeleton.gates(score), stage.strategy(band)
        few_deals = Deals(*(np.ascontiguousarray(part[::_FIRST_LOOK]) for part in self.deals))
        chances = stage.chances(own, gates, *few_deals, node, NO_HABITS[0])[0].mean(axis=0)
        solved = {move: float(chances[action]) for move, action in actions.items()}
        if stage.skeleton.nodes[node, at.ACTOR] != reading.place:
            solved = dict.fromkeys(actions, 1 / len(actions))
        calls = actions.keys() & stage.skeleton.calls[node]
        needless = calls & barred
        barred = barred | self._plain_errors(solved)

        def results_in(deals: Deals, moves: Iterable[str]) -> dict[str, Floats]:
            return {m: payoffs[self._play_out(deals, score, band, node, actions[m])] for m in moves}

        temperature *= stage.swing(payoffs)
        results = results_in(few_deals, actions)
        values = {move: float(result.mean()) for move, result in results.items()}
        with_likings = {move: result + liked.get(move, 0.0) for move, result in results.items()}
        running = _in_the_running(with_likings, solved, temperature, barred)
        if len(running) > 1:
            results |= results_in(self.deals, running)
            values |= {move: float(results[move].mean()) for move in running}
        # The solution was not trained on calls that cannot gain. Such a call is valued at least
        # at how often the seat wins the match in this hand without it.
        wins_anyway = max(float((results[move] == 1.0).mean()) for move in running)
        values |= {move: max(values[move], wins_anyway) for move in needless.difference(running)}

        def outdoes(other: str, move: str) -> bool:
            """A higher card does not: what keeping it would gain may be in none of these deals."""
            is_higher = {move, other} <= {*reading.view.hand} and actions[other] > actions[move]
            is_never_worse = (results[other] >= results[move]).all()
            return bool(is_never_worse and values[other] > values[move] and not is_higher)

        barred = {m for m in results if m not in running or any(outdoes(o, m) for o in running)}
        preferred = {move: value + liked.get(move, 0.0) for move, value in values.items()}
        mix = tilted(solved, preferred, temperature, barred)
        options = [Option(self._manner(m, results[m]), mix[m], values[m], solved[m]) for m in mix]
        return Decision(tuple(options))

    def decide_at(
        self, moment: Moment, care: Care, barred: set[str], liked: dict[str, float]
    ) -> Decision:
        """The same, where the hand has been solved again."""
        reading, self.node = self.reading, moment.node
        solved, values = weigh(reading, moment, care.is_greedy)
        if not solved:
            return Decision(())
        barred = barred | self._plain_errors(solved)
        preferred = {move: value + liked.get(move, 0.0) for move, value in values.items()}
        temperature = care.solved_temperature * self.stage.swing(moment.stakes.payoffs)
        mix = tilted(solved, preferred, temperature / reading.habits.keenness, barred)
        manners = {move: self._manner(move, np.array([values[move]])) for move in mix}
        return Decision(tuple(Option(manners[m], mix[m], values[m], solved[m]) for m in mix))

    def _plain_errors(self, solved: dict[str, float]) -> set[str]:
        """Calls in a hand that all can see is lost, and cards that give the hand away.

        A rival who bluffs perfectly can make a slim chance worth none, and a strategy may then give
        the hand away. Real rivals do not, so in `solved` the other card takes that one's share.
        """
        reading = self.reading
        flat, position, moves = reading.sampler.flat, reading.position, reading.rules.moves
        calls = {move for move in solved if move != PASS and moves[move].call}
        errors = calls if calls and is_plainly_lost(flat, position, reading.view) else set()
        if reading.score.behind and reading.score.behind[reading.place]:
            return errors  # a seat that trails its partner may do best to lose
        cards = [moves[move] for move in solved if move in reading.view.hand]
        sound = without_blunders(flat, position, reading.sampler.unseen, cards)
        for blunder in (card.code for card in cards if card not in sound):
            solved[sound[0].code] += solved[blunder]
            solved[blunder] = 0.0
            errors.add(blunder)
        return errors

    def _actions(self, node: int) -> dict[str, int]:
        """The seat's moves, with one card of each strength."""
        reading, skeleton = self.reading, self.stage.skeleton
        legal, row = reading.view.legal, skeleton.nodes[node]
        first = at.FIRST_CALL if row[at.KIND] <= at.LAY_BEST else 0
        others = [a for a in range(first, at.MOST_ACTIONS) if row[at.CHILD + a] != at.NONE]
        found = {skeleton.code(node, action): action for action in others}
        found = {move: action for move, action in found.items() if move in legal or move == PASS}
        if not first:
            return found
        cards: dict[int, tuple[str, int]] = {}
        for action, card in enumerate(reading.hands.cards[reading.held[reading.place][0][0]]):
            if reading.rules.cards[card] in legal:
                cards.setdefault(reading.hands.level[card], (reading.rules.cards[card], action))
        return dict(cards.values()) | found

    def _manner(self, move: str, results: Floats) -> str:
        """A card that cannot matter is better not shown: it goes face down, or the seat folds."""
        reading = self.reading
        rules, view, position = reading.rules, reading.view, reading.position
        if move not in view.hand or rules.strength(move, view.turn_up) >= position.best_strength:
            return move
        is_last = len(view.hand) == 1 and FOLD in view.legal
        ends_hand = self.stage.skeleton.nodes[self.node, at.CHILD + at.LOSES] < 0
        if is_last and ends_hand and 0 < results.max() <= self.worth_of_folding():
            return FOLD
        return face_down(move) if face_down(move) in view.legal else move

    def solve_here(self) -> None:
        """Solve the rest of this hand now, over deals that fit how it has been played.

        The stored solution for partners forgets the cards of earlier tricks. It also leaves out
        rare turns, such as one partner folding.
        """
        reading, root = self.reading, self.reading.placed.copy()
        root.rules = cards_only(reading.rules)
        skeleton = Skeleton(root, self._asked, self._offer, brief=True)
        grain, rounds = _LATE if root.trick else _EARLY
        stage = SolvedStart(reading.rules, skeleton, grain, 1 << 16)
        # The others cannot see this seat's cards, so they are solved for as an onlooker sees them.
        public = onlookers(reading.view)
        pool = Reading(reading.solution, public, reading.random, reading.habits).deals(3000)
        levels, words = (np.concatenate([a, b[::4]]) for a, b in zip(pool, self.deals, strict=True))
        payoffs = reading.solution.equity.after_hand(reading.score, skeleton.gains(reading.score))
        learner = Learner(stage, stage.shape(payoffs, skeleton.gates(reading.score)), self._seed)
        deque(learner.train(levels, words, rounds, 8), maxlen=0)
        stage.keep([learner])
        self.stage, self.node = stage, 0


def _in_the_running(
    results: dict[str, Floats], solved: dict[str, float], temperature: float, barred: set[str]
) -> list[str]:
    """The moves that a closer look might favour, from their results in a few deals."""
    moves = [move for move in results if move not in barred] or list(results)
    leader = max(moves, key=lambda m: log_odds(solved[m], float(results[m].mean()), temperature))
    running = []
    for move in moves:
        gains = results[move] - results[leader]
        hope = float(gains.mean() + 2.5 * gains.std() / np.sqrt(len(gains)))
        odds = log_odds(solved[move], hope, temperature) - log_odds(solved[leader], 0, temperature)
        if gains.mean() >= 0 or odds > np.log(RARE):
            running.append(move)
    return running
