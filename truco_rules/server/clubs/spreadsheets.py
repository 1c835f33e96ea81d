"""A club's matches and its table as CSV, written so that a spreadsheet takes names for text."""

from __future__ import annotations

import csv
import io
import re
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from truco_rules.protocol.encoding import Json
from truco_rules.server.clubs.matches import Match, from_row
from truco_rules.server.clubs.rule_sets import RuleSet
from truco_rules.text.unicode_forms import normalized
from truco_rules.wording.translator import Translator

BYTE_ORDER_MARK = "\ufeff"  # without which Excel takes the file for a legacy encoding

# What a spreadsheet would read as a formula, a number, a date or a truth value.
_NOT_TEXT = re.compile(
    r"[!-@−€£¥]"
    r"|(r\$|bs\b|jan|ene|fe[bv]|ma[ryi]|a[pb]r|ju[nl]|aug|ago|se[pt]|o[cu]t|nov|de[cz]|dic)\D*\d"
    r"|(true|false|verdadei?ro|falso)$",
    re.IGNORECASE,
)
# A spreadsheet that expects the other separator starts a cell after one of these.
_INNER_FORMULA = re.compile(r'([,;])(?=[\s"]*[=+@-])')


def as_text(text: str) -> str:
    text = _INNER_FORMULA.sub(r"\1'", text)
    return f"'{text}" if _NOT_TEXT.match(normalized("NFKD", text)) else text


@dataclass(frozen=True)
class Spreadsheet:
    names: Mapping[int, str]
    rule_sets: Mapping[str, RuleSet]
    tournaments: Mapping[int, str]  # their names, by number
    separator: str
    translator: Translator

    def table(self, rows: Iterable[Json]) -> str:
        _ = self.translator
        headings = [_("Place"), _("Players"), _("Played"), _("Wins"), _("Losses")]
        headings += [_("Points for"), _("Points against")]
        totals = ("played", "won", "lost", "points_for", "points_against")
        body = ([r["place"], self._side(r["members"]), *(r[key] for key in totals)] for r in rows)
        return BYTE_ORDER_MARK + self._lines([headings, *body])

    def match_headings(self) -> str:
        _ = self.translator
        sides = [_("Winners"), _("Winners' points"), _("Rivals"), _("Rivals' points")]
        sides += [_("Third side"), _("Third side's points")]
        headings = [_("Date"), *sides[: 2 * self._most_sides()], _("Rules"), _("Points to win")]
        return BYTE_ORDER_MARK + self._lines([[*headings, _("Tournament")]])

    def matches(self, rows: Iterable[Sequence[Any]]) -> str:
        """Each side's points have a column, since a spreadsheet takes "12-3" for a date."""
        lines, width = [], 2 * self._most_sides()
        for match in map(from_row, rows):
            rules, cells = self.rule_sets[match.rules], list[object]()
            others = sorted(range(len(match.sides)), key=lambda side: -match.score[side])
            for side in dict.fromkeys([match.winner, *others]):
                cells += [self._side(match.sides[side]), match.score[side]]
            cells += [""] * (width - len(cells))
            title = as_text(self.translator.say(rules.title))
            lines.append([match.day, *cells, title, rules.target, as_text(self._tournament(match))])
        return self._lines(lines)

    def _tournament(self, match: Match) -> str:
        _, name = self.translator, self.tournaments.get(match.tournament or 0, "")
        return _("{name} (does not count there)", name=name) if name and not match.fixture else name

    def _most_sides(self) -> int:
        return max(len(each) for rules in self.rule_sets.values() for each in rules.sides.values())

    def _side(self, members: Iterable[int]) -> str:
        return as_text(" / ".join(self.names[number] for number in members))

    def _lines(self, rows: Iterable[Iterable[object]]) -> str:
        csv.writer(text := io.StringIO(), delimiter=self.separator).writerows(rows)
        return text.getvalue()
