"""The quickest ways for a player to attempt an era, or to explore."""

from collections.abc import Iterable, Sequence
from heapq import heappop, heappush
from math import inf
from operator import itemgetter
from typing import NamedTuple

from tabletime.core import Seat
from tabletime.games.chronos.model.actions import Action
from tabletime.games.chronos.model.setup import Cell, Era, Setup, Unit
from tabletime.games.chronos.rules.control import (
    DIE_FACES,
    RIVAL_RESISTANCE,
    is_open,
    winning_faces,
)
from tabletime.games.chronos.rules.grid import Grid
from tabletime.games.chronos.rules.legal import actions_of
from tabletime.games.chronos.rules.state import Forces, State, build


class Plan(NamedTuple):
    turns: int
    """Up to and including the attempt."""
    needs_portal: bool
    first: Action
    unit: Unit
    target: Cell


_Start = tuple[int, Action | None, Cell]
"""After so many turns, which begin with this action, a unit can be at this place."""

_PORTAL_TURNS = 3
"""To open a portal, use it, and attempt the era."""


def open_eras(state: State, seat: Seat) -> list[Cell]:
    if not state.grid.setup.change_control:
        return [cell for cell in state.grid.eras if cell not in state.claims]
    return [cell for cell in state.grid.eras if is_open(state, seat, cell)]


def worth(setup: Setup, era: Era) -> float:
    """The points that the strongest unit can expect from one attempt."""
    influence = max(unit.influence for unit in setup.units if unit.controls)
    return era.vp * winning_faces(setup, influence, era.re) / DIE_FACES


def find_worth(state: State) -> float:
    """The same for whatever one exploration turns up."""
    setup = state.grid.setup
    worths = {tile: worth(setup, setup.era[tile]) for tile in setup.era.keys() & state.pool}
    total = sum(worths[tile] for tile in state.pool if tile in worths)
    return (1 - 1 / DIE_FACES) * total / max(1, len(state.pool))


def with_odds(state: State, seat: Seat, found: list[Plan]) -> list[tuple[Plan, float]]:
    """Each plan with the chance of its attempt, if the enemies there stay."""
    if not found:
        return []
    setup, eras, claims = state.grid.setup, state.grid.eras, state.claims
    enemies = [at for other in state.order if other != seat for _, at in state.forces[other].pieces]
    kinds, rated = setup.unit, []
    for plan in found:
        at = plan.target
        opposition = eras[at].re + enemies.count(at) + RIVAL_RESISTANCE * (at in claims)
        faces = winning_faces(setup, kinds[plan.unit].influence, opposition)
        rated.append((plan, faces / DIE_FACES))
    return rated


def plans(grid: Grid, seat: Seat, forces: Forces, targets: Sequence[Cell]) -> list[Plan]:
    """The shortest plan for each target and each type of unit that can control."""
    if not targets:
        return []
    starts = _starts(grid, seat, forces)
    return [
        plan
        for kind in grid.setup.units
        if kind.controls
        for plan in _shortest(grid, seat, forces, starts, kind.name, targets)
    ]


def scouting(grid: Grid, seat: Seat, forces: Forces) -> tuple[int, Action] | None:
    """The turns that it takes to explore with a unit that can be spared, and the first action."""
    house = grid.house_of[seat]
    options: list[tuple[int, int, Action]] = []
    for unit, starts in _starts(grid, seat, forces).items():
        kind = grid.setup.unit[unit]
        for turns, first, at in starts:
            if at != house:
                options.append((turns + 1, kind.influence, first or actions_of(unit, at).explore))
            elif doors := grid.crossings(seat, kind, house):
                action = first or actions_of(unit, at).move(doors[0][0])
                options.append((turns + 2, kind.influence, action))
    if not options:
        return None
    # A strong unit is worth a turn more: it would have to be recruited again.
    strongest = max(kind.influence for kind in grid.setup.units)
    turns, _, first = min(options, key=lambda o: (o[0] + (o[1] == strongest), o[1]))
    return turns, first


