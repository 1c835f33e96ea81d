"""The requests that open a table or a scorepad for a club's match, and call it off."""

from __future__ import annotations

import dataclasses
import json
import secrets

from truco_rules.protocol.club_game_requests import ClubGameRequest
from truco_rules.protocol.encoding import Json
from truco_rules.referee.settings import HUMAN
from truco_rules.server.clubs import games, members
from truco_rules.server.clubs.games import ClubGame
from truco_rules.server.clubs.rule_sets import RuleSet
from truco_rules.server.http.clubs import catch_up, state
from truco_rules.server.http.guards import json_response
from truco_rules.server.http.identity import account_of
from truco_rules.server.http.routing import ApiRequest, Routes
from truco_rules.server.store.clubs import Club
from truco_rules.server.tables.table import hashed

routes = Routes(first=catch_up)


@routes.add("POST", "/api/clubs/{id}/games")
async def open_game(request: ApiRequest) -> object:
    asked, account = await request.fields(ClubGameRequest), await account_of(request)
    id_, rooms = request.path_params["id"], request.rooms

    def answer(club: Club, may_open: bool) -> tuple[Json, int]:
        game, rules = games.wanted(club, account, asked)
        is_new = may_open and not game.id
        if is_new:
            game = _opened(request, club, game, rules)
            games.insert(club, game)
        return game.to_json(members.of_person(club, account)), 201 if is_new else 200

    found, status = await rooms.clubs.read(id_, lambda club: answer(club, may_open=False))
    if not found["id"]:
        if asked["kind"] == "table":
            await rooms.check_room(request.address)
        # This looks again with the club locked, since another phone may be asking too.
        found, status = await rooms.clubs.change(id_, lambda club: answer(club, may_open=True))
    return json_response({**found, "link": request.link(found["path"])}, status)


@routes.add("DELETE", "/api/clubs/{id}/games/{game}")
async def call_off(request: ApiRequest) -> object:
    account, asked = await account_of(request), request.path_params
    clubs, id_, game = request.rooms.clubs, asked["id"], asked["game"]
    if await clubs.read(id_, lambda club: games.may_call_off(club, account, game)):
        await clubs.change(id_, lambda club: games.call_off(club, account, game))
    return await state(request)


def _opened(request: ApiRequest, club: Club, game: ClubGame, rules: RuleSet) -> ClubGame:
    rooms, creator = request.rooms, hashed(request.address)
    opening = {"rules": json.loads(rules.body), "target": rules.target, "best_of": rules.best_of}
    if game.kind == "pad":
        everyone = members.read(club)
        names = [everyone[number].name for number in game.seats]
        opening |= {"players": len(names), "names": names}
        id_, key = rooms.pads.create(club.db, opening, creator, None, club.id)
        return dataclasses.replace(game, id=id_, key=key)
    opening |= {"kind": "open", "club": club.id, "seats": [HUMAN] * len(game.seats)}
    opening |= {"turn_seconds": None, "spy": 0, "start": "when_full"}
    id_ = secrets.token_urlsafe(16)
    rooms.store.insert_table(club.db, id_, creator, opening)
    return dataclasses.replace(game, id=id_)
