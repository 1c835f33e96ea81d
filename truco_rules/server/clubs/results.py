"""Results that an organiser enters by hand, and corrections to any match outside a tournament."""

from __future__ import annotations

import dataclasses
from collections.abc import Mapping, Sequence

from truco_rules.protocol.encoding import Json
from truco_rules.protocol.refusals import Refused
from truco_rules.server.clubs import matches, members
from truco_rules.server.clubs.matches import Match
from truco_rules.server.clubs.members import Member
from truco_rules.server.clubs.rule_sets import RuleSet
from truco_rules.server.store.club_tables import club_matches
from truco_rules.server.store.clubs import Club
from truco_rules.server.tables.table import hashed
from truco_rules.text.messages import Message, all_of, any_of, listed

_FIRST_DAY = "1900"


def check_sides(club: Club, rules: RuleSet, sides: Sequence[Sequence[int]]) -> None:
    everyone, playing = members.read(club), [number for side in sides for number in side]
    for number in playing:
        name = members.numbered(everyone, number).name
        if playing.count(number) > 1:
            raise _bad(Message("{name} cannot play twice in one match", name=name))
    if [*map(len, sides)] not in rules.sides.values():
        shapes = ("–".join(map(str, sizes)) for sizes in rules.sides.values())
        raise _bad(Message("these rules are played by sides of {sizes}", sizes=any_of(shapes)))


def enter(club: Club, rules: RuleSet, asked: Json, is_in_play: bool) -> None:
    """`asked` is a ResultRequest whose scores `rules` have passed.

    `is_in_play` says that its sides have a table or a scorepad open in the club.
    """
    series = f"entered:{asked['id']}"
    known = matches.of_series(club, series)
    day = asked.get("day") or (known[0].day if known else club.day())
    new = [
        Match(series, position, day, rules.id, **_played(club, rules, asked["sides"], score, day))
        for position, score in enumerate(asked["scores"], 1)
    ]
    if known:
        if any(each.is_corrected for each in known) or _facts(known) == _facts(new):
            return
        message = Message(
            "this was saved before you changed it, as {result}; correct it among the matches",
            result=described(members.read(club), known),
        )
        raise Refused("saved-already", message)
    _refuse_if_entered(club, new, asked.get("seen"), asked.get("is_another", False))
    if is_in_play and not asked.get("is_another"):
        message = Message("these sides have a match in play, which will count when it ends")
        raise Refused("entered-already", message)
    for match in new:
        matches.write(club, match)


def find(club: Club, number: int) -> Match:
    found = matches.read(club, club_matches.c.number == number)
    if not found:
        raise _no_match()
    return found[0]


def correct(club: Club, number: int, rules: RuleSet, asked: Json) -> None:
    """`asked` is a MatchRequest whose score `rules` have passed."""
    old, day = find(club, number), asked["day"]
    if old.status == "deleted":
        raise _no_match()
    played = _played(club, rules, asked["sides"], asked["score"], day)
    if played["score"] == old.score:  # a game's own winner need not have the most points
        played["winner"] = old.winner
    new = dataclasses.replace(old, day=day, **played)
    if new != old:
        _check_unchanged(club, old, asked["stamp"])
        matches.replace(club, dataclasses.replace(new, is_corrected=True))


def delete(club: Club, number: int, seen_stamp: str) -> None:
    if (match := find(club, number)).status != "deleted":
        _check_unchanged(club, match, seen_stamp)
        matches.delete(club, match)


def stamp(match: Match) -> str:
    """It changes whenever the match does, so that one correction cannot hide another."""
    return hashed(repr(match))[:12]


def described(everyone: Mapping[int, Member], series: Sequence[Match]) -> Message:
    """Who played these matches, and their scores."""
    first, *others = (
        " / ".join(everyone[number].name for number in side) for side in series[0].sides
    )
    return Message(
        "{side} against {rivals}, {scores}",
        side=first,
        rivals=all_of(others),
        scores=listed("–".join(map(str, match.score)) for match in series),
    )


def _played(club: Club, rules: RuleSet, sides: list[list[int]], score: list[int], day: str) -> Json:
    check_sides(club, rules, sides)
    if len(score) != len(sides):
        raise _bad(Message("give the points of each side"))
    if not _FIRST_DAY <= day <= club.day():
        message = Message("the date must be between {year} and today", year=_FIRST_DAY)
        raise _bad(message)
    winner = score.index(max(score))
    return {"sides": tuple(map(tuple, sides)), "score": tuple(score), "winner": winner}


def _points(match: Match) -> dict[frozenset[int], int]:
    """The same whichever way round the sides and the partners were written."""
    return dict(zip(map(frozenset, match.sides), match.score, strict=True))


def _facts(series: Sequence[Match]) -> list[object]:
    return [(match.day, _points(match)) for match in series]


def _refuse_if_entered(club: Club, new: list[Match], seen: int | None, is_another: bool) -> None:
    """Two phones may enter one match, but the same people may also play two. Only they know."""
    own, points = club_matches.c, [*map(_points, new)]
    for match in reversed(matches.read(club, own.day == new[0].day, own.status == "counted")):
        is_unseen = seen is not None and match.number > seen
        is_same = _points(match) in points and not is_another
        if _points(match).keys() == points[0].keys() and (is_unseen or is_same):
            message = Message(
                "the club already has this on that day: {result}",
                result=described(members.read(club), [match]),
            )
            raise Refused("entered-already", message)


def _check_unchanged(club: Club, match: Match, seen_stamp: str) -> None:
    if match.fixture is not None and match.status == "counted":
        message = Message("this match is part of a tournament; correct it on that page")
        raise Refused("in-tournament", message)
    if stamp(match) != seen_stamp:
        message = Message(
            "someone else has just changed this match to {result}",
            result=described(members.read(club), [match]),
        )
        raise Refused("stale", message)


def _bad(why: str) -> Refused:
    return Refused("bad-result", why, 422)


def _no_match() -> Refused:
    return Refused("no-match", Message("this club has no such match; it may be deleted"), 404)
