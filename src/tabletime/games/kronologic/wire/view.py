"""What a seat or a spectator sees."""

from dataclasses import dataclass
from typing import Literal

from tabletime.games.kronologic.wire.case import Answer, Board, Card, Medal, Medals, Sighting
from tabletime.games.kronologic.wire.notes import Tick

Things = Literal["character", "place", "time", "symbol", "step"]
"""What some names or numbers stand for. A step is a position in the true order of the Times."""


@dataclass(frozen=True, slots=True)
class AnswerField:
    """One key of an answer.

    "one" takes one of `choices`. "sequence" takes a list of `length` different ones that begins
    with `start`. "pairs" takes a list of pairs that uses each choice once, in any order.
    """

    key: str
    label: str
    kind: Literal["one", "sequence", "pairs"]
    of: Things
    choices: tuple[str, ...] | tuple[int, ...]
    length: int = 1
    start: tuple[str, ...] | tuple[int, ...] = ()


@dataclass(frozen=True, slots=True)
class Grid:
    """A table of yes-or-no facts that the scenario adds to the note sheet."""

    id: str
    title: str
    rows_of: Things
    rows: tuple[str, ...]
    columns_of: Things
    columns: tuple[str, ...]
    symmetric: bool = False
    """Rows and columns are the same things. Only cells above the diagonal count."""


@dataclass(frozen=True, slots=True)
class Briefing:
    """A scenario, as players are told it."""

    id: str
    title: str
    story: str
    rule: str
    goal: str
    ours: bool
    """Whether the whole rule is Tabletime's own, not the publisher's."""
    shuffled: bool
    """Whether the Time tiles are out of order."""
    form: tuple[AnswerField, ...]
    grids: tuple[Grid, ...]


@dataclass(frozen=True, slots=True)
class Origin:
    kind: Literal["fresh", "campaign", "daily", "file", "guided"]
    title: str | None = None
    campaign: int | None = None
    daily: str | None = None


@dataclass(frozen=True, slots=True)
class Clue:
    """A card that has been asked for, and by whom."""

    card: Card
    asked_by: tuple[int, ...]


@dataclass(frozen=True, slots=True)
class Whereabouts:
    """The places that the clues, read one by one, leave a character at a Time."""

    character: str
    time: int
    places: tuple[str, ...]


@dataclass(frozen=True, slots=True)
class Investigator:
    status: Literal["playing", "wrong", "resigned", "won"]
    questions: int
    used_hints: bool


@dataclass(frozen=True, slots=True)
class Window:
    """Someone has announced an answer, and the others lock one in or decline."""

    announcer: int
    locked: tuple[int, ...]
    declined: tuple[int, ...]
    waiting: tuple[int, ...]


@dataclass(frozen=True, slots=True)
class Moment:
    """Something that mattered to the case, for the ending to point out."""

    time: int
    characters: tuple[str, ...]
    places: tuple[str, ...]
    text: str


@dataclass(frozen=True, slots=True)
class Solution:
    answer: Answer
    paths: dict[str, tuple[str, ...]]
    """Each character's places, by printed Time."""
    order: tuple[int, ...]
    """The printed Times in their true order."""
    ticks: tuple[Tick, ...]
    """The cells of the scenario's grids that were true."""
    moments: tuple[Moment, ...]
    story: str
    """The answer, as a sentence."""


@dataclass(frozen=True, slots=True)
class View:
    seat: int | None
    board: Board
    briefing: Briefing
    origin: Origin
    level: int | None
    medals: Medals | None
    par: int | None
    """Null for a fresh case until the end, and for an unrated one, which the "par" query rates."""
    practice: bool
    given: tuple[Sighting, ...]
    clues: tuple[Clue, ...]
    """One for each card, in the order first asked."""
    entered: tuple[Whereabouts, ...]
    """What the sheet enters for the player. Characters and Times without news are left out."""
    phase: Literal["asking", "answering", "over"]
    turn: int
    """Whose question is next."""
    round: int
    investigators: tuple[Investigator, ...]
    window: Window | None
    answer_timer: int | None
    hints: Literal["off", "locked", "open"]
    """While "locked", the action "use-hints" opens the queries "hint", "suggest" and "check"."""
    my_answer: Answer | None
    solution: Solution | None
    """For those who are out, and for everyone at the end."""
    medal: Medal | None
    """For a solo win at the first attempt."""
