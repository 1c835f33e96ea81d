"""From the options of `truco play` to a referee."""

from __future__ import annotations

from dataclasses import dataclass

from truco_rules.bots.characters import DEFAULT_CHARACTER
from truco_rules.bots.registry import DEFAULT_BOT, bot_class, is_built_in
from truco_rules.engine.setups import SetupError, check_players
from truco_rules.house import not_overruled
from truco_rules.language.ruleset import Ruleset
from truco_rules.loading import load
from truco_rules.referee.referee import Referee
from truco_rules.referee.settings import HUMAN, Settings
from truco_rules.text.diagnostics import printable
from truco_rules.text.messages import Message
from truco_rules.text.user_text import MAX_NAME

from .characters import bots_for, with_characters


@dataclass(frozen=True)
class PlayOptions:
    """What the player asked for. None leaves it to the ruleset, or to chance."""

    reference: str | None = None  # the rules' name or path
    house_rules: tuple[str, ...] = ()
    players: int | None = None
    target: int | None = None
    seed: int | None = None
    best_of: int | None = None
    humans: int | None = None
    together: bool = False  # the people are partners, not the first seats
    bot: str | None = None
    seats: str | None = None
    names: str | None = None  # of the first seats or, with `together`, of the people
    spy: int | None = None
    language: str | None = None  # as chosen in the start menu
    at_terminal: bool = False  # a person types and reads, with no pipe on either side

    @property
    def opponent(self) -> str:
        return self.bot or (DEFAULT_CHARACTER if self.at_terminal else DEFAULT_BOT)

    @property
    def seated(self) -> list[str]:
        """Who will play, as far as that is known before the match."""
        if self.seats is not None:
            return [who.strip() for who in self.seats.split(",")]
        return [] if self.players and self.humans == self.players else [self.opponent]

    def referee(self, rules: Ruleset) -> Referee:
        rules = self._as_played(rules)
        seats = self._seats(rules)
        names = [name.strip()[:MAX_NAME] for name in self.names.split(",")] if self.names else []
        if self.together:
            people = iter(names)
            names = [next(people, "") if who == HUMAN else "" for who in seats]
        return Referee(
            rules,
            seats,
            self.target,
            seed=self.seed,
            best_of=self.best_of,
            names=with_characters(seats, names),
            spy=self.spy or 0,
        )

    def _as_played(self, rules: Ruleset) -> Ruleset:
        kept = not_overruled(self.house_rules, {"target": self.target, "best_of": self.best_of})
        if self.reference is None or len(kept) == len(self.house_rules):
            return rules
        return load(self.reference, kept)

    def _seats(self, rules: Ruleset) -> list[str]:
        if self.seats is None:
            seats = self._seats_for_humans(rules)
        else:
            seats = self.seated
            if self.players not in (None, len(seats)):
                raise SetupError(
                    Message(
                        "--seats names {seats} seats, but --players is {players}",
                        seats=len(seats),
                        players=self.players,
                    )
                )
        for who in set(seats) - {HUMAN}:
            bot_class(who)
        return seats

    def _seats_for_humans(self, rules: Ruleset) -> list[str]:
        humans = 1 if self.humans is None else self.humans
        roomy = next((count for count in rules.players if count >= humans), max(rules.players))
        players = roomy if self.players is None else self.players
        check_players(rules, players)
        if humans > players:
            raise SetupError(
                Message(
                    "{humans} humans do not fit at a table of {players}",
                    humans=humans,
                    players=players,
                )
            )
        teams = rules.teams_of(players)
        order = sorted(range(players), key=lambda seat: self.together and teams[seat] != teams[0])
        bots = bots_for(self.opponent)
        return [HUMAN if seat in order[:humans] else next(bots) for seat in range(players)]


def check_trusted_bots(settings: Settings, bot: str | None) -> None:
    """A record is data: it may name a bot of ours, but never makes us import a module itself."""
    for who in set(settings.seats) - {HUMAN}:
        if is_built_in(who):
            bot_class(who)
        elif who != bot:
            raise SetupError(
                Message(
                    "this record's bot is {bot}; to run its code, add --bot {bot}",
                    bot=printable(who),
                )
            )
