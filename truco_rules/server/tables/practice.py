"""The job that plays a reviewed decision again, at a table that lasts for one request."""

from __future__ import annotations

import time

from truco_rules.protocol.encoding import Json
from truco_rules.protocol.server_messages import StateJson
from truco_rules.records.practice import practice_referee
from truco_rules.referee.series import Entry
from truco_rules.referee.settings import Settings
from truco_rules.server import jobs
from truco_rules.server.tables.commands import cannot_signal, cannot_talk, refusing_as_the_rules_do
from truco_rules.server.tables.schedule import Presence
from truco_rules.server.tables.session import TableSession
from truco_rules.server.tables.state import Reader, Snapshot
from truco_rules.server.tables.table import Table
from truco_rules.wording.translator import Translator

_KEY = "practice"
_FIRST_AT = 2  # a page takes 1 for a table's first deal, at which nobody has moved


def play(
    settings: Settings,
    log: list[Entry],
    asked: Json,
    face: int | None,
    _: Translator,
    seconds: float,
) -> Json:
    """`asked` is a PracticeRequest. The page keeps the steps, so that nothing is stored here."""
    session = TableSession(practice_referee(settings, log, asked["entry"]))
    referee, (seat,), steps = session.referee, session.people, asked.get("steps", [])
    session.settle()
    for step in steps:
        _take(session, step)
    prompt, hint = referee.prompt, None
    if prompt is not None and prompt.seat == seat and asked.get("then") == "hint":
        hint = jobs.advise(settings.rules, referee.view(seat), _, seconds)
    elif prompt is not None and prompt.seat != seat and asked.get("then") == "bot":
        seed = settings.seed_for("practice", len(referee.log))
        bot = session.new_seat(prompt.seat, session.settings.seats[prompt.seat], seed)
        move = jobs.think(bot, referee.view(prompt.seat), prompt, session.people, [])[0]
        steps = [*steps, {"seat": prompt.seat, "type": "move", "code": move}]
        _take(session, steps[-1])
    at = _FIRST_AT + sum(step["type"] in ("move", "leave") for step in steps)
    return {
        "steps": steps,
        "state": _state(session, at, face, _),
        "awaits_bot": referee.prompt is not None and referee.prompt.seat != seat,
        "hint": hint,
    }


def _take(session: TableSession, step: Json) -> None:
    seat, code = step["seat"], step.get("code", "")
    is_own = seat in session.people
    with refusing_as_the_rules_do():
        match step["type"]:
            case "move":
                session.act(seat, code)
            case "leave":
                session.leave(seat)
            case "sena" if is_own and session.can_signal(seat):
                session.signal(seat, code)
            case "say" if is_own and session.can_talk(seat):
                session.say(seat, code)
            case "sena":
                raise cannot_signal()
            case _:
                raise cannot_talk()
    session.settle()


def _state(session: TableSession, at: int, face: int | None, _: Translator) -> StateJson:
    """What a new socket would be told, if the session were that of a table."""
    settings, (seat,) = session.settings, session.people
    options = {key: getattr(settings, key) for key in ("seats", "target", "best_of", "spy")}
    table = Table(
        {"rules": settings.rules.to_dict(), "turn_seconds": None, "start": "host", **options}
    )
    name = settings.names[seat]
    table.apply({"kind": "sit", "seat": seat, "name": name, "key": _KEY, "face": face})
    table.session, table.at = session, at
    state = Reader(_KEY, _).state(Snapshot(table, Presence(0, time.monotonic(), {_KEY})))
    # A hand that would have ended the series ends none here, and so leads to no rematch.
    assert state.scene is not None
    state.table.phase, state.scene.standing, state.notices = "playing", None, []
    return state
