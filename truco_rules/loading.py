"""Load a ruleset: read it, check it, and prove that it can be played."""

from __future__ import annotations

import os
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from truco_rules.engine.proof import check_machine
from truco_rules.language import catalog
from truco_rules.language.checker import Checked, check_document
from truco_rules.language.diagnostics import Place, RulesetError, has_errors, in_order
from truco_rules.language.document import Document, parse
from truco_rules.language.dump import dump_yaml
from truco_rules.language.limits import MAX_PROBLEMS
from truco_rules.language.ruleset import Ruleset
from truco_rules.language.source import decode, read_source


def load(rules: str | os.PathLike[str]) -> Ruleset:
    """Load a ruleset by name or path. Raises RulesetError."""
    return rules_of(read_rules(rules))


def loads(rules: str | Mapping[str, Any], path: str = "rules.yaml") -> Ruleset:
    """Load a ruleset from YAML text, or from the same as data, as if it were the file `path`."""
    text = rules if isinstance(rules, str) else dump_yaml(dict(rules))
    return rules_of(parse(decode(path, text.encode("utf-8", "replace"))))


def available() -> list[str]:
    """The names that `load` knows: the shipped rulesets, then the user's own."""
    return list(catalog.available())


def read_rules(reference: str | os.PathLike[str]) -> Document:
    written = os.fspath(reference)
    if isinstance(reference, str) and not catalog.is_path(written):
        return parse(read_source(catalog.locate(written, Path(), Place(written))))
    if not os.path.exists(written):
        catalog.locate(os.path.join(".", written), Path(), Place(written))  # raises, with a hint
    return parse(read_source(Path(written)))


def check_rules(document: Document) -> Checked:
    checked = check_document(document)
    if checked.rules is not None:
        checked.diagnostics += check_machine(checked.rules, checked.files)
    if has_errors(checked.diagnostics):
        checked.rules = None
    errors_first = sorted(checked.diagnostics, key=lambda found: found.severity)
    checked.diagnostics = in_order(errors_first[:MAX_PROBLEMS])
    return checked


def rules_of(document: Document) -> Ruleset:
    checked = check_rules(document)
    if checked.rules is None:
        raise RulesetError(found for found in checked.diagnostics if found.severity == "error")
    return checked.rules
