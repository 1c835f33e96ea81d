"""Understand a move as people type it, in any of the languages."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence

from truco_rules.engine.illegal_move import IllegalMove
from truco_rules.engine.refusals import NOT_YOUR_TURN
from truco_rules.engine.view import View
from truco_rules.language import notation
from truco_rules.language.model import Call, MoveRule, Redeal
from truco_rules.language.ruleset import Ruleset
from truco_rules.referee.arguments import check_argument
from truco_rules.text.diagnostics import printable
from truco_rules.text.localized import Text
from truco_rules.text.messages import Message, any_of
from truco_rules.text.suggest import folded, nearest
from truco_rules.wording.menu import Choice, choices
from truco_rules.wording.terms import Terms
from truco_rules.wording.translator import LANGUAGES, Translator

_NUMBERS = {
    "1": "uno as ancho um one ace",
    "2": "dos dois two",
    "3": "tres three",
    "4": "cuatro quatro four",
    "5": "cinco five",
    "6": "seis six",
    "7": "siete sete seven",
    "8": "ocho oito eight",
    "9": "nueve nove nine",
    "10": "diez dez ten",
    "11": "once onze eleven",
    "12": "doce doze twelve",
    "A": "as ace",
    "J": "valete jack",
    "Q": "dama queen",
    "K": "rey rei king",
}
_EVERYDAY = {
    notation.ACCEPT: ("sí", "yes", "accept", "acepto", "sim", "aceito", "quero", "cai"),
    notation.DECLINE: ("no", "decline", "no acepto", "não", "não quero", "corro"),
    notation.FOLD: ("fold", "al mazo", "me voy", "me voy al mazo", "ir al mazo", "desisto"),
    notation.BLIND: ("a ciegas", "no escuro"),
    notation.PASS: ("paso", "passo"),
}
_FACE_DOWN = ("down", "face down", "tapada", "boca abajo", "coberta", "encoberta")
_AWAY = ("{}", "{} away", "put away {}", "descartar {}", "descarto {}")
_ARTICLE = re.compile(r"^(el|la|the|o|a) +", re.IGNORECASE)
_ASIDE = re.compile(r"\([^()]*\)$")
_JOINERS = ("y", "and", "e")
# Spellings that sound alike in Spanish or Portuguese, each with the one that stands for them all.
_SAME_SOUNDS = (
    ("v", "b"),
    ("mb", "nb"),
    ("z|c(?=[ei])", "s"),
    ("qu?|c", "k"),
    ("ll|y", "i"),
    ("h", ""),
    (r"(.)\1", r"\1"),
)
_SHORTEST_PART = 4  # letters, so that "no" or "al" is never taken for a call
_MOST_QUOTED = 200  # characters of a text that an error repeats
MENU_NUMBER = re.compile(r"(\d{1,9})\.*")


class UnknownMove(IllegalMove):
    """The text is no move. `moves` has the move that it most resembles, if that is legal."""

    moves: Sequence[str] = ()


class AmbiguousMove(IllegalMove):
    """The text could mean any of `moves`."""

    moves: Sequence[str] = ()


def parse_move(rules: Ruleset, view: View, text: str) -> str:
    """The one move of `view.legal` that a person typed. Raises a kind of IllegalMove otherwise."""
    move, *others = parse_moves(rules, view, text)
    if others:
        message = Message("Type one move at a time.")
        raise IllegalMove("several-moves", message.template, message.fields)
    if move not in view.legal:
        message = Message("That move is not allowed now: {move}.", move=_named(rules, view, [move]))
        raise IllegalMove("not-legal", message.template, message.fields)
    return move


def parse_moves(
    rules: Ruleset, view: View, text: str, menu: Sequence[Choice] | None = None
) -> list[str]:
    """The move that a person typed, or two in one breath. Raises UnknownMove or AmbiguousMove.

    The moves may be illegal, since only the referee can say why, or judge the second of two.
    A number is looked up in `menu`, which is the View's `choices` unless another was shown.
    """
    check_argument("text", text, str)
    text = text.strip()
    menu = choices(Terms(rules, Translator("en")), view) if menu is None else menu
    if number := MENU_NUMBER.fullmatch(text):
        return _picked(rules, view, menu, int(number[1]))
    if not text and notation.PASS in view.legal:
        return [notation.PASS]
    spellings = Spellings(rules, view)
    first, _space, rest = text.partition(" ")
    by_number = {str(n): row.codes[0] for n, row in enumerate(menu, 1) if len(row.codes) == 1}
    if first in by_number and not spellings.exactly(text) and spellings.one(rest):
        text = f"{by_number[first]} {rest}"  # as in "1 truco"
    if len(meant := spellings.one(text)) > 1:
        message = Message("Which do you mean: {options}?", options=_named(rules, view, meant))
        raise _error(AmbiguousMove, "ambiguous-move", message, meant)
    if not (moves := meant or spellings.several(text)):
        raise _not_a_move(spellings, text)
    if len(moves) > 1 or moves[0] not in rules.calls or not rules.calls[moves[0]].any_amount:
        return moves
    # A call that takes a number was typed without one.
    lowest = notation.with_amount(moves[0], 1)
    rows = [n for n, row in enumerate(menu, 1) if lowest in row.codes]
    return _picked(rules, view, menu, rows[0]) if rows else [lowest]


def _picked(rules: Ruleset, view: View, menu: Sequence[Choice], number: int) -> list[str]:
    if not menu:
        raise IllegalMove(NOT_YOUR_TURN.code, NOT_YOUR_TURN.template, {})
    if not 1 <= number <= len(menu):
        message = Message("Choose a number from 1 to {last}.", last=len(menu))
        raise _error(UnknownMove, "not-on-menu", message)
    codes = menu[number - 1].codes
    if menu[number - 1].asks_number:
        message = Message(
            'Add a number from 1 to {last}, as in "{example}".',
            last=len(codes),
            example=_named(rules, view, codes[:1]),
        )
        raise _error(AmbiguousMove, "missing-amount", message, codes)
    return codes


def _not_a_move(spellings: Spellings, text: str) -> IllegalMove:
    rules, view, typed = spellings.rules, spellings.view, printable(text[:_MOST_QUOTED])
    # A call is recognized even when it is not allowed now, but a card only if it can be played.
    known = {
        word: code
        for word, (code, *_others) in spellings.codes.items()
        if code in view.legal or code in (*rules.calls, notation.ACCEPT, notation.DECLINE)
    }
    sound = _sound(text)
    word = next((word for word in known if _sound(word) == sound), None) or nearest(text, known)
    if word is None:
        return _error(UnknownMove, "unknown-move", Message('"{text}" is not a move.', text=typed))
    meant = [known[word]]
    guess = _named(rules, view, meant)
    message = Message('"{text}" is not a move. Did you mean {move}?', text=typed, move=guess)
    return _error(UnknownMove, "unknown-move", message, meant if meant[0] in view.legal else ())


def _sound(text: str) -> str:
    sound = folded(text)
    for spelling, usual in _SAME_SOUNDS:
        sound = re.sub(spelling, usual, sound)
    return sound


def _error(
    kind: type[UnknownMove | AmbiguousMove], code: str, message: Message, moves: Sequence[str] = ()
) -> IllegalMove:
    error = kind(code, message.template, message.fields)
    error.moves = tuple(moves)
    return error


def _named(rules: Ruleset, view: View, moves: Sequence[str]) -> Message:
    """The moves' labels in every language, since an error does not know who will read it."""
    readers = [Terms(rules, Translator(language)) for language in sorted(LANGUAGES)]
    return any_of(
        Text(tuple((terms.language, terms.move(move, view)) for terms in readers)) for move in moves
    )


