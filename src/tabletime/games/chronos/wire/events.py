"""What happened. Every event is public, so none names a tile that is still secret."""

from dataclasses import dataclass
from typing import Annotated, Literal

from pydantic import Field

from tabletime.core import Seat
from tabletime.games.chronos.model.setup import Cell, Tile, Unit
from tabletime.games.chronos.wire.view import Attempt

RedealCause = Literal["no-opening-era", "nothing-fits", "no-house-site"]
Ending = Literal["target", "exhausted", "round-cap", "resigned", "unplayable"]
Throws = tuple[tuple[int, int], ...]


@dataclass(frozen=True, slots=True)
class Dealt:
    hand_size: int
    type: Literal["dealt"] = "dealt"


@dataclass(frozen=True, slots=True)
class Redealt:
    """Setup is stuck. The map is cleared, and it starts again."""

    cause: RedealCause
    type: Literal["redealt"] = "redealt"


@dataclass(frozen=True, slots=True)
class OrderRolled:
    """A round begins. Round 0 is setup."""

    round: int
    order: tuple[Seat, ...]
    throws: tuple[Throws, ...]
    """By seat: the 2D6, then any re-rolls for a tie. Empty for a player who resigned."""
    type: Literal["order-rolled"] = "order-rolled"


@dataclass(frozen=True, slots=True)
class MapLaid:
    """A quick start has laid the starting map."""

    tiles: int
    type: Literal["map-laid"] = "map-laid"


@dataclass(frozen=True, slots=True)
class TilePlaced:
    seat: Seat
    tile: Tile
    at: Cell
    type: Literal["tile-placed"] = "tile-placed"


@dataclass(frozen=True, slots=True)
class Swapped:
    """If the drawn tile fits, the player may lay it next. Unless laid, it joins their hand."""

    seat: Seat
    drawn: Tile
    fits: bool
    type: Literal["swapped"] = "swapped"


@dataclass(frozen=True, slots=True)
class HousePlaced:
    seat: Seat
    at: Cell
    type: Literal["house-placed"] = "house-placed"


@dataclass(frozen=True, slots=True)
class CrewChosen:
    seat: Seat
    units: tuple[Unit, ...]
    type: Literal["crew-chosen"] = "crew-chosen"


@dataclass(frozen=True, slots=True)
class Moved:
    seat: Seat
    unit: Unit
    path: tuple[Cell, ...]
    """Every tile on the way, the first and the last included."""
    type: Literal["moved"] = "moved"


@dataclass(frozen=True, slots=True)
class Recruited:
    seat: Seat
    unit: Unit
    at: Cell
    type: Literal["recruited"] = "recruited"


@dataclass(frozen=True, slots=True)
class Ousted:
    """An enemy unit that a successful control sent off the map."""

    seat: Seat
    unit: Unit


@dataclass(frozen=True, slots=True)
class ControlRolled:
    """The only event that changes a score."""

    attempt: Attempt
    era: Tile
    roll: int
    """As the table reads the die: 1-10, or 0-9."""
    success: bool
    ousted: tuple[Ousted, ...]
    round: int
    scores: tuple[int, ...]
    """By seat, after the roll."""
    type: Literal["control-rolled"] = "control-rolled"


@dataclass(frozen=True, slots=True)
class Explored:
    seat: Seat
    unit: Unit
    at: Cell
    roll: int
    """The die's printed face, 0-9. A 0 finds nothing."""
    found: Tile | None
    discarded: bool
    """The tile fits nowhere, and leaves the game."""
    type: Literal["explored"] = "explored"


@dataclass(frozen=True, slots=True)
class PortalCreated:
    """The unit `at` one place was given up, and the portal now stands on the era `to`."""

    seat: Seat
    unit: Unit
    at: Cell
    to: Cell
    type: Literal["portal-created"] = "portal-created"


@dataclass(frozen=True, slots=True)
class PortalUsed:
    """A unit went from the House `at` one place to the portal on the era `to`."""

    seat: Seat
    unit: Unit
    at: Cell
    to: Cell
    type: Literal["portal-used"] = "portal-used"


@dataclass(frozen=True, slots=True)
class Passed:
    seat: Seat
    type: Literal["passed"] = "passed"


@dataclass(frozen=True, slots=True)
class Resigned:
    """The player's units and portal leave the map. Their House and their eras stay."""

    seat: Seat
    type: Literal["resigned"] = "resigned"


@dataclass(frozen=True, slots=True)
class Ended:
    """`reason` is also the outcome's."""

    winners: tuple[Seat, ...]
    reason: Ending
    tied: tuple[Seat, ...]
    """Those who lost with as many points as the winner, who had them first."""
    type: Literal["ended"] = "ended"


ChronosEvent = Annotated[
    Dealt
    | Redealt
    | OrderRolled
    | MapLaid
    | TilePlaced
    | Swapped
    | HousePlaced
    | CrewChosen
    | Moved
    | Recruited
    | ControlRolled
    | Explored
    | PortalCreated
    | PortalUsed
    | Passed
    | Resigned
    | Ended,
    Field(discriminator="type"),
]
