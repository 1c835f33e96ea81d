"""Bots that play by rules of thumb."""

from __future__ import annotations

from functools import lru_cache

from truco_rules.bots.base import Bot
from truco_rules.bots.certainty import cannot_gain, is_plainly_lost
from truco_rules.bots.odds import UNKNOWN, Odds
from truco_rules.bots.policy import SOUND, Policy, Style
from truco_rules.bots.sampler import DealSampler
from truco_rules.engine.dispatch import FlatMachine
from truco_rules.engine.events import CardPlayed
from truco_rules.engine.machine import compiled
from truco_rules.engine.position import Position
from truco_rules.engine.senas import SenaReader
from truco_rules.engine.view import View
from truco_rules.language.moves import NO_CARD, Move
from truco_rules.language.notation import FOLD
from truco_rules.language.ruleset import Ruleset

_EASY_SLIPS = 0.35


@lru_cache(maxsize=8)
def policy_for(rules: Ruleset) -> Policy:
    return Policy(Odds(rules), dict(rules.moves))


@lru_cache(maxsize=256)
def sena_reader(rules: Ruleset, turn_up: str | None) -> SenaReader:
    return SenaReader(rules, rules.ranking(turn_up))


def true_senas(rules: Ruleset, view: View) -> list[str]:
    cards = [rules.number(card) for card in view.dealt]
    return sena_reader(rules, view.turn_up).true_names(cards) if cards else []


class NormalBot(Bot):
    """Weighs its cards against the stakes and the score, and bluffs now and then."""

    style: Style = SOUND

    @property
    def flat(self) -> FlatMachine:
        return compiled(self.rules).flat

    @property
    def policy(self) -> Policy:
        return policy_for(self.rules)

    def choose(self, view: View) -> str:
        return self.by_thumb(view, self.sensible(view)) or view.legal[0]

    def sensible(self, view: View) -> list[str]:
        """The legal moves, less folding and the calls that can only help the rivals."""
        return [m for m in view.legal if m != FOLD and not cannot_gain(self.rules, view, m)]

    def interject(self, view: View) -> str | None:
        return self._out_of_turn(view, self.style)

    def follow_up(self, view: View) -> str | None:
        # It has had its chance to bluff, on its turn.
        style = self.style
        return self._out_of_turn(view, Style(style.calls_from, 0.0, style.credits, style.holds_on))

    def signals(self, view: View) -> list[str]:
        return true_senas(self.rules, view)

    def _out_of_turn(self, view: View, style: Style) -> str | None:
        position = DealSampler(self.rules, self.flat, view, self.random).position()
        if position is None:
            return None
        calls = [code for code in self.sensible(view) if self.rules.moves[code].call]
        mix = self.policy.mix(position, view.seat, calls, style, self.partner_best(view))
        calling = self.random.random() < 1.0 - mix.left
        return (
            mix.moves[0].code
            if calling and not self._is_idle(mix.moves[0], position, view)
            else None
        )

    def by_thumb(self, view: View, legal: list[str]) -> str | None:
        if len(legal) == 1:
            return legal[0]
        position = DealSampler(self.rules, self.flat, view, self.random).position()
        if position is None:
            return None
        mix = self.policy.mix(position, view.seat, legal, self.style, self.partner_best(view))
        if not mix.moves:
            return None
        move = mix.pick(self.random.random())
        if self._is_idle(move, position, view):
            others = [code for code in legal if self.rules.moves[code].chant != "truco"]
            return self.by_thumb(view, others) if others else move.code
        return move.code

    def _is_idle(self, move: Move, position: Position, view: View) -> bool:
        """A bluff that nobody could believe."""
        return move.chant == "truco" and is_plainly_lost(self.flat, position, view)

    def partner_best(self, view: View) -> float:
        """The share of the deck beaten by the best card that a partner is known to still hold."""
        if not view.signals and not view.partners:
            return UNKNOWN
        number, reader = self.rules.number, sena_reader(self.rules, view.turn_up)
        played = {
            (e.seat, number(e.card)) for e in view.history if isinstance(e, CardPlayed) and e.card
        }
        claims = [(seat, [number(card)]) for seat, cards in view.partners.items() for card in cards]
        claims += [(signal.seat, reader.cards_meant(signal.sena)) for signal in view.signals]
        strengths = [
            min(reader.ranking.strength[card] for card in cards)
            for seat, cards in claims
            if cards and seat != view.seat and view.is_ally(seat) and seat in view.playing
            if not any((seat, card) in played for card in cards)
        ]
        return self.policy.odds.strengths(reader.ranking)[max(strengths)] if strengths else UNKNOWN


class EasyBot(NormalBot):
    """A beginner: never bluffs, accepts too much, and often lays the wrong card."""

    style = Style(calls_from=0.8, bluffs=0.0, credits=0.2, holds_on=0.05)

    def choose(self, view: View) -> str:
        move = super().choose(view)
        cards = [card for card in view.hand if card in view.legal]
        if cards and self.rules.moves[move].card != NO_CARD and self.random.random() < _EASY_SLIPS:
            return cards[int(self.random.random() * len(cards))]
        return move
