"""What a seat can tell of the other hands, if they are played much as the solution would."""

from __future__ import annotations

import dataclasses
from functools import cached_property
from random import Random
from typing import Any, Final, NamedTuple

import numpy as np

from truco_rules.bots.search.sampler import DealSampler, PastMove
from truco_rules.bots.solver.arrays import NEVER, Floats, Ints
from truco_rules.bots.solver.deck import chooser, hands_under
from truco_rules.bots.solver.places import Score, behind_by_place, by_place, seats_of
from truco_rules.bots.solver.playing import ranges, recounting
from truco_rules.bots.solver.playing.bidding import Bidding, follow
from truco_rules.bots.solver.playing.decision import NoDeal
from truco_rules.bots.solver.playing.habits import IN_SIDE_BETS, IN_THE_CARDS, Habits, bent
from truco_rules.bots.solver.solution import Solution
from truco_rules.bots.solver.training import layout as at
from truco_rules.bots.solver.training import walk
from truco_rules.bots.solver.training.contest import Contest
from truco_rules.bots.solver.training.stage import NO_HABITS
from truco_rules.engine import events
from truco_rules.engine.machine.compiling import compiled
from truco_rules.engine.position import Position
from truco_rules.engine.rules.scoring import kept_by
from truco_rules.engine.view import SPECTATOR, View
from truco_rules.language.moves import NO_CARD, PLAY_CARD, PLAY_FACE_DOWN, PUT_AWAY
from truco_rules.language.notation import ACCEPT, DECLINE, HAND_SIZE

_SLIPS: Final = 0.02  # the chance given to a move that the solution never makes
_WASTES: Final = 0.1  # and to laying a better card where a worse would do the same
_AS_SOLVED: Final = Habits()
_TALK: Final = (events.PhraseSaid, events.AnswerLeft)


class Deals(NamedTuple):
    levels: Ints  # by deal and place, its cards from the weakest up
    words: Ints  # by deal, what has been played, packed as in `walk`


class ObservedMove(NamedTuple):
    """A move made in the cards or the truco, as it would be in each of some deals."""

    place: int
    node: int
    band: int
    score: Score
    words: Ints
    actions: Ints


