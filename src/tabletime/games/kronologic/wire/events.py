"""What players see happen."""

from dataclasses import dataclass
from typing import Annotated, Literal

from pydantic import Field

from tabletime.games.kronologic.model.case import Question


@dataclass(frozen=True, slots=True)
class Began:
    first: int
    type: Literal["began"] = "began"


@dataclass(frozen=True, slots=True)
class Asked:
    """The shared part of a card."""

    seat: int
    question: Question
    count: int
    replay: bool
    text: str
    type: Literal["asked"] = "asked"


@dataclass(frozen=True, slots=True)
class Glimpsed:
    """The private part of a card. It follows "asked", for the asker alone."""

    seat: int
    question: Question
    private: str | int
    text: str
    type: Literal["glimpsed"] = "glimpsed"


@dataclass(frozen=True, slots=True)
class Acted:
    """Something that needs no more words than who did it. No answer is ever in an event."""

    seat: int
    type: Literal["announced", "locked-in", "declined", "passed", "used-hints", "resigned"]


@dataclass(frozen=True, slots=True)
class Judged:
    """The answer window has closed."""

    right: tuple[int, ...]
    wrong: tuple[int, ...]
    type: Literal["judged"] = "judged"


CaseEvent = Annotated[Began | Asked | Glimpsed | Acted | Judged, Field(discriminator="type")]
