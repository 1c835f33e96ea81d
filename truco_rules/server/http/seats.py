"""The requests for a seat: an empty one, or that of someone who is away."""

from __future__ import annotations

import dataclasses
import random
import secrets

from truco_rules.protocol.encoding import plain_text
from truco_rules.protocol.fields import FACES
from truco_rules.protocol.requests import ClaimRequest, SeatRequest
from truco_rules.protocol.server_messages import Seated
from truco_rules.server.clubs.line_ups import line_up_of
from truco_rules.server.http.guards import json_response
from truco_rules.server.http.identity import account_of
from truco_rules.server.http.routing import ApiRequest, Routes
from truco_rules.server.store.people import Account
from truco_rules.server.tables import permissions, sitting
from truco_rules.server.tables.room import Room
from truco_rules.server.tables.table import Entry, Table, hashed
from truco_rules.text.user_text import MAX_NAME

routes = Routes()


@routes.add("POST", "/api/tables/{id}/seats")
async def sit(request: ApiRequest) -> object:
    """A person's cookie stands for their seat. Anyone else is given a token."""
    asked = await request.fields(SeatRequest)
    account, token = await account_of(request), secrets.token_urlsafe(32)
    # A person who goes straight to a game against bots is not stopped to be asked for a name.
    name = account.name if account and not asked["name"] else plain_text(asked["name"], MAX_NAME)
    room = await request.rooms.room(request.path_params["id"])
    key, face = await _introduce(request, room, account, name) if account else (hashed(token), None)
    name = name or request.translator.gettext("Guest")
    seated, line_up = Seated(0, token), await line_up_of(request.rooms.clubs, room.id, room.table)

    def sit(table: Table) -> Entry | None:
        shown, seat = name, asked.get("seat")
        if not table.seating.has_seat(key):
            permissions.check_room_in_log(table, request.limits)
            if line_up:
                seat = line_up.seat_for(table, account, name, seat)
                shown = line_up.members[seat].name
        entry = sitting.sit(table, shown, key, seat, face)
        seated.seat = table.seating.seats_by_key[key]
        seated.name = table.seating.people[seated.seat].name
        return entry

    is_new = await request.rooms.change(room, sit) is not None
    answer = {"seat": seated.seat, "name": seated.name} if account else seated
    return json_response(answer, 201 if is_new else 200)


@routes.add("POST", "/api/tables/{id}/claims")
async def claim(request: ApiRequest) -> object:
    asked, account = await request.fields(ClaimRequest), await request.person()
    name = plain_text(asked["name"], MAX_NAME)
    room = await request.rooms.room(request.path_params["id"])
    request.rooms.allowances.claims.require(request.address)
    if line_up := await line_up_of(request.rooms.clubs, room.id, room.table):
        line_up.checked(room.table, account, asked["seat"])
    key, face = await _introduce(request, room, account, name)

    def claim(table: Table) -> Entry | None:
        permissions.check_room_in_log(table, request.limits)
        return sitting.claim(table, name, key, asked["seat"], face, room.presence.present)

    await request.rooms.change(room, claim)
    return {"is_seated": (await room.settled()).seating.seat_of(key) is not None}


async def _introduce(
    request: ApiRequest, room: Room, account: Account, name: str
) -> tuple[str, int]:
    """A person's key at a table, and their face. The name that they give is theirs from now on."""
    rooms, face = request.rooms, account.face
    if face is None:
        taken = {person.face for person in (await room.read()).seating.people.values()}
        face = random.choice([*{*range(FACES)} - taken] or range(FACES))
    if (name, face) != (account.name, account.face):
        rooms.allowances.renames.require(account.id)
        await rooms.people.rename(dataclasses.replace(account, name=name, face=face))
    return await rooms.people.note_table(account, room.id), face
