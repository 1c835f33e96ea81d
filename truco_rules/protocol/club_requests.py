"""The bodies of the requests about a club."""

from datetime import date
from typing import Annotated, Literal

from msgspec import UNSET, Meta, Struct, UnsetType, field

from truco_rules.protocol.fields import Name
from truco_rules.protocol.requests import Body, Target, TypedName

RandomId = Annotated[str, Meta(pattern=r"^[A-Za-z0-9_-]*$", min_length=8, max_length=40)]
MemberNumber = Annotated[int, Meta(ge=1, le=1_000_000)]
Side = Annotated[list[MemberNumber], Meta(min_length=1, max_length=10)]
Sides = Annotated[list[Side], Meta(min_length=2, max_length=3)]
Points = Annotated[int, Meta(ge=-100_000, le=100_000)]
Score = Annotated[list[Points], Meta(min_length=2, max_length=3)]
Scores = Annotated[list[Score], Meta(min_length=1, max_length=9)]


class ChosenRules(Struct, forbid_unknown_fields=True):
    """It has a game's name in `rules`, or a rule file in `rules_text`."""

    rules: Name | UnsetType = UNSET
    rules_text: str | UnsetType = UNSET
    house_rules: Annotated[list[Name], Meta(max_length=19)] = field(default=[], name="with")
    players: Annotated[int, Meta(ge=1, le=100)] | UnsetType = UNSET
    target: Target | UnsetType = UNSET
    best_of: Literal[1, 3, 5, 7, 9] | UnsetType = UNSET


class ClubRequest(Body):
    """POST /api/clubs. Sent again with the same random `retry`, it gives the same club."""

    name: TypedName
    organiser: TypedName
    game: ChosenRules
    zone: Name = "UTC"
    retry: RandomId | UnsetType = UNSET


class ClubChangeRequest(Body):
    """PUT /api/clubs/ID. It changes what it names."""

    name: TypedName | UnsetType = UNSET
    game: ChosenRules | UnsetType = UNSET


class NameListRequest(Body):
    """POST /api/clubs/ID/members/read. It finds the names in a pasted list, and adds nobody."""

    text: str


class MembersRequest(Body):
    """POST /api/clubs/ID/members."""

    names: Annotated[list[TypedName], Meta(min_length=1, max_length=1000)]


class MemberRequest(Body):
    """PUT /api/clubs/ID/members/N. `has_phone` may only be false, which unties the person."""

    name: TypedName | UnsetType = UNSET
    is_retired: bool | UnsetType = UNSET
    is_organiser: bool | UnsetType = UNSET
    has_phone: bool | UnsetType = UNSET


class JoinRequest(Body):
    """POST /api/clubs/ID/requests. It asks to be the member of that name, or a new one."""

    name: TypedName


class ApprovalRequest(Body):
    """PUT /api/clubs/ID/requests/R. Without `member`, the name that was asked for decides."""

    member: MemberNumber | None = None


class ResultRequest(Body):
    """POST /api/clubs/ID/results. `scores` go by match, and `id` makes it safe to repeat.

    It is refused if these sides have a match that day whose number is past `seen`, the `last_match`
    that the sender knew. Unless it `is_another`, so is one of the same score, or one in play.
    """

    id: RandomId
    sides: Sides
    scores: Scores
    day: date | UnsetType = UNSET
    seen: Annotated[int, Meta(ge=0)] | UnsetType = UNSET
    is_another: bool = False


class MatchRequest(Body):
    """PUT /api/clubs/ID/matches/N. `stamp` is that of the match as the sender saw it."""

    stamp: Name
    sides: Sides
    score: Score
    day: date
