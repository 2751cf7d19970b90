"""The quickest ways for a player to attempt an era, or to explore."""

from collections.abc import Iterator, Sequence
from heapq import heappop, heappush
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
from tabletime.games.chronos.rules.state import Forces, State


class Plan(NamedTuple):
    turns: int
    """Up to and including the attempt."""
    needs_portal: bool
    first: Action
    unit: Unit
    target: Cell


class _Start(NamedTuple):
    """A place where a unit is, or can be after some turns that begin with `first`."""

    turns: int
    first: Action | None
    at: Cell


def open_eras(state: State, seat: Seat) -> list[Cell]:
    return [cell for cell in state.grid.eras if is_open(state, seat, cell)]


def worth(setup: Setup, era: Era) -> float:
    """The points that the strongest unit can expect from one attempt."""
    influence = max(unit.influence for unit in setup.units if unit.controls)
    return era.vp * winning_faces(setup, influence, era.re) / DIE_FACES


def find_worth(state: State) -> float:
    """The same for whatever one exploration turns up."""
    setup = state.grid.setup
    total = sum(worth(setup, setup.era[tile]) for tile in state.pool if tile in setup.era)
    return (1 - 1 / DIE_FACES) * total / max(1, len(state.pool))


def with_odds(state: State, seat: Seat, found: list[Plan]) -> Iterator[tuple[Plan, float]]:
    """Each plan with the chance of its attempt, if the enemies there stay."""
    setup, eras = state.grid.setup, state.grid.eras
    enemies = [at for other in state.order if other != seat for _, at in state.forces[other].pieces]
    for plan in found:
        opposition = eras[plan.target].re + enemies.count(plan.target)
        if plan.target in state.claims:
            opposition += RIVAL_RESISTANCE
        yield plan, winning_faces(setup, setup.unit[plan.unit].influence, opposition) / DIE_FACES


def plans(grid: Grid, seat: Seat, forces: Forces, targets: Sequence[Cell]) -> list[Plan]:
    """The shortest plan for each target and each type of unit that can control."""
    found: list[Plan] = []
    for kind in grid.setup.units:
        if kind.controls:
            best: dict[Cell, Plan] = {}
            for plan in _all_plans(grid, seat, forces, kind.name, targets):
                if plan.target not in best or plan.turns < best[plan.target].turns:
                    best[plan.target] = plan
            found += best.values()
    return found


def scouting(grid: Grid, seat: Seat, forces: Forces) -> tuple[int, Action] | None:
    """The turns that it takes to explore with a unit that can be spared, and the first action."""
    house = grid.house_of[seat]
    options: list[tuple[int, int, Action]] = []
    for unit, kind in grid.setup.unit.items():
        for turns, first, at in _starts(grid, seat, forces, unit):
            if at != house:
                options.append((turns + 1, kind.influence, first or actions_of(unit, at).explore))
            elif door := next(iter(grid.routes(seat, unit, house)), None):
                options.append(
                    (turns + 2, kind.influence, first or actions_of(unit, at).move(door))
                )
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
    if found is None:
        found = grid.memo[key] = {}
        kind = grid.setup.unit[unit]
        # Dijkstra's search, by the moves begun and then the movement spent in the last of them.
        pending = [(0, kind.movement, start, start)]
        while pending:
            moves, spent, cell, stop = heappop(pending)
            if cell in found:
                continue
            found[cell] = moves, stop
            for to, cost in grid.crossings(seat, kind, cell):
                begun, used = moves, spent + cost
                if used > kind.movement:
                    begun, used = moves + 1, cost
                heappush(pending, (begun, used, to, to if begun == 1 else stop))
    return found


def _starts(grid: Grid, seat: Seat, forces: Forces, unit: Unit) -> list[_Start]:
    kinds = grid.setup.unit
    starts = [_Start(0, None, at) for name, at in dict.fromkeys(forces.pieces) if name == unit]
    if unit in forces.reserve:
        sites = [grid.house_of[seat]]
        if kinds[unit].joins_leader:
            sites += [at for name, at in forces.pieces if kinds[name].leader]
        starts += [_Start(1, actions_of(unit, at).recruit, at) for at in sites]
    return starts


def _walk(grid: Grid, seat: Seat, unit: Unit, start: _Start, to: Cell) -> _Start | None:
    way = walks(grid, seat, unit, start.at).get(to)
    if way is None:
        return None
    moves, stop = way
    first = start.first or (actions_of(unit, start.at).move(stop) if moves else None)
    return _Start(start.turns + moves, first, to)


def _all_plans(
    grid: Grid, seat: Seat, forces: Forces, unit: Unit, targets: Sequence[Cell]
) -> Iterator[Plan]:
    """Those that need no new portal come first, and so win ties."""
    starts = _starts(grid, seat, forces, unit)
    ways_home = (_walk(grid, seat, unit, start, grid.house_of[seat]) for start in starts)
    home = min(filter(None, ways_home), key=lambda start: start.turns, default=None)
    if home and forces.portal:
        step = home.first or actions_of(unit, home.at).use_portal
        starts.append(_Start(home.turns + 1, step, forces.portal))
    for turns, first, at in starts:
        ways, own = walks(grid, seat, unit, at), actions_of(unit, at)
        for target in targets:
            if target in ways:
                moves, stop = ways[target]
                step = first or (own.move(stop) if moves else own.control)
                yield Plan(turns + moves + 1, False, step, unit, target)

    payer = None
    for target in targets:
        if payer is None or grid.setup.portal == "here":
            payer = _payer(grid, seat, forces, unit, home, target)
        if payer:
            name, (turns, first, at) = payer
            step = first or actions_of(name, at).create_portal(target)
            yield Plan(turns + 3, True, step, unit, target)


def _payer(
    grid: Grid, seat: Seat, forces: Forces, unit: Unit, home: _Start | None, target: Cell
) -> tuple[Unit, _Start] | None:
    """Who should pay for a portal, and where. Its turns include getting `unit` to the House."""
    rule, house = grid.setup.portal, grid.house_of[seat]
    options = []
    for name, kind in grid.setup.unit.items():
        for start in _starts(grid, seat, forces, name):
            paid_at = target if rule == "here" else start.at
            if rule == "field" and paid_at == house:
                paid_at = next(iter(grid.routes(seat, name, house)), house)
            ready = _walk(grid, seat, name, start, paid_at)
            if ready is None or (rule != "anywhere" and paid_at == house):
                continue
            if name == unit:
                # Unless its twin is waiting at home, the unit that paid is recruited again.
                wait = 0 if forces.pieces.count((unit, house)) > (start.at == house) else 1
            elif home:
                wait = home.turns
            else:
                continue
            turns = ready.turns + wait
            options.append(((turns, kind.influence), name, ready._replace(turns=turns)))
    return min(options, key=lambda option: option[0])[1:] if options else None
