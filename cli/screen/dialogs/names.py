"""Asking the people at the keyboard for their names."""

from __future__ import annotations

from rich.text import Text
from textual.containers import VerticalScroll
from textual.widgets import Input

from truco_rules.text.user_text import MAX_NAME
from truco_rules.wording.translator import Translator

from .basic import Dialog


class NamesDialog(Dialog[list[str]]):
    AUTO_FOCUS = "Input"

    def __init__(self, _: Translator, names: list[str]) -> None:
        self.fields = [Input(name, max_length=MAX_NAME, restrict="[^,]*") for name in names]
        super().__init__(VerticalScroll(*self.fields, can_focus=False))
        for number, field in enumerate(self.fields, 1):
            asked = _("Name of person {number}", number=number) if names[1:] else _("Your name")
            field.border_title = Text(asked)
        self.fields[-1].border_subtitle = Text(_("Enter chooses · Esc cancels"))

    def on_input_submitted(self, event: Input.Submitted) -> None:
        if event.input is self.fields[-1]:
            self.dismiss([field.value.strip() for field in self.fields])
        else:
            self.focus_next()
