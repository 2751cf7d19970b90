"""Bots that follow their best plan, and pay no heed to what rivals intend."""

from collections.abc import Callable, Iterable, Sequence
from math import inf
from random import Random
from typing import TypeVar

from tabletime.core import Seat
from tabletime.games.chronos.model.actions import Action, ChooseCrew, PlaceHouse, PlaceTile
from tabletime.games.chronos.model.setup import Cell
from tabletime.games.chronos.rules.grid import beside
from tabletime.games.chronos.rules.legal import PASS
from tabletime.games.chronos.rules.state import State
from tabletime.games.chronos.strategy.knowledge import state_from
from tabletime.games.chronos.strategy.plans import (
    find_worth,
    open_eras,
    plans,
    scouting,
    with_odds,
    worth,
)
from tabletime.games.chronos.strategy.siting import walkable_eras
from tabletime.games.chronos.wire.view import View

T = TypeVar("T")

_TURN_COST = 1.25
"""What a turn is worth, in points."""
_TURNS_TO_TAKE_A_FIND = 2
_ROOMY = 0.7
"""A site is no dead end if it leads to this share of the eras that the best one does."""


def best_of(items: Iterable[T], rate: Callable[[T], float], rng: Random) -> T:
    """The highest rated, with ties broken by chance."""
    rated = [(rate(item), item) for item in items]
    best = max(rating for rating, _ in rated)
    return rng.choice([item for rating, item in rated if rating == best])


class MediumBot:
    """Follows the plan with the best odds times points, less a cost for each turn."""

    def __init__(self, seed: int) -> None:
        self._seed = seed

    def choose(self, view: View, actions: Sequence[Action]) -> Action:
        if len(actions) == 1:
            return actions[0]
        # Luck comes from the position, so that a bot needs no memory to be repeatable.
        rng = Random(f"{self._seed}:{view.round}:{view.turn}:{len(view.tiles)}:{view.hand}")
        state, seat = state_from(view), view.turn
        if seat is None:
            return self.choose_crew(state, actions, rng)
        if view.phase == "houses":
            sites = [action for action in actions if isinstance(action, PlaceHouse)]
            return self.place_house(state, seat, sites, rng)
        if placements := [action for action in actions if isinstance(action, PlaceTile)]:
            place = self.place_find if view.phase == "play" else self.place_tile
            return place(state, seat, placements, rng)
        if view.phase == "tiles":
            return rng.choice([action for action in actions if action != PASS])
        return actions[actions.index(self.play(state, seat, actions, rng))]

    def place_tile(self, state: State, seat: Seat, options: list[PlaceTile], rng: Random) -> Action:
        return rng.choice(options)

    def place_house(
        self, state: State, seat: Seat, options: list[PlaceHouse], rng: Random
    ) -> Action:
        grid = state.grid

        def richness(site: PlaceHouse) -> float:
            return sum(worth(grid.setup, grid.eras[c]) for c in beside(site.to) if c in grid.eras)

        return best_of(options, richness, rng)

    def choose_crew(self, state: State, options: Sequence[Action], rng: Random) -> Action:
        return rng.choice(options)

    def place_find(self, state: State, seat: Seat, options: list[PlaceTile], rng: Random) -> Action:
        """Where it is quickest to get to."""

        def prospects(option: PlaceTile) -> float:
            laid = state._replace(grid=state.grid.with_tile(option.to, option.tile))
            targets = [option.to] if option.to in laid.grid.eras else []
            return max((rating for rating, _ in self._rated(laid, seat, targets)), default=-inf)

        return best_of(options, prospects, rng)

    def play(self, state: State, seat: Seat, actions: Sequence[Action], rng: Random) -> Action:
        rated = self._rated(state, seat, open_eras(state, seat))
        if state.pool and (scout := scouting(state.grid, seat, state.forces[seat])):
            rated.append(
                (self._value(find_worth(state), scout[0] + _TURNS_TO_TAKE_A_FIND, False), scout[1])
            )
        return best_of(rated, lambda option: option[0], rng)[1] if rated else PASS

    def _rated(self, state: State, seat: Seat, targets: list[Cell]) -> list[tuple[float, Action]]:
        """The rating and the first action of each plan that has a chance."""
        eras, found = state.grid.eras, plans(state.grid, seat, state.forces[seat], targets)
        return [
            (self._value(odds * eras[plan.target].vp, plan.turns, plan.needs_portal), plan.first)
            for plan, odds in with_odds(state, seat, found)
            if odds
        ]

    def _value(self, gain: float, turns: int, needs_portal: bool) -> float:
        return gain - _TURN_COST * turns


class EasyBot(MediumBot):
    """A beginner: it settles where there is room to walk, takes a bit of everything, goes for
    what is near before what is rich, and would rather take a long walk than open a portal."""

    def place_house(
        self, state: State, seat: Seat, options: list[PlaceHouse], rng: Random
    ) -> Action:
        reach = {site: walkable_eras(state.grid, seat, site.to) for site in options}
        enough = _ROOMY * max(reach.values())
        return rng.choice([site for site in options if reach[site] >= enough])

    def choose_crew(self, state: State, options: Sequence[Action], rng: Random) -> Action:
        crews = [option for option in options if isinstance(option, ChooseCrew)]
        return best_of(crews, lambda crew: len(set(crew.units)), rng)

    def _value(self, gain: float, turns: int, needs_portal: bool) -> float:
        return gain / 4 - turns - 3 * needs_portal
