"""What a table stores: its options, its own copy of the adventure, and its team."""

from dataclasses import dataclass
from typing import Annotated

from pydantic import BeforeValidator

from tabletime.games.adventure.model.adventure import STORY, Adventure
from tabletime.games.adventure.model.integrity import faults


def _split(team: object) -> object:
    """A command line gives "chiu,alva"."""
    return team.split(",") if isinstance(team, str) else team


@dataclass(frozen=True, slots=True)
class Options:
    adventure: str = "monochrome"
    """A name from the catalogue. The Python API and the command line also take a folder."""
    team: Annotated[tuple[str, ...], BeforeValidator(_split)] = ()
    """Two to four characters in seat order; the first starts. If empty, the players pick."""
    mode: str = STORY
    """One of the adventure's modes."""


@dataclass(frozen=True)
class Setup:
    adventure: Adventure
    team: tuple[str, ...]

    def __post_init__(self) -> None:
        # A saved match is a file too, and its adventure never passed through the loader.
        for fault in faults(self.adventure):
            raise ValueError(fault.message)
        if self.team and not self.adventure.is_team(self.team):
            raise ValueError("the team is not two to four of the adventure's characters")
