"""How the `rules` commands are told which ruleset."""

from __future__ import annotations

import click

from .common import reader


def one_ruleset(argument: str | None, option: str | None) -> str:
    reference = argument or option
    if reference is None or (argument and option):
        raise click.UsageError(reader().gettext("name one ruleset, by its name or its path"))
    return reference


ruleset_argument = click.argument("argument", metavar="RULES", required=False)
ruleset_option = click.option("--rules", "option", metavar="R", help="The same as RULES.")
