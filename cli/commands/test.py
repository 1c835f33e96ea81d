"""`truco test`."""

from __future__ import annotations

import os
from pathlib import Path
from typing import TYPE_CHECKING

import click

from truco_rules.language.diagnostics import RulesetError, printable

from .common import counted, load_named, plain_errors

if TYPE_CHECKING:
    from truco_rules.scenarios.runner import CaseResult


@click.command()
@click.argument("paths", metavar="PATH...", nargs=-1, required=True)
@click.option(
    "--rules", "reference", metavar="R", help="Use these rules instead of each file's own."
)
@plain_errors()
def test(paths: tuple[str, ...], reference: str | None) -> None:
    """Play the cases of scenario files.

    A PATH is a file, or a directory to search.
    """
    from truco_rules.scenarios.runner import run_scenarios
    from truco_rules.validation import kind_of, yaml_files

    rules = load_named(reference) if reference is not None else None
    files: list[Path] = []
    for path in map(Path, paths):
        inside = (file for file in yaml_files(path) if kind_of(file) == "scenario")
        files += inside if os.path.isdir(path) else [path]
    if not files:
        raise click.ClickException("nothing to test: no scenario file was found")

    passed = failed = broken = 0
    for file in files:
        try:
            results = run_scenarios(file, rules)
        except RulesetError as error:
            click.echo(str(error), err=True)
            broken += 1
            continue
        for result in results:
            passed += result.passed
            failed += not result.passed
            _show_failures(result)
    unread = f", {counted(broken, 'file')} could not be run" if broken else ""
    click.echo(f"{passed} passed, {failed} failed{unread}")
    if failed or broken:
        raise click.exceptions.Exit(1)


def _show_failures(result: CaseResult) -> None:
    for failure in result.failures:
        place = failure.place
        heading = f'FAILED "{result.name}", step {failure.step}'
        if failure.mistake:
            click.echo(f"{printable(heading)}\n{failure.mistake}\n")
            continue
        lines = [
            f"{place.path}:{place.line}:{place.column}: {heading}: {failure.subject}",
            f"  expected: {failure.expected}",
            f"  found:    {failure.found}",
        ]
        click.echo("\n".join(map(printable, lines)) + "\n")
