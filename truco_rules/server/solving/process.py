"""One solution, made in a process of its own, so that its memory ends with it."""

from __future__ import annotations

import asyncio
import contextlib
import ctypes
import multiprocessing
import os
import time
import zipfile
from collections.abc import Callable

from truco_rules.bots.solver import library
from truco_rules.language.ruleset import Ruleset
from truco_rules.server.limits import MEGABYTE, Limits
from truco_rules.server.workers import LOWEST_PRIORITY, start_worker

Progress = Callable[[float], None]
Job = Callable[[Ruleset, int, Limits, Progress], None]

_LOOK_SECONDS = 0.1


def solve(rules: Ruleset, players: int, limits: Limits, progress: Progress) -> None:
    """Leaves no file of a solution that is too large for the bots' workers to hold."""
    library.solve(rules, players, progress)
    path = library.path_of(rules, players)
    with zipfile.ZipFile(path) as archive:
        unpacked = sum(member.file_size for member in archive.infolist())
    if unpacked > limits.solution_megabytes * MEGABYTE:
        path.unlink()


async def run_apart(
    job: Job, rules: Ruleset, players: int, limits: Limits, progress: Progress
) -> None:
    """Until it ends, fails or runs out of time. Cancelling it kills the process."""
    context = multiprocessing.get_context("spawn")
    done = context.RawValue(ctypes.c_double)
    process = context.Process(target=_main, args=(job, rules, players, limits, done), daemon=True)
    deadline = time.monotonic() + limits.solving_seconds
    # In a thread, since it waits for the process to read rules that are large.
    starting = asyncio.ensure_future(asyncio.to_thread(process.start))
    try:
        await asyncio.shield(starting)
        while process.is_alive() and time.monotonic() < deadline:
            progress(done.value)
            await asyncio.sleep(_LOOK_SECONDS)
    finally:
        await starting
        process.kill()
        await asyncio.to_thread(process.join)


def _main(job: Job, rules: Ruleset, players: int, limits: Limits, done: ctypes.c_double) -> None:
    start_worker(LOWEST_PRIORITY)
    os.environ["OPENBLAS_NUM_THREADS"] = "1"  # or NumPy takes every core, and memory for each
    with contextlib.suppress(ImportError, ValueError, OSError):
        import resource

        most = limits.solving_megabytes * MEGABYTE
        resource.setrlimit(resource.RLIMIT_DATA, (most, most))
    with contextlib.suppress(Exception):  # the server sees that there is no solution, and logs it
        job(rules, players, limits, lambda share: setattr(done, "value", share))
