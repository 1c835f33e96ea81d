"""What the scorepad asks the players, since it cannot see their cards."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Literal

from truco_rules.engine.position import NOBODY


@dataclass(frozen=True)
class Question:
    """`value` is the answer that counts: 0 or 1, a side, the index of a choice, or a number."""

    key: str  # answers are stored under it, so it comes from the rules and never from wording
    text: str
    kind: Literal["yes_or_no", "side", "choice", "number"]
    value: int = 0
    side: int = NOBODY  # the one that is asked, which `text` calls "you"
    choices: tuple[object, ...] = ()
    about: str = ""
    is_pressing: bool = True  # or else the usual answer is so likely that it is only offered
    is_answered: bool = False

    def allows(self, value: int) -> bool:
        return value >= 0 and (self.kind == "number" or value < (len(self.choices) or 2))


class Asker:
    """Gives the answers for one line, and notes each question. It never waits for an answer."""

    def __init__(self, answers: Mapping[str, int]) -> None:
        self._answers = answers
        self.asked: dict[str, Question] = {}

    def ask(self, question: Question) -> int:
        given = self._answers.get(question.key)
        if given is not None and question.allows(given):
            question = replace(question, value=given, is_answered=True)
        return self.asked.setdefault(question.key, question).value
