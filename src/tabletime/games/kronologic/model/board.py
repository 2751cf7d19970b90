"""What a scenario and a case both name: the board, and the limits for medals."""

import math
from dataclasses import dataclass
from typing import Literal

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
