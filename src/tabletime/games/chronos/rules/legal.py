"""The actions open to the player on turn, once play has begun (C18-C31).

Building an action costs more than finding it, so equal ones are shared between turns and matches.
"""

from collections.abc import Iterable
from functools import cache, lru_cache, partial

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


class UnitActions:
    """The actions of a type of unit on one tile, whatever the map."""

    def __init__(self, unit: Unit, at: Cell) -> None:
        self.recruit = Recruit(unit, at)
        self.control = Control(unit, at)
        self.explore = Explore(unit, at)
        self.use_portal = UsePortal(unit)
        self.move = cache(partial(MoveUnit, unit, at))
        self.create_portal = cache(partial(CreatePortal, unit, at))


actions_of = lru_cache(maxsize=512)(UnitActions)


def actions(state: State, seat: Seat) -> tuple[Action, ...]:
    grid, forces = state.grid, state.forces[seat]
    if state.drawn and state.drawn_at:
        sites = sites_for_find(grid, state.drawn, state.drawn_at)
        return tuple([placement(state.drawn, site) for site in sites])

    # Units come and go from the same few places, so a list often serves again.
    key = seat, forces.pieces, not forces.portal, not state.pool
    found: tuple[Action, ...]
    claims, found = grid.memo.get(key, (None, ()))
    if claims is not state.claims:
        found = _list(state, seat)
        grid.memo[key] = state.claims, found
    return found


def _list(state: State, seat: Seat) -> tuple[Action, ...]:
    grid, (pieces, reserve, portal) = state.grid, state.forces[seat]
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
                found += _recruits(tuple([u for u in reserve if kinds[u].joins_leader]), at)
        found += travel
    found.append(PASS)
    return tuple(found)


def sites_for_find(grid: Grid, tile: Tile, found_at: Cell) -> tuple[Cell, ...]:
    """An explored tile goes beside the era that it was found from, if it can (C27)."""
    sites, near = grid.sites(tile), beside(found_at)
    return tuple(site for site in sites if site in near) or sites


def _portal_sites(grid: Grid, payer_at: Cell) -> Iterable[Cell]:
    rule = grid.setup.portal
    if rule != "anywhere" and payer_at in grid.houses:
        return ()
    return (payer_at,) if rule == "here" else grid.eras


@lru_cache(maxsize=4096)
def _recruits(units: tuple[Unit, ...], to: Cell) -> tuple[Action, ...]:
    return tuple(actions_of(unit, to).recruit for unit in dict.fromkeys(units))


def _remember(
    grid: Grid, seat: Seat, unit: Unit, at: Cell
) -> tuple[UnitActions, tuple[Action, ...]]:
    """Moves and portals are the long part of the list. They depend on the map alone."""
    own = actions_of(unit, at)
    moves = map(own.move, grid.routes(seat, unit, at))
    portals = map(own.create_portal, _portal_sites(grid, at))
    travel: tuple[Action, ...] = (*moves, *portals)
    grid.memo[seat, (unit, at)] = own, travel
    return own, travel
