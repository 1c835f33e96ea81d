"""The web application: the API, the sockets and the pages, behind the guard."""

from __future__ import annotations

import mimetypes

from starlette.applications import Starlette
from starlette.exceptions import HTTPException
from starlette.middleware import Middleware
from starlette.middleware.gzip import GZipMiddleware
from starlette.requests import ClientDisconnect, Request
from starlette.responses import Response
from starlette.routing import Mount, WebSocketRoute
from starlette.staticfiles import StaticFiles
from starlette.types import ASGIApp

from truco_rules.protocol.refusals import Refused, unavailable
from truco_rules.server.http import (
    api,
    belongings,
    club_games,
    club_matches,
    clubs,
    history,
    pads,
    pages,
    people,
    review,
    seats,
    tournaments,
)
from truco_rules.server.http.guards import Guard, failure
from truco_rules.server.http.sockets import Sockets
from truco_rules.server.http.templates import WEB
from truco_rules.server.http.workshop import api as workshop_api
from truco_rules.server.http.workshop.comparisons import Comparisons
from truco_rules.server.tables.rooms import Rooms
from truco_rules.text.messages import Message

_FAILURES = (Refused, HTTPException, ClientDisconnect, Exception)


def application(rooms: Rooms, public_url: str | None, link_url: str | None) -> ASGIApp:
    """`link_url` is where guests reach the server, if not where the host does."""
    # Windows' registry may give scripts a type that browsers refuse to run.
    mimetypes.add_type("text/javascript", ".js")

    app = Starlette(
        routes=[
            *api.routes,
            *history.routes,
            *review.routes,
            *seats.routes,
            *people.routes,
            *belongings.routes,
            *pads.routes,
            *clubs.routes,
            *club_matches.routes,
            *club_games.routes,
            *tournaments.routes,
            *workshop_api.routes,
            WebSocketRoute("/api/tables/{id}/socket", Sockets(rooms).serve),
            *pages.routes,
            Mount("/web", StaticFiles(directory=WEB)),
        ],
        middleware=[Middleware(GZipMiddleware, compresslevel=5)],
        exception_handlers=dict.fromkeys(_FAILURES, _failed),
        lifespan=lambda _app: rooms.running(),
    )
    app.state.rooms, app.state.comparisons = rooms, Comparisons(rooms)
    app.state.public_url, app.state.link_url = public_url, link_url
    app.router.redirect_slashes = False
    guard = Guard(app, public_url, rooms.limits)
    app.state.allowances = guard.allowances
    return guard


async def _failed(request: Request, error: Exception) -> Response:
    if isinstance(error, HTTPException):
        if redirect := pages.redirect_if_mistyped(request):
            return redirect
        error = Refused(
            "no-such-request", Message("this server has no such page or request"), error.status_code
        )
    return failure(error if isinstance(error, Refused) else unavailable(), request)
