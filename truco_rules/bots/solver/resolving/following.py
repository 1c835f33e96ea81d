"""Follow a hand between two players from decision to decision, solving it again at each.

All that is here rests on what both players have seen. So either seat, and a hint for it, comes to
the same ranges and the same strategy.
"""

from __future__ import annotations

from random import Random
from typing import Final

import numpy as np

from truco_rules.bots.search.sampler import PastMove
from truco_rules.bots.solver.places import is_a_pair
from truco_rules.bots.solver.playing.habits import Habits
from truco_rules.bots.solver.playing.reading import Reading
from truco_rules.bots.solver.resolving.holdings import holdings_of
from truco_rules.bots.solver.resolving.moment import SLIPS, Moment, Turn
from truco_rules.bots.solver.resolving.spread import Spread
from truco_rules.bots.solver.resolving.subgame import Stakes, TooLarge
from truco_rules.engine import events
from truco_rules.engine.position import Position
from truco_rules.language.moves import PLAY_CARD, PLAY_FACE_DOWN
from truco_rules.language.notation import ACCEPT, PASS

_MOST_LEVELS: Final = 20  # of strength; a deck with more is played from the stored solution
_KEPT: Final = 16

# Each decision starts from the one before, so the latest are kept, by all that led to them.
_kept: dict[object, Moment] = {}


def _can_follow(reading: Reading) -> bool:
    """Whether this is a race between two, in which a card is down and no side bet waits."""
    position = reading.position
    is_small = reading.hands.level.max() <= _MOST_LEVELS
    is_under_way = _has_begun(position) and position.side_bet is None
    return bool(is_a_pair(position) and is_small and is_under_way)


def moment_of(reading: Reading) -> Moment | None:
    """The reader's decision, or None if it cannot be solved at the table."""
    if not _can_follow(reading):
        return None
    past, start = reading.past, len(reading.past)
    while start and _is_followed(past[start - 1]):
        start -= 1
    turns = [Turn(made.position, reading.seats.index(made.seat)) for made in past[start:]]
    turns.append(Turn(reading.position, reading.place))
    public = reading.seen_before(past[start:])
    key: tuple[object, ...] = (reading.solution, public.target, public.history)
    moment: Moment | None = None
    for turn, made in zip(turns, [None, *past[start:]], strict=True):
        key += (made and (made.move.trigger == PLAY_FACE_DOWN or made.move.code), turn.place)
        known = _kept.get(key)
        try:
            if known is None and moment is not None and made is not None:
                known = moment.after(made, turn)
            elif known is None:
                known = _first(Reading(reading.solution, public, Random(0), Habits()), turn)
        except TooLarge:
            return None
        moment = _kept[key] = known
    for oldest in list(_kept)[:-_KEPT]:
        _kept.pop(oldest, None)
    return moment if moment and moment.subgame else None


def _has_begun(position: Position) -> bool:
    return bool(position.trick or position.played)


def _is_followed(made: PastMove) -> bool:
    """Whether a move is of the cards or the truco, and came once a card was down."""
    before, move = made.position, made.move
    is_in_play = move.trigger in (PLAY_CARD, PLAY_FACE_DOWN) or move.chant == "truco"
    is_in_play |= move.code == ACCEPT
    return is_in_play and before.side_bet is None and _has_begun(before)


def _first(reading: Reading, turn: Turn) -> Moment:
    """The ranges come from the stored solution, given that no more side bets are made."""
    position, hands, flor = reading.position, reading.hands, reading.rules.flor
    skeleton, score, spreads = reading.stage.skeleton, reading.score, []
    envido, holdings = reading.biddings.get("envido"), holdings_of(int(hands.level.max()))
    for place, seat in enumerate(reading.seats):
        found, weights = reading.held[place][0], reading.weights[place]
        if envido and place in envido.contest.openings and not envido.made[place]:
            passes = envido.contest.moves(envido.contest.openings[place])[PASS]
            chances = reading.bidding_chances(envido)[passes]
            weights = weights * chances[reading.count_columns(envido.contest, place)]
        if flor and not (flor.optional or (position.sung | position.postponed) >> seat & 1):
            weights = weights * np.where(hands.has_flor[found], SLIPS, 1.0)
        weights = weights * reading.as_played(place)
        spread = Spread(holdings, hands.level, hands.cards[found], weights / weights.sum())
        for card in reading.sampler.clues[seat].plays:
            spread = spread.laying(card)[1]
        spreads.append(spread)
    laid = [e.card for e in reading.view.history if isinstance(e, events.CardPlayed)][-1]
    best = int(hands.level[reading.rules.number(laid)]) if laid else 0
    payoffs = reading.solution.equity.after_hand(score, skeleton.gains(score))
    stakes = Stakes(skeleton, skeleton.gates(score), payoffs)
    moment = Moment(stakes, spreads, turn, best if position.played else -1)
    moment.solve()
    return moment
