"""What one seat knows. Bots, hints and screens get this, never the Game."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Final, Literal

from truco_rules.engine import events
from truco_rules.language.frozen import EMPTY

SPECTATOR = -1  # the seat, and the team, of someone who only watches
Standing = Literal["ahead", "behind", "level, first", "level, second"]
PARTNER_AHEAD: Final = ("behind", "level, second")  # points that end the match are the partner's


# msgspec reads the types of these fields, which a class in a compiled module would lose.
@dataclass(frozen=True, slots=True)
class Stakes:
    """The points at stake in a move, never more than a side lacks. None where none apply."""

    win: int | None = None  # for your side, if the bet is played and won
    lose: int | None = None  # for the other side, if it is played and lost
    declined: int | None = None  # for your side, if your call is declined
    cost: int | None = None  # for the other side, at once


@dataclass(frozen=True, slots=True)
class Trick:
    plays: tuple[events.CardPlayed, ...]
    finished: bool
    winner: int | None  # the seat that took it; None if tied or unfinished


@dataclass(frozen=True, slots=True)
class WaitingCall:
    seat: int
    chant: str  # empty for a move of the rule file's own
    call: str
    amount: int | None


@dataclass(frozen=True, slots=True)
class Signal:
    seat: int
    sena: str


@dataclass(frozen=True, slots=True)
class View:
    seat: int
    players: int
    target: int
    score: tuple[int, ...]  # by team
    winner: int | None
    mano: int
    turn: int | None
    playing: tuple[int, ...]  # the seats in this hand, from the mano on
    turn_up: str | None
    hand: tuple[str, ...]  # the cards still held; none in a hand played blind
    dealt: tuple[str, ...]  # this seat's cards as dealt or redrawn
    hidden: tuple[str, ...]  # the cards that this seat played face down, in order
    partners: Mapping[int, tuple[str, ...]]  # partners' cards as dealt, when the rules show them
    cards_left: tuple[int, ...]  # by seat
    counts: Mapping[str, int]  # what this seat's cards count, by chant
    flors: tuple[int, ...]  # the seats that have sung one
    hand_value: int  # what this seat's team is paid if it wins the hand as it stands
    waiting: WaitingCall | None
    legal: tuple[str, ...]
    stakes: Mapping[str, Stakes]  # for the legal moves that have any
    history: tuple[events.Event, ...]  # since the deal
    signals: tuple[Signal, ...]  # the señas that this seat has made or seen since the deal
    sides: tuple[int, ...]  # by seat: who plays with whom in this deal, as 0 or 1
    teams: tuple[int, ...]  # by seat: whose score its points go to
    kept: tuple[int, int] = (0, 0)  # by side: points won that are written when the hand ends
    away: str | None = None  # the card that this seat has put away
    # By seat: the cards that clauses have shown to this one, until they are laid face up.
    shown: Mapping[int, tuple[str, ...]] = field(default_factory=lambda: EMPTY)
    buenas: int = 0  # the score at which they begin
    match_number: int = 1
    best_of: int = 1
    decided: int = 0  # how the settings that depend came out in this deal; see `Ruleset.decided`
    reranked: tuple[str, ...] = ()  # the cards that an effect has given another strength

    @property
    def team(self) -> int:
        return SPECTATOR if self.seat == SPECTATOR else self.teams[self.seat]

    def is_ally(self, seat: int) -> bool:
        """Whether a seat is this one or a partner."""
        return self.seat != SPECTATOR and self.sides[seat] == self.sides[self.seat]

    def lacking(self, ours: bool) -> int:
        """The points that would win the match for this seat's side, or for its rivals."""
        own, best = None if self.seat == SPECTATOR else self.sides[self.seat], 0
        for side, team in zip(self.sides, self.teams, strict=True):
            if (side == own) == ours and self.score[team] > best:
                best = self.score[team]
        return self.target - best

    @property
    def against_partner(self) -> Standing | None:
        """Where partners keep a score each, which of them wins if their points end the match."""
        for seat, team in enumerate(self.teams):
            if self.is_ally(seat) and team != self.team:
                if lead := self.score[self.team] - self.score[team]:
                    return "ahead" if lead > 0 else "behind"
                is_first = (self.seat - self.mano) % self.players < (
                    seat - self.mano
                ) % self.players
                return "level, first" if is_first else "level, second"
        return None

    @property
    def tricks(self) -> tuple[Trick, ...]:
        """The tricks of this hand or duel, with the one under way."""
        tricks: list[Trick] = []
        plays: list[events.CardPlayed] = []
        for event in self.history:
            if isinstance(event, events.DuelStarted):
                tricks, plays = [], []
            elif isinstance(event, events.CardPlayed):
                plays.append(event)
            elif isinstance(event, events.TrickEnded):
                tricks.append(Trick(tuple(plays), True, event.winner))
                plays = []
            elif isinstance(event, events.CardTurned):
                turned = events.CardPlayed(event.seat, event.card)
                laid = [
                    turned if p.seat == event.seat else p for p in tricks[event.trick - 1].plays
                ]
                tricks[event.trick - 1] = Trick(tuple(laid), True, event.winner)
        return (*tricks, Trick(tuple(plays), False, None)) if plays else tuple(tricks)
