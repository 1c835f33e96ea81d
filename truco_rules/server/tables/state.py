"""The `state` message: a table as one reader may see it, and what is new to them."""

from __future__ import annotations

import time
from functools import cache, partial

from msgspec.structs import replace

from truco_rules.engine.view import View
from truco_rules.protocol.server_messages import (
    VERSION,
    BarredJson,
    ChoiceJson,
    ClaimJson,
    Remark,
    SceneJson,
    SeatJson,
    StateJson,
    TableInfo,
)
from truco_rules.protocol.views import view_to_json
from truco_rules.referee.referee import Referee
from truco_rules.referee.remarks import remark_on
from truco_rules.referee.session import Session
from truco_rules.referee.settings import Player
from truco_rules.server.tables.barred import barred_moves
from truco_rules.server.tables.feed import RECENT
from truco_rules.server.tables.notices import notice_json
from truco_rules.server.tables.review import open_to
from truco_rules.server.tables.scene import (
    choices_json,
    narrator_for,
    players_told,
    scene_of,
    told_json,
)
from truco_rules.server.tables.schedule import Presence, turn_ends
from truco_rules.server.tables.seating import Seating
from truco_rules.server.tables.table import Table
from truco_rules.wording.narration import Narrator
from truco_rules.wording.translator import Translator, capitalized


class Snapshot:
    """A table as it stands, with the part that all its readers are told alike."""

    def __init__(self, table: Table, presence: Presence) -> None:
        self.table, self.info = table, _table_info(table, presence)


class Reader:
    """What one socket has been told of a table. `key` is who it is there, if it is anyone."""

    def __init__(self, key: str | None, translator: Translator, chat: int | None = None) -> None:
        """`chat` is how many lines of chat it has already, if it has said."""
        self.key, self.translator, self._chat = key, translator, chat
        self._deal = self._events = self._notices = self._asides = 0  # how many it has been told of
        self._is_new = True

    def state(self, snapshot: Snapshot) -> StateJson:
        table, seating = snapshot.table, snapshot.table.seating
        seat, notices = seating.seat_of(self.key), seating.notices.after(self._notices)
        chat = table.chat.after(
            max(0, table.chat.count - RECENT) if self._chat is None else self._chat
        )
        state = StateJson(
            protocol=VERSION,
            at=table.at,
            view=None,
            events=[],
            scene=None,
            table=replace(snapshot.info, you=seat, yours=seating.lent_by(self.key)),
            chat=[line for line in chat if line.seat is not None],
            watchers_chat=[line for line in chat if line.seat is None],
            remarks=[],
            notices=[
                notice_json(number, notice, self.translator)
                for number, notice in enumerate(notices, seating.notices.count - len(notices) + 1)
            ],
        )
        state.table.claims = _claims(seating, self.key)
        state.table.was_removed = self.key in seating.removed
        if seat in seating.asking:
            state.table.tally = [0] * len(state.table.tally)
        if table.session:
            self._add_game(state, table, table.session, seat)
        self._chat, self._notices, self._is_new = table.chat.count, seating.notices.count, False
        return state

    def _add_game(self, state: StateJson, table: Table, session: Session, seat: int | None) -> None:
        referee, seating, view = session.referee, table.seating, table.view(seat)
        start = self._events if self._deal == table.deals else 0
        self._deal, self._events = table.deals, len(view.history)
        # Nothing in this deal is a latecomer's doing, so they are told of it as a watcher is.
        you = None if seat in seating.latecomers else seat
        others = table.others_in_seat(self.key, table.dealt_to[-1] if table.dealt_to else {})
        # Mostly the same people have the seats throughout, and so one narrator does for all.
        narrator_of = cache(partial(narrator_for, referee, self.translator, others))
        state.view = view_to_json(view)
        names = [each.name or each.title or "" for each in state.table.seats]
        holders = tuple(map(Player, referee.settings.seats, names))
        for index in range(start, len(view.history)):
            players = players_told(referee, index)
            event = told_json(narrator_of(players, you), view, index)
            if "seat" in event and players[event["seat"]] != holders[event["seat"]]:
                event["by_another"] = True
            state.events.append(event)
        state.asides = [
            aside.to_json(self.key, self.translator)
            for aside in table.asides.feed.after(self._asides)
            if aside.place.deal == table.deals
        ]
        self._asides = table.asides.feed.count
        state.scene = _scene(table, session, view, narrator_of(holders, seat))
        state.scene.can_review = bool(open_to(table, self.key))
        if view.winner is not None:  # the result belongs to those who played for it
            narrator = narrator_of(referee.players, you)
            state.scene.teams = narrator.teams
            state.scene.standing = narrator.standing(referee.series)
        # Whoever comes in has missed what was said, unless nobody has made a move yet.
        hears = state.events and (not self._is_new or table.at == 1)
        if hears and (remark := remark_on(referee.series, seating.bots, start)):
            state.remarks = [Remark(remark[0], self.translator.say(remark[1]))]


