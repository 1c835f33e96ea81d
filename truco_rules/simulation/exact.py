"""Odds that need no sampling: every hand is counted, under every turn-up."""

from __future__ import annotations

from collections import Counter
from dataclasses import dataclass
from fractions import Fraction
from itertools import combinations, repeat

from truco_rules.language.notation import HAND_SIZE
from truco_rules.language.ranking import Ranking
from truco_rules.language.ruleset import Ruleset


@dataclass(frozen=True)
class ExactOdds:
    """For one player's three cards, as dealt."""

    flor: Fraction | None
    envido: dict[int, Fraction]  # by count


def exact_odds(rules: Ruleset) -> ExactOdds:
    if not rules.envido and not rules.flor:
        return ExactOdds(None, {})
    # Turn-ups that leave the same points in the suits give the same counts.
    alike: dict[object, list[tuple[Ranking, list[int]]]] = {}
    for turn_up in rules.cards if rules.deck.turn_up else [None]:
        ranking = rules.ranking(turn_up)
        deck = [number for number, card in enumerate(rules.cards) if card != turn_up]
        alike.setdefault(_pattern(ranking, deck), []).append((ranking, deck))

    hands = flors = 0
    envidos: Counter[int] = Counter()
    for group in alike.values():
        (ranking, deck), weight = group[0], len(group)
        dealt = list(map(list, combinations(deck, HAND_SIZE)))
        hands += weight * len(dealt)
        flors += weight * sum(map(ranking.has_flor, dealt))
        if rules.envido:
            counts = Counter(map(ranking.envido, dealt, repeat(rules.envido.suit_bonus)))
            envidos.update({count: weight * times for count, times in counts.items()})
    shares = {count: Fraction(envidos[count], hands) for count in sorted(envidos)}
    return ExactOdds(Fraction(flors, hands) if rules.flor else None, shares)


def _pattern(ranking: Ranking, deck: list[int]) -> object:
    suits: dict[int, list[int]] = {}
    for card in deck:
        suits.setdefault(ranking.suit_bits[card], []).append(ranking.points[card])
    return tuple(
        sorted((bits.bit_count(), tuple(sorted(points))) for bits, points in suits.items())
    )
