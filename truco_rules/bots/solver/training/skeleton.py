"""The public states of the cards and the truco, found by walking the real machine.

A card counts only as losing to, tying with or beating the best on the table, so the graph stays
small at any table.
"""

from __future__ import annotations

from collections.abc import Hashable
from typing import Final, NamedTuple

import numpy as np

from truco_rules.bots.base import has_clauses
from truco_rules.bots.solver.arrays import Bools, Floats, Ints
from truco_rules.bots.solver.deck import goodness
from truco_rules.bots.solver.places import Score, without_conditions
from truco_rules.bots.solver.training import layout as at
from truco_rules.engine.machine.compiling import compiled
from truco_rules.engine.position import NOBODY, Bet, Position
from truco_rules.language.model import Chant, malas_of
from truco_rules.language.moves import Move
from truco_rules.language.notation import ACCEPT, BLIND, DECLINE, PASS
from truco_rules.language.ruleset import Ruleset

AMOUNTS: Final = (0, 1, 3, 8)  # those weighed for a call that takes a number
_ROOMY_TARGET: Final = 1000
_MOST_CHAINS: Final = 9  # ways up the truco's ladder; more would spread the training too thin


class _Step(NamedTuple):
    """A move with the position before it, to be tried again at any score."""

    position: Position
    place: int
    move: Move


def chain_of(bet: Bet | None) -> tuple[tuple[str, int], ...]:
    return () if bet is None else tuple((made.call.name, made.amount) for made in bet.calls())


