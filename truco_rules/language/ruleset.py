"""A checked ruleset, and the questions about cards that it can answer alone."""

from __future__ import annotations

import json
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from functools import cached_property
from types import MappingProxyType
from typing import Any, Literal

from truco_rules.language.frozen import FrozenDict
from truco_rules.language.model import (
    WORDING,
    Brink,
    Call,
    Chant,
    Clause,
    Deck,
    Duels,
    Envido,
    Flor,
    Fold,
    Formula,
    MoveRule,
    Phrase,
    Redeal,
    Scoring,
    Sena,
    Sides,
    Site,
    Tricks,
    Truco,
)
from truco_rules.language.moves import Move, all_moves
from truco_rules.language.notation import ACCEPT, DECLINE, FOLD, HAND_SIZE, LONE_TABLE, card_code
from truco_rules.language.ranking import NO_FLOR, Ranking
from truco_rules.text.diagnostics import printable, quoted
from truco_rules.text.localized import Text
from truco_rules.text.messages import Message

_USUAL_WORDS = {
    "accept": "quiero",
    "decline": "no quiero",
    "fold": "me voy al mazo",
    "turn_up": "vira",
    "concede": "son buenas",
    "better": "son mejores",
    "tie": "parda",
}
_WORD_OF_MOVE = {ACCEPT: "accept", DECLINE: "decline", FOLD: "fold"}


class _HasDict:
    """Gives a class with slots the `__dict__` that `cached_property` needs."""


