"""A person's turns at a server's table, and their choices before and after the game."""

from __future__ import annotations

import contextlib

from truco_rules.client.errors import ClientError
from truco_rules.client.messages import State
from truco_rules.engine.view import View
from truco_rules.language.moves import PLAY_CARD, PLAY_FACE_DOWN
from truco_rules.text.messages import Message
from truco_rules.text.suggest import folded
from truco_rules.wording.typed import Spellings

from ..line.seat import HELP, Seat
from ..line.turn import Turn
from .console import Console, MovedOn
from .review import show_review
from .table_commands import WantsReview


class RemoteSeat(Seat):
    def __init__(self, console: Console, state: State, view: View) -> None:
        super().__init__(console.commentary.narrator(state), view)
        self.console, self.echo, self.read = console, console.echo, console.read
        if scene := state.scene:
            self.may_leave = scene.may_leave
            self.can_signal, self.can_talk = scene.can_signal, scene.can_talk

    def act(self, moves: list[str]) -> bool:
        _, first = self.narrator.translator, moves and self.rules.moves.get(moves[0])
        if len(moves) > 1 and not (first and first.trigger in (PLAY_CARD, PLAY_FACE_DOWN)):
            self.echo(_("Online, only a card and then a call go together. Type one move first."))
            return False
        return self.console.move(moves)

    def say(self, phrase: str) -> None:
        self.console.request("say", phrase=phrase)

    def signal(self, sena: str) -> None:
        self.console.request("sena", sena=sena)

    def hint(self) -> None:
        self.console.request("hint")

    def help(self) -> None:
        super().help()
        self.console.commands.help()


class RemoteGame:
    def __init__(self, console: Console) -> None:
        self.console, self.echo = console, console.echo
        self.translator = console.commentary.translator

    def play(self) -> None:
        """Play until the person leaves or, in a pipe, until the series is over."""
        _, console = self.translator, self.console
        first, is_attended = console.look(), console.keyboard.is_attended
        console.commentary.tell(first)
        if first.you is not None:
            self.echo(_("Type a move's number or its name, or ? for help."))
        if first.phase == "lobby" and not first.waits_for_start:
            self.echo(_("Waiting for the game to start."))
            console.commands.help()
        while (state := console.look()).phase != "over" or is_attended:
            if state.you is None and first.you is not None and not is_attended:
                raise ClientError(Message("you no longer have a seat at this table"))
            with contextlib.suppress(MovedOn):
                try:
                    self._attend(state)
                except WantsReview:
                    with contextlib.suppress(WantsReview):  # asked for again from within
                        show_review(console)

    def _attend(self, state: State) -> None:
        _, console = self.translator, self.console
        leave = {"quit": _("leave the table")}
        if state.waits_for_start:
            self._offer(_("Every seat is taken."), {"start": _("start the game"), **leave})
        elif state.phase == "over" and state.you is not None:
            self.echo(console.commentary.narrator(state).tally(state.table.tally))
            review = {"review": _("review the match")} if state.can_review else {}
            self._offer(_("Another?"), {"rematch": _("rematch"), **leave, **review})
            self.echo(_("Waiting for the others."))
        elif state.view is not None and state.you is not None:
            if state.is_asked:
                Turn(RemoteSeat(console, state, state.view)).take()
                return
            while True:
                self._out_of_turn(console.read(), console.connection.state)
        while True:
            if console.read():
                console.commands.help()

    def _offer(self, heading: str, labels: dict[str, str]) -> None:
        """`labels` are by the table's command that each stands for."""
        _, console, commands = self.translator, self.console, dict[str, str]()
        self.echo(heading)
        for number, (command, label) in enumerate(labels.items(), 1):
            self.echo(f"    {number}. {label}")
            commands |= {str(number): command, folded(label): command}
        while True:
            text = folded(console.read("> "))
            if text in commands:
                if console.is_in_time() and console.commands.obey(commands[text]):
                    return
            elif not text or text in HELP:
                console.commands.help()
            else:
                self.echo(_("Choose a number from 1 to {last}.", last=len(labels)))

    def _out_of_turn(self, text: str, state: State) -> None:
        """There is no menu, but one may talk, or name a move that the rules allow meanwhile."""
        if not text or state.view is None:
            return
        _, seat = self.translator, RemoteSeat(self.console, state, state.view)
        if seat.obey(text):
            return
        meant = [] if text.isdecimal() else Spellings(seat.rules, seat.view).one(text)
        # The server says why a house move is refused, which may have nothing to do with the turn.
        if len(meant) == 1 and meant[0] in (*state.view.legal, *seat.rules.own_moves):
            seat.act(meant)
        else:
            self.echo(_('It is not your turn. To speak to everyone, type "chat" and your words.'))