class Skeleton:
    """The graph of public states from a position under `cards_only` rules. Node 0 is the root.

    A negative child ends the hand, with the outcome numbered `~child`. A `brief` skeleton is
    made during play, and so has no calls out of turn and looks only two calls ahead.
    """

    def __init__(self, root: Position, actor: int, offer: bool = False, brief: bool = False):
        rules = root.rules
        self.sides: Final = tuple(root.sides)
        self.goodness: Final = goodness(rules)
        self.calls: Final[list[list[str]]] = []  # by node, the moves behind its call actions
        self._rules, self._flat, self._brief = rules, compiled(rules).flat, brief
        self._breadth, depth = _limits(rules.truco)
        self._deepest = len(chain_of(root.truco)) + (min(2, depth) if brief else depth)
        self._numbers: dict[Hashable, int] = {}
        self._answers: dict[Hashable, int] = {}
        self._situations: dict[Hashable, int] = {}
        self._outcomes: dict[Hashable, tuple[int, _Step]] = {}
        self._gates: dict[Hashable, tuple[int, _Step]] = {}
        self._gains: dict[Score, Ints] = {}
        self._waiting: list[tuple[Position, int, bool]] = []
        self._turned: dict[int, list[int]] = {}
        strength = root.ranking.strength
        self._low, self._high = strength.index(min(strength)), strength.index(max(strength))
        self._probes = _probes(rules)
        # No few scores are sure to meet any condition that can be written, so all calls are listed.
        self._lister = compiled(without_conditions(rules) if has_clauses(rules) else rules).flat

        start = self._probes[0].set_on(root)
        start.side_bet, start.sung = None, 0
        self._node(start, actor, offer)
        rows: list[list[int]] = []
        while len(rows) < len(self._waiting):
            self.calls.append([])
            rows.append(self._turned.get(len(rows)) or self._row(*self._waiting[len(rows)]))
        self.nodes: Final[Ints] = np.array(rows, np.int32)
        self.width: Final = at.FIRST_CALL + max(1, *map(len, self.calls))
        self._waiting = []
        depths = [len(chain_of(step.position.truco)) for _, step in self._outcomes.values()]
        self.depths: Final[Ints] = np.maximum(1, depths)  # by outcome, the calls made, or 1
        weights = 0.4**self.depths
        self.weights: Final[Floats] = weights / weights.sum()  # roughly, how usual each outcome is

    def find(self, placed: Position, actor: int, offer: bool = False) -> int | None:
        return self._numbers.get(self._key(placed, actor, offer))

    def find_like(self, placed: Position, actor: int, offer: bool = False) -> int | None:
        """As `find`, but an answer may take the node at which partners have swapped roles."""
        node = self.find(placed, actor, offer)
        if node is None and not offer and (placed.deciding or placed.truco_waits_on != NOBODY):
            return self._answers.get(self._key(placed, actor, offer, by_side=True))
        return node

    def gains(self, score: Score) -> Ints:
        """By outcome, the points that each side has gained when the hand is over."""
        if score not in self._gains:
            if len(self._gains) > 20_000:
                self._gains.clear()
            ends = []
            for _, (position, place, move) in self._outcomes.values():
                end = score.set_on(position)
                self._flat.run(end, place, move, move.trigger)
                ends.append(end.score)
            self._gains[score] = np.array(ends) - score.points
        return self._gains[score]

    def gates(self, score: Score) -> Bools:
        """By gate, whether this score allows the call behind it. Gate 0 is for all other calls."""
        allowed = [True]
        for _, (position, place, move) in self._gates.values():
            allowed.append(move.code in self._flat.legal(score.set_on(position), place))
        return np.array(allowed)

    def _key(self, p: Position, actor: int, offer: bool, by_side: bool = False) -> Hashable:
        tricks = self._rules.tricks
        best, tier, equals = p.best_seat, p.tier, 0
        if tricks.first_tied == "stacked" and p.trick == 1 and p.first_winner == NOBODY:
            equals = p.equals if p.played else 0
        elif tier != NOBODY and tricks.lead_after_tie in ("leader", "mano"):
            best, tier = NOBODY, 0  # who tied no longer matters
        waits = p.truco_waits_on != NOBODY
        caller = p.truco and (p.truco.seat if waits and not by_side else p.sides[p.truco.seat])
        cards = (p.trick, p.first_winner, p.second_winner, p.played, p.due, best, tier, equals)
        who = p.sides[actor] if by_side else actor
        return who, offer, p.active, p.deciding, cards, chain_of(p.truco), waits, caller

    def _node(self, position: Position, actor: int, offer: bool = False) -> int:
        key = self._key(position, actor, offer)
        if key not in self._numbers:
            self._numbers[key] = len(self._waiting)
            self._waiting.append((position, actor, offer))
        return self._numbers[key]

    def _row(self, p: Position, actor: int, offer: bool) -> list[int]:
        p.held = [[self._low, self._high] for _ in self.sides]
        legal, moves = self._flat.legal(p, actor), self._flat.moves
        row = _blank_row(actor, p)
        if offer:
            row[at.KIND], row[at.CHILD] = at.OFFER, self._node(p, p.turn)
        elif p.deciding or p.truco_waits_on != NOBODY:
            row[at.KIND] = at.ANSWER
            self._answers.setdefault(self._key(p, actor, offer, by_side=True), len(self.calls) - 1)
            for action, code in enumerate((DECLINE, ACCEPT)):
                if code in legal:
                    row[at.CHILD + action] = self._after(_Step(p, actor, moves[code]))
        else:
            any_card = p.blind or self._rules.cards[self._low] in legal
            row[at.KIND] = at.LAY if any_card else at.LAY_BEST
            row[at.LAST] = int(p.active & ~p.played == 1 << actor)
            for relation in (at.LOSES, at.TIES, at.BEATS):
                row[at.CHILD + relation] = self._after_card(p, actor, relation)
        calls = self._calls(p, actor) if len(chain_of(p.truco)) < self._deepest else []
        for index, move in enumerate(calls[: self._breadth]):
            step = _Step(p, actor, move)
            self.calls[-1].append(move.code)
            row[at.CHILD + at.FIRST_CALL + index] = self._after(step)
            if move.amount or (move.call and move.call.only_if):
                gate = (move.code, p.sides[actor], p.trick, chain_of(p.truco))
                row[at.GATE + index] = self._gates.setdefault(gate, (len(self._gates) + 1, step))[0]
        row[at.SITUATION] = self._situation(p, actor, row)
        return row

    def _situation(self, p: Position, actor: int, row: list[int]) -> int:
        """A number for the nodes that differ only in which partner is where. They learn as one."""
        top = NOBODY if p.tier != NOBODY or not p.played else p.sides[p.best_seat]
        cards = (p.trick, p.first_winner, p.second_winner, p.played.bit_count(), top)
        own = (p.sides[actor], p.played >> actor & 1, p.sides[p.due], row[at.KIND], p.deciding)
        bet = (chain_of(p.truco), p.truco and p.sides[p.truco.seat], tuple(self.calls[-1]))
        return self._situations.setdefault((cards, own, bet), len(self._situations))

    def _calls(self, position: Position, actor: int) -> list[Move]:
        codes = self._lister.legal(position, actor)
        for score in self._probes[1:]:
            codes += self._flat.legal(score.set_on(position), actor)
        moves = [self._flat.moves[code] for code in dict.fromkeys(codes)]
        return [move for move in moves if move.call and move.amount in AMOUNTS]

    def _after(self, step: _Step, lays: bool = False) -> int:
        before, place, move = step
        after = before.copy()
        self._flat.run(after, place, move, move.trigger)
        if after.turn == NOBODY:
            waited = before.deciding or before.truco_waits_on != NOBODY
            caller = before.truco and before.sides[before.truco.seat]
            fixed = after.score[0] + after.score[1] > 0 and not waited
            key = (chain_of(before.truco), waited, None if fixed else caller, *after.score)
            return ~self._outcomes.setdefault(key, (len(self._outcomes), step))[0]
        if move.call and len(chain_of(after.truco)) >= self._deepest:
            self._make_forced_raises(after)
        if lays and not self._brief and place != after.turn and self._calls(after, place):
            return self._node(after, place, True)
        return self._node(after, after.turn)

    def _make_forced_raises(self, position: Position) -> None:
        """Where raising is forced past the depth that is weighed, follow only the first raise."""
        flat = self._flat
        while {ACCEPT, DECLINE}.isdisjoint(legal := flat.legal(position, position.turn)):
            move = next(flat.moves[code] for code in legal if flat.moves[code].call)
            flat.run(position, position.turn, move, move.trigger)

    def _after_card(self, position: Position, actor: int, relation: int) -> int:
        before = position.copy()
        before.held[actor] = [self._high, self._low]
        if before.played:
            before.best_strength = before.ranking.strength[self._high] + at.TIES - relation
        move = self._flat.moves[BLIND if before.blind else self._rules.cards[self._high]]
        step = _Step(before, actor, move)
        if self._rules.tricks.first_tied == "stacked" and before.trick == 1:
            return self._after_stacked(step)
        return self._after(step, lays=True)

    def _after_stacked(self, step: _Step) -> int:
        """Where a tie makes the rules turn last cards over, add a TURN node to compare them."""
        before, actor, move = step
        after = before.copy()
        self._flat.run(after, actor, move, move.trigger)
        places = range(before.players)
        turned = [p for p in places if len(after.held[p]) + (p == actor) < len(before.held[p])]
        if not turned:
            return self._after(step, lays=True)
        row = _blank_row(actor, before)
        row[at.KIND], row[at.TURNED] = at.TURN, sum(1 << place for place in turned)
        for winner in turned:
            dealt = before.copy()
            dealt.held = [[self._high, self._high if p == winner else self._low] for p in places]
            row[at.CHILD + before.sides[winner]] = self._after(_Step(dealt, actor, move))
        self._turned[len(self._waiting)] = row
        self._waiting.append((before, actor, False))
        return len(self._waiting) - 1

    def code(self, node: int, action: int) -> str:
        """The move behind an action that lays no card."""
        if action >= at.FIRST_CALL:
            return self.calls[node][action - at.FIRST_CALL]
        return PASS if self.nodes[node, at.KIND] == at.OFFER else (DECLINE, ACCEPT)[action]


