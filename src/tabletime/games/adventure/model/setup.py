"""What a table stores: its options, its own copy of the adventure, and its team."""

from dataclasses import dataclass
from typing import Annotated

from pydantic import BeforeValidator, Field

from tabletime.core import Upload
from tabletime.games.adventure.model.actions import Action
from tabletime.games.adventure.model.adventure import STORY, Adventure
from tabletime.games.adventure.model.integrity import faults

MOST_MOVES_RESUMED = 3000


def _split(team: object) -> object:
    """A command line gives "chiu,alva"."""
    return team.split(",") if isinstance(team, str) else team


@dataclass(frozen=True, slots=True)
class Resume:
    """The opening moves of an earlier game, which a new one plays again before it starts."""

    team: tuple[str, ...]
    """In turn order."""
    seats: tuple[int, ...]
    """Who played each of them."""
    moves: Annotated[tuple[Action, ...], Field(max_length=MOST_MOVES_RESUMED)]


@dataclass(frozen=True, slots=True)
class Options:
    adventure: str | Upload = "monochrome"
    """A name from the catalogue, or a zip. Python and the command line also take a path."""
    team: Annotated[tuple[str, ...], BeforeValidator(_split)] = ()
    """Two to four characters in seat order; the first starts. If empty, the players pick."""
    mode: str = STORY
    """One of the adventure's modes."""
    free_play: bool = False
    """Anyone acts when they like, with no rides or handovers to arrange."""
    resume: Resume | None = None
    """From the query "go-back". It overrules `team`."""
    copy: Upload | None = None
    """A server keeps this with a table, in case it no longer offers the adventure later."""
    modes: dict[str, str] | None = None
    """And the name of each mode, for a form to offer, as it hands no zip back."""


@dataclass(frozen=True)
class Setup:
    adventure: Adventure
    team: tuple[str, ...]
    free_play: bool = False
    resume: Resume | None = None
    edition: str | None = None
    """Only under `serve --watch`, where it allows tweaks. It changes when a picture does."""

    def __post_init__(self) -> None:
        # A saved match is a file too, and its adventure never passed through the loader.
        for fault in faults(self.adventure):
            raise ValueError(fault.message)
        if self.resume and (not self.team or self.resume.team != self.team):
            raise ValueError("the game to resume had another team")
        if self.team and not self.adventure.is_team(self.team):
            raise ValueError("the team is not two to four of the adventure's characters")
