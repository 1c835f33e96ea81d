"""What a ruleset's matches are like, alone or against another ruleset's."""

from __future__ import annotations

import sys
from collections import deque
from collections.abc import Callable, Iterable, Iterator, Sequence
from concurrent.futures import Executor
from dataclasses import dataclass
from functools import cached_property, partial
from itertools import accumulate

from truco_rules.bots.registry import bot_class
from truco_rules.engine.setups import SetupError, check_ruleset
from truco_rules.language.ruleset import Ruleset
from truco_rules.simulation import quick
from truco_rules.simulation.batches import in_batches
from truco_rules.simulation.columns import column_of
from truco_rules.simulation.counting import Measure, count_match, measures
from truco_rules.simulation.exact import ExactOdds, exact_odds
from truco_rules.simulation.matches import MatchPlan, TooLong, play
from truco_rules.simulation.moments import Estimate, Gap, Moments
from truco_rules.simulation.student import tail, tail_at_any_time
from truco_rules.text.messages import Message

_FALSE_ALARMS = 0.05
FEWEST_TO_JUDGE = 30  # matches; the t test needs this many for their mean to be near normal

Counts = dict[str, int]  # of one match
Totals = dict[str, Moments]  # by figure


@dataclass(frozen=True, slots=True)
class Figure:
    """An estimate is None where the rules lack the thing, or it never came up."""

    estimate: Estimate | None
    is_share: bool
    against: Estimate | None = None
    difference: Estimate | None = None  # the estimate less `against`
    real: bool = False  # too large for luck, allowing for how many figures are compared


class Report:
    def __init__(self, plans: list[MatchPlan], moments: Totals) -> None:
        self.rules = plans[0].rules
        self.against = plans[1].rules if plans[1:] else None
        self.matches = next(iter(moments.values())).matches
        self.plans, self._moments = plans, moments

    @cached_property
    def figures(self) -> dict[str, Figure]:
        """For one look, at a number of matches that was not chosen by the results."""
        real, figures = self._beyond_luck(tail), {}
        for name, measure in _all_measures(self.plans).items():
            moments, gap = self._moments[name], self._gaps.get(name)
            figures[name] = Figure(
                moments.ratio(0, measure.is_share),
                measure.is_share,
                moments.ratio(1, measure.is_share) if self.against else None,
                gap.estimate if gap else None,
                name in real,
            )
        return figures

    @property
    def real_at_any_time(self) -> set[str]:
        """The figures that differ, by a stricter test for someone who watches the report grow."""
        return self._beyond_luck(tail_at_any_time)

    @cached_property
    def odds(self) -> ExactOdds:
        return exact_odds(self.rules)

    @cached_property
    def _gaps(self) -> dict[str, Gap | None]:
        compared = _all_measures(self.plans) if self.against else {}
        return {name: self._moments[name].difference(m.is_share) for name, m in compared.items()}

    def _beyond_luck(self, chance: Callable[[float, int], float]) -> set[str]:
        return {
            name
            for name, gap in self._gaps.items()
            if gap
            and gap.samples >= FEWEST_TO_JUDGE
            and chance(gap.t, gap.samples - 1) < _FALSE_ALARMS / len(self._gaps)
        }


def simulate(
    rules: Ruleset,
    matches: int,
    *,
    bot: str = "normal",
    players: int | None = None,
    target: int | None = None,
    seed: int = 0,
    against: Ruleset | None = None,
    executor: Executor | None = None,
) -> Report:
    """Play matches between bots. A seed gives the same Report on any executor, or none."""
    plans = plans_for(rules, against, players, target, seed)
    return deque(growing_reports(plans, matches, bot, executor), maxlen=1)[0]


def plans_for(
    rules: Ruleset, against: Ruleset | None, players: int | None, target: int | None, seed: int
) -> list[MatchPlan]:
    if against is not None and players is None:
        others = check_ruleset(against).players
        shared = [count for count in check_ruleset(rules).players if count in others]
        if not shared:
            raise SetupError(
                Message(
                    "no number of players suits both {first} and {second}",
                    first=rules.name,
                    second=against.name,
                )
            )
        players = shared[0]
    plans = [MatchPlan(found, players, target, seed) for found in (rules, against) if found]
    for plan in plans:
        plan.game(0)  # refuse bad settings here, not in every worker
    return plans


def growing_reports(
    plans: list[MatchPlan], matches: int, bot: str, executor: Executor | None
) -> Iterator[Report]:
    """A whole Report after each batch, so that stopping early leaves a true one."""
    bot_class(bot)
    for total in accumulate(in_batches(partial(measured, plans, bot), matches, executor), merged):
        yield Report(plans, total)


def merged(total: Totals, batch: Totals) -> Totals:
    return {name: total[name] + found if total else found for name, found in batch.items()}


def measured(
    plans: list[MatchPlan], bot: str, numbers: Iterable[int], most_moves: int | None = None
) -> Totals:
    """Play those matches under each plan. Raises TooLong if one takes more than `most_moves`."""
    players = [_player(plan, bot, most_moves) for plan in plans]
    return totals_of(plans, [[counted(number) for counted in players] for number in numbers])


def _player(plan: MatchPlan, bot: str, most_moves: int | None) -> Callable[[int], Counts]:
    """A function that plays the match of a given number, and returns its counts."""
    rules, players, target = plan.rules, len(plan.teams), plan.game(0).target
    if bot.lower() not in quick.LEVELS:
        return lambda number: count_match(
            rules, target, play(plan.referee(number, [bot] * players), most_moves), players
        )
    table = quick.QuickTable(rules, players, target, bot.lower())

    def quickly(number: int) -> Counts:
        counts = table.play(plan.seed_of(number), sys.maxsize if most_moves is None else most_moves)
        if counts is None:
            raise TooLong
        return counts

    return quickly


def totals_of(plans: list[MatchPlan], matches: Sequence[Sequence[Counts]]) -> Totals:
    """Sum the counts that each match had under each plan."""
    sides = map(list, zip(*matches, strict=True))
    wanted = {name: measure[:2] for name, measure in _all_measures(plans).items()}
    keys = {key for pair in wanted.values() for key in pair}
    columns = [{key: column_of(side, key) for key in keys} for side in sides]
    return {
        name: Moments.of_columns([of_side[key] for of_side in columns for key in pair])
        for name, pair in wanted.items()
    }


def _all_measures(plans: list[MatchPlan]) -> dict[str, Measure]:
    return {name: measure for plan in plans for name, measure in measures(plan.rules).items()}
