"""What a server sends. Fields that a server of protocol 1 may lack have defaults."""

from typing import Annotated, Any, Literal

from msgspec import UNSET, Meta, Struct, UnsetType

VERSION = 1

ViewJson = Annotated[dict[str, Any], Meta(title="View", description="The library's View.")]
TableEvent = Annotated[
    dict[str, Any],
    Meta(
        title="TableEvent",
        description="An event of the library, with its class in `type`, its story in `lines`, "
        "and any `speech` as `seat` and `words`. It has `by_another` if it was not the doing of "
        "whoever has its seat now, and an `explanation` if a house rule is behind it. A `reason` "
        "says why points are paid, or what a phrase means.",
    ),
]


class CardJson(Struct):
    """A card in the reader's words."""

    rank: str
    suit: str
    name: str
    nickname: str
    mark: Literal["pieza", "mata"] | None


class AmountJson(Struct):
    """One of the numbers with which a call can be made."""

    move: str
    label: str
    note: str


class ChoiceJson(Struct):
    """A legal move. Its `kind` is a chant, or a word such as `card`, `accept` or `own`."""

    move: str
    kind: str
    label: str
    note: str
    card: str | UnsetType = UNSET
    amounts: list[AmountJson] | UnsetType = UNSET


class BarredJson(Struct):
    """A move that a condition bars, or a held card that cannot be laid, with the reason."""

    move: str
    label: str
    reason: str


class SceneJson(Struct):
    """The View in the reader's words, and what else the reader's seat may do.

    `lone` is the seat that plays alone, `malas` the number of points that are malas, and `cards`
    has every card in sight. `next_cards` can be laid once the others have passed their offers.
    With `waits_for_deal`, the seat was taken since the deal and has no part in this hand.
    `standing` says how the series stands after one of its matches. `worth` is the hand's value in
    words, and `pending` the places in the history of the tricks that ended with a card covered.
    """

    names: list[str]
    teams: list[str]
    lone: int | None
    malas: int
    cards: dict[str, CardJson]
    counts: str
    waiting: str | None
    choices: list[ChoiceJson]
    true_senas: list[str]
    next_cards: list[ChoiceJson] = []
    may_leave: bool = False
    can_signal: bool = False
    can_talk: bool = False
    can_hint: bool = False
    waits_for_deal: bool = False
    standing: str | None = None
    barred: list[BarredJson] = []
    worth: str = ""
    pending: list[int] = []
    can_review: bool = False


class SeatJson(Struct):
    """A person has a `name`. A bot has its level or character in `bot`, and a character a `title`.

    `awaits` has the seats whose people have yet to let this person in. `owner` is the name of
    someone who can take the seat back from them.
    """

    team: int
    name: str | None
    bot: str | None
    title: str | None
    present: bool
    stand_in: bool
    wants_rematch: bool
    awaits: list[int] = []
    face: int | None = None
    owner: str | None = None
    is_ready: bool = False

    @property
    def is_empty(self) -> bool:
        return self.name is None and self.bot is None


class ClaimJson(Struct):
    """Someone asks for the seat of a person who is away. `awaits` has the seats that decide."""

    seat: int
    name: str
    awaits: list[int]
    is_yours: bool = False


class TableInfo(Struct):
    """Who is at the table, and what was agreed. `you` and `host` are seats.

    `series` counts those that have begun, and `wins` the matches of this one by team. `tally`
    counts the series won that all who now have a seat played to the end. `seed_hash` is the
    SHA-256 of this series' seed, written in decimal. `yours` is the reader's seat while someone
    else plays it, and `was_removed` says that someone else took them out of theirs. `watchers` has
    an empty name for each who has none. A table `has_ended` when its last person has left.
    A club's table `has_line_up`: its seats are fixed, and a series waits for all its players.
    """

    phase: Literal["lobby", "playing", "over"]
    you: int | None
    host: int | None
    seats: list[SeatJson]
    target: int
    best_of: int
    turn_seconds: int | None
    spy: int
    start: Literal["host", "when_full"]
    series: int
    wins: tuple[int, ...] | None
    tally: list[int]
    seed_hash: str | None
    has_record: bool
    seconds_left: float | None
    host_is_lent: bool = False
    yours: int | None = None
    was_removed: bool = False
    claims: list[ClaimJson] = []
    watchers: list[str] = []
    watchers_may_chat: bool = False
    has_ended: bool = False
    has_line_up: bool = False


