"""A match in which some bots have a limited time for each move."""

from __future__ import annotations

import contextlib
import signal
import threading
import time
from collections.abc import Callable, Collection, Iterator
from types import FrameType

from truco_rules.bots.faults import OutOfTime, fault, seat_at_work
from truco_rules.referee.referee import Prompt, Referee
from truco_rules.referee.session import Session

MOVE_SECONDS = 60.0


def play_timed(referee: Referee, seats: Collection[int], seconds: float) -> None:
    """Raises BotFault. Where no alarm can stop a late bot, it forfeits once it has answered."""
    with _alarm(seats, seconds) as restart:
        restart()
        session = Session(referee)
        for step in session.steps():
            restart()
            if isinstance(step, Prompt):
                start = time.monotonic()
                move = session.bot_move(step)
                if step.seat in seats and time.monotonic() - start > seconds:
                    raise fault(step.seat, OutOfTime(seconds))
                restart()
                session.play_bot(step, move)


@contextlib.contextmanager
def _alarm(seats: Collection[int], seconds: float) -> Iterator[Callable[[], object]]:
    if (
        not seats
        or not hasattr(signal, "setitimer")
        or threading.current_thread() is not threading.main_thread()
        or signal.getsignal(signal.SIGALRM) != signal.SIG_DFL  # the program has its own use for it
    ):
        yield lambda: None
        return

    def ring(_number: int, frame: FrameType | None) -> None:
        if seat_at_work(frame) in seats:
            raise OutOfTime(seconds)

    signal.signal(signal.SIGALRM, ring)
    try:
        yield lambda: signal.setitimer(signal.ITIMER_REAL, seconds, seconds)
    finally:
        signal.setitimer(signal.ITIMER_REAL, 0)
        signal.signal(signal.SIGALRM, signal.SIG_DFL)
