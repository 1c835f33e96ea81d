"""Check that no two moves can be mistaken for each other when typed."""

from __future__ import annotations

import re
from collections.abc import Iterator

from truco_rules.language.build import cards_of
from truco_rules.language.merging.ancestry import Ancestry
from truco_rules.language.merging.layers import Data
from truco_rules.language.notation import (
    ACCEPT,
    ANY_CALL,
    AWAY_SUFFIX,
    BLIND,
    DECLINE,
    FACE_DOWN,
    FACE_DOWN_SUFFIX,
    FACE_UP,
    FOLD,
    PASS,
)
from truco_rules.language.reading.document import KeyPath
from truco_rules.text.diagnostics import Diagnostic, quoted
from truco_rules.text.messages import Message
from truco_rules.text.suggest import folded

_RESERVED = {folded(move): move for move in (ACCEPT, DECLINE, FOLD, BLIND)}
_KEPT_FOR_CONDITIONS = (
    FACE_UP,
    FACE_DOWN,
    ANY_CALL,
    PASS,
    "truco",
    "envido",
    "flor",
    "none",
    "any",
)


def named_moves(data: Data) -> Iterator[tuple[KeyPath, str, Data]]:
    for kind, chant in data.get("chants", {}).items():
        for name, call in chant.get("calls", {}).items():
            yield ("chants", kind, "calls", name), name, call
        if "postpone" in chant:
            yield ("chants", kind, "postpone"), chant["postpone"], {}
    for name, redeal in data.get("redeals", {}).items():
        yield ("redeals", name), name, redeal
    for name, move in data.get("moves", {}).items():
        if move.keys() & {"then", "accepted", "declined"}:
            yield ("moves", name), name, move


def _card_words(deck: Data, puts_away: bool) -> frozenset[str]:
    suffixes = ["", folded(FACE_DOWN_SUFFIX), *([folded(AWAY_SUFFIX)] if puts_away else [])]
    return frozenset(card.lower() + suffix for card in cards_of(deck) for suffix in suffixes)


def check_names(data: Data, files: Ancestry) -> Iterator[Diagnostic]:
    deck = data.get("deck", {})
    cards = _card_words(deck, "sides" in data) if "suits" in deck and "ranks" in deck else ()
    moves = list(named_moves(data))
    numbered = [re.escape(folded(name)) for _, name, move in moves if move.get("adds") == "any"]
    taken: dict[str, tuple[KeyPath, KeyPath, str]] = {}
    for owner, name, move in moves:
        typed = [((*owner, "typed", i), text) for i, text in enumerate(move.get("typed", ()))]
        for path, text in [(owner, name), *typed]:
            word = folded(text)
            first_owner, first_path, first_name = taken.setdefault(word, (owner, path, name))
            if path == ("moves", name) and name in _KEPT_FOR_CONDITIONS:
                message = Message(
                    "{name} is also a word of the game, which takes no effects", name=quoted(text)
                )
            elif word in _RESERVED:
                message = Message(
                    "{name} is also the move {move}",
                    name=quoted(text),
                    move=quoted(_RESERVED[word]),
                )
            elif word == "state":
                message = Message(
                    "{name} is also a word that the state machine needs", name=quoted(text)
                )
            elif word in cards:
                message = Message("{name} is also a card", name=quoted(text))
            elif first_owner != owner:
                message = Message(
                    "{name} is also the move {move} of {key}",
                    name=quoted(text),
                    move=quoted(first_name),
                    key=".".join(map(str, first_owner[:2])),
                )
            elif word.isdigit() or any(re.fullmatch(rf"{call}\d+", word) for call in numbered):
                message = Message(
                    "{name} is also a number that a player may type", name=quoted(text)
                )
            else:
                continue
            hint = Message("rename it")
            if path == owner != first_owner and owner[:-1] == first_owner[:-1]:
                hint = Message(
                    "to change that move, write {meant}; for a new one, rename it",
                    meant=quoted(first_name),
                )
            if path == ("moves", name):
                hint = Message("rename it; to add effects to a move of the game, write a clause")
            place = files.blame(path, first_path, key=path == owner)
            yield place.report("name-clash", message, hint)
