"""The map: where tiles and Houses may go, and where units can get to."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from functools import lru_cache
from itertools import chain
from typing import Any

from tabletime.core import Seat
from tabletime.games.chronos.model.setup import TIMEWARP, Cell, Era, Setup, Tile, Unit, UnitType

ORIGIN: Cell = (0, 0)

_LINKS, _HOUSE_SITES = object(), object()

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
    earlier: Mapping[object, Any] = field(default_factory=dict, compare=False, repr=False)
    """What the map remembered before the tile at `last` was laid."""
    last: Cell = field(default=ORIGIN, compare=False, repr=False)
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
        return Grid(self.setup, {**self.tiles, cell: tile}, self.houses, self.memo, cell)

    def with_house(self, cell: Cell, seat: Seat) -> "Grid":
        return Grid(self.setup, self.tiles, {**self.houses, cell: seat})

    @property
    def links(self) -> tuple[tuple[Cell, Cell], ...]:
        """The edges that any unit can walk, each once."""
        links: tuple[tuple[Cell, Cell], ...] | None = self.memo.get(_LINKS)
        if links is None:
            links = self.memo[_LINKS] = self._find_links()
        return links

    def sites(self, tile: Tile) -> tuple[Cell, ...]:
        """Where a tile may be laid (C8, C9). The first must be an era (C6)."""
        sites: tuple[Cell, ...] | None = self.memo.get(tile)
        if sites is None:
            sites = self.memo[tile] = self._find_sites(tile)
        return sites

    def house_sites(self) -> tuple[Cell, ...]:
        """Beside an era, and away from other Houses if that is possible (C13, C14)."""
        sites: tuple[Cell, ...] | None = self.memo.get(_HOUSE_SITES)
        if sites is None:
            free = self._free_beside(self.eras)
            crowded = set(chain.from_iterable(map(beside, self.houses)))
            sites = self.memo[_HOUSE_SITES] = tuple([s for s in free if s not in crowded]) or free
        return sites

    def crossings(self, seat: Seat, kind: UnitType, cell: Cell) -> list[tuple[Cell, int]]:
        """The neighbours that a unit can cross to, each with its cost in movement (C19-C21)."""
        key = seat, kind.name, cell
        found: list[tuple[Cell, int]] | None = self.memo.get(key)
        if found is None and cell not in beside(self.last):
            found = self.earlier.get(key)
        if found is None:
            found = self.memo[key] = [
                (to, cost)
                for to, cost, is_jump, owner in self.memo.get(cell) or self._exits(cell)
                if cost <= kind.movement and kind.jumps >= is_jump and owner in (None, seat)
            ]
        return found

    def still_true(self, key: object, seat: Seat, kind: UnitType, start: Cell) -> Any:
        """The tiles that a unit was earlier found to reach, unless one leads to the last laid."""
        if (reached := self.earlier.get(key)) is None:
            return None
        for cell in beside(self.last):
            stood = cell == start or cell in reached
            if stood and self.last in dict(self.crossings(seat, kind, cell)):
                return None
        return reached

    def routes(self, seat: Seat, unit: Unit, start: Cell) -> Mapping[Cell, Path]:
        """A cheapest path to each tile that a unit can reach in one move."""
        key = "routes", seat, unit, start
        routes: dict[Cell, Path] | None = self.memo.get(key)
        if routes is None:
            kind = self.setup.unit[unit]
            routes = self.still_true(key, seat, kind, start) or self._find_routes(seat, kind, start)
            self.memo[key] = routes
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

    def _find_sites(self, tile: Tile) -> tuple[Cell, ...]:
        if not self.tiles:
            return () if tile == TIMEWARP else (ORIGIN,)
        if tile == TIMEWARP:
            return self._free_beside(self.tiles)
        anchors = self.setup.anchors[tile]
        fitting = [cell for cell, laid in self.tiles.items() if laid in anchors]
        return self._free_beside(fitting) if fitting else ()

    def _free_beside(self, cells: Iterable[Cell]) -> tuple[Cell, ...]:
        around = set(chain.from_iterable(map(beside, cells)))
        return tuple(sorted(around.difference(self.tiles, self.houses)))

    def _exits(self, cell: Cell) -> list[tuple[Cell, int, bool, Seat | None]]:
        """What can be entered from a tile: its cost, whether by a jump, and whose House it is."""
        eras, here = self.eras, self.eras.get(cell)
        exits: list[tuple[Cell, int, bool, Seat | None]] = []
        for to in beside(cell):
            if to in eras:
                gap = abs(eras[to].tl - here.tl) if here else 1
                exits.append((to, gap or 1, gap != 1, None))
            elif here and to in self.houses:
                exits.append((to, 1, False, self.houses[to]))
        self.memo[cell] = exits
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

    def _find_routes(self, seat: Seat, kind: UnitType, start: Cell) -> dict[Cell, Path]:
        routes: dict[Cell, Path] = {}
        left, jumps = {start: kind.movement}, kind.jumps
        # A tile joins this list again whenever a cheaper way to it turns up.
        pending = [start]
        for cell in pending:
            path, moves = routes.get(cell) or (start,), left[cell]
            for to, cost, is_jump, owner in self.memo.get(cell) or self._exits(cell):
                rest = moves - cost
                if jumps >= is_jump and rest > left.get(to, -1) and owner in (None, seat):
                    left[to], routes[to] = rest, (*path, to)
                    if rest:
                        pending.append(to)
        return routes
