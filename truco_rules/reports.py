"""Diagnostics, in the formats that programs read: JSON, GitHub annotations and SARIF.

Messages and hints are in the reader's language. Keys, codes and levels never are.
"""

from __future__ import annotations

import json
import os
from collections import Counter
from collections.abc import Callable
from pathlib import Path
from urllib.parse import quote

from truco_rules import __version__
from truco_rules.language.codes import ERRORS, WARNINGS
from truco_rules.language.diagnostics import Diagnostic, printable
from truco_rules.wording.translator import Translator

_JSON_FIELDS = ("path", "line", "column", "severity", "code", "message", "hint")
_SARIF_SCHEMA = (
    "https://docs.oasis-open.org/sarif/sarif/v2.1.0/errata01/os/schemas/sarif-schema-2.1.0.json"
)


def diagnostic_json(found: Diagnostic) -> dict[str, object]:
    return {field: getattr(found, field) for field in _JSON_FIELDS}


def _json(diagnostics: list[Diagnostic], translator: Translator) -> str:
    return json.dumps(
        [diagnostic_json(found) for found in map(translator.diagnostic, diagnostics)],
        indent=2,
    )


def _with_hint(found: Diagnostic) -> str:
    return f"{found.message}\n{found.hint}" if found.hint else found.message


def _github(diagnostics: list[Diagnostic], translator: Translator) -> str:
    def escaped(text: str, special: str = "") -> str:
        return printable("".join(f"%{ord(c):02X}" if c in f"%\r\n{special}" else c for c in text))

    return "\n".join(
        f"::{found.severity} file={escaped(_canonical(found.path).as_posix(), ':,')},"
        f"line={found.line},col={found.column},endColumn={found.column + found.length - 1},"
        f"title={found.code}::{escaped(_with_hint(found))}"
        for found in map(translator.diagnostic, diagnostics)
    )


def _sarif(diagnostics: list[Diagnostic], _: Translator) -> str:
    codes, seen = [*ERRORS, *WARNINGS], Counter[tuple[Path, str]]()
    results = []
    for found in map(_.diagnostic, diagnostics):
        path, digest = _canonical(found.path), _digest(found)
        seen[path, digest] += 1
        results.append(
            {
                "ruleId": found.code,
                "ruleIndex": codes.index(found.code),
                "level": found.severity,
                "message": _sarif_text(_with_hint(found)),
                "locations": [{"physicalLocation": _location(path, found)}],
                # The only fingerprint that GitHub reads.
                "partialFingerprints": {
                    "primaryLocationLineHash": f"{digest}:{seen[path, digest]}"
                },
            }
        )
    driver = {"name": "truco-rules", "version": __version__, "rules": [_rule(c, _) for c in codes]}
    run = {"tool": {"driver": driver}, "columnKind": "unicodeCodePoints", "results": results}
    return json.dumps({"$schema": _SARIF_SCHEMA, "version": "2.1.0", "runs": [run]}, indent=2)


def _sarif_text(text: str) -> dict[str, str]:
    """SARIF 3.11.5 doubles braces. 3.11.6 has no escape outside a link, so none may be formed."""
    return {"text": text.replace("{", "{{").replace("}", "}}").replace("](", "] (")}


def _rule(code: str, _: Translator) -> dict[str, object]:
    if code in ERRORS:
        level, meaning = "error", _.gettext(ERRORS[code])
        effect = _("The file cannot be used until this is mended.")
        advice = _("Mend the place that is marked, and run `truco validate` again.")
    else:
        level, meaning = "warning", _.gettext(WARNINGS[code])
        effect = _("The file can be used, but fails `truco validate --strict`.")
        advice = _(
            "Mend the place that is marked or, if it is meant, end its line with: {comment}",
            comment=f"# truco: ignore[{code}]",
        )
    return {
        "id": code,
        "shortDescription": _sarif_text(meaning),
        "fullDescription": _sarif_text(f"{meaning} {effect}"),
        "help": _sarif_text(advice),
        "defaultConfiguration": {"level": level},
    }


def _digest(found: Diagnostic) -> str:
    """The same wherever its line moves to, however that is indented, and in any language."""
    from hashlib import blake2b  # slow to import, and this module is loaded for every format

    start = found.column - 1
    marked = found.source_line[start : start + found.length]
    text = "\n".join([found.code, marked, found.source_line.strip()])
    return blake2b(text.encode("utf-8", "replace"), digest_size=8).hexdigest()


def _canonical(written: str) -> Path:
    """With no `..` (SARIF 3.10.2) and no links, which GitHub does not follow.

    A relative path stays relative, unless it leads out of the working directory.
    """
    path, here = Path(os.path.realpath(written)), Path(os.path.realpath("."))
    is_inside = not os.path.isabs(written) and path.is_relative_to(here)
    return path.relative_to(here) if is_inside else path


def _location(path: Path, found: Diagnostic) -> dict[str, object]:
    uri = path.as_uri() if path.is_absolute() else quote(path.as_posix(), errors="surrogateescape")
    region = {
        "startLine": found.line,
        "startColumn": found.column,
        "endLine": found.line,
        "endColumn": found.column + found.length,
    }
    return {"artifactLocation": {"uri": uri}, "region": region}


FORMATS: dict[str, Callable[[list[Diagnostic], Translator], str]] = {
    "json": _json,
    "github": _github,
    "sarif": _sarif,
}
