"""What a reader may review at a table, and the job that weighs one piece of it."""

from __future__ import annotations

import time
from bisect import bisect_left

from truco_rules.protocol.encoding import Json
from truco_rules.protocol.refusals import Refused
from truco_rules.records.review import ReviewedMove, review_entries, reviewable
from truco_rules.records.review_text import review_text
from truco_rules.referee.referee import Referee
from truco_rules.referee.series import Entry
from truco_rules.referee.settings import Settings
from truco_rules.server.solving.loading import hint_source
from truco_rules.server.tables.scene import card_json, narrator_for
from truco_rules.server.tables.table import Table
from truco_rules.text.messages import Message
from truco_rules.wording.translator import Translator


def open_to(table: Table, key: str | None) -> list[int]:
    """The reader's own decisions that they may review now, as positions in the referee's log."""
    if table.session is None:
        return []
    series, own = table.session.referee.series, table.decisions.get(key or "", [])
    span = reviewable(series, table.seats_of_people) if own else range(0)
    return own[bisect_left(own, span.start) : bisect_left(own, span.stop)]


def nothing_to_review() -> Refused:
    message = Message(
        "a review is of your own decisions, after a match against bots or a series against people"
    )
    return Refused("no-review", message)


def weigh(
    settings: Settings, log: list[Entry], entries: list[int], _: Translator, seconds: float
) -> tuple[list[Json], int]:
    """The mistakes among these entries, and the last entry that there was time to weigh."""
    ends = time.monotonic() + seconds / 4
    source, found = hint_source(settings.rules, len(settings.seats), seconds / 2), []
    for move in review_entries(settings, log, entries, source):
        if move.is_mistake:
            found.append(_mistake_json(Referee.of(settings, log[: move.entry], True), move, _))
        if time.monotonic() > ends:
            return found, move.entry
    return found, entries[-1]


def _mistake_json(referee: Referee, move: ReviewedMove, _: Translator) -> Json:
    view = move.view
    narrator = narrator_for(referee, _, (), referee.players, view.seat)
    return {
        **vars(review_text(narrator, move, lists_hand=False)),
        "cost": move.cost,
        "cards": [card_json(narrator.terms.at(view), card, view.turn_up) for card in view.hand],
    }
