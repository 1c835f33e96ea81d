"""A solved ruleset, for one number of players."""

from __future__ import annotations

from functools import lru_cache, partial
from itertools import product
from typing import Final

from truco_rules.bots.heuristics.odds import swing_of
from truco_rules.bots.solver.arrays import Floats, Ints
from truco_rules.bots.solver.deck import Grain
from truco_rules.bots.solver.places import ENDLESS, Behind, Score, Sides, layouts, opening
from truco_rules.bots.solver.training.contest import ROUNDS, Contest, Points, before_envido
from truco_rules.bots.solver.training.equity import Equity
from truco_rules.bots.solver.training.skeleton import Skeleton
from truco_rules.bots.solver.training.stage import SolvedStart
from truco_rules.bots.solver.training.three_scores import ThreeScores
from truco_rules.engine.position import Position
from truco_rules.language.ruleset import Ruleset

_LARGEST_TABLE: Final = 40
_SMALLEST_TABLE: Final = 12
_CONTESTS_KEPT: Final = 1000
_BANDS_KEPT: Final = 20_000
# How finely cards are told apart, and for how many information sets there is room.
_FOR_TWO, _FOR_TEAMS = (Grain(9, 2, 1, 1), 1 << 18), (Grain(6, 1), 1 << 20)

# How a hand begins: its sides by place, the machine's state, and the side that is on the brink.
Start = tuple[Sides, str, int]


class Solution:
    """Made empty, and filled by `solving.solve` or from the cache."""

    def __init__(self, rules: Ruleset, players: int) -> None:
        self.rules: Final = rules
        self.players: Final = players
        self.layouts: Final = layouts(rules, players)
        size = max(_SMALLEST_TABLE, min(_LARGEST_TABLE, rules.target))
        self.equity = Equity.guessed(size, swing_of(rules))
        is_a_race = len(set(rules.teams_of(players))) == 2
        self.three_scores: Final = None if is_a_race else ThreeScores(self.layouts[0], size)
        self.stages: Final[dict[Start, SolvedStart]] = {}
        last = ENDLESS - 1  # the score of a side on the brink
        for sides, points in product(self.layouts, ((0, 0), (last, 0), (0, last), (last, last))):
            score = Score(ENDLESS, points)
            if (start := _start(rules, sides, score)) not in self.stages:
                root = opening(rules, sides, score)
                grain, room = _FOR_TWO if len(sides) == 2 else _FOR_TEAMS
                self.stages[start] = SolvedStart(rules, Skeleton(root, root.turn), grain, room)
        self._contests: dict[object, Contest] = {}
        self._bands: dict[tuple[SolvedStart, Score], int] = {}

    def stage(self, sides: Sides, score: Score) -> SolvedStart:
        """The solved play for a hand that starts at this score."""
        return self.stages[_start(self.rules, sides, score)]

    def band(self, stage: SolvedStart, score: Score) -> int:
        """The number of the stage's strategy that suits this score."""
        if (stage, score) not in self._bands:
            if len(self._bands) >= _BANDS_KEPT:
                self._bands.clear()
            payoffs = self.equity.after_hand(score, stage.skeleton.gains(score))
            self._bands[stage, score] = stage.band(payoffs, stage.skeleton.gates(score))
        return self._bands[stage, score]

    def after_hand(self, score: Score, place: int, gains: Ints) -> Floats:
        """Side 0's chance after each of a hand's `gains`, as it matters to a place.

        With three scores that is the place's own chance or, on side 1, the chance that it loses.
        """
        if not (self.three_scores and score.behind):
            return self.equity.after_hand(score, gains)
        own = self.three_scores.after_hand(score, gains)[..., place]
        return 1.0 - own if self.layouts[0][place] else own

    def after_side_bet(self, score: Score, place: int, paid: Points) -> float:
        """The same once a side bet has paid, with the cards still to play."""
        if not (self.three_scores and score.behind):
            return self.equity.after_side_bet(score, paid)
        own = float(self.three_scores.after_side_bet(score, paid)[place])
        return 1.0 - own if self.layouts[0][place] else own

    def envido(
        self, sides: Sides, score: Score, active: int = -1, path: tuple[str, ...] = ()
    ) -> Contest:
        root = before_envido(self.rules, sides, score, active)
        return self.contest(root, "envido", path, score.behind)

    def contest(
        self, root: Position, chant: str, path: tuple[str, ...] = (), behind: Behind = ()
    ) -> Contest:
        """The envido or flor contest at a position, which is solved on first use.

        Without `behind`, it is solved for a race between the two sides.
        """
        score, caller = Score.of(root, behind), root.side_bet and root.side_bet.seat
        key = (chant, tuple(root.sides), score, root.active, root.sung, root.turn, caller, path)
        contest = self._contests.get(key)
        if contest is None:
            contest = Contest(root, chant, path)
            places = contest.places if behind else [0]  # in a race, one worth serves everyone
            worths = [partial(self.after_side_bet, score, place) for place in places]
            contest.solve(ROUNDS // len(contest.places), *worths)
            if len(self._contests) >= _CONTESTS_KEPT:
                self._contests.clear()
            self._contests[key] = contest
        return contest


@lru_cache(maxsize=4096)
def _start(rules: Ruleset, sides: Sides, score: Score) -> Start:
    position = opening(rules, sides, score)
    return sides, position.state, position.brink_side
