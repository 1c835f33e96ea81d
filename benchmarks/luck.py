"""Duplicate matches with much of the luck taken out, so that fewer of them tell bots apart.

The luck of a deal, or of a move that a `master` draws, is what it is worth with every card known,
less the mean worth of what could have come instead. Its mean is zero however the worths are
guessed, so a poor guess widens the interval but favours nobody. This is Burch and others' AIVAT.
"""

from __future__ import annotations

import copy
import dataclasses
from collections import deque
from collections.abc import Callable, Iterator, Mapping
from concurrent.futures import Executor
from functools import cache, partial
from random import Random
from typing import NamedTuple

import numpy as np

import truco_rules as tr
from truco_rules.bots.master import MasterBot
from truco_rules.bots.solver.arrays import Floats, Ints
from truco_rules.bots.solver.playing import sidebets
from truco_rules.bots.solver.playing.cardplay import CardPlay
from truco_rules.bots.solver.playing.decision import Decision
from truco_rules.bots.solver.playing.habits import Habits
from truco_rules.bots.solver.playing.reading import Reading, onlookers
from truco_rules.bots.solver.playing.resolved import weigh
from truco_rules.bots.solver.resolving.following import moment_of
from truco_rules.bots.solver.solution import Solution
from truco_rules.bots.solver.training.contest import Contest, Points
from truco_rules.engine.rules.payouts import points_for
from truco_rules.language.notation import HAND_SIZE, PASS
from truco_rules.language.ranking import NO_FLOR
from truco_rules.referee.referee import Prompt, Referee
from truco_rules.referee.session import Stage
from truco_rules.simulation.clock import MOVE_SECONDS, TimedSession
from truco_rules.simulation.matches import MatchPlan, play
from truco_rules.simulation.student import reach

OTHER_DEALS = 400
PLAY_OUTS = 120

Worth = Callable[[Points], Floats | float]


class Rate(NamedTuple):
    value: float
    margin: float  # half of the 95% interval

    @classmethod
    def of(cls, samples: Floats) -> Rate:
        error = float(samples.std(ddof=1)) / len(samples) ** 0.5
        return cls(float(samples.mean()), reach(len(samples) - 1) * error)

    def __str__(self) -> str:
        return f"{self.value:.1%} ± {100 * self.margin:.1f}"


