"""Every ladder is well formed, ends, and pays sensibly."""

from __future__ import annotations

import graphlib
from collections.abc import Iterator
from itertools import pairwise

from truco_rules.language.build_chants import build_chant, raises_of
from truco_rules.language.ladder import Rung, TooLarge, reachable, unroll
from truco_rules.language.merging.ancestry import Ancestry
from truco_rules.language.merging.layers import Data
from truco_rules.language.model import Call, Chant, Payout, Truco
from truco_rules.language.payouts import VAST, points_of
from truco_rules.language.reading.document import KeyPath
from truco_rules.text.diagnostics import Diagnostic, quoted
from truco_rules.text.messages import N_, Message
from truco_rules.text.suggest import did_you_mean, nearest

_MAX_BETS_EXAMINED = 5_000
_OPENS_WITH = N_("{owner} opens with {call}, but there is no such call")
_RAISES_TO = N_("{owner} raises to {call}, but there is no such call")
_FOLLOWS = N_("{owner} follows {call}, but there is no such call")


def check_ladders(data: Data, files: Ancestry, incomplete: list[KeyPath]) -> Iterator[Diagnostic]:
    for name, chant in data.get("chants", {}).items():
        here = ("chants", name)
        if files.is_sound(here) and not any(path[:2] == here for path in incomplete):
            yield from _check_whole_chant(name, chant, files)
        elif "calls" in chant:
            yield from _malformations(here, chant, files)


def _check_whole_chant(name: str, chant: Data, files: Ancestry) -> Iterator[Diagnostic]:
    if errors := _malformations(("chants", name), chant, files):
        yield from errors
    else:
        built = build_chant(name, chant)
        yield from _unreachable(built, files)
        yield from _worthless_hands(built, files)
        yield from _odd_payouts(built, files)


def _malformations(here: KeyPath, chant: Data, files: Ancestry) -> list[Diagnostic]:
    errors = [*_references(here, chant, files), *_payout_keys(here, chant, files)]
    return [*errors, *_loops(here, chant["calls"], files)]


def _references(here: KeyPath, chant: Data, files: Ancestry) -> Iterator[Diagnostic]:
    calls = chant["calls"]
    lists = [((*here, "opens"), _OPENS_WITH, here[1], chant.get("opens", ()))]
    for name, call in calls.items():
        for key, template in (("raises", _RAISES_TO), ("follows", _FOLLOWS)):
            if key in call:
                lists.append(((*here, "calls", name, key), template, name, call[key]))
    for path, template, owner, names in lists:
        for index, name in enumerate(names):
            target = (*here, "calls", name)
            if name not in calls and files.is_sound(target):
                hint = did_you_mean(name, calls, "the calls of this chant")
                if files.last_writer(target) > files.last_writer(path):
                    hint = Message(
                        "it is removed here, so also take it out of {key}",
                        key=".".join(map(str, path)),
                    )
                shown = owner if template == _OPENS_WITH else quoted(owner)
                message = Message(template, owner=shown, call=quoted(name))
                yield files.blame((*path, index), target).report("unknown-call", message, hint)


