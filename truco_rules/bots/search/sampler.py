"""Rebuild the position from a View, with the unseen cards made up.

Whatever is made up agrees with all that the seat has seen: cards shown, counts declared and
flors sung. The hand's moves are then replayed through the rules. Clauses can act on any hidden
card and change any count, so under them a deal agrees only if its replay has the very same events.
"""

from __future__ import annotations

from random import Random
from typing import Final

from truco_rules.bots.base import has_clauses
from truco_rules.bots.search.clues import Clues, gather
from truco_rules.bots.search.openings import Opening, any_opening, likeliest_opening
from truco_rules.engine import events
from truco_rules.engine.machine.dispatch import FlatMachine
from truco_rules.engine.position import DEAL, NOBODY, Position
from truco_rules.engine.rules.dealing import extra_card_seat, lay_out
from truco_rules.engine.rules.scoring import kept_by
from truco_rules.engine.seating import seating_of
from truco_rules.engine.view import View
from truco_rules.engine.viewing import view_of
from truco_rules.language import notation
from truco_rules.language.moves import NO_CARD, NO_MOVE, Move
from truco_rules.language.notation import HAND_SIZE
from truco_rules.language.ruleset import Ruleset

_TRIES_FOR_A_HAND: Final = 3000
_TRIES_FOR_A_POSITION: Final = 40
_TRIES_FOR_A_HAND_UNDER_CLAUSES: Final = 300
_REPLAYS_FOR_A_POSITION: Final = 2000
_REPLAYS_BEFORE_LONG_SHOTS: Final = 200
_LOOSE: Final = 0.3  # under clauses, the share of guesses that ignore the usual meaning of a clue
_NO_PART_OF_PLAY: Final = (events.PhraseSaid, events.AnswerLeft, events.CardsShown)


class PastMove:
    """A move made earlier in this deal, and the position just before it."""

    def __init__(self, position: Position, seat: int, move: Move, event: int = 0) -> None:
        self.position: Final = position
        self.seat: Final = seat
        self.move: Final = move
        self.event: Final = event  # where it stands in the View's history


