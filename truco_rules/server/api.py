"""The requests of the protocol."""

from __future__ import annotations

import secrets

from starlette.requests import Request
from starlette.responses import JSONResponse, Response
from starlette.routing import Route

from truco_rules.engine.setups import SetupError, check_players
from truco_rules.language.diagnostics import printable, quoted
from truco_rules.language.messages import Message, message_of
from truco_rules.referee.referee import Referee
from truco_rules.referee.settings import HUMAN
from truco_rules.server import commands, jobs, replay
from truco_rules.server.bots import bots_json, check_bot
from truco_rules.server.endpoints import Endpoints
from truco_rules.server.glossary import glossary
from truco_rules.server.guards import address_of, reader_of, translator_for
from truco_rules.server.protocol import VERSION, plain_text
from truco_rules.server.refusals import Refused, malformed
from truco_rules.server.table import Table, hashed
from truco_rules.server.words import page_words

MAX_NAME = 40


class Api(Endpoints):
    @property
    def routes(self) -> list[Route]:
        return [
            Route("/healthz", self.health),
            Route("/api/words", self.words),
            Route("/api/bots", self.bots),
            Route("/api/rules", self.games),
            Route("/api/rules/check", self.check, methods=["POST"]),
            Route("/api/rules/{name}", self.game),
            Route("/api/tables", self.open_table, methods=["POST"]),
            Route("/api/tables/{id}", self.table),
            Route("/api/tables/{id}/seats", self.sit, methods=["POST"]),
            Route("/api/tables/{id}/sheet", self.sheet),
            Route("/api/tables/{id}/record", self.record),
            Route("/api/tables/{id}/replay", self.replay),
        ]

    async def health(self, _request: Request) -> Response:
        await self.rooms.store.ping()
        return JSONResponse({"status": "ok", "protocol": VERSION})

    async def words(self, request: Request) -> Response:
        return JSONResponse(page_words(reader_of(request)))

    async def bots(self, request: Request) -> Response:
        return JSONResponse(bots_json(reader_of(request)))

    async def games(self, request: Request) -> Response:
        return JSONResponse({"games": await self.work(request, jobs.games, reader_of(request))})

    async def game(self, request: Request) -> Response:
        name, chosen = request.path_params["name"], request.query_params.getlist("with")
        return JSONResponse(
            await self.work(request, jobs.game_with, name, chosen, reader_of(request))
        )

    async def check(self, request: Request) -> Response:
        asked = await self.body(request, "check")
        _ = translator_for(asked["lang"]) if "lang" in asked else reader_of(request)
        found = await self.work(request, jobs.check_text, self.rule_text(asked["text"]), _)
        return JSONResponse({"diagnostics": found})

    async def open_table(self, request: Request) -> Response:
        asked = await self.body(request, "table")
        if ("rules" in asked) == ("rules_text" in asked):
            raise malformed(Message('give either "rules" or "rules_text"'))
        for who in asked.get("seats", ()):
            check_bot(who)
        text = self.rule_text(asked["rules_text"]) if "rules_text" in asked else None
        rules = await self.work(
            request, jobs.rules_for_table, asked.get("rules"), text, asked.get("with", [])
        )
        seats = asked.get("seats", [HUMAN] * rules.players[0])
        try:
            check_players(rules, len(seats))
        except SetupError as error:
            raise Refused("bad-seats", message_of(error), 422) from None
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
        id_ = await self.rooms.open(address_of(request), opening)
        return JSONResponse({"id": id_, "link": self._table_link(request, id_)}, 201)

    async def table(self, request: Request) -> Response:
        rules, link = (
            (await self._table(request)).rules,
            self._table_link(request, request.path_params["id"]),
        )
        return JSONResponse(
            {**glossary(rules, reader_of(request)), "link": link, "rules": rules.to_dict()}
        )

    async def sit(self, request: Request) -> Response:
        asked = await self.body(request, "seat")
        name, token = plain_text(asked["name"], MAX_NAME), secrets.token_urlsafe(32)
        room = await self.rooms.room(request.path_params["id"])
        entry = await self.rooms.change(
            room, lambda table: commands.sit(table, name, hashed(token), asked.get("seat"))
        )
        assert entry is not None
        return JSONResponse({"seat": entry["seat"], "token": token}, 201)

    async def sheet(self, request: Request) -> Response:
        table, turn_up = await self._table(request), request.query_params.get("turn_up")
        rules, agreed = table.rules, (table.options["target"], table.options["best_of"])
        if turn_up is not None and turn_up not in rules.cards:
            raise malformed(
                Message("there is no card {card} in this deck", card=printable(quoted(turn_up)))
            )
        language = reader_of(request).language
        return JSONResponse(await self.work(request, jobs.sheet, rules, *agreed, turn_up, language))

    async def record(self, request: Request) -> Response:
        referee = await self._finished(request)
        text = await self.work(request, replay.record_text, referee.settings, referee.log)
        headers = {"Content-Disposition": 'attachment; filename="truco.yaml"'}
        return Response(text, media_type="application/yaml; charset=utf-8", headers=headers)

    async def replay(self, request: Request) -> Response:
        referee, hand = await self._finished(request), request.query_params.get("hand", "1")
        number = int(hand) if hand.isdecimal() and len(hand) < 9 else 0
        _ = reader_of(request)
        return JSONResponse(
            await self.work(request, replay.frames, referee.settings, referee.log, number, _)
        )

    async def _table(self, request: Request) -> Table:
        return await (await self.rooms.room(request.path_params["id"])).read()

    async def _finished(self, request: Request) -> Referee:
        referee = (await self._table(request)).finished
        if referee is None:
            raise Refused("not-over", Message("the series is not over yet"))
        return referee

    def _table_link(self, request: Request, id_: str) -> str:
        return self.link(request, f"/t/{id_}")
