"""The actions open to the player on turn, once play has begun (C18-C31).

Building an action costs more than finding it, so equal ones are shared between turns and matches.
"""

from functools import lru_cache

from tabletime.core import Seat
from tabletime.games.chronos.rules.board import Board, beside
from tabletime.games.chronos.rules.control import is_open
from tabletime.games.chronos.rules.state import State
from tabletime.games.chronos.wire.actions import (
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
from tabletime.games.chronos.wire.setup import Cell, Tile, Unit

PASS = Pass()

move = lru_cache(maxsize=8192)(MoveUnit)
create_portal = lru_cache(maxsize=32768)(CreatePortal)
control = lru_cache(maxsize=1024)(Control)
explore = lru_cache(maxsize=1024)(Explore)
recruit = lru_cache(maxsize=1024)(Recruit)
use_portal = lru_cache(maxsize=64)(UsePortal)


def actions(state: State, seat: Seat) -> tuple[Action, ...]:
    board, forces = state.board, state.forces[seat]
    if state.drawn and state.drawn_at:
        sites = sites_for_find(board, state.drawn, state.drawn_at)
        return tuple(PlaceTile(state.drawn, site) for site in sites)

    kinds, house = board.setup.unit, board.house_of[seat]
    found: list[Action] = []
    leaders_at: list[Cell] = []
    for unit, at in dict.fromkeys(forces.pieces):
        kind = kinds[unit]
        if at == house:
            if forces.portal:
                found.append(use_portal(unit))
        else:
            if kind.controls and is_open(state, seat, at):
                found.append(control(unit, at))
            if state.pool:
                found.append(explore(unit, at))
            if kind.leader and at not in leaders_at:
                leaders_at.append(at)
        found += _moves_and_portals(board, seat, unit, at)
    for unit in dict.fromkeys(forces.reserve):
        found.append(recruit(unit, house))
        if leaders_at and kinds[unit].joins_leader:
            found += [recruit(unit, at) for at in leaders_at]
    found.append(PASS)
    return tuple(found)


def sites_for_find(board: Board, tile: Tile, found_at: Cell) -> tuple[Cell, ...]:
    """An explored tile goes beside the era that it was found from, if it can (C27)."""
    sites, near = board.sites(tile), beside(found_at)
    return tuple(site for site in sites if site in near) or sites


def portal_sites(board: Board, payer_at: Cell) -> tuple[Cell, ...]:
    """Where a unit can pay for a portal to go (C30)."""
    rule = board.setup.portal
    if rule != "anywhere" and payer_at in board.houses:
        return ()
    return (payer_at,) if rule == "here" else tuple(board.eras)


def _moves_and_portals(board: Board, seat: Seat, unit: Unit, at: Cell) -> list[Action]:
    """The long part of the list. It depends on the map alone, so the map keeps it."""
    key = "actions", seat, unit, at
    found: list[Action] | None = board.memo.get(key)
    if found is None:
        found = board.memo[key] = [move(unit, at, to) for to in board.routes(seat, unit, at)]
        found += [create_portal(unit, at, to) for to in portal_sites(board, at)]
    return found
