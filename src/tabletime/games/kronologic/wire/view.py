"""What a seat or a spectator sees."""

from dataclasses import dataclass
from typing import Literal

from tabletime.games.kronologic.model.case import Answer, Board, Card, Medal, Medals, Sighting
from tabletime.games.kronologic.model.notes import Tick
from tabletime.games.kronologic.model.options import Origin, Score
from tabletime.games.kronologic.wire.briefing import Briefing


@dataclass(frozen=True, slots=True)
class Clue:
    """A card that has been asked for, and by whom."""

    card: Card
    asked_by: tuple[int, ...]
    shared_text: str
    private_text: str | None


@dataclass(frozen=True, slots=True)
class Wording:
    """Each name as it stands in a sentence: "the Regent", "on the Stage"."""

    characters: dict[str, str]
    places: dict[str, str]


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
    given_texts: tuple[str, ...]
    wording: Wording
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
    """This seat's, for a win at the first attempt: alone, or in a campaign or daily case."""
    medal_in_reach: Medal | None
    """What a right answer would earn now. Null where no medal can be won."""
    challenger: Score | None
    """At the end: how the friend did who sent this case."""
