"""Playing at the full-screen table: its keys, and the dialogs that they open."""

from __future__ import annotations

import asyncio
from collections.abc import Callable
from typing import Any, ClassVar

from rich.text import Text
from textual.geometry import Size

from truco_rules.bots.heuristics.levels import true_senas
from truco_rules.engine.setups import SetupError
from truco_rules.engine.view import View
from truco_rules.referee.referee import Referee
from truco_rules.wording.columns import padded, widest
from truco_rules.wording.menu import phrase_choices

from ..commands.common import PACES
from ..play.review import MatchReview
from ..play.run import PlayRun
from ..play.start_form import StartForm
from . import keys
from .board import Board, KeyHint, bound
from .commands import MakeSenas, Say
from .controls import Controls
from .dialogs.basic import Dialog, Pick, Result
from .drawing.canvas import MUTED
from .game import TableGame


class TableApp(Board):
    """Given a form, it begins with the start menu. A seeded match waits for its solution."""

    BINDINGS: ClassVar[list[Any]] = [
        *(bound(key, f"press('{key}')") for key in keys.ALL),
        bound("enter", "enter"),
        bound("up", "mark(-1)"),
        bound("down", "mark(1)"),
        bound("h", "hint"),
        bound("s", "signal"),
        bound("c", "talk"),
        bound("p", "pace"),
    ]

    def __init__(self, run: PlayRun, start: Referee | StartForm, pace: str, seeded: bool) -> None:
        self.play_run, self.controls = run, Controls(self.pick)
        super().__init__(run.translator, self.controls)
        self.game: TableGame  # set once there is a referee, before the table's keys work
        self.failure: SetupError | None = None
        self._start = start, pace, seeded
        self._is_hinting = False
        self._practice: asyncio.Task[None] | None = None
        run.warn = lambda message: self.notify(
            message, severity="warning", timeout=10, markup=False
        )

    def key_hints(self) -> list[KeyHint]:
        _, session = self.translator, self.game.session
        hints = [("h", _("Hint"), "hint")] if session.people else []
        if session.people and len(session.settings.seats) > 2:
            hints += [("s", _("Señas"), "signal")] if session.rules.senas else []
            hints += [("c", _("Talk"), "talk")] if session.rules.phrases else []
        hints += [("p", _("Pace"), "pace"), *super().key_hints()]
        return [*hints[:-1], ("q", _("Back"), "leave")] if self._practice else hints

    def fit(self, terminal: Size) -> None:
        super().fit(terminal)
        self.controls.hand.fit(terminal)
        self.controls.styles.height = rows = self.controls.hand.rows
        for rack in self.screen_stack[0].query("ToastRack"):
            rack.styles.margin = (0, 0, rows + 2, 0)  # the note and the keys have a row each

    def on_mount(self) -> None:
        self.run_worker(self.play(*self._start))

    async def play(self, start: Referee | StartForm, pace: str, seeded: bool) -> None:
        run = self.play_run
        try:
            referee = start if isinstance(start, Referee) else await self._ask_for_game(start)
            if referee is not None:
                session = run.begin(referee)
                if seeded and run.handoff.solver and run.handoff.is_pending:
                    from .dialogs.solving import SolvingDialog

                    await self.push_screen_wait(SolvingDialog(self.translator, run.handoff.solver))
                self.game = TableGame(self, self.controls, run, session, pace, self._review)
                await self.game.play_matches()
        except SetupError as error:
            self.failure = error
        self.exit()

    async def _ask_for_game(self, form: StartForm) -> Referee | None:
        from .start_menu import StartMenu

        self.controls.guard_against_enter()
        referee = await self.push_screen_wait(StartMenu(form))
        self.translator = self.play_run.translator
        self.clear_notifications()
        return referee

    async def _review(self, review: MatchReview) -> None:
        from .dialogs.review import ReviewDialog, WeighingDialog

        _ = self.translator
        self.clear_notifications()
        if review.unweighed and not await self.push_screen_wait(WeighingDialog(_, review)):
            return
        mistakes, marked = review.mistakes(), 0
        if not mistakes:
            praise = _(
                "None of your decisions cost much, on what you knew. A sound risk can still lose."
            )
            self.tip(praise, seconds=8)
            return
        self.controls.guard_against_enter()
        while (
            chosen := await self.push_screen_wait(ReviewDialog(_, mistakes, marked))
        ) is not None:
            await self._play_again(mistakes[marked := chosen].entry)

    async def _play_again(self, decision: int) -> None:
        """Lend the screen to a practice, until its hand is over or the player leaves it."""
        real, lines, run = self.game, self.lines, self.play_run
        session, self.lines = run.practice(decision), []
        self.game = TableGame(self, self.controls, run, session, real.pace, self._review)
        self._practice = practice = asyncio.create_task(self.game.play_practice())
        self.key_bar.refresh()
        try:
            await asyncio.wait([practice])
        finally:
            practice.cancel()
        if not practice.cancelled():
            practice.result()  # a bot's fault ends the run, as it does in a match
        real.pace, self.game, self.lines, self._practice = self.game.pace, real, lines, None
        self.controls.reset()
        self.clear_notifications()
        self.key_bar.refresh()
        real.take_back_screen()

    def action_leave(self) -> None:
        if self._practice is None:
            super().action_leave()
        else:
            self._practice.cancel()

    def open(self, dialog: Dialog[Result], then: Callable[[Result], None] | None = None) -> None:
        self.controls.guard_against_enter()
        super().open(dialog, then)

    def pick(self, title: str, labels: list[str] | list[Text], then: Callable[[int], None]) -> None:
        self.open(Pick(self.translator, title, labels), then)

    def action_press(self, key: str) -> None:
        self.controls.press(key)

    def action_enter(self) -> None:
        self.controls.press_enter()

    def action_mark(self, step: int) -> None:
        choices = self.controls.choices
        (choices.action_cursor_down if step > 0 else choices.action_cursor_up)()

    def action_pace(self) -> None:
        _, paces = self.translator, list(PACES)
        names = {
            "slow": _("slow"),
            "normal": _("normal"),
            "fast": _("fast"),
            "instant": _("instant"),
        }
        self.game.pace = paces[(paces.index(self.game.pace) + 1) % len(paces)]
        self.tip(_("Pace: {pace}", pace=names[self.game.pace]), seconds=2)

    def tip(self, text: str, seconds: float = 3) -> None:
        self.clear_notifications()
        self.notify(text, timeout=seconds, markup=False)

    def action_hint(self) -> None:
        _ = self.translator
        if self.game.asked is None:
            self.tip(_("A hint is given on your turn."))
        elif not self._is_hinting:
            self._is_hinting = True
            self.run_worker(self._give_hint(self.game.asked))

    async def _give_hint(self, asked: View) -> None:
        from truco_rules.wording.hints import hint

        text = await asyncio.to_thread(hint, self.game.narrator.terms, asked)
        self._is_hinting = False
        if asked is self.game.asked:
            self.tip(text, seconds=12)
            self.game.is_hinted = True

    def action_signal(self) -> None:
        _, session, seat = self.translator, self.game.session, self.game.viewer
        if seat is None or not session.can_signal(seat):
            self.tip(_("Señas are made to a partner, during a hand."))
            return
        terms = self.game.narrator.terms
        senas, true = terms.senas(), true_senas(session.rules, session.referee.view(seat))
        labels = [
            f"{'✓' if sena.name in true else ' '} {terms.meaning(sena)}: {_.say(sena.gesture)}"
            for sena in senas
        ]
        made = [tuple(true), *((sena.name,) for sena in senas)]
        self.pick(
            _("Señas"),
            [_("all that are true (✓)"), *labels],
            lambda chosen: self.controls.commands.put_nowait(MakeSenas(seat, made[chosen])),
        )

    def action_talk(self) -> None:
        _, session, seat = self.translator, self.game.session, self.game.viewer
        phrases = phrase_choices(self.game.narrator.terms)
        if seat is None or not session.can_talk(seat) or not phrases:
            self.tip(_("You can talk to a partner, during a hand."))
            return
        width = widest(phrase.label for phrase in phrases)
        labels = [
            Text.assemble((padded(phrase.label, width), "bold"), "  ", (phrase.note, MUTED))
            for phrase in phrases
        ]
        self.pick(
            _("What do you say?"),
            labels,
            lambda chosen: self.controls.commands.put_nowait(Say(seat, phrases[chosen].codes[0])),
        )
