"""Setup: dealing, laying the map, Houses and crews (C6-C15)."""

from functools import lru_cache
from itertools import combinations_with_replacement
from typing import Any

from tabletime.core import Chance, Seat
from tabletime.games.chronos.model.actions import (
    Action,
    ChooseCrew,
    PlaceHouse,
    PlaceTile,
    Swap,
)
from tabletime.games.chronos.model.setup import Cell, Setup, Tile, Unit
from tabletime.games.chronos.rules.endings import end
from tabletime.games.chronos.rules.grid import Grid, beside
from tabletime.games.chronos.rules.initiative import roll_order
from tabletime.games.chronos.rules.legal import PASS, placement
from tabletime.games.chronos.rules.state import Forces, Log, State, put, without
from tabletime.games.chronos.wire import events

MOST_DEALS = 30

_house = lru_cache(maxsize=1024)(PlaceHouse)


def begin(setup: Setup, players: int, chance: Chance, log: Log) -> State:
    state = State(
        grid=Grid(setup),
        phase="tiles",
        order=tuple(map(Seat, range(players))),
        queue=(),
        round=0,
        forces=tuple(_reserve(setup, seat) for seat in range(players)),
        scores=(0,) * players,
        claims={},
        hands=((),) * players,
    )
    return settle(_deal(state, chance, log), chance, log)


@lru_cache(maxsize=64)
def _reserve(setup: Setup, seat: int) -> Forces:
    units = (unit.name for unit in setup.roster(seat) for _ in range(unit.count))
    return Forces(reserve=tuple(sorted(units)))


def actions(state: State, seat: Seat) -> tuple[Action, ...]:
    grid = state.grid
    if state.phase == "houses":
        return tuple(map(_house, grid.house_sites()))
    if state.phase == "crews":
        return tuple(map(ChooseCrew, crews(grid.setup, seat)))
    tiles = (state.drawn,) if state.drawn else tuple(dict.fromkeys(state.hands[seat]))
    if placements := tuple([placement(tile, site) for tile in tiles for site in grid.sites(tile)]):
        return (*placements, PASS) if state.drawn and grid.setup.may_keep_draw else placements
    if not state.pool:
        return (PASS,)
    swaps = tuple(map(Swap, tiles)) or (Swap(None),)
    return swaps if state.idle_turns >= len(state.order) else (*swaps, PASS)


@lru_cache(maxsize=64)
def crews(setup: Setup, seat: Seat) -> tuple[tuple[Unit, ...], ...]:
    """The crews that a player may start with, besides the leaders."""
    counts = {unit.name: unit.count for unit in setup.roster(seat) if not unit.leader}
    if not isinstance(setup.crew, int):
        return (tuple(unit for unit in setup.crew if unit in counts),)
    return tuple(
        crew
        for crew in combinations_with_replacement(counts, min(setup.crew, sum(counts.values())))
        if all(crew.count(unit) <= counts[unit] for unit in crew)
    )


def apply(state: State, seat: Seat, action: Action, chance: Chance, log: Log) -> State:
    match action:
        case PlaceTile(tile, to):
            state = _place_tile(state, seat, tile, to, log)
        case Swap(tile):
            state = _swap(state, seat, tile, log)
        case PlaceHouse(to):
            log.append(events.HousePlaced(seat, to))
            state = state._replace(grid=state.grid.with_house(to, seat), queue=state.queue[1:])
        case ChooseCrew(units):
            state = _muster(state, seat, units, log)
        case _:
            log.append(events.Passed(seat))
            state = _lay_nothing(state, seat)
    return settle(state, chance, log)


def settle(state: State, chance: Chance, log: Log) -> State:
    """Carry setup on until somebody has a choice to make, dealing again while it is stuck."""
    while True:
        if state.phase == "tiles" and len(state.grid.tiles) == state.map_size:
            state = _close_map(state, chance)
        if state.phase == "houses" and not state.queue:
            state = _offer_crews(state, log)
        if state.phase == "crews" and not state.queue:
            return roll_order(state._replace(phase="play"), 1, chance, log)
        cause = _why_stuck(state)
        if cause is None:
            return state
        if state.deals == MOST_DEALS:
            return end(state, "unplayable", log)
        log.append(events.Redealt(cause))
        state = _deal(state, chance, log)


