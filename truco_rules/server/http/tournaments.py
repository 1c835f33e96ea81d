"""The requests about a club's tournaments."""

from __future__ import annotations

import dataclasses
from collections.abc import Callable
from typing import TypeVar

from truco_rules.protocol.encoding import Json, plain_text
from truco_rules.protocol.refusals import Refused
from truco_rules.protocol.tournament_requests import (
    CorrectionRequest,
    EntrantListRequest,
    FixtureResultRequest,
    PlanRequest,
    TournamentNameRequest,
    TournamentRequest,
    WithdrawalRequest,
)
from truco_rules.server.clubs import (
    games,
    members,
    rule_sets,
    tournament_changes,
    tournament_setup,
    tournament_state,
    tournaments,
)
from truco_rules.server.clubs.tournament_wording import Wording
from truco_rules.server.clubs.tournaments import Tournament
from truco_rules.server.http.clubs import catch_up, organise, require_organiser
from truco_rules.server.http.guards import json_response
from truco_rules.server.http.identity import account_of
from truco_rules.server.http.routing import ApiRequest, Routes
from truco_rules.server.store.clubs import Club
from truco_rules.server.tables.table import hashed
from truco_rules.text.messages import Message
from truco_rules.tournaments import read_entrants

_Result = TypeVar("_Result")

_ALL = "/api/clubs/{id}/tournaments"
_ONE = _ALL + "/{number:number}"

routes = Routes(first=catch_up)


@routes.add("GET", _ALL)
async def listing(request: ApiRequest) -> object:
    return await _read(request, lambda club: tournament_state.listing(club, request.translator))


@routes.add("POST", _ALL + "/read")
async def read_list(request: ApiRequest) -> object:
    await require_organiser(request)
    asked = await request.fields(EntrantListRequest)
    if why := tournament_setup.why_not(await _read(request, rule_sets.read), asked["size"]):
        raise Refused("bad-tournament", why, 422)
    names = [each.name for each in (await _read(request, members.read)).values()]
    reading = await request.work(read_entrants, asked["text"], asked["size"], names)
    return await _read(
        request, lambda club: tournament_setup.understood(club, reading, request.translator)
    )


@routes.add("POST", _ALL + "/plan")
async def propose(request: ApiRequest) -> object:
    await require_organiser(request)
    asked = await request.fields(PlanRequest)
    plan = tournament_setup.plan_of(asked["entrants"], asked, request.limits.tournament_matches)
    return await request.work(tournament_setup.proposal, plan, request.translator)


@routes.add("POST", _ALL)
async def create(request: ApiRequest) -> object:
    asked, id_ = await request.fields(TournamentRequest), request.path_params["id"]
    number = await request.rooms.clubs.organise(
        id_, await account_of(request), lambda club: tournament_setup.create(club, asked)
    )
    return json_response({"number": number, "link": request.link(f"/c/{id_}/t/{number}")}, 201)


@routes.add("GET", _ONE)
async def state(request: ApiRequest) -> object:
    account, number, _ = (
        await account_of(request),
        request.path_params["number"],
        request.translator,
    )
    return await _read(
        request, lambda club: tournament_state.state(club, number, club.is_organiser(account), _)
    )


@routes.add("PUT", _ONE)
async def rename(request: ApiRequest) -> object:
    name = plain_text(
        (await request.fields(TournamentNameRequest))["name"], tournament_setup.MAX_NAME
    )
    return await _change(request, lambda _club, before: dataclasses.replace(before, name=name))


@routes.add("DELETE", _ONE)
async def delete(request: ApiRequest) -> object:
    number = request.path_params["number"]
    return await organise(request, lambda club: tournaments.delete(club, number))


@routes.add("POST", _ONE + "/results")
async def enter(request: ApiRequest) -> object:
    await require_organiser(request)
    asked = await request.fields(FixtureResultRequest)
    await _check_scores(request, asked["scores"])

    def entered(club: Club, before: Tournament) -> Tournament:
        wording = Wording(before, members.read(club))
        return tournament_changes.entered(before, asked, club.day(), wording)

    return await _change(request, entered)


@routes.add("POST", _ONE + "/corrections")
async def correct(request: ApiRequest) -> object:
    await require_organiser(request)
    asked = await request.fields(CorrectionRequest)
    if asked["scores"]:
        await _check_scores(request, asked["scores"])
    return await _previewed(
        request, asked, lambda club, before: tournament_changes.corrected(before, asked, club.day())
    )


@routes.add("POST", _ONE + "/withdrawals")
async def withdraw(request: ApiRequest) -> object:
    await require_organiser(request)
    asked = await request.fields(WithdrawalRequest)
    terms = asked["entrant"], asked.get("is_withdrawn", True)
    return await _previewed(
        request, asked, lambda _club, before: tournament_changes.withdrawn(before, *terms)
    )


async def _read(request: ApiRequest, work: Callable[[Club], _Result]) -> _Result:
    return await request.rooms.clubs.read(request.path_params["id"], work)


async def _check_scores(request: ApiRequest, scores: list[list[int]]) -> None:
    number = request.path_params["number"]
    rules = await _read(
        request, lambda club: rule_sets.read(club, tournaments.read(club, number).rules)
    )
    await request.work(rules.check, scores)


async def _change(request: ApiRequest, change: Callable[[Club, Tournament], Tournament]) -> Json:
    def work(club: Club) -> None:
        before = tournaments.read(club, request.path_params["number"])
        tournaments.save(club, before, change(club, before))

    return await organise(request, work)


async def _previewed(
    request: ApiRequest, asked: Json, change: Callable[[Club, Tournament], Tournament]
) -> Json:
    """The stamp is that of the sentences, so a result from another table need not spoil it."""

    def sentences(club: Club, before: Tournament, after: Tournament) -> tuple[list[Message], str]:
        in_play = {game.fixture for game in games.in_play(club) if game.tournament == before.number}
        said = Wording(before, members.read(club)).preview(after, asked.get("fixture"), in_play)
        return said, hashed("\n".join(said))[:12]

    def preview(club: Club) -> Json:
        before = tournaments.read(club, request.path_params["number"])
        said, stamp = sentences(club, before, change(club, before))
        return {"sentences": [*map(request.translator.say, said)], "stamp": stamp}

    def confirmed(club: Club, before: Tournament) -> Tournament:
        after = change(club, before)
        if after is not before and sentences(club, before, after)[1] != asked["stamp"]:
            message = Message("the tournament has changed meanwhile; read again what this will do")
            raise Refused("stale", message)
        return after

    return await (_change(request, confirmed) if "stamp" in asked else _read(request, preview))
