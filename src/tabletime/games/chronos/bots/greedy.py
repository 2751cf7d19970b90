"""Bots that follow their best plan, and pay no heed to what rivals intend."""

from collections.abc import Sequence
from random import Random

from tabletime.core import Seat
from tabletime.games.chronos.bots.knowledge import imagine
from tabletime.games.chronos.bots.plans import Plan, odds, open_eras, plans, scouting
from tabletime.games.chronos.rules.legal import PASS
from tabletime.games.chronos.rules.state import State
from tabletime.games.chronos.wire.actions import Action
from tabletime.games.chronos.wire.view import View

TURN_COST = 1.0
"""What a turn is worth, in points."""


class MediumBot:
    """Follows the plan with the best odds times points, less a cost for each turn."""

    def __init__(self, seed: int) -> None:
        self._seed = seed

    def choose(self, view: View, actions: Sequence[Action]) -> Action:
        # Luck comes from the position, so that a bot needs no memory to be repeatable.
        rng = Random(f"{self._seed}:{view.round}:{view.turn}:{len(view.tiles)}:{view.hand}")
        if view.phase != "play" or view.drawn or view.turn is None:
            return rng.choice([action for action in actions if action != PASS] or actions)
        return actions[actions.index(self.play(imagine(view), view.turn, rng))]

    def play(self, state: State, seat: Seat, rng: Random) -> Action:
        board, forces = state.board, state.forces[seat]
        rated = [
            (self._rate(plan, gain), plan.first)
            for plan in plans(board, seat, forces, open_eras(state, seat))
            if (gain := self._gain(state, seat, plan))
        ]
        if rated:
            best = max(rating for rating, _ in rated)
            return rng.choice([first for rating, first in rated if rating == best])
        scout = scouting(board, seat, forces) if state.pool else None
        return scout[1] if scout else PASS

    def _gain(self, state: State, seat: Seat, plan: Plan) -> float:
        # An era without points still has to be taken before the map is exhausted.
        points = state.board.eras[plan.target].vp or 0.1
        return odds(state, seat, plan.unit, plan.target) * points

    def _rate(self, plan: Plan, gain: float) -> float:
        return gain - TURN_COST * plan.turns


class EasyBot(MediumBot):
    """Goes for what is near, and would rather take a long walk than open a portal."""

    def _rate(self, plan: Plan, gain: float) -> float:
        return gain / 4 - plan.turns - 3 * plan.needs_portal
