"""The queries "hint" and "what-now". Each gives only as many steps as were asked for."""

from dataclasses import dataclass

from tabletime.games.adventure.model.actions import Action


@dataclass(frozen=True, slots=True)
class HintRequest:
    about: str
    """A card id or location number that the team has seen."""
    steps: int = 1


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