def match_up(
    plan: MatchPlan, bots: tuple[str, str], matches: int, pool: Executor | None = None
) -> tuple[Rate, Rate]:
    """The first bot's wins, as they fell and without the luck. A set of duplicates is a sample."""
    numbers = range(-(-matches // len(set(plan.teams))))
    found = np.array([*(pool.map if pool else map)(partial(duplicates, plan, bots), numbers)])
    return Rate.of(found[:, 0]), Rate.of(found[:, 0] - found[:, 1])


def duplicates(plan: MatchPlan, bots: tuple[str, str], number: int) -> Floats:
    """The first bot's share of the wins in each team in turn, and its luck."""
    teams, found = range(len(set(plan.teams))), []
    for own in teams:
        referee = plan.referee(number, [bots[team != own] for team in teams])
        luck = Luck(referee, own)
        deque(play(referee, session=luck), maxlen=0)
        found.append((referee.winner == own, luck.total))
    return np.asarray(np.mean(found, axis=0))


class Luck(TimedSession):
    """A session that counts the luck of a team with a `master`, as a chance of the match."""

    def __init__(self, referee: Referee, team: int) -> None:
        super().__init__(referee, MOVE_SECONDS)
        self.teams, self.team, self.total = self.rules.teams_of(len(self.settings.seats)), team, 0.0
        self.random = Random(self.referee.settings.seed_for("luck", team, 0))
        self.solution: Solution | None = None
        self.rolled: set[int] = set()  # the seats that have drawn for this hand's envido
        bot = self.bots[self.teams.index(team)].bot
        if isinstance(bot, MasterBot) and len(set(self.teams)) == 2:
            self.solution = bot.solution(len(self.teams))
        for seated in self.bots.values() if self.solution else ():
            if type(seated.bot).choose is MasterBot.choose:
                self.watch(seated.bot)

    def steps(self) -> Iterator[Stage | Prompt]:
        for step in super().steps():
            if step is Stage.DEALT and self.solution:
                self.rolled.clear()
                reading = self.reading(as_dealt(self.referee.view(0)))
                self.add(reading.seats[0], of_deal(reading, self.cards(reading)))
            yield step

    def watch(self, bot: MasterBot) -> None:
        def pick(view: tr.View, decision: Decision) -> str:
            move = MasterBot.pick(bot, view, decision)
            chances = {option.move: option.chance for option in decision.options if option.chance}
            self.add(view.seat, self.of_move(view, chances, move))
            return move

        vars(bot)["pick"] = pick

    def add(self, seat: int, luck: float) -> None:
        self.total += luck if self.teams[seat] == self.team else -luck

    def reading(self, view: tr.View) -> Reading:
        assert self.solution is not None
        return Reading(self.solution, view, self.random, Habits())

    def cards(self, reading: Reading) -> Ints:
        """By place, as they were dealt."""
        return np.array([self.referee.game.position.dealt[seat] for seat in reading.seats])

    def of_move(self, view: tr.View, chances: dict[str, float], move: str) -> float:
        """The luck of choosing between a side bet's moves, and then between the others."""
        moves, waiting = self.rules.moves, view.waiting and view.waiting.chant
        chant = waiting if waiting and waiting != "truco" else "envido"
        bets = {m for m in chances if chant == waiting or (m != PASS and moves[m].chant == chant)}
        # A seat draws once for opening the envido, so only the first chances are as they seem.
        is_fresh = chant == waiting or view.seat not in self.rolled
        if any(moves[code].chant == "envido" for code in view.legal) and waiting != "envido":
            self.rolled.add(view.seat)
        if len(chances) == 1:
            return 0.0
        others = {seat: self.referee.view(seat).dealt for seat in view.playing if seat != view.seat}
        reading, luck = self.reading(dataclasses.replace(view, partners=others)), 0.0
        played = {code: chance for code, chance in chances.items() if code not in bets}
        if bets and is_fresh:
            bidding = {code: chances[code] for code in bets} | {PASS: sum(played.values())}
            worths = bets_worths(reading, chant, self.cards(reading))
            luck += surprise(bidding, worths, move if move in bets else PASS)
        if move in played and len(played) > 1:
            luck += surprise(played, plays_worths(reading, self.cards(reading)), move)
        return luck


def as_dealt(view: tr.View) -> tr.View:
    """Before anything that depends on the cards, such as a flor that is paid at once."""
    dealt = view.history[0]
    assert isinstance(dealt, tr.events.HandDealt)
    return dataclasses.replace(onlookers(view), history=(dealt,), score=dealt.score, kept=(0, 0))


def surprise(chances: Mapping[str, float], worths: Mapping[str, float], move: str) -> float:
    chances = {code: chance for code, chance in chances.items() if chance}
    if not chances.keys() <= worths.keys():
        return 0.0
    return worths[move] - sum(chances[m] * worths[m] for m in chances) / sum(chances.values())


def of_deal(reading: Reading, dealt: Ints) -> float:
    """The luck of the mano's side."""
    stage, score, rules = reading.stage, reading.score, reading.rules
    deck = np.tile(np.unique(reading.hands.cards), (OTHER_DEALS, 1))
    others = np.random.default_rng(reading.seed()).permuted(deck, axis=1)[:, : dealt.size]
    deals = np.concatenate([[dealt], others.reshape(OTHER_DEALS, -1, HAND_SIZE)])
    repeated = np.concatenate([np.repeat(deals[:1], OTHER_DEALS, axis=0), deals[1:]])
    strategy, levels = stage.strategy(reading.band(score)), np.sort(reading.hands.level[repeated])
    ends = stage.play_out(
        (strategy, strategy), stage.skeleton.gates(score), levels,
        np.zeros(len(levels), np.int64), reading.seed(),
    )  # fmt: skip

    def worth(paid: Points) -> Floats:
        """By deal, once a side bet has paid so much."""
        gains = stage.skeleton.gains(score) * (np.add(score.points, paid).max() < score.target)
        played = reading.solution.after_hand(score, 0, gains + paid)[ends]
        return np.append(played[:OTHER_DEALS].mean(), played[OTHER_DEALS:])

    worths, sides = worth((0, 0)), stage.skeleton.sides
    if rules.envido:
        contest = reading.solution.envido(sides, score)
        worths = contest_worths(contest, counts_of(reading, "envido", deals), worth)[0]
    if rules.flor:
        flors = counts_of(reading, "flor", deals)
        ours, theirs = (points_for(reading.placed, rules.flor.uncontested, s) for s in (0, 1))
        sung = np.where(np.take(sides, flors.argmax(axis=1)), worth((0, theirs)), worth((ours, 0)))
        worths = np.where(flors.max(axis=1) == NO_FLOR, worths, sung)
    return float(worths[0] - worths[1:].mean())


def counts_of(reading: Reading, chant: str, deals: Ints) -> Ints:
    """By deal and place."""
    ranking, rules = reading.sampler.ranking, reading.rules
    count, bet = (ranking.flor, rules.flor) if chant == "flor" else (ranking.envido, rules.envido)
    assert bet is not None
    return np.array([[count(hand, bet.suit_bonus) for hand in deal] for deal in deals.tolist()])


def contest_worths(contest: Contest, counts: Ints, worth: Worth) -> Floats:
    """By node and deal, the mean `worth` of what the contest will pay."""
    tree, counts = contest.tree, counts[:, contest.places]
    columns, worths = contest.counts.column(counts), np.zeros((len(tree.actors), len(counts)))
    worth, best = cache(worth), tree.sides[counts.argmax(axis=1)]
    worths[contest.ends] = [np.where(best, worth(lost), worth(won)) for won, lost in contest.points]
    for child, parent in reversed([*enumerate(contest.parents, 1)]):
        worths[parent] += contest.chances[child, columns[:, tree.actors[parent]]] * worths[child]
    return worths


def bets_worths(reading: Reading, chant: str, dealt: Ints) -> dict[str, float]:
    if (bidding := reading.biddings.get(chant)) is None:
        return {}
    contest = bidding.contest
    node = bidding.node if reading.position.side_bet else contest.openings.get(reading.place)
    worth = partial(sidebets.worth, CardPlay(reading, PLAY_OUTS), chant)
    worths = contest_worths(contest, counts_of(reading, chant, dealt[None]), worth)[:, 0]
    return {} if node is None else {m: worths[child] for m, child in contest.moves(node).items()}


def plays_worths(reading: Reading, dealt: Ints) -> dict[str, float]:
    if moment := copy.copy(moment_of(reading)):
        rival = 1 - reading.place
        elsewhere = [card for card in range(len(reading.rules.cards)) if card not in dealt[rival]]
        moment.spreads = moment.spreads.copy()
        moment.spreads[rival] = moment.spreads[rival].without(elsewhere)
        return weigh(reading, moment)[1]
    cards = CardPlay(reading, PLAY_OUTS)
    options = cards.decide(np.inf, set(), {}).options if cards.node is not None else ()
    return {option.move: option.value for option in options}