def _blank_row(actor: int, position: Position) -> list[int]:
    row = [0] * at.COLUMNS
    row[at.ACTOR], row[at.TRICK], row[at.ACTIVE] = actor, position.trick, position.active
    row[at.CALLED] = len(chain_of(position.truco))
    row[at.CHILD : at.GATE] = [at.NONE] * (at.GATE - at.CHILD)
    return row


def _probes(rules: Ruleset) -> list[Score]:
    """Scores that between them allow every call. The skeleton is built at the first."""
    points = [(0, 0)]
    if any(call.only_if for call in rules.truco.calls.values()):
        late = malas_of(_ROOMY_TARGET)
        points += [(1, 0), (0, 1), (late + 1, late), (late, late + 1)]
    return [Score(_ROOMY_TARGET, pair) for pair in points]


def _limits(chant: Chant) -> tuple[int, int]:
    """How many calls to weigh at a node, and how many in a row."""

    def chains(names: tuple[str, ...], breadth: int, depth: int) -> int:
        calls = [chant.calls[name] for name in names] if depth else []
        ways = [call for call in calls for _ in (AMOUNTS[1:] if call.any_amount else (0,))]
        return sum(1 + chains(call.raises, breadth, depth - 1) for call in ways[:breadth])

    for limits in ((at.MOST_CALLS, 6), (2, 4), (2, 3)):
        if chains(chant.opens, *limits) <= _MOST_CHAINS:
            return limits
    return 1, 6
