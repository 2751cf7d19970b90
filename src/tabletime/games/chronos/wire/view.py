"""What one seat, or a spectator, knows. Only `hand` differs between seats."""

from dataclasses import dataclass
from typing import Literal

from tabletime.core import Seat
from tabletime.games.chronos.model.setup import Cell, Setup, Tile, Unit

Phase = Literal["tiles", "houses", "crews", "play", "over"]


@dataclass(frozen=True, slots=True)
class MapTile:
    at: Cell
    tile: Tile
    """The name of one of the setup's eras, or "TimeWarp"."""
    owner: Seat | None
    locked: bool
    """It has changed hands, and cannot again."""


@dataclass(frozen=True, slots=True)
class Piece:
    """One unit on the map."""

    unit: Unit
    at: Cell


@dataclass(frozen=True, slots=True)
class PlayerView:
    score: int
    house: Cell | None
    portal: Cell | None
    pieces: tuple[Piece, ...]
    reserve: tuple[Unit, ...]
    """One entry for each unit off the map."""
    hand_size: int
    resigned: bool


@dataclass(frozen=True, slots=True)
class Attempt:
    """A try for control. It succeeds if die + influence - resistance - enemies is above 0."""

    seat: Seat
    unit: Unit
    at: Cell
    vp: int
    influence: int
    resistance: int
    """With the 2 extra for a rival's era."""
    enemies: int
    needed: int
    """The lowest roll that succeeds. It can lie outside the die's range."""
    percent: int
    losses: tuple[Unit, ...]
    """The player's own units, which leave whatever the roll."""
    rival: Seat | None
    """The era's owner, who loses its points on a success."""


@dataclass(frozen=True, slots=True)
class Prospect:
    """An era that the player on turn may try for, with the enemies there as they stand now."""

    at: Cell
    percents: tuple[int, ...]
    """The odds for each of the setup's units, in their order. 0 for one that cannot control."""


@dataclass(frozen=True, slots=True)
class View:
    setup: Setup
    target: int
    map_size: int
    """How many tiles the starting map has."""
    phase: Phase
    round: int
    """0 during setup."""
    order: tuple[Seat, ...]
    """The order of turns in this round or phase. Those who resigned are left out."""
    turn: Seat | None
    """Null while all choose their crews at once, and after the end."""
    tiles: tuple[MapTile, ...]
    """In the order that they were laid."""
    links: tuple[tuple[Cell, Cell], ...]
    """The edges that any unit can walk: between consecutive eras, and from a House to an era."""
    players: tuple[PlayerView, ...]
    standings: tuple[Seat, ...]
    """Best first, with ties broken as at the end."""
    attempts: tuple[Attempt, ...]
    """The tries for control that each player could make from where their units stand."""
    prospects: tuple[Prospect, ...]
    """Empty outside play."""
    hand: tuple[Tile, ...]
    drawn: Tile | None
    """A tile, swapped for or found by exploring, that the player on turn must now lay."""
    pool_size: int
    discards: tuple[Tile, ...]
    drawn_at: Cell | None
    """Where the unit stood that found `drawn`."""
    idle_turns: int
    """Setup turns since a tile was last laid."""
    kept: Tile | None
    """A face-up draw that the last player in setup took into their hand."""
