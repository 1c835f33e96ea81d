"""The Referee, which decides who is asked next. It does no I/O and keeps no clock."""

from __future__ import annotations

import contextlib
import copy
import dataclasses
import random
from collections.abc import Sequence
from itertools import chain, repeat
from typing import Any, Literal, NamedTuple

from truco_rules.engine import refusals
from truco_rules.engine.events import AnswerLeft, Event, PhraseSaid
from truco_rules.engine.game import Game
from truco_rules.engine.illegal_move import IllegalMove
from truco_rules.engine.machine.compiling import compiled
from truco_rules.engine.position import NOBODY
from truco_rules.engine.refusals import Refusal, illegal
from truco_rules.engine.setups import Cards, SetupError
from truco_rules.engine.view import View
from truco_rules.language.frozen import FrozenDict
from truco_rules.language.notation import ACCEPT, PASS
from truco_rules.language.ruleset import Ruleset
from truco_rules.referee.arguments import check_argument
from truco_rules.referee.offers import (
    chants_over_offers,
    lays_a_card,
    may_follow_card,
    next_offer,
    offered_calls,
    owed_an_envido,
)
from truco_rules.referee.series import Entry, Series
from truco_rules.referee.settings import Player, Players, Settings
from truco_rules.text.diagnostics import printable
from truco_rules.text.messages import Message

_CALL_FIRST = Refusal(
    refusals.CALL_ON_TURN.code, "call {move} first, and play your card afterwards"
)


class Prompt(NamedTuple):
    """The seat to ask, and its moves. With an `offer` they are `pass` and that chant's calls."""

    seat: int
    moves: tuple[str, ...]
    offer: Literal["envido", "truco"] | None = None


