"""The process that `solver.py` starts. It reads one task, and writes its progress line by line."""

from __future__ import annotations

import os
import pickle
import sys
import threading

from truco_rules.bots.solver import library


def main() -> None:
    rules, players, rounds = pickle.load(sys.stdin.buffer)
    threading.Thread(target=_end_with_parent, daemon=True).start()
    try:
        library.solve(rules, players, lambda done: _report(f"done {done}"), rounds)
    except Exception as error:
        _report(f"failed {type(error).__name__}: {error}")
        sys.exit(1)


def _end_with_parent() -> None:
    """The parent holds our input open, so it ends when the parent does, even if that is killed."""
    os.read(sys.stdin.fileno(), 1)
    os._exit(1)


def _report(line: str) -> None:
    os.write(sys.stdout.fileno(), f"{line.splitlines()[0]}\n".encode(errors="replace"))
