"""Plain text in columns, measured by the room that it takes on a terminal.

Rich does the measuring. Its tables are not used for plain reports, since they break lines in
other places than the released formats do, and are slow to import.
"""

from __future__ import annotations

import textwrap
from collections.abc import Container, Iterable, Sequence
from typing import Literal

from rich.cells import cell_len

GAP = "  "


def widest(texts: Iterable[str]) -> int:
    return max(map(cell_len, texts), default=0)


def padded(text: str, width: int, align: Literal["<", "^", ">"] = "<") -> str:
    return f"{text:{align}{max(0, width - cell_len(text) + len(text))}}"


def column_widths(rows: Iterable[Sequence[str]]) -> list[int]:
    return [widest(column) for column in zip(*rows, strict=True)]


def lined_up(rows: Sequence[Sequence[str]], right: Container[int] = ()) -> list[str]:
    """A line for each row. `right` has the columns, counted from 0, that align to the right."""
    widths = column_widths(rows)
    return [
        GAP.join(
            padded(cell, widths[n], ">" if n in right else "<") for n, cell in enumerate(row)
        ).rstrip()
        for row in rows
    ]


def fitted(
    text: str,
    width: int,
    initial_indent: str = "",
    subsequent_indent: str = "",
    break_on_hyphens: bool = True,
) -> list[str]:
    """As `textwrap.wrap`, which counts characters: this finds how many of them fit on a line."""
    wrapper = textwrap.TextWrapper(
        width, initial_indent, subsequent_indent, break_on_hyphens=break_on_hyphens
    )
    most = width + min(width, max(0, len(text) - cell_len(text)))  # an accent may take no room
    too_few = max(width // 2 - 1, len(initial_indent), len(subsequent_indent))
    for characters in range(most, too_few, -1):
        wrapper.width = characters
        if widest(lines := wrapper.wrap(text)) <= width:
            return lines
    wrapper.width = width
    return wrapper.wrap(text.lstrip())  # with no room left, textwrap never gets past a space
