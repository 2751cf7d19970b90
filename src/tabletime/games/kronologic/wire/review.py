"""The parameters and results of the queries about a finished case, and about a player's record."""

from dataclasses import dataclass
from datetime import date, datetime
from typing import Annotated, Literal

from pydantic import Field

from tabletime.games.kronologic.model.case import Medal
from tabletime.games.kronologic.wire.help import Verdict
from tabletime.games.kronologic.wire.view import Solution

Result = Medal | Literal["solved", "unsolved"]


@dataclass(frozen=True, slots=True)
class Closing:
    """What a case that is over can tell, even if the host ended it early."""

    solution: Solution
    verdicts: tuple[Verdict, ...]
    keepsake: str
    """The name under which a player's browser keeps their entry for this case."""


@dataclass(frozen=True, slots=True)
class ChallengeRequest:
    name: Annotated[str, Field(max_length=80)] = ""
    """Who is sending it. With no name, the challenge holds no result."""


@dataclass(frozen=True, slots=True)
class Sealed:
    challenge: str
    """A value for the option `challenge`."""


@dataclass(frozen=True, slots=True)
class EntryRequest:
    now: datetime
    """By the player's own clock."""


@dataclass(frozen=True, slots=True)
class KeptEntry:
    entry: str
    """One line of a record, for the browser to keep and to hand back unread."""


@dataclass(frozen=True, slots=True)
class RecordRequest:
    entries: Annotated[tuple[Annotated[str, Field(max_length=300)], ...], Field(max_length=5000)]
    today: date
    solved_dailies: Annotated[tuple[date, ...], Field(max_length=5000)] = ()


@dataclass(frozen=True, slots=True)
class PlayedCase:
    date: date
    scenario: str
    """Its title."""
    level: int | None
    result: Result
    questions: int
    par: int
    accuracy: int | None
    """In percent. Null if no question was needed."""
    rating: int | None
    """The player's, after this case. Only a first attempt alone is rated."""


@dataclass(frozen=True, slots=True)
class NextCase:
    scenario: str
    level: int


@dataclass(frozen=True, slots=True)
class PlayerRecord:
    cases: tuple[PlayedCase, ...]
    """Oldest first."""
    first_rating: int
    rating: int
    streak: int
    """The days in a row, up to today or yesterday, whose case was solved on the day."""
    habit: str | None
    """The kind of question that the player wastes most, and what to do about it."""
    next: NextCase
