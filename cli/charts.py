"""A report on good play, with bars, for a terminal."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace
from itertools import accumulate, pairwise

from rich.console import Console, RenderableType
from rich.table import Table
from rich.text import Text

from truco_rules.sheet.good_play.page import color
from truco_rules.sheet.good_play.report import Bar, Chart, Grid, PlayReport
from truco_rules.sheet.good_play.tips import percent
from truco_rules.text.diagnostics import printable

# Each series has its own fill, so that a chart can be read without colour.
_FILLS, _ASCII_FILLS = "█▒▓░▚▄▀▌·", "#=+*%@ox."
_WIDEST_BAR = 25
_NARROWEST_BAR = 4  # a bar narrower than this drops its total, to gain room
_TOTAL = len(" 100%")
_GAP = 2


def show(report: PlayReport, console: Console) -> None:
    fills = _ASCII_FILLS if console.options.ascii_only else _FILLS
    for part in _parts(report, console.width, fills):
        # Rich pads tables with spaces, which would trail in a file.
        for line in console.render_lines(part, pad=False):
            text = Text.assemble(*((piece.text, piece.style or "") for piece in line))
            text.rstrip()
            console.print(text, soft_wrap=True)


def _text(words: str, style: str = "") -> Text:
    return Text(printable(words), style)


def _parts(report: PlayReport, width: int, fills: str) -> Iterator[RenderableType]:
    yield _text(report.title, "bold")
    yield from map(_text, report.notes)
    for section in report.sections:
        yield from (Text(), _text(section.heading, "bold underline"), *map(_text, section.notes))
        for name, tips in section.tips.items():
            yield from [_text(name, "bold")] if name else []
            listed = Table.grid()
            for tip in tips:
                listed.add_row(Text("  - "), _text(tip))
            yield listed
        for chart in section.charts:
            yield from (Text(), *_chart(chart, width, fills))
        for grid in section.grids:
            yield from (Text(), _text(grid.title), _grid(grid))


def _chart(chart: Chart, width: int, fills: str) -> Iterator[RenderableType]:
    yield _text(chart.title, "bold")
    legend = Text()
    for ink, name in zip(chart.inks, chart.series, strict=True):
        legend.append(_fill(fills, ink) * 2, color(ink)).append(_text(f" {name}  "))
    yield legend
    labels = max(_text(label).cell_len for label in (chart.axis, *dict(chart.rows)))
    size = min(_WIDEST_BAR, (width - labels) // len(chart.columns) - _GAP - _TOTAL)
    if size < _NARROWEST_BAR:
        chart, size = replace(chart, has_totals=False), max(1, size + _TOTAL)
    table = Table.grid(padding=(0, 0, 0, _GAP))
    table.add_row(*(_text(heading, "bold") for heading in (chart.axis, *chart.columns)))
    for label, bars in chart.rows:
        table.add_row(_text(label), *(_bar(chart, bar, size, fills) for bar in bars))
    yield table


def _fill(fills: str, series: int) -> str:
    return fills[series % (len(fills) - 1)]


def _bar(chart: Chart, shares: Bar | None, size: int, fills: str) -> Text:
    bar = Text(no_wrap=True)
    if shares is not None:
        edges = [round(size * edge) for edge in accumulate(shares, initial=0.0)]
        for ink, (start, end) in zip(chart.inks, pairwise(edges), strict=True):
            bar.append(_fill(fills, ink) * (end - start), color(ink))
        bar.append(fills[-1] * (size - edges[-1]), "dim")
        bar.append(f" {percent(sum(shares)):>4}" if chart.has_totals else "")
    return bar


def _grid(grid: Grid) -> Table:
    table = Table.grid(padding=(0, 0, 0, _GAP))
    table.add_column(justify="right" if grid.shades else "left")
    for _ in grid.cells[0][1:]:
        table.add_column(justify="right", no_wrap=True)
    table.add_row(*(_text(cell, "bold") for cell in grid.cells[0]))
    for first, *others in grid.cells[1:]:
        table.add_row(_text(first, "bold" if grid.shades else ""), *map(_text, others))
    return table