class DealSampler:
    def __init__(self, rules: Ruleset, flat: FlatMachine, view: View, random: Random) -> None:
        self.rules: Final = rules
        self.in_force: Final = rules.decided(view.decided)
        self.has_clauses: Final[bool] = has_clauses(rules)
        self.flat: Final = flat
        self.view: Final = view
        self.random: Final = random
        self.ranking: Final = self.in_force.ranking(view.turn_up)
        self.clues: Final = gather(self.in_force, view)
        seen = {card for clues in self.clues for card in clues.cards + clues.discarded}
        seen |= {rules.number(card) for card in (view.turn_up, view.away) if card is not None}
        self.unseen: Final = [card for card in range(len(rules.cards)) if card not in seen]
        self.decisions: list[PastMove] = []
        # Under clauses: the events to agree with, and the deal that has come nearest to them.
        self._told: list[events.Event] = []
        self._told_at: list[int] = []  # where each stands in the history
        self._hands: list[list[int]] = []
        self._opening: Opening | None = None

    def hand_for(self, seat: int, pool: list[int], unsung_flor: bool = False) -> list[int] | None:
        """Under clauses this is only a proposal, for `position_with` to judge."""
        clues = self.clues[seat]
        if self.has_clauses and not clues.is_as_dealt:
            return self._proposed(clues, pool, unsung_flor)
        return self._fitting(clues, pool, unsung_flor, _TRIES_FOR_A_HAND)

    def _fitting(
        self, clues: Clues, pool: list[int], unsung_flor: bool, tries: int
    ) -> list[int] | None:
        if len(clues.cards) >= HAND_SIZE:
            return clues.cards
        for _ in range(tries):
            hand = self._filled(clues, pool)
            if clues.allow(self.in_force, self.ranking, hand, unsung_flor):
                return hand
        return None

    def _filled(self, clues: Clues, pool: list[int]) -> list[int]:
        hand = clues.cards.copy()
        while len(hand) < HAND_SIZE:
            card = pool[int(self.random.random() * len(pool))]
            if card not in hand:
                hand.append(card)
        return hand

    def _proposed(self, clues: Clues, pool: list[int], unsung_flor: bool) -> list[int]:
        """The order is made up too, since a clause may show the first card that was dealt."""
        is_loose = self.random.random() < _LOOSE
        tries = 0 if is_loose else _TRIES_FOR_A_HAND_UNDER_CLAUSES
        hand = self._fitting(clues, pool, unsung_flor, tries) or self._filled(clues, pool)
        if not self.view.dealt:  # cards played blind are laid in the order dealt
            return hand
        ordered = [] if is_loose else clues.shown.copy()
        rest = hand[len(ordered) :]
        while rest:
            ordered.append(rest.pop(int(self.random.random() * len(rest))))
        return ordered

    def still_held(self, position: Position, seat: int, hand: list[int]) -> list[int]:
        """What a seat would have left of a hand. A card face down is taken to be its weakest."""
        clues, held = self.clues[seat], hand.copy()
        for card in clues.plays[: HAND_SIZE - len(position.held[seat])]:
            held.remove(card if card != NO_CARD else clues.weakest_unseen(position.ranking, held))
        return held

    def position(self, keep_decisions: bool = False) -> Position | None:
        """A position that this seat cannot tell from the real one, or None if none was found."""
        if self.has_clauses:
            return self._searched(keep_decisions)
        for _ in range(_TRIES_FOR_A_POSITION):
            hands = self._any_hands()
            position = self._replay(hands, keep_decisions) if hands else None
            if position is not None:
                return position
        return None

    def position_with(self, hands: dict[int, list[int]]) -> Position | None:
        """Under clauses, what `position` found with some seats' hands changed, if that agrees."""
        changed = [hands.get(seat, hand) for seat, hand in enumerate(self._hands)]
        return self._checked_replay(changed, self._opening, False)[0]

    def _any_hands(self) -> list[list[int]]:
        pool, hands = self.unseen, []
        for seat in range(self.view.players):
            hand = self.hand_for(seat, pool) or self.hand_for(seat, pool, unsung_flor=True)
            if hand is None:
                return []
            hands.append(hand)
            pool = [card for card in pool if card not in hand]
        return hands

    def _searched(self, keep_decisions: bool) -> Position | None:
        """Change one thing at a time, and keep each change that agrees with as many events."""
        view, most = self.view, -1
        self._told_at = [
            n for n, e in enumerate(view.history) if not isinstance(e, _NO_PART_OF_PLAY)
        ]
        self._told = [view.history[number] for number in self._told_at]
        unknown = [seat for seat, clues in enumerate(self.clues) if not clues.is_as_dealt]
        hands, opening = self._any_hands(), likeliest_opening(self.rules, view)
        for replays in range(_REPLAYS_FOR_A_POSITION):
            position, agreed = self._checked_replay(hands, opening, keep_decisions)
            if agreed >= most:
                most, self._hands, self._opening = agreed, hands, opening
            if position is not None:
                return position
            assert self._opening is not None
            hands, opening = self._hands.copy(), self._opening
            if unknown and replays % 4 != 3:
                seat = self._suspect(most, unknown)
                hands[seat] = []
                hands[seat] = self._proposed(self.clues[seat], self._rest(hands), False)
            else:
                is_late = replays > _REPLAYS_BEFORE_LONG_SHOTS
                opening = any_opening(self.rules, view, self.random, is_late)
        return None

    def _suspect(self, agreed: int, unknown: list[int]) -> int:
        """A seat whose cards may be why the events part there: most often the last to act."""
        actors = [getattr(event, "seat", NOBODY) for event in self._told[: agreed + 1]]
        actors = [seat for seat in actors if seat in unknown]
        if actors and self.random.random() < 0.5:
            return int(actors[-1])
        return unknown[int(self.random.random() * len(unknown))]

    def _rest(self, hands: list[list[int]]) -> list[int]:
        taken = {card for hand in hands for card in hand}
        return [card for card in self.unseen if card not in taken]

    def _deal(self, hands: list[list[int]], opening: Opening | None) -> Position:
        view, dealt, rest = self.view, self.view.history[0], self._rest(hands)
        assert isinstance(dealt, events.HandDealt)
        seating = seating_of(self.rules, view.players, dealt.mano)
        position = Position(self.rules, seating, view.target, 0, self.ranking)
        position.score, position.chosen_mano = list(dealt.score), dealt.mano
        position.deals = dealt.number - 1
        position.match_number, position.best_of = view.match_number, view.best_of
        in_duels = any(isinstance(event, events.DuelStarted) for event in view.history)
        position.duel = NOBODY if in_duels else 0  # as the deal before this one left it
        if opening is not None:
            opening.set_on(position)
            position.log = []
        redrawn = [e.seat for e in view.history if isinstance(e, events.Redealt)]
        first = [self.clues[seat].discarded or hand for seat, hand in enumerate(hands)]
        drawn = self._undo_exchanges(first, rest) if self.rules.exchanges_cards else []
        extra = extra_card_seat(position, dealt.mano)
        if extra != NOBODY and len(first[extra]) == HAND_SIZE:
            first[extra] = self._with_extra_card(first[extra], rest)
        turn_up = NO_CARD if view.turn_up is None else self.rules.number(view.turn_up)
        stock = [card for seat in redrawn for card in hands[seat]] + drawn + rest
        lay_out(position, first, turn_up, stock)
        self.flat.run(position, NOBODY, NO_MOVE, DEAL)
        return position

    def _undo_exchanges(self, hands: list[list[int]], rest: list[int]) -> list[int]:
        """Put made-up cards back in the hands, and give those that were drawn in their place."""
        self.random.shuffle(rest)
        drawn: list[int] = []
        for event in reversed(self.view.history):
            if isinstance(event, events.CardsExchanged) and len(rest) >= event.count:
                hand = hands[event.seat] = hands[event.seat].copy()
                known = [c for c in self.clues[event.seat].shown_before_exchange if c in rest]
                places = sorted(self.random.sample(range(len(hand)), min(event.count, len(hand))))
                drawn = [hand[place] for place in places] + drawn
                for place in places:
                    hand[place] = known.pop(0) if known else rest[-1]
                    rest.remove(hand[place])
        return drawn

    def _with_extra_card(self, hand: list[int], rest: list[int]) -> list[int]:
        """The last card of a hand is the one put away. Without clauses, any unseen one will do."""
        if self.view.away is not None:
            return [*hand, self.rules.number(self.view.away)]
        return [*hand, rest.pop(int(self.random.random() * len(rest)) if self.has_clauses else -1)]

    def _replay(self, hands: list[list[int]], keep_decisions: bool) -> Position | None:
        view, position = self.view, self._deal(hands, None)
        self.decisions = []
        for number, event in enumerate(view.history):
            seat, code = self._move_of(event, position)
            if code and not self._make(position, seat, code, number, keep_decisions):
                return None
        kept = (kept_by(position, 0), kept_by(position, 1))
        return position if tuple(position.score) == view.score and kept == view.kept else None

    def _checked_replay(
        self, hands: list[list[int]], opening: Opening | None, keep_decisions: bool
    ) -> tuple[Position | None, int]:
        """The position if it agrees with the View, and how many of the events do."""
        position, told = self._deal(hands, opening), self._told
        log, agreed = position.log, 0
        assert log is not None
        if keep_decisions:
            self.decisions = []
        while True:
            for event in log:
                if not isinstance(event, events.CardsShown):
                    if agreed == len(told) or event != told[agreed]:
                        return None, agreed
                    agreed += 1
            log.clear()
            if agreed == len(told):
                position.log = None
                return position if self._looks_the_same(position) else None, agreed
            # What comes next is a move, though a flor first voids the call that it answers.
            event = told[agreed + int(isinstance(told[agreed], events.CallVoided))]
            seat, code = self._move_of(event, position)
            number = self._told_at[agreed]
            if not code or not self._make(position, seat, code, number, keep_decisions):
                return None, agreed

    def _looks_the_same(self, position: Position) -> bool:
        """In what a clause can change with no event to say so."""
        real, own = self.view, view_of(position, self.flat, self.view.seat, (), ())
        is_same_game = (own.buenas, own.decided) == (real.buenas, real.decided)
        has_same_counts = own.counts == real.counts or not real.dealt
        has_same_cards = sorted(own.hand) == sorted(real.hand)
        return is_same_game and own.shown == real.shown and has_same_counts and has_same_cards

    def _make(self, position: Position, seat: int, code: str, event: int, keep: bool) -> bool:
        move = self.flat.moves[code]
        if keep:
            self.decisions.append(PastMove(position.copy(), seat, move, event))
            self.decisions[-1].position.log = None
        return self.flat.attempt(position, seat, move)

    def _laid_face_down(self, position: Position, seat: int) -> int:
        held, clues = position.held[seat], self.clues[seat]
        for code in self.view.hidden:
            if self.rules.number(code) in held:
                return self.rules.number(code)
        if held and self.has_clauses and self.random.random() < _LOOSE:
            return held[int(self.random.random() * len(held))]
        return clues.weakest_unseen(position.ranking, held)

    def _move_of(self, event: events.Event, position: Position) -> tuple[int, str]:
        """The move behind an event, or no code if the event only followed from one."""
        if isinstance(event, events.CardPlayed):
            seat = event.seat
            if event.card is not None and self.rules.number(event.card) not in position.held[seat]:
                return NOBODY, ""  # the rules turned this card over, so it was no move
            if position.blind:
                return seat, notation.BLIND
            if event.card is not None:
                return seat, event.card
            card = self._laid_face_down(position, seat)
            return seat, "" if card == NO_CARD else notation.face_down(self.rules.cards[card])
        if isinstance(event, events.CallMade):
            code = notation.with_amount(event.call, event.amount) if event.amount else event.call
            return event.seat, code
        if isinstance(event, events.CardPutAway):
            away = notation.put_away(self.rules.cards[position.held[event.seat][-1]])
            return event.seat, notation.BLIND if position.blind else away
        if isinstance(event, events.CallAccepted):
            return event.seat, notation.ACCEPT
        if isinstance(event, events.CallDeclined):
            return event.seat, notation.DECLINE
        if isinstance(event, events.BrinkAnswered):
            return event.seat, notation.ACCEPT if event.played else notation.DECLINE
        if isinstance(event, events.Folded):
            return event.seat, notation.FOLD
        if isinstance(event, events.MoveAnswered):
            return event.seat, notation.ACCEPT if event.accepted else notation.DECLINE
        if isinstance(event, (events.Redealt, events.MoveMade)):
            return event.seat, event.move
        flor = position.rules.flor
        if flor is not None and isinstance(event, events.FlorPostponed):
            return event.seat, flor.postpone or ""
        if flor is not None and isinstance(event, events.FlorSung):
            return event.seat, flor.opens[0] if position.unsung >> event.seat & 1 else ""
        return NOBODY, ""
