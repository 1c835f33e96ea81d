"""The bodies of the requests about a scorepad."""

from typing import Annotated, Literal

from msgspec import UNSET, Meta, Struct, UnsetType, field

from truco_rules.protocol.fields import Code, Name, SeatNumber
from truco_rules.protocol.requests import Body, Target, TypedName

EntryId = Annotated[str, Meta(pattern=r"^[A-Za-z0-9_.:-]*$", min_length=1, max_length=40)]
Names = Annotated[list[TypedName], Meta(max_length=20)]

_NEEDS = {
    "line": ("said", "team"),
    "points": ("points", "team"),
    "mano": ("seat",),
    "names": ("names",),
    "answer": ("line", "question", "value"),
}


class PadRequest(Body):
    """POST /api/pads and /api/pads/ID/next. `names` has one for each column or seat."""

    rules: Name | UnsetType = UNSET
    rules_text: str | UnsetType = UNSET
    house_rules: Annotated[list[Name], Meta(max_length=19)] = field(default=[], name="with")
    players: Annotated[int, Meta(ge=1, le=100)] | UnsetType = UNSET
    target: Target | UnsetType = UNSET
    best_of: Literal[1, 3, 5, 7, 9] | UnsetType = UNSET
    names: Names = field(default=[])


class PadEntry(Struct, forbid_unknown_fields=True):
    """One tap. `id` is random, and `seen` is the `version` that the phone was showing.

    `line` needs `said` and `team`; `points` needs `points` and `team`; `mano` needs `seat`; and
    `names` needs `names`. `strike` and `count` need the id of a `line`, and `answer` also needs a
    `question` and a `value`.
    """

    id: EntryId
    op: Literal["line", "points", "mano", "names", "strike", "count", "answer"]
    seen: Annotated[int, Meta(ge=0, lt=2**31)]
    said: Annotated[list[Code], Meta(max_length=100)] | UnsetType = UNSET
    team: SeatNumber | UnsetType | None = UNSET
    points: Annotated[int, Meta(ge=-10_000, le=10_000)] | UnsetType = UNSET
    seat: SeatNumber | UnsetType = UNSET
    names: Names | UnsetType = UNSET
    line: EntryId | UnsetType = UNSET
    question: Annotated[str, Meta(max_length=300)] | UnsetType = UNSET
    value: Annotated[int, Meta(ge=0, le=10_000)] | UnsetType = UNSET

    def __post_init__(self) -> None:
        given = {key for key in self.__struct_fields__[3:] if getattr(self, key) is not UNSET}
        if given != set(_NEEDS.get(self.op, ("line",))) or self.points == 0:
            raise ValueError(self.op)


class EntriesRequest(Body):
    """POST /api/pads/ID/entries. It is safe to repeat. `device` is random, and stays the same."""

    device: EntryId
    entries: Annotated[list[PadEntry], Meta(max_length=100)]
