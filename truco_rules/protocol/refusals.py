"""Why a request or a message is refused. The codes are part of the protocol."""

from __future__ import annotations

from msgspec import UNSET

from truco_rules.protocol.server_messages import ServerRefusal
from truco_rules.text.messages import Message, message_of
from truco_rules.wording.translator import Translator


class Refused(Exception):
    """Nothing changed. `status` is for a request, and is not used on a socket."""

    def __init__(self, code: str, message: str, status: int = 409, rule: str = "") -> None:
        super().__init__(code, message, status, rule)
        self.code, self.message, self.status, self.rule = code, message, status, rule

    def worded(self, _: Translator) -> ServerRefusal:
        return ServerRefusal(self.code, _.say(self.message), self.rule or UNSET)


def no_table() -> Refused:
    return Refused(
        "no-table", Message("there is no such table: the link may be old, or cut short"), 404
    )


def signed_out() -> Refused:
    return Refused("signed-out", Message("this browser is not signed in"), 403)


def too_fast() -> Refused:
    return Refused("too-fast", Message("that is too much at once; wait a moment"), 429)


def too_large(limit: int) -> Refused:
    message = Message("that is larger than the limit of {limit} bytes", limit=limit)
    return Refused("too-large", message, 413)


def unavailable() -> Refused:
    return Refused("unavailable", Message("the server cannot do that just now; try again"), 503)


def too_slow() -> Refused:
    return Refused("too-slow", Message("that took longer than this server allows"), 503)


def malformed(why: str) -> Refused:
    return Refused("malformed", why, 400)


def bad_seats(error: Exception) -> Refused:
    return Refused("bad-seats", message_of(error), 422)


def other_sides() -> Refused:
    return Refused("other-sides", Message("this match has changed meanwhile; look at it again"))
