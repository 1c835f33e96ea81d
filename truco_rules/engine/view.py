"""What one seat knows. Bots, hints and screens get this, never the Game."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass

from truco_rules.engine import events
from truco_rules.engine.counts import count_of
from truco_rules.engine.dealing import extra_card_seat
from truco_rules.engine.dispatch import FlatMachine
from truco_rules.engine.payouts import hand_value
from truco_rules.engine.position import NOBODY, Position
from truco_rules.engine.scoring import kept_by
from truco_rules.engine.stakes import Stakes, stakes_of
from truco_rules.language.moves import NO_CARD
from truco_rules.language.notation import HAND_SIZE
from truco_rules.language.ranking import NO_FLOR

SPECTATOR = -1  # the seat, and the team, of someone who only watches


@dataclass(frozen=True, slots=True)
class Trick:
    plays: tuple[events.CardPlayed, ...]
    finished: bool
    winner: int | None  # the seat that took it; None if tied or unfinished


@dataclass(frozen=True, slots=True)
class WaitingCall:
    seat: int
    chant: str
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
    dealt: tuple[str, ...]  # as dealt or redrawn
    hidden: tuple[str, ...]  # those of them played face down, in order
    partners: Mapping[int, tuple[str, ...]]  # partners' cards as dealt, when the rules show them
    cards_left: tuple[int, ...]  # by seat
    counts: Mapping[str, int]  # this seat's own, by chant
    flors: tuple[int, ...]  # the seats that have sung one
    hand_value: int  # what this seat's team is paid if it wins the hand as it stands
    waiting: WaitingCall | None
    legal: tuple[str, ...]
    stakes: Mapping[str, Stakes]  # for the legal moves that have any
    history: tuple[events.Event, ...]  # since the deal
    signals: tuple[Signal, ...]  # the señas that this seat has made or seen since the deal
    sides: tuple[int, ...] = ()  # by seat: who plays with whom in this deal, as 0 or 1
    teams: tuple[int, ...] = ()  # by seat: whose score its points go to
    kept: tuple[int, int] = (0, 0)  # by side: points won that are written when the hand ends
    away: str | None = None  # the card that this seat has put away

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
        return (*tricks, Trick(tuple(plays), False, None)) if plays else tuple(tricks)


def view_of(
    position: Position,
    flat: FlatMachine,
    seat: int,
    hidden: tuple[str, ...],
    signals: tuple[Signal, ...],
) -> View:
    rules = position.rules
    seated = seat != SPECTATOR
    sees = seated and bool(position.dealt) and not position.blind
    legal = flat.legal(position, seat) if seated else []
    # A spectator is told the hand's value to the side that lacks more.
    side = position.sides[seat] if seated else int(position.lacking(1) > position.lacking(0))
    stakes = {code: stakes_of(position, seat, flat.moves[code]) for code in legal}
    bet = position.waiting_bet()

    def codes(cards: list[int]) -> tuple[str, ...]:
        return tuple(rules.cards[card] for card in cards)

    put_away = (
        sees and position.away != NO_CARD and seat == extra_card_seat(position, position.mano)
    )
    partners = []
    if seated and rules.brink and rules.brink.partners_see and position.brink_side == side:
        partners = position.seats(position.seating.masks[side] & ~(1 << seat), 0)
    return View(
        seat=seat,
        players=position.players,
        target=position.target,
        score=tuple(position.score),
        winner=None if position.winner == NOBODY else position.winner,
        mano=position.mano if position.deals else position.deal_mano,
        turn=None if position.turn == NOBODY else position.turn,
        playing=tuple(position.seats(position.active, position.mano)),
        turn_up=None if position.turn_up == NO_CARD else rules.cards[position.turn_up],
        hand=codes(position.held[seat]) if sees else (),
        dealt=codes(position.dealt[seat]) if sees else (),
        hidden=hidden,
        partners={
            other: codes(position.dealt[other]) for other in partners if position.duel == NOBODY
        },
        cards_left=tuple(map(len, position.held)) or (0,) * position.players,
        counts=_counts(position, seat) if sees and len(position.dealt[seat]) == HAND_SIZE else {},
        flors=tuple(position.seats(position.sung, position.mano)),
        hand_value=min(hand_value(position, side), position.lacking(side)),
        waiting=WaitingCall(bet.seat, bet.call.chant, bet.call.name, bet.amount or None)
        if bet
        else None,
        legal=tuple(legal),
        stakes={code: found for code, found in stakes.items() if found},
        history=tuple(position.log or ()),
        signals=signals,
        sides=tuple(position.sides),
        teams=tuple(position.seating.teams),
        kept=(kept_by(position, 0), kept_by(position, 1)) if position.kept else (0, 0),
        away=rules.cards[position.away] if put_away else None,
    )


def _counts(position: Position, seat: int) -> dict[str, int]:
    counts = {}
    if position.rules.envido:
        counts["envido"] = count_of(position, "envido", seat)
    if position.rules.flor and (count := count_of(position, "flor", seat)) != NO_FLOR:
        counts["flor"] = count
    return counts
