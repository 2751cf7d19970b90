"""The fields of a variant file."""

from dataclasses import dataclass
from typing import Annotated, Any, Literal

from pydantic import BeforeValidator, Field

from tabletime.games.chronos.model.setup import (
    MAX_PLAYERS,
    MIN_PLAYERS,
    CrewSize,
    Die,
    Eras,
    HandSize,
    Name,
    PortalRule,
    RoundCap,
    Target,
    TilesPerPlayer,
    TimeWarps,
    Title,
    Units,
    one_message,
)

_PLAYER_COUNTS = tuple(map(str, range(MIN_PLAYERS, MAX_PLAYERS + 1)))


def _every_player_count(value: Any) -> Any:
    if isinstance(value, dict) and sorted(value) != list(_PLAYER_COUNTS):
        raise ValueError(
            "give a target for exactly 3, 4 and 5 players, as in {3: 24, 4: 22, 5: 20}"
        )
    return value


Targets = Annotated[
    Target | dict[str, Target],
    one_message("write a whole number from 1 to 1000000, or one for each of 3, 4 and 5 players"),
    BeforeValidator(_every_player_count),
]
Crew = Annotated[
    CrewSize | tuple[Name, ...],
    one_message("write a whole number from 0 to 5, or a list of units"),
]


def by_player_count(targets: int | dict[str, int]) -> tuple[int, int, int]:
    three, four, five = (
        targets if isinstance(targets, int) else targets[n] for n in _PLAYER_COUNTS
    )
    return three, four, five


@dataclass(frozen=True, slots=True)
class Defaults:
    portal: PortalRule = "anywhere"
    die: Die = "1-10"
    change_control: bool = False
    round_cap: RoundCap = 100


@dataclass(frozen=True, slots=True)
class EasyScenario:
    eras: Annotated[tuple[Name, ...], Field(min_length=1)]
    target: Targets
    suggested_target: Targets | None = None


@dataclass(frozen=True, slots=True)
class VariantFile:
    format: Literal["tabletime-chronos/1"]
    name: Title
    target: Targets
    description: Annotated[str, Field(max_length=300)] = ""
    eras: Eras = ()
    """Left out, they are the standard ones. So are the units."""
    units: Units = ()
    timewarps: TimeWarps = 2
    crew: Crew = 3
    hand_size: HandSize = 5
    tiles_per_player: TilesPerPlayer = 3
    easy: EasyScenario | None = None
    defaults: Defaults = Defaults()
