"""The machine as a flat table: listing legal moves, and applying them without `transitions`."""

from __future__ import annotations

from typing import Final

from truco_rules.engine.table import NO_MOVE, NOBODY, Move, Table
from truco_rules.engine.wiring import Edge, Effect, Guard, Options


class Offer:
    """Moves that one guard allows or refuses together."""

    def __init__(self, guard: Guard, options: Options | None) -> None:
        self.guard: Final = guard
        self.options: Final = options
        self.codes: Final[list[str]] = []


class Step:
    def __init__(self, edge: Edge) -> None:
        self.dest: Final = edge.dest
        self.guard: Final[Guard | None] = edge.guard
        self.effect: Final[Effect | None] = edge.effect
        self.options: Final[Options | None] = edge.options

    def allows(self, table: Table, seat: int, move: Move) -> bool:
        """The one test of legality, for both dispatchers."""
        guard, options = self.guard, self.options
        if guard is None:
            return move is NO_MOVE
        if not table.active >> seat & 1 or guard(table, seat) is not None:
            return False
        return options is None or move.code in options(table, seat)


class FlatTable:
    def __init__(self, states: list[str], edges: list[Edge], moves: dict[str, Move]) -> None:
        self.moves: Final = moves
        self.steps: Final[dict[str, dict[str, Step]]] = {state: {} for state in states}
        self.offers: Final[dict[str, list[Offer]]] = {state: [] for state in states}
        for edge in edges:
            self.steps[edge.source][edge.trigger] = Step(edge)
            if edge.guard is None:
                continue
            offers = self.offers[edge.source]
            if not offers or edge.options or offers[-1].options or offers[-1].guard != edge.guard:
                offers.append(Offer(edge.guard, edge.options))
            offers[-1].codes.append(edge.trigger)

    def legal(self, table: Table, seat: int) -> list[str]:
        codes: list[str] = []
        if table.active >> seat & 1:
            for offer in self.offers[table.state]:
                guard, options = offer.guard, offer.options
                if guard(table, seat) is None:
                    codes.extend(offer.codes if options is None else options(table, seat))
        return codes

    def attempt(self, table: Table, seat: int, move: Move) -> bool:
        step = self.steps[table.state].get(move.trigger)
        if step is None or not step.allows(table, seat, move):
            return False
        self.run(table, seat, move, move.trigger)
        return True

    def run(self, table: Table, seat: int, move: Move, trigger: str) -> None:
        """Fire a trigger that is known to be allowed, and all that follow from it."""
        while trigger:
            step = self.steps[table.state][trigger]
            table.state, table.then = step.dest, ""
            effect = step.effect
            if effect is not None:
                effect(table, seat, move)
            seat, move, trigger = NOBODY, NO_MOVE, table.then
