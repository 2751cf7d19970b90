"""Every body that the API takes or gives. The page's types are generated from these."""

from typing import Annotated, Any, Literal

from pydantic import BaseModel, ConfigDict, Field

from tabletime.core import Cover, Outcome, Upload
from tabletime.store.rows import Status

Name = Annotated[str, Field(max_length=200, description="1 to 24 characters, once trimmed.")]
Title = Annotated[
    str | None, Field(max_length=200, description="The table's name: 40 characters at most.")
]
MoveId = Annotated[str, Field(pattern=r"^[!-~]{1,64}$", description="Chosen by the client.")]
SecretId = Annotated[
    str,
    Field(
        pattern=r"^[!-~]{16,64}$",
        description="Random, and kept secret by the client: a resend gets the same token.",
    ),
]
SeatName = Annotated[int | str, Field(description="A seat's `id`, or its number.")]
Seen = Annotated[
    int | None,
    Field(description="The `seq` that the sender saw. If the seat has moved since, it is refused."),
]
Identifier = Annotated[str, Field(pattern=r"^[\w-]{1,40}$")]


class Request(BaseModel):
    model_config = ConfigDict(extra="forbid", strict=True)


class NewTable(Request):
    game: Identifier
    name: Name
    options: dict[str, Any] = {}
    title: Title = None


class NewName(Request):
    name: Name


class NewSeat(NewName):
    id: SecretId | None = None


class NewToken(Request):
    id: SecretId | None = None


class TableOptions(Request):
    options: dict[str, Any]


class Rematch(Request):
    options: dict[str, Any] | None = Field(None, description="By default, those of this table.")
    changes: dict[str, Any] = Field({}, description="Laid over that default. Null removes one.")


class Switch(Request):
    game: Identifier
    watchers: list[SeatName] = Field([], max_length=16, description="Those who get no seat there.")


class NewBot(Request):
    level: Identifier
    id: MoveId | None = None


class NewHost(Request):
    seat: SeatName


class Hold(Request):
    held: bool


class Pause(Request):
    paused: bool


class TurnClock(Request):
    seconds: Annotated[int, Field(ge=10, le=14 * 86_400)] | None
    skip_first: bool = Field(False, description="Skip one missed turn before a bot takes over.")


class TableSettings(Request):
    """What is left out stays as it is."""

    title: Title = None
    listed: bool = Field(False, description="Whether anyone can find it on the home page.")
    chat_open: bool = Field(False, description="Whether spectators may read the chat.")


class Remark(Request):
    id: MoveId
    text: Annotated[str, Field(max_length=300)] = ""
    place: Annotated[str, Field(pattern=r"^[^\x00-\x1f]{1,60}$")] | None = None


class HeldSeat(Request):
    code: Identifier
    token: Annotated[str, Field(max_length=100)]


class HeldSeats(Request):
    seats: list[HeldSeat] = Field(max_length=200)


class Recovery(Request):
    seat: SeatName | None = None


class Act(Request):
    id: MoveId
    action: dict[str, Any]
    seq: Seen = None


class Skip(Request):
    id: MoveId | None = None
    seq: Seen = None


class Undo(Request):
    id: MoveId
    seq: int = Field(description="The move to take back, which the state gives as `undo`.")


class SavedFile(Request):
    model_config = ConfigDict(strict=False)

    file: Upload


class QrText(Request):
    text: Annotated[str, Field(min_length=1, max_length=2000)]


class Fault(BaseModel):
    code: str
    message: str


class Refusal(BaseModel):
    error: Fault


class GameInfo(BaseModel):
    id: str
    title: str
    has_secrets: bool
    bot_levels: tuple[str, ...]


class ServerInfo(BaseModel):
    games: list[GameInfo]
    has_password: bool = Field(description="Whether opening a table or uploading needs one.")
    loopback_only: bool = Field(description="Whether only the server's own machine can connect.")
    lan_url: str | None = Field(description="The address that phones should use, if known.")
    lan_urls: dict[str, str] = Field(
        description="Every address that they might use, with its adapter. Only for this machine."
    )
    watch: bool = Field(description="Whether tables follow a writer's edits.")


class Ticket(BaseModel):
    """The token is the seat. Its number can still drop, if someone leaves before the start."""

    code: str
    seat: int
    token: str


class TableCode(BaseModel):
    code: str


class Done(BaseModel):
    pass


class Accepted(BaseModel):
    seq: int


