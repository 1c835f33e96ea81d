"""Read a pasted list of players or teams, and say what was made of each doubtful line."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field, replace

from truco_rules.engine.setups import SetupError
from truco_rules.text.diagnostics import quoted
from truco_rules.text.messages import Message, Plural, all_of
from truco_rules.text.user_text import MAX_NAME, name_key, one_line
from truco_rules.tournaments.columns import find_columns
from truco_rules.tournaments.known_names import KnownNames
from truco_rules.tournaments.pasted import (
    PastedLine,
    are_numbered,
    begins_with_number,
    has_letters,
    pasted_line,
)
from truco_rules.tournaments.plan import MAX_ENTRANTS

MAX_LINE = 500
MAX_TEXT = 50_000

# What stands between partners, from the surest. A name may itself hold one of the later ones.
_SURE = (r"\t", r"[/\\]", r"[&+]", r"\s[-\u2010-\u2015]+|[-\u2010-\u2015]+\s|[\u2013\u2014]")
_WORD = r"(?i:(?<=\s)(?:y|e|and|con|com)(?=\s|$))"
_DOUBTFUL = rf",|{_WORD}"
_ANY_SEPARATOR = re.compile("|".join((*_SURE, _DOUBTFUL)))
_COLUMN = (
    r"(?:nombre|nome|name|apellido|sobrenome|surname|ju?o?gadore?a?|player|pareja|dupla|pair|par"
    r"|equip[oe]|time|team|integrante|participante?|entrant|companer[oa]|parceir[oa]|partner"
    r"|n|no|nro|numero|number|tel|telefon[oe]|phone|[abcye]|and|de|del|da|do)s?"
)
_TITLE = (
    r"torneo|torneio|tournament|campeonato|championship|truco|lista|list|inscrip?t[oa]s"
    r"|inscripcion(?:es)?|inscricoes|anotad[oa]s|confirmad[oa]s|parejas|duplas|equipos|equipes"
    r"|participantes|jugadores|jogadores|players|entrants|teams|pairs"
)
_SUBSTITUTES = (
    r"(?:(?:parejas?|duplas?) )?(?:suplentes?|reservas?|substitut[eo]s?|reserves?|subs"
    r"|(?:lista de|en|em) espera|wait(?:ing)? ?list)"
)
_BRACKETS = re.compile(r"\(.*\)|\[.*\]")


@dataclass(frozen=True, slots=True)
class Note:
    line: int  # from 1
    message: Message
    is_error: bool = False  # the line gave no entrant, and must be fixed before a draw


@dataclass(frozen=True)
class Reading:
    entrants: list[tuple[str, ...]] = field(default_factory=list)
    notes: list[Note] = field(default_factory=list)


def person_key(name: str) -> str:
    """A key that is equal for names that differ only in case, accents, spacing or unseen marks."""
    return re.sub(r"[\u0300-\u036f]", "", name_key(name))


def read_entrants(text: str, size: int, members: Iterable[str] = ()) -> Reading:
    """The entrants of a list with one on each line. `size` is the number of people in a team.

    Each of the names in `members` is read as one person, whatever it looks like.
    """
    if not isinstance(size, int) or size < 1:
        raise SetupError(Message("a team has at least one player"))
    if too_long := _too_long(text):
        return Reading([], [too_long])
    typed = {number: line for number, line in enumerate(text.splitlines(), 1) if one_line(line)}
    members, start = [*members], 0
    if columns := find_columns(typed, size):
        start = sum(number <= columns.line for number in typed)
        typed |= {n: columns.picked(row) for n, row in typed.items() if n > columns.line}
    is_numbered = are_numbered(list(typed.values()))
    known = KnownNames(filter(_may_be_misread, members))
    lines = [_line(number, line, is_numbered, known, size) for number, line in typed.items()]
    has_bare_numbers = 2 * sum(bool(line.bare_number) for line in lines) > len(lines)
    reader = _Reader(size, members, has_bare_numbers)
    start = start or _start_of_list(lines, size)
    for index, line in enumerate(lines):
        reader.read(line, is_heading=index < start)
        if columns and columns.others and line.number == columns.line:
            unread = all_of(map(quoted, columns.others))
            why = Message("these columns were left out: {columns}", columns=unread)
            reader.notes.append(Note(line.number, why))
        if len(reader.entrants) > MAX_ENTRANTS:
            reader.entrants.pop()
            full = Message(
                "there is room for {most} entrants, so the list was not read from here on",
                most=MAX_ENTRANTS,
            )
            reader.notes.append(Note(line.number, full, is_error=True))
            break
    return Reading(reader.entrants, reader.notes)


def _too_long(text: str) -> Note | None:
    lines = text[: MAX_TEXT + 1].splitlines()
    for number, line in enumerate(lines, 1):
        if len(line) > MAX_LINE:
            why = Message(
                "a line has at most {most} characters: put each entrant on its own", most=MAX_LINE
            )
            return Note(number, why, is_error=True)
    if len(text) > MAX_TEXT:
        why = Message("a list has at most {most} characters", most=MAX_TEXT)
        return Note(len(lines), why, is_error=True)
    return None


def _may_be_misread(name: str) -> bool:
    is_plain = name.replace(" ", "").isalpha() and not _ANY_SEPARATOR.search(name)
    return not is_plain or _is_heading(name)


def _line(number: int, typed: str, is_numbered: bool, known: KnownNames, size: int) -> PastedLine:
    """Known names are kept whole only if that gives a full team, since "7" may also be a number."""
    for masked in known.masks(typed):
        line = pasted_line(number, masked.line, is_numbered)
        names = _split(line.text, size)[0]
        if len(names) == size and masked.names.keys() <= {*names}:
            return replace(line, typed=one_line(typed), masked=masked.names)
    return pasted_line(number, typed, is_numbered)


def _start_of_list(lines: list[PastedLine], size: int) -> int:
    """The index of the first line after the titles and the names of columns."""
    if not lines:
        return 0
    has_items = 2 * sum(line.is_item for line in lines) > len(lines)
    # If the last line looks like a heading too, the entrants are called "Player 1" and so on.
    has_real_names = not _is_heading(lines[-1].text)
    columns = [n for n, line in enumerate(lines[:5]) if has_real_names and _is_columns(line.text)]
    for index, line in enumerate(lines):
        is_title = (has_real_names and _is_heading(line.text)) or index < max(columns, default=0)
        if is_title or line.text.endswith(":"):
            continue
        if has_items and line.is_item:
            # A copy that starts at the first name misses the first number.
            return index - (index > 0 and bool(re.match(r"2\D", line.typed)))
        if not has_items and len(_split(line.text, size)[0]) >= size:
            return index
    return 0


def _words(text: str) -> list[str]:
    """In lower case, without accents."""
    words = re.findall(r"[^\W\d_]+", text.replace("º", ""))
    return [person_key(word) for word in words]


def _is_columns(text: str) -> bool:
    words = _words(text)
    return any(len(word) > 3 for word in words) and all(re.fullmatch(_COLUMN, w) for w in words)


def _is_heading(text: str) -> bool:
    return _is_columns(text) or any(re.fullmatch(_TITLE, word) for word in _words(text)[:1])


def _names_substitutes(text: str) -> bool:
    return bool(re.fullmatch(_SUBSTITUTES, " ".join(_words(text))))


def _split(text: str, size: int) -> tuple[list[str], list[str]]:
    """The names in a line, as near to `size` as it allows, and the pieces that are no name."""
    names, others = [text], list[str]()
    for separator in (*_SURE, _DOUBTFUL, "-"):
        pieces = [_tidy(piece) for name in names for piece in re.split(separator, name)]
        found = [piece for piece in pieces if has_letters(piece)]
        if separator == _DOUBTFUL and len(found) > size:
            # "Pérez, Ana y Gómez, Luis" is a pair, but "Ana, Luis y Eva" is not.
            people = [_tidy(piece) for name in names for piece in re.split(_WORD, name)]
            if size == 1:
                break
            if all(person.count(",") == 1 for person in people):
                return people, others
        if separator == "-" and len(found) != size:
            break
        names = found
        others += [piece for piece in pieces if piece and not has_letters(piece)]
        if len(names) >= size > 1 or (size == 1 and separator == _DOUBTFUL):
            break
    return names, others


def _tidy(piece: str) -> str:
    return one_line(piece).strip(" ,*_•")


class _Reader:
    def __init__(self, size: int, members: Iterable[str], has_bare_numbers: bool) -> None:
        self.size = size
        self._members = {person_key(name): name for name in members}
        self._has_bare_numbers = has_bare_numbers
        self._is_under_substitutes = False  # whether the last heading announced them
        self.entrants: list[tuple[str, ...]] = []
        self.notes: list[Note] = []
        self._people: dict[str, int] = {}  # the line of each name, by its key
        self._teams: dict[frozenset[str], int] = {}
        self._has_trimmed = False

    def read(self, line: PastedLine, is_heading: bool) -> None:
        names, others = _split(line.text, self.size)
        names = [line.masked.get(name, name) for name in names]
        keys = frozenset(map(person_key, names))
        # Above the first entrant, "Reservas" is more likely to mean bookings.
        if self.entrants and _names_substitutes(line.text):
            is_heading = self._is_under_substitutes = True
        elif line.text.endswith(":"):
            self._is_under_substitutes = False
        if why := self._why_skipped(line, names, keys, is_heading):
            self.notes.append(Note(line.number, why))
        elif why := self._why_wrong(line, names):
            self.notes.append(Note(line.number, why, is_error=True))
        else:
            self.entrants.append(tuple(names))
            self._teams[keys] = line.number
            self._people.update(dict.fromkeys(keys, line.number))
            self.notes += [Note(line.number, doubt) for doubt in self._doubts(line, names, others)]

    def _why_skipped(
        self, line: PastedLine, names: list[str], keys: frozenset[str], is_heading: bool
    ) -> Message | None:
        text = quoted(line.typed)
        if not names:
            return Message("{text} has no name, and was left out", text=text)
        if is_heading or line.text.endswith(":"):
            return Message("{text} was taken for a heading, and left out", text=text)
        if line.is_struck:
            return Message("{text} is struck through, and was left out", text=text)
        if self._is_under_substitutes or _names_substitutes(line.label.rpartition(":")[2]):
            return Message("{text} is listed among the substitutes, and was left out", text=text)
        # One name twice may well be two people, but a whole team twice is a repeat.
        if len(names) == self.size > 1 and keys in self._teams:
            return Message(
                "{text} repeats line {line}, and was left out", text=text, line=self._teams[keys]
            )
        return None

    def _why_wrong(self, line: PastedLine, names: list[str]) -> Message | None:
        if self.size == 1 and len(names) > 1:
            return Message(
                "{names} were read as several names: put one on each line, "
                "or type {name} if they are one person's",
                names=all_of(map(quoted, names)),
                name=quoted(" ".join(names)),
            )
        if len(names) != self.size:
            return Plural(
                "{text} has {count} name, and a team has {size}: put / between the partners",
                "{text} has {count} names, and a team has {size}: put / between the partners",
                len(names),
                text=quoted(line.typed),
                size=self.size,
            )
        seen = dict(self._people)
        for name in names:
            if len(name) > MAX_NAME:
                return Message(
                    "the name {name} has more than {most} characters",
                    name=quoted(name),
                    most=MAX_NAME,
                )
            if (key := person_key(name)) in seen:
                return Message(
                    "{name} is already on line {line}: if they are two people, add a surname",
                    name=quoted(name),
                    line=seen[key],
                )
            seen[key] = line.number
        return None

    def _doubts(self, line: PastedLine, names: list[str], others: list[str]) -> list[Message]:
        doubts = []
        if line.is_trimmed and not self._has_trimmed:
            self._has_trimmed = True
            doubts.append(
                Message("numbering, bullets, emoji and time stamps were left out, here and below")
            )
        odd_number = "" if self._has_bare_numbers else line.bare_number
        if dropped := [quoted(piece) for piece in (odd_number, line.label, *others) if piece]:
            doubts.append(Message("left out, as no player's name: {text}", text=all_of(dropped)))
        if self.size > 1 and not _ANY_SEPARATOR.search(line.text):
            doubts.append(Message("the hyphen in {text} parts the names", text=quoted(line.typed)))
        new = [name for name in names if person_key(name) not in self._members]
        return doubts + [doubt for name in new for doubt in self._doubts_of_name(name)]

    def _doubts_of_name(self, name: str) -> Iterator[Message]:
        if _ANY_SEPARATOR.search(name):
            yield Message("{name} was taken for one person", name=quoted(name))
        if begins_with_number(name):
            yield Message("the number in {name} was kept as part of the name", name=quoted(name))
        # Brackets may hold a remark, or tell two people apart.
        if member := self._members.get(person_key(one_line(_BRACKETS.sub(" ", name)))):
            yield Message(
                "{name} was taken for a new member: if it is {member}, delete what is in brackets",
                name=quoted(name),
                member=quoted(member),
            )
        elif _BRACKETS.search(name):
            yield Message("the brackets in {name} were kept as part of the name", name=quoted(name))
