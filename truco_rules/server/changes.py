"""Holding a page's request until the scorepad or the club that it shows has changed."""

from __future__ import annotations

import asyncio
from collections import Counter
from collections.abc import Awaitable, Callable

from truco_rules.protocol.refusals import too_fast
from truco_rules.server.limits import Limits

_WAIT_SECONDS = 15  # less than a browser or a proxy waits for an answer


class Changes:
    def __init__(self, limits: Limits) -> None:
        self._limits = limits
        self._waiting: dict[asyncio.Future[None], str] = {}  # each with the id that it waits on
        self._addresses: Counter[str] = Counter()
        self._is_stopping = False

    async def past(
        self, id_: str, after: str | None, read_version: Callable[[], Awaitable[int]], address: str
    ) -> bool:
        """Whether the version is other than the query's `after`, now or within a short wait."""
        if after is None:
            return True
        limits = self._limits
        if len(self._waiting) >= limits.sockets or (
            self._addresses[address] >= limits.sockets_an_address
        ):
            raise too_fast()
        # Listen before reading, so that no change falls between the two.
        told: asyncio.Future[None] = asyncio.get_running_loop().create_future()
        self._waiting[told] = id_
        self._addresses[address] += 1
        try:
            if str(await read_version()) != after:
                return True
            await asyncio.wait([told], timeout=0 if self._is_stopping else _WAIT_SECONDS)
            return told.done() and str(await read_version()) != after
        finally:
            del self._waiting[told]
            self._addresses -= Counter([address])

    def tell(self, id_: str | None) -> None:
        """Without an id, anything may have changed."""
        for told, awaited in self._waiting.items():
            if id_ in (None, awaited) and not told.done():
                told.set_result(None)

    def stop(self) -> None:
        self._is_stopping = True
        self.tell(None)
