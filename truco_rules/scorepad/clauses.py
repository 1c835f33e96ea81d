"""A ruleset's formulas, worked out with no cards: whatever rests on them is asked."""

from __future__ import annotations

import json
import zlib
from functools import reduce
from typing import Any, Final

from truco_rules.engine import memory
from truco_rules.engine.clauses.facts import FACTS
from truco_rules.engine.clauses.grammar import (
    AMOUNT,
    CONDITION,
    OPERATORS,
    SOME_EFFECTS,
    Part,
    as_branch,
    entries,
    is_hidden,
    parts,
)
from truco_rules.engine.clauses.moment import Moment
from truco_rules.engine.clauses.occasions import OCCASIONS
from truco_rules.engine.clauses.program import clauses_of, moment_of_side
from truco_rules.engine.clauses.reading import FormulaReader
from truco_rules.engine.clauses.saying import FormulaSpeaker, clause_said
from truco_rules.engine.clauses.scopes import effects_in
from truco_rules.engine.clauses.words import Effect, Fact
from truco_rules.engine.position import NOBODY, Clauses, Position
from truco_rules.engine.rules.envido import could_still_be_opened
from truco_rules.language.model import Clause, Formula
from truco_rules.language.moves import NO_CARD
from truco_rules.language.notation import ANY_CALL, BLIND, FACE_DOWN, FACE_UP
from truco_rules.language.payouts import VAST, WorkOut
from truco_rules.language.ruleset import Ruleset
from truco_rules.language.values import as_list
from truco_rules.scorepad.questions import Asker, Question
from truco_rules.text.messages import Message

UNSEEN_EVENTS: Final = (memory.CARD_LAID, memory.TRICK_ENDED)
# The facts of a hand that follow from what was said in it. Any other is asked.
_HEARD: Final = (
    "points",
    "paid_for",
    "stake",
    "raises",
    "if_declined",
    "can_gain",
    "waiting",
    "envido_played",
    "fold_ends_hand",
)
_NUMBERS_KEPT: Final = ("stake", "buenas", "target", "points")
_MOST_TIMES: Final = 3  # that one clause is offered for a player's cards or tricks in a hand


def _counts(name: str, value: Any, event: str) -> bool:
    """Whether an effect changes what the pad keeps. The players carry out the others."""
    if name == "set":
        return any(number in _NUMBERS_KEPT for number in value)
    if name == "turn_to":
        return event in (memory.HAND_WON, memory.HAND_ENDED)
    return name in ("pay", "take", "match_to", "compare") or (name == "deal_again" and not event)


def any_counts(effects: Any, event: str) -> bool:
    return effects is not None and any(
        isinstance(part.word, Effect) and _counts(part.word.name, part.value, event)
        for part in parts(effects, SOME_EFFECTS)
    )


def scoring_clauses(rules: Ruleset) -> dict[str, list[tuple[str, Clause]]]:
    """By event, those that the pad must heed, each with the path of its rule."""
    found: dict[str, list[tuple[str, Clause]]] = {}
    for rule, clause in clauses_of(rules):
        for event in clause.when:
            if any_counts(clause.then.data, event):
                found.setdefault(event, []).append((rule, clause))
    return found


def give_best_count(position: Position, chant: str, side: int) -> None:
    """Counts that make a side the winner, in place of those of cards."""
    counts = {(chant, seat): int(position.sides[seat] == side) for seat in range(position.players)}
    position.memory.counts = position.memory.counts | counts


