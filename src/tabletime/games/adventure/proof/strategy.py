"""A plan that finishes the game from every state that it covers. Covering them all is the proof."""

from bisect import bisect_left
from collections.abc import Iterator
from dataclasses import dataclass

from tabletime.games.adventure.proof.budget import Budget
from tabletime.games.adventure.proof.graph import Fork
from tabletime.games.adventure.proof.logic import GATHERED, Var, pooled, variables
from tabletime.games.adventure.proof.moves import Move
from tabletime.games.adventure.proof.pilot import Errand
from tabletime.games.adventure.proof.pooled import PooledGame
from tabletime.games.adventure.proof.space import (
    COLLECTED,
    Space,
    States,
    new_manager,
    within_memory,
)
from tabletime.games.adventure.rules.state import State


@dataclass(frozen=True)
class _Rung:
    move: Move
    ways: States
    """Where, and by whom, the move surely leads to a lower rung."""
    covered: States
    """The states of this rung and of all below it."""


class Strategy:
    def __init__(self, space: Space, goal: States | None = None) -> None:
        """Its goal is an ending. Given another, it plans from any state, reachable or not."""
        self.space = space
        self._goal = space.over if goal is None else goal
        self.reachable = space.reach(space.starts()) if goal is None else space.everything
        self.covered = self.reachable & self._goal
        self._rungs: list[_Rung] = []
        forcible = [move for move in reversed(space.moves) if move.is_forcible]
        waits = [move for move in forcible if move.kind == "wait"]
        others = [move for move in forcible if move not in waits]
        # Waiting for a major alarm costs points, so it is the last resort.
        while not self.is_complete and (self._climb(others) or self._climb(waits)):
            pass

    def _climb(self, moves: list[Move]) -> bool:
        """Add a rung for each move that covers new states. Says whether any did."""
        space, before = self.space, self.covered
        settled = self.reachable & space.undisturbed(before)
        for move in moves:
            ways = settled & ~self.covered & space.forces(move, self.covered)
            if ways.satisfiable():
                self.covered |= space.by_someone(ways)
                self._rungs.append(_Rung(move, ways, self.covered))
        return self.covered != before

    @property
    def is_complete(self) -> bool:
        return self.covered == self.reachable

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
            holds = self.space.holds_at
            return tuple(
                who for who in team if holds(rung.ways, true | {Var("actor", who), *given})
            )

        if actors := able():
            return Errand(rung.move, actors, ())
        return Errand(rung.move, able(COLLECTED), helpful_cards(rung.move))


def strategies(game: PooledGame, budget: Budget) -> Iterator[Strategy]:
    """One for each slice, quickest first."""
    for part in game.ending_slices():
        with within_memory():
            strategy = Strategy(Space(game, part, new_manager(), budget))
        yield strategy


def helpful_cards(move: Move) -> tuple[str, ...]:
    """The exchangeable cards that the move needs, or asks about."""
    forks = (node for _, node in move.graph.items() if isinstance(node, Fork))
    formulas = [move.guard, *(edge.condition for fork in forks for edge in fork.edges)]
    found = (var.id for formula in formulas for var in variables(formula) if var.kind == GATHERED)
    return tuple(dict.fromkeys(found))
