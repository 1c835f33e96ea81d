"""Solve the envido between two again, once the mano has passed it and played.

A card that is led says much about a count. A seat that only leaned on that, away from a strategy
that was solved without it, would bluff in a way that a rival could learn.
"""

from __future__ import annotations

from collections.abc import Callable
from typing import Final

from truco_rules.bots.solver.arrays import Floats
from truco_rules.bots.solver.places import is_a_pair
from truco_rules.bots.solver.playing.bidding import Bidding
from truco_rules.bots.solver.training.contest import Contest
from truco_rules.engine import events
from truco_rules.engine.position import Position
from truco_rules.engine.view import View
from truco_rules.language.notation import PASS

_KEPT: Final = 16

# Every later decision of a hand reads the same envido, so the latest are kept.
_kept: dict[tuple[Contest, tuple[events.Event, ...]], Contest] = {}


def applies(envido: Bidding, now: Position) -> bool:
    """Whether this is a race between two, in which the pie may open after the mano has passed."""
    contest = envido.contest
    is_in_turn = contest.openings.get(0) == 0 and 1 in contest.openings
    has_passed = [contest.codes[node] for node in envido.made.get(0, ())][:1] == [PASS]
    return is_a_pair(now) and is_in_turn and has_passed and not now.sung


def solved_again(envido: Bidding, view: View, counts: Callable[[View, Contest], Floats]) -> Bidding:
    """`counts` gives, by place, the chance of each count in a View."""
    key = (envido.contest, view.history)
    if (contest := _kept.get(key)) is None:
        if len(_kept) >= _KEPT:
            _kept.clear()
        contest = _kept[key] = envido.contest.after_a_pass(counts(view, envido.contest))
    return envido._replace(contest=contest, is_solved_again=True)
