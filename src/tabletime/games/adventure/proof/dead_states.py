"""Tells, without ever being wrong, that a real state cannot reach the goal."""

from functools import cached_property

from tabletime.games.adventure.proof.logic import Var, pooled
from tabletime.games.adventure.proof.space import Space, States
from tabletime.games.adventure.proof.transitions import Transition
from tabletime.games.adventure.rules.state import Figure, State


class DeadStates:
    def __init__(self, space: Space, reachable: States) -> None:
        self._space = space
        self._reachable = reachable
        self.dead = reachable & ~space.over & ~space.may_reach(space.goal, reachable)
        """The states from which the goal cannot be reached even with every unknown in favour."""
        self._restacked = set(space.game.adventure.targets("restack"))

    @cached_property
    def doubtful(self) -> States:
        """The states from which only transitions that the team cannot surely arrange lead on."""
        space = self._space
        return (
            self._reachable
            & ~space.over
            & ~space.may_reach(space.goal, self._reachable, arranged=True)
        )

    def includes(self, state: State) -> bool:
        true = pooled(state)
        if self._space.holds_at(self.dead, true):
            return True
        return self._space.holds_at(self.doubtful, true) and self._is_held_fast(state, true)

    def _is_held_fast(self, state: State, true: frozenset[Var]) -> bool:
        """Suppose that these statuses last. They do if nothing then lifts one or ends the game."""
        space, held = self._space, state.statuses()
        if not held:
            return False
        limits = {
            transition: space.any_of(
                space.truth(Var("actor", figure.character)).can
                for figure in state.team
                if self._may_do(state, figure, transition)
            )
            for transition in space.transitions
            if transition.kind == "deed"
        }
        lasting = space.all_of(space.truth(Var("holds", c, f.character)).can for f, c in held)
        return not (space.reach(space.state(true), limits) & (space.goal | ~lasting)).satisfiable()

    def _may_do(self, state: State, figure: Figure, transition: Transition) -> bool:
        here, places = figure.location, state.adventure.locations
        there = transition.location and places[transition.location].slot
        if state.blocked(figure, "move") and there and there != (here and places[here].slot):
            return False
        for card in (card for card in transition.cards if card not in self._restacked):
            holder = state.holder(card)
            if holder is None or holder is figure or state.adventure.cards[card].copies:
                continue
            if state.blocked(holder, "exchange") or state.blocked(figure, "exchange"):
                return False
        return True
