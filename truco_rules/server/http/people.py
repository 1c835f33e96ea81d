"""The requests about oneself: one's name and face, one's own link, and signing in and out."""

from __future__ import annotations

import dataclasses
import io

import segno
from starlette.responses import Response

from truco_rules.protocol.encoding import Json, plain_text
from truco_rules.protocol.refusals import Refused, signed_out
from truco_rules.protocol.requests import NewLinkRequest, PersonRequest, SignInRequest
from truco_rules.server.http.guards import json_response
from truco_rules.server.http.identity import account_of, secret_of, with_cookie
from truco_rules.server.http.routing import ApiRequest, Routes
from truco_rules.server.store.people import Account
from truco_rules.server.tables.table import hashed
from truco_rules.text.messages import Message
from truco_rules.text.user_text import MAX_NAME

routes = Routes()


@routes.add("GET", "/api/me")
async def me(request: ApiRequest) -> object:
    account = await account_of(request)
    if account is None:
        return {"person": None, "was_signed_out": bool(secret_of(request))}
    request.rooms.spawn(request.rooms.people.note_visit(account))
    return _signed_in(request, account, secret_of(request))


@routes.add("POST", "/api/me")
async def change(request: ApiRequest) -> object:
    asked, rooms = await request.fields(PersonRequest), request.rooms
    if "name" in asked:
        asked["name"] = plain_text(asked["name"], MAX_NAME)
    account, secret = await account_of(request), secret_of(request)
    if account is None:
        rooms.allowances.people.require(request.address)
        account, secret = await rooms.people.create(request.limits.people)
    changed = dataclasses.replace(account, **asked)
    if changed != account:
        rooms.allowances.renames.require(account.id)
        await rooms.people.rename(changed)
        await rooms.note_change(account)
    return _signed_in(request, changed, secret)


@routes.add("GET", "/api/me/link")
async def own_link(request: ApiRequest) -> object:
    return {"link": await _own_link(request)}


@routes.add("GET", "/api/me/link.svg")
async def own_link_picture(request: ApiRequest) -> object:
    picture = io.BytesIO()
    segno.make_qr(await _own_link(request)).save(picture, kind="svg", light="white", omitsize=True)
    return Response(picture.getvalue(), media_type="image/svg+xml")


@routes.add("POST", "/api/me/link")
async def replace_link(request: ApiRequest) -> object:
    asked, rooms, old = await request.fields(NewLinkRequest), request.rooms, secret_of(request)
    if account := await account_of(request):
        rooms.allowances.renames.require(account.id)
    secret = old and await rooms.people.replace_secret(old, asked.get("retry"))
    account = await rooms.people.find(secret)
    if account is None:
        raise signed_out()
    await rooms.note_change(account)
    return _signed_in(request, account, secret)


@routes.add("POST", "/api/me/sign-in")
async def sign_in(request: ApiRequest) -> object:
    asked, current = await request.fields(SignInRequest), await account_of(request)
    account = await request.rooms.people.find(asked["key"])
    if account is None:
        message = Message("this link signs nobody in: it has been replaced, or it is cut short")
        raise Refused("bad-link", message, 403)
    if asked.get("look"):
        return {"person": _person_json(account)}
    if current and current.id != account.id:
        message = Message("this link is someone else's; sign out first if you want to use it")
        raise Refused("other-person", message)
    return _signed_in(request, account, asked["key"])


@routes.add("POST", "/api/me/sign-out")
async def sign_out(request: ApiRequest) -> object:
    if account := await account_of(request):
        await request.rooms.note_change(account)
    return with_cookie(json_response({"person": None}), request, None)


async def _own_link(request: ApiRequest) -> str:
    """The secret follows the #, which a browser sends to no server, and so to no log."""
    await request.person()
    return request.link(f"/me#{secret_of(request)}")


def _signed_in(request: ApiRequest, account: Account, secret: str | None) -> Response:
    return with_cookie(json_response({"person": _person_json(account)}), request, secret)


def _person_json(account: Account) -> Json:
    return {"id": hashed(account.id)[:16], "name": account.name, "face": account.face}
