"""What the options form can offer."""

from dataclasses import dataclass
from typing import Literal

from tabletime.games.kronologic.model.case import Board, Medals
from tabletime.games.kronologic.wire.briefing import Briefing

Group = Literal["box", "easy", "medium", "hard"]
"""The Babylon box's three, and the others by their par."""


@dataclass(frozen=True, slots=True)
class LevelEntry:
    level: int
    given: int
    """How many positions are starting information."""
    medals: Medals


@dataclass(frozen=True, slots=True)
class ScenarioEntry:
    board: str
    briefing: Briefing
    levels: tuple[LevelEntry, ...]
    group: Group


@dataclass(frozen=True, slots=True)
class CampaignEntry:
    number: int
    title: str
    scenario: str
    level: int
    par: int | None
    medals: Medals | None


@dataclass(frozen=True, slots=True)
class DailyEntry:
    weekday: Literal["Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday", "Sunday"]
    scenario: str
    level: int


@dataclass(frozen=True, slots=True)
class Catalogue:
    boards: tuple[Board, ...]
    scenarios: tuple[ScenarioEntry, ...]
    campaign: tuple[CampaignEntry, ...]
    daily: tuple[DailyEntry, ...]
    """Monday first."""
