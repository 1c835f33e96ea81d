"""The requests about a scorepad."""

from __future__ import annotations

from truco_rules.protocol.encoding import Json
from truco_rules.protocol.pad_requests import EntriesRequest, PadRequest
from truco_rules.protocol.refusals import Refused
from truco_rules.scorepad.words import MAX_NAME
from truco_rules.server import pad_jobs
from truco_rules.server.clubs import members
from truco_rules.server.http.glossary import glossary
from truco_rules.server.http.guards import json_response
from truco_rules.server.http.identity import account_of
from truco_rules.server.http.routing import ApiRequest, Routes
from truco_rules.server.store.clubs import Club
from truco_rules.server.store.pads import StoredPad, id_of
from truco_rules.server.store.table_logs import iso_time
from truco_rules.server.tables.table import hashed
from truco_rules.text.messages import Message
from truco_rules.text.user_text import one_line
from truco_rules.wording.translator import Translator

_LISTED = 20  # of a person's pads, the latest

routes = Routes()


@routes.add("POST", "/api/pads")
async def open_pad(request: ApiRequest) -> object:
    opening = await request.work(pad_jobs.opening, await request.fields(PadRequest))
    account, rooms, creator = await account_of(request), request.rooms, hashed(request.address)
    id_, key = await rooms.store.transact(
        lambda db: rooms.pads.create(db, opening, creator, account.id if account else None),
        writes=True,
    )
    return json_response({"id": id_, "key": key, "link": request.link(f"/s/{id_}")}, 201)


@routes.add("GET", "/api/pads/{id}")
async def follow(request: ApiRequest) -> object:
    rooms, id_ = request.rooms, request.path_params["id"]

    async def version() -> int:
        return (await rooms.pads.find(id_)).version

    after = request.query_params.get("after")
    if not await rooms.changes.past(id_, after, version, request.address):
        return {"version": int(after or 0)}
    return await _state(request, await rooms.pads.find(id_))


@routes.add("POST", "/api/pads/{id}/entries")
async def score(request: ApiRequest) -> object:
    asked, rooms = await request.fields(EntriesRequest), request.rooms
    pad = await rooms.pads.find(request.path_params["id"])
    if not await _may_score(request, pad):
        message = Message("this link only follows the score; ask for the one that keeps it")
        raise Refused("not-scorer", message, 403)
    for entry in asked["entries"]:
        entry["device"] = asked["device"]
        if "names" in entry:  # to refuse a name would hold up the points that wait behind it
            entry["names"] = [one_line(name)[:MAX_NAME] for name in entry["names"]]
    # A club's pad has its members' names, so that nobody is misled about who is credited.
    entries = [entry for entry in asked["entries"] if not (pad.club and entry["op"] == "names")]
    await rooms.pads.append(pad.id, entries)
    rooms.changes.tell(pad.id)
    state = await _state(request, pad)
    if pad.club:
        rooms.spawn(rooms.game_logs.keep_pad(pad.club, pad.id, state["version"], state))
    return state


@routes.add("GET", "/api/pads/{id}/menu")
async def menu(request: ApiRequest) -> object:
    said = request.query_params.get("said", "").split()
    return await request.work(pad_jobs.menu, await _log(request), said, request.translator)


@routes.add("GET", "/api/pads/{id}/prices")
async def prices(request: ApiRequest) -> object:
    return await request.work(pad_jobs.prices, await _log(request), request.translator)


@routes.add("GET", "/api/pads/{id}/sheet")
async def sheet(request: ApiRequest) -> object:
    return await request.work(_sheet, (await _log(request))[0], request.translator)


@routes.add("GET", "/api/pads/{id}/hand")
async def hand(request: ApiRequest) -> object:
    return await request.work(pad_jobs.hand, await _log(request), request.query_params.get("line"))


@routes.add("GET", "/api/pads/{id}/rules")
async def rules(request: ApiRequest) -> object:
    return await request.work(pad_jobs.own_rules, (await _log(request))[0], request.translator)


@routes.add("GET", "/api/me/pads")
async def own_pads(request: ApiRequest) -> object:
    found, pads = [], request.rooms.pads
    # A pad that was opened and never tapped is not worth a place in the list.
    used = [pad for pad in await pads.of((await request.person()).id) if pad.version > 1]
    for pad in used[:_LISTED]:
        about = await request.work(pad_jobs.summary, await pads.read(pad.id), request.translator)
        found.append({"id": pad.id, "changed": iso_time(pad.changed), **about})
    return {"pads": found}


@routes.add("DELETE", "/api/me/pads/{id}")
async def drop_pad(request: ApiRequest) -> object:
    await drop_pads(request, request.path_params["id"])
    return {}


async def drop_pads(request: ApiRequest, id_: str | None = None) -> None:
    """Give up one of the asker's pads, or all."""
    rooms = request.rooms
    for pad in await rooms.pads.of((await request.person()).id):
        if id_ in (None, pad.id):
            await rooms.pads.give_up(pad.id)
            rooms.changes.tell(pad.id)


async def exported_pads(request: ApiRequest) -> dict[str, Json]:
    pads, _ = request.rooms.pads, request.translator
    return {
        pad.id: await request.work(pad_jobs.exported, await pads.read(pad.id), _)
        for pad in await pads.of((await request.person()).id)
    }


def _sheet(first: Json, _: Translator) -> Json:
    suits = glossary(pad_jobs.read([first]).pad.rules, _).suits
    return {**pad_jobs.sheet(first, _.language), "suits": suits}


async def _log(request: ApiRequest) -> list[Json]:
    return await request.rooms.pads.read(request.path_params["id"])


async def _may_score(request: ApiRequest, pad: StoredPad) -> bool:
    if id_of(request.bearer() or "") == pad.id:
        return True
    account = await account_of(request)
    return account is not None and account.id == pad.person


async def _state(request: ApiRequest, pad: StoredPad) -> Json:
    rooms, may_score = request.rooms, await _may_score(request, pad)
    state = await request.work(pad_jobs.state, await _log(request), may_score, request.translator)
    rooms.spawn(rooms.pads.note_visit(pad.id, bool(state["results"]) and not pad.kept))
    account = await account_of(request) if pad.club else None

    def about(club: Club) -> Json:
        """A club's link opens all its matches, so a mere follower of one pad is not given it."""
        is_inside = may_score or members.of_person(club, account)
        return {"id": club.id if is_inside else None, "name": club.name}

    club = await rooms.clubs.read(pad.club, about) if pad.club else None
    return {"id": pad.id, "link": request.link(f"/s/{pad.id}"), "club": club, **state}
