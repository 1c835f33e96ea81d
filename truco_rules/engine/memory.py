"""What a game remembers only for its clauses, and the events on which they act."""

from __future__ import annotations

from typing import Final

DEALT: Final = "dealt"
CARD_LAID: Final = "card_laid"
CALL_MADE: Final = "call_made"
CALL_ACCEPTED: Final = "call_accepted"
CALL_DECLINED: Final = "call_declined"
FLOR_SUNG: Final = "flor_sung"
FLORS_MET: Final = "flors_met"
FOLDED: Final = "folded"
TRICK_ENDED: Final = "trick_ended"
POINTS_WON: Final = "points_won"
HAND_WON: Final = "hand_won"
HAND_ENDED: Final = "hand_ended"

# How a card lies. One that is covered is hidden, but counts once it is turned at the end.
UP: Final = "up"
DOWN: Final = "down"
COVERED: Final = "covered"

Laid = tuple[int, int, int, str]  # the trick, the seat, the card, and how it lies


def answering(name: str) -> str:
    """A further name for any move that was made while that call, or chant, waited."""
    return f"answering {name}"


class Memory:
    """Its lists and dicts are replaced and never changed, so a copy can share them."""

    def __init__(self) -> None:
        # The match
        self.decided = 0  # the bit mask of the ruleset's deciders that held at this deal
        self.agreed_target = 0  # the table's own, to return to when no setting gives another
        self.unplayed = 0  # hands in a row that clauses ended at the deal
        self.is_acting = False  # a real move is under way, so hidden cards may count
        self.is_paying = False  # the clauses on a payment are acting
        self.drawn = 0  # cards taken from the stock in this deal

        # The hand
        self.made: list[tuple[list[str], int, int]] = []  # each move's names, seat and trick
        self.laid: list[Laid] = []
        self.tricks: list[int] = []  # the side that took each, or NOBODY
        self.closed: list[str] = []
        self.opened_in = -1  # the trick in which a clause opened the envido
        self.opened_over_flor = False
        self.openings = 0
        self.counts: dict[tuple[str, int], int] = {}  # by chant and seat
        self.holdings: dict[int, int] = {}  # by seat, the kind of a flor whose cards are unknown
        self.shown: list[tuple[int, int, int]] = []  # the owner, the card, and who saw it
        self.reranked: list[tuple[list[int], int]] = []
        self.plays_on = False
        self.leader = -1  # the seat that a clause has chosen to lead the next trick
        self.to_ask: list[tuple[str, int]] = []  # the moves that effects have queued, and by whom
        self.asker = -1

    def start_hand(self) -> None:
        self.made, self.laid, self.tricks, self.closed = [], [], [], []
        self.counts, self.shown, self.reranked, self.to_ask = {}, [], [], []
        self.opened_in = self.leader = self.asker = -1
        self.opened_over_flor = self.plays_on = False
        self.openings, self.holdings = 0, {}

    def copy(self) -> Memory:
        twin = Memory()
        twin.decided, twin.agreed_target = self.decided, self.agreed_target
        twin.unplayed, twin.made, twin.laid = self.unplayed, self.made, self.laid
        twin.tricks, twin.closed, twin.opened_in = self.tricks, self.closed, self.opened_in
        twin.opened_over_flor, twin.openings = self.opened_over_flor, self.openings
        twin.counts, twin.shown, twin.reranked = self.counts, self.shown, self.reranked
        twin.plays_on, twin.leader, twin.holdings = self.plays_on, self.leader, self.holdings
        twin.to_ask, twin.asker, twin.drawn = self.to_ask, self.asker, self.drawn
        return twin

    def note(self, names: list[str], seat: int, trick: int) -> None:
        made = self.made.copy()
        made.append((names, seat, trick))
        self.made = made

    def times_made(self, name: str, seat: int) -> int:
        return len([1 for names, maker, _trick in self.made if maker == seat and name in names])


NO_MEMORY: Final = Memory()  # shared by the games that have no clauses, and never changed
