"""Text that people type, such as titles, names and chat. It is kept as typed wherever that is safe.

The characters are listed here because `str.isprintable` follows each Python's own Unicode tables:
it refuses any emoji that is newer than those, and the joiners that emoji and many scripts need.
"""

from __future__ import annotations

import re
import unicodedata

from truco_rules.text.unicode_forms import normalized

MAX_NAME = 40  # characters, for a person or a team

# Controls, line breaks, what changes the direction or layout of the text around it, and what
# UTF-8 or XML cannot hold.
_STEERING = re.compile(
    r"[\x00-\x1f\x7f-\x9f\u061c\u200e\u200f\u2028-\u202e\u2066-\u206f\ud800-\udfff"
    r"\ufff9-\ufffb\ufffe\uffff]"
)
# Joiners, fillers, selectors, tags and blank symbols. They are harmless, but draw nothing.
_UNSEEN = (
    r"\xad\u034f\u115f\u1160\u17b4\u17b5\u180b-\u180f\u200b-\u200d\u2060-\u2065\u2800\u3164"
    r"\ufe00-\ufe0f\ufeff\uffa0\ufff0-\ufff8\ufffc\U0001bca0-\U0001bca3\U0001d159"
    r"\U0001d173-\U0001d17a\U000e0000-\U000e0fff"
)
_BLANK = re.compile(rf"[\s{_UNSEEN}]")
# An odd space, or unseen characters that follow nothing which they could shape. A keycap emoji
# is the one thing that they make of an ASCII character.
_STRAY = re.compile(rf"[^\S ]|(?<![^\x00-\x7f])(?!\ufe0f\u20e3)[{_UNSEEN}]+")
# Cyrillic and Greek letters that pass for Latin ones, as capitals or as they are.
_AS_LATIN = str.maketrans("авекмнорстухіјѕαβεζηικμνορτυχ", "abekmhopctyxijsabezhikmnoptyx")


def printable(text: str) -> str:
    """Replace with escapes the characters that could control a terminal or reorder a page."""
    return _STEERING.sub(_spelt_out, text)


def revealed(text: str) -> str:
    """As `printable`, and with stray unseen characters spelt out, since they may be the mistake."""
    return printable(_STRAY.sub(_spelt_out, text))


def _spelt_out(found: re.Match[str]) -> str:
    return ascii(found[0])[1:-1]


def one_line(text: str) -> str:
    """The text on one line, in NFC, without control characters. Empty if it would look blank."""
    words = _STEERING.sub("", " ".join(text.split())).split()
    line = normalized("NFC", " ".join(words))
    for start, first in enumerate(line):
        if _is_seen(first):
            return line[start:]
    return ""


def _is_seen(character: str) -> bool:
    return not _BLANK.match(character) and unicodedata.category(character) not in ("Mn", "Me")


def name_key(name: str) -> str:
    """A key that is equal for names that differ only in case, spacing, style or unseen marks."""
    letters = normalized("NFKD", _BLANK.sub("", one_line(name))).casefold()
    return normalized("NFKD", letters).replace(" ", "").translate(_AS_LATIN)