def _all(text: Text | None) -> tuple[str, ...]:
    return text.spellings if text else ()


def word_spellings(rules: Ruleset) -> Iterator[tuple[str, str]]:
    """Each way to type a move that is no card, with its code."""
    named: dict[str, Call | Redeal | MoveRule]
    named = {**rules.calls, **rules.redeals, **rules.own_moves}
    for name, move in named.items():
        for spelling in (name, *move.say.spellings, *move.typed):
            yield spelling, name
    if rules.flor and rules.flor.postpone:
        yield rules.flor.postpone, rules.flor.postpone
    own = {
        notation.ACCEPT: [rules.words.get("accept"), *(chant.accept for chant in rules.chants)],
        notation.DECLINE: [
            rules.words.get("decline"),
            *(chant.decline for chant in rules.chants),
        ],
        notation.FOLD: [rules.words.get("fold")],
    }
    for code, everyday in _EVERYDAY.items():
        said = [spelling for text in own.get(code, ()) for spelling in _all(text)]
        for spelling in (code, *everyday, *said):
            yield spelling, code


class Spellings:
    """Every way to type each move, as `codes`: from a folded text to the moves that it spells."""

    def __init__(self, rules: Ruleset, view: View) -> None:
        self.rules, self.view = rules, view
        self.codes: dict[str, list[str]] = {}
        for spelling, code in [*word_spellings(rules), *self._cards()]:
            self._add(spelling, code)
            if not spelling.startswith("A "):  # here the A is an ace, not an article
                self._add(_ARTICLE.sub("", spelling), code)

    def _add(self, spelling: str, code: str) -> None:
        codes = self.codes.setdefault(folded(spelling), [])
        if code not in codes:
            codes.append(code)

    def exactly(self, text: str) -> list[str]:
        """The moves that a text spells in full, with or without the aside of a menu's label."""
        bare = _ASIDE.sub("", text.strip())
        for word in (folded(text), folded(bare), folded(_ARTICLE.sub("", bare))):
            if word and (codes := self.codes.get(word) or self._with_number(word)):
                return codes
        return []

    def one(self, text: str) -> list[str]:
        """The moves that a text could mean. Legal ones, if there are any, rule out the others."""
        codes = self.exactly(text) or self._calls_with(folded(_ARTICLE.sub("", text.strip())))
        moves = self.rules.moves
        legal = {*self.view.legal, *(moves[m].trigger for m in self.view.legal if m in moves)}
        return [code for code in codes if code in legal] or codes[:1]

    def _calls_with(self, part: str) -> list[str]:
        """The calls and own moves with a word that begins like this: "falta", "resto"."""
        if len(part) < _SHORTEST_PART:
            return []
        return [
            name
            for name in (*self.rules.calls, *self.rules.own_moves)
            if any(
                folded(word).startswith(part)
                for said in (name, *self.rules.said(name).spellings)
                for word in (said, *re.split(r"[\s_]+", said))
            )
        ]

    def several(self, text: str) -> list[str]:
        """Two moves in one breath, such as a card and a call. "Quiero retruco" is one raise."""
        words = text.replace(",", " ").split()[:12]
        for cut in range(1, len(words)):
            rest = words[cut + 1 :] if words[cut].lower() in _JOINERS else words[cut:]
            first, second = self.one(" ".join(words[:cut])), self.one(" ".join(rest))
            if len(first) == len(second) == 1:
                raises = first[0] == notation.ACCEPT and self._is_raise(second[0])
                return second if raises else first + second
        return []

    def _is_raise(self, code: str) -> bool:
        call = self.rules.calls.get(self.view.waiting.call) if self.view.waiting else None
        return call is not None and code in call.raises

    def _with_number(self, word: str) -> list[str]:
        number = re.search(r"^[0-9]{1,2}|[0-9]{1,2}$", word)
        names = self.codes.get(word.replace(number[0], "", 1), []) if number else []
        calls = [name for name in names if name in self.rules.calls]
        taking = [name for name in calls if self.rules.calls[name].any_amount]
        return [notation.with_amount(name, int(number[0])) for name in taking if number]

    def _cards(self) -> Iterator[tuple[str, str]]:
        rules = self.rules.decided(self.view.decided)
        deck, ranking = rules.deck, rules.ranking(self.view.turn_up)
        for card in deck.cards:
            rank, suit = card[:-1], deck.suits[card[-1]]
            rank_names = _all(deck.nicknames.get(rank))
            spellings = [card, *_all(deck.nicknames.get(card)), *rank_names]
            if card in ranking.piezas:
                spellings.append(ranking.piezas[card].name)
            if card in ranking.manilhas:
                spellings += _all(deck.nicknames.get(suit.letter))
            spellings += [
                f"{rank_name} {link} {suit_name}"
                for rank_name in (rank, *rank_names, *_NUMBERS.get(rank, "").split())
                for link in ("de", "of", "")
                for plural in _all(suit.name)
                for suit_name in (plural, plural.removesuffix("s"))
            ]
            for spelling in spellings:
                yield spelling, card
                if notation.put_away(card) in self.view.legal:  # the bare name also means this
                    for form in _AWAY:
                        yield form.format(spelling), notation.put_away(card)
                if card in self.view.hand:
                    for suffix in _FACE_DOWN:
                        yield f"{spelling} {suffix}", notation.face_down(card)
