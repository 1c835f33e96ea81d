"""Playing one line of the pad through the game's machine, with no cards and no guards."""

from __future__ import annotations

from collections.abc import Sequence

from truco_rules.engine import memory
from truco_rules.engine.clauses.moment import Moment
from truco_rules.engine.clauses.scopes import effects_in
from truco_rules.engine.position import BETWEEN_HANDS, NOBODY, Position
from truco_rules.engine.rules import envido, flor
from truco_rules.engine.rules.payouts import hand_value
from truco_rules.engine.rules.scoring import win_hand
from truco_rules.engine.setups import SetupError
from truco_rules.language.moves import NO_MOVE
from truco_rules.language.notation import ACCEPT, ANY_CALL, DECLINE, FOLD
from truco_rules.language.ruleset import Ruleset
from truco_rules.scorepad.clauses import AskingClauses, give_best_count, scoring_clauses
from truco_rules.scorepad.ladders import COUNTS, Saying, spoken, without_cards
from truco_rules.scorepad.questions import Asker, Question
from truco_rules.text.messages import Message

_ON_CALLS = (memory.CALL_MADE, memory.CALL_ACCEPTED, memory.FLOR_SUNG, memory.FLORS_MET)


def starts_new_hand(rules: Ruleset, position: Position, said: Sequence[str], asker: Asker) -> bool:
    """A side bet that has been played already shows that the last hand was never written."""
    move = rules.moves.get(said[0]) if said else None
    if position.state == BETWEEN_HANDS or position.winner != NOBODY:
        return False
    if move and move.chant == "flor":
        return position.sung != 0
    if not (position.envido_settled and not position.blind):
        return False
    if move and move.chant == "envido" and ("open", "envido") in effects_in(rules):
        text = Message("Was that in a new hand?")
        return bool(asker.ask(Question("new hand", text, "yes_or_no", 1, is_pressing=False)))
    return move.chant == "envido" if move else COUNTS in said


class Payment:
    def __init__(self, rules: Ruleset, position: Position, asker: Asker) -> None:
        assert isinstance(position.clauses, AskingClauses)
        self._position, self._clauses, self._asker = position, position.clauses, asker
        self._rules = rules.decided(position.memory.decided)
        self._machine = without_cards(self._rules)[1]

    def make(self, saying: Saying, team: int | None) -> None:
        position, said = self._position, saying.codes
        if position.winner != NOBODY:  # a clause has ended the match at the deal
            return None
        side = NOBODY if team is None else int(team in position.seating.teams_of_side[1])
        if position.deciding and said == (DECLINE,):
            if side == position.brink_side:
                raise SetupError(Message("it is the other side that is paid for that"))
            return self._move(DECLINE, 1 - side)
        if position.deciding:
            self._move(ACCEPT, position.brink_side)
        if said == (COUNTS,):
            give_best_count(position, "envido", side)
            envido.force(position, self._rules)
        elif saying.is_own_move:
            self._own_move(said, side)
        elif saying.chant:
            self._bet(saying, side)
        if said[-1:] == (FOLD,):
            self._fold(1 - side)
        elif (saying.chant == "truco" and DECLINE not in said) or said in ((), (ACCEPT,)):
            self._win(side)
        self._go_on()
        return None

    def _bet(self, saying: Saying, side: int) -> None:
        position, said = self._position, [code for code in saying.codes if code != FOLD]
        calls = [code for code in said if code not in (ACCEPT, DECLINE)]
        # Sides take turns to raise, and a call that is not accepted pays its caller.
        last = side
        if said[-1] == ACCEPT and any(event in scoring_clauses(self._rules) for event in _ON_CALLS):
            text = Message('Who said "{call}"?', call=spoken(self._rules, calls[-1], saying.chant))
            last = self._asker.ask(Question("caller", text, "side", side))
        speaker = (last + len(calls) - 1) % 2
        give_best_count(position, saying.chant, side)
        for index, code in enumerate(said):
            if saying.chant == "flor" and not index:
                self._sing(side, speaker, is_contested=len(saying.codes) > 1)
            else:
                self._move(code, speaker)
            speaker = speaker if code == ACCEPT else 1 - speaker

    def _sing(self, paid: int, first: int, is_contested: bool) -> None:
        position, rule = self._position, self._rules.flor
        assert rule is not None
        for side in (paid, 1 - paid)[: 1 + is_contested]:
            counts = side == paid or rule.further == "all"
            seats = self._seats(side)
            for seat in seats[: self._flors_of(side, len(seats)) if counts else 1]:
                position.unsung |= 1 << seat
                if counts and rule.holdings:
                    self._ask_holding(seat, seats.index(seat))
        flor.sing_all(position, self._seats(first)[0])
        self._go_on()

    def _flors_of(self, side: int, most: int) -> int:
        text = Message("How many had a {flor}?", flor=self._rules.word("flor"))
        choices = tuple(range(1, most + 1))
        question = Question(f"flors {side}", text, "choice", 0, side, choices, is_pressing=False)
        return 1 + (most > 1 and self._asker.ask(question))

    def _ask_holding(self, seat: int, place: int) -> None:
        position, rule, word = self._position, self._rules.flor, self._rules.word("flor")
        assert rule is not None
        if place:
            text = Message("What kind was {flor} number {number}?", flor=word, number=place + 1)
        else:
            text = Message("What kind was the best {flor}?", flor=word)
        side, kinds = position.sides[seat], (word, *(holding.say for holding in rule.holdings))
        if kind := self._asker.ask(
            Question(f"kind {side} {place}", text, "choice", 0, side, kinds)
        ):
            position.memory.holdings = position.memory.holdings | {seat: kind - 1}

    def _own_move(self, said: Sequence[str], side: int) -> None:
        position, move = self._position, self._rules.own_moves[said[0]]
        seat = min(self._seats(side), key=lambda seat: position.memory.times_made(move.name, seat))
        position.memory.note([move.name], seat, position.trick)
        at = Moment(position, seat, False)
        at.rule = f"moves.{move.name}"
        for effects in (move.then, move.accepted if ACCEPT in said else move.declined):
            at.is_move = effects is move.then
            self._clauses.act(effects.data if effects else [], at)

    def _fold(self, side: int) -> None:
        position = self._position
        if self._is_in_play():
            self._clauses.fire_unseen(position)
            position.active &= ~position.seating.masks[side] | 1 << self._seats(side)[0]
            self._move(FOLD, side)

    def _win(self, side: int) -> None:
        position = self._position
        if self._is_in_play():
            self._clauses.fire_unseen(position)
            win_hand(position, side, 0 if side == NOBODY else hand_value(position, side), None)

    def _move(self, code: str, side: int) -> None:
        position, move, seat = self._position, self._rules.moves[code], self._seats(side)[0]
        if code == DECLINE and position.waiting_bet() is position.truco:
            self._clauses.fire_unseen(position)
        self._go_on()
        if self._is_in_play():
            names = [move.trigger, *([move.chant, ANY_CALL] if move.chant else [])]
            position.memory.note(names, seat, position.trick)
            self._machine.run(position, seat, move, move.trigger)

    def _is_in_play(self) -> bool:
        return self._position.winner == NOBODY

    def _go_on(self) -> None:
        """Take the step that an effect has named, as the machine does after each move."""
        self._machine.run(self._position, NOBODY, NO_MOVE, self._position.then)

    def _seats(self, side: int) -> list[int]:
        position = self._position
        return position.seats(position.in_hand() & position.seating.masks[side], position.mano)
