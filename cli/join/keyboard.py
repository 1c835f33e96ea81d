"""Standard input, read by a thread so that the table is heard while nobody types."""

from __future__ import annotations

import contextlib
import sys
import threading
from collections import deque
from collections.abc import Callable
from typing import NamedTuple, TextIO

from ..line.asking import is_attended
from ..streams import next_line

_MAX_LINE = 1000


class TypedLine(NamedTuple):
    text: str | None  # None at the end of the input
    at: int | None  # the position that was on the screen when it was typed


class Keyboard:
    """A terminal is read as it is typed on. A pipe is read only one line ahead."""

    def __init__(self) -> None:
        self.is_attended = is_attended()
        self.shown: int | None = None
        self.on_line: Callable[[], None] = lambda: None
        self._lines: deque[TypedLine] = deque()
        self._room = threading.Semaphore(100_000 if self.is_attended else 1)
        threading.Thread(target=self._read, args=[_own_stdin()], daemon=True).start()

    @property
    def next(self) -> TypedLine | None:
        return self._lines[0] if self._lines else None

    def take(self) -> TypedLine:
        """The end of the input stays, for whoever reads next."""
        if self._lines[0].text is None:
            return self._lines[0]
        line = self._lines.popleft()
        self._room.release()
        return line

    def forget_unfinished_line(self) -> None:
        if self.is_attended and sys.platform != "win32":
            import termios

            with contextlib.suppress(termios.error):
                termios.tcflush(sys.stdin, termios.TCIFLUSH)

    def _read(self, stream: TextIO | None) -> None:
        with contextlib.suppress(OSError, ValueError):
            while stream and self._room.acquire() and (text := next_line(stream, _MAX_LINE)):
                self._lines.append(TypedLine(text.strip(), self.shown))
                self.on_line()
        self._lines.append(TypedLine(None, None))
        self.on_line()


def _own_stdin() -> TextIO | None:
    """Python aborts on its way out if a thread is still waiting on `sys.stdin` itself."""
    try:
        return open(
            sys.stdin.fileno(), encoding=sys.stdin.encoding, errors="replace", closefd=False
        )
    except (OSError, ValueError, AttributeError):
        return sys.stdin
