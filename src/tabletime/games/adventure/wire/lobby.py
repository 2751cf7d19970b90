"""A table's options, and what the options form can offer."""

from dataclasses import dataclass
from typing import Annotated

from pydantic import BeforeValidator


def _split(team: object) -> object:
    """A command line gives "chiu,alva"."""
    return team.split(",") if isinstance(team, str) else team


@dataclass(frozen=True, slots=True)
class Options:
    adventure: str = "monochrome"
    """A name from the catalogue. The Python API and the command line also take a folder."""
    team: Annotated[tuple[str, ...], BeforeValidator(_split)] = ()
    """Two to four characters in seat order; the first starts. If empty, the players pick."""


@dataclass(frozen=True, slots=True)
class Role:
    id: str
    name: str
    role: str


@dataclass(frozen=True, slots=True)
class Listing:
    name: str
    title: str
    blurb: str
    author: str
    minutes: int | None
    characters: tuple[Role, ...]
    built_in: bool
    problems: tuple[str, ...]
    """Why it cannot be played, if it cannot."""


@dataclass(frozen=True, slots=True)
class Catalogue:
    adventures: tuple[Listing, ...]
