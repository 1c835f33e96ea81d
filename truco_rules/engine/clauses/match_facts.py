"""The facts of the match: the table, the series and the score."""

from __future__ import annotations

from typing import Any, Final

from truco_rules.engine.clauses.moment import Moment
from truco_rules.engine.clauses.phrases import (
    CHANTS,
    count_said,
    flag,
    flag_said,
    number_said,
    worded,
)
from truco_rules.engine.clauses.words import (
    FLAG,
    NUMBER,
    Fact,
    Reader,
    Scope,
    Shape,
    Speaker,
    Test,
)
from truco_rules.engine.events import TargetChanged
from truco_rules.engine.position import NOBODY, Position
from truco_rules.language.model import Payout, PayoutWord
from truco_rules.language.payouts import points_of
from truco_rules.language.values import as_list
from truco_rules.text.messages import N_, Message, Plural, any_of

MAX_TARGET: Final = 10_000
_PAID_FOR: Final = CHANTS | {"truco": N_("the hand"), "clause": N_("a house rule")}


def change_target(position: Position, target: int, rule: str) -> None:
    """The target stays above every score, so that only a payment ends a match."""
    target = max(min(target, MAX_TARGET), max(position.score) + 1)
    if target != position.target and position.log is not None:
        position.log.append(TargetChanged(target, rules=(rule,)))
    position.target = target


def _set_target(at: Moment, target: int) -> None:
    if target != at.position.target:
        at.announce()
        change_target(at.position, target, at.rule)


def _set_buenas(at: Moment, score: int) -> None:
    at.tell_of_change("buenas", at.position.start_of_buenas(), max(1, score))
    at.position.buenas = max(1, score)


def _set_points(at: Moment, points: int) -> None:
    at.tell_of_change("points", at.points, max(0, points))
    at.points = max(0, points)


def _lead(at: Moment) -> int:
    return at.position.score_of(at.side) - at.position.score_of(1 - at.side)


def _in_malas(at: Moment) -> bool:
    return max(at.position.score) < at.position.start_of_buenas()


def _highest_target(scope: Scope) -> int:
    """Of those that are customary. There is no telling, if some formula can change it."""
    rules = scope.rules
    can_change = any(
        "target" in site.path or '"target"' in site.formula.as_json for site in rules.sites
    )
    return MAX_TARGET if can_change else max(rules.targets)


def _scores(scope: Scope) -> range:
    return range(_highest_target(scope))


def _lacks(scope: Scope) -> range:
    return range(1, _highest_target(scope) + 1)


def _from_one(_scope: Scope) -> range:
    return range(1, 10**6)


def _paid_for(written: Any, _reader: Reader) -> Test:
    wanted: list[str] = as_list(written)
    return lambda at: at.chant in wanted


def _paid_for_said(written: Any, speaker: Speaker, holds: bool) -> str:
    what = any_of([worded(_PAID_FOR[each], speaker.rules) for each in as_list(written)])
    template = N_("the points are for {what}") if holds else N_("the points are not for {what}")
    return worded(template, speaker.rules, what=what)


def _payout_word(word: PayoutWord, noun: str) -> Fact:
    payout = Payout(word=word)

    def number(at: Moment) -> int:
        return points_of(payout, at.position.scores_for(at.side), at.earlier)

    about = N_("The payout word of that name.")
    needs: Any = "ladder" if word == "earlier" else None
    span = range(-(10**6), 10**6)
    return Fact(
        word, about, NUMBER, "match", 1, needs, number=number, noun=noun, span=lambda _: span
    )


PAYOUT_WORDS: Final = (
    _payout_word("match", N_("the match")),
    _payout_word("leader_lacks", N_("what the leading team lacks to win")),
    _payout_word("winner_lacks", N_("what the team being paid lacks to win")),
    _payout_word("leader_lacks_malas", N_("what the leading team lacks to leave the {malas}")),
    _payout_word("winner_lacks_malas", N_("what the team being paid lacks to leave the {malas}")),
    _payout_word("difference", N_("the difference in the scores (at least 1)")),
    _payout_word("earlier", N_("what the earlier calls came to")),
)

_IN_MALAS: Final = N_("both teams are in the {malas}")
_IN_BUENAS: Final = N_("a team is in the {buenas}")

