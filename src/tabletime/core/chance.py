"""Dice and draws. The rules get all their luck from here, and every result is logged."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Sequence
from hashlib import blake2b
from typing import TypeVar

from tabletime.core.errors import DamagedMatch

T = TypeVar("T")


class Chance(ABC):
    """The luck of one move."""

    __slots__ = ("draws",)

    def __init__(self) -> None:
        self.draws: list[int] = []

    @abstractmethod
    def _next(self, bound: int) -> int: ...

    def below(self, bound: int) -> int:
        """A number from 0 to `bound` - 1."""
        result = self._next(bound)
        self.draws.append(result)
        return result

    def roll(self, sides: int) -> int:
        """A die that reads 1 to `sides`."""
        return self.below(sides) + 1

    def pick(self, items: Sequence[T]) -> T:
        return items[self.below(len(items))]

    def shuffled(self, items: Iterable[T]) -> tuple[T, ...]:
        rest = list(items)
        return tuple(rest.pop(self.below(left)) for left in range(len(rest), 0, -1))


class SeededChance(Chance):
    """Draw number n of a match is a hash of its seed and n.

    So a restart can neither repeat nor reroll a die, past results say nothing about the next one,
    and a seed means the same on every version of Python.
    """

    __slots__ = ("_drawn", "_seed")

    def __init__(self, seed: int, drawn: int = 0) -> None:
        self.draws = []
        self._seed = seed
        self._drawn = drawn

    def _next(self, bound: int) -> int:
        digest = blake2b(b"%d:%d" % (self._seed, self._drawn + len(self.draws)), digest_size=16)
        return int.from_bytes(digest.digest()) % bound


class LoggedChance(Chance):
    """Gives back logged results, for replays and for tests that load the dice."""

    __slots__ = ("_logged",)

    def __init__(self, logged: Sequence[int]) -> None:
        super().__init__()
        self._logged = logged

    def _next(self, bound: int) -> int:
        index = len(self.draws)
        if index >= len(self._logged) or not 0 <= self._logged[index] < bound:
            raise DamagedMatch("The logged dice and draws do not fit the move.")
        return self._logged[index]
