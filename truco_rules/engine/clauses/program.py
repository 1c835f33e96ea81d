"""A ruleset's clauses, amounts and settings that depend, compiled."""

from __future__ import annotations

import json
from typing import Any, Final

from truco_rules.engine.clauses.gates import Gate
from truco_rules.engine.clauses.grammar import CONDITION, SOME_EFFECTS, parts
from truco_rules.engine.clauses.match_facts import change_target
from truco_rules.engine.clauses.moment import Moment
from truco_rules.engine.clauses.occasions import OCCASIONS
from truco_rules.engine.clauses.reading import FormulaReader
from truco_rules.engine.clauses.words import Action, Fact, Number, Test
from truco_rules.engine.memory import FOLDED, POINTS_WON, Memory
from truco_rules.engine.position import NOBODY, Clauses, Position
from truco_rules.engine.rules import hands
from truco_rules.language.model import Clause, Formula
from truco_rules.language.moves import NO_CARD
from truco_rules.language.payouts import WorkOut
from truco_rules.language.ruleset import Ruleset


class CompiledClause:
    def __init__(self, rules: Ruleset, event: str, rule: str, clause: Clause) -> None:
        occasion, effects = OCCASIONS[event], clause.then.data
        condition: Any = [] if clause.condition is None else clause.condition.data
        reader = FormulaReader(rules, occasion.is_side)
        self.name: Final[str] = clause.name  # empty if it stands for a key, which is not announced
        self.rule: Final = rule
        self.is_move: Final[bool] = occasion.is_move
        self.is_in_play: Final[bool] = "play" in occasion.has
        found = [*parts(condition, CONDITION), *parts(effects, SOME_EFFECTS)]
        self.rests_on_others: Final = any(
            isinstance(part.word, Fact) and part.word.is_about_others(part.value) for part in found
        )
        self.holds: Final[Test] = reader.condition(condition)
        self.act: Final[Action] = reader.effects(effects)


class Program(Clauses):
    def __init__(self, rules: Ruleset) -> None:
        self._rules: Final = rules
        self._clauses: Final[dict[str, list[CompiledClause]]] = {}
        self._amounts: Final[dict[str, Number]] = {}
        reader = FormulaReader(rules)
        self._deciders: Final = [reader.condition(each.data) for each in rules.deciders]
        payouts = [*rules.duels.payouts.values()] if rules.duels else []
        for call in rules.calls.values():
            payouts += [
                call.accepted,
                call.declined or call.accepted,
                *call.at_least,
                *call.at_most,
            ]
        self._has_priced_formulas: Final = any(payout.formula for payout in payouts)
        self.call_gates: Final[dict[str, Gate]] = {}  # one for each call that has conditions

        for rule, clause in clauses_of(rules):
            for event in clause.when:
                self._clauses.setdefault(event, []).append(
                    CompiledClause(rules, event, rule, clause)
                )

    def pass_the_deal(self, position: Position) -> int:
        if position.clauses is None:
            position.clauses, position.memory = self, Memory()
            position.memory.agreed_target = position.target
        return pass_the_deal(self._rules, position, self._deciders)

    def fire(
        self, position: Position, event: str, seat: int, card: int = NO_CARD, chant: str = ""
    ) -> bool:
        clauses = self._clauses.get(event)
        if clauses is None:
            return False
        at = Moment(position, seat, not position.memory.is_acting)
        at.event, at.card, at.chant = event, card, chant
        return _run(clauses, at)

    def paid(self, position: Position, side: int, points: int, chant: str) -> int:
        clauses, memory = self._clauses.get(POINTS_WON), position.memory
        if clauses is None or memory.is_paying:
            return points
        at = moment_of_side(position, side)
        at.event, at.chant, at.points = POINTS_WON, chant, points
        memory.is_paying = True
        _run(clauses, at)
        memory.is_paying = False
        return at.points

    def worked_out(
        self, position: Position, amount: Formula, side: int, earlier: int, stake: int = NOBODY
    ) -> int:
        number = self._amounts.get(amount.as_json)
        if number is None:
            number = FormulaReader(self._rules, True).amount(amount.data)
            self._amounts[amount.as_json] = number
        at = moment_of_side(position, side)
        at.earlier, at.stake = earlier, stake
        return max(0, number(at))

    def pricer(self, position: Position, side: int, stake: int = NOBODY) -> WorkOut | None:
        if not self._has_priced_formulas:
            return None
        return lambda amount, earlier: self.worked_out(position, amount, side, earlier, stake)

    def bars(self, position: Position, seat: int, call: str) -> bool:
        gate = self.call_gates.get(call)
        refusal = None if gate is None else gate.unmet(position, seat, NO_CARD)
        return refusal is not None and not refusal.private


def clauses_of(rules: Ruleset) -> list[tuple[str, Clause]]:
    """Each with the path of its rule. The key for an early fold is shorthand for a nameless one."""
    found = [(f"clauses.{name}", clause) for name, clause in rules.clauses.items()]
    penalty = rules.fold.before_envido
    if not penalty:
        return found
    points = penalty if isinstance(penalty, int) else penalty.data
    pay = Formula(json.dumps({"pay": {"to": "rivals", "points": points, "for": "envido"}}))
    is_early = Formula(json.dumps(["fold_ends_hand", "envido_open"]))
    return [
        ("fold.before_envido", Clause("", (FOLDED,), is_early, pay, rules.word("fold"))),
        *found,
    ]


def pass_the_deal(rules: Ruleset, position: Position, deciders: list[Test]) -> int:
    """Move the deal on, and give the bit mask of the deciders that hold in it."""
    hands.pass_the_deal(position)
    position.memory.drawn = 0
    if not deciders:
        return 0
    duel, position.duel = position.duel, hands.first_duel(position)
    hands.clear_table(position)
    at, mask = Moment(position, position.mano, True), 0
    for index, holds in enumerate(deciders):
        mask |= int(holds(at)) << index
    before, now = rules.decided(position.memory.decided), rules.decided(mask)
    position.duel, position.rules, position.memory.decided = duel, now, mask
    if now.target != before.target:
        target = position.memory.agreed_target if now.target == rules.target else now.target
        change_target(position, target, "match.target")
    return mask


def moment_of_side(position: Position, side: int) -> Moment:
    seats = position.seats(position.in_hand() & position.seating.masks[side], position.mano)
    return Moment(position, seats[0], not position.memory.is_acting)


def _run(clauses: list[CompiledClause], at: Moment) -> bool:
    at.is_move, at.is_in_play = clauses[0].is_move, clauses[0].is_in_play
    for clause in clauses:
        if at.is_over():
            return True
        if clause.holds(at):
            at.rule, at.unannounced = clause.rule, clause.name
            at.rests_on_others = clause.rests_on_others
            clause.act(at)
    return at.is_over()
