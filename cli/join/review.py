"""The review of a match at a server's table."""

from __future__ import annotations

from functools import partial
from typing import Literal

import click

from truco_rules.client.errors import ClientError
from truco_rules.client.reviews import Mistake, Practice, costliest
from truco_rules.engine.view import View
from truco_rules.protocol.requests import PracticeStep
from truco_rules.records.review_text import ReviewText
from truco_rules.wording.translator import Translator, capitalized

from ..line.review import WEIGHING, offer_mistakes
from ..line.seat import Seat
from ..line.turn import Turn
from .commentary import Commentary
from .console import Console


def show_review(console: Console) -> None:
    """A review that fails leaves the person at the table."""
    _ = console.commentary.translator
    try:
        console.echo(_(WEIGHING))
        try:
            found = costliest(console.connection, lambda done: click.echo(f"{done}% ", nl=False))
        except KeyboardInterrupt:
            return
        finally:
            click.echo()
        mistakes = [_text(_, mistake) for mistake in found]
        offer_mistakes(_, mistakes, partial(_play_again, console), console.read)
    except ClientError as error:
        if console.connection.has_ended:
            raise
        console.echo(_sentence(_, error))


class _PracticeSeat(Seat):
    def __init__(self, console: Console, told: Commentary, practice: Practice, view: View) -> None:
        super().__init__(told.narrator(practice.state), view)
        self.echo, self.read = console.echo, console.read
        self._told, self._practice = told, practice
        if scene := practice.state.scene:
            self.may_leave = scene.may_leave
            self.can_signal, self.can_talk = scene.can_signal, scene.can_talk

    def act(self, moves: list[str]) -> bool:
        return self._take("move", *moves) if moves else self._take("leave", "")

    def say(self, phrase: str) -> None:
        self._take("say", phrase)

    def signal(self, sena: str) -> None:
        self._take("sena", sena)

    def hint(self) -> None:
        self._practice.take(then="hint")
        self.echo(self._practice.hint or "")

    def _take(self, kind: Literal["move", "leave", "sena", "say"], *codes: str) -> bool:
        try:
            self._practice.take(*(PracticeStep(self.view.seat, kind, code) for code in codes))
        except ClientError as error:
            self.echo(_sentence(self.narrator.translator, error))
            return False
        self._told.tell(self._practice.state)
        return True


def _play_again(console: Console, entry: int) -> None:
    _ = console.commentary.translator
    practice, told = Practice(console.connection, entry), Commentary(_, is_player=True)
    told.tell(practice.state)
    while (view := practice.state.view) and (practice.awaits_bot or practice.state.is_asked):
        if practice.awaits_bot:
            practice.take(then="bot")
            told.tell(practice.state)
        else:
            Turn(_PracticeSeat(console, told, practice, view)).take()
    console.read(_("Press Enter to go back to the review."))


def _text(_: Translator, mistake: Mistake) -> ReviewText:
    """The server words everything but the hand, which a page draws."""
    names = [f"{c.name} ({c.nickname})" if c.nickname else c.name for c in mistake.cards]
    hand = [_("Your cards: {cards}", cards=", ".join(names))] if names else []
    return ReviewText(
        mistake.entry,
        mistake.heading,
        [*mistake.situation, *hand],
        mistake.played,
        mistake.better,
        mistake.why,
        mistake.loss,
    )


def _sentence(_: Translator, error: ClientError) -> str:
    return capitalized(_.say(error.message)) + "."
