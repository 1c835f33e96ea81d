"""Turn schema violations into diagnostics that a player can act on."""

from __future__ import annotations

import re
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import islice
from typing import Any

from truco_rules.language.diagnostics import Diagnostic, quoted
from truco_rules.language.document import Document, KeyPath
from truco_rules.language.limits import MAX_PROBLEMS
from truco_rules.language.schema import Schema, violations
from truco_rules.language.suggest import did_you_mean, folded, nearest

_KINDS = {
    "integer": "a whole number",
    "string": "text",
    "boolean": "true or false",
    "array": "a list",
    "object": "a group of keys",
}
_TRUTHS = {"yes": "true", "si": "true", "on": "true", "no": "false", "off": "false"}
_BOUNDS = {
    "minimum": "must be at least {}",
    "maximum": "can be at most {}",
    "minItems": "needs at least {} item(s)",
    "maxItems": "can hold at most {} item(s)",
    "minProperties": "needs at least {} key(s)",
    "maxProperties": "can hold at most {} keys",
    "minLength": "cannot be empty",
    "maxLength": "can be at most {} character(s) long",
    "multipleOf": "must be even, to make two teams",
}


@dataclass(frozen=True, slots=True)
class Fault:
    """A diagnostic, and the values that cannot be trusted because of it."""

    diagnostic: Diagnostic
    paths: tuple[KeyPath, ...]


def check_shape(document: Document, schema: Schema) -> list[Fault]:
    faults = (
        fault
        for error in violations(document.data, schema)
        for fault in _explain(document, error, schema)
    )
    found = list(islice(faults, MAX_PROBLEMS))
    # A misspelt key is one mistake, not also a missing key.
    meant = {path for fault in found for path in fault.paths[1:]}
    return [f for f in found if f.diagnostic.code != "missing-key" or f.paths[0] not in meant]


def missing_keys(error: Any) -> list[str]:
    return [key for key in error.validator_value if key not in error.instance]


def describe(path: KeyPath) -> str:
    keys = [key for key in path if isinstance(key, str)]
    if not keys:
        return "the file"
    return ("an item of " if isinstance(path[-1], int) else "") + quoted(keys[-1])


def _explain(document: Document, error: Any, root: Schema) -> Iterator[Fault]:
    path: KeyPath = tuple(error.absolute_path)
    if error.validator == "additionalProperties":
        for key in error.instance:
            if key not in error.schema["properties"]:
                yield _unknown_key(document, path, key, error.schema, root)
    elif error.validator == "required":
        for key in missing_keys(error):
            hint = f"add it: {error.schema['properties'][key].get('description', '')}"
            message = f"{describe(path)} needs {quoted(key)}"
            yield Fault(document.key_at(path).report("missing-key", message, hint), ((*path, key),))
    elif "propertyNames" in error.absolute_schema_path:
        path = (*path, error.instance)
        message = f"{quoted(error.instance)} is not {error.schema['title']}"
        hint = _as_name(error.instance, error.schema)
        yield Fault(document.key_at(path).report("bad-value", message, hint), (path,))
    else:
        yield Fault(document.value_at(path).report(*_bad_value(path, error)), (path,))


def _unknown_key(document: Document, path: KeyPath, key: str, here: Schema, root: Schema) -> Fault:
    known = list(here["properties"])
    meant = nearest(key, known)
    hint = did_you_mean(key, known, "the keys here")
    homes = [home for home in _homes(key, root, ()) if home]
    if ":" in key:
        hint = "put a space after the colon"
    elif homes and (meant is None or folded(meant) != folded(key)):
        belongs = f"under {' or '.join('.'.join(home) for home in homes[:3])}"
        hint = f"{hint} Or it belongs {belongs}" if meant else f"it belongs {belongs}"
    elif meant is None and "calls" in known:
        hint = f'a call goes under "calls"; {hint}'
    elif meant is None and path and key in root["properties"]:
        hint = "it belongs at the top level, not indented"
    message = f"{describe(path)} has no key {quoted(key)}"
    diagnostic = document.key_at((*path, key)).report("unknown-key", message, hint)
    return Fault(diagnostic, ((*path, key), *([(*path, meant)] if meant else [])))


