"""The requests of the protocol."""

from __future__ import annotations

from truco_rules.engine.setups import SetupError, check_players
from truco_rules.protocol.refusals import bad_seats, malformed
from truco_rules.protocol.requests import CheckRequest, TableRequest
from truco_rules.protocol.server_messages import VERSION
from truco_rules.referee.settings import HUMAN
from truco_rules.server import jobs
from truco_rules.server.clubs.line_ups import line_up_of
from truco_rules.server.http.glossary import glossary
from truco_rules.server.http.guards import json_response, translator_for
from truco_rules.server.http.identity import account_of
from truco_rules.server.http.routing import ApiRequest, Routes
from truco_rules.server.http.words import page_words
from truco_rules.server.tables.bots import bots_json, check_bot
from truco_rules.text.diagnostics import printable, quoted
from truco_rules.text.messages import Message

routes = Routes()


@routes.add("GET", "/healthz")
async def health(request: ApiRequest) -> object:
    await request.rooms.store.ping()
    return {"status": "ok", "protocol": VERSION}


@routes.add("GET", "/api/words")
async def words(request: ApiRequest) -> object:
    return page_words(request.translator)


@routes.add("GET", "/api/bots")
async def bots(request: ApiRequest) -> object:
    return bots_json(request.translator)


@routes.add("GET", "/api/rules")
async def games(request: ApiRequest) -> object:
    return {"games": await request.work(jobs.games, request.translator)}


@routes.add("GET", "/api/rules/{name}")
async def game(request: ApiRequest) -> object:
    name, chosen = request.path_params["name"], request.query_params.getlist("with")
    return await request.work(
        jobs.game_with, name, chosen, {**request.query_params}, request.translator
    )


@routes.add("POST", "/api/rules/check")
async def check(request: ApiRequest) -> object:
    asked = await request.fields(CheckRequest)
    _ = translator_for(asked["lang"]) if "lang" in asked else request.translator
    found = await request.work(jobs.check_text, asked["text"], _)
    return {"diagnostics": found}


@routes.add("POST", "/api/tables")
async def open_table(request: ApiRequest) -> object:
    asked = await request.fields(TableRequest)
    for who in asked.get("seats", ()):
        check_bot(who)
    rules = await request.work(jobs.rules_asked, asked)
    seats = asked.get("seats", [HUMAN] * rules.players[0])
    try:
        check_players(rules, len(seats))
    except SetupError as error:
        raise bad_seats(error) from None
    opening = {
        "kind": "open",
        "rules": rules.to_dict(),
        "seats": seats,
        "target": asked.get("target", rules.target),
        "best_of": asked.get("best_of", rules.best_of),
        "turn_seconds": asked.get("turn_seconds"),
        "spy": asked.get("spy", 0),
        "start": asked.get("start", "host"),
    }
    id_ = await request.rooms.open(request.address, opening, await account_of(request))
    return json_response({"id": id_, "link": request.link(f"/t/{id_}")}, 201)


@routes.add("GET", "/api/tables/{id}")
async def table_words(request: ApiRequest) -> object:
    id_, table = request.path_params["id"], await request.table()
    found = glossary(table.rules, request.translator, request.link(f"/t/{id_}"))
    if line_up := await line_up_of(request.rooms.clubs, id_, table):
        found.line_up = line_up.to_json(await account_of(request))
    return found


@routes.add("GET", "/api/tables/{id}/sheet")
async def sheet(request: ApiRequest) -> object:
    table, turn_up = await request.table(), request.query_params.get("turn_up")
    rules, agreed = table.rules, (table.options["target"], table.options["best_of"])
    if turn_up is not None and turn_up not in rules.cards:
        raise malformed(
            Message("there is no card {card} in this deck", card=printable(quoted(turn_up)))
        )
    language = request.translator.language
    return await request.work(jobs.sheet, rules, *agreed, turn_up, language)