class SeatInfo(BaseModel):
    id: str = Field(description="Unlike the seat's number, it never changes.")
    name: str
    unnamed: bool = Field(description="Whether a newcomer has yet to give a name of their own.")
    borrower: int | None = Field(description="The teammate who plays this seat for now.")
    claimed: bool = Field(description="Whether a person holds this seat's token.")
    bot: str | None = Field(description="The bot that plays here, or stands in for the person.")
    connected: bool
    holding: bool = Field(description="Whether this person has asked the bots to wait.")
    paused: bool = Field(description="Whether its time is stopped while a shared device is passed.")


class TableInfo(BaseModel):
    code: str
    game: str
    status: Status
    labels: tuple[str, ...]
    min_seats: int
    max_seats: int
    host: int | None
    host_away: bool = Field(description="Whether any player may start, skip and seat bots for now.")
    seats: list[SeatInfo]
    title: str | None
    listed: bool = Field(description="Whether anyone can find it on the home page.")
    chat_open: bool = Field(description="Whether spectators may read the chat.")
    skip_first: bool = Field(description="Whether the turn clock first skips one missed turn.")
    waiting_for_people: bool = Field(description="The clock took every seat, so the bots wait.")
    turn_clock: int | None = Field(description="Seconds until a bot takes over a stalled seat.")
    rematch: str | None = Field(description="The next table's code. The same tokens work there.")
    notice: str | None = Field(description="A fault to show, such as one in a watched adventure.")


class TableSummary(BaseModel):
    code: str
    game: str
    title: str | None
    labels: tuple[str, ...]
    status: Status
    listed: bool
    players: list[str] = Field(description="By seat, bots included.")
    max_seats: int
    active_seats: tuple[int, ...]
    winners: tuple[int, ...]
    moves: int
    moved_at: float = Field(description="Unix time of the last move, or else of the last change.")


class SeatSummary(BaseModel):
    you: int
    table: TableSummary


class Standing(BaseModel):
    game: str
    name: str
    played: int
    wins: int


class LogEntry(BaseModel):
    seq: int
    event: Any


class TableState(BaseModel):
    """A table as one seat, or a spectator, sees it. `view` is null in the lobby."""

    table: TableInfo
    you: int | None
    seq: int
    view: Any
    actions: list[Any]
    active_seats: tuple[int, ...]
    out_seats: tuple[int, ...] = Field(description="Seats that the match goes on without.")
    skippable: tuple[int, ...] = Field(description="Seats that the host may skip.")
    undo: int | None = Field(description="The `seq` of the move that you may take back.")
    undone_by: int | None = Field(description="The seat whose undo is the latest log entry.")
    chat: int | None = Field(description="The latest chat line's `n`. Null if you may not read.")
    notes_version: int = Field(description="Rises whenever your notes change.")
    seconds_left: float | None = Field(description="On the game's timer, or else the turn clock.")
    outcome: Outcome | None


class ReplayFrame(BaseModel):
    seq: int
    view: Any
    active_seats: tuple[int, ...]
    undone_by: int | None = Field(None, description="Present only if this entry is an undo.")


class Notes(Request):
    document: dict[str, Any] | None


class NotesEdit(Notes):
    id: MoveId
    base: dict[str, Any] | None = Field(description="The notes as they were before this edit.")


class CoverReply(BaseModel):
    cover: Cover | None


# The live socket


class ActFrame(Act):
    type: Literal["act"] = "act"


class PingFrame(Request):
    type: Literal["ping"]


class StateFrame(TableState):
    """Sent on connecting and after every change. Its `actions` omit those that are forms."""

    type: Literal["state"] = "state"
    log: list[LogEntry] = Field(description="What happened since the last frame.")
    fresh: bool = Field(description="If true, `log` is the whole log and replaces the old one.")


class ChangesFrame(BaseModel):
    """For a socket opened with `?changes=1`: how the state differs from its last one."""

    type: Literal["changes"] = "changes"
    state: dict[str, Any] = Field(description="The fields that changed, each replaced whole.")
    view: dict[str, Any] = Field(description="The same for the fields of the view.")
    items: dict[str, dict[int, Any]] = Field(
        description="For lists in the view that kept their length: new items, by index."
    )
    log: list[LogEntry] = Field(description="What happened since the last frame.")


class AcceptedFrame(Accepted):
    type: Literal["accepted"] = "accepted"
    id: str


class RefusedFrame(Refusal):
    type: Literal["refused"] = "refused"
    id: str | None


class PongFrame(BaseModel):
    type: Literal["pong"] = "pong"


class ClosedFrame(Refusal):
    """The last frame of a socket that the server closes on purpose."""

    type: Literal["closed"] = "closed"


ClientFrame = ActFrame | PingFrame
ServerFrame = StateFrame | ChangesFrame | AcceptedFrame | RefusedFrame | PongFrame | ClosedFrame
