"""The small values that every game and the table share."""

from dataclasses import dataclass
from numbers import Integral
from typing import Any, Generic, Literal, NamedTuple, NewType, TypeVar

Seat = NewType("Seat", int)
"""A place at the table, counted from 0."""

Cause = Literal["play", "timeout", "skip", "resign", "undo"]
"""Why a move happened: the seat chose it, ran out of time, was skipped, gave up or undid one."""

StateT = TypeVar("StateT")


class Event(NamedTuple):
    """Something that happened, and who may hear of it. Make one with `public` or `private`."""

    body: Any
    audience: tuple[Seat, ...] | None

    def reaches(self, seat: int | None) -> bool:
        return self.audience is None or seat in self.audience


def public(body: object) -> Event:
    return Event(body, None)


def private(body: object, *seats: Seat) -> Event:
    return Event(body, seats)


class Step(NamedTuple, Generic[StateT]):
    """What the rules answer: the next state, and what happened on the way."""

    state: StateT
    events: tuple[Event, ...] = ()


class Move(NamedTuple):
    """One entry of a match's log. A resignation and an undo have no action."""

    seat: Seat
    action: Any
    draws: tuple[int, ...] = ()
    cause: Cause = "play"
    digest: str | None = None
    """Of the game's `facts` after the move. A replay must arrive at the same."""


@dataclass(frozen=True, slots=True)
class Outcome:
    """How a match ended. `winners` is empty if nobody won."""

    winners: tuple[Seat, ...]
    reason: str
    rounds: int


@dataclass(frozen=True, slots=True)
class Timer:
    """A time limit on the active seats. It runs on for as long as its `key` stays the same."""

    key: str
    seconds: float


def is_whole_number(value: object) -> bool:
    """NumPy's integers count, as a program that plays will have them. True and False do not."""
    return type(value) is int or (isinstance(value, Integral) and not isinstance(value, bool))
