"""The HTML that every screen starts from, with a preview of it for links sent in a chat."""

from __future__ import annotations

import asyncio
import re
from collections.abc import Callable, Coroutine
from typing import Any, NamedTuple

from starlette.requests import Request
from starlette.responses import HTMLResponse, RedirectResponse, Response
from starlette.routing import Route

from truco_rules.language.values import text_of
from truco_rules.server.http import pad_worker
from truco_rules.server.http.routing import ApiRequest
from truco_rules.server.http.templates import render

_PLAIN = ("/", "/club", "/me", "/workshop")  # the pages whose address has no id
# A chat may take what follows a link for a part of it, and no id is longer than this.
_WITH_ID = re.compile(r"/[rst]/[\w-]{22}|/c/[\w-]{22}(/t/[0-9]+|/t/new|/rules)?", re.ASCII)
_TRAILING = re.compile(r"(?<=.)[\W_]+\Z", re.DOTALL)
_IMAGE = "/web/icons/maskable-512.png"
_PREVIEW_SECONDS = 3  # after which the page goes without one


class Preview(NamedTuple):
    """A chat's own servers may keep this, so it holds no id and nothing of the play."""

    title: str
    description: str


def redirect_if_mistyped(request: Request) -> Response | None:
    """Lead from a page's address with a slash or punctuation after it to the page."""
    path = request.scope["path"]
    with_id = _WITH_ID.match(path)
    meant = with_id[0] if with_id else _TRAILING.sub("", path[:100])
    if meant == path or not (with_id or meant in _PLAIN) or request.method not in ("GET", "HEAD"):
        return None
    query = request.scope["query_string"].decode("latin-1")
    return RedirectResponse(f"{meant}?{query}" if query else meant)


def _page(request: ApiRequest, preview: Preview | None = None) -> Response:
    _ = request.translator
    usual = Preview("Truco", _("Pull up a chair. There is always room at this table."))
    html = render(
        "index.html",
        language=_.language,
        preview=preview or usual,
        image=request.link(_IMAGE),
        is_private=request.scope["path"] not in _PLAIN,
        no_scripts=_("This page needs JavaScript. Switch it on in your browser's settings."),
        unloaded=_(
            "The page has not loaded yet. Check your connection, and that your browser is up to "
            "date."
        ),
        again=_("Try again"),
    )
    return HTMLResponse(html, headers={"Vary": "Accept-Language"})


async def _plain(request: Request) -> Response:
    return _page(ApiRequest(request))


def _previewed(path: str, describe: Callable[[ApiRequest], Coroutine[Any, Any, Preview]]) -> Route:
    """A page that is served even if `describe` fails, since it says itself what is wrong."""

    async def endpoint(asked: Request) -> Response:
        if redirect := redirect_if_mistyped(asked):
            return redirect
        request = ApiRequest(asked)
        if not request.app.state.allowances.spend(request.address):
            return _page(request)
        task = request.rooms.spawn(describe(request))
        await asyncio.wait([task], timeout=_PREVIEW_SECONDS)
        return _page(request, task.result() if task.done() and not task.exception() else None)

    return Route(path, endpoint)


async def _of_table(request: ApiRequest) -> Preview:
    table, _ = await request.table(), request.translator
    game, host = _.say(table.rules.title), table.seating.owner
    title = _("{name} invites you to play {game}", name=host.name, game=game) if host else game
    return Preview(title, _("Open the link to take a seat. There is nothing to install."))


async def _of_rules(request: ApiRequest) -> Preview:
    rules, _ = (await request.saved.read(request.path_params["id"])).rules, request.translator
    title = _.say(text_of(rules.get("title"), rules["name"]))
    return Preview(title, _("Read these rules of Truco, play with them, or make them your own."))


async def _of_pad(request: ApiRequest) -> Preview:
    log, _ = await request.rooms.pads.read(request.path_params["id"]), request.translator
    rules = log[0]["rules"]
    title = _.say(text_of(rules.get("title"), rules["name"]))
    return Preview(title, _("Follow the score of this match, which is played with real cards."))


async def _of_club(request: ApiRequest) -> Preview:
    id_, _ = request.path_params["id"].partition("/")[0], request.translator
    name = await request.rooms.clubs.read(id_, lambda club: club.name)
    return Preview(name, _("See this Truco club's matches, its year's table and its tournaments."))


routes = [
    *(Route(path, _plain) for path in _PLAIN),
    _previewed("/t/{id:path}", _of_table),
    _previewed("/r/{id:path}", _of_rules),
    pad_worker.route,
    _previewed("/s/{id:path}", _of_pad),
    _previewed("/c/{id:path}", _of_club),
]
