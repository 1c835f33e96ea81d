"""A best-of series, with a log from which it can be played again."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

from truco_rules.engine.events import Event
from truco_rules.engine.fast import FastGame
from truco_rules.engine.game import Game
from truco_rules.engine.setups import Cards, SetupError
from truco_rules.referee.settings import Settings
from truco_rules.text.messages import Message

Entry = dict[str, Any]

# Added to the seed for each match. It is large, so that series seeded 1, 2, 3 share no match.
_MATCH_STRIDE = 1_000_003


class Series:
    def __init__(self, settings: Settings, fast: bool = False) -> None:
        self.settings = settings
        self.log: list[Entry] = []
        self.number = 0  # of the current match, from 1
        self.match_starts: tuple[int, ...] = ()  # where each match's entries begin in the log
        self._game_class = FastGame if fast else Game
        self._earlier_winners: list[int] = []
        self._earlier_deals: list[list[Event]] = []  # the events of each, in the current match
        self.game = self._new_game()

    @property
    def wins(self) -> tuple[int, ...]:
        winners = [*self._earlier_winners, self.game.winner]
        return tuple(map(winners.count, range(len(self.game.score))))

    @property
    def winner(self) -> int | None:
        winner = self.game.winner
        if winner is None or self.wins[winner] <= self.settings.best_of // 2:
            return None
        return winner

    @property
    def needs_match(self) -> bool:
        return not self.number or self.game.winner is not None

    @property
    def deals(self) -> list[list[Event]]:
        """The events of each deal of the current match."""
        return [*self._earlier_deals, self.game.history]

    def _new_game(self, mano: int | None = None) -> Game:
        """The match after the current one."""
        settings = self.settings
        seed = settings.seed + self.number * _MATCH_STRIDE if self.number else settings.seed
        return self._game_class(
            settings.rules,
            len(settings.seats),
            settings.target,
            mano=mano,
            seed=seed,
            match_number=self.number + 1,
            best_of=settings.best_of,
        )

    def start_match(self, mano: int | None = None) -> None:
        if self.winner is not None:
            raise SetupError(Message("the series is over"))
        if not self.needs_match:
            raise SetupError(Message("the match before this one is not over"))
        game = self._new_game() if self.number else self.game
        if mano not in (None, game.mano):
            game = self._new_game(mano)  # this may raise, so nothing has been changed yet
        if self.game.winner is not None:
            self._earlier_winners.append(self.game.winner)
        self.game, self._earlier_deals = game, []
        self.number += 1
        self.match_starts += (len(self.log),)
        self.log.append({"match": self.number, "mano": game.mano})

    def deal(
        self,
        hands: Sequence[Cards] | None = None,
        turn_up: str | None = None,
        stock: Cards | None = None,
    ) -> list[Event]:
        if self.needs_match:
            if self.winner is None and (hands, turn_up, stock) != (None, None, None):
                self._new_game().deal(hands, turn_up, stock)  # raises before a match is started
            self.start_match()
        game, last = self.game, self.game.history
        events = game.deal(hands, turn_up, stock)
        if last:
            self._earlier_deals.append(last)
        dealt, top = game.as_laid_out
        entry: Entry = {"deal": [" ".join(hand) for hand in dealt]}
        if game.turn_up:
            entry["turn_up"] = game.turn_up
        if top:
            entry["stock"] = " ".join(top)
        entry["score"] = list(game.score)
        self.log.append(entry)
        return events

    def apply(self, move: str, seat: int) -> list[Event]:
        before = self.game.score
        events = self.game.apply(move, seat)
        entry: Entry = {"seat": seat, "move": move}
        if self.game.score != before:
            entry["score"] = list(self.game.score)
        self.log.append(entry)
        return events

    def signal(self, seat: int, sena: str, caught_by: Sequence[int] = ()) -> None:
        self.game.signal(seat, sena, caught_by)
        caught = {"caught_by": list(caught_by)} if caught_by else {}
        self.log.append({"seat": seat, "sena": sena, **caught})
