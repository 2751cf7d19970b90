"""The parameters and results of the queries: help during play, and the review after it."""

from dataclasses import dataclass, field
from typing import Annotated, Literal

from pydantic import Field

from tabletime.games.kronologic.model.case import Card, Question, Sighting
from tabletime.games.kronologic.model.notes import Mark, Sheet, Tally, Tick
from tabletime.games.kronologic.wire.view import Clue

Grade = Literal["best", "good", "fair", "weak", "wasted", "needless"]


@dataclass(frozen=True, slots=True)
class NoParams:
    pass


@dataclass(frozen=True, slots=True)
class Evidence:
    """A minimal set of clues: without any one of them, the conclusion would not follow."""

    given: tuple[Sighting, ...] = ()
    cards: tuple[Question, ...] = ()
    rule: bool = False
    """Whether the scenario's rule is needed too."""


@dataclass(frozen=True, slots=True)
class HintRequest:
    sheet: Sheet = field(default_factory=Sheet)
    """A hint never repeats what is on the sheet."""
    skip: Annotated[int, Field(ge=0, le=500)] = 0
    """How many hints to pass over, for "another hint". It wraps round."""


@dataclass(frozen=True, slots=True)
class Focus:
    """Where to look: a character's row, a Time's map, one of the grids, or several of these."""

    character: str | None = None
    time: int | None = None
    grid: str | None = None


@dataclass(frozen=True, slots=True)
class Line:
    """One small step of an explanation."""

    text: str
    depth: int = 0
    """How many suppositions it stands under."""
    focus: Focus = Focus()
    cells: tuple[Sighting, ...] = ()
    """The cells of the maps that this line speaks of."""
    ticks: tuple[Tick, ...] = ()
    """The same for the scenario's grids. Their marks mean nothing here."""


@dataclass(frozen=True, slots=True)
class Hint:
    """Show `steps` one at a time: that there is something; where to look; the deduction.

    Light up `focus` from the second step, and the rest with the third. "nothing" has one step.
    """

    kind: Literal["deduction", "mistake", "answer", "nothing"]
    steps: tuple[str, ...]
    focus: Focus = Focus()
    evidence: Evidence = Evidence()
    cells: tuple[Sighting, ...] = ()
    """The cells of the maps that the reason speaks of."""
    marks: tuple[Mark, ...] = ()
    """What to pencil in, over any mark that is there."""
    ticks: tuple[Tick, ...] = ()
    lines: tuple[Line, ...] = ()
    """The last of `steps`, line by line."""
    provable: bool = False
    """The clues prove the answer, so the hint is on the way to it."""
    leap: bool = False
    """A step has no short reason: only the solver vouches for it."""
    question: Question | None = None
    """With "nothing": what to ask so that the rest needs no leap."""


@dataclass(frozen=True, slots=True)
class Suggestion:
    question: Question | None
    """Null once the answer is provable, and at levels 1 to 3 also reached without a leap."""
    text: str


@dataclass(frozen=True, slots=True)
class CheckRequest:
    sheet: Sheet


@dataclass(frozen=True, slots=True)
class Mistake:
    """Notes that the clues rule out: one note, or several that cannot all be true."""

    text: str
    evidence: Evidence
    marks: tuple[Mark, ...] = ()
    ticks: tuple[Tick, ...] = ()
    tallies: tuple[Tally, ...] = ()


@dataclass(frozen=True, slots=True)
class SheetCheck:
    text: str
    mistakes: tuple[Mistake, ...]
    unproved: Sheet
    """The notes that may be true, but do not follow from the clues yet. "maybe" is not checked."""


@dataclass(frozen=True, slots=True)
class Verdict:
    """What a seat could know at the end. A right answer that is not `proved` was a guess."""

    seat: int
    proved: bool
    answers_left: int


@dataclass(frozen=True, slots=True)
class Verdicts:
    seats: tuple[Verdict, ...]


@dataclass(frozen=True, slots=True)
class Par:
    par: int


@dataclass(frozen=True, slots=True)
class ReviewRequest:
    seat: int | None = None
    """Whose play to review. By default the asker's, or the first seat's for a spectator."""


@dataclass(frozen=True, slots=True)
class Appraisal:
    """A question beside the best one that was available, judged before its card was seen."""

    grade: Grade
    """ "wasted" could tell nothing new. "needless" came after the answer was provable."""
    quality: float
    """What it promised, from 0 to 1, where 1 is the best question."""
    best: Card | None
    """The best question, with what it would have shown."""
    answers_after_best: int | None


@dataclass(frozen=True, slots=True)
class ReviewStep:
    seat: int
    card: Card
    """As the reviewed seat heard it."""
    answers: int
    """How many answers were still possible after it."""
    appraisal: Appraisal | None
    """Null for a rival's question."""
    clue: Clue
    """`card`, with its sentences."""


@dataclass(frozen=True, slots=True)
class Review:
    seat: int
    answers_at_start: int
    steps: tuple[ReviewStep, ...]
    """Everyone's questions, for as long as the reviewed seat was in the game."""
    provable_after: int | None
    """How many of `steps` it took until the answer was provable, if it ever was."""
    questions: int
    """The seat's own count, to set against the "par" query."""
    accuracy: int | None
    """What its questions promised, in percent of the best ones, while it still needed to ask."""
