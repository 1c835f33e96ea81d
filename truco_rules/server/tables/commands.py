"""What people may do to a table. Each makes its change and gives the entry, or raises Refused."""

from __future__ import annotations

import contextlib
from collections.abc import Iterator
from functools import singledispatch

from msgspec import UNSET

from truco_rules.engine.illegal_move import IllegalMove
from truco_rules.engine.refusals import MATCH_OVER, NO_HAND, illegal
from truco_rules.engine.setups import SetupError
from truco_rules.engine.shuffle import secret_seed
from truco_rules.language.moves import PLAY_CARD, PLAY_FACE_DOWN
from truco_rules.language.notation import PASS
from truco_rules.protocol.client_messages import (
    AdmitMessage,
    BackMessage,
    BotMessage,
    ChatMessage,
    ClientMessage,
    DenyMessage,
    LeaveMessage,
    MoveMessage,
    ReadyMessage,
    RematchMessage,
    RemoveMessage,
    SayMessage,
    SenaMessage,
    StartMessage,
    SwapMessage,
    WatchersMessage,
)
from truco_rules.protocol.refusals import Refused, malformed
from truco_rules.referee.session import Session
from truco_rules.server.limits import Limits
from truco_rules.server.tables import permissions, sitting
from truco_rules.server.tables.bots import check_bot
from truco_rules.server.tables.seating import Claim
from truco_rules.server.tables.table import Entry, Table
from truco_rules.text.diagnostics import quoted
from truco_rules.text.messages import Message, message_of

_IN_THE_HAND = (MoveMessage, LeaveMessage, SenaMessage, SayMessage)
_NEEDS_ROOM = (SwapMessage, BotMessage, StartMessage, RematchMessage, WatchersMessage)


def begin(table: Table, by: int | None = None) -> Entry:
    entry: Entry = {"kind": "begin", "seed": str(secret_seed())}
    return table.play(Session.deal, entry if by is None else {**entry, "by": by})


def seated(table: Table, key: str | None) -> int:
    seat = table.seating.seat_of(key)
    if seat is None:
        raise _only_watching()
    return seat


def _only_watching() -> Refused:
    return Refused("not-seated", Message("you are only watching"))


def obey(
    table: Table,
    key: str | None,
    message: ClientMessage,
    limits: Limits,
    absent: set[str],
    name: str = "",
) -> Entry | None:
    """`absent` has the keys of those who have been away for `limits.away_seconds`.

    `name` is the sender's own, which only a watcher needs.
    """
    if isinstance(message, ChatMessage):
        return _chat(table, key, name, message, limits)
    seat = table.seating.seat_of(key)
    if seat is None:
        return _obey_watcher(table, key, message)
    # A latecomer is refused before the rules are asked, whose reasons would reveal the cards.
    if seat in table.seating.latecomers and isinstance(message, _IN_THE_HAND):
        raise not_your_turn()
    # A full log still takes whatever a series needs to finish.
    if isinstance(message, _NEEDS_ROOM):
        permissions.check_room_in_log(table, limits)
    if isinstance(message, SwapMessage | BotMessage | StartMessage):
        permissions.check_no_line_up(table)
    if isinstance(message, AdmitMessage) and _claim_named(table, message):
        permissions.check_grant(table, seat, message.seat, absent)
    if isinstance(message, RemoveMessage):
        permissions.check_removal(table, seat, permissions.known_seat(table, message.seat), absent)
    with refusing_as_the_rules_do():
        return _handle(message, table, seat)


@contextlib.contextmanager
def refusing_as_the_rules_do() -> Iterator[None]:
    try:
        yield
    except IllegalMove as error:
        raise Refused(error.code, error.message, rule=error.rule) from None
    except SetupError as error:
        raise Refused("unknown-move", message_of(error)) from None


