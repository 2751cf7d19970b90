"""A case and its parts: the board, the cards and the answer."""

import math
from dataclasses import dataclass
from typing import Literal

Answer = dict[str, str | int | tuple[str | int | tuple[str, str], ...]]
"""One value for each field of the scenario's form, such as `{"code": ("Sun", "Key", ...)}`."""

Medal = Literal["gold", "silver", "bronze"]


@dataclass(frozen=True, slots=True)
class Place:
    name: str
    adjacent: tuple[str, ...]
    symbols: tuple[str, ...] = ()


@dataclass(frozen=True, slots=True)
class Board:
    """At most six characters, six places, six Times and eight symbols."""

    id: str
    """ "babylon", "paris", or "custom" for a board from a file."""
    name: str
    characters: tuple[str, ...]
    places: tuple[Place, ...]
    symbols: tuple[str, ...]
    times: int
    questioned: Literal["character", "place"]
    """What every question names. It also names a Time, or the other of these two."""

    @property
    def place_names(self) -> tuple[str, ...]:
        return tuple(place.name for place in self.places)

    @property
    def time_numbers(self) -> range:
        return range(1, self.times + 1)

    def place(self, name: str) -> Place:
        return next(place for place in self.places if place.name == name)


@dataclass(frozen=True, slots=True)
class Sighting:
    """A character in a place at a Time: starting information, or a cell of the note sheet."""

    character: str
    time: int
    place: str


@dataclass(frozen=True, slots=True)
class Question:
    """Exactly two of the three are set."""

    character: str | None = None
    time: int | None = None
    place: str | None = None


@dataclass(frozen=True, slots=True)
class Card:
    """A question and what is printed for it, as far as someone has heard it."""

    question: Question
    count: int
    replay: bool
    private: str | int | None
    """A symbol (character + Time), a Time (character + place) or a character (place + Time).
    Null on a replay, and for those who only heard a rival ask."""


@dataclass(frozen=True, slots=True)
class Medals:
    """The most questions that earn each medal. More is bronze."""

    gold: int
    silver: int

    @classmethod
    def for_par(cls, par: float) -> "Medals":
        """Par is 70% of gold, and silver allows 60% more, much as in the printed table."""
        gold = math.ceil(par * 10 / 7)
        return cls(gold, math.ceil(gold * 8 / 5))

    def earned(self, questions: int) -> Medal:
        if questions <= self.gold:
            return "gold"
        return "silver" if questions <= self.silver else "bronze"


@dataclass(frozen=True, slots=True)
class Case:
    board: Board
    scenario: str
    given: tuple[Sighting, ...]
    paths: dict[str, tuple[str, ...]]
    answer: Answer
    cards: tuple[Card, ...]
    level: int | None = None
    par: int | None = None
    medals: Medals | None = None
