"""Every body that the API takes or gives. The page's types are generated from these."""

from typing import Annotated, Any, Literal

from pydantic import BaseModel, ConfigDict, Field

from tabletime.core import Outcome, Upload
from tabletime.store.rows import Status

Name = Annotated[str, Field(max_length=200, description="1 to 24 characters, once trimmed.")]
MoveId = Annotated[str, Field(pattern=r"^[!-~]{1,64}$", description="Chosen by the client.")]
Identifier = Annotated[str, Field(pattern=r"^[\w-]{1,40}$")]


class Request(BaseModel):
    model_config = ConfigDict(extra="forbid", strict=True)


class NewTable(Request):
    game: Identifier
    name: Name
    options: dict[str, Any] = {}


class NewSeat(Request):
    name: Name


class TableOptions(Request):
    options: dict[str, Any]


class Rematch(Request):
    options: dict[str, Any] | None = Field(None, description="By default, those of this table.")


class Switch(Request):
    game: Identifier


class NewBot(Request):
    level: Identifier


class NewHost(Request):
    seat: int


class Hold(Request):
    held: bool


class TurnClock(Request):
    seconds: Annotated[int, Field(ge=10, le=86_400)] | None


class Act(Request):
    id: MoveId
    action: dict[str, Any]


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
    loopback_only: bool = Field(description="Whether only the server's own machine can connect.")
    lan_url: str | None = Field(description="The address that phones should use, if known.")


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
    name: str
    claimed: bool = Field(description="Whether a person holds this seat's token.")
    bot: str | None = Field(description="The bot that plays here, or stands in for the person.")
    connected: bool
    holding: bool = Field(description="Whether this person has asked the bots to wait.")


class TableInfo(BaseModel):
    code: str
    game: str
    status: Status
    labels: tuple[str, ...]
    min_seats: int
    max_seats: int
    host: int | None
    seats: list[SeatInfo]
    turn_clock: int | None = Field(description="Seconds until a bot takes over a stalled seat.")
    rematch: str | None = Field(description="The next table's code. The same tokens work there.")
    notice: str | None = Field(description="A fault to show, such as one in a watched adventure.")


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
    seconds_left: float | None = Field(description="On the game's timer, or else the turn clock.")
    outcome: Outcome | None


class ReplayFrame(BaseModel):
    seq: int
    view: Any
    active_seats: tuple[int, ...]


class Notes(Request):
    document: dict[str, Any] | None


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
ServerFrame = StateFrame | AcceptedFrame | RefusedFrame | PongFrame | ClosedFrame