def _obey_watcher(table: Table, key: str | None, message: ClientMessage) -> Entry:
    seating = table.seating
    if isinstance(message, BackMessage) and (given_back := sitting.take_back(table, key)):
        return given_back
    if isinstance(message, DenyMessage) and key in seating.claims:
        seat = seating.seats_by_key[seating.claims[key].absentee.key]
        return table.apply({"kind": "deny", "seat": seat, "asker": key})
    raise _only_watching()


def check_may_chat(table: Table, key: str | None, name: str) -> None:
    if table.seating.seat_of(key) is None and not (table.watchers_may_chat and name):
        raise _only_watching()


def _chat(
    table: Table, key: str | None, name: str, message: ChatMessage, limits: Limits
) -> Entry | None:
    if message.id and (key, message.id) in table.chat_ids:
        return None
    check_may_chat(table, key, name)
    if table.entries >= limits.entries:
        raise Refused("chat-full", Message("this table has no room for more chat"))
    entry: Entry = {"kind": "chat", "seat": table.seating.seat_of(key), "text": message.text}
    if message.id:
        entry["id"] = message.id
    if entry["seat"] is None:
        entry.update(key=key, name=name)
    return table.apply(entry)


@singledispatch
def _handle(message: ClientMessage, _table: Table, _seat: int) -> Entry | None:
    """Each kind of message registers its handler below, by the type of its first parameter."""
    raise NotImplementedError(type(message))


def playing(table: Table) -> Session:
    if table.session is None or table.phase != "playing":
        raise Refused("not-playing", Message("no match is being played"))
    return table.session


def not_your_turn() -> Refused:
    return Refused("not-your-turn", Message("it is not your turn"))


def cannot_signal() -> Refused:
    return Refused("no-partner", Message("señas are made to a partner, during a hand"))


def cannot_talk() -> Refused:
    return Refused("no-partner", Message("phrases are said to a partner, during a hand"))


def _in_time(table: Table, seat: int, at: int, move: str = "") -> None:
    """Offers are answered at the same time, so others' passes make no pass or call stale."""
    referee = playing(table).referee
    if table.passes_since <= at < table.at and move in referee.legal(seat):
        is_in_time = move == PASS or table.rules.moves[move].call is not None
    else:
        is_in_time = at == table.at
    if not is_in_time:
        raise stale()


def stale() -> Refused:
    return Refused("stale", Message("the game has moved on since you chose that"))


@_handle.register
def _move(message: MoveMessage, table: Table, seat: int) -> Entry:
    _in_time(table, seat, message.at, message.move)
    moves = [message.move] if message.then is UNSET else [message.move, message.then]
    # If the second move is refused, both are undone. So the first must be a card, since the
    # reason could otherwise reveal what hidden cards made of it, such as who won an envido.
    first = table.rules.moves.get(moves[0])
    if len(moves) > 1 and (first is None or first.trigger not in (PLAY_CARD, PLAY_FACE_DOWN)):
        raise malformed(Message("{key} has a value that is not allowed", key=quoted("then")))

    def act(session: Session) -> None:
        try:
            session.act(seat, *moves)
        except IllegalMove as error:
            # The first move would end the match by a hidden flor, which must stay hidden.
            if error.code == MATCH_OVER.code:
                raise illegal(session.referee.game.position, NO_HAND) from None
            raise
        session.settle()

    return table.play(act, {"kind": "play", "by": seat})


@_handle.register
def _leave(message: LeaveMessage, table: Table, seat: int) -> Entry:
    _in_time(table, seat, message.at)

    def leave(session: Session) -> None:
        session.leave(seat)
        session.settle()

    return table.play(leave, {"kind": "play", "by": seat})


@_handle.register
def _sena(message: SenaMessage, table: Table, seat: int) -> Entry:
    if not playing(table).can_signal(seat):
        raise cannot_signal()
    return table.play(lambda session: session.signal(seat, message.sena))


@_handle.register
def _say(message: SayMessage, table: Table, seat: int) -> Entry:
    if not playing(table).can_talk(seat):
        raise cannot_talk()
    return table.play(lambda session: session.referee.say(seat, message.phrase))


