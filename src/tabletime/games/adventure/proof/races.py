"""Looks for a lost race: a state from which time runs out before any win.

The pooled game cannot see one, as it does not count the turns that a deed takes. Players who
dawdle find one soon, and so near the end an exact search is small.
"""

from collections.abc import Sequence
from random import Random

from tabletime.games.adventure.model.actions import Action
from tabletime.games.adventure.proof import logistics
from tabletime.games.adventure.proof.budget import Budget, OverBudget
from tabletime.games.adventure.proof.dead_ends import DeadEnd
from tabletime.games.adventure.proof.exact import Search, every_action
from tabletime.games.adventure.proof.logic import WON, pooled
from tabletime.games.adventure.proof.pooled import PooledGame
from tabletime.games.adventure.rules import offers
from tabletime.games.adventure.rules.state import State
from tabletime.games.adventure.rules.turns import after

_GAMES, _LONGEST_GAME = 20, 300
_DAWDLING = 0.6
_MOST_STATES = 400


def lost_race(game: PooledGame, budget: Budget) -> DeadEnd | None:
    rng, search = Random(0), Search(game.adventure, budget, _MOST_STATES)
    team, referee = next(iter(game.openings.items()))

    def is_hopeless(path: Sequence[Action]) -> bool:
        state = referee.state
        for action in path:
            if state.ending or not offers.is_allowed(state, action):
                return False
            state = after(state, action)
        try:
            return not state.ending and not any(search.paths(state, lambda s: WON in pooled(s)))
        except OverBudget:
            return False

    for _ in range(_GAMES):
        path = _dawdle(referee.state, rng)
        if path and is_hopeless(path):
            # A ride and the action after it can only go together, so pairs are tried too.
            for size in (1, 2, 1):
                for at in reversed(range(len(path))):
                    if is_hopeless(shorter := [*path[:at], *path[at + size :]]):
                        path = shorter
            return DeadEnd(team, tuple(path))
    return None


def _dawdle(state: State, rng: Random) -> list[Action] | None:
    """The actions before the one that loses the game, if one does."""
    path: list[Action] = []
    while not state.ending and len(path) < _LONGEST_GAME:
        idle = not state.pending and rng.random() < _DAWDLING and logistics.idle(state)
        path.append(idle or rng.choice(every_action(state)))
        state = after(state, path[-1])
    return path[:-1] if state.ending and WON not in pooled(state) else None
