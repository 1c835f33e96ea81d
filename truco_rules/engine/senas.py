"""Which of a ruleset's señas are true of a hand."""

from __future__ import annotations

from truco_rules.language.model import Sena
from truco_rules.language.ranking import Ranking
from truco_rules.language.ruleset import Ruleset


def true_senas(rules: Ruleset, ranking: Ranking, cards: list[int]) -> list[str]:
    true = [name for name, sena in rules.senas.items() if _holds(sena, rules, ranking, cards)]
    return true or [name for name, sena in rules.senas.items() if sena.means_nothing][:1]


def _holds(sena: Sena, rules: Ruleset, ranking: Ranking, cards: list[int]) -> bool:
    if sena.flor and rules.flor and ranking.has_flor(cards):
        return True
    if sena.envido and rules.envido:
        lowest, highest = sena.envido
        count = ranking.envido(cards, rules.envido.suit_bonus)
        if count >= lowest and (highest is None or count <= highest):
            return True
    return any(_names(sena, rules, ranking, rules.cards[card]) for card in cards)


def _names(sena: Sena, rules: Ruleset, ranking: Ranking, card: str) -> bool:
    if card in ranking.piezas:
        return ranking.piezas[card].rank in sena.piezas
    if card in ranking.manilhas:
        return card[-1] in sena.manilhas
    return card in sena.cards or (card[:-1] in sena.ranks and card not in rules.deck.matas)


def cards_meant(rules: Ruleset, ranking: Ranking, name: str) -> list[str]:
    return [card for card in rules.cards if _names(rules.senas[name], rules, ranking, card)]
