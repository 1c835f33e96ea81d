"""The requests about a club's matches: entering and correcting them, and what they add up to."""

from __future__ import annotations

import re
from typing import Any

import sqlalchemy as sa
from starlette.responses import Response

from truco_rules.protocol.club_requests import MatchRequest, ResultRequest
from truco_rules.protocol.encoding import Json
from truco_rules.protocol.refusals import malformed
from truco_rules.server.clubs import (
    games,
    matches,
    members,
    results,
    rule_sets,
    standings,
    tournaments,
)
from truco_rules.server.clubs.spreadsheets import Spreadsheet
from truco_rules.server.clubs.state import page_of_matches
from truco_rules.server.http.clubs import catch_up, organise, require_organiser
from truco_rules.server.http.identity import account_of
from truco_rules.server.http.routing import ApiRequest, Routes
from truco_rules.server.store.club_tables import club_matches, club_players
from truco_rules.server.store.clubs import Club
from truco_rules.text.diagnostics import quoted
from truco_rules.text.messages import Message

_ROWS_AT_ONCE = 2000  # of a CSV, so that neither a thread of the store nor a worker is held long

routes = Routes(first=catch_up)


@routes.add("POST", "/api/clubs/{id}/results")
async def enter(request: ApiRequest) -> object:
    await require_organiser(request)
    asked = await request.fields(ResultRequest)
    rules = await request.rooms.clubs.read(request.path_params["id"], rule_sets.read)
    await request.work(rules.check, asked["scores"], len(asked["scores"]) > 1)

    def work(club: Club) -> None:
        rule_sets.keep(club, rules)  # the club may have changed its rules meanwhile
        is_in_play = any(game.is_between(asked["sides"]) for game in games.in_play(club))
        results.enter(club, rules, asked, is_in_play)

    return await organise(request, work)


@routes.add("PUT", "/api/clubs/{id}/matches/{number:number}")
async def correct(request: ApiRequest) -> object:
    await require_organiser(request)
    asked, number = await request.fields(MatchRequest), request.path_params["number"]

    def find(club: Club) -> tuple[matches.Match, rule_sets.RuleSet]:
        match = results.find(club, number)
        return match, rule_sets.read(club, match.rules)

    match, rules = await request.rooms.clubs.read(request.path_params["id"], find)
    if tuple(asked["score"]) != match.score:
        await request.work(rules.check, [asked["score"]], False)
    return await organise(request, lambda club: results.correct(club, number, rules, asked))


@routes.add("DELETE", "/api/clubs/{id}/matches/{number:number}")
async def delete(request: ApiRequest) -> object:
    number, stamp = request.path_params["number"], request.query_params.get("stamp", "")
    return await organise(request, lambda club: results.delete(club, number, stamp))


@routes.add("GET", "/api/clubs/{id}/matches")
async def page(request: ApiRequest) -> object:
    account = await account_of(request)
    day, _dot, number = _query(request, "after", r"[0-9-]{10}\.[0-9]{1,9}").partition(".")
    after = (day, int(number)) if day else None
    return await request.rooms.clubs.read(
        request.path_params["id"], lambda club: page_of_matches(club, account, after)
    )


@routes.add("GET", "/api/clubs/{id}/table")
async def table(request: ApiRequest) -> object:
    return await request.rooms.clubs.read(
        request.path_params["id"], lambda club: _table(club, request)
    )


@routes.add("GET", "/api/clubs/{id}/head-to-head")
async def head_to_head(request: ApiRequest) -> object:
    asked = _query(request, "members", r"[0-9]{1,7}(,[0-9]{1,7}){0,9}") or "0"
    team = [*map(int, asked.split(","))]

    def read(club: Club) -> Json:
        year, everyone = _year(club, request), members.read(club)
        first, *partners = (members.numbered(everyone, number).number for number in team)
        return {
            "rivals": standings.head_to_head(club, year, team),
            "partnerships": [] if partners else standings.of_partnerships(club, year, first),
        }

    return await request.rooms.clubs.read(request.path_params["id"], read)


@routes.add("GET", "/api/clubs/{id}/table.csv")
async def table_file(request: ApiRequest) -> object:
    found, sheet = await request.rooms.clubs.read(
        request.path_params["id"], lambda club: (_table(club, request), _spreadsheet(club, request))
    )
    return _download(await request.work(sheet.table, found["rows"]), "table.csv")


@routes.add("GET", "/api/clubs/{id}/matches.csv")
async def matches_file(request: ApiRequest) -> object:
    return _download(await matches_csv(request, request.path_params["id"]), "matches.csv")


async def matches_csv(request: ApiRequest, id_: str, member: int | None = None) -> str:
    """All the matches that count, or one member's, the earliest first."""
    own, players = club_matches.c, club_players.c
    after = ("", 0)

    def read(club: Club) -> tuple[list[tuple[Any, ...]], Spreadsheet]:
        query = matches.query(club, own.status == "counted", sa.tuple_(own.day, own.number) > after)
        if member:
            played = players.match_number == own.number, players.member == member
            query = query.where(sa.exists().where(club.own(club_players), *played))
        rows = club.db.execute(query.order_by(own.day, own.number).limit(_ROWS_AT_ONCE))
        return [*map(tuple, rows)], _spreadsheet(club, request)

    parts: list[str] = []
    while True:
        rows, sheet = await request.rooms.clubs.read(id_, read)
        parts.append(await request.work(sheet.matches, rows))
        if len(rows) < _ROWS_AT_ONCE:
            return sheet.match_headings() + "".join(parts)
        last = matches.from_row(rows[-1])
        after = (last.day, last.number)


def _query(request: ApiRequest, key: str, pattern: str) -> str:
    """Empty if it is left out."""
    value = request.query_params.get(key, "")
    if value and not re.fullmatch(pattern, value):
        raise malformed(Message("{key} has a value that is not allowed", key=quoted(key)))
    return value


def _year(club: Club, request: ApiRequest) -> int | None:
    year = _query(request, "year", "all|[1-9][0-9]{3}") or club.day()[:4]
    return None if year == "all" else int(year)


def _table(club: Club, request: ApiRequest) -> Json:
    year, of = _year(club, request), _query(request, "of", "members|partnerships")
    add_up = standings.of_partnerships if of == "partnerships" else standings.of_members
    return {"year": year, "matches": standings.count(club, year), "rows": add_up(club, year)}


def _spreadsheet(club: Club, request: ApiRequest) -> Spreadsheet:
    """Call it after reading the rows, so that it knows every member and set of rules in them."""
    names = {number: member.name for number, member in members.read(club).items()}
    separator = ";" if _query(request, "separator", "comma|semicolon") == "semicolon" else ","
    cups = {number: body.get("name", "") for number, body in tournaments.bodies(club).items()}
    return Spreadsheet(names, rule_sets.summaries(club), cups, separator, request.translator)


def _download(text: str, name: str) -> Response:
    headers = {"Content-Disposition": f'attachment; filename="{name}"'}
    return Response(text, media_type="text/csv", headers=headers)
