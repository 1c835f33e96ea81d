"""How a character strays from the best play."""

from __future__ import annotations

from dataclasses import dataclass

from truco_rules.bots.base import trick_under_way, without
from truco_rules.bots.heuristics.levels import policy_for
from truco_rules.engine.events import CallMade
from truco_rules.engine.view import Stakes, View
from truco_rules.language.model import Call, malas_of
from truco_rules.language.notation import ACCEPT, FOLD
from truco_rules.language.ruleset import Ruleset

# A call is a bluff if the best card, or the count, beats less than this share of others.
_POOR_CARD, _POOR_COUNT = 0.75, 0.55
_GREAT = 0.9  # the share to beat for a long shot
_NEARLY_OUT = 0.25  # of the target, still lacking


@dataclass(frozen=True)
class Temperament:
    """The first four fields are what a character would give up to make such a move.

    Their unit is the points of a usual hand.
    """

    calls: float = 0.0  # opening a bet with a good hand
    raises: float = 0.0  # raising with one
    bluffs: float = 0.0  # either, with a poor hand
    accepts: float = 0.0
    # The share of its matches in which it dares, with a great hand, to make a call that stakes
    # the match from the malas. In the others it makes none.
    long_shots: float = 0.04

    def likings(self, rules: Ruleset, view: View) -> dict[str, float]:
        found = {ACCEPT: self.accepts}
        for code in view.legal:
            if (chant := rules.moves[code].chant) and (chant != "flor" or view.waiting):
                is_raise = view.waiting is not None and view.waiting.chant == chant
                honest = self.raises if is_raise else self.calls
                found[code] = self.bluffs if _is_poor(rules, view, chant) else honest
        return {code: liking for code, liking in found.items() if liking}


def restrained(rules: Ruleset, view: View, is_daring: bool) -> View:
    """The View without the calls that would stake the match early. A daring bot keeps the best."""

    def is_barred(code: str) -> bool:
        call = rules.moves[code].call
        if call is None or not is_long_shot(view, code, call):
            return False
        return not (is_daring and _strength(rules, view, call.chant) >= _GREAT)

    careful = without(view, [code for code in view.legal if is_barred(code)])
    return careful if set(careful.legal) - {FOLD} else view


def is_long_shot(view: View, code: str, call: Call) -> bool:
    """Whether a call puts the match at stake from the malas, when the bet so far does not."""
    stakes, buenas = view.stakes.get(code), view.buenas or malas_of(view.target)
    if stakes is None or view.target - view.lacking(True) >= buenas:
        return False
    if view.waiting is not None and view.waiting.chant == call.chant:
        standing = view.stakes.get(ACCEPT, Stakes()).lose or 0
    else:
        standing = view.hand_value if call.chant == "truco" else 0
    if standing >= view.lacking(False):  # a raise then risks nothing more
        return False
    if call.accepted.is_fixed and not any(
        isinstance(event, CallMade) and event.chant == call.chant for event in view.history
    ):
        return False  # in a short match the least bet can end it, and is still ordinary play
    wins = (stakes.win or 0) >= view.lacking(True)
    loses = (stakes.lose or 0) >= view.lacking(False)
    # Rivals who are nearly out may win by any bet, so then only one for everything counts.
    return wins and loses if view.lacking(False) <= _NEARLY_OUT * view.target else wins or loses


def _is_poor(rules: Ruleset, view: View, chant: str) -> bool:
    return _strength(rules, view, chant) < (_POOR_CARD if chant == "truco" else _POOR_COUNT)


def _strength(rules: Ruleset, view: View, chant: str) -> float:
    """The share of others that the seat's best card, or its count, beats."""
    odds = policy_for(rules).odds
    if chant != "truco":
        return odds.share_beaten(chant, view.counts.get(chant, 0))
    rules = rules.decided(view.decided)
    shares = odds.strengths(rules.ranking(view.turn_up))
    cards = [*view.hand, *(p.card for p in trick_under_way(view) if p.seat == view.seat and p.card)]
    return max((shares[rules.strength(card, view.turn_up)] for card in cards), default=0.0)