def hand_size(setup: Setup, players: int) -> int:
    return min(setup.hand_size, len(setup.tiles) // players)


def lay_by_chance(
    setup: Setup, pool: tuple[Tile, ...], size: int, chance: Chance
) -> tuple[Grid, tuple[Tile, ...]]:
    """A map from the top of the pool, and the tiles left. It stays short if no tile fits.

    Each tile goes where it touches most others, which keeps the map compact on a small screen.
    """
    grid = Grid(setup)
    while len(grid.tiles) < size:
        tile = next((tile for tile in dict.fromkeys(pool) if grid.sites(tile)), None)
        if tile is None:
            break
        touching = {site: len(grid.tiles.keys() & beside(site)) for site in grid.sites(tile)}
        most = max(touching.values())
        site = chance.pick([site for site, count in touching.items() if count == most])
        grid, pool = grid.with_tile(site, tile), without(pool, tile)
    return grid, pool


def _deal(state: State, chance: Chance, log: Log) -> State:
    setup = state.grid.setup
    grid, pool, hands = Grid(setup), chance.shuffled(setup.tiles), list(state.hands)
    if setup.quick_start:
        grid, pool = lay_by_chance(setup, pool, state.map_size, chance)
        log.append(events.MapLaid(len(grid.tiles)))
    else:
        size = hand_size(setup, len(state.order))
        for seat in sorted(state.order):
            hands[seat], pool = in_time_order(setup, pool[:size]), pool[size:]
        log.append(events.Dealt(size))
    state = state._replace(
        grid=grid,
        phase="tiles",
        hands=tuple(hands),
        pool=pool,
        deals=state.deals + 1,
        idle_turns=0,
        kept=None,
    )
    return roll_order(state, 0, chance, log)


def in_time_order(setup: Setup, tiles: tuple[Tile, ...]) -> tuple[Tile, ...]:
    return tuple(sorted(tiles, key=setup.rank.__getitem__))


def _why_stuck(state: State) -> events.RedealCause | None:
    grid = state.grid
    if state.phase == "houses":
        return None if grid.house_sites() else "no-house-site"
    if state.phase == "crews" or state.drawn:
        return None
    if any(map(grid.sites, state.hands[state.queue[0]])):
        return None
    if not grid.tiles:
        return "no-opening-era"
    return None if any(map(grid.sites, dict.fromkeys(_unlaid(state)))) else "nothing-fits"


def _unlaid(state: State) -> tuple[Tile, ...]:
    return sum(state.hands, state.pool)


def _place_tile(state: State, seat: Seat, tile: Tile, to: Cell, log: Log) -> State:
    log.append(events.TilePlaced(seat, tile, to))
    hand = state.hands[seat] if state.drawn else without(state.hands[seat], tile)
    grid, hands = state.grid.with_tile(to, tile), put(state.hands, seat, hand)
    return _next_to_lay(state, grid=grid, hands=hands, kept=None, idle_turns=0)


def _swap(state: State, seat: Seat, tile: Tile | None, log: Log) -> State:
    drawn, pool, hand = state.pool[0], state.pool[1:], state.hands[seat]
    if tile is not None:
        pool, hand = (*pool, tile), without(hand, tile)
    fits = bool(state.grid.sites(drawn))
    log.append(events.Swapped(seat, drawn, fits))
    state = state._replace(pool=pool, hands=put(state.hands, seat, hand), drawn=drawn)
    return state if fits else _lay_nothing(state, seat)


def _lay_nothing(state: State, seat: Seat) -> State:
    """A tile that was drawn joins the hand."""
    hands = state.hands
    if state.drawn:
        hands = put(hands, seat, in_time_order(state.grid.setup, (*hands[seat], state.drawn)))
    return _next_to_lay(state, hands=hands, kept=state.drawn, idle_turns=state.idle_turns + 1)


def _next_to_lay(state: State, **changes: Any) -> State:
    return state._replace(queue=state.queue[1:] + state.queue[:1], drawn=None, **changes)


def _close_map(state: State, chance: Chance) -> State:
    order = state.order[::-1]
    pool, hands = chance.shuffled(_unlaid(state)), ((),) * len(state.hands)
    return state._replace(phase="houses", order=order, queue=order, pool=pool, hands=hands)


def _offer_crews(state: State, log: Log) -> State:
    state = state._replace(phase="crews", queue=tuple(sorted(state.order)))
    for seat in state.queue:
        if len(choices := crews(state.grid.setup, seat)) == 1:
            state = _muster(state, seat, choices[0], log)
    return state


def _muster(state: State, seat: Seat, crew: tuple[Unit, ...], log: Log) -> State:
    log.append(events.CrewChosen(seat, crew))
    forces, grid = state.forces[seat], state.grid
    leaders = [unit for unit in forces.reserve if grid.setup.unit[unit].leader]
    for unit in (*leaders, *crew):
        forces = forces.recruit(unit, grid.house_of[seat])
    return state.with_forces(seat, forces)._replace(queue=without(state.queue, seat))