def walks(grid: Grid, seat: Seat, unit: Unit, start: Cell) -> dict[Cell, tuple[int, Cell]]:
    """For each tile that a unit can get to by itself: the moves it takes, and the first stop."""
    key = "walks", seat, unit, start
    found: dict[Cell, tuple[int, Cell]] | None = grid.memo.get(key)
    if found is not None:
        return found
    kind = grid.setup.unit[unit]
    if (found := grid.still_true(key, seat, kind, start)) is None:
        found = {}
        # Dijkstra's search, by the moves begun and then the movement spent in the last of them.
        pending = [(0, kind.movement, start, start)]
        while pending:
            moves, spent, cell, stop = heappop(pending)
            if cell in found:
                continue
            found[cell] = moves, stop
            for to, cost in grid.crossings(seat, kind, cell):
                if to not in found:
                    begun, used = moves, spent + cost
                    if used > kind.movement:
                        begun, used = moves + 1, cost
                    heappush(pending, (begun, used, to, to if begun == 1 else stop))
    grid.memo[key] = found
    return found


def _starts(grid: Grid, seat: Seat, forces: Forces) -> dict[Unit, list[_Start]]:
    """For each type of unit: where it stands, and where it could be recruited."""
    kinds, house = grid.setup.unit, grid.house_of[seat]
    starts: dict[Unit, list[_Start]] = {unit: [] for unit in kinds}
    for unit, at in dict.fromkeys(forces.pieces):
        starts[unit].append((0, None, at))
    for unit in dict.fromkeys(forces.reserve):
        sites = [house]
        if kinds[unit].joins_leader:
            sites += [at for name, at in forces.pieces if kinds[name].leader]
        starts[unit] += [(1, actions_of(unit, at).recruit, at) for at in sites]
    return starts


def _walk(grid: Grid, seat: Seat, unit: Unit, start: _Start, to: Cell) -> _Start | None:
    turns, first, at = start
    if at == to:
        return start
    way = walks(grid, seat, unit, at).get(to)
    return way and (turns + way[0], first or actions_of(unit, at).move(way[1]), to)


def _shortest(
    grid: Grid,
    seat: Seat,
    forces: Forces,
    starts: dict[Unit, list[_Start]],
    unit: Unit,
    targets: Sequence[Cell],
) -> Iterable[Plan]:
    """Those that need no new portal come first, and so win ties."""
    own, house = starts[unit], grid.house_of[seat]
    ways_home = [way for start in own if (way := _walk(grid, seat, unit, start, house))]
    home = min(ways_home, key=itemgetter(0), default=None)
    if home and forces.portal:
        own = [*own, (home[0] + 1, home[1] or actions_of(unit, house).use_portal, forces.portal)]
    best: dict[Cell, Plan] = {}
    for turns, first, at in own:
        ways = walks(grid, seat, unit, at)
        for target in targets:
            if target in ways:
                moves, stop = ways[target]
                if target not in best or turns + moves + 1 < best[target].turns:
                    offered = actions_of(unit, at)
                    action = first or (offered.move(stop) if moves else offered.control)
                    best[target] = build(Plan, (turns + moves + 1, False, action, unit, target))

    payer = None
    for target in targets:
        if target in best and best[target].turns <= _PORTAL_TURNS:
            continue
        if payer is None or grid.setup.portal == "here":
            payer = _payer(grid, seat, forces, starts, unit, home, target)
        if payer:
            name, (turns, first, at) = payer
            if target not in best or turns + _PORTAL_TURNS < best[target].turns:
                action = first or actions_of(name, at).create_portal(target)
                best[target] = build(Plan, (turns + _PORTAL_TURNS, True, action, unit, target))
    return best.values()


def _payer(
    grid: Grid,
    seat: Seat,
    forces: Forces,
    starts: dict[Unit, list[_Start]],
    unit: Unit,
    home: _Start | None,
    target: Cell,
) -> tuple[Unit, _Start] | None:
    """Who should pay for a portal, and where. Its turns include getting `unit` to the House."""
    rule, house = grid.setup.portal, grid.house_of[seat]
    best, least = None, (inf, 0)
    for name, kind in grid.setup.unit.items():
        for start in starts[name]:
            ready: _Start | None = start
            if rule != "anywhere":
                paid_at = target if rule == "here" else start[2]
                if paid_at == house:
                    paid_at = next(iter(grid.routes(seat, name, house)), house)
                ready = _walk(grid, seat, name, start, paid_at) if paid_at != house else None
            if ready is None:
                continue
            turns, first, at = ready
            if name == unit:
                # Unless its twin is waiting at home, the unit that paid is recruited again.
                turns += forces.pieces.count((unit, house)) <= (start[2] == house)
            elif home:
                turns += home[0]
            else:
                continue
            if (turns, kind.influence) < least:
                best, least = (name, (turns, first, at)), (turns, kind.influence)
    return best
