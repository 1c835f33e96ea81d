"""What each line that could be said next would pay, for a page that holds no rules."""

from __future__ import annotations

from collections import deque
from collections.abc import Iterator

from truco_rules.engine.position import Bet, Position
from truco_rules.engine.rules.holdings import EVERYONE, plain_flor
from truco_rules.engine.rules.payouts import hand_value
from truco_rules.engine.setups import SetupError
from truco_rules.engine.stakes import points_if_declined, points_if_won
from truco_rules.language.notation import ACCEPT, DECLINE, FOLD
from truco_rules.scorepad.clauses import give_best_count
from truco_rules.scorepad.ladders import Saying
from truco_rules.scorepad.pad import Line, Scorepad

_MOST_PATHS = 40  # a ladder may be very long, so the longer lines are worked out when asked for
_MOST_TARGET = 50  # for which the prices at every score are listed


def paths(start: Saying) -> Iterator[Saying]:
    """The lines that can go on, the shortest first. One that needs a number ends there."""
    waiting = deque([start])
    for _path in range(_MOST_PATHS):
        if not waiting:
            return
        yield (saying := waiting.popleft())
        longer = (saying.then(code) for code in saying.offered() if saying.allows(code))
        waiting += [each for each in longer if each.offered()]


def prices_now(pad: Scorepad, said: tuple[str, ...]) -> list[int | None]:
    """By team, what the line would pay it, or None if that cannot be."""

    def price(team: int) -> int | None:
        try:
            return pad.after(Line(said, team)).paid[team]
        except SetupError:
            return None

    return [price(team) for team in range(len(pad.score))]


def prices_by_score(pad: Scorepad) -> dict[str, int | list[list[int]]]:
    """For each line, one price, or a table by the paid team's score and then its rivals'.

    They are for a usual hand, and leave out clauses, so the pad's own count has the last word.
    """
    players, target = pad.coming.players, pad.coming.target
    fresh = Scorepad(pad.rules, players, target, best_of=pad.best_of)
    position, found = fresh.coming, dict[str, int | list[list[int]]]()
    rival = position.sides.index(1 - position.sides[0])
    position.buenas, position.sung = pad.coming.buenas, 1 | 1 << rival  # a contest has two flors
    give_best_count(position, "flor", position.sides[0])
    lines = [(*s.codes, code) for s in paths(fresh.saying()) for code in s.offered()]
    for said in [(), *lines] if target <= _MOST_TARGET else [()]:
        if _price(position, said, 0, 0) is not None:
            scores = range(target if said else 1)
            table = [
                [_price(position, said, own, other) or 0 for other in scores] for own in scores
            ]
            is_fixed = all(price == table[0][0] for row in table for price in row)
            found[" ".join(said)] = table[0][0] if is_fixed else table
    return found


def _price(position: Position, said: tuple[str, ...], own: int, other: int) -> int | None:
    """For the side of seat 0, which makes every call."""
    side, bet, moves = position.sides[0], None, position.rules.moves
    position.score = [
        own if side == position.sides[team] else other for team in range(len(position.score))
    ]
    for code in said:
        if code in moves and (call := moves[code].call):
            bet = Bet(call, 0, 0, bet)
    if bet is None:
        return hand_value(position, side) if said in ((), (FOLD,)) else None
    if said[-1] == ACCEPT or said[-2:] == (ACCEPT, FOLD):
        return points_if_won(position, bet, side, EVERYONE)
    if said[-1] == DECLINE or (said[-1] == FOLD and bet.call.chant == "truco"):
        return points_if_declined(position, bet, EVERYONE)
    return plain_flor(position, side) if bet.call.chant == "flor" and not said[1:] else None
