"""Uploading a draft, and saving it under a link."""

from __future__ import annotations

from starlette.routing import Route

from truco_rules.server.endpoints import Endpoints


class Keeping(Endpoints):
    @property
    def routes(self) -> list[Route]:
        return []
