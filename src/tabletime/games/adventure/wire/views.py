"""What the table shows. Every seat sees the same. Each `art` is the name of an asset."""

from dataclasses import dataclass
from typing import Literal

from tabletime.games.adventure.model.actions import Ride
from tabletime.games.adventure.model.locks import Control
from tabletime.games.adventure.model.pieces import Band, Block, Words

Phase = Literal["picking", "moving", "arrived", "choosing", "over"]


@dataclass(frozen=True, slots=True)
class SymbolView:
    id: str
    name: str
    art: str | None


@dataclass(frozen=True, slots=True)
class CardView:
    id: str
    name: str
    text: str
    art: str | None
    points: int
    bound: bool
    table: bool
    symbol: str | None
    blocks: tuple[Block, ...]


@dataclass(frozen=True, slots=True)
class CharacterView:
    id: str
    name: str
    role: str
    text: str
    art: str | None
    seat: int | None
    """None while nobody has picked them."""
    level: str
    location: str | None
    elevator: str | None
    cards: tuple[CardView, ...]
    """In the order they came. While picking, the cards that they would start with."""


@dataclass(frozen=True, slots=True)
class LockView:
    """Send each control's names joined by ", ", and the controls joined by "; "."""

    text: str
    controls: tuple[Control, ...]
    pictures: tuple[str, ...]
    """Those of its location that the team has seen, there or anywhere else."""


@dataclass(frozen=True, slots=True)
class LocationView:
    number: str
    name: str
    symbol: str | None
    x: int
    y: int
    mark: Literal["unexplored", "changed", "explored"]
    """It is "changed" if it was explored only under another number."""
    keypad: str | None
    """The prompt, if a code can be typed here."""
    lock: LockView | None
    """If that code is set by hand."""


@dataclass(frozen=True, slots=True)
class Glint:
    """Where a hidden location lies. Draw it faintly, and let the keyboard reach it."""

    label: str
    x: int
    y: int


@dataclass(frozen=True, slots=True)
class Scene:
    """The face of a level. Its text is in the journal: the last `LevelShown` for that level."""

    version: str
    """The level's id, or that of the replacement in its place."""
    name: str
    color: str | None
    """As #rrggbb."""
    color_name: str | None
    art: str | None
    locations: tuple[LocationView, ...]
    glints: tuple[Glint, ...]


@dataclass(frozen=True, slots=True)
class LevelView:
    id: str
    height: int
    """Its storey. Below 0 is underground."""
    scene: Scene | None
    """None while it is face down."""


@dataclass(frozen=True, slots=True)
class ElevatorView:
    id: str
    name: str
    stops: tuple[str, ...]
    level: str


@dataclass(frozen=True, slots=True)
class Leg:
    """One elevator's part of a ride. It is first called to `start`."""

    elevator: str
    start: str
    end: str
    passengers: tuple[str, ...]


@dataclass(frozen=True, slots=True)
class Route:
    ride: Ride
    legs: tuple[Leg, ...]


@dataclass(frozen=True, slots=True)
class Target:
    """A location where the turn's character can act. One touch sends `ride`, then the action."""

    location: str
    ride: Ride | None
    """None in free play, where it is implied."""
    alarm: int
    """What their cards' symbols would add, before the entry is read."""
    explore: bool
    """Whether they may explore it and type its code. They may always use a card on it."""


@dataclass(frozen=True, slots=True)
class Turn:
    character: str
    seat: int
    routes: tuple[Route, ...]
    """One for each listed `Ride`. For each level, the shortest comes first."""
    targets: tuple[Target, ...]
    cards: tuple[str, ...]
    """The cards that they may use on any target."""
    can_combine: bool
    """Whether they may combine any two of those cards now."""


@dataclass(frozen=True, slots=True)
class OptionView:
    label: str
    warning: str | None
    """Ask the player to confirm this first."""


@dataclass(frozen=True, slots=True)
class Keypad:
    location: str
    prompt: str
    lock: LockView | None


@dataclass(frozen=True, slots=True)
class ChoiceView:
    """The turn's character must choose. The text before it is the journal's last passage."""

    options: tuple[OptionView, ...]
    keypad: Keypad | None
    """If given, an `EnterCode` answers too."""


@dataclass(frozen=True, slots=True)
class AlarmView:
    level: int
    limit: int
    majors: int
    """In this chapter."""
    penalty: int


@dataclass(frozen=True, slots=True)
class CounterView:
    id: str
    name: str
    value: int
    max: int


@dataclass(frozen=True, slots=True)
class ChapterScore:
    title: str
    points: int
    alarm: int
    majors: int
    score: int


@dataclass(frozen=True, slots=True)
class Tried:
    """A card that is in play, and the card or location number that it was combined with."""

    card: str
    other: str
    answered: bool
    """False if there was no entry."""


@dataclass(frozen=True, slots=True)
class Topic:
    """A card or location number that the team has seen, and can ask hints about."""

    id: str
    name: str
    kind: Literal["card", "location"]


@dataclass(frozen=True, slots=True)
class CardScore:
    card: str
    name: str
    points: int


@dataclass(frozen=True, slots=True)
class Result:
    ending: str
    title: str
    text: str
    art: str | None
    won: bool
    endings: int
    """How many the story has, with this one."""
    cards: tuple[CardScore, ...]
    score: int
    band: str | None
    bands: tuple[Band, ...]
    unseen: tuple[CardView, ...]
    """Cards that the team never had: those left to be found, and those boxed from the stack."""


@dataclass(frozen=True, slots=True)
class View:
    title: str
    blurb: str
    mode: str
    free_play: bool
    edition: str | None
    """Only under `serve --watch`. It changes when a picture does."""
    words: Words
    symbols: tuple[SymbolView, ...]
    phase: Phase
    """A turn starts as "moving", and is "arrived" between a ride and its action."""
    round: int
    chapter: int
    """Counted from 1."""
    chapter_title: str
    chapters: int
    scores: tuple[ChapterScore, ...]
    alarm: AlarmView | None
    counters: tuple[CounterView, ...]
    characters: tuple[CharacterView, ...]
    """The team in turn order. While picking, the whole cast."""
    table: tuple[CardView, ...]
    levels: tuple[LevelView, ...]
    """From the top down."""
    elevators: tuple[ElevatorView, ...]
    turn: Turn | None
    """In free play it matters only while a choice is open."""
    turns: tuple[Turn, ...]
    """In free play, what each character can do now."""
    choice: ChoiceView | None
    tried: tuple[Tried, ...]
    gone: tuple[Topic, ...]
    """What the team has seen that is no longer on the table."""
    result: Result | None
    """None until an ending, and if everyone resigned."""
