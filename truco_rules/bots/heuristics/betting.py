"""Rules of thumb for bets: which call to make, how often, and whether to accept one.

`chance` is always the seat's chance of winning the bet, going by its own cards. What an outcome
is worth is the chance of the match that it leaves.
"""

from __future__ import annotations

from typing import Final

from truco_rules.bots.heuristics.odds import Odds, pooled_chance, sigmoid
from truco_rules.engine.position import Bet, Position
from truco_rules.engine.rules.hands import brink_forfeit
from truco_rules.engine.rules.payouts import points_for
from truco_rules.engine.stakes import points_if_declined, points_if_won, proposed_bet
from truco_rules.language.moves import Move

# The smaller these are, the more sharply a better hand turns "no" into "yes".
_CALL_SOFTNESS: Final = 0.05
_ANSWER_SOFTNESS: Final = 0.04
_MAX_AMOUNT_WEIGHED: Final = 4  # of a call that takes a number
_CALLS_HEEDED: Final = 12  # only a bet's latest calls count, as more would tell little
_LEAST_RISK: Final = 1e-9  # to divide by, when winning is no better than losing


class Style:
    def __init__(
        self, calls_from: float, bluffs: float, credits: float, holds_on: float, edge: float = 0.0
    ) -> None:
        self.calls_from: Final = calls_from  # the chance of winning at which it starts to call
        self.bluffs: Final = bluffs  # how often it calls below that
        self.credits: Final = credits  # how far it believes a rival's call
        self.holds_on: Final = holds_on  # how much worse than even a bet it still accepts
        self.edge: Final = edge  # how much better than its rivals it thinks it plays


SOUND: Final = Style(calls_from=0.58, bluffs=0.08, credits=0.8, holds_on=-0.02)


def best_call(
    odds: Odds, position: Position, seat: int, calls: list[Move], chance: float, style: Style
) -> tuple[Move, float]:
    """The call that stands to gain most, and how often the style would make it."""
    best, best_worth, best_risk, believed = calls[0], -1.0, 0.0, 0.0
    for move in calls:
        bet = proposed_bet(position, seat, move)
        if bet is None or move.amount > _MAX_AMOUNT_WEIGHED:
            continue
        won, lost = _worth_won_and_lost(odds, position, seat, bet, style)
        given_up = points_if_declined(position, bet, seat)
        declined = odds.equity(position, seat, given_up, 0, style.edge)
        believed = _after_rivals_calls(chance, position, bet.raised, seat, style, 0.0)
        declines = _how_often_rivals_decline(won, lost, declined) if bet.call.may_decline else 0.0
        # The hands that decline are among those that this one beats.
        wins = max(0.0, believed - declines) / (1.0 - declines)
        worth = declines * declined + (1.0 - declines) * (wins * won + (1.0 - wins) * lost)
        if worth > best_worth:
            best, best_worth, best_risk = move, worth, won - lost
    in_earnest = sigmoid((believed - 0.15 * best_risk - style.calls_from) / _CALL_SOFTNESS)
    as_a_bluff = (1.0 - in_earnest) * style.bluffs * (1.0 - best_risk)
    return best, in_earnest + as_a_bluff


def accept_share(
    odds: Odds, position: Position, seat: int, bet: Bet, chance: float, style: Style
) -> float:
    """How often the style accepts a bet, when it may also decline."""
    break_even, risk = break_even_and_risk(odds, position, seat, bet, style)
    if break_even <= 0.0:  # declining costs as much as losing
        return 1.0
    if chance == 0.0 and style.holds_on <= 0.0:
        return 0.0
    believed = _after_rivals_calls(chance, position, bet, seat, style, risk)
    return sigmoid((believed - break_even + style.holds_on) / _ANSWER_SOFTNESS)


def break_even_and_risk(
    odds: Odds, position: Position, seat: int, bet: Bet, style: Style
) -> tuple[float, float]:
    """The chance at which accepting a bet is as good as declining it, and what rides on the bet."""
    won, lost = _worth_won_and_lost(odds, position, seat, bet, style)
    declined = odds.equity(position, seat, 0, points_if_declined(position, bet, seat), style.edge)
    risk = max(won - lost, _LEAST_RISK)
    return (declined - lost) / risk, risk


def plays_on_brink(odds: Odds, position: Position, seat: int, chance: float, style: Style) -> bool:
    """Whether a side that is about to win, and may give up this hand unplayed, should play it."""
    brink = position.rules.brink
    assert brink is not None
    if brink.partners_see and position.players > 2:
        chance = max(chance, pooled_chance(position, seat, odds.strengths(position.ranking)))
    side = position.sides[seat]
    ours, theirs = [max(1, points_for(position, brink.played, each)) for each in (side, 1 - side)]
    won = odds.equity(position, seat, ours, 0, style.edge)
    lost = odds.equity(position, seat, 0, theirs, style.edge)
    declined = odds.equity(position, seat, 0, brink_forfeit(position), style.edge)
    return chance * won + (1.0 - chance) * lost >= declined


def _worth_won_and_lost(
    odds: Odds, position: Position, seat: int, bet: Bet, style: Style
) -> tuple[float, float]:
    """The chance of the match if a bet is won, and if it is lost. The gap is its risk."""
    side = position.sides[seat]
    ours = points_if_won(position, bet, side, seat)
    theirs = points_if_won(position, bet, 1 - side, seat)
    return (
        odds.equity(position, seat, ours, 0, style.edge),
        odds.equity(position, seat, 0, theirs, style.edge),
    )


def _how_often_rivals_decline(won: float, lost: float, declined: float) -> float:
    """Rivals decline more often when that saves them more, and when more is at risk."""
    risk = won - lost
    return min(0.97, 0.25 + 0.5 * (won - declined) / max(risk, _LEAST_RISK) + 0.5 * risk)


def _after_rivals_calls(
    chance: float, position: Position, bet: Bet | None, seat: int, style: Style, risk: float
) -> float:
    """The chance, lowered for each call that the rivals have made in this bet."""
    for _ in range(_CALLS_HEEDED):
        if bet is None:
            break
        if position.sides[bet.seat] != position.sides[seat]:
            if bet.call.chant == "truco":  # a good hand shortens the odds, but leaves them open
                if_honest = chance / (chance + (3.0 + 6.0 * risk) * (1.0 - chance))
            else:  # a count is simply above or below the caller's
                floor = 0.5 + 0.35 * risk
                if_honest = max(0.0, chance - floor) / (1.0 - floor)
            chance += style.credits * (if_honest - chance)
        bet = bet.raised
    return chance
