"""Finds the next action on a way to an ending. It keeps the plans for each adventure."""

from contextlib import suppress
from functools import cached_property

from tabletime.games.adventure.help.planner import Planner, Tip
from tabletime.games.adventure.help.quests import all_quests
from tabletime.games.adventure.model.adventure import Adventure
from tabletime.games.adventure.proof.budget import Budget, OverBudget
from tabletime.games.adventure.proof.dead_states import DeadStates
from tabletime.games.adventure.proof.exact import Search
from tabletime.games.adventure.proof.pooled import PooledGame
from tabletime.games.adventure.proof.reachability import Reachability
from tabletime.games.adventure.proof.space import within_memory
from tabletime.games.adventure.proof.strategy import Strategy, strategies
from tabletime.games.adventure.rules.state import State

_PLANNING_SECONDS = 10
_SEARCH_SECONDS = 3
_MOST_KEPT = 4


class Coach:
    def __init__(self, adventure: Adventure) -> None:
        self.adventure = adventure
        self.game = PooledGame(adventure, Budget(_PLANNING_SECONDS))

    @cached_property
    def _strategy(self) -> Strategy | None:
        strategy = None
        with suppress(OverBudget):
            for strategy in strategies(self.game, Budget(_PLANNING_SECONDS)):
                if strategy.is_complete:
                    break
        return strategy

    @cached_property
    def _dead(self) -> DeadStates | None:
        strategy = self._strategy
        return DeadStates(strategy.space, strategy.reachable) if strategy else None

    @cached_property
    def _planner(self) -> Planner | None:
        return Planner(self._strategy, list(all_quests(self.game))) if self._strategy else None

    def tip(self, state: State) -> Tip | None:
        """None if there is no way to an ending. Raises `OverBudget` if it cannot tell."""
        if self._planner and (tip := self._planner.tip(state)):
            return tip
        if self._strategy:
            self._strategy.space.budget = Budget(_SEARCH_SECONDS)
        with within_memory():
            if self._dead and not state.pending and self._dead.includes(state):
                return None
        # Outside what the proof covers, only trying everything is left.
        paths = Search(self.adventure, Budget(_SEARCH_SECONDS)).paths(state, self._is_covered)
        return next((Tip(path[0], None) for _, path in paths), None)

    def _is_covered(self, state: State) -> bool:
        if state.ending or self._strategy is None:
            return state.ending is not None
        return state.is_between_turns and self._strategy.rank(state) is not None

    def lost_at(self, state: State, topic: str) -> list[str]:
        """Unseen cards that this card or location gives, that count for points, and are gone."""
        location = self.adventure.numbers.get(topic, topic)
        about = (t for t in self.game.transitions if topic in t.cards or t.location == location)
        given = {card for transition in about for card in transition.gives}
        wanted = sorted(given.intersection(self._valuable) - state.memory.cards)
        if not wanted:
            return []
        with within_memory():
            return Reachability(self.game, Budget(_SEARCH_SECONDS)).out_of_reach(state, wanted)

    @cached_property
    def _valuable(self) -> set[str]:
        """The cards with points, and those on the first way to them."""
        prizes = (id for id, card in self.adventure.cards.items() if card.points > 0)
        homes = [home for id in prizes for home in self.game.words.homes(id)]
        return {
            var.id for var in self.game.storyline.steps_to(homes) if var.kind in ("play", "holds")
        }


_coaches: list[Coach] = []


def coach_for(adventure: Adventure) -> Coach:
    """A worker gets a fresh copy of the adventure with each question, so this compares by value."""
    found = (c for c in _coaches if c.adventure is adventure or c.adventure == adventure)
    coach = next(found, None) or Coach(adventure)
    _coaches[:] = [coach, *(other for other in _coaches if other is not coach)][:_MOST_KEPT]
    return coach
