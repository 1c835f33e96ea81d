"""Reading a player's answers, a line at a time."""

from __future__ import annotations

import shutil
import sys
from collections.abc import Callable, Mapping

import click

from truco_rules.text.diagnostics import printable
from truco_rules.text.suggest import folded
from truco_rules.wording.columns import GAP, fitted, padded
from truco_rules.wording.menu import Choice
from truco_rules.wording.translator import Translator

from ..streams import next_line, writes_to_terminal

_MAX_LINE = 200
_NOTE_COLUMN = 24


class Leave(Exception):
    """The player has quit, or the input has ended."""


def is_attended() -> bool:
    """Whether standard input is a terminal. A script that pipes its answers is asked less."""
    return sys.stdin is not None and sys.stdin.isatty()


def is_at_terminal() -> bool:
    """Whether standard input and standard output are both a terminal."""
    return is_attended() and writes_to_terminal()


def read_line(prompt: str) -> str:
    click.echo(prompt, nl=False)
    line = next_line(sys.stdin, _MAX_LINE) if sys.stdin else ""
    if not line:
        raise Leave
    if not is_attended():
        click.echo(printable(line.strip()))
    return line.strip()


def ask(
    _: Translator,
    heading: str,
    labels: list[str],
    usual: int = 0,
    notes: Mapping[str, str] | None = None,
    read: Callable[[str], str] = read_line,
) -> int:
    """The index of the label chosen. An empty line takes the usual one."""
    click.echo(heading)
    for number, label in enumerate(labels, 1):
        mark = f"  [{_('Enter')}]" if number == usual + 1 and is_attended() else ""
        line = f"  {number:>3}. {label}{mark}"
        click.echo(_noted(line, notes[label]) if notes and label in notes else line)
    while True:
        text = folded(read("> "))
        if not text:
            return usual
        numbers = [str(number) for number in range(1, len(labels) + 1)]
        for spellings in (numbers, [folded(label) for label in labels]):
            if text in spellings:
                return spellings.index(text)
        click.echo(_("Choose a number from 1 to {last}.", last=len(labels)))


def numbered(menu: list[Choice], width: int) -> str:
    """The choices, numbered from 1, with each label padded to `width` so that the notes align."""
    return "\n".join(
        f"  {number:>3}. {padded(choice.label, width)}{GAP}{choice.note}".rstrip()
        for number, choice in enumerate(menu, 1)
    )


def _noted(line: str, note: str) -> str:
    first = padded(line + GAP, _NOTE_COLUMN)
    width = max(2 * _NOTE_COLUMN, shutil.get_terminal_size().columns - 1)
    return "\n".join(
        fitted(note, width, initial_indent=first, subsequent_indent=" " * _NOTE_COLUMN)
    )
