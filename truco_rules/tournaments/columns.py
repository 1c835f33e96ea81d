"""Rows from a spreadsheet, whose heading says which columns hold the players' names."""

from __future__ import annotations

import csv
import re
from itertools import islice, product
from typing import NamedTuple

from truco_rules.text.user_text import one_line

_PLAYER = re.compile(
    r"(?:nombre|nome|name|ju?o?gadora?|player|integrante|participante?|compañer[oa]|parceir[oa]"
    r"|partner)(?: completo| y apellido)? ?[\dabc]?",
    re.IGNORECASE,
)
_SURNAME = re.compile(r"(?:apellidos?|sobrenome|surname) ?[\dabc]?", re.IGNORECASE)


class Columns(NamedTuple):
    line: int  # the heading's
    delimiter: str
    people: list[list[int]]  # for each partner, the column of the name and that of any surname
    others: list[str]  # the headings of the columns that are not read

    def picked(self, row: str) -> str:
        """A line with fewer cells is no row of this sheet, and stays as it is."""
        cells = dict(enumerate(_cells(row, self.delimiter)))
        if len(cells) <= self.people[-1][0]:
            return row
        return "\t".join(" ".join(cells.get(n, "") for n in person) for person in self.people)


def find_columns(lines: dict[int, str], size: int) -> Columns | None:
    for (number, line), delimiter in product(islice(lines.items(), 5), "\t;,"):
        cells = [one_line(cell) for cell in _cells(line, delimiter)]
        people = [[n] for n, cell in enumerate(cells) if _PLAYER.fullmatch(cell)]
        # If the last row has such names too, then the entrants are called "Player 1" and so on.
        last = map(one_line, _cells(lines[max(lines)], delimiter))
        if len(people) != size or len(cells) < 2 or any(map(_PLAYER.fullmatch, last)):
            continue
        surnames = [n for n, cell in enumerate(cells) if _SURNAME.fullmatch(cell)]
        if len(surnames) == size:
            people = [[*person, n] for person, n in zip(people, surnames, strict=True)]
        others = [cell for n, cell in enumerate(cells) if not any(n in each for each in people)]
        return Columns(number, delimiter, people, [cell for cell in others if cell])
    return None


def _cells(line: str, delimiter: str) -> list[str]:
    return next(csv.reader([line.replace("\0", "")], delimiter=delimiter), [])
