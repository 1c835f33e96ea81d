"""What a draft does: its differences, sheet, ladders and simulation."""

from __future__ import annotations

from starlette.routing import Route

from truco_rules.server.endpoints import Endpoints


class Seeing(Endpoints):
    @property
    def routes(self) -> list[Route]:
        return []
