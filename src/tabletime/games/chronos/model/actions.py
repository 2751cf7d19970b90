"""All that a player can do. Units of a type on one tile are alike: `unit` and `at` name one."""

from dataclasses import dataclass
from typing import Annotated, Literal

from pydantic import Field

from tabletime.games.chronos.model.setup import Cell, Tile, Unit


@dataclass(frozen=True, slots=True)
class PlaceTile:
    """Lay a tile from your hand, or the one just drawn."""

    tile: Tile
    to: Cell
    type: Literal["place-tile"] = "place-tile"


@dataclass(frozen=True, slots=True)
class Swap:
    """Put a tile under the pool and draw one face up. An empty hand gives no tile."""

    tile: Tile | None
    type: Literal["swap"] = "swap"


@dataclass(frozen=True, slots=True)
class PlaceHouse:
    to: Cell
    type: Literal["place-house"] = "place-house"


@dataclass(frozen=True, slots=True)
class ChooseCrew:
    """The units that start in your House with the Leader."""

    units: tuple[Unit, ...]
    type: Literal["choose-crew"] = "choose-crew"


@dataclass(frozen=True, slots=True)
class MoveUnit:
    unit: Unit
    at: Cell
    to: Cell
    type: Literal["move"] = "move"


@dataclass(frozen=True, slots=True)
class Recruit:
    unit: Unit
    to: Cell
    type: Literal["recruit"] = "recruit"


@dataclass(frozen=True, slots=True)
class Control:
    """Try to take the era under a unit. The view's `attempts` hold the odds."""

    unit: Unit
    at: Cell
    type: Literal["control"] = "control"


@dataclass(frozen=True, slots=True)
class Explore:
    """Give up a unit to look for a new tile."""

    unit: Unit
    at: Cell
    type: Literal["explore"] = "explore"


@dataclass(frozen=True, slots=True)
class CreatePortal:
    """Give up the unit `at` one place to put your portal on the era `to`."""

    unit: Unit
    at: Cell
    to: Cell
    type: Literal["create-portal"] = "create-portal"


@dataclass(frozen=True, slots=True)
class UsePortal:
    """Send a unit from your House to your portal."""

    unit: Unit
    type: Literal["use-portal"] = "use-portal"


@dataclass(frozen=True, slots=True)
class Pass:
    type: Literal["pass"] = "pass"


Action = Annotated[
    PlaceTile
    | Swap
    | PlaceHouse
    | ChooseCrew
    | MoveUnit
    | Recruit
    | Control
    | Explore
    | CreatePortal
    | UsePortal
    | Pass,
    Field(discriminator="type"),
]
