"""Say in plain words why a text is not YAML."""

from __future__ import annotations

import re

import yaml

from truco_rules.language.diagnostics import Diagnostic
from truco_rules.language.limits import MAX_NESTING
from truco_rules.language.source import Source

_CLOSERS = {"flow sequence": ("[", "]"), "flow mapping": ("{", "}")}
_ALIGN = "indent it with spaces, exactly as far as the keys that it belongs with"


def explain_syntax(source: Source, error: yaml.MarkedYAMLError) -> list[Diagnostic]:
    if tabs := _tabs(source):
        return tabs
    if fence := re.search(r"^```", source.text, re.MULTILINE):
        message = "this line is a Markdown fence, copied along with the rules"
        return [source.place_of(fence.start()).report("syntax", message, "delete the ``` lines")]
    context, problem = error.context or "", error.problem or ""
    mark = error.problem_mark or error.context_mark
    here = source.place(mark.line + 1, mark.column + 1) if mark else source.place()
    written = len(source.text.rstrip())
    if mark and mark.index >= written:  # the parser ran off the end
        here = source.place_of(written)
    mark = error.context_mark
    start = source.place(mark.line + 1, mark.column + 1) if mark else here

    if "nesting" in problem:  # the parser's own limit, met while it looks ahead
        message = f"values are nested deeper than the limit of {MAX_NESTING} levels"
        return [here.report("limit", message, "look for brackets that are opened too often")]
    if "quoted scalar" in context and "escape" not in problem and "hex" not in problem:
        return [start.report("syntax", "this quote is never closed", "close it on the same line")]
    if "quoted scalar" in context:
        message = "a backslash has a special meaning between double quotes"
        return [here.report("syntax", message, "use single quotes, or / in a path")]
    for name, (opener, closer) in _CLOSERS.items():
        if name in context:
            message = f'this "{opener}" is not closed, or a comma is missing after it'
            hint = f'separate the items with commas and end with "{closer}"'
            return [start.report("syntax", message, hint)]
    if "flow node" in context:
        return [
            here.report("syntax", "a value is missing here", "look for a stray comma or bracket")
        ]
    if "simple key" in context:
        message = "this line is not of the form key: value"
        return [start.report("syntax", message, "put a colon and a space after the key")]
    if "mapping values" in problem:
        return [_stray_colon(source, here.line, here.column)]
    if "block" in context and not here.source_line[: here.column - 1].strip():
        return [here.report("syntax", "this line does not line up with those above", _ALIGN)]
    message = "this character cannot stand here"
    return [here.report("syntax", message, "remove it, or put the whole value in quotes")]


def _tabs(source: Source) -> list[Diagnostic]:
    return [
        source.place(number, found.end()).report(
            "tab-indent", "this line is indented with a tab", "indent with spaces, two to a level"
        )
        for number, line in enumerate(source.lines, 1)
        if (found := re.match(r" *\t", line))
    ]


def _stray_colon(source: Source, line: int, column: int) -> Diagnostic:
    text = source.lines[line - 1]
    if ": " in text[: column - 1]:
        message = "a second colon on this line is read as another key"
        hint = "give each key its own line, or put the text in quotes"
        return source.place(line, column).report("syntax", message, hint)
    # The parser ran on from the line above, so the fault may be there.
    for above in range(line - 1, 0, -1):
        previous = source.lines[above - 1].split("#")[0].rstrip()
        if not previous:
            continue
        if ": " in previous or previous.endswith(":"):
            break
        place = source.place(above, _indent(previous) + 1, len(previous.strip()))
        message = "this line is not of the form key: value"
        return place.report("syntax", message, "put a colon and a space after the key")
    place = source.place(line, _indent(text) + 1, max(1, column - 1 - _indent(text)))
    return place.report("syntax", "this line is indented under a key that has a value", _ALIGN)


def _indent(line: str) -> int:
    return len(line) - len(line.lstrip())
