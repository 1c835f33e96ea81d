"""What is settled before a tournament begins: its format, its tie-breaks and its draw."""

from __future__ import annotations

from dataclasses import dataclass
from hashlib import sha256
from typing import Literal, get_args

from truco_rules.engine.setups import SetupError
from truco_rules.text.diagnostics import quoted
from truco_rules.text.messages import Message, Plural, any_of, listed
from truco_rules.text.user_text import printable

Format = Literal["all_against_all", "knockout", "groups"]
TieBreak = Literal["among_tied", "difference", "points"]

MAX_ENTRANTS = 128

_TIE_BREAKS: dict[TieBreak, Message] = {
    "among_tied": Message("wins among the tied"),
    "difference": Message("the difference in points"),
    "points": Message("points scored"),
}


@dataclass(frozen=True)
class Plan:
    """Raises SetupError if it cannot be played. `groups` and `advance` are for "groups" alone.

    Wins come before the `tie_breaks`, and the draw after them.
    """

    entrants: int
    format: Format
    seed: str
    groups: int = 1
    advance: int = 2  # from each group to the knockout
    tie_breaks: tuple[TieBreak, ...] = ("among_tied", "difference", "points")

    def __post_init__(self) -> None:
        object.__setattr__(self, "tie_breaks", tuple(self.tie_breaks))  # JSON gives a list
        if why := self._why_not() or (self.format == "groups" and self._why_not_groups()):
            raise SetupError(why)

    def _why_not(self) -> Message | None:
        if not isinstance(self.entrants, int) or not 2 <= self.entrants <= MAX_ENTRANTS:
            return Message(
                "a tournament has from 2 to {most} entrants, not {given}",
                most=MAX_ENTRANTS,
                given=repr(self.entrants),
            )
        if self.format not in get_args(Format):
            return Message(
                "a tournament's format is {allowed}, not {given}",
                allowed=any_of(get_args(Format)),
                given=quoted(self.format),
            )
        if not isinstance(self.seed, str) or printable(self.seed) != self.seed:
            return Message("the seed of a draw is a line of text")
        if len(_TIE_BREAKS.keys() & self.tie_breaks) != len(self.tie_breaks):
            return Message(
                "a tie-break is {allowed}, and each is used once", allowed=any_of(_TIE_BREAKS)
            )
        return None

    def _why_not_groups(self) -> Message | None:
        if not isinstance(self.groups, int) or not 1 <= self.groups <= self.entrants // 2:
            return Message(
                "with {entrants} entrants there can be from 1 to {most} groups",
                entrants=self.entrants,
                most=self.entrants // 2,
            )
        least, most = 2 if self.groups == 1 else 1, self.entrants // self.groups
        if not isinstance(self.advance, int) or not least <= self.advance <= most:
            return Message(
                "from {least} to {most} entrants can go on from each group", least=least, most=most
            )
        return None


def draw(plan: Plan) -> list[int]:
    """The entrants, sorted by the SHA-256 of `SEED:N`, where N is their number from 1."""
    return sorted(
        range(plan.entrants), key=lambda n: sha256(f"{plan.seed}:{n + 1}".encode()).digest()
    )


def groups_of(plan: Plan) -> list[list[int]]:
    """The draw, dealt to the groups like cards."""
    count = {"all_against_all": 1, "knockout": 0, "groups": plan.groups}[plan.format]
    drawn = draw(plan)
    return [drawn[group::count] for group in range(count)]


def regulations(plan: Plan) -> list[Message]:
    """How places, byes and withdrawals are decided, in sentences to post before play."""
    said = []
    if plan.format != "knockout":
        order = [Message("wins"), *map(_TIE_BREAKS.get, plan.tie_breaks), Message("the draw")]
        said += [
            Message(
                "Places go by, in this order: {order}. Those who are still tied when others have "
                "been separated are compared again from the start.",
                order=listed(order),
            ),
            Message(
                "Whoever withdraws with matches left to play in the table goes last, and none "
                "of their matches counts in it, for either side."
            ),
        ]
    if plan.format == "groups":
        said += [
            Plural(
                "The best {count} of each group goes on to the knockout.",
                "The best {count} of each group go on to the knockout, where they are kept apart.",
                plan.advance,
            ),
            Message(
                "Any byes go to the best placed. Equal places in different groups are compared "
                "by wins, difference and points for each match played, and then by the draw."
            ),
        ]
    if plan.format == "knockout":
        said.append(Message("Any byes go to those who were drawn first."))
    if plan.format != "all_against_all":
        said.append(
            Message(
                "Whoever withdraws from the knockout is not replaced: their next rival goes on "
                "without playing. If both sides withdraw, the rival in the round after goes on."
            )
        )
    return said