def _payout_keys(here: KeyPath, chant: Data, files: Ancestry) -> Iterator[Diagnostic]:
    for name, call in chant["calls"].items():
        path = (*here, "calls", name)
        accepted, adds = (*path, "accepted"), (*path, "adds")
        if "accepted" in call and "adds" in call:
            older = "adds" if files.last_writer(adds) <= files.last_writer(accepted) else "accepted"
            message = Message('{call} has both "accepted" and "adds"', call=quoted(name))
            hint = Message("keep one; to drop one that is inherited, write {key}: null", key=older)
            yield files.blame(accepted, adds, key=True).report("conflicting-keys", message, hint)
        elif "accepted" not in call and "adds" not in call and files.is_sound(accepted, adds):
            hint = Message('give it "accepted" or "adds"')
            others = [other for other in chant["calls"] if other != name]
            if meant := nearest(name, others):
                hint = Message(
                    'did you mean {meant}? If it is a new call, give it "accepted" or "adds"',
                    meant=quoted(meant),
                )
            message = Message("{call} does not say what it pays", call=quoted(name))
            yield files.blame(path, key=True).report("missing-key", message, hint)
        declined = call.get("declined")
        if isinstance(declined, dict) and "adds" in declined and len(declined) > 1:
            message = Message('a decline cannot have both "adds" and another amount')
            yield files.blame((*path, "declined")).report(
                "conflicting-keys", message, Message("keep one")
            )
        for key in ("accepted", "adds", "declined"):
            if call.get(key) == {} and files.is_sound((*path, key)):
                message = Message("{key} of {call} is empty", key=quoted(key), call=quoted(name))
                yield files.blame((*path, key)).report(
                    "missing-key", message, Message("write a number")
                )
        if call.get("opens") and here[1] == "flor":
            message = Message(
                "a flor contest always starts with the call that a first flor counts as"
            )
            hint = Message('use "follows" to make this call a raise')
            yield files.blame((*path, "opens")).report("conflicting-keys", message, hint)
        if call.get("adds") == "any" and here[1] == "flor" and name in chant.get("opens", ()):
            message = Message("nobody names a number for the call that a first flor counts as")
            yield files.blame(adds).report("conflicting-keys", message, Message("write a number"))


def _loops(here: KeyPath, calls: Data, files: Ancestry) -> Iterator[Diagnostic]:
    unlimited = {
        name: raises_of({"calls": calls}, name)
        for name, call in calls.items()
        if "times" not in call and files.is_sound((*here, "calls", name, "times"))
    }
    try:
        graphlib.TopologicalSorter(unlimited).prepare()
    except graphlib.CycleError as error:
        cycle = error.args[1][::-1]
        links = [
            (*here, "calls", name, "raises", unlimited[name].index(following))
            if following in calls[name].get("raises", ())
            else (*here, "calls", following, "follows")
            for name, following in pairwise(cycle)
        ]
        limits = [(*here, "calls", name, "times") for name in cycle]
        last = max(reversed(links), key=files.last_writer)
        message = Message(
            "these calls can raise each other for ever: {cycle}", cycle=" -> ".join(cycle)
        )
        hint = Message('remove one of the raises, or limit one of the calls with "times"')
        yield files.blame(last, *limits).report("endless-ladder", message, hint)


def _path(call: Call, *keys: str) -> KeyPath:
    return ("chants", call.chant, "calls", call.name, *keys)


def _stake_path(call: Call) -> KeyPath:
    return _path(call, "adds" if call.accepted.adds else "accepted")


def _unreachable(chant: Chant, files: Ancestry) -> Iterator[Diagnostic]:
    reached = reachable(chant, chant.opens)
    for name, call in chant.calls.items():
        if name not in reached:
            links = [
                _path(chant.calls[other], "raises") for other in chant.calls if other in reached
            ]
            place = files.blame(_path(call), ("chants", chant.name, "opens"), *links, key=True)
            hint = Message(
                'add it to "opens" or to a call\'s "raises", or remove it with {name}: null',
                name=name,
            )
            if meant := _meant(name, chant, reached, files):
                hint = Message(
                    'did you mean {meant}? If it is a new call, add it to "opens" or "raises"',
                    meant=quoted(meant),
                )
            message = Message("{call} can never be called", call=quoted(name))
            yield place.report("unreachable-call", message, hint)


def _meant(name: str, chant: Chant, reached: set[str], files: Ancestry) -> str | None:
    """The inherited call that a variant probably meant, if a misspelt name made a new call."""
    written = files.last_writer(_path(chant.calls[name]))
    if any(
        _path(chant.calls[name]) in layer.document.value_spans for layer in files.layers[:written]
    ):
        return None
    spellings = {
        way: other for other in sorted(reached) for way in (other, *chant.calls[other].typed)
    }
    return spellings.get(nearest(name, spellings, cutoff=0.8) or "")


