"""The bot that plays a solution of the rules."""

from __future__ import annotations

import contextlib
from collections.abc import Callable
from typing import TYPE_CHECKING

from truco_rules.bots.base import Bot
from truco_rules.bots.heuristics.levels import true_senas
from truco_rules.bots.search.expert import ExpertBot
from truco_rules.bots.solver import library
from truco_rules.bots.solver.playing.decision import Care, Decision, NoDeal
from truco_rules.engine.events import CallMade
from truco_rules.engine.view import View
from truco_rules.language.notation import FOLD, PASS
from truco_rules.language.ruleset import Ruleset

if TYPE_CHECKING:
    from truco_rules.bots.solver.playing.habits import Habits
    from truco_rules.bots.solver.playing.reading import Reading
    from truco_rules.bots.solver.solution import Solution

_DEALS_PER_LESSON = 160
_MOST_CALLS = 40  # in one deal; the solution says nothing of a longer war of raises


class MasterBot(Bot):
    """Plays from a solution that it does not hold, so it pickles small and loads NumPy late.

    If `waits`, its first decision solves the rules when they have not been. Otherwise `expert`
    stands in until someone has called `library.solve`. A table that loads solutions by itself
    sets `source`, and the bot then looks nowhere else. `expert` always stands in under rules
    that the solver cannot model.
    """

    waits = True
    rounds = library.ROUNDS
    source: Callable[[], Solution | None] | None = None

    def __init__(self, rules: Ruleset, seed: int | None = None) -> None:
        super().__init__(rules, seed)
        self.stand_in = ExpertBot(rules, seed)
        self.evidence: list[list[float]] | None = None  # of the rivals' habits
        self._opening: tuple[object, float] = (None, 0.0)  # a hand, and its roll for the envido

    def choose(self, view: View) -> str:
        view = self.within_reason(view)
        moves = [move for move in view.legal if move != FOLD]
        if len(moves) == 1 and moves[0] not in view.hand:
            return moves[0]
        decision = self.decide(view)
        if decision is None:
            return self.stand_in.choose_liking(view, self.likings(view))
        return self.pick(view, decision)

    def interject(self, view: View) -> str | None:
        return self._offered(view, "envido")

    def follow_up(self, view: View) -> str | None:
        """Between two, a call can always wait for one's turn, and the strategy counts on that."""
        is_a_pair = view.players == 2 and self.care().solves_again and self.solution(2)
        return None if is_a_pair else self._offered(view, "truco")

    def signals(self, view: View) -> list[str]:
        return true_senas(self.rules, view)

    def observe(self, view: View) -> None:
        reading = self._reading(view)
        if reading is None:
            self.stand_in.observe(view)
        elif reading.place >= 0:
            with contextlib.suppress(NoDeal):
                self.evidence = reading.learn(_DEALS_PER_LESSON)

    def decide(self, view: View, offer: str | None = None) -> Decision | None:
        """Each move's chance and value, on a turn or an offer of that chant.

        None if there is no solution yet, or nothing to weigh, as in a hand played blind.
        """
        reading = self._reading(view) if view.legal else None
        return self._decide_from(reading, offer) if reading else None

    def likings(self, view: View) -> dict[str, float]:
        """By move, how much the bot would give up to make it. The unit is a usual hand's points."""
        return {}

    def within_reason(self, view: View) -> View:
        """The View with only the legal moves that it would consider."""
        return view

    def can_solve(self, players: int) -> bool:
        return library.can_solve(players, self.rules)

    def care(self) -> Care:
        return Care()

    def habits(self) -> Habits:
        from truco_rules.bots.solver.playing.habits import Habits

        return Habits(self.evidence)

    def solution(self, players: int) -> Solution | None:
        if not self.can_solve(players):
            return None
        if self.source is not None:
            return self.source()
        if self.waits:
            return library.solve(self.rules, players, rounds=self.rounds)
        return library.find(self.rules, players, self.rounds)

    def _reading(self, view: View) -> Reading | None:
        calls = sum(isinstance(event, CallMade) for event in view.history)
        solution = self.solution(view.players) if view.dealt and calls <= _MOST_CALLS else None
        if solution is None:
            return None
        from truco_rules.bots.solver.playing.reading import Reading

        try:
            return Reading(solution, view, self.random, self.habits(), self.care().counts_again)
        except NoDeal:
            return None

    def _decide_from(self, reading: Reading, offer: str | None) -> Decision | None:
        from truco_rules.bots.solver.playing.deciding import decide

        try:
            decision = decide(reading, self.care(), offer, self.likings(reading.view))
        except NoDeal:
            return None
        return decision if decision.options else None

    def _offered(self, view: View, chant: str) -> str | None:
        view = self.within_reason(view)
        decision = self.decide(view, chant)
        if decision is None:
            return self.stand_in.interject(view) if chant == "envido" else None
        move = self.pick(view, decision)
        return None if move == PASS else move

    def pick(self, view: View, decision: Decision) -> str:
        """A seat may be asked for an envido several times in a hand, and rolls for it once."""
        moves = self.rules.moves
        opens = [o for o in decision.options if o.move != PASS and moves[o.move].chant == "envido"]
        if not opens or (view.waiting and view.waiting.chant == "envido"):
            return decision.pick(self.random.random())
        hand = (view.history[0], view.dealt)
        if self._opening[0] != hand:
            self._opening = (hand, self.random.random())
        calls = sum(option.chance for option in opens)
        ordered = Decision((*opens, *(o for o in decision.options if o not in opens)))
        luck = self._opening[1]
        return ordered.pick(luck if luck < calls else calls + (1 - calls) * self.random.random())
