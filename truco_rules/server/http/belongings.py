"""The requests about what is a person's: listing it, taking it away, and deleting it."""

from __future__ import annotations

import asyncio
import io
import json
import zipfile
from functools import partial

from starlette.responses import Response

from truco_rules.language.values import text_of
from truco_rules.protocol.encoding import Json
from truco_rules.protocol.refusals import Refused
from truco_rules.protocol.requests import AdoptRequest, KeepDraftRequest
from truco_rules.server.clubs import membership
from truco_rules.server.clubs.state import club_state
from truco_rules.server.http.club_matches import matches_csv
from truco_rules.server.http.guards import json_response
from truco_rules.server.http.identity import with_cookie
from truco_rules.server.http.pads import drop_pads, exported_pads
from truco_rules.server.http.routing import ApiRequest, Routes
from truco_rules.server.store.people import Account, OwnTable
from truco_rules.server.store.table_logs import iso_time
from truco_rules.server.tables import own_part, sitting
from truco_rules.server.tables.table import ID
from truco_rules.workshop.sharing.revisions import REVISION

_PAGE = 10  # tables

routes = Routes()


@routes.add("POST", "/api/me/adopt")
async def adopt(request: ApiRequest) -> object:
    asked, account = await request.fields(AdoptRequest), await request.person()
    tokens = {id_: each for id_, each in asked.get("tokens", {}).items() if ID.fullmatch(id_)}
    await request.saved.add_to_list(account, asked.get("rules", []))
    return {"left_out": await request.rooms.people.adopt(account, tokens)}


@routes.add("GET", "/api/me/tables")
async def tables(request: ApiRequest) -> object:
    """`next` is the `after` of the following page, if there is one."""
    own = await request.rooms.people.tables_of(await request.person())
    own = [table for table in own if table.is_listed]
    ids, after = [table.id for table in own], request.query_params.get("after")
    start = ids.index(after) + 1 if after in ids else 0
    found = [await _listed(request, table) for table in own[start : start + _PAGE]]
    last = ids[start + _PAGE - 1] if len(ids) > start + _PAGE else None
    return {"tables": [table for table in found if table], "next": last}


async def _listed(request: ApiRequest, table: OwnTable) -> Json | None:
    store = request.rooms.store
    log = await store.read(table.id)
    found = await request.work(own_part.summary, log, table.key, request.translator)
    if found is None:
        return None
    times = await store.times_of(table.id, [series.pop("position") for series in found["series"]])
    for series, ended in zip(found["series"], times, strict=False):
        series["ended"] = ended
    return {"id": table.id, "changed": iso_time(table.changed), **found}


@routes.add("DELETE", "/api/me/tables/{id}")
async def drop_table(request: ApiRequest) -> object:
    account, people = await request.person(), request.rooms.people
    for table in await people.tables_of(account):
        if table.id == request.path_params["id"]:
            await _give_up(request, table)
            await people.unlist(account, table.id)
    return {}


async def _give_up(request: ApiRequest, table: OwnTable) -> bool:
    """Leave a table, and delete it if it is nobody else's. True if it is still there."""
    rooms = request.rooms
    try:
        room = await rooms.room(table.id)
        await room.read()  # another server may just have seated them
        await rooms.change(room, partial(sitting.forget, key=table.key))
    except Refused as refusal:
        if refusal.code == "no-table":  # it has been deleted since it was listed
            return False
        if refusal.code != "table-damaged":
            raise
        is_only_theirs = sitting.names_only(await rooms.store.read(table.id), table.key)
    else:
        is_only_theirs = sitting.is_only_for(await room.settled(), table.key)
    if is_only_theirs:
        await rooms.delete(table.id)
    return not is_only_theirs


@routes.add("GET", "/api/me/rules")
async def rules(request: ApiRequest) -> object:
    return {
        "rules": [
            {
                "id": saved.id,
                "title": request.translator.say(
                    text_of(saved.rules.get("title"), saved.rules["name"])
                ),
                "saved": iso_time(saved.created),
                "is_own": saved.is_own,
            }
            for saved in await request.saved.of(await request.person())
        ]
    }


