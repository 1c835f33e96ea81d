"""`truco test`."""

from __future__ import annotations

import os
from pathlib import Path
from typing import TYPE_CHECKING

import click

from truco_rules.language.diagnostics import RulesetError, printable
from truco_rules.language.folders import unchanging

from .common import (
    Misuse,
    language_option,
    load_named,
    plain_errors,
    read_named,
    reader,
    with_option,
)

if TYPE_CHECKING:
    from truco_rules.scenarios.runner import CaseResult
    from truco_rules.wording.translator import Translator


@click.command()
@click.argument("paths", metavar="PATH...", nargs=-1, required=True)
@click.option(
    "--rules", "reference", metavar="R", help="Use these rules instead of each file's own."
)
@with_option
@language_option
@plain_errors()
@unchanging()
def test(paths: tuple[str, ...], reference: str | None, house_rules: tuple[str, ...]) -> None:
    """Play the cases of scenario files.

    A PATH is a file, or a directory to search.
    """
    from truco_rules.scenarios.runner import read_scenario, run_document
    from truco_rules.validation import kind_of, yaml_files

    _ = reader()
    if house_rules and reference is None:
        raise Misuse(_("--with adds to a game, so name one with --rules"))
    rules = load_named(reference, house_rules) if reference is not None else None
    rule_file = read_named(reference, house_rules) if reference is not None else None
    files: list[Path] = []
    for path in map(Path, paths):
        inside = (file for file in yaml_files(path) if kind_of(file) == "scenario")
        files += inside if os.path.isdir(path) else [path]
    if not files:
        raise click.ClickException(_("nothing to test: no scenario file was found"))

    passed = failed = broken = 0
    for file in files:
        try:
            outcome = run_document(read_scenario(file), rules, rule_file)
        except RulesetError as error:
            click.echo(_.say(error), err=True)
            broken += 1
            continue
        for warning in outcome.warnings:
            click.echo(f"{_.say(warning)}\n", err=True)
        for result in outcome.cases:
            passed += result.passed
            failed += not result.passed
            _show_failures(result, _)
    totals = [
        # Translators: this counts the cases of a scenario file, as does "{count} failed".
        _.ngettext("{count} passed", "{count} passed", passed),
        _.ngettext("{count} failed", "{count} failed", failed),
    ]
    if broken:
        totals.append(
            _.ngettext("{count} file could not be run", "{count} files could not be run", broken)
        )
    click.echo(", ".join(totals))
    if failed or broken:
        raise click.exceptions.Exit(1)


def _show_failures(result: CaseResult, _: Translator) -> None:
    for failure in result.failures:
        place = failure.place
        heading = _('FAILED "{case}", step {step}', case=result.name, step=failure.step)
        if failure.mistake:
            click.echo(f"{printable(heading)}\n{_.say(failure.mistake)}\n")
            continue
        expected, found = _("expected:"), _("found:")
        width = max(len(expected), len(found))
        lines = [
            f"{place.path}:{place.line}:{place.column}: {heading}: {_.say(failure.subject)}",
            f"  {expected:<{width}} {_.say(failure.expected)}",
            f"  {found:<{width}} {_.say(failure.found)}",
        ]
        click.echo("\n".join(map(printable, lines)) + "\n")
