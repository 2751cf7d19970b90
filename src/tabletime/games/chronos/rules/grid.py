"""The map: where tiles and Houses may go, and where units can get to."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from functools import lru_cache
from typing import Any

from tabletime.core import Seat
from tabletime.games.chronos.model.setup import TIMEWARP, Cell, Era, Setup, Tile, Unit, UnitType

ORIGIN: Cell = (0, 0)

Path = tuple[Cell, ...]


@lru_cache(maxsize=4096)
def beside(cell: Cell) -> tuple[Cell, ...]:
    x, y = cell
    return (x, y - 1), (x - 1, y), (x + 1, y), (x, y + 1)


@dataclass(slots=True)
class Grid:
    """A map never changes, and many turns share one, so it remembers what it has worked out.

    Its fields are read on every turn, and slots are quicker to read than cached properties.
    """

    setup: Setup
    tiles: Mapping[Cell, Tile] = field(default_factory=dict)
    houses: Mapping[Cell, Seat] = field(default_factory=dict)
    memo: dict[object, Any] = field(default_factory=dict, init=False, compare=False, repr=False)
    eras: Mapping[Cell, Era] = field(init=False, compare=False, repr=False)
    house_of: Mapping[Seat, Cell] = field(init=False, compare=False, repr=False)

    def __post_init__(self) -> None:
        era = self.setup.era
        self.eras = {cell: era[tile] for cell, tile in self.tiles.items() if tile != TIMEWARP}
        self.house_of = {seat: cell for cell, seat in self.houses.items()}

    def __reduce__(self) -> tuple[type["Grid"], tuple[object, ...]]:
        # What it remembers is large, holds functions, and can be worked out again.
        return Grid, (self.setup, self.tiles, self.houses)

    def with_tile(self, cell: Cell, tile: Tile) -> "Grid":
        return Grid(self.setup, {**self.tiles, cell: tile}, self.houses)

    def with_house(self, cell: Cell, seat: Seat) -> "Grid":
        return Grid(self.setup, self.tiles, {**self.houses, cell: seat})

    @property
    def links(self) -> tuple[tuple[Cell, Cell], ...]:
        """The edges that any unit can walk, each once."""
        links: tuple[tuple[Cell, Cell], ...] | None = self.memo.get("links")
        if links is None:
            links = self.memo["links"] = self._find_links()
        return links

    def sites(self, tile: Tile) -> tuple[Cell, ...]:
        """Where a tile may be laid (C8, C9). The first must be an era (C6)."""
        if not self.tiles:
            return () if tile == TIMEWARP else (ORIGIN,)
        if tile == TIMEWARP:
            return self._free_beside(self.tiles)
        eras, tl = self.eras, self.setup.era[tile].tl
        return self._free_beside(
            cell for cell in self.tiles if cell not in eras or abs(eras[cell].tl - tl) == 1
        )

    def house_sites(self) -> tuple[Cell, ...]:
        """Beside an era, and away from other Houses if that is possible (C13, C14)."""
        sites = self._free_beside(self.eras)
        apart = tuple(site for site in sites if self.houses.keys().isdisjoint(beside(site)))
        return apart or sites

    def crossings(self, seat: Seat, kind: UnitType, cell: Cell) -> list[tuple[Cell, int]]:
        """The neighbours that a unit can cross to, each with its cost in movement (C19-C21)."""
        return [
            (to, gap or 1)
            for to, gap in self._exits(cell)
            if (gap == 1 or kind.jumps)
            and (gap or 1) <= kind.movement
            and self.houses.get(to, seat) == seat
        ]

    def routes(self, seat: Seat, unit: Unit, start: Cell) -> Mapping[Cell, Path]:
        """A cheapest path to each tile that a unit can reach in one move."""
        key = "routes", seat, unit, start
        routes: dict[Cell, Path] | None = self.memo.get(key)
        if routes is None:
            routes = self.memo[key] = self._find_routes(seat, unit, start)
        return routes

    def region(self, seat: Seat) -> frozenset[Cell]:
        """All that a player's units can walk or jump to from their House, given time."""
        key = "region", seat
        region: frozenset[Cell] | None = self.memo.get(key)
        if region is None:
            found, pending = set(), [self.house_of[seat]]
            while pending:
                if (cell := pending.pop()) not in found:
                    found.add(cell)
                    for kind in self.setup.units:
                        pending += [to for to, _ in self.crossings(seat, kind, cell)]
            region = self.memo[key] = frozenset(found)
        return region

    def _free_beside(self, cells: Iterable[Cell]) -> tuple[Cell, ...]:
        around = {site for cell in cells for site in beside(cell)}
        return tuple(sorted(around.difference(self.tiles, self.houses)))

    def _exits(self, cell: Cell) -> list[tuple[Cell, int]]:
        """The eras and Houses that can be entered from a tile, each with its gap in TL."""
        exits: list[tuple[Cell, int]] | None = self.memo.get(cell)
        if exits is None:
            eras, here = self.eras, self.eras.get(cell)
            exits = self.memo[cell] = []
            for to in beside(cell):
                if to in eras:
                    exits.append((to, abs(eras[to].tl - here.tl) if here else 1))
                elif here and to in self.houses:
                    exits.append((to, 1))
        return exits

    def _find_links(self) -> tuple[tuple[Cell, Cell], ...]:
        eras = self.eras
        bridges = (
            (cell, other)
            for cell, era in eras.items()
            for other in beside(cell)
            if other in eras and eras[other].tl == era.tl + 1
        )
        doors = ((house, cell) for house in self.houses for cell in beside(house) if cell in eras)
        return (*bridges, *doors)

    def _find_routes(self, seat: Seat, unit: Unit, start: Cell) -> dict[Cell, Path]:
        kind = self.setup.unit[unit]
        routes: dict[Cell, Path] = {start: (start,)}
        left = {start: kind.movement}
        # A tile joins this list again whenever a cheaper way to it turns up.
        pending = [start]
        for cell in pending:
            for to, cost in self.crossings(seat, kind, cell):
                rest = left[cell] - cost
                if rest > left.get(to, -1):
                    left[to], routes[to] = rest, (*routes[cell], to)
                    if rest:
                        pending.append(to)
        del routes[start]
        return routes
