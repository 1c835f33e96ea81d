"""The pages' own words. The browser holds none, so that the catalogues have them all."""

from __future__ import annotations

from truco_rules.protocol.encoding import Json
from truco_rules.server.http.words import (
    club,
    club_play,
    editing,
    formulas,
    hand_tester,
    pad,
    pages,
    people,
    preview,
    review,
    setup,
    sharing,
    table,
    tournament,
)
from truco_rules.wording.translator import LANGUAGES, Translator

GROUPS = [
    part.WORDS
    for part in (
        pages,
        people,
        setup,
        table,
        review,
        editing,
        formulas,
        preview,
        hand_tester,
        sharing,
        pad,
        club,
        tournament,
        club_play,
    )
]


def page_words(_: Translator) -> Json:
    """By key. The page fills in any {field}."""
    words = {key: _.gettext(text) for group in GROUPS for key, text in group.items()}
    return {"language": _.language, "languages": LANGUAGES, "words": words}
