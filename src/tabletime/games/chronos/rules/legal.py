"""The actions open to the player on turn, once play has begun (C18-C31).

Building an action costs more than finding it, so equal ones are shared between turns and matches.
"""

from collections.abc import Callable, Iterable
from functools import lru_cache, partial

from tabletime.core import Seat
from tabletime.games.chronos.model.actions import (
    Action,
    Control,
    CreatePortal,
    Explore,
    MoveUnit,
    Pass,
    PlaceTile,
    Recruit,
    UsePortal,
)
from tabletime.games.chronos.model.setup import Cell, Tile, Unit
from tabletime.games.chronos.rules.control import is_open
from tabletime.games.chronos.rules.grid import Grid, beside
from tabletime.games.chronos.rules.state import State

PASS = Pass()

placement = lru_cache(maxsize=4096)(PlaceTile)


class _ByCell(dict[Cell, Action]):
    """One kind of action for each destination, built when it is first wanted."""

    def __init__(self, make: Callable[[Cell], Action]) -> None:
        self._make = make

    def __missing__(self, to: Cell) -> Action:
        return self.setdefault(to, self._make(to))


class UnitActions:
    """The actions of a type of unit on one tile, whatever the map."""

    def __init__(self, unit: Unit, at: Cell) -> None:
        self.recruit = Recruit(unit, at)
        self.control = Control(unit, at)
        self.explore = Explore(unit, at)
        self.use_portal = UsePortal(unit)
        self.move = _ByCell(partial(MoveUnit, unit, at)).__getitem__
        self.create_portal = _ByCell(partial(CreatePortal, unit, at)).__getitem__


actions_of = lru_cache(maxsize=512)(UnitActions)


def actions(state: State, seat: Seat) -> tuple[Action, ...]:
    grid, (pieces, reserve, portal) = state.grid, state.forces[seat]
    if state.drawn and state.drawn_at:
        sites = sites_for_find(grid, state.drawn, state.drawn_at)
        return tuple(map(partial(placement, state.drawn), sites))

    house = grid.house_of[seat]
    found = [*_recruits(reserve, house)]
    leaders_at: tuple[Cell, ...] = ()
    last = None
    for piece in pieces:
        if piece == last:
            continue
        unit, at = last = piece
        own, travel = grid.memo.get((seat, piece)) or _remember(grid, seat, unit, at)
        if at == house:
            if portal:
                found.append(own.use_portal)
        else:
            kinds = grid.setup.unit
            if kinds[unit].controls and is_open(state, seat, at):
                found.append(own.control)
            if state.pool:
                found.append(own.explore)
            if kinds[unit].leader and at not in leaders_at:
                leaders_at += (at,)
                found += _recruits(tuple(filter(grid.setup.joiners.__contains__, reserve)), at)
        found += travel
    found.append(PASS)
    return tuple(found)


def sites_for_find(grid: Grid, tile: Tile, found_at: Cell) -> tuple[Cell, ...]:
    """An explored tile goes beside the era that it was found from, if it can (C27)."""
    sites, near = grid.sites(tile), beside(found_at)
    return tuple(site for site in sites if site in near) or sites


@lru_cache(maxsize=4096)
def _recruits(units: tuple[Unit, ...], to: Cell) -> tuple[Action, ...]:
    return tuple(actions_of(unit, to).recruit for unit in dict.fromkeys(units))


def _remember(
    grid: Grid, seat: Seat, unit: Unit, at: Cell
) -> tuple[UnitActions, tuple[Action, ...]]:
    """Moves and portals are the long part of the list. They depend on the map alone."""
    own = actions_of(unit, at)
    rule = grid.setup.portal
    sites: Iterable[Cell] = grid.eras
    if rule != "anywhere":
        sites = () if at in grid.houses else (at,) if rule == "here" else sites
    travel = (*map(own.move, grid.routes(seat, unit, at)), *map(own.create_portal, sites))
    grid.memo[seat, (unit, at)] = own, travel
    return own, travel
