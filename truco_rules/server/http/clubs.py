"""The requests about a club itself, and about its members."""

from __future__ import annotations

import base64
import hashlib
import secrets
from collections.abc import Callable
from functools import cache, partial
from zoneinfo import available_timezones

from truco_rules.protocol.club_requests import (
    ApprovalRequest,
    ClubChangeRequest,
    ClubRequest,
    JoinRequest,
    MemberRequest,
    MembersRequest,
    NameListRequest,
)
from truco_rules.protocol.encoding import Json, encoded, plain_text
from truco_rules.protocol.refusals import Refused, too_large
from truco_rules.server.clubs import members, membership, rule_jobs, rule_sets
from truco_rules.server.clubs.rule_sets import RuleSet
from truco_rules.server.clubs.state import club_state
from truco_rules.server.http.glossary import sheet_with_suits
from truco_rules.server.http.guards import json_response
from truco_rules.server.http.identity import account_of
from truco_rules.server.http.routing import ApiRequest, Routes
from truco_rules.server.store.clubs import Club
from truco_rules.text.diagnostics import printable, quoted
from truco_rules.text.messages import Message
from truco_rules.tournaments import person_key, read_entrants
from truco_rules.wording.translator import Translator

MAX_CLUB_NAME = 60


async def catch_up(request: ApiRequest) -> None:
    """Copy in any matches that the club's tables and scorepads have finished."""
    if "id" in request.path_params:
        await request.rooms.game_logs.catch_up(request.path_params["id"])


routes = Routes(first=catch_up)
_zones = cache(available_timezones)  # it opens hundreds of files, so only a worker calls it


async def state(request: ApiRequest) -> Json:
    """The club of the request, as the asker may see it."""
    id_, account = request.path_params["id"], await account_of(request)
    found = await request.rooms.clubs.read(
        id_, lambda club: club_state(club, account, request.translator)
    )
    return {**found, "link": request.link(f"/c/{id_}")}


async def organise(request: ApiRequest, work: Callable[[Club], object]) -> Json:
    """Make a change that only an organiser may make, and give the state after it."""
    await request.rooms.clubs.organise(request.path_params["id"], await account_of(request), work)
    return await state(request)


async def require_organiser(request: ApiRequest) -> None:
    """Refuse a stranger before any slow work. The change itself checks again."""
    account = await account_of(request)
    await request.rooms.clubs.read(
        request.path_params["id"], lambda club: club.require_organiser(account)
    )


@routes.add("POST", "/api/clubs")
async def create(request: ApiRequest) -> object:
    asked, account = await request.fields(ClubRequest), await request.person()
    row = {
        "name": plain_text(asked["name"], MAX_CLUB_NAME),
        "zone": await request.work(_zone, asked.get("zone", "UTC")),
    }
    rules, columns = await _chosen(request, asked["game"])
    # Nobody can guess this, since a person's id is random and never leaves the server.
    seed = f"{account.id} {asked.get('retry') or secrets.token_hex()}"
    id_ = base64.urlsafe_b64encode(hashlib.sha256(seed.encode()).digest()).decode()[:22]

    def fill(club: Club) -> None:
        rule_sets.keep(club, rules)
        membership.found(club, account, asked["organiser"])

    await request.rooms.clubs.create(id_, request.address, row | columns, fill)
    return json_response({"id": id_, "link": request.link(f"/c/{id_}")}, 201)


@routes.add("GET", "/api/clubs/{id}")
async def read(request: ApiRequest) -> object:
    id_, after, rooms = request.path_params["id"], request.query_params.get("after"), request.rooms
    if await rooms.changes.past(id_, after, partial(rooms.clubs.version, id_), request.address):
        return await state(request)
    return {"version": int(after or 0)}


@routes.add("PUT", "/api/clubs/{id}")
async def change(request: ApiRequest) -> object:
    await require_organiser(request)
    asked = await request.fields(ClubChangeRequest)
    rules, columns = await _chosen(request, asked["game"]) if "game" in asked else (None, {})
    if "name" in asked:
        columns["name"] = plain_text(asked["name"], MAX_CLUB_NAME)

    def work(club: Club) -> None:
        if columns:
            club.update(**columns)
        if rules:
            rule_sets.keep(club, rules)

    return await organise(request, work)


