"""The pieces of an adventure. docs/adventure-format.md says what each means to a writer."""

from dataclasses import dataclass
from typing import Literal

from tabletime.games.adventure.model.conditions import Condition

Block = Literal["move", "act", "exchange", "turn"]
Moment = Literal["arrival", "turn-start", "reveal", "found"]


@dataclass(frozen=True)
class Character:
    name: str
    role: str
    text: str
    art: str | None
    cards: tuple[str, ...]


@dataclass(frozen=True)
class Symbol:
    name: str
    art: str | None


@dataclass(frozen=True)
class Card:
    name: str
    text: str
    art: str | None
    points: int
    bound: bool
    table: bool
    copies: bool
    symbol: str | None
    blocks: tuple[Block, ...]
    renumbers: tuple[str, ...]
    adds: int

    def stops(self, what: Block) -> bool:
        return what in self.blocks or "turn" in self.blocks


@dataclass(frozen=True)
class Location:
    name: str
    level: str
    slot: str
    """The first location that stood in this spot. Figures keep their slot through a swap."""
    symbol: str | None
    x: int
    y: int
    hidden: str | None


@dataclass(frozen=True)
class Version:
    """A level's face: its first, or a replacement."""

    level: str
    name: str
    text: str
    height: int
    color: str | None
    art: str | None
    locations: tuple[str, ...]


@dataclass(frozen=True)
class Part:
    """An element of a level's picture that is drawn only while its condition holds."""

    art: str
    id: str
    condition: Condition


@dataclass(frozen=True)
class Stop:
    level: str
    condition: Condition


@dataclass(frozen=True)
class Elevator:
    name: str
    open: bool
    stops: tuple[Stop, ...]


@dataclass(frozen=True, slots=True)
class Words:
    """The adventure's own words for the engine's ideas."""

    level: str = "level"
    elevator: str = "elevator"
    alarm: str = "alarm"
    major_alarm: str = "major alarm"
    nothing: str = "Nothing comes of it."


@dataclass(frozen=True, slots=True)
class Band:
    lowest: int
    title: str


@dataclass(frozen=True)
class Trigger:
    when: Moment
    place: str | None
    """The level or location that it is about."""
    by: str | None
    condition: Condition
    entry: str
    after: int = 1
    """How many times in a row it must fall due before its entry is read."""


@dataclass(frozen=True)
class Counter:
    name: str | None
    """Players see only a counter that has one."""
    start: int
    max: int

    def clamped(self, value: int) -> int:
        return max(0, min(self.max, value))


@dataclass(frozen=True)
class Chapter:
    title: str
    points: int


@dataclass(frozen=True)
class AlarmRules:
    limit: int
    penalty: int
    entry: str | None


@dataclass(frozen=True)
class Ending:
    title: str
    text: str
    art: str | None
    won: bool


@dataclass(frozen=True)
class HintStep:
    text: str
    condition: Condition
