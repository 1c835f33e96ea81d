"""The parts of a ruleset. `schemas/ruleset.schema.json` says what each field means."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class Text:
    es: str
    en: str

    def __getitem__(self, language: str) -> str:
        return self.es if language == "es" else self.en


@dataclass(frozen=True, slots=True)
class Suit:
    letter: str
    name: Text
    symbol: str
    color: str


@dataclass(frozen=True, slots=True)
class Pieza:
    name: str
    rank: str
    points: int


@dataclass(frozen=True, slots=True)
class Deck:
    """The cards, and what ranks them."""

    suits: Mapping[str, Suit]
    cards: tuple[str, ...]
    turn_up: bool
    piezas: tuple[Pieza, ...]
    pieza_stand_in: str | None
    manilhas: tuple[str, ...]
    matas: tuple[str, ...]
    order: tuple[str, ...]
    zero_points: tuple[str, ...]
    nicknames: Mapping[str, Text]


@dataclass(frozen=True, slots=True)
class Tricks:
    first_tied: str
    second_tied: str
    all_tied: str
    lead_after_tie: str
    face_down: str
    partners_face_down: bool


@dataclass(frozen=True, slots=True)
class Fold:
    who: str
    before_envido: int


@dataclass(frozen=True, slots=True)
class Payout:
    """A number of points, or a word such as `leader_lacks` that the score turns into one."""

    points: int = 0
    word: str | None = None
    in_malas: Payout | None = None
    adds: bool = False  # on top of what the earlier calls came to

    @property
    def is_fixed(self) -> bool:
        return self.word is None and self.in_malas is None


@dataclass(frozen=True, slots=True)
class Call:
    name: str
    chant: str
    accepted: Payout
    declined: Payout | None  # None for what the earlier calls came to
    may_accept: bool
    may_decline: bool
    any_amount: bool
    times: int | None
    raises: tuple[str, ...]
    flat: bool
    say: Text
    typed: tuple[str, ...]


@dataclass(frozen=True, slots=True)
class Chant:
    name: str
    opens: tuple[str, ...]
    calls: Mapping[str, Call]
    accept: Text | None
    decline: Text | None


@dataclass(frozen=True, slots=True)
class Truco(Chant):
    when: str
    raise_when: str
    uncalled: int


@dataclass(frozen=True, slots=True)
class Envido(Chant):
    when: str
    over_truco: str
    suit_bonus: int


@dataclass(frozen=True, slots=True)
class Flor(Chant):
    sung: str
    postpone: str | None
    uncontested: int
    further: str
    suit_bonus: int
    reservada_piezas: int | None


@dataclass(frozen=True, slots=True)
class Redeal:
    name: str
    ranks: tuple[str, ...]
    repeats: bool
    suits: str
    say: Text
    typed: tuple[str, ...]


@dataclass(frozen=True, slots=True)
class Duels:
    from_score: int
    until_score: int | None
    payouts: Mapping[str, Payout]


@dataclass(frozen=True, slots=True)
class Brink:
    lacking: int
    played: int
    declined: int
    partners_see: bool
    both: str
    say: Text | None


@dataclass(frozen=True, slots=True)
class Sena:
    name: str
    gesture: Text
    cards: tuple[str, ...]
    ranks: tuple[str, ...]
    piezas: tuple[str, ...]
    manilhas: tuple[str, ...]
    envido: tuple[int, int | None] | None
    flor: bool

    @property
    def means_nothing(self) -> bool:
        return not any((self.cards, self.ranks, self.piezas, self.manilhas, self.envido, self.flor))
