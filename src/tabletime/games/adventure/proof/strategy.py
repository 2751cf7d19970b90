"""A plan that finishes the game from every state that it covers. Covering them all is the proof."""

from bisect import bisect_left
from collections.abc import Iterator
from dataclasses import dataclass

from tabletime.games.adventure.proof.budget import Budget
from tabletime.games.adventure.proof.logic import GATHERED, OVER, Var, pooled, variables
from tabletime.games.adventure.proof.logistics import Errand
from tabletime.games.adventure.proof.pooled import PooledGame
from tabletime.games.adventure.proof.space import (
    COLLECTED,
    Space,
    States,
    new_manager,
    within_memory,
)
from tabletime.games.adventure.proof.transitions import Transition
from tabletime.games.adventure.rules.state import State


@dataclass(frozen=True)
class _Rung:
    transition: Transition
    ways: States
    """Where, and by whom, the transition surely leads to a lower rung."""
    covered: States
    """The states of this rung and of all below it."""


class Strategy:
    def __init__(self, space: Space, goal: States | None = None) -> None:
        """Given a goal other than its slice's, it plans from any state, reachable or not."""
        self.space = space
        self._goal = space.goal if goal is None else goal
        self.reachable = space.reach(space.starts()) if goal is None else space.everything
        self.covered = self.reachable & self._goal
        self._rungs: list[_Rung] = []
        forcible = [t for t in reversed(space.transitions) if t.is_forcible]
        waits = [t for t in forcible if t.kind == "wait"]
        others = [t for t in forcible if t not in waits]
        # Waiting for a major alarm costs points, so it is the last resort.
        while not self.is_complete and (self._climb(others) or self._climb(waits)):
            pass

    def _climb(self, transitions: list[Transition]) -> bool:
        """Add a rung for each transition that covers new states. Says whether any did."""
        space, before = self.space, self.covered
        settled = self.reachable & space.undisturbed(before)
        for transition in transitions:
            ways = settled & ~self.covered & space.forces(transition, self.covered)
            if ways.satisfiable():
                self.covered |= space.by_someone(ways)
                self._rungs.append(_Rung(transition, ways, self.covered))
        return self.covered != before

    @property
    def is_complete(self) -> bool:
        return not (self.reachable & ~self.covered & ~self.space.over).satisfiable()

    def rank(self, state: State) -> int | None:
        """0 at the goal. It falls with each errand, and nothing on the way can raise it."""
        true = pooled(state)
        if self.space.holds_at(self._goal, true):
            return 0
        index = bisect_left(self._rungs, True, key=lambda r: self.space.holds_at(r.covered, true))
        return index + 1 if index < len(self._rungs) else None

    def covers(self, true: frozenset[Var]) -> bool:
        return self.space.holds_at(self.covered, true)

    def errand(self, state: State) -> Errand | None:
        rank = self.rank(state)
        if not rank:
            return None
        rung, true = self._rungs[rank - 1], pooled(state)

        def able(*given: Var) -> tuple[str, ...]:
            team = (figure.character for figure in state.team)
            holds, known = self.space.holds_at, true.union(given)
            return tuple(who for who in team if holds(rung.ways, known | {Var("actor", who)}))

        if actors := able():
            return Errand(rung.transition, actors, ())
        return Errand(rung.transition, able(COLLECTED), helpful_cards(rung.transition))


def strategies(game: PooledGame, budget: Budget, goal: Var = OVER) -> Iterator[Strategy]:
    """One for each slice, quickest first."""
    for part in game.ending_slices(goal):
        with within_memory():
            strategy = Strategy(Space(game, part, new_manager(), budget))
        yield strategy


def helpful_cards(transition: Transition) -> tuple[str, ...]:
    """The exchangeable cards that the transition needs, or asks about."""
    asked = [*variables(transition.guard), *transition.graph.tested]
    return tuple(dict.fromkeys(var.id for var in asked if var.kind == GATHERED))
