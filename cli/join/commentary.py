"""Print what happens at a server's table, as it happens."""

from __future__ import annotations

import dataclasses
from collections.abc import Iterator, Sequence

import click

from truco_rules.client.messages import CutOff, Received, State
from truco_rules.protocol.server_messages import (
    HintText,
    SeatJson,
    ServerRefusal,
    Stalled,
    Studying,
)
from truco_rules.text.diagnostics import printable
from truco_rules.text.messages import N_
from truco_rules.wording.narration import Narrator
from truco_rules.wording.translator import Translator, capitalized

REVIEW_OFFER = N_('Type "review" to go over the last match.')


class Commentary:
    """With `is_player`, the reader's seat is told as "you"."""

    def __init__(self, translator: Translator, is_player: bool) -> None:
        self.translator, self.is_player = translator, is_player
        self.is_mid_line = False  # whether a prompt has been printed and its line not ended
        self._last: State | None = None
        self._notices = 0  # the number of the last notice that was printed
        self._explained = set[str]()
        self._is_cut_off = self._is_studying = self._knows_of_stand_in = False

    def echo(self, text: str = "") -> None:
        """Print as harmless text, since even the rules' words come from the server."""
        if self.is_mid_line:
            click.echo()
        self.is_mid_line = False
        click.echo("\n".join(map(printable, text.split("\n"))))

    def prompt(self, text: str) -> None:
        if text and not self.is_mid_line:
            click.echo(printable(text), nl=False)
            self.is_mid_line = True

    def narrator(self, state: State) -> Narrator:
        you = state.you if self.is_player else None
        names = ("" if seat == you else name for seat, name in enumerate(state.settings.names))
        settings = dataclasses.replace(state.settings, names=tuple(names))
        return Narrator(settings, self.translator, you)

    def tell(self, received: Received) -> None:
        _ = self.translator
        if isinstance(received, CutOff):
            self._is_cut_off = True
            self.echo(_("The connection is lost. Trying again..."))
        elif isinstance(received, ServerRefusal):
            self.echo(capitalized(received.message) + ".")
        elif isinstance(received, HintText):
            self.echo(received.text)
        elif isinstance(received, Stalled):
            self.echo(received.message or _("The table goes on."))
        elif isinstance(received, Studying):
            if received.percent is not None and not self._is_studying:
                self.echo(_("The bots are still studying these rules. You can play meanwhile."))
            if received.message and not self._knows_of_stand_in:
                self._knows_of_stand_in = True
                self.echo(received.message)
            self._is_studying = received.percent is not None
        elif isinstance(received, State):
            if self._is_cut_off:
                self.echo(_("Connected again."))
            for line in [*self._company(received), *self._game(received)]:
                self.echo(line)
            for said in received.chat:
                is_seated = said.seat is not None
                name = said.name if is_seated else _("{name} (watching)", name=said.name)
                self.echo(f"<{name}> {said.text}")
            self._last, self._is_cut_off = received, False
            self._notices = max([self._notices, *(notice.number for notice in received.notices)])

    def seating(self, state: State) -> Iterator[str]:
        _, teams = self.translator, state.settings.rules.teams_of(len(state.seats))
        for number, seat in enumerate(state.seats):
            unnamed = _("bot ({level})", level=seat.bot) if seat.bot else _("empty seat")
            who = seat.name or seat.title or unnamed
            is_paired = teams.count(teams[number]) > 1
            notes = [
                _("Team {letter}", letter="AB"[teams[number]]) if is_paired else "",
                _("your seat") if number == state.you else "",
                _("host") if number == state.table.host else "",
                _("away") if seat.name and not seat.present else "",
            ]
            noted = ", ".join(filter(None, notes))
            line = "  " + _("Seat {number}: {who}", number=number + 1, who=who)
            yield f"{line} [{noted}]" if noted else line
        if watchers := state.table.watchers:
            yield "  " + _(
                "Watching: {names}", names=", ".join(name or _("Someone") for name in watchers)
            )

    def _company(self, state: State) -> Iterator[str]:
        _, last = self.translator, self._last
        if last is None:
            title, target = self.narrator(state).terms.title, (state.view or state.settings).target
            yield _("{title}, to {target}.", title=title, target=target)
            if state.table.turn_seconds:
                yield _("Each turn has a limit of {seconds} s.", seconds=state.table.turn_seconds)
        else:
            yield from (notice.text for notice in state.notices if notice.number > self._notices)
        if last is None or _places(last) != _places(state):
            if last is not None:
                yield ""
            yield from self.seating(state)
        if last is not None and last.you is not None and state.you is None:
            yield _("You no longer have a seat, and are watching.")
        for number, seat in enumerate(state.seats):
            if seat.awaits and (last is None or last.seats[number].awaits != seat.awaits):
                yield from self._consent(state, number)
        for number, name in state.claims.items() - (last.claims.items() if last else ()):
            yield _(
                'If you know that {name} should play seat {number}, type "admit {number}". '
                'If not, type "deny {number}".',
                name=name,
                number=number + 1,
            )
        if last is not None and state.phase != "lobby":
            for number, (before, now) in enumerate(zip(last.seats, state.seats, strict=False)):
                if now.name is not None and now.name == before.name:
                    yield from self._changes(before, now, self.is_player and number == state.you)

    def _consent(self, state: State, seat: int) -> Iterator[str]:
        _ = self.translator
        if seat == state.you and seat in state.seats[seat].awaits:
            yield _(
                'Your partners are new here too. If you know who they are, type "admit {number}".',
                number=seat + 1,
            )
        elif seat == state.you:
            yield _("Waiting for your partners to let you in") + "."
        elif state.you in state.seats[seat].awaits:
            yield _(
                "{name} asks to be your partner, and would see your señas. If you know who this "
                'is, type "admit {number}". If not, type "remove {number}".',
                name=state.seats[seat].name,
                number=seat + 1,
            )

    def _changes(self, before: SeatJson, now: SeatJson, is_own: bool) -> Iterator[str]:
        _, name = self.translator, now.name
        if now.stand_in and not before.stand_in:
            if is_own:
                yield _('A bot is playing for you. Type "back" to play again.')
            else:
                yield _("A bot is playing for {name}.", name=name)
        elif before.present and not now.present:
            yield _("{name} is away.", name=name)
        elif (now.present and not before.present) or (before.stand_in and not now.stand_in):
            yield _("You are back.") if is_own else _("{name} is here.", name=name)
        if now.wants_rematch and not before.wants_rematch and not is_own:
            yield _("{name} wants a rematch.", name=name)

    def _game(self, state: State) -> Iterator[str]:
        _, last, view = self.translator, self._last, state.view
        if view is None:
            return
        narrator, seen = self.narrator(state), last and last.view
        if state.table.seed_hash and (
            last is None or last.table.seed_hash != state.table.seed_hash
        ):
            yield _("The seed's hash: {hash}", hash=state.table.seed_hash)
        told = _shared(seen.history, view.history) if seen else 0
        for index in range(told, len(view.history)):
            by_server = state.told_by_server.get(index)
            yield from by_server or narrator.lines(view, index, index + 1, self._explained)
        for remark in state.remarks:
            yield f"<{narrator.names[remark.seat]}> {remark.words}"
        signalled = _shared(seen.signals, view.signals) if seen and told else 0
        yield from map(narrator.signal, view.signals[signalled:])
        standing = state.scene and state.scene.standing
        if standing and standing != (last and last.scene and last.scene.standing):
            yield standing
            if self.is_player and state.can_review and state.phase != "over":
                yield _(REVIEW_OFFER)
        is_new_turn = not (seen and told) or seen.turn != view.turn
        if is_new_turn and view.turn is not None and not state.is_asked:
            asked = state.seats[view.turn]
            if asked.name and not asked.stand_in:
                yield _("Waiting for {name}.", name=asked.name)


def _places(state: State) -> object:
    return state.table.host, state.you, [(seat.name, seat.bot) for seat in state.seats]


def _shared(old: Sequence[object], new: Sequence[object]) -> int:
    """How much of `new` has been told, which is nothing if it is of another deal."""
    return len(old) if new[: len(old)] == old else 0
