"""Standard output, which may be a file in another encoding, or one that cannot be written."""

from __future__ import annotations

import contextlib
import os
import sys

import click


def echo_document(text: str) -> None:
    """Text for other programs to read is UTF-8 in a file or a pipe, whatever the locale."""
    at_terminal = sys.stdout is not None and sys.stdout.isatty()
    click.echo(text if at_terminal else text.encode("utf-8", "replace"))


def drop_unwritable_output() -> None:
    """Or Python would try it again on its way out, and complain in its own words."""
    for stream in filter(None, (sys.stdout, sys.stderr)):
        try:
            stream.flush()
        except OSError:
            with contextlib.suppress(OSError):
                os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())
