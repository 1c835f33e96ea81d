"""Solve the envido between two again, once the mano has passed it and played.

A card that is led says much about a count. A seat that only leaned on that, away from a strategy
that was solved without it, would bluff in a way that a rival could learn.
"""

from __future__ import annotations

import dataclasses
from collections.abc import Callable
from typing import Final

from truco_rules.bots.search.sampler import PastMove
from truco_rules.bots.solver.arrays import Floats
from truco_rules.bots.solver.places import is_a_pair, seats_of
from truco_rules.bots.solver.playing.bidding import Bidding
from truco_rules.bots.solver.training.contest import Contest
from truco_rules.engine import events
from truco_rules.engine.position import Position
from truco_rules.engine.rules.scoring import kept_by
from truco_rules.engine.view import View
from truco_rules.language.notation import PASS

_STARTS: Final = (events.HandDealt, events.DuelStarted)
_MOVES: Final = (
    events.CardPlayed,
    events.CallMade,
    events.CallAccepted,
    events.CallDeclined,
    events.Folded,
)
_KEPT: Final = 16

# Every later decision of a hand reads the same envido, so the latest are kept.
_kept: dict[tuple[Contest, tuple[events.Event, ...]], Contest] = {}


def applies(envido: Bidding, now: Position) -> bool:
    """Whether this is a race between two, in which the pie may open after the mano has passed."""
    contest = envido.contest
    is_in_turn = contest.openings.get(0) == 0 and 1 in contest.openings
    has_passed = [contest.codes[node] for node in envido.made.get(0, ())][:1] == [PASS]
    return is_a_pair(now) and is_in_turn and has_passed and not now.sung


def before_the_pie(view: View, past: list[PastMove], now: Position) -> View:
    """The View as it was before the pie's first move."""
    pie, history = seats_of(now)[1], view.history
    start = max(n for n, event in enumerate(history) if isinstance(event, _STARTS))
    moves = (n for n, e in enumerate(history) if isinstance(e, _MOVES) and e.seat == pie)
    seen = history[: next((n for n in moves if n > start), len(history))]
    then = next((made.position for made in past if made.seat == pie), now)
    kept = (kept_by(then, 0), kept_by(then, 1))
    return dataclasses.replace(view, history=seen, score=tuple(then.score), kept=kept)


def solved_again(envido: Bidding, view: View, counts: Callable[[View, Contest], Floats]) -> Bidding:
    """`counts` gives, by place, the chance of each count in a View."""
    key = (envido.contest, view.history)
    if (contest := _kept.get(key)) is None:
        if len(_kept) >= _KEPT:
            _kept.clear()
        contest = _kept[key] = envido.contest.after_a_pass(counts(view, envido.contest))
    return envido._replace(contest=contest, is_solved_again=True)
