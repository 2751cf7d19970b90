"""A bot that tries each action, over every way the dice and the draw can fall."""

from collections import Counter
from collections.abc import Iterator, Sequence
from random import Random

from tabletime.core import Seat
from tabletime.core.chance import LoggedChance
from tabletime.games.chronos.bots.greedy import MediumBot, best_of
from tabletime.games.chronos.model.actions import Action, ChooseCrew, Explore, PlaceHouse, PlaceTile
from tabletime.games.chronos.model.setup import Cell, Tile
from tabletime.games.chronos.rules.control import DIE_FACES, try_control, weigh
from tabletime.games.chronos.rules.grid import beside
from tabletime.games.chronos.rules.legal import PASS, sites_for_find
from tabletime.games.chronos.rules.state import State
from tabletime.games.chronos.rules.turns import deploy
from tabletime.games.chronos.strategy.appraisal import Appraiser
from tabletime.games.chronos.strategy.plans import open_eras, worth
from tabletime.games.chronos.strategy.siting import house_value, map_value

# These bound the work of one move, whatever the variant.
_MOST_ACTIONS = 60
_MOST_PLACEMENTS = 24
_MOST_PORTAL_SITES = 6
_MOST_FINDS = 12

_WORTHWHILE = 0.01
"""An action that gains less than this over passing is aimless."""


class HardBot(MediumBot):
    def place_tile(self, state: State, seat: Seat, options: list[PlaceTile], rng: Random) -> Action:
        """Houses go down in reverse order: build the map that suits our turn to pick."""
        pick, players = state.order[::-1].index(seat), len(state.order)
        return best_of(
            rng.sample(options, min(len(options), _MOST_PLACEMENTS)),
            lambda option: map_value(state.grid.with_tile(option.to, option.tile), pick, players),
            rng,
        )

    def place_house(
        self, state: State, seat: Seat, options: list[PlaceHouse], rng: Random
    ) -> Action:
        return best_of(options, lambda option: house_value(state.grid, option.to), rng)

    def choose_crew(self, state: State, options: Sequence[Action], rng: Random) -> Action:
        """Any unit can pay for a portal, so take those that can also win an era."""
        kinds = state.grid.setup.unit
        crews = [option for option in options if isinstance(option, ChooseCrew)]
        return best_of(
            crews, lambda c: sum(kinds[u].influence for u in c.units if kinds[u].controls), rng
        )

    def place_find(self, state: State, seat: Seat, options: list[PlaceTile], rng: Random) -> Action:
        appraiser, after = Appraiser(state, seat), state.after_turn(state.forces)
        nearest = sorted(options, key=lambda option: -_closeness(state, seat, option.to))
        return best_of(
            nearest[:_MOST_PLACEMENTS],
            lambda option: appraiser.value(_laid(after, option.tile, option.to)),
            rng,
        )

    def play(self, state: State, seat: Seat, actions: Sequence[Action], rng: Random) -> Action:
        appraiser, after = Appraiser(state, seat), state.after_turn(state.forces)
        values = {
            action: sum(p * appraiser.value(end) for p, end in _outcomes(after, seat, action))
            for action in _candidates(state, seat, actions, rng)
        }
        best = best_of(values, values.__getitem__, rng)
        if values[best] - appraiser.value(after) < _WORTHWHILE:
            return super().play(state, seat, actions, rng)
        return best


def _candidates(state: State, seat: Seat, actions: Sequence[Action], rng: Random) -> list[Action]:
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
        yield 1, state.with_forces(seat, deploy(state, seat, action, []))


def _finds(state: State, seat: Seat, action: Explore) -> Iterator[tuple[float, State]]:
    state = state.with_forces(seat, state.forces[seat].give_up(action.unit, action.at))
    likeliest = Counter(state.pool).most_common(_MOST_FINDS)
    total, nothing = sum(copies for _, copies in likeliest), 1.0
    for tile, copies in likeliest:
        if sites := sites_for_find(state.grid, tile, action.at):
            chance = (1 - 1 / DIE_FACES) * copies / total
            nothing -= chance
            yield chance, _laid(state, tile, max(sites, key=lambda s: _closeness(state, seat, s)))
    yield nothing, state


def _laid(state: State, tile: Tile, site: Cell) -> State:
    return state._replace(grid=state.grid.with_tile(site, tile))


def _closeness(state: State, seat: Seat, site: Cell) -> int:
    """A quick guess at a good site for a find: by our House or our units, and not by a rival's."""
    near = beside(site)
    houses = sum(3 if who == seat else -2 for at, who in state.grid.houses.items() if at in near)
    return houses + any(at in near for _, at in state.forces[seat].pieces)
