"""What is stored about a table. `Roster` and `Opening` are stored as JSON, so a new field needs
a default."""

from dataclasses import dataclass, replace
from functools import cached_property
from hashlib import sha256
from itertools import count
from typing import Literal, NamedTuple

from tabletime.core.values import Cause

Status = Literal["lobby", "playing", "finished", "ended"]
"""A table is "finished" by the rules, and "ended" early by its host."""


@dataclass(frozen=True)
class Content:
    """A setup's or options' JSON, which is stored once under its hash."""

    body: str

    @cached_property
    def hash(self) -> str:
        return sha256(self.body.encode()).hexdigest()


@dataclass(frozen=True, slots=True)
class Sitter:
    """Whoever has a seat. Tokens are kept only as hashes, which are called keys."""

    name: str
    key: str | None = None
    loan_key: str | None = None
    """A teammate's, who plays the seat while its person is away."""
    borrower: int | None = None
    """That teammate's own seat."""
    bot: str | None = None
    left: bool = False
    holding: bool = False
    id: str = ""
    """Unlike the seat's number, this never changes, and is never given to another."""
    invited: bool = False
    """Whether its bot plays on only until a newcomer first uses the token."""
    unnamed: bool = False
    """Whether a newcomer still has the name that came with the seat."""
    notes_version: int = 0
    clock_from: float = 0.0
    """No timer counts against this seat before then."""
    timed_out: bool = False
    """Whether it was the turn clock that gave the seat to its bot."""
    reminded_of: float | None = None
    """When the last turn began that the group's chat was told of."""

    def __post_init__(self) -> None:
        if self.timed_out and not self.bot:
            object.__setattr__(self, "timed_out", False)


@dataclass(frozen=True, slots=True)
class Roster:
    """The people at a table, and the settings that are no part of the game."""

    seats: tuple[Sitter, ...]
    host: int | None
    min_seats: int
    max_seats: int
    labels: tuple[str, ...]
    source: str | None = None
    notice: str | None = None
    turn_clock: int | None = None
    clock_reset_at: float = 0.0
    rematch: str | None = None
    reopened: bool = False
    """Whether the table only shows a saved match that someone uploaded."""
    previous: str | None = None
    """The table whose `rematch` this is."""
    handled: tuple[str, ...] = ()
    """Hashes of the latest ids of requests other than moves, so that a resend does nothing."""
    given_up: tuple[tuple[int, str, int], ...] = ()
    """The seq, kind and seat of each duty that kept failing. It is not tried again at that seq."""
    title: str | None = None
    listed: bool = False
    skip_first: bool = False
    """Whether the turn clock skips one turn before it hands a seat to a bot."""
    chat_open: bool = False
    """Whether spectators may read the chat."""
    chat: int = 0
    """The number of its latest line."""
    ids_given: int = 0

    def __post_init__(self) -> None:
        # A new sitter has no id yet, nor has one from schema 1.
        if not all(sitter.id for sitter in self.seats):
            numbers = count(self.ids_given)
            seats = tuple(replace(s, id=s.id or f"seat-{next(numbers)}") for s in self.seats)
            object.__setattr__(self, "seats", seats)
            object.__setattr__(self, "ids_given", next(numbers))


@dataclass(frozen=True, slots=True)
class Opening:
    seed: int
    draws: tuple[int, ...]
    at: float
    rules_version: int = 1


class Progress(NamedTuple):
    """What a list of tables shows of a match, kept so that it need not replay them all."""

    active_seats: tuple[int, ...]
    winners: tuple[int, ...]


@dataclass(frozen=True, slots=True)
class TableRow:
    code: str
    game: str
    status: Status
    roster: Roster
    options_hash: str
    updated_at: float
    version: int = 0
    """Rises with every change. A write names the version it builds on, and fails if it is stale."""
    seq: int = 0
    setup_hash: str | None = None
    opening: Opening | None = None
    due_at: float | None = None
    """When a bot or a timer next needs a server, so that one finds the table after a restart."""
    progress: Progress | None = None

    @property
    def unstarted(self) -> bool:
        """A lobby, or one that its group left for another game."""
        return self.status in ("lobby", "ended") and self.setup_hash is None

    @property
    def expires(self) -> bool:
        """Whether nothing is lost if it goes: no game was played at it."""
        return self.unstarted or self.roster.reopened


class MoveRow(NamedTuple):
    seq: int
    seat: int
    id: str | None
    cause: Cause
    action: str
    draws: str
    at: float
    digest: str | None = None


@dataclass(frozen=True, slots=True)
class ChatLine:
    n: int
    seat_id: str
    name: str
    text: str
    place: str | None
    """What its sender points at, in the page's own terms."""
    at: float


class Change(NamedTuple):
    """A table's next version, with what is new in it. A move changes no seat or setting."""

    row: TableRow
    moves: tuple[MoveRow, ...] = ()
    contents: tuple[Content, ...] = ()
    rewrites_log: bool = False
    """Whether `moves` replace all earlier ones, as when a writer's edit changes what they did."""
    notes: tuple[int, str] | None = None
    """A seat, and the JSON of its notes."""
    chat: ChatLine | None = None

    @property
    def is_move(self) -> bool:
        return bool(self.moves) and not self.rewrites_log


class Summary(NamedTuple):
    code: str
    game: str
    status: Status
    seq: int
    updated_at: float
    moved_at: float
    """The time of its last move, or else of its last change."""
    roster: Roster | None
    """None if it is damaged."""
    progress: Progress | None
