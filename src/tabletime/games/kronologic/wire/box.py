"""The parameters and results of the queries about a case that is at no table."""

from dataclasses import dataclass, field
from typing import Annotated

from pydantic import Field

from tabletime.core import Upload
from tabletime.games.kronologic.model.case import Board, Card, Medals, Question, Sighting
from tabletime.games.kronologic.model.notes import Sheet
from tabletime.games.kronologic.model.options import Origin, Score
from tabletime.games.kronologic.wire.view import View


@dataclass(frozen=True, slots=True)
class Box:
    """What someone who plays with the box has typed in."""

    board: str | Board
    scenario: str | None
    given: Annotated[tuple[Sighting, ...], Field(max_length=216)]
    cards: Annotated[tuple[Card, ...], Field(max_length=72)]


@dataclass(frozen=True, slots=True)
class BoxHelpRequest:
    box: Box
    sheet: Sheet = field(default_factory=Sheet)
    skip: Annotated[int, Field(ge=0, le=500)] = 0


@dataclass(frozen=True, slots=True)
class ScenarioRequest:
    file: Upload


@dataclass(frozen=True, slots=True)
class Preview:
    """What a form may say of the case that its options choose."""

    labels: tuple[str, ...]
    origin: Origin
    medals: Medals | None
    challenger: Score | None
    keepsakes: tuple[str, ...]
    """A browser that holds any of these has seen the solution."""
    table_medals: bool
    """It earns a medal beside rivals too."""


@dataclass(frozen=True, slots=True)
class Lookup:
    """The numbers of the two entries that hold a card's parts."""

    question: Question
    shared: int
    private: int


@dataclass(frozen=True, slots=True)
class AnswerLookup:
    label: str
    entry: int


@dataclass(frozen=True, slots=True)
class Printout:
    view: View
    """The case before any question."""
    cards: tuple[Lookup, ...]
    answer: tuple[AnswerLookup, ...]
    entries: dict[int, str]
    """Shuffled, so that none means anything without the number that leads to it."""
