"""A table's socket, kept open by a thread that reconnects."""

from __future__ import annotations

import contextlib
import dataclasses
import logging
import queue
import threading
import time
from typing import Any

from websockets.exceptions import ConnectionClosed, InvalidStatus, WebSocketException
from websockets.frames import CloseCode
from websockets.sync.client import ClientConnection, connect

from truco_rules.client.errors import ClientError, ProtocolError, unreachable
from truco_rules.client.link import MOST_BYTES, PATIENCE, TableLink
from truco_rules.client.messages import CutOff, Received, State, read_server_message
from truco_rules.language.ruleset import Ruleset
from truco_rules.protocol.encoding import encoded
from truco_rules.protocol.server_messages import ChatLine, ServerRefusal
from truco_rules.text.messages import Message

GIVE_UP_MINUTES = 10
_FIRST_PAUSE, _LONGEST_PAUSE = 0.2, 5.0
_MOST_UNREAD = 1000
_CHAT_KEPT = 200
_UNREADABLE = (CloseCode.PROTOCOL_ERROR, CloseCode.INVALID_DATA, CloseCode.MESSAGE_TOO_BIG)

_log = logging.getLogger(__name__)
_log.addHandler(logging.NullHandler())  # silences websockets' traceback for a lost ping


class _Unredirected(ClientConnection):
    """websockets would follow a redirect to any host, and the token with it."""

    def handshake(self, *arguments: Any, **options: Any) -> None:
        try:
            super().handshake(*arguments, **options)
        except InvalidStatus as error:
            raise ConnectionError(f"HTTP {error.response.status_code}") from None


class Connection:
    """`state` is the last that `receive` has given. Without a token, it watches."""

    def __init__(self, link: TableLink, rules: Ruleset, token: str | None, language: str) -> None:
        self.link, self.rules, self.token, self.language = link, rules, token, language
        self._hello = encoded({"type": "hello", "token": token, "lang": language})
        self._inbox: queue.Queue[Received | Exception | None] = queue.Queue(_MOST_UNREAD)
        self._socket: ClientConnection | None = None
        self._closed = threading.Event()
        self._chat: list[ChatLine] = []
        self._refusal: ServerRefusal | None = None  # the last message, if it was one
        self._latest: State | None = None  # the last read, perhaps not yet received
        self._heard = False  # whether the current socket has brought a state
        self.is_cut_off = False
        self.has_ended = False  # whether `receive` has raised
        threading.Thread(target=self._run, daemon=True).start()
        self.state = self._first_state()

    def receive(self, timeout: float | None = None) -> Received | None:
        """The next message, or None after `timeout` or `wake`. Raises ClientError at the end."""
        try:
            received = self._inbox.get(timeout=timeout)
        except queue.Empty:
            return None
        if isinstance(received, Exception):
            self.has_ended = True
            raise received
        if isinstance(received, State):
            self.state, self.is_cut_off = received, False
        elif isinstance(received, CutOff):
            self.is_cut_off = True
        return received

    def wake(self) -> None:
        """End a `receive`, from another thread."""
        self._inbox.put(None)

    def send(self, kind: str, **fields: object) -> bool:
        """Returns False while cut off. Nothing is resent, since the game may have moved on."""
        with contextlib.suppress(ConnectionClosed):
            if (socket := self._socket) is not None:
                socket.send(encoded({"type": kind, **fields}))
                return True
        return False

    def close(self) -> None:
        self._closed.set()
        if (socket := self._socket) is not None:
            socket.close()

    def _first_state(self) -> State:
        deadline = time.monotonic() + 2 * PATIENCE
        while (left := deadline - time.monotonic()) > 0:
            if isinstance(received := self.receive(left), State):
                return received
        self.close()
        raise ProtocolError()

    def _run(self) -> None:
        try:
            self._keep_open()
        except Exception as error:
            self._inbox.put(error)

    def _keep_open(self) -> None:
        lost, pause = None, 0.0
        while not self._closed.wait(pause):
            failure = self._converse()
            if self._heard:
                lost, pause = time.monotonic(), _FIRST_PAUSE
                self._inbox.put(CutOff())
            elif lost is None:
                raise failure
            elif time.monotonic() - lost > 60 * GIVE_UP_MINUTES:
                raise ClientError(
                    Message("the server has not come back; run this again to return to your seat")
                )
            else:
                pause = min(2 * pause, _LONGEST_PAUSE)

    def _converse(self) -> ClientError:
        """Read one socket until it is lost. Returns why, or raises that if retrying is no use."""
        self._heard, self._refusal = False, None
        try:
            with connect(
                self.link.socket,
                open_timeout=PATIENCE,
                ping_interval=PATIENCE,
                ping_timeout=PATIENCE,
                close_timeout=1,
                max_size=MOST_BYTES,
                logger=_log,
                create_connection=_Unredirected,
            ) as socket:
                with contextlib.suppress(ConnectionClosed):  # the loop below reads the reason
                    socket.send(self._hello)
                self._socket = socket
                while not self._closed.is_set():
                    self._take(socket.recv(None if self._heard else PATIENCE))
        except ConnectionClosed as closed:
            if closed.sent and closed.sent.code in _UNREADABLE and not closed.rcvd_then_sent:
                raise ProtocolError() from None
            if self._heard or self._refusal is None:
                return unreachable(self.link.server, closed)
            refused = ClientError(self._refusal.message, self._refusal.code)
            if closed.rcvd and closed.rcvd.code == CloseCode.POLICY_VIOLATION:
                raise refused from None
            return refused
        except (OSError, EOFError, ImportError, ValueError, WebSocketException) as error:
            return unreachable(self.link.server, error)
        finally:
            self._socket = None
        return ProtocolError()  # closed from this side, so nobody is listening

    def _take(self, sent: str | bytes) -> None:
        received = read_server_message(sent, self.rules)
        self._refusal = received if isinstance(received, ServerRefusal) else None
        if isinstance(received, ServerRefusal) and received.code == "table-worn":
            raise ClientError(received.message, received.code)
        if isinstance(received, State):
            if not self._heard:
                received = dataclasses.replace(received, chat=self._unheard(received.chat))
            if self._latest and _is_same_offer(self._latest, received):
                received = dataclasses.replace(received, at=self._latest.at)
            self._latest = received
            self._heard, self._chat = True, [*self._chat, *received.chat][-_CHAT_KEPT:]
        if received is not None and self._heard:
            self._inbox.put(received)

    def _unheard(self, chat: list[ChatLine]) -> list[ChatLine]:
        """The lines not yet shown, of the recent chat that every new socket is sent."""
        sizes = range(min(len(chat), len(self._chat)), 0, -1)
        return chat[next((size for size in sizes if self._chat[-size:] == chat[:size]), 0) :]


def _is_same_offer(old: State, new: State) -> bool:
    """Others' passes do not withdraw an offer, so the server still takes the older `at` for it."""
    if not (old.view and new.view and old.has_offer and new.has_offer):
        return False
    return old.table.series == new.table.series and new.view.history == old.view.history
