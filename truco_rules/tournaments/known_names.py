"""Names that are known to be people's, though they look like a number, a sum or two names."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator
from typing import NamedTuple

_RARE_LETTERS = [*map(chr, range(0xA000, 0xA48C))]  # over twice as many as a line has characters


class Masked(NamedTuple):
    line: str  # with a plain word in place of each name
    names: dict[str, str]  # by that word


class KnownNames:
    def __init__(self, names: Iterable[str]) -> None:
        choices = "|".join(map(re.escape, sorted(filter(None, names), key=len, reverse=True)))
        self._pattern = re.compile(rf"(?<!\w)(?:{choices or '(?!)'})(?!\w)", re.IGNORECASE)

    def masks(self, line: str) -> Iterator[Masked]:
        """With all of them hidden, and then all but the first, which may be the line's number."""
        found = [*self._pattern.finditer(line)]
        for skipped in range(min(len(found), 2)):
            words = (letter * 3 for letter in _RARE_LETTERS if letter not in line)
            text, names = line, {}
            for name, word in zip(reversed(found[skipped:]), words, strict=False):
                text, names[word] = text[: name.start()] + word + text[name.end() :], name[0]
            yield Masked(text, names)