def _scene(table: Table, session: Session, view: View, narrator: Narrator) -> SceneJson:
    scene, seat = scene_of(narrator, view), view.seat
    if seat in table.seating.people:
        scene.can_hint = may_have_hints(table, seat)
        scene.waits_for_deal = seat in table.seating.latecomers
    if seat in table.seating.people and not scene.waits_for_deal:
        scene.next_cards = _next_cards(session.referee, seat, narrator)
        scene.barred = _barred(session.referee, view, narrator)
        scene.may_leave = session.referee.may_leave(seat)
        scene.can_signal, scene.can_talk = session.can_signal(seat), session.can_talk(seat)
    return scene


def _barred(referee: Referee, view: View, narrator: Narrator) -> list[BarredJson]:
    _, terms = narrator.translator, narrator.terms
    return [
        BarredJson(code, terms.move(code, view), f"{capitalized(_.say(why))}.")
        for code, why in barred_moves(referee, view.seat).items()
    ]


def _next_cards(referee: Referee, seat: int, narrator: Narrator) -> list[ChoiceJson]:
    """What the seat that is due to play may lay once the others have passed their offers."""
    prompt = referee.prompt
    if prompt is None or prompt.offer != "envido" or referee.game.turn != seat:
        return []
    choices = choices_json(narrator.terms, referee.game.view(seat))
    return [choice for choice in choices if choice.kind == "card"]


def may_have_hints(table: Table, seat: int) -> bool:
    """Only if no rival has been a person in this series, so that removing one gains nothing."""
    teams = table.seating.teams
    return all(teams[other] == teams[seat] for other in table.seats_of_people)


def _table_info(table: Table, presence: Presence) -> TableInfo:
    seating, ends = table.seating, turn_ends(table, presence)
    return TableInfo(
        phase=table.phase,
        you=None,
        host=seating.seat_of(seating.host.key) if seating.host else None,
        host_is_lent=seating.is_host_lent,
        watchers=presence.watchers,
        watchers_may_chat=table.watchers_may_chat,
        has_ended=table.has_ended,
        has_line_up=table.club is not None,
        seats=[_seat(table, presence, *each) for each in enumerate(seating.titles)],
        **{
            key: table.options[key] for key in ("target", "best_of", "turn_seconds", "spy", "start")
        },
        series=table.series,
        wins=table.session.referee.wins if table.session else None,
        tally=table.tally,
        seed_hash=table.seed_hash,
        has_record=bool(table.finished),
        seconds_left=None if ends is None else round(max(0.0, ends - time.monotonic()), 1),
    )


def _claims(seating: Seating, reader: str | None) -> list[ClaimJson]:
    """If the last who had to agree has gone, those who have agreed are asked once more."""
    found = []
    for key, claim in seating.claims.items():
        seat = seating.seats_by_key[claim.absentee.key]
        awaits = seating.undecided(claim) or seating.deciders_of(seat)
        found.append(ClaimJson(seat, claim.asker.name, awaits, key == reader))
    return found


def _seat(table: Table, presence: Presence, seat: int, title: str | None) -> SeatJson:
    seating = table.seating
    person, bot = seating.people.get(seat), seating.bots[seat]
    lender = person and seating.lenders.get(person.key)
    is_stood_in = bot is None and seating.is_played_by_bot(seat)
    return SeatJson(
        team=seating.teams[seat],
        name=person.name if person else None,
        bot=bot,
        title=title,
        present=person is not None and person.key in presence.present,
        stand_in=is_stood_in and table.phase == "playing" and not table.has_ended,
        wants_rematch=seat in seating.wants_rematch,
        awaits=seating.awaited(seat),
        face=person.face if person else None,
        owner=lender.name if lender else None,
        is_ready=seat in seating.ready,
    )
