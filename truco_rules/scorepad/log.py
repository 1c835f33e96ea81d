"""A pad as the sum of the entries of its log, which the terminal and the server both keep."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any, Literal

from truco_rules.engine.setups import SetupError
from truco_rules.scorepad.pad import Line, Scorepad
from truco_rules.text.messages import message_of

Entry = dict[str, Any]
Status = Literal["counted", "struck", "held", "refused"]


@dataclass
class Row:
    """A line that someone wrote. `after` is the pad that it made, if it is counted."""

    entry: Entry
    position: int
    status: Status
    before: Scorepad
    after: Scorepad | None = None
    why: str = ""
    answers: dict[str, int] = field(default_factory=dict)
    decided: tuple[int, str | None] = (0, None)  # where it was last struck or counted, and by whom


@dataclass(frozen=True)
class Replayed:
    pad: Scorepad
    rows: list[Row]
    names: Sequence[str]


def replayed(pad: Scorepad, names: Sequence[str], entries: Sequence[Entry]) -> Replayed:
    """The entries' positions count from 1. No entry is an error, so that none is ever lost."""
    rows: dict[str, Row] = {}
    for position, entry in enumerate(entries, 1):
        row = rows.get(entry.get("line", ""))
        if entry["op"] in ("line", "points", "mano"):
            is_held = _may_repeat_another(entry, rows)
            rows[entry["id"]] = Row(entry, position, "held" if is_held else "counted", pad)
        elif entry["op"] == "names":
            names = entry["names"]
        elif row and entry["op"] == "answer":
            row.answers[entry["question"]] = entry["value"]
        elif row:
            _decide(row, entry, position)
    for row in rows.values():
        row.before = pad
        try:
            if row.status == "counted":
                pad = row.after = _written(pad, row)
        except SetupError as error:
            row.status, row.why = "refused", message_of(error)
    return Replayed(pad, [*rows.values()], names)


def _decide(row: Row, entry: Entry, position: int) -> None:
    """A line is held again if two phones decide it differently, one unaware of the other."""
    wanted: Status = "struck" if entry["op"] == "strike" else "counted"
    at, device = row.decided
    is_unaware = at >= entry.get("seen", position) and device != entry.get("device")
    row.status = "held" if is_unaware and row.status != wanted else wanted
    row.decided = position, entry.get("device")


def _may_repeat_another(entry: Entry, rows: dict[str, Row]) -> bool:
    """Whether another phone had scored, unknown to this one. Only people can tell a repeat."""
    if entry["op"] == "mano" or "seen" not in entry:
        return False
    for row in reversed(rows.values()):
        if row.position < entry["seen"]:
            break
        is_others = row.entry["device"] != entry["device"]
        if is_others and row.status == "counted" and row.entry["op"] != "mano":
            return True
    return False


def _written(pad: Scorepad, row: Row) -> Scorepad:
    entry = row.entry
    if entry["op"] == "mano":
        return pad.with_mano(entry["seat"])
    return pad.after(
        Line(entry.get("said", ()), entry["team"], entry.get("points", 0), row.answers)
    )
