"""Find the decisions that cost most, judged on what the player knew."""

from __future__ import annotations

from collections.abc import Collection, Iterator
from dataclasses import dataclass

from truco_rules.bots.expert import Advice, adviser
from truco_rules.engine.view import View
from truco_rules.referee.referee import Referee
from truco_rules.referee.series import Series


@dataclass(frozen=True)
class Verdict:
    entry: int  # the move's position in the log
    view: View
    move: str
    advice: Advice

    @property
    def cost(self) -> float:
        """How much of the chance of winning the match the move gave up."""
        chances = self.advice.match_chances
        return max(0.0, chances[self.advice.move] - chances[self.move])


def review(played: Series, seats: Collection[int]) -> Iterator[Verdict]:
    referee = Referee.of(played.settings)
    for index, entry in enumerate(played.log):
        if "move" in entry and entry["seat"] in seats:
            view = referee.game.view(entry["seat"])
            # Out of turn the other choice is silence, which the search cannot weigh.
            if view.turn == view.seat or view.waiting:
                advice = adviser(played.settings.rules, view).advise(view, also=entry["move"])
                if advice is not None:
                    yield Verdict(index, view, entry["move"], advice)
        referee.redo(entry)
