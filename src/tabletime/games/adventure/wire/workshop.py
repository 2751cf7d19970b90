"""The writer's panel, which only a table under `serve --watch` has."""

from dataclasses import dataclass
from typing import Literal


@dataclass(frozen=True, slots=True)
class WorkshopRequest:
    pass


@dataclass(frozen=True, slots=True)
class LevelRow:
    id: str
    name: str


@dataclass(frozen=True, slots=True)
class CardRow:
    id: str
    name: str
    place: Literal["stack", "hand", "table", "box"]
    holder: str | None


@dataclass(frozen=True, slots=True)
class FlagRow:
    id: str
    is_set: bool


@dataclass(frozen=True, slots=True)
class CounterRow:
    id: str
    value: int
    max: int


@dataclass(frozen=True, slots=True)
class Workshop:
    levels: tuple[LevelRow, ...]
    cards: tuple[CardRow, ...]
    flags: tuple[FlagRow, ...]
    counters: tuple[CounterRow, ...]
    walkthrough: str
    """The play so far, as a file that the story can keep."""
