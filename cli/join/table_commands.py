"""What may be typed at any moment at a server's table: chat, seating, and starting."""

from __future__ import annotations

from collections.abc import Callable

from truco_rules.bots.characters import characters
from truco_rules.bots.registry import DEFAULT_BOT, LEVELS, SOLVING_LEVELS
from truco_rules.client.connection import Connection
from truco_rules.text.messages import any_of
from truco_rules.text.suggest import folded

from ..line.asking import Leave
from ..line.seat import QUIT, RULES, agreed_sheet
from .commentary import REVIEW_OFFER, Commentary

_SPELLINGS = {
    "chat": ("chat",),
    "who": ("who", "quien", "quem"),
    "back": ("back", "volver", "voltar"),
    "rematch": ("rematch", "revancha", "revanche"),
    "review": ("review", "repasar", "rever"),
    "start": ("start", "empezar", "comecar"),
    "bot": ("bot",),
    "swap": ("swap", "cambiar", "trocar"),
    "remove": ("remove", "quitar", "tirar"),
    "admit": ("admit", "admitir"),
    "deny": ("deny", "negar"),
    "rules": RULES,
    "quit": QUIT,
}
_COMMANDS = {word: command for command, words in _SPELLINGS.items() for word in words}
_TAKE_MORE = ("chat", "bot", "swap", "remove", "admit", "deny")


class WantsReview(Exception):
    """The person has put aside whatever was being asked, to review the last match."""


class TableCommands:
    """`request` sends a message and waits for its outcome. The server says who may do what."""

    def __init__(
        self, connection: Connection, commentary: Commentary, request: Callable[..., bool]
    ) -> None:
        self.connection, self.commentary, self.request = connection, commentary, request
        self.echo, self.translator = commentary.echo, commentary.translator

    def is_urgent(self, text: str) -> bool:
        """Whether a script's line is obeyed at once. `start` and `review` wait for a prompt."""
        return _read(text)[0] not in (None, "start", "review")

    def obey(self, text: str) -> bool:
        """Carry out a command, in any of the languages. Returns False if the text is not one."""
        (command, rest), state = _read(text), self.connection.state
        own = None if state.you is None else state.seats[state.you]
        waits_for_deal = state.scene and state.scene.waits_for_deal
        match command:
            case None:
                return False
            case "quit":
                raise Leave
            case "review":
                raise WantsReview
            case "chat":
                self.request("chat", text=rest)
            case "who":
                self.echo("\n".join(self.commentary.seating(state)))
            case "rules":
                turn_up = state.view.turn_up if state.view else None
                self.echo(agreed_sheet(self.commentary.narrator(state), turn_up))
            case "back" if own and (not own.stand_in or waits_for_deal):
                pass  # the server does not answer what changes nothing
            case "rematch" if own and own.wants_rematch:
                pass
            case "back" | "rematch" | "start":
                self.request(command)
            case _:
                self._reseat(command, rest.lower().split())
        return True

    def help(self) -> None:
        _, state = self.translator, self.connection.state
        self.echo(_('Type "chat" and your words to speak to everyone, or "who" to see the seats.'))
        if state.you is None:
            return
        if state.can_review:
            self.echo(_(REVIEW_OFFER))
        if state.you == state.table.host:
            self.echo(
                _('As the host, you can type: start, "bot 2 normal", "swap 1 2", "remove 2".')
            )
        self.echo(
            _(
                '"quit" keeps your seat for when you return, and "remove {number}" gives it up.',
                number=state.you + 1,
            )
        )

    def _reseat(self, command: str, words: list[str]) -> None:
        _, seats = self.translator, self.connection.state.seats
        numbers = {str(seat + 1): seat for seat in range(len(seats))}
        bots = [*characters(), *SOLVING_LEVELS, *LEVELS]
        match command, [numbers.get(word, word) for word in words]:
            case "bot", [int(seat)]:
                self.request("bot", seat=seat, level=DEFAULT_BOT)
            case "bot", [int(seat), str(level)] if level in bots:
                self.request("bot", seat=seat, level=level)
            case "swap", [int(first), int(second)]:
                self.request("swap", seats=[first, second])
            case "remove", [int(seat)]:
                if not seats[seat].is_empty:
                    self.request("remove", seat=seat)
            case "admit" | "deny", [int(seat)]:
                if name := self.connection.state.claims.get(seat):
                    self.request(command, seat=seat, name=name)
                elif command == "admit" and self.connection.state.you in seats[seat].awaits:
                    self.request("admit", seat=seat, name=seats[seat].name)
                else:
                    self.echo(_("Nobody in that seat is waiting for you to let them in."))
            case _:
                self.echo(
                    _(
                        'Write it as "bot 2 normal", "swap 1 2", "remove 2" or "admit 2". '
                        "The seats are 1 to {last}, and a bot is {levels}.",
                        last=len(seats),
                        levels=any_of(bots),
                    )
                )


def _read(text: str) -> tuple[str | None, str]:
    word, _space, rest = text.partition(" ")
    command = _COMMANDS.get(folded(word))
    return (command if command in _TAKE_MORE or not rest else None), rest.strip()