class ChatLine(Struct):
    """A table numbers its lines from 1. `id` is the sender's own, and a watcher has no `seat`."""

    seat: int | None
    name: str
    text: str
    number: int = 0
    id: str = ""


class NoticeJson(Struct):
    """A change of seat or of host. A table numbers them from 1."""

    number: int
    kind: Annotated[str, Meta(description="Such as `sat`, `left` or `host`.")]
    seat: int
    text: str


class AsideJson(Struct):
    """A line of a hand's story that is no event of the game, such as a turn that ran out of time.

    It comes `after` so many of the hand's events. A table numbers them from 1.
    """

    number: int
    after: int
    text: str
    is_notice: Annotated[bool, Meta(description="Whether `notices` tells of it too.")]


class Remark(Struct):
    """A character's table talk."""

    seat: int
    words: str


class ServerMessage(Struct, tag=str.lower):
    """What a server sends on a socket."""


class StateJson(ServerMessage, tag="state"):
    """The table, after the hello and after every change that this reader may know of.

    `at` is the position of the game, which talk does not change. `view` and `scene` are null until
    the first match. `events`, `asides`, `chat`, `watchers_chat` and `notices` have only what is
    new to this socket.
    """

    protocol: int
    at: int
    view: ViewJson | None
    events: list[TableEvent]
    scene: SceneJson | None
    table: TableInfo
    chat: list[ChatLine]
    remarks: list[Remark]
    notices: list[NoticeJson] = []
    watchers_chat: list[ChatLine] = []
    asides: list[AsideJson] = []


class ServerRefusal(ServerMessage, tag="refused"):
    """A message was refused, and nothing changed. `code` is for programs, `message` for people.

    `rule` is the path of the `only_if` that barred a move.
    """

    code: str
    message: str
    rule: str | UnsetType = UNSET

    @property
    def is_passing(self) -> bool:
        """Whether the same message may be taken if it is sent again in a moment."""
        return self.code in ("too-fast", "unavailable")


class HintText(ServerMessage, tag="hint"):
    """The answer to `hint`, for the position `at`."""

    at: int
    text: str


class Studying(ServerMessage):
    """How far the server is with solving these rules for its bots, or null once it has stopped.

    `message` says why not, if the rules cannot be solved.
    """

    percent: Annotated[int, Meta(ge=0, le=99)] | None
    message: str | None = None


class Stalled(ServerMessage):
    """Why the server cannot save the table's changes, or null once it can again."""

    message: str | None


class Pong(ServerMessage):
    """The answer to `ping`."""


class Seated(Struct):
    """The answer to POST /api/tables/ID/seats. `name` is as the table will show it."""

    seat: int
    token: Annotated[str, Meta(pattern="^[!-~]{1,200}$")]
    name: str = ""


class SuitJson(Struct):
    name: str
    symbol: str
    color: str
    drawing: str | None


class SenaWords(Struct):
    name: str
    face: str | None
    gesture: str
    meaning: str


class PhraseWords(Struct):
    name: str
    label: str
    note: str


class LineUpJson(Struct):
    """At a club's table, who each seat is for. `open` has the seats that the asker may take."""

    club: str
    page: str | None  # the club's own, which only its members are given
    names: list[str]
    open: list[int]


class GlossaryJson(Struct):
    """The answer to GET /api/tables/ID: what a page needs to know of a table's rules, once."""

    title: str
    tally: str
    words: dict[str, str]
    suits: dict[str, SuitJson]
    senas: list[SenaWords]
    phrases: list[PhraseWords]
    link: str
    rules: dict[str, Any]
    line_up: LineUpJson | None = None
