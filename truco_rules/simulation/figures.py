"""A simulation's report as text with small charts, JSON or CSV."""

from __future__ import annotations

import csv
import dataclasses
import io
import json
import math
from collections.abc import Iterator
from typing import Any

from truco_rules.language.messages import N_
from truco_rules.simulation.exact import ExactOdds, exact_odds
from truco_rules.simulation.moments import Estimate
from truco_rules.simulation.study import Figure, Report
from truco_rules.wording.columns import lined_up
from truco_rules.wording.translator import ENGLISH, Translator

_LABELS = {
    "hands_per_match": N_("Hands in a match"),
    "moves_per_match": N_("Moves in a match"),
    "comebacks": N_("Won from a quarter of the target behind"),
    "first_mano_wins_match": N_("The first mano wins the match"),
    "mano_wins_hand": N_("The mano wins the hand"),
    "tied_tricks": N_("Tricks tied"),
    "hands_with_flor": N_("Hands with a flor"),
    "points": N_("Points from {name}"),
    "per_hand": N_("{name}: calls in a hand"),
    "accepted": N_("  accepted"),
    "raised": N_("  raised"),
    "declined": N_("  declined"),
}
_BAR_WIDTH = 14
_MOST_MORE_DIGITS = 8


def _label(name: str, _: Translator) -> str:
    kind, *rest = name.split(".")
    template = _LABELS[rest[1] if kind == "calls" else kind]
    return _(template, name=rest[0].replace("_", " ") if rest else "")


def _bar(share: float) -> str:
    eighths = round(share * _BAR_WIDTH * 8)
    return "█" * (eighths // 8) + " ▏▎▍▌▋▊▉"[eighths % 8].strip()


def _number(value: float, is_share: bool, sign: str = "", more: int = 0) -> str:
    return (
        f"{100 * value:{sign}.{1 + more}f}%"
        if is_share
        else f"{value:{sign}.{(1 if abs(value) >= 10 else 3) + more}f}"
    )


def _shown(estimate: Estimate | None, is_share: bool, sign: str = "") -> list[str]:
    if estimate is None:
        return ["-", ""]
    if math.isinf(estimate.high):
        return [_number(estimate.value, is_share, sign), ""]
    for more in range(_MOST_MORE_DIGITS + 1):  # or a narrow interval would seem to have no width
        low, high = (
            _number(end, is_share, more=more).rstrip("%") for end in (estimate.low, estimate.high)
        )
        if float(low) != float(high):
            break
    return [_number(estimate.value, is_share, sign), f"[{low}, {high}]"]


def _row(label: str, figure: Figure, compared: bool) -> list[str]:
    own = _shown(figure.estimate, figure.is_share)
    if not compared:
        return [
            label,
            *own,
            _bar(figure.estimate.value) if figure.is_share and figure.estimate else "",
        ]
    gap = _shown(figure.difference, figure.is_share, "+")
    return [
        label,
        own[0],
        _shown(figure.against, figure.is_share)[0],
        *gap,
        "*" * figure.real,
    ]


def _rulesets(report: Report) -> list[tuple[str, ExactOdds]]:
    other = [(report.against.name, exact_odds(report.against))] if report.against else []
    return [(report.rules.name, report.odds), *other]


def _heading(report: Report, settings: dict[str, Any], _: Translator) -> str:
    if settings.get("against_target") in (None, settings["target"]):
        return _.ngettext(
            "{count} match of {rules}: {players} players, to {target}, between {bot} bots, "
            "seed {seed}.",
            "{count} matches of {rules}: {players} players, to {target}, between {bot} bots, "
            "seed {seed}.",
            report.matches,
            **settings,
        )
    return _.ngettext(
        "{count} match of {rules} to {target}, and of {against} to {against_target}: "
        "{players} players, between {bot} bots, seed {seed}.",
        "{count} matches of {rules} to {target}, and of {against} to {against_target}: "
        "{players} players, between {bot} bots, seed {seed}.",
        report.matches,
        **settings,
    )


def as_text(report: Report, settings: dict[str, Any], _: Translator = ENGLISH) -> str:
    lines = [_heading(report, settings, _)]
    rows = [
        _row(_label(name, _), figure, report.against is not None)
        for name, figure in report.figures.items()
        if figure.estimate or figure.against
    ]
    right = {1}
    if report.against:
        lines.append(
            _(
                "A is {first} and B is {second}, on the same deals. * marks a real difference.",
                first=report.rules.name,
                second=report.against.name,
            )
        )
        rows, right = [["", "A", "B", "A - B", "", ""], *rows], {1, 2, 3}
    lines += [_("In brackets: the 95% interval."), "", *lined_up(rows, right)]
    for name, odds in _rulesets(report):
        if odds.flor is not None or odds.envido:
            lines += [
                "",
                _("Exact odds of one player's cards in {rules}:", rules=name),
                *_odds_lines(odds),
            ]
    return "\n".join(lines)


def _odds_lines(odds: ExactOdds) -> Iterator[str]:
    if odds.flor is not None:
        yield f"  flor       {float(odds.flor):7.2%}"
    tallest = max(odds.envido.values(), default=1)
    for count, share in odds.envido.items():
        yield f"  envido {count:<3} {float(share):7.2%}  {_bar(float(share / tallest))}"


def _bounded(number: Any) -> Any:
    """Neither JSON nor CSV has an infinity, so an end that is unknown is left empty."""
    return None if number in (math.inf, -math.inf) else number


def figure_json(figure: Figure) -> dict[str, Any]:
    return dataclasses.asdict(
        figure, dict_factory=lambda fields: {key: _bounded(value) for key, value in fields}
    )


def as_json(report: Report, settings: dict[str, Any]) -> str:
    def odds(exact: ExactOdds) -> dict[str, Any]:
        flor = None if exact.flor is None else float(exact.flor)
        return {
            "flor": flor,
            "envido": {count: float(share) for count, share in exact.envido.items()},
        }

    figures = {name: figure_json(figure) for name, figure in report.figures.items()}
    exact = dict(
        zip(
            ("odds", "against_odds"),
            (odds(found) for _name, found in _rulesets(report)),
            strict=False,
        )
    )
    return json.dumps({**settings, "figures": figures, **exact}, indent=2)


def as_csv(report: Report, _settings: dict[str, Any]) -> str:
    def cells(estimate: Estimate | None) -> tuple[object, ...]:
        return tuple(map(_bounded, dataclasses.astuple(estimate))) if estimate else ("", "", "")

    rows: list[list[object]] = [["figure", "value", "low", "high"]]
    if report.against:
        rows[0] += [
            f"{side}{end}" for side in ("against", "difference") for end in ("", "_low", "_high")
        ]
        rows[0].append("real")
    for name, figure in report.figures.items():
        rows.append([name, *cells(figure.estimate)])
        if report.against:
            rows[-1] += [
                *cells(figure.against),
                *cells(figure.difference),
                str(figure.real).lower(),
            ]
    exact = {f"odds.envido.{count}": share for count, share in report.odds.envido.items()}
    if report.odds.flor is not None:
        exact["odds.flor"] = report.odds.flor
    rows += [
        [name, *[float(share)] * 3, *[""] * (len(rows[0]) - 4)] for name, share in exact.items()
    ]
    text = io.StringIO()
    csv.writer(text, lineterminator="\n").writerows(rows)
    return text.getvalue().rstrip("\n")
