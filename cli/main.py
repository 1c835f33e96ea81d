"""The `truco` command. A subcommand, and what it needs of the library, is imported when it runs."""

from __future__ import annotations

import io
import sys
from collections import UserDict
from importlib import import_module
from typing import Any

import click

from truco_rules import __version__

from .commands.common import language_option
from .help import TranslatedGroup
from .streams import drop_unwritable_output

_NAMES = ("play", "score", "serve", "join", "replay", "validate", "test", "rules", "simulate")
# Each command, and the module of `commands/` that has it.
_MODULES = {name: name for name in _NAMES} | {"arena": "simulate"}


class _Commands(UserDict[str, Any]):
    """Holds the name of a command's module, which is imported when the command is wanted."""

    def __getitem__(self, name: str) -> Any:
        found = self.data[name]
        if isinstance(found, str):
            return getattr(import_module(f".commands.{found}", __package__), name)
        return found


def _show_version(context: click.Context, _option: click.Parameter, asked: bool) -> None:
    if asked:
        from truco_rules.engine.fast import COMPILED

        click.echo(f"truco-rules {__version__} ({'compiled' if COMPILED else 'pure Python'})")
        context.exit()


@click.group(
    cls=TranslatedGroup,
    commands=_Commands(_MODULES),
    context_settings={"help_option_names": ["-h", "--help"]},
)
@click.option(
    "--version",
    is_flag=True,
    is_eager=True,
    expose_value=False,
    callback=_show_version,
    help="Show the version, and whether the engine is compiled.",
)
@language_option
def truco() -> None:
    """Play Truco by the rules of your own table, and check the files that hold them."""


def main() -> None:
    # A terminal that lacks a suit's symbol, or types a stray byte, must not stop the game.
    for stream in (sys.stdin, sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")
    try:
        truco(prog_name="truco")
    finally:
        drop_unwritable_output()
