"""What people may do to a table. Each makes its change and gives the entry, or raises Refused."""

from __future__ import annotations

from collections.abc import Callable

from truco_rules.engine.illegal_move import IllegalMove
from truco_rules.engine.refusals import MATCH_OVER, NO_HAND, illegal
from truco_rules.engine.setups import SetupError
from truco_rules.engine.shuffle import secret_seed
from truco_rules.language.diagnostics import quoted
from truco_rules.language.messages import Message, message_of
from truco_rules.language.moves import PLAY_CARD, PLAY_FACE_DOWN
from truco_rules.referee.session import Session
from truco_rules.server.bots import check_bot
from truco_rules.server.protocol import Json
from truco_rules.server.refusals import Refused, malformed
from truco_rules.server.table import Entry, Person, Table

Command = Callable[[Table, int, Json], Entry | None]


def sit(table: Table, name: str, key: str, seat: int | None) -> Entry:
    """A seat that was given up in mid-match may be taken too, and is played from the next deal."""
    empty = [number for number, who in enumerate(table.seats) if who is None]
    if not empty:
        raise Refused("table-full", Message("every seat is taken, but you can watch"))
    if seat is not None and _seat(table, seat) not in empty:
        raise Refused("seat-taken", Message("that seat is taken"))
    seat = empty[0] if seat is None else seat
    return table.apply({"kind": "sit", "seat": seat, "name": name, "key": key})


def begin(table: Table, by: int | None = None) -> Entry:
    entry: Entry = {"kind": "begin", "seed": str(secret_seed())}
    return table.play(Session.deal, entry if by is None else {**entry, "by": by})


def seated(table: Table, key: str | None) -> int:
    seat = table.seat_of(key)
    if seat is None:
        raise Refused("not-seated", Message("you are only watching"))
    return seat


def obey(table: Table, key: str | None, message: Json) -> Entry | None:
    seat = seated(table, key)
    # Before the rules are asked, since their reasons would tell of the seat's cards.
    if seat in table.latecomers and message["type"] in ("move", "leave", "sena", "say"):
        raise not_your_turn()
    try:
        return _COMMANDS[message["type"]](table, seat, message)
    except IllegalMove as error:
        raise Refused(error.code, error.message) from None
    except SetupError as error:
        raise Refused("unknown-move", message_of(error)) from None


def playing(table: Table) -> Session:
    if table.session is None or table.phase != "playing":
        raise Refused("not-playing", Message("no match is being played"))
    return table.session


def not_your_turn() -> Refused:
    return Refused("not-your-turn", Message("it is not your turn"))


def _seat(table: Table, seat: int) -> int:
    if seat >= len(table.seats):
        raise Refused("unknown-seat", Message("there is no such seat at this table"), 400)
    return seat


def _as_host(table: Table, seat: int) -> None:
    if table.seats[seat] != table.host:
        raise Refused("not-host", Message("only the host can do that"))


def _in_lobby(table: Table) -> None:
    if table.phase != "lobby":
        raise Refused("started", Message("the game has already started"))


def _in_time(table: Table, message: Json) -> None:
    playing(table)
    if message["at"] != table.at:
        raise Refused("stale", Message("the game has moved on since you chose that"))


def _move(table: Table, seat: int, message: Json) -> Entry:
    _in_time(table, message)
    moves = [message["move"], *([message["then"]] if "then" in message else [])]
    # A refusal takes both moves back, so it must not show what hidden cards made of the first.
    first = table.rules.moves.get(moves[0])
    if len(moves) > 1 and (first is None or first.trigger not in (PLAY_CARD, PLAY_FACE_DOWN)):
        raise malformed(Message("{key} has a value that is not allowed", key=quoted("then")))

    def act(session: Session) -> None:
        try:
            session.act(seat, *moves)
        except IllegalMove as error:
            if error.code == MATCH_OVER.code:  # by the points of a flor that is not yet shown
                raise illegal(session.referee.game.position, NO_HAND) from None
            raise
        session.settle()

    return table.play(act, {"kind": "play", "by": seat})


def _leave(table: Table, seat: int, message: Json) -> Entry:
    _in_time(table, message)

    def leave(session: Session) -> None:
        session.leave(seat)
        session.settle()

    return table.play(leave, {"kind": "play", "by": seat})


def _sena(table: Table, seat: int, message: Json) -> Entry:
    if not playing(table).can_signal(seat):
        raise Refused("no-partner", Message("señas are made to a partner, during a hand"))
    return table.play(lambda session: session.signal(seat, message["sena"]))


def _say(table: Table, seat: int, message: Json) -> Entry:
    if not playing(table).can_talk(seat):
        raise Refused("no-partner", Message("phrases are said to a partner, during a hand"))
    return table.play(lambda session: session.referee.say(seat, message["phrase"]))


def _chat(table: Table, seat: int, message: Json) -> Entry:
    return table.apply({"kind": "chat", "seat": seat, "text": message["text"]})


def _swap(table: Table, seat: int, message: Json) -> Entry:
    """Anyone may move to an empty seat, and the host may move anyone."""
    _in_lobby(table)
    first, second = (_seat(table, number) for number in message["seats"])
    if {table.seats[first], table.seats[second]} != {table.seats[seat], None}:
        _as_host(table, seat)
    return table.apply({"kind": "swap", "seat": first, "with": second})


def _bot(table: Table, seat: int, message: Json) -> Entry:
    _as_host(table, seat)
    _in_lobby(table)
    if isinstance(table.seats[_seat(table, message["seat"])], Person):
        raise Refused("seat-taken", Message("that seat is taken"))
    check_bot(message["level"])
    return table.apply({"kind": "fill", "seat": message["seat"], "level": message["level"]})


def _remove(table: Table, seat: int, message: Json) -> Entry | None:
    """Anyone may give up their own seat."""
    other = _seat(table, message["seat"])
    if other != seat:
        _as_host(table, seat)
    if isinstance(table.seats[other], str):
        _in_lobby(table)
    return (
        None
        if table.seats[other] is None
        else table.apply({"kind": "fill", "seat": other, "level": None})
    )


def _start(table: Table, seat: int, _message: Json) -> Entry:
    """After a series, the host can also start the rematch without waiting for the others."""
    _as_host(table, seat)
    if table.phase != "over":
        _in_lobby(table)
        if None in table.seats:
            raise Refused("seats-empty", Message("put a person or a bot in every seat first"))
    return begin(table, seat)


def _rematch(table: Table, seat: int, _message: Json) -> Entry | None:
    if table.phase != "over":
        raise Refused("not-over", Message("the series is not over yet"))
    return None if seat in table.wants_rematch else table.apply({"kind": "rematch", "seat": seat})


def _back(table: Table, seat: int, _message: Json) -> Entry | None:
    return table.apply({"kind": "back", "seat": seat}) if seat in table.stand_ins else None


_COMMANDS: dict[str, Command] = {
    "move": _move,
    "leave": _leave,
    "sena": _sena,
    "say": _say,
    "chat": _chat,
    "swap": _swap,
    "bot": _bot,
    "remove": _remove,
    "start": _start,
    "rematch": _rematch,
    "back": _back,
}
