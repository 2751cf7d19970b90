"""The fields of a variant file."""

from dataclasses import dataclass
from typing import Annotated, Any, Literal, get_args

from pydantic import AfterValidator, BeforeValidator, Field

from tabletime.games.chronos.model.setup import (
    MAX_PLAYERS,
    MIN_PLAYERS,
    MOST_ERAS,
    MOST_UNIT_TYPES,
    CrewSize,
    Die,
    Era,
    HandSize,
    Name,
    PortalRule,
    RoundCap,
    Target,
    TilesPerPlayer,
    TimeWarps,
    Title,
    UnitType,
    one_message,
)

BuiltIn = Literal["standard", "deep-time", "silk-road"]
BUILT_IN: tuple[BuiltIn, ...] = get_args(BuiltIn)

_PLAYER_COUNTS = tuple(map(str, range(MIN_PLAYERS, MAX_PLAYERS + 1)))


def _every_player_count(value: Any) -> Any:
    if isinstance(value, dict) and sorted(value) != list(_PLAYER_COUNTS):
        raise ValueError(
            "give a target for exactly 3, 4 and 5 players, as in {3: 24, 4: 22, 5: 20}"
        )
    return value


def _not_empty(entries: tuple[object, ...]) -> tuple[object, ...]:
    """With `min_length`, a list whose only entry is faulty would be called empty too."""
    if not entries:
        raise ValueError("list one at least, or take this line out")
    return entries


_NotEmpty = AfterValidator(_not_empty)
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
    extends: BuiltIn | None = None
    """With it, `eras` and `units` change or join that variant's. Without, they replace them."""
    eras: Annotated[tuple[Era, ...], Field(max_length=MOST_ERAS), _NotEmpty] = ()
    units: Annotated[tuple[UnitType, ...], Field(max_length=MOST_UNIT_TYPES), _NotEmpty] = ()
    without: tuple[Name, ...] = ()
    """Inherited eras and units to leave out."""
    timewarps: TimeWarps = 2
    crew: Crew = 3
    hand_size: HandSize = 5
    tiles_per_player: TilesPerPlayer = 3
    easy: EasyScenario | None = None
    defaults: Defaults = Defaults()
