"""Worker processes that leave Ctrl-C to their parent, from the moment that they start."""

from __future__ import annotations

import signal
import sys
import threading
from collections.abc import Callable, Iterator
from concurrent.futures import Future, ProcessPoolExecutor
from contextlib import contextmanager
from typing import Any, TypeVar

_Result = TypeVar("_Result")

MOST_ON_WINDOWS = 61  # the standard library's limit


class Pool(ProcessPoolExecutor):
    def __init__(self, jobs: int) -> None:
        super().__init__(jobs, initializer=signal.signal, initargs=(signal.SIGINT, signal.SIG_IGN))

    def submit(self, job: Callable[..., _Result], /, *args: Any, **kwargs: Any) -> Future[_Result]:
        """Workers start here. A spawned one imports for a while before its initializer runs."""
        with _interrupt_put_off(), _children_deaf():
            future = super().submit(job, *args, **kwargs)
        # Work is stopped by ending the workers. Before Python 3.12, the pool's own thread then
        # fails aloud on any future that has been cancelled.
        future.cancel = lambda: False  # type: ignore[method-assign]
        return future


@contextmanager
def _interrupt_put_off() -> Iterator[None]:
    """A worker that is left half started would fail aloud."""
    if threading.current_thread() is not threading.main_thread():
        yield
        return
    heard = []
    before = signal.signal(signal.SIGINT, lambda number, _frame: heard.append(number))
    try:
        yield
    finally:
        signal.signal(signal.SIGINT, before)
        if heard:
            signal.raise_signal(signal.SIGINT)


@contextmanager
def _children_deaf() -> Iterator[None]:
    """Both of these settings pass to a new process, as Python's own handlers do not."""
    if sys.platform == "win32":
        import ctypes

        ignore_ctrl_c = ctypes.windll.kernel32.SetConsoleCtrlHandler
        ignore_ctrl_c(None, True)
        try:
            yield
        finally:
            ignore_ctrl_c(None, False)
    else:
        before = signal.pthread_sigmask(signal.SIG_BLOCK, [signal.SIGINT])
        try:
            yield
        finally:
            signal.pthread_sigmask(signal.SIG_SETMASK, before)
