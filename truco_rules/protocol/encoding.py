"""Messages and requests as JSON text, and checking the text that a client sends."""

from __future__ import annotations

import json
import re
from typing import TypeVar

import msgspec

from truco_rules.protocol.client_messages import ClientMessage
from truco_rules.protocol.refusals import Refused, malformed
from truco_rules.protocol.views import Json as Json
from truco_rules.text.diagnostics import printable, quoted
from truco_rules.text.messages import Message
from truco_rules.text.user_text import one_line

_Kind = TypeVar("_Kind", bound=msgspec.Struct)

# msgspec says what is wrong only in an English sentence, which ends with the path of the value.
_PROBLEM = re.compile(
    r"(?:Object (?P<fault>missing required|contains unknown) field `(?P<key>.*?)`|.*?)"
    r"(?: - at `\$\.?(?P<path>[^`]*)`)?",
    re.DOTALL,
)


def encoded(message: object) -> str:
    """In ASCII, since a draft can hold half of a character, which UTF-8 cannot."""
    return json.dumps(msgspec.to_builtins(message, enc_hook=str), separators=(",", ":"))


def kinds_of(group: type[_Kind]) -> dict[str, type[_Kind]]:
    """The messages or requests of a group, by their names in the protocol."""
    kinds = sorted(group.__subclasses__(), key=lambda kind: kind.__module__)  # not as imported
    return {
        str(kind.__struct_config__.tag or kind.__name__.removesuffix("Request").lower()): kind
        for kind in kinds
    }


def json_object(text: str | bytes) -> Json:
    try:
        data = json.loads(text, parse_float=_whole_number, parse_constant=_whole_number)
    except (ValueError, RecursionError):
        data = None
    if not isinstance(data, dict):
        raise malformed(Message("this is not a JSON object"))
    return data


def _whole_number(text: str) -> int | float:
    """JSON Schema takes 2.0 for a whole number, so it must work as one."""
    number = float(text)
    return int(number) if number.is_integer() else number


def client_message(data: Json) -> ClientMessage:
    name = data.get("type")
    if not isinstance(name, str) or name not in _CLIENT_MESSAGES:
        raise malformed(Message("there is no message of type {type}", type=printable(quoted(name))))
    return checked(data, _CLIENT_MESSAGES[name])


_CLIENT_MESSAGES = kinds_of(ClientMessage)


def checked(data: Json, kind: type[_Kind]) -> _Kind:
    """Raises Refused, with the field that is wrong."""
    try:
        return msgspec.convert(data, kind)
    except UnicodeError:
        raise malformed(Message("this is not a JSON object")) from None
    except msgspec.ValidationError as error:
        found = _PROBLEM.fullmatch(str(error))
    assert found is not None
    path = re.findall(r"\w+", found["path"] or "")
    while path and path[-1].isdecimal() and not found["key"]:  # a list is named for its item
        path.pop()
    key = printable(quoted(".".join(filter(None, [*path, found["key"]]))))
    if found["fault"] == "missing required":
        raise malformed(Message("{key} is missing", key=key))
    if found["fault"]:
        raise malformed(Message("there is no field {key}", key=key))
    raise malformed(Message("{key} has a value that is not allowed", key=key))


def plain_text(text: str, most: int) -> str:
    """A name or a line of chat, on one line and with nothing that could steer a screen."""
    kept = one_line(text)
    if not kept:
        raise Refused("empty", Message("write something first"), 400)
    if len(kept) > most:
        raise Refused("too-long", Message("that is longer than {most} characters", most=most), 400)
    return kept
