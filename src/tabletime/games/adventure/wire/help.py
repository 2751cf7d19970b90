"""The queries "hint", "what-now" and "go-back". Help gives only as many steps as were asked for."""

from dataclasses import dataclass
from typing import Literal

from tabletime.games.adventure.model.actions import Action
from tabletime.games.adventure.model.setup import Resume

PointKind = Literal["chapter", "choice"]


@dataclass(frozen=True, slots=True)
class HintRequest:
    about: str
    """A card id or location number that the team has seen."""
    steps: int = 1
    spoil: bool = False
    """Look it up even if they have not."""


@dataclass(frozen=True, slots=True)
class Hint:
    steps: tuple[str, ...]
    total: int
    """The last step is the solution."""
    lost: str | None
    """Says so if points that came from here can no longer be had."""


@dataclass(frozen=True, slots=True)
class AdviceRequest:
    steps: int = 1


@dataclass(frozen=True, slots=True)
class Advice:
    steps: tuple[str, ...]
    total: int
    focus: tuple[str, ...]
    """The cards and location numbers that the steps so far point to."""
    seat: int | None
    action: Action | None
    """With the last step: the very next action, for `seat` to play."""
    decide: bool = False
    """The step is a choice for the players. Show no button that takes it for them."""
    costs: tuple[str, ...] = ()
    """With the last step, whose text holds them too: what the action will cost."""


@dataclass(frozen=True, slots=True)
class GoBackRequest:
    pass


@dataclass(frozen=True, slots=True)
class EarlierPoint:
    kind: PointKind
    title: str
    resume: Resume
    """The option of that name for a new table."""


@dataclass(frozen=True, slots=True)
class EarlierPoints:
    points: tuple[EarlierPoint, ...]
