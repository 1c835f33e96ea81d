"""One hand with chosen cards, and who is paid what."""

from __future__ import annotations

from starlette.routing import Route

from truco_rules.server.endpoints import Endpoints


class Settling(Endpoints):
    @property
    def routes(self) -> list[Route]:
        return []
