"""A draft's diagnostics, each at its line and at its control."""

from __future__ import annotations

from truco_rules.language.diagnostics import Diagnostic
from truco_rules.language.document import Document, KeyPath
from truco_rules.language.layers import Data
from truco_rules.language.messages import N_
from truco_rules.wording.translator import Translator, capitalized
from truco_rules.workshop.draft import FILE, Draft
from truco_rules.workshop.keys import EXTENDS

_IDLE = N_("This makes no difference while the other rules are as they are.")
_NOT_IN_THE_DECK = N_("This names a card that is not in the deck.")
_NOT_ALLOWED = N_("The text gives this a value that is not allowed.")
# For the codes whose messages speak of keys, which a person at the controls never sees.
_PLAIN = {
    "never-applies": _IDLE,
    "no-effect": _IDLE,
    "unknown-card": _NOT_IN_THE_DECK,
    "unknown-rank": _NOT_IN_THE_DECK,
    "unknown-suit": _NOT_IN_THE_DECK,
    "wrong-type": _NOT_ALLOWED,
    "bad-value": _NOT_ALLOWED,
    "out-of-range": _NOT_ALLOWED,
    "missing-key": N_("Something is missing here."),
    "conflicting-keys": N_("This cannot go together with another of the rules."),
    "name-clash": N_("This name could be mistaken for a card or another move."),
    "unknown-call": N_("This names a call that the game does not have."),
    "endless-ladder": N_("Some calls can raise each other for ever."),
    "does-not-fit": N_("A house rule does not fit this game."),
    "contradiction": N_("Two of the house rules cannot be played together."),
}


def complaint(found: Diagnostic, draft: Draft | None, _: Translator) -> Data:
    """One that lies in a parent is put on the line of `extends`."""
    said, path = _.diagnostic(found), _path_of(found, draft) if draft else ()
    place = draft.document.key_at((EXTENDS,)) if draft and found.path != FILE else found
    return {
        "severity": found.severity,
        "code": found.code,
        "message": said.message,
        "hint": said.hint,
        "plain": _(_PLAIN[found.code]) if found.code in _PLAIN else capitalized(said.message),
        "line": place.line,
        "column": place.column,
        "length": place.length,
        "path": list(path) or None,
    }


def _path_of(found: Diagnostic, draft: Draft) -> KeyPath:
    documents = (layer.document for layer in reversed(draft.files.layers))
    document = next((each for each in documents if each.source.path == found.path), None)
    return _written_at(document, found) if document else ()


def _written_at(document: Document, found: Diagnostic) -> KeyPath:
    """The key or value that is marked, or else the last key before it on its line."""
    marked = (found.line, found.column, found.length)
    for spans in (document.key_spans, document.value_spans):
        # All that an alias brings is placed at the alias, whose own path comes first.
        if path := next((path for path, span in spans.items() if span == marked), None):
            return path
    keys = document.key_spans.items()
    before = [path for path, span in keys if span[0] == found.line and span[1] < found.column]
    return before[-1] if before else ()
