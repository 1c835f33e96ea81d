"""Find the decisions that cost most, judged on what the player knew."""

from __future__ import annotations

from bisect import bisect
from collections.abc import Collection, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import partial
from itertools import chain, groupby, pairwise

from truco_rules.bots.advice import Advice, Source, advise
from truco_rules.engine.events import CardPlayed, TrickEnded
from truco_rules.engine.view import View
from truco_rules.language.notation import PASS
from truco_rules.referee.referee import Referee
from truco_rules.referee.series import Entry, Series
from truco_rules.referee.settings import HUMAN, Settings

MOST_MISTAKES = 5  # that a review shows
_LEAST_MISTAKE = 0.02  # a smaller loss of match chance is within the search's noise


@dataclass(frozen=True)
class ReviewedMove:
    entry: int  # the move's position in the log
    view: View
    move: str
    advice: Advice

    @property
    def cost(self) -> float:
        """How much of the chance of winning the match the move gave up."""
        return self.advice.cost(self.move)

    @property
    def is_mistake(self) -> bool:
        return self.cost >= _LEAST_MISTAKE


def review(
    played: Series, seats: Collection[int], source: Source = "master"
) -> Iterator[ReviewedMove]:
    """Judge each decision of these seats, by `expert` where the rules have not been solved."""
    return review_entries(played.settings, played.log, own_entries(played, seats), source)


def review_entries(
    settings: Settings, log: Sequence[Entry], entries: Iterable[int], source: Source = "master"
) -> Iterator[ReviewedMove]:
    """Judge the decisions at these positions of a log, which come in order."""
    for move, following in pairwise(chain(_judged(settings, log, entries, source), [None])):
        assert move is not None
        yield _with_next_figure(move, following) if following else move


def _with_next_figure(move: ReviewedMove, following: ReviewedMove) -> ReviewedMove:
    """A card that takes a trick leads to the seat's next decision, which has the closer figure."""
    before, since = move.view.history, following.view.history[len(move.view.history) :]
    is_next = following.view.seat == move.view.seat and following.view.history == before + since
    if not is_next or [*map(type, since)] != [CardPlayed, TrickEnded] or not move.cost:
        return move
    advice, then = move.advice, following.advice
    if advice.source != then.source:
        return move
    chance = min(advice.match_chances[advice.move], then.match_chances[then.move])
    chances = {**advice.match_chances, move.move: chance}
    return replace(move, advice=replace(advice, match_chances=chances))


def _judged(
    settings: Settings, log: Sequence[Entry], entries: Iterable[int], source: Source
) -> Iterator[ReviewedMove]:
    referee, redone = Referee.of(settings, fast=True), 0
    for index in entries:
        for entry in log[redone:index]:
            referee.redo(entry)
        redone, move = index, log[index].get("move", PASS)
        if view := _view_before(referee, log[index]["seat"], move):
            advice = advise(referee.rules, view, source, also=move)
            if advice is not None and move in advice.match_chances:
                yield ReviewedMove(index, view, move, advice)


def costliest(moves: Iterable[ReviewedMove]) -> list[ReviewedMove]:
    """The few mistakes that a review shows, the worst first."""
    mistakes = [move for move in moves if move.is_mistake]
    return sorted(mistakes, key=lambda move: -move.cost)[:MOST_MISTAKES]


def is_decision(settings: Settings, entry: Entry) -> bool:
    """A person is never asked for a call after their card: the table passes for them."""
    if entry.get("pass") == "truco":
        return settings.seats[entry["seat"]] != HUMAN
    return "move" in entry or "pass" in entry


def own_entries(played: Series, seats: Collection[int]) -> Iterator[int]:
    """Where these seats' decisions are in the log. A stand-in's moves are not a person's own."""
    settings, players = played.settings, list(played.settings.seats)
    for index, entry in enumerate(played.log):
        if "player" in entry:
            players[entry["seat"]] = entry["player"]
        elif is_decision(settings, entry):
            seat = entry["seat"]
            if seat in seats and players[seat] == settings.seats[seat]:
                yield index


def reviewable(played: Series, people: Iterable[int]) -> range:
    """The part of the log that the people in these seats may review now.

    Against bots, that is the last match to have ended. Rivals get no advice until their series is
    over, and then review all of it.
    """
    log, teams = played.log, played.game.position.seating.teams
    if len({teams[seat] for seat in people}) > 1:
        return range(0 if played.winner is None else len(log))
    ended = sum(played.wins)
    if not ended:
        return range(0)
    starts = (*played.match_starts, len(log))
    return range(starts[ended - 1], starts[ended])


def by_hand(log: Sequence[Entry], entries: Iterable[int]) -> list[list[int]]:
    """These positions of a log, split where a hand is dealt, to be weighed a piece at a time."""
    deals = [index for index, entry in enumerate(log) if "deal" in entry]
    return [list(hand) for _deal, hand in groupby(entries, partial(bisect, deals))]


def _view_before(referee: Referee, seat: int, move: str) -> View | None:
    """The View that a hint was given on. None for a call out of turn that was not offered."""
    prompt = referee.prompt
    if prompt is not None and prompt.seat == seat and move in prompt.moves:
        return referee.view(seat)
    view = referee.game.view(seat)
    return view if move in view.legal and (view.turn == seat or view.waiting) else None