def _worthless_hands(chant: Chant, files: Ancestry) -> Iterator[Diagnostic]:
    if not isinstance(chant, Truco):
        return
    paths: list[KeyPath] = [("chants", "truco", "uncalled")] if chant.uncalled == 0 else []
    for call in chant.calls.values():
        if can_pay_nothing(call.accepted):
            paths.append(_stake_path(call))
        if call.declined is not None and can_pay_nothing(call.declined):
            paths.append(_path(call, "declined"))
    for path in paths:
        message = Message("a hand can be worth nothing, so a match might never end")
        yield files.blame(path).report("endless-match", message, Message("make it at least 1"))


def can_pay_nothing(payout: Payout) -> bool:
    parts = [payout] if payout.in_malas is None else [payout, payout.in_malas]
    return not payout.adds and any(not (part.word or part.formula or part.points) for part in parts)


def _odd_payouts(chant: Chant, files: Ancestry) -> Iterator[Diagnostic]:
    """Walk every chain of calls, comparing the stakes that do not depend on the score."""
    try:
        opens = unroll(chant).opens
    except TooLarge:
        return  # engine/machine/proof.py reports this
    uncalled = chant.uncalled if isinstance(chant, Truco) else 0
    start = uncalled if isinstance(uncalled, int) else None
    waiting: list[tuple[Rung, Call | None, int | None]] = [(rung, None, start) for rung in opens]
    seen: set[tuple[Rung, str | None, int | None]] = set()
    reported: set[tuple[str, str]] = set()
    while waiting and len(seen) < _MAX_BETS_EXAMINED:
        rung, raised, before = waiting.pop()
        if (key := (rung, raised.name if raised else None, before)) in seen:
            continue
        seen.add(key)
        call = rung.call
        is_open = call.any_amount or bool(call.at_least)
        stake = None if is_open else _fixed(call.accepted, before)
        waiting += [(following, call, stake) for following in rung.raises]
        for diagnostic in _compare(call, raised, before, stake, files):
            if (call.name, diagnostic.code) not in reported:
                reported.add((call.name, diagnostic.code))
                yield diagnostic


def _fixed(payout: Payout, before: int | None) -> int | None:
    """A payout's points, with VAST for the whole match. None if they depend on the score."""
    if payout.word == "match" and payout.in_malas is None:
        return VAST
    if not payout.is_fixed or (payout.adds and before is None):
        return None
    return min(VAST, points_of(payout, (VAST, 0, 0, VAST), before or 0))


def _compare(
    call: Call, raised: Call | None, before: int | None, stake: int | None, files: Ancestry
) -> Iterator[Diagnostic]:
    if stake is None or not call.may_accept:
        return
    if before is not None and stake <= before and (raised or call.chant == "truco"):
        cause = _stake_path(raised) if raised else ("chants", "truco", "uncalled")
        if raised:
            message = Message(
                "{call} pays {amount}, and {other} already pays {before}",
                call=quoted(call.name),
                amount=_amount(stake),
                other=quoted(raised.name),
                before=_amount(before),
            )
        else:
            message = Message(
                "{call} pays {amount}, and a hand with no call already pays {before}",
                call=quoted(call.name),
                amount=_amount(stake),
                before=_amount(before),
            )
        place = files.blame(_stake_path(call), cause)
        yield place.report(
            "raise-pays-no-more", message, Message("make each call pay more than the last")
        )
    cost = None if call.declined is None else _fixed(call.declined, before)
    if cost is not None and cost > stake:
        message = Message(
            "{call} pays {amount} when accepted, but {cost} when declined",
            call=quoted(call.name),
            amount=_amount(stake),
            cost=_amount(cost),
        )
        place = files.blame(_path(call, "declined"), _stake_path(call))
        yield place.report(
            "decline-costs-more", message, Message("nobody would decline; are they swapped?")
        )


def _amount(stake: int) -> str:
    return Message("the match") if stake == VAST else str(stake)
