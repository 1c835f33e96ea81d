"""The review of one's own decisions at a server's table, and playing one of them again."""

from __future__ import annotations

import time
from collections.abc import Callable
from typing import Literal, TypeVar

import msgspec

from truco_rules.client.connection import Connection
from truco_rules.client.errors import ClientError, ProtocolError, distrusting, harmless_json
from truco_rules.client.link import PATIENCE
from truco_rules.client.messages import RETRY_SECONDS, read_state
from truco_rules.protocol.requests import Body, PracticeRequest, PracticeStep, ReviewRequest
from truco_rules.protocol.server_messages import CardJson, ServerRefusal, StateJson

_Answer = TypeVar("_Answer")


class Mistake(msgspec.Struct):
    entry: int
    cost: float
    cards: list[CardJson]
    heading: str
    situation: list[str]
    played: str
    better: str
    why: str
    loss: str


class _Piece(msgspec.Struct):
    mistakes: list[Mistake]
    most: int
    percent: int
    next: int | None


class _Practised(msgspec.Struct):
    steps: list[PracticeStep]
    state: StateJson
    awaits_bot: bool
    hint: str | None


def costliest(connection: Connection, progress: Callable[[int], None]) -> list[Mistake]:
    """The worst first. `progress` is given the percentage that the server has weighed."""
    series, after, found = connection.state.table.series, 0, list[Mistake]()
    while True:
        piece = _post(connection, "/review", ReviewRequest(series, after), _Piece)
        found = sorted([*found, *piece.mistakes], key=lambda each: -each.cost)[: piece.most]
        progress(piece.percent)
        if piece.next is None:
            return found
        if piece.next <= after:
            raise ProtocolError
        after = piece.next


class Practice:
    """The rest of a hand, from just before a decision. The server keeps none of it."""

    def __init__(self, connection: Connection, entry: int) -> None:
        self._connection, self._series = connection, connection.state.table.series
        self._entry, self._steps = entry, list[PracticeStep]()
        self.take()

    def take(self, *steps: PracticeStep, then: Literal["bot", "hint"] | None = None) -> None:
        """Raises ClientError if a step is refused, and then takes none of them."""
        asked = PracticeRequest(self._series, self._entry, [*self._steps, *steps], then)
        answer = _post(self._connection, "/practice", asked, _Practised)
        if then == "bot" and len(answer.steps) <= len(asked.steps):
            raise ProtocolError
        with distrusting():
            self.state = read_state(answer.state, self._connection.rules)
        self._steps, self.awaits_bot, self.hint = answer.steps, answer.awaits_bot, answer.hint


def _post(connection: Connection, path: str, body: Body, kind: type[_Answer]) -> _Answer:
    """A server that is busy is asked again, for a while."""
    deadline = time.monotonic() + PATIENCE
    while True:
        try:
            content = connection.link.request(path, connection.language, body, connection.token)
        except ClientError as error:
            if not ServerRefusal(error.code or "", "").is_passing or time.monotonic() > deadline:
                raise
            time.sleep(RETRY_SECONDS)
        else:
            with distrusting():
                return msgspec.convert(harmless_json(content), kind)