@routes.add("DELETE", "/api/me/rules/{id}")
async def drop_rules(request: ApiRequest) -> object:
    await request.saved.delete(await request.person(), request.path_params["id"])
    return {}


@routes.add("GET", "/api/me/draft")
async def draft(request: ApiRequest) -> object:
    return await request.rooms.people.draft(await request.person())


@routes.add("PUT", "/api/me/draft")
async def keep_draft(request: ApiRequest) -> object:
    asked = await request.fields(KeepDraftRequest)
    asked["revision"] = asked["revision"] or REVISION  # a new text is written for today's rules
    return {"version": await request.rooms.people.keep_draft(await request.person(), **asked)}


@routes.add("GET", "/api/me/export")
async def export(request: ApiRequest) -> object:
    account, rooms, _ = await request.person(), request.rooms, request.translator
    rooms.allowances.exports.require(request.address)
    files = {f"rules/{saved.id}.yaml": saved.text for saved in await request.saved.of(account)}
    if text := (await rooms.people.draft(account))["text"]:
        files["draft.yaml"] = text
    found = []
    for table in await rooms.people.tables_of(account):
        log = await rooms.store.read(table.id)
        about, records = await request.work(own_part.exported, log, table.key, _)
        found.append({"link": request.link(f"/t/{table.id}"), **about})
        files |= {f"matches/{table.id}-{number}.yaml": text for number, text in records.items()}
    clubs = await _exported_clubs(request, account, files)
    person = {"name": account.name, "face": account.face, "tables": found, "clubs": clubs}
    for id_, pad in (await exported_pads(request)).items():
        files[f"scorepads/{id_}.json"] = json.dumps(pad, ensure_ascii=False, indent=2)
    files["me.json"] = json.dumps(person, ensure_ascii=False, indent=2)
    headers = {"Content-Disposition": 'attachment; filename="truco.zip"'}
    archive = await asyncio.to_thread(_zipped, files)
    return Response(archive, media_type="application/zip", headers=headers)


async def _exported_clubs(request: ApiRequest, account: Account, files: dict[str, str]) -> object:
    """Add the person's own matches in each club to `files`, and say who they are there."""
    clubs, found = request.rooms.clubs, []
    for id_, name in await clubs.of(account):
        state = await clubs.read(id_, lambda club: club_state(club, account, request.translator))
        you, number = state["you"], state["you"]["member"]
        you["member"] = number and state["members"][number - 1]["name"]
        found.append({"link": request.link(f"/c/{id_}"), "name": name, **you})
        if number:
            files[f"clubs/{id_}.csv"] = await matches_csv(request, id_, number)
    return found


def _zipped(files: dict[str, str]) -> bytes:
    with zipfile.ZipFile(data := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as archive:
        for name, text in files.items():
            archive.writestr(name, text.encode("utf-8", "replace"))
    return data.getvalue()


@routes.add("DELETE", "/api/me")
async def delete(request: ApiRequest) -> object:
    """The person goes last, so that they can ask again if this is cut short."""
    account, rooms, saved = await request.person(), request.rooms, request.saved
    for table in await rooms.people.tables_of(account):
        await _erase(request, table)
    for each in await saved.of(account):
        await saved.delete(account, each.id)
    for id_, _name in await rooms.clubs.of(account):
        await rooms.clubs.change(id_, lambda club: membership.erase(club, account))
    await drop_pads(request)
    await rooms.people.delete(account)
    await rooms.note_change(account)
    return with_cookie(json_response({"person": None}), request, None)


async def _erase(request: ApiRequest, table: OwnTable) -> None:
    """The others keep their matches, but without this person's name or words."""
    rooms = request.rooms
    if not await _give_up(request, table):
        return
    log = await rooms.store.read(table.id)
    if log and (erased := await request.work(own_part.erased, log, table.key)):
        await rooms.store.rewrite(table.id, erased)
        try:
            room = await rooms.room(table.id)
            await rooms.change(room, lambda current: current.apply({"kind": "erased"}))
        except Refused as refusal:
            if refusal.code != "table-damaged":  # then no server has it in memory
                raise
