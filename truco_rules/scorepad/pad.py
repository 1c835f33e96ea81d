"""The score of a series with real cards. The engine's own effects price and pay every line."""

from __future__ import annotations

import copy
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property, partial

from truco_rules.engine import memory
from truco_rules.engine.clauses.program import pass_the_deal
from truco_rules.engine.position import BETWEEN_HANDS, DEAL, NOBODY, Position
from truco_rules.engine.rules.dealing import next_mano
from truco_rules.engine.rules.scoring import kept_by
from truco_rules.engine.seating import seating_of
from truco_rules.engine.setups import SetupError, check_ruleset, new_position
from truco_rules.language.moves import NO_MOVE
from truco_rules.language.ruleset import Ruleset
from truco_rules.scorepad.clauses import AskingClauses, scoring_clauses
from truco_rules.scorepad.ladders import Saying, check_whole, checked, without_cards
from truco_rules.scorepad.paying import Payment, starts_new_hand
from truco_rules.scorepad.questions import Asker, Question
from truco_rules.text.messages import Message


@dataclass(frozen=True)
class Line:
    """What was said, as move codes, and the team that is paid. Or else plain `points`."""

    said: Sequence[str] = ()
    team: int | None = None  # None for a hand that pays nobody
    points: int = 0
    answers: Mapping[str, int] = field(default_factory=dict)


class Scorepad:
    """It never changes: each line gives a new pad, so any line can be undone.

    A hand is dealt only with its first line, since plain points before that may change it.
    """

    def __init__(
        self,
        rules: Ruleset,
        players: int | None = None,
        target: int | None = None,
        score: Sequence[int] | None = None,
        best_of: int | None = None,
    ) -> None:
        self.rules, self._clauses = check_ruleset(rules), scoring_clauses(rules)
        self.best_of = best_of or rules.best_of
        self.results: tuple[tuple[int, ...], ...] = ()  # the final score of each match
        self.winners: tuple[int, ...] = ()  # of each, since two in gallo may end level
        self._position = self._new_match(players, target, score)
        # Of the line that made this pad:
        self.paid: tuple[int, ...] = ()  # by team, counting points that are kept
        self.questions: tuple[Question, ...] = ()
        self.hand = self._position  # the hand that it was in, as that stood before it

    @cached_property
    def now(self) -> Position:
        """The hand in play, or the next if it is as usual. After a match, its end."""
        return self._position if self._position.winner != NOBODY else self.coming

    @cached_property
    def coming(self) -> Position:
        """The hand that the next line will be in."""
        return self._in_hand(Asker({}))

    @property
    def score(self) -> tuple[int, ...]:
        return tuple(self.now.score)

    @property
    def kept(self) -> tuple[int, ...]:
        """By team, the points that are written when this hand ends."""
        return tuple(_kept(self.now, team) for team in range(len(self.score)))

    @property
    def wins(self) -> tuple[int, ...]:
        return tuple(map(self.winners.count, range(len(self._position.score))))

    @property
    def winner(self) -> int | None:
        """Of the series."""
        return self.winners[-1] if max(self.wins) > self.best_of // 2 else None

    def saying(self) -> Saying:
        return Saying(self.rules, self.coming)

    def after(self, line: Line) -> Scorepad:
        """Raises SetupError, with the reason, for a line that cannot be."""
        asker, teams = Asker(line.answers), len(self._position.score)
        if self.winner is not None:
            over = Message("the series is over") if self.best_of > 1 else None
            raise SetupError(over or Message("the match is over"))
        if line.team not in range(teams) and (line.team is not None or line.said or line.points):
            raise SetupError(Message("say who is paid, from 1 to {last}", last=teams))
        if starts_new_hand(self.rules, self._position, line.said, asker):
            return self.after(Line()).after(line)._with_first(asker)
        position = self._in_hand(asker)
        before = position.copy()
        if line.points:
            assert line.team is not None
            position = self._with_points(position, line.team, line.points)
        else:
            saying = checked(self.rules, position, line.said)
            check_whole(self.rules, saying)
            Payment(self.rules, position, asker).make(saying, line.team)
        pad = self._at(position)
        pad.hand, pad.questions = before, tuple(asker.asked.values())
        pad.paid = tuple(_won(position, team) - _won(before, team) for team in range(teams))
        if position.winner != NOBODY:
            pad.results += (tuple(position.score),)
            pad.winners += (position.winner,)
        return pad

    def with_mano(self, seat: int) -> Scorepad:
        """The players draw for the deal, so the pad has to be told."""
        position = self._next()
        if seat not in range(position.players):
            last = position.players
            raise SetupError(Message("the players are numbered from 1 to {last}", last=last))
        if position.state == BETWEEN_HANDS:
            position.chosen_mano = seat
        else:
            position.mano = position.turn = position.due = seat
            position.deal_mano = (seat - max(0, position.duel)) % position.players
            position.seating = seating_of(self.rules, position.players, position.deal_mano)
            position.sides, position.active = position.seating.sides, position.in_hand()
        return self._at(position)

    def _at(self, position: Position) -> Scorepad:
        pad = copy.copy(self)
        for name in ("now", "coming"):
            vars(pad).pop(name, None)
        pad._position, pad.paid, pad.questions = position, (), ()
        return pad

    def _with_first(self, asker: Asker) -> Scorepad:
        self.questions = (*asker.asked.values(), *self.questions)
        return self

    def _new_match(
        self, players: int | None, target: int | None, score: Sequence[int] | None
    ) -> Position:
        position = new_position(self.rules, players, target, score, 0)
        position.match_number, position.best_of = len(self.results) + 1, self.best_of
        position.dealt = [[] for _seat in range(position.players)]
        position.held = [[] for _seat in range(position.players)]
        position.memory = memory.Memory()
        position.memory.agreed_target = position.target
        position.clauses = AskingClauses(self.rules, self._clauses, Asker({}))
        return position

    def _next(self) -> Position:
        """A copy of the position or, after a match, the start of the next."""
        last = self._position
        if last.winner == NOBODY:
            return last.copy()
        position = self._new_match(last.players, last.memory.agreed_target, None)
        position.chosen_mano = next_mano(last)
        return position

    def _in_hand(self, asker: Asker) -> Position:
        position = self._next()
        position.clauses = clauses = AskingClauses(self.rules, self._clauses, asker)
        if position.state == BETWEEN_HANDS:
            deciders = [partial(clauses.holds, each.data) for each in self.rules.deciders]
            pass_the_deal(self.rules, position, [*deciders])
            position.rules, machine = without_cards(self.rules.decided(position.memory.decided))
            machine.run(position, NOBODY, NO_MOVE, DEAL)
        return position

    def _with_points(self, dealt: Position, team: int, points: int) -> Position:
        undealt = self._next()
        is_last = dealt.score[team] + points >= dealt.target
        position = undealt if undealt.score == dealt.score and not is_last else dealt
        if position.score[team] + points < 0:
            raise SetupError(Message("a score cannot go below 0"))
        position.score[team] = min(position.score[team] + points, dealt.target)
        if is_last:
            position.winner, position.kept = team, []
        return position


def _kept(position: Position, team: int) -> int:
    sides = [side for side in (0, 1) if team in position.seating.teams_of_side[side]]
    return kept_by(position, sides[0]) if position.winner == NOBODY else 0


def _won(position: Position, team: int) -> int:
    return position.score[team] + _kept(position, team)
