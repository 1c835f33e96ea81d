"""The `truco` command. Its subcommands import the library only when they run."""

from __future__ import annotations

import io
import sys

import click

from truco_rules import __version__

from .commands.play import play
from .commands.replay import replay
from .commands.rules import rules
from .commands.test import test
from .commands.validate import validate


@click.group(context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(__version__, message="truco-rules %(version)s")
def truco() -> None:
    """Play Truco by the rules of your own table, and check the files that hold them."""


for command in (play, replay, validate, test, rules):
    truco.add_command(command)


def main() -> None:
    # A terminal that lacks a suit's symbol, or types a stray byte, must not stop the game.
    for stream in (sys.stdin, sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")
    truco(prog_name="truco")
