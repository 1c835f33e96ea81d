"""The body of the request that opens a table or a scorepad for a club's match."""

from typing import Annotated, Literal

from msgspec import UNSET, Meta, UnsetType

from truco_rules.protocol.club_requests import Sides
from truco_rules.protocol.fields import Name
from truco_rules.protocol.requests import Body


class ClubGameRequest(Body):
    """POST /api/clubs/ID/games. `sides` has members' numbers, also for a tournament's `fixture`.

    While that match has a table or a scorepad, the request gives the same one again.
    """

    kind: Literal["table", "pad"]
    sides: Sides
    tournament: Annotated[int, Meta(ge=1, le=1_000_000)] | UnsetType = UNSET
    fixture: Name | UnsetType = UNSET
