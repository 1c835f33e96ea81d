"""One decision of a hand between two, with both ranges, and how it leads to the next."""

from __future__ import annotations

import dataclasses
from typing import Final, NamedTuple

import numpy as np

from truco_rules.bots.search.sampler import PastMove
from truco_rules.bots.solver.arrays import NEVER, Floats, Ints
from truco_rules.bots.solver.places import by_place
from truco_rules.bots.solver.resolving import growing as on
from truco_rules.bots.solver.resolving.holdings import way_to_follow
from truco_rules.bots.solver.resolving.spread import Spread
from truco_rules.bots.solver.resolving.subgame import Stakes, Subgame, Threat
from truco_rules.bots.solver.training import layout as at
from truco_rules.engine.position import Position
from truco_rules.language.moves import NO_CARD, PLAY_CARD, PLAY_FACE_DOWN

SLIPS: Final = 0.005  # the chance given to a move that the strategy never makes
_WASTES: Final = 0.1  # the share of its chance that goes to a better card than was needed
_THREAT: Final = 0.15  # the share of each holding that may make any move, if that pays


class Turn(NamedTuple):
    """A position, and the place that acts in it."""

    position: Position
    place: int

    @property
    def is_offer(self) -> bool:
        return self.place != by_place(self.position).turn


class Moment:
    """One decision. `spreads` has each place's range, and `best` the level on the table or -1."""

    def __init__(self, stakes: Stakes, spreads: list[Spread], turn: Turn, best: int) -> None:
        self.stakes, self.spreads, self.place, self.best = stakes, spreads, turn.place, best
        self.node = stakes.skeleton.find(by_place(turn.position), turn.place, turn.is_offer)
        self.subgame: Subgame | None = None  # there is none for a move that the skeleton lacks

    def solve(self, extra: Floats | None = None, worth: Floats | None = None) -> None:
        """`extra` and `worth` are a Threat, but by the rival's hand and not by holding."""
        if self.node is None:
            return
        spreads, rival = self.spreads, self.spreads[1 - self.place]
        held, may_hold = (spreads[0].count, spreads[1].count), [s.may_hold() for s in spreads]
        subgame = Subgame(
            self.stakes, rival.holdings, self.node, self.best, held, np.array(may_hold)
        )
        room = [spreads[place].room_beside(spreads[1 - place]) for place in (0, 1)]
        ranges = [
            each.by_holding(each.weights * fits) for each, fits in zip(spreads, room, strict=True)
        ]
        threat = None
        if extra is not None and worth is not None:
            more = rival.by_holding(extra * room[1 - self.place])
            mean = rival.by_holding(extra * worth) / (rival.by_holding(extra) + 1e-300)
            threat = Threat(more / ranges[1 - self.place].sum(), mean)
        entered = subgame.solve(ranges, threat)
        if extra is not None:
            weights = rival.weights + extra * entered[rival.numbers]
            spreads[1 - self.place] = dataclasses.replace(rival, weights=weights)
        self.subgame = subgame

    def range_of(self, place: int) -> Floats:
        own = self.spreads[place]
        return own.by_holding(own.weights * own.room_beside(self.spreads[1 - place]))

    def child_for(self, code: str, level: int | None = None) -> int | None:
        """Where a move leads. A card is given by its level, which is 0 if it lies face down."""
        if self.subgame is None or self.node is None:
            return None
        if level is None:
            skeleton, rows = self.stakes.skeleton, self.subgame.tree.rows
            spoken = (each for each in self.subgame.children if rows[each, on.ACTION] != on.CARD)
            found = (n for n in spoken if skeleton.code(self.node, rows[n, on.ACTION]) == code)
            return next(found, None)
        if self.best < 0:
            return self.subgame.laying(level) if level else None
        levels = int(self.spreads[0].holdings.sizes[1])
        relation = at.TIES + int(np.sign(level - self.best))
        return self.subgame.laying(way_to_follow(levels, self.best, relation))

    def after(self, made: PastMove, turn: Turn) -> Moment:
        """The next decision, solved so that its rival gains nothing by having come to it."""
        mover, subgame, move = self.place, self.subgame, made.move
        before, other = self.spreads[mover], self.spreads[1 - mover]
        rows: Ints = np.arange(len(before.weights))
        spread, best, level = before, self.best, None
        if move.trigger in (PLAY_CARD, PLAY_FACE_DOWN):
            card = move.card if move.trigger == PLAY_CARD else NO_CARD
            level = int(before.level[card]) if card != NO_CARD else 0
            rows, spread = before.laying(card)
            other, best = other.without([card]), level if self.best < 0 else -1
        child, prior = self.child_for(move.code, level), spread.weights
        if subgame is not None and child is not None:
            holdings, row = before.numbers[rows], subgame.children.index(child)
            chances = subgame.chances()[row, holdings]
            if subgame.takes_a_card(child):
                is_usual = subgame.left(child)[holdings] == spread.numbers
                chances *= np.where(is_usual, 1.0, _WASTES)
                if subgame.tree.rows[0, on.ONLY_BEST]:  # the rules allowed no other card
                    prior = prior * np.where(is_usual, 1.0, NEVER)
            trail = (*spread.trail, (subgame, row, holdings))
            spread = dataclasses.replace(spread, weights=prior * (chances + SLIPS), trail=trail)
        moment = Moment(self.stakes, [other, spread] if mover else [spread, other], turn, best)
        if subgame is None:
            moment.solve()
        elif turn.place != mover:  # it could have kept what it had by making its usual move
            worth = subgame.values(mover, self.range_of(1 - mover))[0]
            moment.solve(_THREAT * prior, worth[before.numbers[rows]])
        elif child is not None and spread.count:
            worth = subgame.values(1 - mover, moment.range_of(mover), child)[child]
            moment.solve(_THREAT * other.weights, worth[other.numbers])
        else:
            moment.solve()
        return moment