# The engine reads these fields at every move, and compiled code reads a slot faster.
@dataclass(frozen=True, eq=False, repr=False, slots=True)
class Ruleset(_HasDict):
    """The rules of one game. Get one from `truco_rules.load`."""

    name: str
    title: Text
    edition: Text | None
    author: Text | None
    players: tuple[int, ...]
    target: int
    targets: tuple[int, ...] = field(metadata=WORDING)
    best_of: int
    tally: Literal["matchsticks", "numbers"] = field(metadata=WORDING)
    sides: Sides | None
    scoring: Scoring
    deck: Deck
    tricks: Tricks
    fold: Fold
    truco: Truco
    envido: Envido | None
    flor: Flor | None
    redeals: Mapping[str, Redeal]
    duels: Duels | None
    brink: Brink | None
    senas: Mapping[str, Sena]
    phrases: Mapping[str, Phrase]
    words: Mapping[str, Text]
    notes: Mapping[str, Text]
    _merged: Mapping[str, Any]  # the data that it was built from
    move_rules: Mapping[str, MoveRule]
    clauses: Mapping[str, Clause]
    about: Text | None = None
    sites: tuple[Site, ...] = ()
    # Where settings depend, the fields above are for a deal in which none of `deciders` holds.
    deciders: tuple[Formula, ...] = ()
    alternatives: tuple[Ruleset, ...] = ()  # by the bit mask of the deciders that hold
    _rankings: dict[str | None, Ranking] = field(default_factory=dict)

    def __repr__(self) -> str:
        return f"<Ruleset {self.name}>"

    @property
    def cards(self) -> tuple[str, ...]:
        return self.deck.cards

    @property
    def chants(self) -> list[Chant]:
        return [chant for chant in (self.truco, self.envido, self.flor) if chant is not None]

    @cached_property
    def calls(self) -> Mapping[str, Call]:
        return FrozenDict(named for chant in self.chants for named in chant.calls.items())

    @cached_property
    def exchanges_cards(self) -> bool:
        """Whether an effect can draw from the stock, all of which must then be shuffled."""
        return any(s.kind == "effects" and '"exchange":' in s.formula.as_json for s in self.sites)

    @cached_property
    def own_moves(self) -> Mapping[str, MoveRule]:
        return FrozenDict({name: rule for name, rule in self.move_rules.items() if rule.is_own})

    @cached_property
    def moves(self) -> Mapping[str, Move]:
        """Every move of the notation, by its code, whether or not it can ever be made."""
        postpone = [self.flor.postpone] if self.flor and self.flor.postpone else []
        puts_away = self.sides is not None and self.sides.extra_card
        others = [*self.redeals, *postpone, *self.own_moves]
        return MappingProxyType(all_moves(self.cards, self.calls, others, puts_away))

    @property
    def all_decided(self) -> tuple[Ruleset, ...]:
        """The rules of every deal that there can be."""
        return self.alternatives or (self,)

    def decided(self, mask: int) -> Ruleset:
        """The rules of one deal, given its View's `decided`."""
        return self.alternatives[mask] if mask else self

    def said(self, name: str) -> Text:
        """What a player says for a move that is no card, or what the table calls a chant."""
        for moves in (self.calls, self.redeals, self.own_moves):
            if name in moves:
                return moves[name].say
        return self.word(_WORD_OF_MOVE.get(name, name.replace("_", " ")))

    def lone_seat(self, players: int, mano: int) -> int | None:
        """The seat that plays a deal alone against the others, if any does."""
        if self.sides is None or players != LONE_TABLE:
            return None
        seats = {"dealer": mano - 1, "mano": mano, "last_seat": -1}
        return seats[self.sides.alone] % players

    def sides_of(self, players: int, mano: int) -> tuple[int, ...]:
        """By seat, who plays with whom in a deal, as 0 or 1."""
        lone = self.lone_seat(players, mano)
        return tuple(seat % 2 if lone is None else int(seat == lone) for seat in range(players))

    def teams_of(self, players: int) -> tuple[int, ...]:
        """By seat, whose score its points go to. Where sides change, each seat has its own."""
        sides = self.sides_of(players, 0)
        return sides if sides == self.sides_of(players, 1) else tuple(range(players))

    def word(self, key: str) -> Text:
        """One of the keys of `words`, as this table says it."""
        return self.words.get(key) or Text.same(_USUAL_WORDS.get(key, key))

    def card_name(self, card: str) -> Message:
        return Message("{rank} of {suit}", rank=card[:-1], suit=self.deck.suits[card[-1]].name)

    @cached_property
    def as_json(self) -> str:
        return json.dumps(self._merged)

    def to_dict(self) -> dict[str, Any]:
        """The merged rules, as a rule file without `extends` would hold them."""
        data: dict[str, Any] = json.loads(self.as_json)
        return data

    def strength(self, card: str, turn_up: str | None = None) -> int:
        """Higher wins a trick, and equal ties."""
        return self.ranking(turn_up).strength[self.number(card)]

    def points(self, chant: str, cards: Iterable[str], turn_up: str | None = None) -> int | None:
        """What three cards count in `envido` or `flor`. None if they hold no such count."""
        if chant not in ("envido", "flor"):
            raise ValueError(
                Message('cards count in "envido" or "flor", not in {chant}', chant=quoted(chant))
            )
        hand = [self.number(card) for card in (cards.split() if isinstance(cards, str) else cards)]
        if len(hand) != HAND_SIZE or len(set(hand)) != HAND_SIZE:
            raise ValueError(Message("a count needs {size} different cards", size=HAND_SIZE))
        ranking = self.ranking(turn_up)
        if chant == "envido":
            return ranking.envido(hand, self.envido.suit_bonus) if self.envido else None
        count = ranking.flor(hand, self.flor.suit_bonus) if self.flor else NO_FLOR
        return None if count == NO_FLOR else count

    def ranking(self, turn_up: str | None) -> Ranking:
        ranking = self._rankings.get(turn_up)
        if ranking is None:
            card = None if turn_up is None else self.deck.cards[self.number(turn_up)]
            ranking = self._rankings[turn_up] = Ranking(self.deck, card)
        return ranking

    def number(self, card: str) -> int:
        """A card's position in `cards`."""
        number = self._numbers.get(card_code(str(card)))
        if number is None:
            raise ValueError(
                Message("there is no card {card} in this deck", card=printable(quoted(card)))
            )
        return number

    @cached_property
    def _numbers(self) -> dict[str, int]:
        return {card: number for number, card in enumerate(self.deck.cards)}
