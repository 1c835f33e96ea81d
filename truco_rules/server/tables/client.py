"""One open socket, and what waits to be sent on it."""

from __future__ import annotations

import asyncio
import secrets
from collections import deque

from truco_rules.protocol.encoding import socket_text
from truco_rules.protocol.refusals import Refused
from truco_rules.protocol.server_messages import ServerMessage
from truco_rules.server.store.people import Account
from truco_rules.server.tables.state import Reader


class Client:
    def __init__(
        self, reader: Reader, most_unsent: int, address: str = "", account: Account | None = None
    ) -> None:
        self.account, self.name = account, account.name if account else ""
        self.visitor = reader.key or secrets.token_hex(8)  # counts a stranger among the watchers
        self.reader, self._most_unsent, self.address = reader, most_unsent, address
        self.unsent: deque[str] = deque()
        self.dropped = asyncio.Event()
        self.is_dismissed = False  # it was dropped through no fault of its own
        self._awaited: asyncio.Future[None] | None = None

    def send(self, message: ServerMessage) -> None:
        """Queue a message without waiting, so that one slow reader holds up nobody else."""
        if len(self.unsent) >= self._most_unsent:
            self.dropped.set()
            return
        self.unsent.append(socket_text(message))
        if self._awaited is not None and not self._awaited.done():
            self._awaited.set_result(None)

    def refuse(self, refusal: Refused) -> None:
        self.send(refusal.worded(self.reader.translator))

    def dismiss(self) -> None:
        """Close the socket, so that its next hello learns what has changed."""
        self.is_dismissed = True
        self.dropped.set()

    def more(self) -> asyncio.Future[None]:
        """A future that is done when the next message is queued."""
        self._awaited = asyncio.get_running_loop().create_future()
        return self._awaited
