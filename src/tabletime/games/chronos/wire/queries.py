"""What the page may ask, and the answers."""

from dataclasses import dataclass

from tabletime.core import Seat, Upload
from tabletime.games.chronos.model.actions import Action
from tabletime.games.chronos.wire.view import View


@dataclass(frozen=True, slots=True)
class NoParams:
    pass


@dataclass(frozen=True, slots=True)
class VariantRequest:
    variant: Upload


@dataclass(frozen=True, slots=True)
class Suggestion:
    action: Action
    reason: str


@dataclass(frozen=True, slots=True)
class ReviewRequest:
    seat: int | None = None
    """Whose turns to look at. By default the asker's, or for a spectator the winner's."""


@dataclass(frozen=True, slots=True)
class Luck:
    """One player's attempts at control, beside what their odds promised."""

    attempts: int
    successes: int
    expected_successes: float
    points: int
    expected_points: float


@dataclass(frozen=True, slots=True)
class KeyTurn:
    view: View
    """Just before the turn."""
    played: Action
    played_text: str
    better: Action | None
    """Null if the coach has nothing better."""
    points: float
    """Roughly what the better move gains, or else the played one over the next best."""
    reason: str
    """For the better move, or else for the one played."""


@dataclass(frozen=True, slots=True)
class Review:
    scores: tuple[tuple[int, ...], ...]
    """By seat, after each round from 0."""
    luck: tuple[Luck, ...]
    """By seat."""
    seat: Seat
    turns: tuple[KeyTurn, ...]
    """That seat's three that mattered most: the costliest slips, then the best choices."""