@routes.add("DELETE", "/api/clubs/{id}")
async def delete(request: ApiRequest) -> object:
    account = await account_of(request)
    await request.rooms.clubs.organise(request.path_params["id"], account, Club.delete)
    return {}


@routes.add("GET", "/api/clubs/{id}/rules/{rules}")
async def sheet(request: ApiRequest) -> object:
    asked = request.path_params
    rules = await request.rooms.clubs.read(
        asked["id"], lambda club: rule_sets.read(club, asked["rules"])
    )
    return await request.work(_sheet, rules, request.translator)


@routes.add("POST", "/api/clubs/{id}/members/read")
async def read_names(request: ApiRequest) -> object:
    await require_organiser(request)
    asked = await request.fields(NameListRequest)
    everyone = await request.rooms.clubs.read(request.path_params["id"], members.read)
    names = [each.name for each in everyone.values()]
    reading = await request.work(read_entrants, asked["text"], 1, names)
    known = {person_key(each.name) for each in everyone.values() if not each.is_retired}
    return {
        "names": [
            {"name": name, "is_known": person_key(name) in known} for (name,) in reading.entrants
        ],
        "notes": [
            {"line": n.line, "text": request.translator.say(n.message), "is_error": n.is_error}
            for n in reading.notes
        ],
    }


@routes.add("POST", "/api/clubs/{id}/members")
async def add_members(request: ApiRequest) -> object:
    names = (await request.fields(MembersRequest))["names"]
    return await organise(request, lambda club: members.add(club, names))


@routes.add("PUT", "/api/clubs/{id}/members/{number:number}")
async def change_member(request: ApiRequest) -> object:
    asked, number = await request.fields(MemberRequest), request.path_params["number"]
    return await organise(request, lambda club: membership.change(club, number, asked))


@routes.add("POST", "/api/clubs/{id}/requests")
async def ask_to_join(request: ApiRequest) -> object:
    asked, account = await request.fields(JoinRequest), await request.person()
    request.rooms.allowances.renames.require(account.id)
    await request.rooms.clubs.change(
        request.path_params["id"], lambda club: membership.ask(club, account, asked["name"])
    )
    return await state(request)


@routes.add("PUT", "/api/clubs/{id}/requests/{request}")
async def approve(request: ApiRequest) -> object:
    asked, id_ = await request.fields(ApprovalRequest), request.path_params["request"]
    return await organise(request, lambda club: membership.approve(club, id_, asked.get("member")))


@routes.add("DELETE", "/api/clubs/{id}/requests/{request}")
async def decline(request: ApiRequest) -> object:
    id_ = request.path_params["request"]
    return await organise(request, lambda club: membership.decline(club, id_))


@routes.add("GET", "/api/me/clubs")
async def own_clubs(request: ApiRequest) -> object:
    found = await request.rooms.clubs.of(await request.person())
    return {"clubs": [{"id": id_, "name": name} for id_, name in found]}


@routes.add("DELETE", "/api/me/clubs/{id}")
async def leave(request: ApiRequest) -> object:
    account, id_, clubs = await request.person(), request.path_params["id"], request.rooms.clubs
    if id_ in dict(await clubs.of(account)):
        await clubs.change(id_, lambda club: membership.leave(club, account))
    return await state(request)


async def _chosen(request: ApiRequest, game: Json) -> tuple[RuleSet, Json]:
    """The rules, and what the club's own row says of them."""
    if len(game.get("rules_text", "").encode("utf-8", "replace")) > request.limits.rule_bytes:
        raise too_large(request.limits.rule_bytes)
    rules, players = await request.work(rule_jobs.chosen, game)
    names = "rules" in game and encoded({"rules": game["rules"], "with": game.get("with", [])})
    return rules, {"rules": rules.id, "players": players, "chosen": names or None}


def _zone(name: str) -> str:
    if name not in _zones():
        message = Message("there is no time zone {name}", name=printable(quoted(name)))
        raise Refused("bad-zone", message, 422)
    return name


def _sheet(rules: RuleSet, _: Translator) -> Json:
    return sheet_with_suits(rules.ruleset(), rules.target, rules.best_of, _)
