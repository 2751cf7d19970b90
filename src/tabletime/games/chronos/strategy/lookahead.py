"""What each action is worth, over every way that the die and the draw can fall."""

from collections import Counter
from collections.abc import Iterator, Sequence
from random import Random

from tabletime.core import Seat
from tabletime.core.chance import LoggedChance
from tabletime.games.chronos.model.actions import Action, Explore
from tabletime.games.chronos.model.setup import Cell, Tile
from tabletime.games.chronos.rules.control import DIE_FACES, try_control, weigh
from tabletime.games.chronos.rules.grid import beside
from tabletime.games.chronos.rules.legal import PASS, sites_for_find
from tabletime.games.chronos.rules.state import State
from tabletime.games.chronos.rules.turns import deploy
from tabletime.games.chronos.strategy.appraisal import Appraiser
from tabletime.games.chronos.strategy.plans import open_eras, worth

# These bound the work of one move, whatever the variant.
_MOST_ACTIONS = 60
_MOST_PORTAL_SITES = 6
_MOST_FINDS = 12


def values(state: State, seat: Seat, actions: Sequence[Action]) -> dict[Action, float]:
    """In points. Only their differences mean anything."""
    appraiser, after = Appraiser(state, seat), state.after_turn(state.forces)
    return {
        action: sum(p * appraiser.value(end) for p, end in _outcomes(after, seat, action))
        for action in dict.fromkeys(actions)
    }


def candidates(state: State, seat: Seat, actions: Sequence[Action], rng: Random) -> list[Action]:
    """Leaves out portals to poor or taken eras, and exploring with any but the weakest unit."""
    grid = state.grid
    ranked = sorted(open_eras(state, seat), key=lambda cell: -worth(grid.setup, grid.eras[cell]))
    portal_sites = ranked[:_MOST_PORTAL_SITES]
    explores = [action for action in actions if isinstance(action, Explore)]
    scout = min(explores, key=lambda a: grid.setup.unit[a.unit].influence, default=PASS)
    others = [
        action
        for action in actions
        if action.type not in ("explore", "pass", "control")
        and (action.type != "create-portal" or action.to in portal_sites)
    ]
    if len(others) > _MOST_ACTIONS:
        others = rng.sample(others, _MOST_ACTIONS)
    return [scout, *(action for action in actions if action.type == "control"), *others]


def _outcomes(state: State, seat: Seat, action: Action) -> Iterator[tuple[float, State]]:
    """Each position that an action can lead to, with its chance."""
    if action.type == "control":
        chance = weigh(state, seat, action.unit, action.at).percent / 100
        for weight, draw in (chance, DIE_FACES - 1), (1 - chance, 0):
            if weight:
                loaded = LoggedChance([draw])
                yield weight, try_control(state, seat, action.unit, action.at, loaded, [])
    elif action.type == "explore":
        yield from _finds(state, seat, action)
    else:
        yield 1, state.with_forces(seat, deploy(state, seat, action))


def _finds(state: State, seat: Seat, action: Explore) -> Iterator[tuple[float, State]]:
    state = state.with_forces(seat, state.forces[seat].give_up(action.unit, action.at))
    likeliest = Counter(state.pool).most_common(_MOST_FINDS)
    total, nothing = sum(copies for _, copies in likeliest), 1.0
    for tile, copies in likeliest:
        if sites := sites_for_find(state.grid, tile, action.at):
            chance = (1 - 1 / DIE_FACES) * copies / total
            nothing -= chance
            yield chance, laid(state, tile, max(sites, key=lambda s: closeness(state, seat, s)))
    yield nothing, state


def laid(state: State, tile: Tile, site: Cell) -> State:
    return state._replace(grid=state.grid.with_tile(site, tile))


def closeness(state: State, seat: Seat, site: Cell) -> int:
    """A quick guess at a good site for a find: by our House or our units, and not by a rival's."""
    near = beside(site)
    houses = sum(3 if who == seat else -2 for at, who in state.grid.houses.items() if at in near)
    return houses + any(at in near for _, at in state.forces[seat].pieces)
