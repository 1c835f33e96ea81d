"""One line of a list from a chat or a spreadsheet, without what surrounds its names."""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Mapping
from dataclasses import dataclass, field

from truco_rules.text.user_text import one_line

_DATE = r"\d{1,4}[./-]\d{1,2}(?:[./-]\d{1,4})?"
_TIME = r"\d{1,2}[:.]\d\d(?::\d\d)?(?: ?[ap]\.? ?m\.?)?"
_WHEN = rf"(?:{_DATE},? {_TIME}|{_TIME}(?:,? {_DATE})?)"
_STAMP = re.compile(rf"\[{_WHEN}\] ?|{_WHEN} - ", re.IGNORECASE)
_BULLET = re.compile(r"[-\u2010-\u2015*+>•·‣⁃→]+ ?|\[[ xX]?\] ?")
_NUMBER = re.compile(
    r"(?:[(#]|n[º°o]\.? ?)?\d{1,3}(?: ?[-\u2010-\u2015.):,º°ª]+(?!\d)| ?\t|$)|[a-z]\)|#\d{1,3}"
    r"|(?:pareja|dupla|equip[oe]|time|pair|team) \d{1,3} ?[-\u2010-\u2015.):\t]",
    re.IGNORECASE,
)
_BARE_NUMBER = re.compile(r"\d{1,3} ")
_KEYCAPS = re.compile(r"(?:\d\ufe0f?\u20e3)+")
# Emoji are listed by their blocks, since an older Python's tables lack the newer ones.
_EMOJI = re.compile(
    r"(?:[\u203c\u2049\u2139\u2190-\u21ff\u2300-\u27ff\u2900-\u297f\u2b00-\u2bff\U0001f000-\U0001faff]"
    r"[\u200d\ufe0e\ufe0f\U000e0020-\U000e007f]*)+"
)
_HANDSHAKE = re.compile(r"\U0001f91d")
_UNSEEN = re.compile(r"[\xad\u200b\u2060-\u2064\ufe0e\ufe0f\ufeff]")
_CELL_BREAK = re.compile(r'[\t;|]|(?<="),|,(?= ?")')
_QUOTED = re.compile(r'"((?:[^"]|"")*)"')


@dataclass(frozen=True)
class PastedLine:
    number: int
    typed: str
    text: str  # with a tab between cells
    label: str  # what stood before a colon: who sent the message, or a team's own name
    is_item: bool  # it had a number or a bullet
    is_trimmed: bool  # it had those, a time stamp or emoji
    is_struck: bool
    bare_number: str  # one that was left out, though only a space came after it
    masked: Mapping[str, str] = field(default_factory=dict)  # known names, by their word in `text`


def has_letters(text: str) -> bool:
    return any(unicodedata.category(character).startswith("L") for character in text)


def are_numbered(lines: list[str]) -> bool:
    """Whether most lines begin with a number. One before a space is then no part of a name."""
    marks = _BARE_NUMBER, _NUMBER, _KEYCAPS
    return 2 * sum(any(mark.match(one_line(line)) for mark in marks) for line in lines) > len(lines)


def begins_with_number(name: str) -> bool:
    return bool(_BARE_NUMBER.match(name))


def pasted_line(number: int, typed: str, is_numbered: bool) -> PastedLine:
    cells = (one_line(cell) for cell in _CELL_BREAK.split(_UNSEEN.sub("", typed)))
    whole = text = "\t".join(filter(None, map(_unquoted, cells)))
    label = ""
    if stamp := _STAMP.match(text):
        label, _, text = text[stamp.end() :].partition(":")
    has_number = bool(_KEYCAPS.match(text.strip()))
    text = _KEYCAPS.sub("•", text).strip()
    is_item = bool(_EMOJI.match(text))
    text = _EMOJI.sub(" ", _HANDSHAKE.sub(" & ", text)).strip(" \t&")
    text = text[1:-1] if re.fullmatch(r"\*.+\*|_.+_", text) else text  # a chat's bold or italics
    for mark in (_BULLET, _NUMBER, _BULLET):
        if found := mark.match(text):
            text, is_item = text[found.end() :].strip(), True
            has_number |= mark is _NUMBER
    bare = ""
    if is_numbered and not has_number and begins_with_number(text):
        (bare, text), is_item = text.split(" ", 1), True
    is_trimmed = text != whole
    text = re.sub(r"(?<=\w{3})[.!]+$", "", text)  # "Jr." and an initial keep their stop
    before, _, after = text.partition(":")
    if has_letters(before) and has_letters(after):
        label, text = f"{label}: {before}" if label else before, after.strip()
    is_struck = bool(re.fullmatch(r"~.+~", text))
    return PastedLine(
        number, one_line(typed), text, label.strip(), is_item, is_trimmed, is_struck, bare
    )


def _unquoted(cell: str) -> str:
    found = _QUOTED.fullmatch(cell)
    return found[1].replace('""', '"').strip() if found else cell