class AskingClauses(Clauses):
    """It serves one line of the pad, whose answers the `asker` has."""

    def __init__(
        self, rules: Ruleset, clauses: dict[str, list[tuple[str, Clause]]], asker: Asker
    ) -> None:
        self._rules: Final = rules
        self._clauses: Final = clauses
        self._asker: Final = asker
        self._acted: Final[list[str]] = []

    def fire(
        self, position: Position, event: str, seat: int, card: int = NO_CARD, chant: str = ""
    ) -> bool:
        at = Moment(position, seat, False)
        at.event, at.chant = event, chant
        return self._run(at)

    def fire_unseen(self, position: Position) -> None:
        """Offer the clauses on cards and tricks, once the hand has been played."""
        for event in UNSEEN_EVENTS:
            for seat in position.seats(position.in_hand(), position.mano) * _MOST_TIMES:
                self.fire(position, event, seat)

    def paid(self, position: Position, side: int, points: int, chant: str) -> int:
        if position.memory.is_paying:
            return points
        at = moment_of_side(position, side)
        at.event, at.chant, at.points = memory.POINTS_WON, chant, points
        position.memory.is_paying = True
        self._run(at)
        position.memory.is_paying = False
        return at.points

    def worked_out(
        self, position: Position, amount: Formula, side: int, earlier: int, stake: int = NOBODY
    ) -> int:
        at = moment_of_side(position, side)
        at.earlier, at.stake = earlier, stake
        return max(0, self._amount(amount.data, at, True))

    def pricer(self, position: Position, side: int, stake: int = NOBODY) -> WorkOut | None:
        return lambda amount, earlier: self.worked_out(position, amount, side, earlier, stake)

    def bars(self, position: Position, seat: int, call: str) -> bool:
        return False

    def holds(self, condition: Any, at: Moment, is_side: bool = False) -> bool:
        truth = self._truth(condition, at, is_side, None)
        if truth is not None:
            return truth
        return self._ask_whether(
            condition, at, is_side, self._usually(condition, at, is_side), True
        )

    def act(self, effects: Any, at: Moment) -> None:
        is_side = bool(at.event) and OCCASIONS[at.event].is_side
        for item in as_list(effects):
            if at.is_over() or not any_counts(item, at.event):
                continue
            if isinstance(item, list):
                self.act(item, at)
            elif branch := as_branch(item):
                self._choose(branch, at, is_side)
            else:
                for name, value in entries(item):
                    if value is not False and _counts(name, value, at.event):
                        effect = {name: self._with_numbers(name, value, at, is_side)}
                        FormulaReader(self._rules, is_side).effects(effect)(at)

    def _choose(self, branch: tuple[Any, Any, Any], at: Moment, is_side: bool) -> None:
        condition, truth = branch[0], self._truth(branch[0], at, is_side, None)
        if truth is None:
            usual = self._usually(condition, at, is_side)
            is_pressing = any_counts(branch[1] if usual else branch[2], at.event)
            truth = self._ask_whether(condition, at, is_side, usual, is_pressing)
        self.act((branch[1] if truth else branch[2]) or [], at)

    def _run(self, at: Moment) -> bool:
        occasion = OCCASIONS[at.event]
        at.is_move = occasion.is_move and at.event not in UNSEEN_EVENTS
        at.is_in_play = "play" in occasion.has
        for rule, clause in self._clauses.get(at.event, []):
            at.rule = rule
            if not at.is_over() and self._applies(clause, at, occasion.is_side):
                self.act(clause.then.data, at)
        return at.is_over()

    def _applies(self, clause: Clause, at: Moment, is_side: bool) -> bool:
        condition = [] if clause.condition is None else clause.condition.data
        truth = self._truth(condition, at, is_side, None)
        if truth is False or (truth and at.event not in UNSEEN_EVENTS):
            return bool(truth)
        if at.event == memory.FOLDED and not is_hidden(condition):
            # Players who write down a fold, and not just who won, mostly mean an early one.
            return self._ask_whether(condition, at, is_side, True, True)
        # A yes brings the same question for the next time that the event may have happened.
        occasion = f"{at.rule} {at.event} {at.chant} {at.side}"
        times = self._acted.count(occasion)
        if times:
            text = Message('Did "{rule}" apply again?', rule=clause.say)
        else:
            text = Message('Did "{rule}" apply?', rule=clause.say)
        about = clause_said(self._rules, clause)
        key = f"{occasion} {times}"
        if self._asker.ask(Question(key, text, "yes_or_no", 0, at.side, (), about, False)):
            self._acted.append(occasion)
            return True
        return False

    def _with_numbers(self, name: str, value: Any, at: Moment, is_side: bool) -> Any:
        """An effect's value, with each amount in it worked out."""
        if name == "set":
            kept = [number for number in value if number in _NUMBERS_KEPT]
            return {number: self._amount(value[number], at, is_side) for number in kept}
        if name == "compare":
            text = Message("Who had the best {envido}?", envido=self._rules.word("envido"))
            best = self._asker.ask(Question(f"{at.rule} best", text, "side", at.side))
            give_best_count(at.position, "envido", best)
            at = at.as_seat(at.first_of("side" if best == at.side else "rivals"))
        elif name == "pay":
            at = at.as_seat(at.first_of(value["to"]))
        elif name != "take":
            return value
        return {**value, "points": self._amount(value["points"], at, is_side or name != "take")}

    def _amount(self, written: Any, at: Moment, is_side: bool) -> int:
        if self._is_known(parts(written, AMOUNT), at, is_side):
            return FormulaReader(self._rules, is_side).amount(written)(at)
        if isinstance(written, str):
            text = Message("What was {amount}?", amount=FormulaSpeaker(self._rules).amount(written))
            return self._asker.ask(Question(_key(written, at), text, "number", 0, at.side))
        if branch := as_branch(written):
            chosen = branch[1] if self.holds(branch[0], at, is_side) else branch[2]
            return self._amount(chosen, at, is_side)
        ((name, operands),) = written.items()
        numbers = [self._amount(operand, at, is_side) for operand in operands]
        return max(-VAST, min(VAST, reduce(OPERATORS[name].combine, numbers)))

    def _usually(self, condition: Any, at: Moment, is_side: bool) -> bool:
        """Most facts that rules ask about are rare, so each unknown one is taken to be false."""
        return bool(self._truth(condition, at, is_side, False))

    def _ask_whether(
        self, condition: Any, at: Moment, is_side: bool, usual: bool, is_pressing: bool
    ) -> bool:
        unknown = [
            {name: value}
            for name, value in entries(condition)
            if self._truth({name: value}, at, is_side, None) is None
        ]
        said = FormulaSpeaker(self._rules, at.event).condition(unknown)
        text, key = Message("Is it true that {condition}?", condition=said), _key(condition, at)
        question = Question(key, text, "yes_or_no", int(usual), at.side, (), "", is_pressing)
        return bool(self._asker.ask(question))

    def _truth(self, written: Any, at: Moment, is_side: bool, unknown: bool | None) -> bool | None:
        """None if it turns on a fact that the pad does not know, for which `unknown` stands."""
        found: list[bool | None] = []
        for name, value in entries(written):
            if name == "not":
                denied = self._truth(value, at, is_side, unknown)
                found.append(None if denied is None else not denied)
            elif name == "any":
                each = [self._truth(item, at, is_side, unknown) for item in value]
                found.append(True if True in each else None if None in each else False)
            elif self._is_known(parts({name: value}, CONDITION), at, is_side):
                found.append(FormulaReader(self._rules, is_side).condition({name: value})(at))
            else:
                found.append(unknown)
        return False if False in found else None if None in found else True

    def _is_known(self, found: Any, at: Moment, is_side: bool) -> bool:
        return all(self._knows(part, at, is_side) for part in found if isinstance(part.word, Fact))

    def _knows(self, part: Part, at: Moment, is_side: bool) -> bool:
        assert part.word is not None
        name, rules = part.word.name, self._rules
        if FACTS[name].reads == "match":
            return True
        if name in ("seat", "seat_number"):  # a line tells of a side, and not of which partner
            is_for_each = at.event in (memory.DEALT, memory.HAND_ENDED)
            return is_side or is_for_each or not at.seats("partners")
        if at.event in UNSEEN_EVENTS:
            return False
        if name == "envido_open":  # what was said may have closed it, and so may the cards
            may_reopen = not at.position.envido_settled and ("open", "envido") in effects_in(rules)
            return not (could_still_be_opened(at.position) or may_reopen)
        if name == "made":
            return self._has_heard(part.value)
        return name in _HEARD

    def _has_heard(self, made: Any) -> bool:
        """The pad learns of the truco last, and not who called a bet that was accepted."""
        rules, moves = self._rules, as_list(made["move"])
        if "trick" in made or "to" in made:
            return False
        if made["by"] != "anyone":
            return all(move in rules.own_moves for move in moves)
        unheard = [FACE_UP, FACE_DOWN, BLIND, ANY_CALL, "truco", *rules.truco.calls, *rules.redeals]
        return not any(move in unheard for move in moves)


def _key(written: Any, at: Moment) -> str:
    return f"{at.rule} {zlib.crc32(json.dumps(written, sort_keys=True).encode()):x} {at.seat}"
