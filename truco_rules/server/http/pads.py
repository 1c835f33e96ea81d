"""The requests about a scorepad."""

from __future__ import annotations

import contextlib

from truco_rules.protocol.encoding import Json
from truco_rules.protocol.pad_requests import EntriesRequest, PadRequest
from truco_rules.protocol.refusals import Refused
from truco_rules.server import pad_jobs
from truco_rules.server.clubs import games, members, pad_results
from truco_rules.server.http.glossary import sheet_with_suits
from truco_rules.server.http.guards import json_response
from truco_rules.server.http.identity import account_of
from truco_rules.server.http.routing import ApiRequest, Routes
from truco_rules.server.store.club_tables import IS_UNREAD, club_games
from truco_rules.server.store.clubs import Club
from truco_rules.server.store.pads import StoredPad, id_of
from truco_rules.server.store.table_logs import iso_time
from truco_rules.server.tables.table import hashed
from truco_rules.text.messages import Message
from truco_rules.text.user_text import MAX_NAME, one_line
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


@routes.add("POST", "/api/pads/{id}/next")
async def open_next(request: ApiRequest) -> object:
    asked, rooms = await request.fields(PadRequest), request.rooms
    pad = await _scorers_pad(request)
    if pad.club:
        raise Refused("club-pad", Message("a club's next match is opened from the club's page"))
    opening = await request.work(pad_jobs.opening, asked, (await _log(request))[0])
    account, creator = await account_of(request), hashed(request.address)
    found = await rooms.pads.open_next(
        pad.id, _key(request, pad), opening, creator, account.id if account else None
    )
    rooms.changes.tell(pad.id)
    return {**found, "link": request.link(f"/s/{found['id']}")}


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
    pad = await _scorers_pad(request)
    for entry in asked["entries"]:
        entry["device"] = asked["device"]
        if "names" in entry:  # to refuse a name would hold up the points that wait behind it
            entry["names"] = [one_line(name)[:MAX_NAME] for name in entry["names"]]
    # A club's pad has its members' names, so that nobody is misled about who is credited.
    entries = [entry for entry in asked["entries"] if not (pad.club and entry["op"] == "names")]
    await rooms.pads.append(pad.id, entries)
    rooms.changes.tell(pad.id)
    return await _state(request, pad._replace(changed=0))  # which stands for now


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
    for pad in await pads.of((await request.person()).id):
        log = await pads.read(pad.id) if pad.version > 1 else []
        # A pad that was opened and never tapped is not worth a place in the list.
        if any(entry["op"] != "next" for entry in log[1:]):
            about = await request.work(pad_jobs.summary, log, request.translator)
            found.append({"id": pad.id, "changed": iso_time(pad.changed), **about})
        if len(found) == _LISTED:
            break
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
    return sheet_with_suits(pad_jobs.rules_of(first), first["target"], first["best_of"], _)


async def _log(request: ApiRequest) -> list[Json]:
    return await request.rooms.pads.read(request.path_params["id"])


def _key(request: ApiRequest, pad: StoredPad) -> str | None:
    return request.bearer() if id_of(request.bearer() or "") == pad.id else None


async def _scorers_pad(request: ApiRequest) -> StoredPad:
    pad = await request.rooms.pads.find(request.path_params["id"])
    if not await _may_score(request, pad):
        message = Message("this link only follows the score; ask for the one that keeps it")
        raise Refused("not-scorer", message, 403)
    return pad


async def _may_score(request: ApiRequest, pad: StoredPad) -> bool:
    if _key(request, pad):
        return True
    account = await account_of(request)
    return account is not None and account.id == pad.person


async def _state(request: ApiRequest, pad: StoredPad) -> Json:
    rooms, may_score = request.rooms, await _may_score(request, pad)
    log = await _log(request)
    state = await request.work(pad_jobs.state, log, may_score, request.translator)
    rooms.spawn(rooms.pads.note_visit(pad.id, bool(state["results"]) and not pad.kept))
    goes_on = any(entry["op"] == "next" for entry in log[1:])
    return {
        "id": pad.id,
        "link": request.link(f"/s/{pad.id}"),
        "club": await _club(request, pad.club, pad, state) if pad.club else None,
        "next": await rooms.pads.next_of(pad.id, _key(request, pad)) if goes_on else None,
        **state,
    }


async def _club(request: ApiRequest, id_: str, pad: StoredPad, state: Json) -> Json:
    """The club first hears what the pad says, or it would seem to disagree."""
    rooms, account = request.rooms, await account_of(request)
    is_due = IS_UNREAD & (club_games.c.id == pad.id)
    if await rooms.clubs.read(id_, lambda club: games.read(club, is_due)):
        with contextlib.suppress(Refused):  # a club that is full must not stop the game
            await rooms.game_logs.keep_pad(id_, pad.id, state["version"], state, pad.changed)

    def about(club: Club) -> Json:
        """A club's link opens all its matches, so a mere follower of one pad is not given it."""
        is_inside = state["may_score"] or members.of_person(club, account)
        compared = pad_results.compared(club, pad.id, state)
        return {"id": club.id if is_inside else None, "name": club.name, **compared}

    return await rooms.clubs.read(id_, about)
