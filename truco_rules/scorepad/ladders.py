"""What may be said in one line of the pad, as the states of the game's own machine have it."""

from __future__ import annotations

import copy
from collections.abc import Sequence
from dataclasses import replace
from functools import lru_cache

from truco_rules.engine.machine.dispatch import FlatMachine
from truco_rules.engine.machine.wiring import wire_ladders
from truco_rules.engine.position import CONTEST_FLOR, DEAL, Position
from truco_rules.engine.rules import envido, hands
from truco_rules.engine.setups import SetupError
from truco_rules.language.notation import ACCEPT, DECLINE, FOLD
from truco_rules.language.ruleset import Ruleset
from truco_rules.scorepad.clauses import any_counts
from truco_rules.text.diagnostics import printable
from truco_rules.text.messages import Message, any_of

COUNTS = "forced counts"  # the code for counts that are compared with no call; no move has a space


@lru_cache(maxsize=64)
def without_cards(rules: Ruleset) -> tuple[Ruleset, FlatMachine]:
    """One deal's rules, less the steps that the engine takes with the cards, and their machine."""
    plain = replace(
        rules,
        sides=rules.sides and replace(rules.sides, extra_card=False),
        envido=rules.envido and replace(rules.envido, forced=None),
    )
    wiring = wire_ladders(plain, has_clauses=True)
    edges = [e._replace(effect=hands.open_deal) if e.trigger == DEAL else e for e in wiring.edges]
    return plain, FlatMachine(wiring.closed, edges, dict(rules.moves))


@lru_cache(maxsize=64)
def _own_moves(rules: Ruleset) -> list[str]:
    """Those that score, or that another rule speaks of."""
    return [
        name
        for name, move in rules.own_moves.items()
        if any(
            each and any_counts(each.data, "") for each in (move.then, move.accepted, move.declined)
        )
        or any(f'"{name}"' in site.formula.as_json for site in rules.sites)
    ]


def spoken(rules: Ruleset, code: str, chant: str) -> object:
    """What a player says for a code, to be put in any language. `chant` is of the line."""
    move = rules.moves.get(code)
    if code == COUNTS:
        forced = rules.envido and rules.envido.forced
        return (forced and forced.say) or Message("counts")
    if move and move.amount:
        return Message("{call} {number}", call=rules.said(move.trigger), number=move.amount)
    for own in rules.chants:
        if own.name == chant and (word := {ACCEPT: own.accept, DECLINE: own.decline}.get(code)):
            return word
    return rules.said(code) if move or code in rules.calls else printable(code)


class Saying:
    """A line so far. A line has one bet, or one move of the file's own, and perhaps a fold."""

    def __init__(self, rules: Ruleset, position: Position) -> None:
        self._rules = rules.decided(position.memory.decided)
        self._steps = without_cards(self._rules)[1].steps
        self.codes: tuple[str, ...] = ()
        self.chant = ""
        self.is_whole = True  # it may end here
        self._state = position.state
        self._next: list[str] | None = None
        self._first = []
        if position.deciding:  # to play on needs no word
            self._first, self._state = [ACCEPT, DECLINE], self._steps[self._state][ACCEPT].dest
        if envido.is_forced(position, self._rules):
            self._first.append(COUNTS)

    @property
    def is_own_move(self) -> bool:
        """If so, the line ends with who said it, and not with who is paid."""
        return bool(self.codes) and self.codes[0] in self._rules.own_moves

    def offered(self) -> list[str]:
        """What may come next. A call that takes a number is listed by its name."""
        if self._next is not None:
            return self._next
        rules, steps = self._rules, self._steps[self._state]
        calls = [name for name in steps if name in rules.calls and steps[name].guard]
        answers = [code for code in (ACCEPT, DECLINE) if code in steps]
        fold = [FOLD] * (FOLD in steps)
        if self.codes:
            return [*answers, *(c for c in calls if rules.calls[c].chant == self.chant), *fold]
        if rules.flor and CONTEST_FLOR in steps:
            calls = [*(c for c in calls if c != rules.flor.opens[0]), rules.flor.opens[0]]
        return [*self._first, *calls, *_own_moves(rules), *fold]

    def allows(self, code: str) -> bool:
        move = self._rules.moves.get(code)
        return (move.trigger if move else code) in self.offered() and bool(move or code == COUNTS)

    def then(self, code: str) -> Saying:
        """The line with one more of the codes that it `allows`."""
        after, rules = copy.copy(self), self._rules
        after.codes, after.is_whole, after._next = (*self.codes, code), True, None
        move = rules.moves.get(code)
        if code in rules.own_moves:
            after.is_whole = not rules.own_moves[code].is_question
            after._next = [] if after.is_whole else [ACCEPT, DECLINE]
        elif move and move.call:
            is_sung = move.chant == "flor" and not self.codes  # and needs no answer if it is alone
            after.chant, after.is_whole = move.chant, is_sung
            after._state = self._steps[self._state][CONTEST_FLOR if is_sung else move.trigger].dest
        elif code == ACCEPT and self.chant == "truco":
            after._state = self._steps[self._state][ACCEPT].dest
        else:
            after._next = []
        return after


def checked(rules: Ruleset, position: Position, said: Sequence[str]) -> Saying:
    saying = Saying(rules, position)
    for code in said:
        if not saying.allows(code):
            raise SetupError(why_not(rules, saying, spoken(rules, code, saying.chant)))
        saying = saying.then(code)
    return saying


def check_whole(rules: Ruleset, saying: Saying) -> None:
    if not saying.is_whole:
        answers = any_of(spoken(rules, code, saying.chant) for code in saying.offered())
        last = spoken(rules, saying.codes[-1], saying.chant)
        raise SetupError(Message('"{call}" needs an answer: {answers}', call=last, answers=answers))


def why_not(rules: Ruleset, saying: Saying, word: object) -> Message:
    offered = any_of(spoken(rules, code, saying.chant) for code in saying.offered())
    if not saying.codes:
        return Message(
            'a line cannot begin with "{word}" now, but with {others}', word=word, others=offered
        )
    last = spoken(rules, saying.codes[-1], saying.chant)
    if not saying.offered():
        return Message('"{word}" cannot follow "{last}"', word=word, last=last)
    return Message(
        '"{word}" cannot follow "{last}", but {others} can', word=word, last=last, others=offered
    )
