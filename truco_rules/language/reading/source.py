"""From the bytes of a file, as any editor saves them, to text."""

from __future__ import annotations

import contextlib
import math
import re
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from truco_rules.language.limits import MAX_BYTES
from truco_rules.text.diagnostics import Place, RulesetError
from truco_rules.text.messages import Message
from truco_rules.text.os_errors import usual_cause
from truco_rules.text.unicode_forms import normalized

_ENCODINGS = ["cp1252", "utf_16", "utf_32"]  # the last two need a byte order mark
# Almost any bytes decode as unmarked UTF-16, so that is allowed only if a NUL starts the file.
_WIDE_ENCODINGS = ["utf_16_le", "utf_16_be", "utf_32"]
_LINE_BREAK = re.compile("\r\n?|[\x85\u2028\u2029]")
_ODD_SPACE = re.compile("[\xa0\u2000-\u200a\u202f\u3000]")
_UNSEEN = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\x7f-\x9f\u200b\u2060\ufeff\ufffe\uffff]")
_UNSEEN_NAMES = {
    "\u200b": Message("zero width space"),
    "\u2060": Message("word joiner"),
    "\ufeff": Message("zero width no-break space"),
}
# The lookbehind starts a match only at the first blank of a run, which keeps the search linear.
_BLANK_END = re.compile(r"[ \t](?<![ \t]{2})[ \t]*$", re.MULTILINE)


@dataclass(frozen=True)
class Source:
    """The text of a file, and the name under which its problems are reported."""

    path: str
    text: str

    @cached_property
    def lines(self) -> list[str]:
        return self.text.split("\n")

    def place(self, line: int = 1, column: int = 1, length: int = 1) -> Place:
        text = self.lines[line - 1] if line <= len(self.lines) else ""
        return Place(self.path, line, column, length, text)

    def place_of(self, offset: int) -> Place:
        line = self.text.count("\n", 0, offset) + 1
        return self.place(line, offset - self.text.rfind("\n", 0, offset))


def read_bytes(path: Path, max_bytes: int = MAX_BYTES) -> bytes:
    """Read at most one byte past the limit, which is enough for `decode` to refuse the file."""
    try:
        with path.open("rb") as file:
            return file.read(max_bytes + 1)
    except (OSError, ValueError) as error:
        raise unreadable(str(path), cause_of(error)) from None


def cause_of(error: Exception) -> str:
    return usual_cause(error) or (getattr(error, "strerror", None) or str(error)).lower()


def unreadable(path: str, cause: str) -> RulesetError:
    message = Message("cannot read this file: {cause}", cause=cause)
    return RulesetError([Place(path).report("unreadable-file", message)])


def read_source(path: Path, max_bytes: int = MAX_BYTES, partial: bool = False) -> Source:
    """With `partial`, a file may end in the middle of a UTF-8 character."""
    data = read_bytes(path, max_bytes)
    if partial and len(data) <= max_bytes:
        data = re.sub(rb"[\xc0-\xff][\x80-\xbf]{0,2}\Z", b"", data)
    return decode(str(path), data, max_bytes)


def decode(path: str, data: bytes, max_bytes: int = MAX_BYTES) -> Source:
    """Valid UTF-8 is read as that. Only the other encodings need a guess."""
    _refuse_excess(path, data, max_bytes)
    is_wide = b"\0" in data[:2]
    if not is_wide:
        with contextlib.suppress(UnicodeDecodeError):
            return _tidied(path, data.decode())
    from charset_normalizer import from_bytes  # slow to import

    allowed = _WIDE_ENCODINGS if is_wide else _ENCODINGS
    best = from_bytes(
        data, steps=1, threshold=math.inf, cp_isolation=allowed, preemptive_behaviour=False
    ).best()
    if best is None:
        message = Message("the file is not text in an encoding that can be read")
        hint = Message("save it as UTF-8")
        raise RulesetError([Place(path).report("bad-encoding", message, hint)])
    return _tidied(path, str(best))


def text_source(path: str, text: str) -> Source:
    """Treat a text as if it had been read from a file. A lone surrogate becomes `?`."""
    data = text.encode("utf-8", "replace")
    _refuse_excess(path, data, MAX_BYTES)
    return _tidied(path, data.decode())


def _refuse_excess(path: str, data: bytes, max_bytes: int) -> None:
    if len(data) > max_bytes:
        message = Message(
            "the file is larger than the limit of {limit} KiB", limit=max_bytes // 1024
        )
        hint = Message("split it into smaller files")
        raise RulesetError([Place(path).report("limit", message, hint)])


def _tidied(path: str, text: str) -> Source:
    text = _LINE_BREAK.sub("\n", text.lstrip("\ufeff").rstrip("\x1a"))
    text = _BLANK_END.sub("", _ODD_SPACE.sub(" ", text))
    return Source(path, normalized("NFC", text))


def refuse_unseen_characters(source: Source) -> None:
    if found := _UNSEEN.search(source.text):
        message = Message(
            "there is an invisible character here: U+{number}, {name}",
            number=f"{ord(found[0]):04X}",
            name=_UNSEEN_NAMES.get(found[0], Message("a control character")),
        )
        hint = Message("delete it, or type the line again; the file must be plain text")
        raise RulesetError([source.place_of(found.start()).report("bad-character", message, hint)])
