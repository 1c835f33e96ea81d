"""What every request passes through: who it is from, its Host and Origin, and the page's policy."""

from __future__ import annotations

import ipaddress
import re
import socket
from urllib.parse import urlsplit

from starlette.datastructures import MutableHeaders
from starlette.requests import HTTPConnection
from starlette.responses import JSONResponse
from starlette.types import ASGIApp, Receive, Scope, Send
from starlette.types import Message as AsgiMessage

from truco_rules.language.messages import Message
from truco_rules.server.limits import Allowances, Limits
from truco_rules.server.refusals import Refused, too_fast
from truco_rules.wording.translator import LANGUAGES, Translator

_HEADERS = {
    "Content-Security-Policy": (
        "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; "
        "connect-src 'self'; manifest-src 'self'; base-uri 'none'; form-action 'none'; "
        "frame-ancestors 'none'"
    ),
    "Referrer-Policy": "no-referrer",  # a table's address is its key
    "X-Content-Type-Options": "nosniff",
    "Cache-Control": "no-cache",
}


def translator_for(wanted: str | None) -> Translator:
    """The first of a list such as "ca, es-AR;q=0.8" that has a catalogue."""
    codes = (re.split("[-_;]", item.strip().lower())[0] for item in (wanted or "").split(","))
    return Translator(next((code for code in codes if code in LANGUAGES), "en"))


def reader_of(request: HTTPConnection) -> Translator:
    return translator_for(
        request.query_params.get("lang") or request.headers.get("accept-language")
    )


def address_of(request: HTTPConnection) -> str:
    """One household has a whole IPv6 /64, so that counts as one address."""
    host = request.client.host if request.client else ""
    try:
        address = ipaddress.IPv6Address(host)
    except ValueError:
        return host
    return str(address.ipv4_mapped or ipaddress.ip_network((int(address), 64), strict=False))


def failure(refusal: Refused, _: Translator) -> JSONResponse:
    error = {"code": refusal.code, "message": _.say(refusal.message)}
    return JSONResponse({"error": error}, refusal.status)


class Guard:
    def __init__(self, app: ASGIApp, public_url: str | None, limits: Limits) -> None:
        self.app = app
        self.public = urlsplit(public_url) if public_url else None
        own = socket.gethostname().lower()
        self.names = {"localhost", own, f"{own}.local", self.public and self.public.hostname}
        self.allowances = Allowances(limits.requests_a_minute, 60)

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "lifespan":
            await self.app(scope, receive, send)
            return

        async def send_with_headers(message: AsgiMessage) -> None:
            if message["type"] == "http.response.start":
                MutableHeaders(scope=message).update(_HEADERS)
            await send(message)

        request = HTTPConnection(scope)
        refusal = self._why_not(request)
        if scope["type"] == "websocket":
            is_let_in = refusal is None and scope["path"].startswith("/api/")
            await (
                self.app(scope, receive, send) if is_let_in else send({"type": "websocket.close"})
            )
        else:
            app = failure(refusal, reader_of(request)) if refusal else self.app
            await app(scope, receive, send_with_headers)

    def _why_not(self, request: HTTPConnection) -> Refused | None:
        host, origin = request.headers.get("host", "").lower(), request.headers.get("origin")
        if not self._is_ours(host):
            message = Message("this server does not go by that name; start it with --public-url")
            return Refused("bad-host", message, 400)
        ours = {f"http://{host}", f"https://{host}"}
        ours |= {f"{self.public.scheme}://{self.public.netloc}".lower()} if self.public else set()
        if origin is not None and origin.lower() not in ours:
            return Refused(
                "bad-origin", Message("requests from other sites' pages are refused"), 403
            )
        is_counted = request.scope["path"].startswith("/api/")
        if is_counted and not self.allowances.spend(address_of(request)):
            return too_fast()
        return None

    def _is_ours(self, host: str) -> bool:
        """Another site can point its own name at this machine, but cannot be a bare address."""
        try:
            name = urlsplit(f"//{host}").hostname
            return bool(name and (name in self.names or ipaddress.ip_address(name)))
        except ValueError:
            return False