def _homes(key: str, schema: Schema, path: tuple[str, ...]) -> Iterator[tuple[str, ...]]:
    """Where in the schema a key of this name does exist."""
    properties = schema.get("properties", {})
    if key in properties:
        yield path
    for name, child in properties.items():
        yield from _homes(key, child, (*path, name))
    if isinstance(child := schema.get("additionalProperties"), dict):
        yield from _homes(key, child, (*path, "NAME"))


def _bad_value(path: KeyPath, error: Any) -> tuple[str, str, str]:
    what, value, rule = describe(path), error.instance, error.validator
    if path in (("format",), ("record",)):
        message = f"format {_shown(value)} is not one that this release reads"
        return "unsupported-format", message, f"write {path[0]}: 1, or upgrade truco-rules"
    if rule == "type":
        types = error.validator_value
        types = [types] if isinstance(types, str) else types
        wanted = " or ".join(_KINDS[kind] for kind in types if kind != "null")
        if path and "title" in error.schema:
            wanted = error.schema["title"]
        message = f"{what} must be {wanted}, not {_shown(value)}"
        return "wrong-type", message, _retype(value, types, error.schema)
    if rule == "enum":
        choices = [str(choice) for choice in error.validator_value if choice is not None]
        hint = did_you_mean(value, choices)
        if error.parent is None and list(error.absolute_schema_path)[-2:] == ["then", "enum"]:
            hint = _as_number(value) or f"{hint} (a number works too)"
        return "bad-value", f"{what} cannot be {_shown(value)}", hint
    if rule == "pattern":
        message = f"{_shown(value)} is not {error.schema['title']}"
        return "bad-value", message, _as_name(value, error.schema)
    if rule == "uniqueItems":
        return "duplicate-item", f"{_shown(value)} is in this list twice", "remove one"
    bound = _BOUNDS.get(rule, "is not allowed").format(error.validator_value)
    return "out-of-range", f"{what} {bound}", "change it to fit"


def _shown(value: Any) -> str:
    if isinstance(value, dict | list):
        return "a list" if isinstance(value, list) else "a group of keys"
    if value is None or isinstance(value, bool):
        return "empty" if value is None else str(value).lower()
    return quoted(value) if isinstance(value, str) else str(value)


def _retype(value: Any, types: list[str], schema: Schema) -> str:
    if isinstance(value, str) and re.match(r"\w+:\S", value) and "object" in types:
        return "put a space after the colon"
    if "boolean" in types:
        return f"write {_TRUTHS.get(folded(str(value)), 'true or false')}"
    if "integer" in types:
        return _as_number(value) or "write it in digits"
    if "string" in types and isinstance(value, int):
        return "put it in quotes, or check that nothing is missing from it"
    if "array" in types and not isinstance(value, dict) and value is not None:
        return (
            f"write it in brackets, with commas: [{', '.join(re.split('[, ]+', str(value)[:60]))}]"
        )
    if "object" in types and (value is False or folded(str(value)) in ("no", "off", "none")):
        return "to remove it, write null"
    if "object" in types and "properties" in schema:
        return f"write key: value lines, with keys from: {', '.join(schema['properties'])}"
    return str(schema.get("description", "write it as the manual's key reference shows"))


def _as_number(value: Any) -> str:
    try:
        number = float(str(value).replace(",", "."))
    except ValueError:
        return ""
    if number.is_integer() and abs(number) < 1e9 and "," not in str(value):
        return f"write it in plain digits, without quotes: {int(number)}"
    return "write a whole number, in plain digits"


def _as_name(value: str, schema: Schema) -> str:
    words = re.split(r"[\s-]+", value.strip().lower())
    # The last guess turns "7 de oros" into 7o.
    for guess in ("_".join(words), "".join(words), words[0] + words[-1][:1], words[0][:1]):
        if guess != value and re.search(schema.get("pattern", "$^"), guess):
            return f"did you mean {quoted(guess[:40])}?"
    return f"write {schema['title']}"
