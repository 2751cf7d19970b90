"""Where to lay starting tiles and a House."""

from statistics import fmean

from tabletime.core import Seat
from tabletime.games.chronos.model.setup import Cell
from tabletime.games.chronos.rules.grid import Grid, beside
from tabletime.games.chronos.strategy.plans import walks, worth

_LATER_ERA = 0.7
"""Rivals get to some eras first, so each further one beside a House counts for less."""
_SHARED_ERA = 0.6
"""What is left of an era that another House touches too."""
_FREE_SIDE = 0.3
"""A free side of the House, where an explored tile might go, in points."""


def house_value(grid: Grid, site: Cell) -> float:
    """An era beside a House is the cheapest to take: it needs no portal."""
    values, free_sides = [], 0
    for cell in beside(site):
        if cell in grid.eras:
            neighbours = len(grid.houses.keys() & beside(cell))
            values.append(worth(grid.setup, grid.eras[cell]) * _SHARED_ERA**neighbours)
        else:
            free_sides += cell not in grid.tiles
    ranked = enumerate(sorted(values, reverse=True))
    return sum(value * _LATER_ERA**rank for rank, value in ranked) + _FREE_SIDE * free_sides


def walkable_eras(grid: Grid, seat: Seat, site: Cell) -> int:
    """How many eras a unit that can take them could walk to from a House there."""
    built = grid.with_house(site, seat)
    takers = [unit.name for unit in grid.setup.units if unit.controls]
    return len({cell for unit in takers for cell in walks(built, seat, unit, site)} - {site})


def map_value(grid: Grid, pick: int, players: int) -> float:
    """How much better than the rest the House placed at turn `pick` would stand on this map."""
    values = []
    for _ in range(players):
        rated = [(house_value(grid, site), site) for site in grid.house_sites()]
        value, site = max(rated, default=(0.0, None))
        values.append(value)
        if site is not None:
            grid = grid.with_house(site, Seat(len(grid.houses)))
    return values[pick] - fmean(values)
