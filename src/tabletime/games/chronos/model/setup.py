"""The eras, units and settings that one match is played with. It is stored with the match."""

from dataclasses import dataclass
from functools import cached_property
from typing import Annotated, Any, Literal

from pydantic import Field, ValidationError, WrapValidator

Cell = tuple[int, int]
"""A square of the unbounded grid: x grows to the right, and y downwards."""

Tile = str
"""The name of an era, or TIMEWARP."""

Unit = str
"""The name of a unit type."""

TIMEWARP: Tile = "TimeWarp"
MIN_PLAYERS, MAX_PLAYERS = 3, 5

Scenario = Literal["basic", "easy"]
PortalRule = Literal["anywhere", "field", "here"]
Die = Literal["1-10", "0-9"]
Art = Literal[
    "prehistory",
    "egypt",
    "rome",
    "barbarians",
    "crusades",
    "renaissance",
    "napoleonic",
    "colonial",
    "ww1",
    "ww2",
    "year2000",
    "future",
    "ice",
    "atlantis",
    "steppe",
    "orient",
    "steam",
    "space",
    "ruins",
]

# These limits keep every move quick and every list of actions short.
MOST_ERAS, MOST_UNIT_TYPES = 30, 6
Name = Annotated[str, Field(min_length=1, max_length=24)]
Title = Annotated[str, Field(min_length=1, max_length=40)]
Text = Annotated[str, Field(max_length=200)]
Target = Annotated[int, Field(ge=1, le=1_000_000)]
RoundCap = Annotated[int, Field(ge=1, le=1_000_000)]
TimeWarps = Annotated[int, Field(ge=0, le=12)]
CrewSize = Annotated[int, Field(ge=0, le=5)]
HandSize = Annotated[int, Field(ge=1, le=10)]
TilesPerPlayer = Annotated[int, Field(ge=1, le=8)]


def one_message(message: str) -> WrapValidator:
    """Pydantic would complain once for each form that a value might have had."""

    def validate(value: Any, handler: Any) -> Any:
        try:
            return handler(value)
        except ValidationError:
            raise ValueError(message) from None

    return WrapValidator(validate)


@dataclass(frozen=True, slots=True)
class Era:
    """A kind of tile, with its timeline position, victory points and resistance."""

    name: Name
    tl: Annotated[int, Field(ge=-(10**12), le=10**12)]
    vp: Annotated[int, Field(ge=0, le=99)]
    re: Annotated[int, Field(ge=0, le=99)]
    copies: Annotated[int, Field(ge=0, le=20)] = 3
    art: Art | None = None
    """Its picture. Without one, the page makes one up."""
    text: Text = ""


@dataclass(frozen=True, slots=True)
class UnitType:
    """A kind of unit. Each player has `count` of them."""

    name: Name
    movement: Annotated[int, Field(ge=0, le=12)]
    count: Annotated[int, Field(ge=1, le=8)]
    influence: Annotated[int, Field(ge=0, le=99)] = 0
    controls: bool = False
    """It may attempt control."""
    jumps: bool = False
    """It may cross to any touching era, at the cost of the TL gap."""
    joins_leader: bool = False
    """It may be recruited onto a leader's tile."""
    leader: bool = False
    """It starts in the House, besides the crew."""
    text: Text = ""


Eras = Annotated[tuple[Era, ...], Field(min_length=1, max_length=MOST_ERAS)]
Units = Annotated[tuple[UnitType, ...], Field(min_length=1, max_length=MOST_UNIT_TYPES)]


@dataclass(frozen=True)
class Setup:
    """A variant, with the scenario and the table's options applied."""

    variant: Title
    scenario: Scenario
    eras: Eras
    timewarps: TimeWarps
    units: Units
    crew: CrewSize | tuple[Unit, ...]
    """How many units each player picks to start with, or the ones that all start with."""
    targets: tuple[Target, Target, Target]
    """With 3, 4 and 5 players."""
    hand_size: HandSize
    tiles_per_player: TilesPerPlayer
    portal: PortalRule
    die: Die
    change_control: bool
    round_cap: RoundCap
    quick_start: bool
    hints: bool = False
    denied: Unit | None = None
    """A type of unit that seat 0 must do without."""
    may_keep_draw: bool = False
    """Whether a player may pass after a swap that fits. Under rules version 1 they could not."""

    def __hash__(self) -> int:
        # A setup is a key to several caches, and hashing every era would cost what they save.
        return hash((self.variant, self.scenario, self.targets))

    @cached_property
    def era(self) -> dict[Tile, Era]:
        return {era.name: era for era in self.eras}

    @cached_property
    def unit(self) -> dict[Unit, UnitType]:
        return {unit.name: unit for unit in self.units}

    @cached_property
    def joiners(self) -> set[Unit]:
        return {unit.name for unit in self.units if unit.joins_leader}

    @cached_property
    def anchors(self) -> dict[Tile, set[Tile]]:
        """For each era, the tiles that it may be laid against."""
        return {
            era.name: {
                TIMEWARP,
                *(other.name for other in self.eras if abs(other.tl - era.tl) == 1),
            }
            for era in self.eras
        }

    @cached_property
    def rank(self) -> dict[Tile, int]:
        """Each tile's place in a sorted hand: along the timeline, and TimeWarps last."""
        eras = sorted(self.era, key=lambda name: (self.era[name].tl, name))
        return {tile: place for place, tile in enumerate((*eras, TIMEWARP))}

    @cached_property
    def tiles(self) -> tuple[Tile, ...]:
        """The whole pool, before any shuffle."""
        eras = (era.name for era in self.eras for _ in range(era.copies))
        return (*eras, *[TIMEWARP] * self.timewarps)

    def roster(self, seat: int) -> tuple[UnitType, ...]:
        return tuple(unit for unit in self.units if seat or unit.name != self.denied)

    def target(self, players: int) -> int:
        return self.targets[players - MIN_PLAYERS]
