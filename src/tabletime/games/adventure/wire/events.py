"""The journal. Every event is public, and names what it is about, as that may be gone later."""

from dataclasses import dataclass
from typing import Annotated, Literal

from pydantic import Field

from tabletime.games.adventure.wire.views import CardView, ChapterScore, Leg


@dataclass(frozen=True, slots=True)
class Acted:
    """A turn's action. The events up to the next action are what came of it."""

    character: str
    kind: Literal["explore", "use", "combine", "code"]
    number: str
    """The book's number for it: 104, 1011 or 12104. Empty if an id is a word."""
    title: str
    """Such as "Open can + Cat"."""
    cards: tuple[str, ...]
    location: str | None
    code: str | None
    failed: bool = False
    """The code was wrong, or a near miss."""
    type: Literal["acted"] = "acted"


@dataclass(frozen=True, slots=True)
class Passage:
    """Text to read aloud."""

    paragraphs: tuple[str, ...]
    type: Literal["passage"] = "passage"


@dataclass(frozen=True, slots=True)
class PictureShown:
    art: str
    caption: str
    type: Literal["picture"] = "picture"


@dataclass(frozen=True, slots=True)
class NothingHappened:
    """The combination has no entry."""

    text: str
    type: Literal["nothing"] = "nothing"


@dataclass(frozen=True, slots=True)
class Chose:
    character: str
    label: str
    type: Literal["chose"] = "chose"


@dataclass(frozen=True, slots=True)
class LevelShown:
    """A level was turned face up, or replaced while face up."""

    level: str
    name: str
    paragraphs: tuple[str, ...]
    replaced: bool
    type: Literal["level"] = "level"


@dataclass(frozen=True, slots=True)
class Rode:
    character: str
    legs: tuple[Leg, ...]
    type: Literal["rode"] = "rode"


@dataclass(frozen=True, slots=True)
class Idled:
    """A turn without an action. They "boarded" or "stayed" in `elevator`, or had none."""

    character: str
    how: Literal["boarded", "stayed", "waited", "skipped"]
    elevator: str | None
    type: Literal["idled"] = "idled"


@dataclass(frozen=True, slots=True)
class CardTaken:
    card: CardView
    character: str | None
    """None for the table."""
    type: Literal["card-taken"] = "card-taken"


@dataclass(frozen=True, slots=True)
class CardGiven:
    card: str
    name: str
    giver: str
    receiver: str
    type: Literal["card-given"] = "card-given"


@dataclass(frozen=True, slots=True)
class CardRemoved:
    """A card left play."""

    card: str
    name: str
    to: Literal["stack", "box"]
    type: Literal["card-removed"] = "card-removed"


@dataclass(frozen=True, slots=True)
class AlarmChanged:
    change: int
    level: int
    symbol: str | None
    """The symbol that matched, if that was the cause."""
    major: bool
    """It reached the limit, and returns to 0."""
    type: Literal["alarm"] = "alarm"


@dataclass(frozen=True, slots=True)
class ElevatorOpened:
    """An elevator began to run, or gained a stop."""

    elevator: str
    name: str
    stops: tuple[str, ...]
    type: Literal["elevator"] = "elevator"


@dataclass(frozen=True, slots=True)
class LocationFound:
    location: str
    name: str
    level: str
    type: Literal["found"] = "found"


@dataclass(frozen=True, slots=True)
class ChapterBegan:
    chapter: int
    title: str
    type: Literal["chapter-began"] = "chapter-began"


@dataclass(frozen=True, slots=True)
class ChapterEnded:
    chapter: int
    score: ChapterScore
    type: Literal["chapter-ended"] = "chapter-ended"


@dataclass(frozen=True, slots=True)
class Cast:
    """A seat plays this character from now on: by picking them, or as their player resigned."""

    character: str
    name: str
    seat: int
    type: Literal["cast"] = "cast"


@dataclass(frozen=True, slots=True)
class Ended:
    title: str
    paragraphs: tuple[str, ...]
    score: int
    type: Literal["ended"] = "ended"


JournalEvent = Annotated[
    Acted
    | Passage
    | PictureShown
    | NothingHappened
    | Chose
    | LevelShown
    | Rode
    | Idled
    | CardTaken
    | CardGiven
    | CardRemoved
    | AlarmChanged
    | ElevatorOpened
    | LocationFound
    | ChapterBegan
    | ChapterEnded
    | Cast
    | Ended,
    Field(discriminator="type"),
]
