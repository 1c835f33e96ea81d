"""The comments that ruamel.yaml would lose or misplace.

It ties a comment on a line of its own to the value before it, and drops a key's comments with
the key. Here such a comment stays above what it stood above, or the next thing that is left.
"""

from __future__ import annotations

from bisect import bisect_left
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass

import yaml

from truco_rules.language.document import Document, KeyPath, parse
from truco_rules.language.source import Source


@dataclass(frozen=True)
class _Comment:
    line: int  # from 1
    indent: int  # of its line
    text: str  # empty for a blank line
    is_alone: bool


class Comments:
    def __init__(self, document: Document) -> None:
        self.document = document
        self.found = list(_comments(document.source))

    @property
    def bare_text(self) -> str:
        alone = {comment.line for comment in self.found if comment.is_alone}
        lines = enumerate(self.document.source.lines, 1)
        return "".join(f"{text}\n" for number, text in lines if number not in alone)

    def put_back(self, text: str, indented: bool = True) -> str:
        """Into a text made from `bare_text`. Raises RulesetError if that cannot be read."""
        source = Source(self.document.source.path, text)
        now, lines = _lines_of(parse(source)), text.rstrip("\n").split("\n")
        left = sorted(
            (line, now[path]) for path, line in _lines_of(self.document).items() if path in now
        )
        kept = Counter(comment.text for comment in _comments(source) if comment.text)
        first = min(_lines_of(self.document).values(), default=len(self.document.source.lines) + 1)
        above: dict[int, list[str]] = {}
        for comment in self.found:
            if not comment.is_alone and kept[comment.text] > 0:
                kept[comment.text] -= 1
                continue
            index = bisect_left(left, (comment.line, 0))
            line = left[index][1] if index < len(left) else len(lines) + 1
            indent = " " * comment.indent if indented and comment.text else ""
            above.setdefault(1 if comment.line < first else line, []).append(indent + comment.text)
        joined = []
        for number, written in enumerate([*lines, ""], 1):
            joined += [*above.get(number, ()), written]
        return "\n".join(joined).strip("\n") + "\n"


def _lines_of(document: Document) -> dict[KeyPath, int]:
    """The line on which each key, and each item of a list, starts."""
    items = {p: span for p, span in document.value_spans.items() if p and isinstance(p[-1], int)}
    return {path: span[0] for path, span in {**items, **document.key_spans}.items()}


def _comments(source: Source) -> Iterator[_Comment]:
    """Whatever follows the last token of a line, and the lines that no token touches."""
    ends: dict[int, int] = {}
    for token in yaml.scan(source.text, Loader=getattr(yaml, "CSafeLoader", yaml.SafeLoader)):
        start, end = token.start_mark, token.end_mark
        if (start.line, start.column) != (end.line, end.column):
            ends.update((line, len(source.lines[line])) for line in range(start.line, end.line))
            if getattr(token, "style", None) in ("|", ">"):
                ends[start.line] = start.column
            if end.column:
                ends[end.line] = end.column
    for index, line in enumerate(source.text.rstrip("\n").splitlines()):
        _before, mark, words = line[ends.get(index, 0) :].partition("#")
        if mark or index not in ends:
            indent = len(line) - len(line.lstrip())
            yield _Comment(index + 1, indent, mark + words, index not in ends)
