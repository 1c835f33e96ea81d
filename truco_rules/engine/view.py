"""What one seat knows. Bots, hints and screens get this, never the Game."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass

from truco_rules.engine import events
from truco_rules.engine.dispatch import FlatTable
from truco_rules.engine.envido import envido_count
from truco_rules.engine.flor import flor_count
from truco_rules.engine.scoring import hand_value
from truco_rules.engine.stakes import Stakes, stakes_of
from truco_rules.engine.table import NO_CARD, NOBODY, Table
from truco_rules.language.ranking import NO_FLOR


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
    score: tuple[int, int]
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

    @property
    def team(self) -> int:
        return self.seat % 2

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
    table: Table, flat: FlatTable, seat: int, hidden: tuple[str, ...], signals: tuple[Signal, ...]
) -> View:
    rules = table.rules
    sees = bool(table.dealt) and not table.blind
    legal = flat.legal(table, seat)
    stakes = {code: stakes_of(table, seat, flat.moves[code]) for code in legal}
    bet = table.waiting_bet()

    def codes(cards: list[int]) -> tuple[str, ...]:
        return tuple(rules.cards[card] for card in cards)

    partners = []
    if rules.brink and rules.brink.partners_see and table.brink_team == seat % 2:
        partners = [other for other in range(seat % 2, table.players, 2) if other != seat]
    return View(
        seat=seat,
        players=table.players,
        target=table.target,
        score=(table.score[0], table.score[1]),
        winner=None if table.winner == NOBODY else table.winner,
        mano=table.mano if table.deals else table.deal_mano,
        turn=None if table.turn == NOBODY else table.turn,
        playing=tuple(table.seats(table.active, table.mano)),
        turn_up=None if table.turn_up == NO_CARD else rules.cards[table.turn_up],
        hand=codes(table.held[seat]) if sees else (),
        dealt=codes(table.dealt[seat]) if sees else (),
        hidden=hidden,
        partners={other: codes(table.dealt[other]) for other in partners if table.duel == NOBODY},
        cards_left=tuple(map(len, table.held)) or (0,) * table.players,
        counts=_counts(table, seat) if sees else {},
        flors=tuple(table.seats(table.sung, table.mano)),
        hand_value=min(hand_value(table, seat % 2), table.target - table.score[seat % 2]),
        waiting=WaitingCall(bet.seat, bet.call.chant, bet.call.name, bet.amount or None)
        if bet
        else None,
        legal=tuple(legal),
        stakes={code: found for code, found in stakes.items() if found},
        history=tuple(table.log or ()),
        signals=signals,
    )


def _counts(table: Table, seat: int) -> dict[str, int]:
    counts = {}
    if table.rules.envido:
        counts["envido"] = envido_count(table, seat)
    if table.rules.flor and (count := flor_count(table, seat)) != NO_FLOR:
        counts["flor"] = count
    return counts
