"""Read what good play is from a solution."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import Final

import numpy as np

from truco_rules.bots.reasons import BLUFF_BELOW
from truco_rules.bots.solver.arrays import Bools, Floats, Ints
from truco_rules.bots.solver.deck import level_shares, level_table, random_deals
from truco_rules.bots.solver.findings import (
    GRADES,
    LEADS,
    RAISE,
    TRICKS,
    DecisionTable,
    Findings,
    Row,
    Seat,
)
from truco_rules.bots.solver.places import Score, Sides, opening
from truco_rules.bots.solver.solution import Solution
from truco_rules.bots.solver.training import layout as at
from truco_rules.bots.solver.training import walk
from truco_rules.bots.solver.training.contest import Contest, before_envido
from truco_rules.bots.solver.training.stage import NO_HABITS
from truco_rules.engine.machine.compiling import compiled
from truco_rules.engine.position import NOBODY
from truco_rules.engine.rules import flor
from truco_rules.language.moves import NO_MOVE
from truco_rules.language.notation import ACCEPT, DECLINE, HAND_SIZE, PASS
from truco_rules.language.ruleset import Ruleset

DEALS: Final = 60_000
_FEWEST_DEALS: Final = 20  # for a row
_LEAST_SHARE: Final = 5e-5  # a rarer count comes only with a flor, or not at all
_UNREACHED: Final = 0.02  # a count that comes to a node less often has no solved move there
_SCORES_SHOWN: Final = 6
_NONE: Final = -1


def survey(
    solution: Solution, target: int, points: tuple[int, int], deals: int = DEALS
) -> Findings:
    """The findings for a hand that starts at that score, given with the mano's side first."""
    rules, sides, score = solution.rules, solution.layouts[0], Score(target, points)
    tables: list[DecisionTable] = []
    seats: dict[Seat, int] = {"mano": 0, "pie": len(sides) - 1}
    hands = _Hands(solution, sides, score, random_deals(rules, sides, deals, 0))
    gains = {}
    if rules.envido:
        contest = solution.envido(sides, score)
        tables += _envido_tables(contest, sides, seats)
        paid = np.array(contest.points)
        gains["envido"] = float((contest.frequencies() * (paid[..., 0] - paid[..., 1])).sum())
    if rules.flor:
        tables += _flor_tables(solution, sides, score)
    gains["truco"] = hands.mano_points()
    if not opening(rules, sides, score).blind:
        hands.play()
        tables += [*hands.truco_tables(seats), hands.lead_table()]
    tables += _brink_tables(solution, sides, score, hands.deals)

    called = hands.caller != _NONE
    scores = sorted({*(target * n // _SCORES_SHOWN for n in range(_SCORES_SHOWN)), target - 1})
    ours, theirs = np.meshgrid(target - np.array(scores), target - np.array(scores), indexing="ij")
    lacking = [np.array(target - n) for n in points]
    return Findings(
        rules=rules,
        players=solution.players,
        target=target,
        score=points,
        tables=tuple(table for table in tables if table.rows),
        turn_up=_plain_turn_up(rules),
        called=float(called.mean()),
        accepted=float((hands.answer[called] != 0).mean()) if called.any() else None,
        bluffs=float(hands.are_bluffs()[called].mean()) if called.any() else None,
        mano_points=gains,
        as_mano=float(_chance(solution, lacking[0], lacking[1])),
        as_pie=float(1 - _chance(solution, lacking[1], lacking[0])),
        scores=tuple(scores),
        chances=tuple(map(tuple, _chance(solution, ours, theirs).tolist())),
    )


def _chance(solution: Solution, ours: Ints, theirs: Ints) -> Floats:
    """The mano's side's chance of the match, by the points that each side lacks.

    With three scores, it is any seat's chance.
    """
    equity = solution.equity
    chance = equity.look_up(equity.dealt, ours, theirs)
    if len(set(solution.rules.teams_of(solution.players))) == 2:
        return chance
    return (chance + 1 - equity.look_up(equity.dealt, theirs, ours)) / 2


def _envido_tables(
    contest: Contest, sides: Sides, seats: dict[Seat, int]
) -> Iterator[DecisionTable]:
    for seat, place in seats.items():
        yield DecisionTable("envido", "open", seat, _count_rows(contest, contest.openings[place]))
    for seat, place in seats.items():
        # Where partners play, the call that this very seat answers, if there is one.
        asked = [
            (contest.places[contest.tree.actors[node]] != place, call, node)
            for rival, opens in contest.openings.items()
            if sides[rival] != sides[place]
            for call, node in contest.moves(opens).items()
            if call != PASS
        ]
        nodes: dict[str, int] = {}
        for _, call, node in sorted(asked, key=lambda found: found[0]):
            nodes.setdefault(call, node)
        for call, node in nodes.items():
            yield DecisionTable("envido", "answer", seat, _count_rows(contest, node), call)


def _flor_tables(solution: Solution, sides: Sides, score: Score) -> Iterator[DecisionTable]:
    """The mano and the last of its rivals both hold one, and the mano's is sung first."""
    rules, rival = solution.rules, max(p for p, side in enumerate(sides) if side != sides[0])
    position = before_envido(rules, sides, score)
    position.unsung = 1 | 1 << rival
    flor.sing_all(position, 0)
    compiled(rules).flat.run(position, NOBODY, NO_MOVE, position.then)
    contest, waiting = solution.contest(position, "flor"), position.side_bet
    assert waiting is not None
    yield DecisionTable("flor", "answer", "pie", _count_rows(contest, 0), waiting.call.name)
    for call, node in contest.moves(0).items():
        if contest.is_call[node]:
            yield DecisionTable("flor", "answer", "mano", _count_rows(contest, node), call)


def _count_rows(contest: Contest, node: int) -> tuple[Row, ...]:
    counts, moves, actor = contest.counts, contest.moves(node), contest.tree.actors[node]
    reach = contest.reach(node, contest.chances, np.ones_like(contest.dealt))
    # A count that good play never brings here has no solved move, so it gets the best reply.
    # The other players may hold any count now and then, or giving up could tie with playing on.
    ranges = (reach + 1e-4) * contest.dealt
    ranges /= ranges.sum(axis=1, keepdims=True)
    place, payoffs, children = (
        contest.places[actor],
        contest.solved_for[actor],
        list(moves.values()),
    )
    values = contest.values(node, place, ranges, contest.chances, payoffs)[children]
    values *= 1 - 2 * contest.tree.sides[actor]  # they were side 0's
    best = np.eye(len(children))[(values >= values.max(axis=0) - 1e-12).argmax(axis=0)].T
    chances = np.where(reach[actor] < _UNREACHED, best, contest.chances[children])
    return tuple(
        Row(int(count), float(share), dict(zip(moves, made.tolist(), strict=True)))
        for count, share, made in zip(counts.values, contest.dealt[actor], chances.T, strict=True)
        if share >= _LEAST_SHARE
    )


def _brink_tables(
    solution: Solution, sides: Sides, score: Score, deals: Ints
) -> Iterator[DecisionTable]:
    rules = solution.rules
    if rules.brink is None:
        return
    brink = max(0, score.target - rules.brink.lacking)
    seats: list[tuple[Seat, int]] = [("mano", 0), ("pie", 1)]
    behind, ahead = sorted(score.points)
    for rivals in [behind] if behind < brink <= ahead else sorted({0, brink - 1}):
        for seat, side in seats if 0 <= rivals < brink else ():
            points = (rivals, brink) if side else (brink, rivals)
            hands = _Hands(solution, sides, Score(score.target, points), deals)
            places = [place for place in range(len(sides)) if sides[place] == side]
            places = places if rules.brink.partners_see else [hands.nodes[0, at.ACTOR]]
            cards = np.sort(deals[:, places].reshape(len(deals), -1))[:, -HAND_SIZE:]
            plays = hands.choose(0, np.arange(len(deals)))
            rows = _Scale(rules, len(sides), cards).rows(cards, plays, (DECLINE, ACCEPT))
            yield DecisionTable("truco", "brink", seat, rows, rivals=rivals)


class _Hands:
    """Many deals, played as the solution would until the first call is answered."""

    def __init__(self, solution: Solution, sides: Sides, score: Score, deals: Ints) -> None:
        self.rules, self.sides, self.deals = solution.rules, np.array(sides), deals
        self.stage = stage = solution.stage(sides, score)
        self.nodes, self.gains = stage.skeleton.nodes, stage.skeleton.gains(score)
        self.strategy = stage.strategy(solution.band(stage, score))
        self.gates = stage.skeleton.gates(score)
        self.scale = _Scale(self.rules, len(sides), deals[:, 0])
        self.random = np.random.default_rng(0)
        self.words = np.zeros(len(deals), np.int64)
        self.held = np.ones(deals.shape, bool)
        self.best = np.full(len(deals), _NONE)  # the level to beat in this trick
        # By deal: the mano's first card, and the first call's node and place, and its answer.
        self.lead, self.called_at, self.caller, self.answerer, self.answer = (
            np.full(len(deals), _NONE) for _ in range(5)
        )

    def mano_points(self) -> float:
        both, words = (self.strategy, self.strategy), np.zeros_like(self.words)
        gains = self.gains[self.stage.play_out(both, self.gates, self.deals, words, 0)]
        return float((gains[:, 0] - gains[:, 1]).mean())

    def choose(self, node: int, which: Ints) -> Ints:
        words = self.words[which]
        if self.nodes[node, at.CALLED]:  # on a copy: `are_bluffs` needs the words before the call
            walk.all_call(self.stage.board, words)
        chances, _ = self.stage.chances(
            self.strategy, self.gates, self.deals[which], words, node, NO_HABITS[0]
        )
        sums = np.cumsum(chances, axis=1)
        rolls = self.random.random((len(which), 1)) * sums[:, -1:]
        return np.asarray((sums > rolls).argmax(axis=1))

    def play(self) -> None:
        nodes = np.zeros(len(self.deals), np.int64)
        while (nodes >= 0).any():
            before = nodes.copy()
            for node in np.unique(before[before >= 0]).tolist():
                which = np.flatnonzero(before == node)
                nodes[which] = self._step(node, which)

    def _step(self, node: int, which: Ints) -> Ints:
        row = self.nodes[node]
        if row[at.KIND] == at.TURN:
            return np.full(len(which), _NONE)
        actions, place = self.choose(node, which), int(row[at.ACTOR])
        if row[at.CALLED]:
            self.answerer[which], self.answer[which] = place, np.minimum(actions, 2)
            return np.full(len(which), _NONE)
        calls = actions >= at.FIRST_CALL
        self.called_at[which[calls]], self.caller[which[calls]] = node, place
        if row[at.KIND] <= at.LAY_BEST:
            actions[~calls] = self._lay(row, which[~calls], actions[~calls])
        return np.asarray(row[at.CHILD + actions])

    def _lay(self, row: Ints, which: Ints, cards: Ints) -> Ints:
        """Lay a card in each of those deals, and return whether each loses, ties or beats."""
        place, ends = int(row[at.ACTOR]), bool(row[at.LAST])
        levels = self.deals[which, place, cards]
        for level in np.unique(levels).tolist():
            alike = levels == level
            words = self.words[which[alike]]
            walk.all_lay(self.stage.board, words, place, cards[alike], level, ends)
            self.words[which[alike]] = words
        if place == 0 and row[at.TRICK] == 0:
            self.lead[which] = cards
        relations = at.TIES + np.sign(levels - self.best[which])
        self.held[which, place, cards] = False
        self.best[which] = _NONE if ends else np.maximum(self.best[which], levels)
        return np.asarray(relations)

    def truco_tables(self, seats: dict[Seat, int]) -> Iterator[DecisionTable]:
        if not any(self.stage.skeleton.calls):
            return
        tricks = np.where(self.caller == _NONE, 0, 1 + self.nodes[self.called_at, at.TRICK])
        for seat, place in seats.items():
            first = np.where(np.isin(self.caller, (_NONE, place)), tricks, _NONE)
            rows = self.scale.rows(self.deals[:, place], first, (PASS, *TRICKS))
            yield DecisionTable("truco", "open", seat, rows)
        for seat, place in seats.items():
            answers = np.where(self.answerer == place, self.answer, _NONE)
            rows = self.scale.rows(self.deals[:, place], answers, (DECLINE, ACCEPT, RAISE))
            yield DecisionTable("truco", "answer", seat, rows)

    def lead_table(self) -> DecisionTable:
        rows = self.scale.rows(self.deals[:, 0], self.lead, LEADS)
        return DecisionTable("truco", "lead", "mano", rows)

    def are_bluffs(self) -> Bools:
        """By deal, whether the first call was a bluff.

        Callers are grouped by what they knew. A group bluffed if it seldom takes the hand.
        """
        wins, kinds = np.zeros(len(self.deals)), np.zeros(len(self.deals), np.int64)
        both, silent = (self.strategy, self.strategy), np.zeros_like(self.gates)
        board = self.stage.board
        for node in np.unique(self.called_at[self.caller != _NONE]).tolist():
            which, place = np.flatnonzero(self.called_at == node), self.nodes[node, at.ACTOR]
            deals, side = self.deals[which], self.sides[place]
            ends = self.stage.play_out(both, silent, deals, self.words[which], 0, node)
            wins[which] = self.gains[ends, side] > 0
            relations = at.TIES + np.sign(deals[:, place] - self.best[which, None])
            own = (1 + 3 * board.bucket[deals[:, place]] + relations) * self.held[which, place]
            partners = (self.sides == side) & (np.arange(len(self.sides)) != place)
            told = (board.told[deals] * self.held[which] * partners[:, None]).max(axis=(1, 2))
            known = np.sort(own) @ 64 ** np.arange(HAND_SIZE) * 8 + told
            kinds[which] = known << 16 | self.nodes[node, at.SITUATION]
        _, groups = np.unique(kinds, return_inverse=True)
        return np.asarray((np.bincount(groups, wins) / np.bincount(groups))[groups] < BLUFF_BELOW)


class _Scale:
    """Grades of hand by strength, cut so that each has an equal share of the given hands."""

    def __init__(self, rules: Ruleset, places: int, hands: Ints) -> None:
        self._tops = level_shares(rules)[1] ** places  # roughly, a card's chance of a trick
        ranked = hands[np.argsort(self._tops[hands].sum(axis=1), kind="stable")]
        marks = ranked[np.arange(2 * GRADES) * len(hands) // (2 * GRADES)]
        self._cuts = self._tops[marks[::2]].sum(axis=1)
        self._examples = [_cards_like(rules, levels) for levels in marks[1::2].tolist()]

    def rows(self, hands: Ints, made: Ints, choices: Sequence[str]) -> tuple[Row, ...]:
        """`made` has each hand's choice by its number, or is negative if it was not asked."""
        grades = np.searchsorted(self._cuts[1:], self._tops[hands].sum(axis=1), "right")
        counts = np.zeros((GRADES, len(choices)))
        np.add.at(counts, (grades[made >= 0], made[made >= 0]), 1)
        return tuple(
            Row(
                grade + 1,
                float(row.sum() / counts.sum()),
                dict(zip(choices, (row / row.sum()).tolist(), strict=True)),
                self._examples[grade],
            )
            for grade, row in enumerate(counts)
            if row.sum() >= _FEWEST_DEALS
        )


def _plain_turn_up(rules: Ruleset) -> str | None:
    """The weakest card, which disturbs the order least."""
    strength = rules.ranking(None).strength
    return rules.cards[strength.index(min(strength))] if rules.deck.turn_up else None


def _cards_like(rules: Ruleset, levels: list[int]) -> tuple[str, ...]:
    turn_up = _plain_turn_up(rules)
    table = level_table(rules)[rules.number(turn_up) if turn_up else 0].tolist()
    left = {card: level for card, level in zip(rules.cards, table, strict=True) if card != turn_up}
    cards: list[str] = []
    for level in reversed(levels):
        suits = [card[-1] for card in cards]  # mixed, so that no example looks like a count
        cards.append(min(left, key=lambda card: (abs(left[card] - level), card[-1] in suits)))
        del left[cards[-1]]
    return tuple(cards)
