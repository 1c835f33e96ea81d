"""Whether a series could have ended with the scores that someone entered."""

from __future__ import annotations

from collections.abc import Sequence

from truco_rules.engine.clauses.match_facts import MAX_TARGET
from truco_rules.engine.setups import SetupError, check_ruleset
from truco_rules.language.ruleset import Ruleset
from truco_rules.text.messages import Message, Plural


def check_result(
    rules: Ruleset,
    scores: Sequence[Sequence[int]],
    target: int | None = None,
    best_of: int | None = None,
) -> int:
    """The side that won the series, given each match's points. Raises SetupError if none did.

    Where the rules can move the target in play, a match may have been won with any score.
    """
    check_ruleset(rules)
    target = rules.target if target is None else target
    needed = (rules.best_of if best_of is None else best_of) // 2 + 1
    targets = {target} | {each.target for each in rules.all_decided if each.target != rules.target}
    sizes = {max(rules.teams_of(players)) + 1 for players in rules.players}
    winners: list[int] = []
    for number, score in enumerate(scores, 1):
        if winners and winners.count(winners[-1]) == needed:
            raise SetupError(
                Message("the series was already won before match {number}", number=number)
            )
        why = _why_not(score, sizes, None if _sets_target(rules) else targets, target)
        if why and len(scores) > 1:
            raise SetupError(Message("match {number}: {why}", number=number, why=why))
        if why:
            raise SetupError(why)
        sizes = {len(score)}
        winners.append(score.index(max(score)))
    if not winners or winners.count(winners[-1]) < needed:
        raise SetupError(
            Plural(
                "the series is not over: a side must win {count} match",
                "the series is not over: a side must win {count} matches",
                needed,
            )
        )
    return winners[-1]


def _sets_target(rules: Ruleset) -> bool:
    return any(site.kind == "effects" and _has_set(site.formula.data) for site in rules.sites)


def _has_set(effects: object) -> bool:
    if isinstance(effects, dict):
        return "target" in effects.get("set", ()) or _has_set(list(effects.values()))
    return isinstance(effects, list) and any(map(_has_set, effects))


def _why_not(
    score: Sequence[int], sizes: set[int], targets: set[int] | None, usual: int
) -> Message | None:
    if not isinstance(score, Sequence) or len(score) not in sizes:
        return Message("a result needs the points of each of the {count} sides", count=min(sizes))
    if not all(type(points) is int and 0 <= points <= MAX_TARGET for points in score):
        return Message("points are whole numbers from 0 to {most}", most=MAX_TARGET)
    best = max(score)
    if score.count(best) > 1 and len(score) > 2:
        return Message(
            "two cannot both win: of partners who reach {points} together, write one point less "
            "for the one who loses by the rules",
            points=best,
        )
    if score.count(best) > 1:
        return Message("a match cannot end level, at {points}", points=best)
    # A target that drops in mid-match stays above every score, so it can end anywhere between.
    if targets is None or min(targets) <= best <= max(targets):
        return None
    if best < usual:
        return Message(
            "the match is to {target}, and nobody has more than {points}", target=usual, points=best
        )
    return Message(
        "the match ends at {target}, so write {target} for the winner, not {points}",
        target=usual,
        points=best,
    )
