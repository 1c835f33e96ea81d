"""The review of a match in the line game."""

from __future__ import annotations

import contextlib
from collections.abc import Callable

import click

from truco_rules.records.review_text import ReviewText
from truco_rules.text.messages import N_
from truco_rules.wording.translator import Translator

from ..play.review import MatchReview
from .asking import Leave, ask, read_line

WEIGHING = N_("Weighing your decisions. Ctrl-C goes back.")


def show_review(review: MatchReview, play_again: Callable[[int], None]) -> None:
    """`play_again` is given a decision's position in the log."""
    _ = review.narrator.translator
    try:
        _weigh(review)
    except KeyboardInterrupt:
        click.echo()
        return
    offer_mistakes(_, review.mistakes(), play_again)


def offer_mistakes(
    _: Translator,
    mistakes: list[ReviewText],
    play_again: Callable[[int], None],
    read: Callable[[str], str] = read_line,
) -> None:
    if not mistakes:
        click.echo(
            _("None of your decisions cost much, on what you knew. A sound risk can still lose.")
        )
        return
    labels = [f"{mistake.heading}. {mistake.played}" for mistake in mistakes]
    while True:
        click.echo("\n" + _("The decisions that cost most:"))
        for number, mistake in enumerate(mistakes, 1):
            click.echo("\n   ".join([f"\n{number}. {mistake.heading}", *mistake.lines]))
        click.echo()
        offered = [*labels, _("leave the review")]
        chosen = ask(_, _("Play one again?"), offered, len(labels), read=read)
        if chosen == len(labels):
            return
        click.echo(_('This is practice, and nothing counts. "quit" goes back to the review.'))
        with contextlib.suppress(Leave):
            play_again(mistakes[chosen].entry)


def _weigh(review: MatchReview) -> None:
    _ = review.narrator.translator
    if review.unweighed:
        click.echo(_(WEIGHING))
        for hand in review.unweighed:
            review.weigh(hand)
            click.echo(f"{review.done:.0%} ", nl=not review.unweighed)
