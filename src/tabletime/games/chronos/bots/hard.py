"""A bot that tries each action, over every way the dice and the draw can fall."""

from collections.abc import Sequence
from random import Random

from tabletime.core import Seat
from tabletime.games.chronos.bots.greedy import MediumBot, best_of
from tabletime.games.chronos.model.actions import Action, ChooseCrew, PlaceHouse, PlaceTile
from tabletime.games.chronos.rules.legal import PASS
from tabletime.games.chronos.rules.state import State
from tabletime.games.chronos.strategy.appraisal import Appraiser
from tabletime.games.chronos.strategy.lookahead import candidates, closeness, laid, values
from tabletime.games.chronos.strategy.siting import house_value, map_value

_MOST_PLACEMENTS = 24
"""This bounds the work of one move, whatever the variant."""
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
        nearest = sorted(options, key=lambda option: -closeness(state, seat, option.to))
        return best_of(
            nearest[:_MOST_PLACEMENTS],
            lambda option: appraiser.value(laid(after, option.tile, option.to)),
            rng,
        )

    def play(self, state: State, seat: Seat, actions: Sequence[Action], rng: Random) -> Action:
        worthy = candidates(state, seat, actions, rng)
        value = values(state, seat, [*worthy, PASS])
        best = best_of(dict.fromkeys(worthy), value.__getitem__, rng)
        if value[best] - value[PASS] < _WORTHWHILE:
            return super().play(state, seat, actions, rng)
        return best
