"""The note sheet (K14). It holds only the player's own marks: the view has the clues."""

from dataclasses import dataclass
from typing import Annotated, Literal

from pydantic import Field

Name = Annotated[str, Field(max_length=40)]
Small = Annotated[int, Field(ge=0, le=6)]
Pencil = Literal["yes", "maybe", "no"]


@dataclass(frozen=True, slots=True)
class Mark:
    """Here, maybe or not here, on the map of one Time."""

    character: Name
    time: Small
    place: Name
    mark: Pencil


@dataclass(frozen=True, slots=True)
class Tick:
    """A mark in one of the scenario's grids."""

    grid: Name
    row: Name
    column: Name
    mark: Pencil


@dataclass(frozen=True, slots=True)
class Tally:
    """A count that the player has worked out: visits or a crowd, keyed like its question."""

    character: Name | None
    time: Small | None
    place: Name | None
    count: Small


@dataclass(frozen=True, slots=True)
class Sheet:
    marks: Annotated[tuple[Mark, ...], Field(max_length=216)] = ()
    ticks: Annotated[tuple[Tick, ...], Field(max_length=300)] = ()
    tallies: Annotated[tuple[Tally, ...], Field(max_length=108)] = ()
    text: Annotated[str, Field(max_length=4000)] = ""
