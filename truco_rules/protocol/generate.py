"""Write the protocol's JSON Schema and the browser's JSDoc types, from the declarations.

python -m truco_rules.protocol.generate
"""

from __future__ import annotations

import json
from pathlib import Path
from typing import Any

import msgspec

from truco_rules.engine.view import Trick, View
from truco_rules.protocol import (  # noqa: F401 (they add bodies)
    club_game_requests,
    club_requests,
    pad_requests,
    tournament_requests,
)
from truco_rules.protocol.client_messages import ClientMessage
from truco_rules.protocol.encoding import kinds_of
from truco_rules.protocol.requests import Body
from truco_rules.protocol.server_messages import VERSION, GlossaryJson, ServerMessage
from truco_rules.protocol.views import Json

_ROOT = Path(__file__).parents[2]
_LINE = 160
_GROUPS: dict[str, Any] = {"client": ClientMessage, "server": ServerMessage, "request": Body}
# Where a View's JSON differs from the dataclass. `views.py` makes these changes.
_VIEW_CHANGES = {
    "seat": "number | null",
    "team": "number | null",
    "history": "PlainEvent[]",
    "tricks": "Trick[]",
}
_TYPES_HEADER = """\
// The types of what the server sends. truco_rules/protocol/generate.py writes this file.

/** @typedef {{type: string, [field: string]: any}} PlainEvent */
/** @typedef {PlainEvent & Told} TableEvent */
/** @typedef {{lines: string[], speech: Remark | null, explanation?: string}} Told */
/** @typedef {(message: {type: string, [field: string]: unknown}) => boolean} Send */
"""


def schema_text() -> str:
    """Each message's schema has no references, so that it can be used by itself."""
    groups = {
        name: {
            "description": group.__doc__,
            "anyOf": [{"$ref": f"#/$defs/{name}/$defs/{kind}"} for kind in kinds_of(group)],
            "$defs": {name: _whole_schema(kind) for name, kind in kinds_of(group).items()},
        }
        for name, group in _GROUPS.items()
    }
    schema = {
        "$schema": "https://json-schema.org/draft/2020-12/schema",
        "title": f"a message of the online protocol, version {VERSION}",
        "description": "What `truco serve` and its clients send each other. "
        "Later releases may add fields and types, so ignore unknown ones.",
        "anyOf": [{"$ref": "#/$defs/client"}, {"$ref": "#/$defs/server"}],
        "$defs": groups,
    }
    return _laid_out(schema, "") + "\n"


def _laid_out(node: Any, indent: str) -> str:
    """Only objects that are too long for one line are spread over several."""
    line = json.dumps(node, ensure_ascii=False)
    if len(line) <= _LINE or not isinstance(node, dict):
        return line
    inner = f"{indent}  "
    items = (f'{inner}"{key}": {_laid_out(value, inner)}' for key, value in node.items())
    return "{\n" + ",\n".join(items) + f"\n{indent}}}"


def _whole_schema(kind: type) -> Any:
    (top,), parts = msgspec.json.schema_components([kind], ref_template="{name}")

    def inlined(node: Any) -> Any:
        if isinstance(node, dict) and "$ref" in node:
            return inlined(parts[node["$ref"]])
        if isinstance(node, dict):
            return {key: inlined(value) for key, value in node.items()}
        return list(map(inlined, node)) if isinstance(node, list) else node

    return inlined(top)


def types_text() -> str:
    kinds = [*kinds_of(ServerMessage).values(), GlossaryJson, View, Trick]
    parts = msgspec.json.schema_components(kinds, ref_template="{name}")[1]
    del parts["Event"]
    typedefs = []
    for name, part in parts.items():
        fields = {}
        for key, value in part["properties"].items():
            is_always_sent = key in part.get("required", ()) or "default" in value or name == "View"
            fields[key if is_always_sent else f"{key}?"] = _jsdoc(value)
        fields.update(_VIEW_CHANGES if name == "View" else {})
        listed = ", ".join(f"{key}: {value}" for key, value in fields.items())
        tag = fields.get("type", "").strip('"').capitalize()
        typedefs.append(f"/** @typedef {{{{{listed}}}}} {tag or name.removesuffix('Json')} */\n")
    messages = " | ".join(map(str.capitalize, kinds_of(ServerMessage)))
    typedefs.append(f"/** @typedef {{{messages}}} Message */\n")
    return f"{_TYPES_HEADER}{''.join(typedefs)}\nexport {{}};\n"


def _jsdoc(node: Json) -> str:
    match node:
        case {"$ref": str(name)} | {"title": str(name)}:
            return name.removesuffix("Json")
        case {"anyOf": options}:
            return " | ".join(map(_jsdoc, options))
        case {"enum": values}:
            return " | ".join(map(json.dumps, values))
        case {"prefixItems": [item, *_]} | {"items": item}:
            return f"{_jsdoc(item)}[]"
        case {"type": "object"}:
            return f"Record<string, {_jsdoc(node.get('additionalProperties', {}))}>"
    return str(node.get("type", "any")).replace("integer", "number")


def generated() -> dict[Path, str]:
    return {
        _ROOT / "schemas/protocol.schema.json": schema_text(),
        _ROOT / "truco_rules/web/lib/protocol.js": types_text(),
    }


if __name__ == "__main__":
    for path, text in generated().items():
        path.write_text(text, "utf-8")
