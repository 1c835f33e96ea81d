"""One open socket, and what waits to be sent on it."""

from __future__ import annotations

import asyncio

import orjson

from truco_rules.server.protocol import Json
from truco_rules.server.refusals import Refused
from truco_rules.server.state import Reader


class Client:
    def __init__(self, reader: Reader, most_unsent: int) -> None:
        self.reader = reader
        self.unsent: asyncio.Queue[str] = asyncio.Queue(most_unsent)
        self.dropped = asyncio.Event()

    def send(self, message: Json) -> None:
        """It never waits, so that one slow reader holds up nobody else."""
        try:
            self.unsent.put_nowait(orjson.dumps(message).decode())
        except asyncio.QueueFull:
            self.dropped.set()

    def refuse(self, refusal: Refused) -> None:
        message = self.reader.translator.say(refusal.message)
        self.send({"type": "refused", "code": refusal.code, "message": message})