@_handle.register
def _ready(message: ReadyMessage, table: Table, seat: int) -> Entry | None:
    if playing(table).referee.prompt is not None or message.at != table.at:
        raise stale()
    return None if seat in table.seating.ready else table.apply({"kind": "ready", "seat": seat})


@_handle.register
def _watchers(message: WatchersMessage, table: Table, seat: int) -> Entry | None:
    permissions.check_host(table, seat)
    if message.may_chat == table.watchers_may_chat:
        return None
    return table.apply({"kind": "watchers", "seat": seat, "may_chat": message.may_chat})


@_handle.register
def _swap(message: SwapMessage, table: Table, seat: int) -> Entry:
    permissions.check_lobby(table)
    first, second = (permissions.known_seat(table, number) for number in message.seats)
    permissions.check_swap(table, seat, first, second)
    return table.apply({"kind": "swap", "seat": first, "with": second})


@_handle.register
def _bot(message: BotMessage, table: Table, seat: int) -> Entry:
    permissions.check_host(table, seat)
    permissions.check_lobby(table)
    if permissions.known_seat(table, message.seat) in table.seating.people:
        raise Refused("seat-taken", Message("that seat is taken"))
    check_bot(message.level)
    return table.apply({"kind": "fill", "seat": message.seat, "level": message.level})


@_handle.register
def _remove(message: RemoveMessage, table: Table, seat: int) -> Entry | None:
    other = message.seat
    if table.seating.seats[other] is None:
        return None
    entry = {"kind": "fill", "seat": other, "level": None}
    if other != seat:
        return table.apply({**entry, "by": seat})
    return table.apply({**entry, "ends": True} if sitting.is_last(table, seat) else entry)


@_handle.register
def _admit(message: AdmitMessage, table: Table, seat: int) -> Entry | None:
    """The name makes sure that the consent is for the person whom the sender was shown."""
    seating, other = table.seating, permissions.known_seat(table, message.seat)
    if claim := _claim_named(table, message):
        if seat not in seating.undecided(claim) and seating.undecided(claim):
            return None
        return table.apply({"kind": "grant", "seat": other, "asker": claim.asker.key, "by": seat})
    permissions.check_partner(table, seat, other)
    if seat not in seating.awaited(other):
        return None
    if seating.people[other].name != message.name:
        raise Refused("stale", Message("someone else is asking for that seat now"))
    return table.apply({"kind": "consent", "seat": other, "by": seat})


@_handle.register
def _deny(message: DenyMessage, table: Table, seat: int) -> Entry | None:
    claim = _claim_named(table, message)
    if claim is None:
        return None
    permissions.check_decider(table, seat, message.seat)
    return table.apply({"kind": "deny", "seat": message.seat, "asker": claim.asker.key, "by": seat})


def _claim_named(table: Table, message: AdmitMessage | DenyMessage) -> Claim | None:
    claims = table.seating.claims_to(permissions.known_seat(table, message.seat))
    return next((claim for claim in claims if claim.asker.name == message.name), None)


@_handle.register
def _start(_message: StartMessage, table: Table, seat: int) -> Entry:
    """After a series, the host can also start the rematch without waiting for the others."""
    permissions.check_host(table, seat)
    if table.phase != "over":
        permissions.check_lobby(table)
        if None in table.seating.seats:
            raise Refused("seats-empty", Message("put a person or a bot in every seat first"))
    return begin(table, seat)


@_handle.register
def _rematch(_message: RematchMessage, table: Table, seat: int) -> Entry | None:
    if table.phase != "over":
        raise Refused("not-over", Message("the series is not over yet"))
    has_asked = seat in table.seating.wants_rematch
    return None if has_asked else table.apply({"kind": "rematch", "seat": seat})


@_handle.register
def _back(_message: BackMessage, table: Table, seat: int) -> Entry | None:
    is_missed = seat in table.seating.stand_ins or table.seating.claims_to(seat)
    return table.apply({"kind": "back", "seat": seat}) if is_missed else None
