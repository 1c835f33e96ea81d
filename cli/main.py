"""The `truco` command. Its subcommands import the library only when they run."""

from __future__ import annotations

import gc
import io
import os
import sys
import threading

import click

from truco_rules import __version__

from .commands.common import SOLVER_THREAD, language_option
from .commands.join import join
from .commands.play import play
from .commands.replay import replay
from .commands.rules import rules
from .commands.serve import serve
from .commands.simulate import arena, simulate
from .commands.test import test
from .commands.validate import validate
from .help import TranslatedGroup
from .streams import drop_unwritable_output


def _show_version(context: click.Context, _option: click.Parameter, asked: bool) -> None:
    if asked:
        from truco_rules.engine.fast import COMPILED

        click.echo(f"truco-rules {__version__} ({'compiled' if COMPILED else 'pure Python'})")
        context.exit()


@click.group(cls=TranslatedGroup, context_settings={"help_option_names": ["-h", "--help"]})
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


for command in (play, serve, join, replay, validate, test, rules, simulate, arena):
    truco.add_command(command)


def main() -> None:
    # A terminal that lacks a suit's symbol, or types a stray byte, must not stop the game.
    for stream in (sys.stdin, sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")
    # Starting up makes many objects and no garbage, so frequent collections only slow it.
    gc.set_threshold(100_000)
    try:
        truco(prog_name="truco")
    except SystemExit as leaving:
        drop_unwritable_output()
        if any(thread.name == SOLVER_THREAD for thread in threading.enumerate()):
            _leave_at_once(leaving.code if isinstance(leaving.code, int) else 0)
        raise


def _leave_at_once(status: int) -> None:
    """A thread that is compiling cannot be stopped, and must not have LLVM torn down under it."""
    os._exit(status)
