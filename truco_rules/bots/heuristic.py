"""Bots that play by rules of thumb."""

from __future__ import annotations

from weakref import WeakKeyDictionary

from truco_rules.bots.base import Bot
from truco_rules.bots.imagine import Imagination
from truco_rules.bots.odds import UNKNOWN, Odds
from truco_rules.bots.policy import SOUND, Policy, Style
from truco_rules.engine.events import CardPlayed
from truco_rules.engine.machine import compiled
from truco_rules.engine.senas import cards_meant, true_senas
from truco_rules.engine.view import View
from truco_rules.language.notation import FOLD
from truco_rules.language.ruleset import Ruleset

_policies: WeakKeyDictionary[Ruleset, Policy] = WeakKeyDictionary()


def policy_for(rules: Ruleset) -> Policy:
    if rules not in _policies:
        _policies[rules] = Policy(Odds(rules), compiled(rules).flat.moves)
    return _policies[rules]


class NormalBot(Bot):
    """Weighs its cards against the stakes and the score, and bluffs now and then."""

    style: Style = SOUND

    def __init__(self, rules: Ruleset, seed: int | None = None) -> None:
        super().__init__(rules, seed)
        self.flat = compiled(rules).flat
        self.policy = policy_for(rules)

    def choose(self, view: View) -> str:
        return self.by_thumb(view, [move for move in view.legal if move != FOLD]) or view.legal[0]

    def interject(self, view: View) -> str | None:
        calls = [code for code in view.legal if self.is_call(code, "envido")]
        # A card stands in for keeping quiet.
        move = self.by_thumb(view, [*view.hand[:1], *calls]) if calls else None
        return move if move in calls else None

    def signals(self, view: View) -> list[str]:
        cards = [self.rules.number(card) for card in view.dealt]
        return true_senas(self.rules, self.rules.ranking(view.turn_up), cards) if cards else []

    def is_call(self, code: str, chant: str) -> bool:
        call = self.flat.moves[code].call
        return call is not None and call.chant == chant

    def by_thumb(self, view: View, legal: list[str]) -> str | None:
        if len(legal) == 1:
            return legal[0]
        table = Imagination(self.rules, self.flat, view, self.random).table()
        if table is None:
            return None
        mix = self.policy.mix(table, view.seat, legal, self.style, self.partner_best(view))
        return mix.pick(self.random.random()).code if mix.moves else None

    def partner_best(self, view: View) -> float:
        """The share of the deck beaten by the best card that a partner is known to still hold."""
        ranking = self.rules.ranking(view.turn_up)
        played = {(e.seat, e.card) for e in view.history if isinstance(e, CardPlayed)}
        claims = [(seat, [card]) for seat, cards in view.partners.items() for card in cards]
        for signal in view.signals:
            claims.append((signal.seat, cards_meant(self.rules, ranking, signal.sena)))
        strengths = [
            min(ranking.strength[self.rules.number(card)] for card in cards)
            for seat, cards in claims
            if cards and seat != view.seat and seat % 2 == view.team and seat in view.playing
            if not any((seat, card) in played for card in cards)
        ]
        return self.policy.odds.strengths(ranking)[max(strengths)] if strengths else UNKNOWN