class Reading:
    """One seat's beliefs about the hand. Raises NoDeal if no deal agrees with its View."""

    def __init__(
        self, solution: Solution, view: View, random: Random, habits: Habits, recounts: bool = True
    ) -> None:
        self.solution, self.view, self.habits, self.random = solution, view, habits, random
        self._recounts = recounts  # whether the envido is solved again once the mano has passed
        self.rules: Final = solution.rules
        self.sampler: Final = DealSampler(self.rules, compiled(self.rules).flat, view, random)
        position = self.sampler.position(keep_decisions=True)
        if position is None:
            raise NoDeal
        self.position: Final[Position] = position
        self.placed: Final = by_place(position)
        self.seats: Final = seats_of(position)
        self.place: Final = self.seats.index(view.seat) if view.seat in self.seats else -1
        self.side: Final = self.placed.sides[self.place]
        self.score: Final = Score.of(self.placed, behind_by_place(position))
        self.stage: Final = solution.stage(tuple(self.placed.sides), self._score_at_start())
        self.past: Final = [
            made
            for made in self.sampler.decisions
            if made.position.duel == position.duel and made.move.trigger != PUT_AWAY
        ]
        self.hands: Final = hands_under(self.rules, view.turn_up)

    def seed(self) -> int:
        return int(self.random.random() * (1 << 52))

    def is_rival(self, place: int) -> bool:
        """A partner who keeps another score is a rival too."""
        teams = self.position.seating.teams
        return self.place >= 0 and teams[self.seats[place]] != teams[self.view.seat]

    def chances_of_match(self, score: Score, gains: Ints) -> Floats:
        """The seat's chance after each of a hand's `gains`. `score` may be ahead of the table's."""
        chance = self.solution.after_hand(score, self.place, gains)
        return 1.0 - chance if self.side else chance

    def seen_before(self, moves: list[PastMove]) -> View:
        """An onlooker's View before the first of some past moves or, with none, as it is now."""
        end, then = (moves[0].event, moves[0].position) if moves else (None, self.position)
        seen = tuple(event for event in self.view.history[:end] if not isinstance(event, _TALK))
        score, kept = tuple(then.score), (kept_by(then, 0), kept_by(then, 1))
        return dataclasses.replace(onlookers(self.view), history=seen, score=score, kept=kept)

    def _score_at_start(self) -> Score:
        start = self.position.copy()
        latest: tuple[int, ...] = ()
        for event in self.view.history:
            if isinstance(event, events.HandDealt | events.Scored):
                latest = event.score
            if isinstance(event, events.HandDealt | events.DuelStarted):
                start.score = list(latest)
        side = start.sides[start.mano]
        return Score(start.target, (start.score_of(side), start.score_of(1 - side)))

    @cached_property
    def biddings(self) -> dict[str, Bidding]:
        chants = [chant for chant in ("envido", "flor") if chant in self.hands.counts]
        found = {chant: follow(self.solution, self.past, self.position, chant) for chant in chants}
        envido = found.get("envido")
        if envido and self._recounts and recounting.applies(envido, self.position):
            view = self.seen_before([made for made in self.past if made.seat == self.seats[1]])
            found["envido"] = recounting.solved_again(envido, view, self._counts_seen)
        return {chant: bidding for chant, bidding in found.items() if bidding}

    def _counts_seen(self, view: View, contest: Contest) -> Floats:
        """By place, the chance of each count for an onlooker who knows nobody's habits."""
        public = Reading(self.solution, view, Random(0), _AS_SOLVED)
        weights = [public.held[place][1] * public.as_played(place) for place in (0, 1)]
        return np.array([public.counts_by(weights[p], contest, p) for p in (0, 1)]) + NEVER

    @cached_property
    def held(self) -> list[tuple[Ints, Floats]]:
        """By place, the hands that it may have been dealt and their weights, before its moves."""
        held, lone = [], chooser(self.rules, self.placed.sides)
        for place, seat in enumerate(self.seats):
            found = ranges.possible(self.sampler, self.hands, self.position, seat)
            weights = ranges.by_talk(self.rules, self.view, self.hands, found, seat)
            held.append((found, weights * self.hands.kept[found] if place == lone else weights))
        return held

    def count_columns(self, contest: Contest, place: int) -> Ints:
        """For each hand that a place may hold, the column of its count in a contest."""
        return contest.counts.column(self.hands.counts[contest.chant][self.held[place][0]])

    def counts_by(self, weights: Floats, contest: Contest, place: int) -> Floats:
        """The chance of each of a contest's counts, from the weights of a place's hands."""
        found, position = self.held[place][0], self.position
        if contest.chant == "envido" and position.flor_is_binding() and not position.sung:
            # A flor would void the envido, so only the hands without one matter.
            weights = weights * (~self.hands.has_flor[found] + NEVER)
        columns = self.count_columns(contest, place)
        return np.asarray(np.bincount(columns, weights, len(contest.counts.values)) / weights.sum())

    def as_played(self, place: int) -> Floats:
        """Between two: for each of a place's hands, the chance of its cards and truco moves."""
        found = self.held[place][0]
        cards = np.empty((len(found), 2, HAND_SIZE), self.hands.cards.dtype)
        cards[:, 1 - place] = self.hands.cards[self.held[1 - place][0][0]]
        cards[:, place] = self.hands.cards[found]
        (levels, _), moves = self.replay(cards)
        own = [move for move in moves if move.place == place]
        return self.likelihoods(levels, own, self.habits.degrees)

    def bidding_chances(self, bidding: Bidding) -> Floats:
        """By node and count: the rivals' moves with their habits, and the partners' with none."""
        contest = bidding.contest
        theirs = self.habits.bidding(contest)
        if len(self.seats) == 2:
            return theirs
        rivals = np.array([self.is_rival(place) for place in contest.places])
        by_rival = np.concatenate([[False], rivals[contest.tree.actors[contest.parents]]])
        return np.where(by_rival[:, None], theirs, _AS_SOLVED.bidding(contest))

    @cached_property
    def weights(self) -> list[Floats]:
        """By place, the weights of its hands after its moves in the side bets."""
        weights = [weight for _, weight in self.held]
        for bidding in self.biddings.values():
            made = {p: nodes for p, nodes in bidding.made.items() if nodes and p != self.place}
            chances = self.bidding_chances(bidding) if made else np.zeros(0)
            for place, nodes in made.items():
                counts = self.count_columns(bidding.contest, place)
                weights[place] = weights[place] * chances[nodes].prod(axis=0)[counts]
        return weights

    def draw(self, count: int) -> Ints:
        """Possible deals, by deal and place. `likelihoods` then weighs how they were played."""
        order = np.argsort([(w.sum() ** 2 / (w @ w)) for w in self.weights], kind="stable")
        known = [place for place in order if len(self.weights[place]) == 1]
        order = np.array([place for place in order if place not in known] + known)
        cards = np.concatenate([self.hands.cards[self.held[place][0]] for place in order])
        shares = np.concatenate([np.cumsum(self.weights[p]) / self.weights[p].sum() for p in order])
        ends = np.cumsum([0, *(len(self.weights[place]) for place in order)])
        out, taken = np.zeros((count, len(order)), np.int64), np.full(len(self.rules.cards), -1)
        walk.draw(cards, shares, ends, np.array([self.seed()]), taken, out)
        out = out[out[:, 0] >= 0]
        if not len(out):
            raise NoDeal
        return np.ascontiguousarray(cards[out[:, np.argsort(order)]])

    def replay(self, cards: Ints) -> tuple[Deals, list[ObservedMove]]:
        """Play the hand so far with those deals, noting the others' moves that have a node."""
        levels, words = self.hands.level[cards], np.zeros(len(cards), np.int64)
        skeleton = self.stage.skeleton
        moves: list[ObservedMove] = []
        hidden = [self.rules.number(card) for card in self.view.hidden]
        after = [*(made.position for made in self.past), self.position][1:]

        def note(before: Position, place: int, offer: bool, actions: Ints | int) -> None:
            placed = by_place(before)
            if place != self.place and (node := skeleton.find(placed, place, offer)) is not None:
                if isinstance(actions, int) and actions >= at.FIRST_CALL:
                    if made.move.code not in skeleton.calls[node]:
                        return
                    actions += skeleton.calls[node].index(made.move.code)
                score, each = Score.of(placed), np.broadcast_to(actions, len(words))
                moves.append(ObservedMove(place, node, self.band(score), score, words.copy(), each))

        for index, (made, then) in enumerate(zip(self.past, after, strict=True)):
            before, move, place = made.position, made.move, self.seats.index(made.seat)
            if move.trigger in (PLAY_CARD, PLAY_FACE_DOWN):
                shown = move.trigger == PLAY_CARD
                card = hidden.pop(0) if place == self.place and not shown else move.card
                which = self._which(cards[:, place], words >> 3 * place, made, card, shown)
                note(before, place, False, which)
                level = int(self.hands.level[card]) if shown else 0
                ends = before.active & ~before.played == 1 << made.seat
                walk.all_lay(self.stage.board, words, place, which, level, ends)
                following = self.past[index + 1] if index + 1 < len(self.past) else None
                if not (following and following.seat == made.seat and following.move.call):
                    note(then, place, True, 0)
            elif then.trick > before.trick:  # the last to play has folded
                walk.all_lay(self.stage.board, words, place, np.zeros_like(words), -1, True)
            elif before.side_bet is None and move.chant == "truco":
                offer = made.seat != before.turn and before.waiting_bet() is None
                note(before, place, offer, at.FIRST_CALL)
                walk.all_call(self.stage.board, words)
            elif before.side_bet is None and move.code in (DECLINE, ACCEPT):
                note(before, place, False, int(move.code == ACCEPT))
        return Deals(levels, words), moves

    def _which(self, cards: Ints, gone: Ints, made: PastMove, card: int, shown: bool) -> Ints:
        """By deal, which of a hand's cards was laid. One face down was the weakest never shown."""
        if shown or made.seat == self.view.seat:
            return np.asarray((cards == card).argmax(axis=1))
        plays = [card for card in self.sampler.clues[made.seat].plays if card != NO_CARD]
        held = (gone[:, None] >> np.arange(3) & 1 == 0) & ~np.isin(cards, plays)
        return np.asarray(held.argmax(axis=1))

    def band(self, score: Score) -> int:
        return self.solution.band(self.stage, score)

    def likelihoods(self, levels: Ints, moves: list[ObservedMove], degrees: Floats) -> Floats:
        """By deal, the chance that the others would have made those moves."""
        weights, rows, stage = np.ones(len(levels)), np.arange(len(levels)), self.stage
        for place, node, band, score, words, actions in moves:
            rival = self.is_rival(place)
            strategy = self.habits.strategy(stage, band) if rival else stage.strategy(band)
            habit = degrees[IN_THE_CARDS] if rival else NO_HABITS[0]
            gates = stage.skeleton.gates(score)
            chances, found = stage.chances(strategy, gates, levels, words, node, habit)
            if stage.skeleton.nodes[node, at.KIND] <= at.LAY_BEST and actions[0] < at.FIRST_CALL:
                like = like_cards(found[:, 1], actions)
                buckets = stage.board.bucket[levels[:, place]]
                weights *= np.where(buckets[rows, like] == buckets[rows, actions], 1.0, _WASTES)
                actions = like
            weights *= chances[rows, actions] + _SLIPS
        return weights

    def deals(self, count: int) -> Deals:
        """Deals played up to now, in which each comes as often as it is likely."""
        (levels, words), moves = self.replay(self.draw(count * min(3, len(self.seats) - 1)))
        shares = np.cumsum(self.likelihoods(levels, moves, self.habits.degrees))
        picks = np.searchsorted(shares, (np.arange(count) + 0.5) / count * shares[-1])
        return Deals(levels[picks], words[picks])

    def learn(self, count: int) -> list[list[float]]:
        """The evidence of the rivals' habits, once the deal is over."""
        (levels, _), moves = self.replay(self.draw(count))
        by_rivals = [move for move in moves if self.is_rival(move.place)]
        others = [move for move in moves if not self.is_rival(move.place)]
        weights = self.likelihoods(levels, others, self.habits.degrees)
        answered = any(self.stage.skeleton.nodes[m.node, at.KIND] == at.ANSWER for m in by_rivals)
        in_cards = self.habits.trials(IN_THE_CARDS if answered else range(at.ACCEPTING))
        in_bets = self.habits.trials(IN_SIDE_BETS)[:, IN_SIDE_BETS]
        found = np.ones(self.habits.evidence.size)
        for number, degrees in enumerate(in_cards):
            found[number] = self.likelihoods(levels, by_rivals, degrees) @ weights
        for contest, made, *_ in self.biddings.values():
            for place in (place for place in made if made[place] and self.is_rival(place)):
                counts = self.count_columns(contest, place)
                held = np.bincount(counts, self.held[place][1], len(contest.counts.values))
                nodes = contest.with_siblings(made[place])
                chances = bent(contest, nodes, in_bets)[np.searchsorted(nodes, made[place])]
                found[-len(in_bets) :] *= chances.prod(axis=0) @ held
        return self.habits.after(found)


def onlookers(view: View) -> View:
    """What everyone at the table has seen."""
    private: dict[str, Any] = dict.fromkeys(("hand", "dealt", "hidden", "signals"), ())
    return dataclasses.replace(view, seat=SPECTATOR, partners={}, away=None, **private)


def like_cards(masks: Ints, cards: Ints) -> Ints:
    """For each card, its own action if that is in the mask, or else the nearest weaker one's."""
    return np.asarray(np.array([0, 0, 1, 1, 2, 2, 2, 2])[masks & (2 << cards) - 1])
