"""How a request reaches its handler, and what every handler needs of it."""

from __future__ import annotations

import asyncio
from collections.abc import Awaitable, Callable
from typing import TypeVar

from starlette.convertors import IntegerConvertor, register_url_convertor
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from truco_rules.protocol.encoding import Json, checked, json_object
from truco_rules.protocol.refusals import Refused, signed_out, too_large
from truco_rules.protocol.requests import Body
from truco_rules.server.addresses import is_for_guests
from truco_rules.server.http.guards import address_of, json_response, reader_of
from truco_rules.server.http.identity import account_of, identify
from truco_rules.server.store.people import Account
from truco_rules.server.store.saved_rules import SavedStore
from truco_rules.server.tables.rooms import Rooms
from truco_rules.server.tables.table import Table
from truco_rules.text.messages import Message

_Result = TypeVar("_Result")

_BODY_SECONDS = 10
_ESCAPED = 6  # the most bytes that JSON takes for one byte of text


class _Number(IntegerConvertor):
    regex = "[0-9]{1,9}"  # which any database's integer holds


register_url_convertor("number", _Number())


class ApiRequest(Request):
    """A request, with the server that it came to and the reader that it came from."""

    def __init__(self, request: Request) -> None:
        super().__init__(request.scope, request.receive)
        self.rooms: Rooms = self.app.state.rooms
        self.limits, self.translator = self.rooms.limits, reader_of(request)
        self.address = address_of(request)
        self.saved = SavedStore(self.rooms.store, self.limits)

    async def work(self, job: Callable[..., _Result], *arguments: object) -> _Result:
        """Run a slow job in a worker process."""
        return await self.rooms.workers.for_a_page(self.address, job, *arguments)

    async def table(self) -> Table:
        return await (await self.rooms.room(self.path_params["id"])).read()

    async def person(self) -> Account:
        account = await account_of(self)
        if account is None:
            raise signed_out()
        return account

    async def key(self) -> str | None:
        """Who the asker is at the request's table, by a seat's token or else by their cookie."""
        await self.rooms.room(self.path_params["id"])
        return (await identify(self, self.bearer()))[0]

    def bearer(self) -> str | None:
        scheme, _space, token = self.headers.get("authorization", "").partition(" ")
        return token if scheme.lower() == "bearer" else None

    def link(self, path: str) -> str:
        """A link for guests. An address of the network that the asker used is known to work."""
        own, state = f"{self.url.scheme}://{self.headers['host']}", self.app.state
        return f"{state.public_url or (not is_for_guests(own) and state.link_url) or own}{path}"

    async def fields(self, kind: type[Body]) -> Json:
        """The body, once it is known to fit that kind of request and the limit on rule files."""
        data = json_object(await self.limited_body())
        checked(data, kind)
        text = data.get("text") or data.get("rules_text") or ""
        if len(text.encode("utf-8", "replace")) > self.limits.rule_bytes:
            raise too_large(self.limits.rule_bytes)
        return data

    async def limited_body(self) -> bytes:
        async def read() -> bytes:
            body = bytearray()
            async for chunk in self.stream():
                body += chunk
                if len(body) > _ESCAPED * self.limits.rule_bytes + self.limits.message_bytes:
                    raise too_large(self.limits.rule_bytes)
            return bytes(body)

        try:
            return await asyncio.wait_for(read(), _BODY_SECONDS)
        except asyncio.TimeoutError:
            raise Refused("too-slow", Message("the request did not arrive in time"), 408) from None


Handler = Callable[[ApiRequest], Awaitable[object]]


class Routes(list[Route]):
    def __init__(self, first: Handler | None = None) -> None:
        """`first` is awaited before each handler."""
        self._first = first

    def add(self, method: str, path: str) -> Callable[[Handler], None]:
        """Decorate a handler, which returns a Response, or else the data to send as JSON."""

        def register(handler: Handler) -> None:
            async def endpoint(request: Request) -> Response:
                asked = ApiRequest(request)
                if self._first:
                    await self._first(asked)
                answer = await handler(asked)
                return answer if isinstance(answer, Response) else json_response(answer)

            self.append(Route(path, endpoint, methods=[method]))

        return register
