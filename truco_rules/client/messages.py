"""What a server sends, checked. Past this module its data can be used without care."""

from __future__ import annotations

from dataclasses import dataclass

import msgspec

from truco_rules.client.errors import ClientError, ProtocolError, distrusting, harmless_json
from truco_rules.engine.view import SPECTATOR, View
from truco_rules.language.notation import PASS
from truco_rules.language.ruleset import Ruleset
from truco_rules.protocol.encoding import kinds_of
from truco_rules.protocol.server_messages import (
    VERSION,
    ChatLine,
    NoticeJson,
    Remark,
    SceneJson,
    SeatJson,
    ServerMessage,
    StateJson,
    TableInfo,
)
from truco_rules.protocol.views import view_from_json
from truco_rules.referee.settings import HUMAN, Settings
from truco_rules.text.messages import Message
from truco_rules.wording.menu import choices
from truco_rules.wording.narration import Narrator
from truco_rules.wording.situation import situation
from truco_rules.wording.translator import ENGLISH

RETRY_SECONDS = 0.5  # before a message that met a passing refusal is sent again


@dataclass(frozen=True)
class State:
    """A `state` message, with its View and its settings as the library has them."""

    at: int
    table: TableInfo
    settings: Settings  # with no seed, which is the server's secret
    view: View | None
    scene: SceneJson | None
    # The server's lines for those of the View's events, by index, that a stand-in or an earlier
    # player made. The View does not say who that was.
    told_by_server: dict[int, list[str]]
    chat: list[ChatLine]
    remarks: list[Remark]
    notices: list[NoticeJson]

    @property
    def you(self) -> int | None:
        return self.table.you

    @property
    def phase(self) -> str:
        return self.table.phase

    @property
    def seats(self) -> list[SeatJson]:
        return self.table.seats

    @property
    def claims(self) -> dict[int, str]:
        """By seat, the first who asks for it and waits for this reader to decide."""
        waiting = [claim for claim in self.table.claims if self.you in claim.awaits]
        return {claim.seat: claim.name for claim in reversed(waiting)}

    @property
    def has_offer(self) -> bool:
        return self.view is not None and PASS in self.view.legal

    @property
    def is_asked(self) -> bool:
        """All who are offered a call are asked at once."""
        is_due = self.view is not None and self.you is not None and self.view.turn == self.you
        return is_due or self.has_offer

    @property
    def can_review(self) -> bool:
        return self.scene is not None and self.scene.can_review

    @property
    def waits_for_start(self) -> bool:
        """Whether nothing is missing but this reader's word, as the host."""
        is_full = not any(seat.is_empty for seat in self.seats)
        is_host = self.you is not None and self.you == self.table.host
        return self.phase == "lobby" and is_full and is_host and self.table.start == "host"


@dataclass(frozen=True)
class CutOff:
    """The connection is lost. The next State shows that it is back."""


Received = State | ServerMessage | CutOff


def read_server_message(sent: str | bytes, rules: Ruleset) -> Received | None:
    """None for a type of message that this release does not know."""
    with distrusting():
        data = harmless_json(sent)
        kind = kinds_of(ServerMessage).get(data["type"])
        if kind is not StateJson:
            return msgspec.convert(data, kind) if kind else None
        if data["protocol"] != VERSION:
            raise ClientError(Message("the server speaks another version of the protocol; upgrade"))
        return read_state(msgspec.convert(data, StateJson), rules)


def read_state(sent: StateJson, rules: Ruleset) -> State:
    table, seats = sent.table, range(len(sent.table.seats))
    view = None if sent.view is None else view_from_json(sent.view)
    _require(len(seats) in rules.players)
    _require((table.phase == "lobby") == (view is None) == (sent.scene is None))
    _require({table.you, table.host, *(remark.seat for remark in sent.remarks)} <= {None, *seats})
    settings = Settings(
        rules,
        tuple(seat.bot or HUMAN for seat in table.seats),
        table.target,
        seed=0,
        best_of=table.best_of,
        names=tuple(seat.name or seat.title or "" for seat in table.seats),
    )
    told = {
        index: msgspec.convert(event["lines"], list[str])
        for index, event in enumerate(
            sent.events, len(view.history if view else ()) - len(sent.events)
        )
        if event.get("by_another")
    }
    chat = sorted([*sent.chat, *sent.watchers_chat], key=lambda line: line.number)
    state = State(
        sent.at, table, settings, view, sent.scene, told, chat, sent.remarks, sent.notices
    )
    narrator = Narrator(settings, ENGLISH, table.you)
    narrator.tally(table.tally)
    if view is not None:
        _check_view(state, view, narrator)
    return state


def _check_view(state: State, view: View, narrator: Narrator) -> None:
    """A View that can be put into words has no seat, card or call that the rules lack."""
    rules, players = state.settings.rules, len(state.seats)
    _require(view.seat == (SPECTATOR if state.you is None else state.you))
    _require(view.players == len(view.sides) == len(view.teams) == len(view.cards_left) == players)
    _require(view.turn in (None, *range(players)))
    _require({*view.hand, *view.dealt, *view.hidden, *view.reranked} <= set(rules.cards))
    _require(all(move == PASS or move in rules.moves for move in view.legal))
    _require(bool(view.legal) or not state.is_asked)
    narrator.lines(view, explained=set())
    narrator.signals_seen(view)
    choices(narrator.terms, view)
    list(situation(narrator, view, False))


def _require(condition: bool) -> None:
    if not condition:
        raise ProtocolError
