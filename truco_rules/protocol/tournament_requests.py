"""The bodies of the requests about a club's tournaments. Entrants count from 0."""

from typing import Annotated, Literal

from msgspec import UNSET, Meta, UnsetType

from truco_rules.protocol.club_requests import Points, RandomId
from truco_rules.protocol.fields import Name
from truco_rules.protocol.requests import Body, TypedName

Count = Annotated[int, Meta(ge=1, le=1000)]
Entrant = Annotated[int, Meta(ge=0, le=1000)]
Format = Literal["all_against_all", "knockout", "groups"]
TieBreaks = Annotated[list[Literal["among_tied", "difference", "points"]], Meta(max_length=3)]
Team = Annotated[list[TypedName], Meta(min_length=1, max_length=10)]
TwoEntrants = Annotated[list[Entrant], Meta(min_length=2, max_length=2)]
TwoScores = Annotated[list[Points], Meta(min_length=2, max_length=2)]


class EntrantListRequest(Body):
    """POST /api/clubs/ID/tournaments/read. It finds teams of `size` in a list, and adds nobody."""

    text: str
    size: Count


class PlanRequest(Body):
    """POST /api/clubs/ID/tournaments/plan. It fills in what is left out, and draws nothing."""

    entrants: Entrant
    format: Format | UnsetType = UNSET
    groups: Count | UnsetType = UNSET
    advance: Count | UnsetType = UNSET
    tie_breaks: TieBreaks | UnsetType = UNSET


class TournamentRequest(Body):
    """POST /api/clubs/ID/tournaments. Sent again with the same `id`, it gives the same one.

    With `rules`, it is refused unless that is still the id of the club's rules.
    """

    id: RandomId
    name: TypedName
    entrants: Annotated[list[Team], Meta(min_length=1, max_length=1000)]
    rules: Name | UnsetType = UNSET
    format: Format | UnsetType = UNSET
    groups: Count | UnsetType = UNSET
    advance: Count | UnsetType = UNSET
    tie_breaks: TieBreaks | UnsetType = UNSET


class TournamentNameRequest(Body):
    """PUT /api/clubs/ID/tournaments/N."""

    name: TypedName


class FixtureResultRequest(Body):
    """POST /api/clubs/ID/tournaments/N/results. `scores` has one for each match of the series."""

    id: RandomId
    fixture: Name
    sides: TwoEntrants
    scores: Annotated[list[TwoScores], Meta(min_length=1, max_length=9)]


class CorrectionRequest(Body):
    """POST /api/clubs/ID/tournaments/N/corrections. Empty `scores` delete the result.

    Without `stamp` it changes nothing, and gives a preview with the stamp that confirms it.
    """

    id: RandomId
    fixture: Name
    sides: TwoEntrants
    scores: Annotated[list[TwoScores], Meta(max_length=9)]
    stamp: Name | UnsetType = UNSET


class WithdrawalRequest(Body):
    """POST /api/clubs/ID/tournaments/N/withdrawals. `stamp` is as in a correction."""

    entrant: Entrant
    is_withdrawn: bool = True
    stamp: Name | UnsetType = UNSET
