"""Checking a draft, and changing it through the controls."""

from __future__ import annotations

from starlette.routing import Route

from truco_rules.server.endpoints import Endpoints


class Editing(Endpoints):
    @property
    def routes(self) -> list[Route]:
        return []