class Referee:
    """A series of matches at one table, and its log. A refused command changes nothing.

    `seats` is how many people play, or who plays each seat: "human" or a bot's name.
    """

    def __init__(
        self,
        rules: Ruleset,
        seats: int | Sequence[str] | None = None,
        target: int | None = None,
        *,
        seed: int | None = None,
        best_of: int | None = None,
        names: Sequence[str] = (),
        spy: int = 0,
        offers: bool = True,
        fast: bool = False,
    ) -> None:
        self.rules = rules
        self.settings = Settings.checked(rules, seats, target, seed, best_of, names, spy)
        self.series = Series(self.settings, fast)
        self._flat = compiled(rules).flat
        self._offers = offers
        self._people = self.settings.people
        self._has_people_and_bots = 0 < len(self._people) < len(self.settings.seats)
        self._prompt: Prompt | None = None
        # Each line-up of players in this deal, by the index of the event at which it took over.
        all_names = chain(self.settings.names, repeat(""))
        self._players = {0: tuple(map(Player, self.settings.seats, all_names))}
        self._dealt_events = 0  # how many events the deal itself made, before anyone moved
        self._start_turn()

    @classmethod
    def of(cls, settings: Settings, log: Sequence[Entry] = (), fast: bool = False) -> Referee:
        """The referee of these settings, after the entries of a log."""
        referee = cls(**vars(settings), fast=fast)
        for entry in log:
            referee.redo(entry)
        return referee

    @property
    def game(self) -> Game:
        """The current match. It holds every secret, so it is never handed to a player."""
        return self.series.game

    @property
    def log(self) -> list[Entry]:
        return self.series.log

    @property
    def wins(self) -> tuple[int, ...]:
        return self.series.wins

    @property
    def winner(self) -> int | None:
        return self.series.winner

    @property
    def prompt(self) -> Prompt | None:
        """Who is asked next. None between hands."""
        if self._prompt is None and self.series.game.turn is not None:
            self._prompt = self._next_prompt()
        return self._prompt

    @property
    def players(self) -> Players:
        return self._players[max(self._players)]

    def players_at(self, event: int) -> Players:
        """Who played each seat at that index of the deal's history."""
        return self._players[max(start for start in self._players if start <= event)]

    def hand_over(self, seat: int, player: Player) -> None:
        """Log who plays a seat from now on. It changes nothing in the game."""
        players = list(self.players)
        players[self.game.check_seat(seat)] = player
        events = len(self.game.history)
        self._players[events if events > self._dealt_events else 0] = tuple(players)
        named = {"name": player.name} if player.name else {}
        self.log.append({"seat": seat, "player": player.who, **named})

    def legal(self, seat: int | None) -> tuple[str, ...]:
        """What a seat may do now, whether or not it is the one asked. A spectator may not move."""
        if seat is None:
            return ()
        self.game.check_seat(seat)
        prompt = self.prompt
        if prompt is not None and seat == prompt.seat:
            return prompt.moves
        return self._out_of_turn(seat, tuple(self.game.legal_actions(seat)))

    def view(self, seat: int | None = None) -> View:
        """A seat's View or, without one, a spectator's. Its `turn` is the seat that is asked."""
        view, prompt = self.game.view(seat), self.prompt
        if prompt is not None and seat == prompt.seat:
            legal = prompt.moves
        else:
            legal = () if seat is None else self._out_of_turn(seat, view.legal)
        if prompt is None or (legal == view.legal and prompt.seat == view.turn):
            return view
        stakes = FrozenDict({move: at for move, at in view.stakes.items() if move in legal})
        return dataclasses.replace(view, turn=prompt.seat, legal=legal, stakes=stakes)

    def start_match(self, mano: int | None = None) -> None:
        """Begin the next match. `deal` does so by itself, with a draw for the mano."""
        self.series.start_match(mano)

    def deal(
        self,
        hands: Sequence[Cards] | None = None,
        turn_up: str | None = None,
        stock: Cards | None = None,
    ) -> list[Event]:
        events = self.series.deal(hands, turn_up, stock)
        self._players, self._dealt_events = {0: self.players}, len(self.game.history)
        self._start_turn()
        return events

    def act(self, seat: int, *moves: str) -> list[Event]:
        """Make a move, or several in one breath: all of them or, with IllegalMove, none.

        A first move whose outcome can rest on hidden cards stands, even if it rules out the rest.
        """
        self.game.check_seat(seat)
        if not all(isinstance(move, str) for move in moves):
            message = Message("give each move as a string of its own, as in act(seat, *moves)")
            raise SetupError(message)
        if len(moves) > 1 and (error := self.why_not(seat, *moves)):
            raise error
        if len(moves) > 1 and self._may_read_hidden_cards(moves[0]):
            events = self._act(seat, moves[0])
            for move in moves[1:]:
                with contextlib.suppress(IllegalMove):
                    events += self._act(seat, move)
            return events
        return [event for move in moves for event in self._act(seat, move)]

    def why_not(self, seat: int, *moves: str) -> IllegalMove | None:
        """The error that `act` would raise for these moves, if any. Nothing changes."""
        # Trying them in a row could tell of hidden cards for nothing. A call that follows a card
        # can be judged before it, and whatever else follows is judged when it is made.
        is_apart = len(moves) > 1 and self._may_read_hidden_cards(moves[0])
        first = self.rules.moves.get(moves[0]) if is_apart else None
        if is_apart and (first is None or not lays_a_card(first)):
            moves = moves[:1]
        trial = self._copy()
        for move in moves:
            trial = self._copy() if is_apart else trial
            try:
                trial._act(seat, move)
            except IllegalMove as error:
                # The rule alone would puzzle someone who typed both on their own turn.
                if error.code == refusals.CALL_ON_TURN.code and move in self.legal(seat):
                    return illegal(self.game.position, _CALL_FIRST, move)
                return error
        return None

    def may_leave(self, seat: int) -> bool:
        """Whether a seat is asked for an answer that a partner could give instead."""
        prompt = self.prompt
        asked = prompt is not None and prompt.seat == seat and prompt.offer is None
        return asked and len(self._answerers()) > 1

    def leave(self, seat: int) -> list[Event]:
        """Leave the answer to a partner."""
        if not self.may_leave(seat):
            raise illegal(self.game.position, refusals.NOBODY_TO_LEAVE_IT_TO)
        return self._leave(self.game.check_seat(seat))

    def has_partner(self, seat: int) -> bool:
        """Whether a seat is in the hand being played, and so is one of its partners."""
        position = self.game.position
        if position.turn == NOBODY or not position.active >> seat & 1:
            return False
        return (position.active & position.seating.masks[position.sides[seat]]).bit_count() > 1

    def say(self, seat: int, phrase: str) -> list[Event]:
        """Say one of the ruleset's phrases, which everyone hears."""
        check_argument("phrase", phrase, str)
        if phrase not in self.rules.phrases:
            name, rules = printable(str(phrase)), self.rules.name
            raise SetupError(
                Message('there is no phrase "{name}" in {rules}', name=name, rules=rules)
            )
        event = PhraseSaid(seat, phrase)
        self.game.announce(seat, event)
        self.log.append({"seat": seat, "phrase": phrase})
        return [event]

    def signal(self, seat: int, sena: str) -> None:
        """Make a seña. Each rival catches it with the chance that `spy` gives."""
        check_argument("sena", sena, str)
        allies, caught = [seat, *self.game.partners(seat)], []
        if self.settings.spy:
            rolls = random.Random(self.settings.seed_for("seña", len(self.log)))
            rivals = [other for other in range(self.game.players) if other not in allies]
            caught = [rival for rival in rivals if rolls.random() * 100 < self.settings.spy]
        self.series.signal(seat, sena, caught)

    def redo(self, entry: Entry) -> list[Event]:
        """Do what an entry of a log says. Raises ValueError if the rules refuse it.

        A move here ends any offer that is open, since records of format 1 have no passes.
        """
        if "move" in entry:
            return self._apply(entry["seat"], entry["move"])
        if "deal" in entry:
            return self.deal(entry["deal"], entry.get("turn_up"), entry.get("stock"))
        if "phrase" in entry:
            return self.say(entry["seat"], entry["phrase"])
        if "leave" in entry:
            if entry["seat"] not in self._answerers() or len(self._answerers()) < 2:
                raise illegal(self.game.position, refusals.NOBODY_TO_LEAVE_IT_TO)
            return self._leave(entry["seat"])
        if "pass" in entry:
            if entry["seat"] not in self._owed(entry["pass"]):
                raise illegal(self.game.position, refusals.NOTHING_OFFERED)
            self._pass(entry["seat"], entry["pass"])
        elif "sena" in entry:
            self.series.signal(entry["seat"], entry["sena"], entry.get("caught_by", ()))
        elif "player" in entry:
            self.hand_over(entry["seat"], Player(entry["player"], entry.get("name", "")))
        elif "mano" in entry:
            self.start_match(entry["mano"])
        else:
            raise SetupError(Message("this is no entry of a log"))
        return []

    def __getstate__(self) -> dict[str, Any]:
        return {name: value for name, value in vars(self).items() if name != "_flat"}

    def __setstate__(self, state: dict[str, Any]) -> None:
        vars(self).update(state, _flat=compiled(state["rules"]).flat)

    def _start_turn(self, laid: int = NOBODY) -> None:
        self._prompt = None
        self._laid = laid  # the seat whose card was the last move, until it passes its offer
        # Bit masks of the seats that have passed, or left the answer, since the last move.
        self._passed = self._left = 0

    def _owed(self, chant: str) -> list[int]:
        """The seats that are still to be offered a call of this chant."""
        position = self.game.position
        if not self._offers or position.turn == NOBODY:
            return []
        if chant == "envido":
            return owed_an_envido(self._flat, position, self._passed)
        return [self._laid] if may_follow_card(self._flat, position, self._laid) else []

    def _asked(self) -> int:
        """The seat that is asked once every offer has been answered."""
        answerers = self._answerers() if self._has_people_and_bots or self._left else []
        return answerers[0] if answerers else self.game.position.turn

    def _next_prompt(self) -> Prompt:
        position, asked = self.game.position, self._asked()
        if self._offers:
            seat, chant = next_offer(self._flat, position, self._laid, self._passed, asked)
            if seat != NOBODY:
                calls = offered_calls(self._flat, position, seat, chant)
                return Prompt(seat, (PASS, *calls), "truco" if chant == "truco" else "envido")
        return Prompt(asked, tuple(self._flat.legal(position, asked)))

    def _answerers(self) -> list[int]:
        """Who may answer and has not left it to another, in the order asked: people first."""
        position = self.game.position
        if position.turn == NOBODY or not position.needs_answer():
            return []
        seats = [
            seat
            for seat in position.seats(position.active & ~self._left, position.turn)
            if self._flat.might_answer(position, seat)
        ]
        return sorted(seats, key=lambda seat: seat not in self._people)

    def _may_read_hidden_cards(self, code: str) -> bool:
        """Whether what comes of a move can rest on them: by a clause, or by comparing counts."""
        compares = code.lower() == ACCEPT and self.game.position.side_bet is not None
        return compares or bool(self.rules.clauses) or code.lower() in self.rules.own_moves

    def _must_wait(self, seat: int) -> bool:
        """Whether an offer to another seat keeps this one from moving."""
        prompt = self.prompt
        if prompt is None or seat == prompt.seat:
            return False
        return prompt.offer is not None or any(other != seat for other in self._owed("envido"))

    def _out_of_turn(self, seat: int, moves: tuple[str, ...]) -> tuple[str, ...]:
        """Which of its moves a seat may make while another is asked.

        The seats that are offered an envido may answer in any order.
        """
        prompt = self.prompt
        if prompt is None or prompt.offer != "envido":
            return () if self._must_wait(seat) else moves
        chants = chants_over_offers(self.game.position, seat)
        calls = tuple(move for move in moves if self.rules.moves[move].chant in chants)
        is_offered = seat in self._owed("envido") and seat != self._asked()
        return (PASS, *calls) if is_offered else calls

    def _act(self, seat: int, move: str) -> list[Event]:
        prompt = self.prompt
        if prompt is not None and (prompt.offer or self._must_wait(seat)):
            allowed = self.legal(seat)
            if prompt.offer and move == PASS and PASS in allowed:
                self._pass(seat, prompt.offer)
                return []
            if str(move).lower() not in allowed:
                if move != PASS:
                    self.game.copy().apply(move, seat)  # raises if the rules refuse it as well
                refusal = refusals.ONLY_OFFERED if PASS in allowed else refusals.OFFER_IS_OPEN
                raise illegal(self.game.position, refusal, move)
        if move == PASS and move not in self.rules.moves:
            raise illegal(self.game.position, refusals.NOTHING_OFFERED)
        return self._apply(seat, move)

    def _apply(self, seat: int, move: str) -> list[Event]:
        made = self.game.move(move)
        events = self.series.apply(made.code, seat)
        self._start_turn(seat if lays_a_card(made) else NOBODY)
        return events

    def _pass(self, seat: int, chant: str) -> None:
        if chant == "envido":
            self._passed |= 1 << seat
        else:
            self._laid = NOBODY
        self._prompt = None
        self.log.append({"seat": seat, "pass": chant})

    def _leave(self, seat: int) -> list[Event]:
        event = AnswerLeft(seat)
        self.game.announce(seat, event)
        self._left |= 1 << seat
        self._passed |= 1 << seat
        self._prompt = None
        self.log.append({"seat": seat, "leave": True})
        return [event]

    def _copy(self) -> Referee:
        """A copy on which moves can be tried. Its log starts empty."""
        twin = copy.copy(self)
        twin.series = copy.copy(self.series)
        twin.series.game, twin.series.log = self.game.copy(), []
        return twin
