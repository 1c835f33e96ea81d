"""Positions as the solver sees them: seats become places, counted from the mano.

The mano's side is side 0 and each side has one score, so that one solution serves every
mano, and a duel is a table of two.
"""

from __future__ import annotations

import dataclasses
from functools import lru_cache
from typing import Final, NamedTuple

from truco_rules.bots.base import has_clauses
from truco_rules.engine.events import PointsKept
from truco_rules.engine.machine.compiling import compiled
from truco_rules.engine.memory import Memory
from truco_rules.engine.position import DEAL, NOBODY, Bet, Position
from truco_rules.engine.seating import Lineup
from truco_rules.language.moves import NO_MOVE
from truco_rules.language.notation import HAND_SIZE
from truco_rules.language.ruleset import Ruleset

Sides = tuple[int, ...]  # by place
Behind = tuple[int, ...]  # by place, the points by which it trails its partner; empty for two teams
ENDLESS: Final = 1 << 20  # a target that no hand reaches


class Score(NamedTuple):
    """The score by side, with all else that decides what a bet pays."""

    target: int
    points: tuple[int, int]
    kept: tuple[PointsKept, ...] = ()
    in_duel: bool = False
    behind: Behind = ()

    @classmethod
    def of(cls, placed: Position, behind: Behind = ()) -> Score:
        points = (placed.score[0], placed.score[1])
        return cls(placed.target, points, tuple(placed.kept), placed.duel != NOBODY, behind)

    def set_on(self, placed: Position) -> Position:
        """A copy of a position, at this score."""
        twin = placed.copy()
        twin.target, twin.score, twin.kept = self.target, list(self.points), list(self.kept)
        twin.duel = 0 if self.in_duel else NOBODY
        return twin


@lru_cache(maxsize=8)
def cards_only(rules: Ruleset) -> Ruleset:
    """The same game with nothing but the cards and the truco."""
    return dataclasses.replace(rules, envido=None, flor=None, redeals={}, sides=None)


@lru_cache(maxsize=8)
def without_conditions(rules: Ruleset) -> Ruleset:
    """The same game, in which no call of the truco has an `only_if`."""
    calls = {n: dataclasses.replace(call, only_if=()) for n, call in rules.truco.calls.items()}
    return dataclasses.replace(rules, truco=dataclasses.replace(rules.truco, calls=calls))


def layouts(rules: Ruleset, players: int) -> list[Sides]:
    """Every way in which the sides of a hand can sit, the usual one first."""
    found = []
    for mano in range(players):
        sides = rules.sides_of(players, mano)
        found.append(tuple(side ^ sides[mano] for side in sides[mano:] + sides[:mano]))
    return list(dict.fromkeys([*found, (0, 1)] if rules.duels else found))


def opening(rules: Ruleset, sides: Sides, score: Score) -> Position:
    """A hand just dealt under `cards_only` rules. Its cards are only placeholders."""
    bare = cards_only(rules)
    position = Position(bare, _seating(sides), score.target, 0, bare.ranking(None))
    position.score, position.duel = list(score.points), 0  # after duels comes a plain deal
    position.dealt = [list(range(HAND_SIZE)) for _ in sides]
    position.held = [cards.copy() for cards in position.dealt]
    compiled(bare).flat.run(position, NOBODY, NO_MOVE, DEAL)
    return position


def seats_of(position: Position) -> list[int]:
    """By place, the seats that were dealt into this hand or duel."""
    if position.duel == NOBODY:
        return position.seats((1 << position.players) - 1, position.mano)
    return [position.mano, (position.mano + position.players // 2) % position.players]


def is_a_pair(position: Position) -> bool:
    """Whether two play this hand or duel, in a race between two scores."""
    return len(seats_of(position)) == 2 == len(position.score)


def behind_by_place(position: Position) -> Behind:
    """Partners are paid alike, so this holds for a whole hand."""
    if len(position.score) == 2:
        return ()
    teams, sides = position.seating.teams, position.sides
    return tuple(position.score_of(sides[s]) - position.score[teams[s]] for s in seats_of(position))


def by_place(position: Position) -> Position:
    """The public part of a position, with places for its seats."""
    seats, flip = seats_of(position), position.sides[position.mano]
    places = {seat: place for place, seat in enumerate(seats)}

    def place(seat: int) -> int:
        return places.get(seat, NOBODY)

    def side(real: int) -> int:
        return NOBODY if real == NOBODY else real ^ flip

    def mask(real: int) -> int:
        return sum(1 << place for seat, place in places.items() if real >> seat & 1)

    def bet(real: Bet | None) -> Bet | None:
        placed = None
        for made in real.calls() if real else ():
            placed = Bet(made.call, place(made.seat), made.amount, placed)
        return placed

    sides = tuple(side(position.sides[seat]) for seat in seats)
    rules = position.rules
    twin = Position(rules, _seating(sides), position.target, 0, rules.ranking(None))
    twin.score = [position.score_of(flip), position.score_of(1 - flip)]
    twin.kept = [PointsKept(side(kept.side), kept.points, kept.chant) for kept in position.kept]
    twin.state, twin.duel = position.state, NOBODY if position.duel == NOBODY else 0
    twin.dealt = [list(range(HAND_SIZE)) for _ in seats]
    twin.held = [list(range(len(position.held[seat]))) for seat in seats]
    twin.active, twin.turn = mask(position.active), place(position.turn)
    twin.due, twin.leader = place(position.due), place(position.leader)
    twin.base_value, twin.brink_side = position.base_value, side(position.brink_side)
    twin.deciding, twin.blind, twin.trick = position.deciding, position.blind, position.trick
    twin.first_winner = side(position.first_winner)
    twin.second_winner = side(position.second_winner)
    twin.played, twin.equals = mask(position.played), mask(position.equals)
    twin.best_seat, twin.tier = place(position.best_seat), place(position.tier)
    twin.truco, twin.truco_waits_on = bet(position.truco), place(position.truco_waits_on)
    twin.side_bet, twin.sung = bet(position.side_bet), mask(position.sung)
    if has_clauses(rules):
        twin.clauses, twin.memory = position.clauses, Memory()
        twin.base_formula = position.base_formula
    return twin


@lru_cache(maxsize=32)
def _seating(sides: Sides) -> Lineup:
    return Lineup(sides, sides)