DECLARED: Final = (
    Fact(
        "score",
        N_("Your side's score."),
        NUMBER,
        "match",
        {"from": 10},
        number=lambda at: at.position.score_of(at.side),
        noun=N_("your team's score"),
        say=count_said(
            lambda count, number: Plural(
                "your team has {number} point",
                "your team has {number} points",
                count,
                number=number,
            )
        ),
        span=_scores,
    ),
    Fact(
        "rival_score",
        N_("The rivals' score."),
        NUMBER,
        "match",
        {"from": 10},
        number=lambda at: at.position.score_of(1 - at.side),
        noun=N_("the rivals' score"),
        say=count_said(
            lambda count, number: Plural(
                "the rivals have {number} point",
                "the rivals have {number} points",
                count,
                number=number,
            )
        ),
        span=_scores,
    ),
    Fact(
        "lacks",
        N_("The points that your side lacks to win."),
        NUMBER,
        "match",
        1,
        number=lambda at: at.position.lacking(at.side),
        noun=N_("what your team lacks to win"),
        say=count_said(
            lambda count, number: Plural(
                "your team needs {number} point to win",
                "your team needs {number} points to win",
                count,
                number=number,
            )
        ),
        span=_lacks,
    ),
    Fact(
        "rival_lacks",
        N_("The points that the rivals lack to win."),
        NUMBER,
        "match",
        1,
        number=lambda at: at.position.lacking(1 - at.side),
        noun=N_("what the rivals lack to win"),
        say=count_said(
            lambda count, number: Plural(
                "the rivals need {number} point to win",
                "the rivals need {number} points to win",
                count,
                number=number,
            )
        ),
        span=_lacks,
    ),
    Fact(
        "lead",
        N_("Your side's score less the rivals'. It is negative when you trail."),
        NUMBER,
        "match",
        {"from": 5},
        number=_lead,
        noun=N_("your team's lead"),
        span=lambda scope: range(1 - _highest_target(scope), _highest_target(scope)),
    ),
    Fact(
        "trailing",
        N_("Your side has fewer points than the rivals."),
        FLAG,
        "match",
        make=flag(lambda at: _lead(at) < 0),
        say=flag_said(N_("your team is behind"), N_("your team is not behind")),
        same_as={"lead": {"to": -1}},
    ),
    Fact(
        "leading",
        N_("Your side has more points than the rivals."),
        FLAG,
        "match",
        make=flag(lambda at: _lead(at) > 0),
        say=flag_said(N_("your team is ahead"), N_("your team is not ahead")),
        same_as={"lead": {"from": 1}},
    ),
    Fact(
        "in_malas",
        N_("Both sides are in the malas."),
        FLAG,
        "match",
        make=flag(_in_malas),
        say=flag_said(_IN_MALAS, _IN_BUENAS),
    ),
    Fact(
        "in_buenas",
        N_("Some side has left the malas."),
        FLAG,
        "match",
        make=flag(lambda at: not _in_malas(at)),
        say=flag_said(_IN_BUENAS, _IN_MALAS),
        same_as={"not": "in_malas"},
    ),
    Fact(
        "buenas",
        N_("The score at which the buenas begin. Once set, it lasts for the match."),
        NUMBER,
        "match",
        16,
        number=lambda at: at.position.start_of_buenas(),
        noun=N_("the score at which the {buenas} begin"),
        write=_set_buenas,
        span=_from_one,
    ),
    Fact(
        "target",
        N_("The score that wins the match. Once set, it lasts for the match."),
        NUMBER,
        "match",
        15,
        number=lambda at: at.position.target,
        noun=N_("the target"),
        write=_set_target,
        span=_from_one,
    ),
    Fact(
        "players",
        N_("How many play at the table."),
        NUMBER,
        "match",
        2,
        number=lambda at: at.position.players,
        noun=N_("the number of players"),
        say=count_said(lambda _count, number: Message("there are {number} players", number=number)),
        span=lambda scope: scope.rules.players,
    ),
    Fact(
        "duel",
        N_("This hand is a duel."),
        FLAG,
        "match",
        make=flag(lambda at: at.position.duel != NOBODY),
        say=flag_said(N_("the hand is a duel"), N_("the hand is not a duel")),
        outcomes=lambda wanted, scope: (True, False) if scope.rules.duels else (not wanted,),
    ),
    Fact(
        "hand_number",
        N_("Which deal of the match this is, from 1."),
        NUMBER,
        "match",
        1,
        number=lambda at: at.position.deals,
        noun=N_("the number of this hand"),
        say=number_said(
            N_("this is hand {number} of the match"), N_("this is not hand {number} of the match")
        ),
        span=_from_one,
    ),
    Fact(
        "match_number",
        N_("Which match of the series this is, from 1."),
        NUMBER,
        "match",
        3,
        number=lambda at: at.position.match_number,
        noun=N_("the number of this match"),
        say=number_said(
            N_("this is match {number} of the series"),
            N_("this is not match {number} of the series"),
        ),
        span=_from_one,
    ),
    Fact(
        "best_of",
        N_("The most matches that the series can have."),
        NUMBER,
        "match",
        3,
        number=lambda at: at.position.best_of,
        noun=N_("the length of the series"),
        say=number_said(
            N_("the series is a best of {number}"), N_("the series is not a best of {number}")
        ),
        span=_from_one,
    ),
    Fact(
        "points",
        N_("On `points_won`, the points that are about to be written."),
        NUMBER,
        "hand",
        {"from": 3},
        "payment",
        number=lambda at: at.points,
        noun=N_("the payment"),
        write=_set_points,
        write_needs="payment",
    ),
    Fact(
        "paid_for",
        N_("On `points_won`, what the points are for. `truco` is the hand, called or not."),
        Shape("choices", choices=_PAID_FOR),
        "hand",
        "truco",
        "payment",
        make=_paid_for,
        say=_paid_for_said,
    ),
    *PAYOUT_WORDS,
)
