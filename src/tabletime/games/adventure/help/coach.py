"""Finds the next action on a way to an ending. It plays the very strategy that the proof found."""

from contextlib import suppress
from functools import cached_property
from itertools import islice
from typing import NamedTuple

from tabletime.games.adventure.help.rescue import rescues
from tabletime.games.adventure.model.adventure import Adventure
from tabletime.games.adventure.proof import pilot
from tabletime.games.adventure.proof.budget import Budget, OverBudget
from tabletime.games.adventure.proof.doom import Doom
from tabletime.games.adventure.proof.exact import Search
from tabletime.games.adventure.proof.moves import Move
from tabletime.games.adventure.proof.pooled import PooledGame
from tabletime.games.adventure.proof.space import within_memory
from tabletime.games.adventure.proof.strategy import Strategy, strategies
from tabletime.games.adventure.proof.survey import Survey
from tabletime.games.adventure.rules import scoring
from tabletime.games.adventure.rules.state import State
from tabletime.games.adventure.wire.actions import Action

_PLANNING_SECONDS = 10
_SEARCH_SECONDS = 3
_MOST_OUTCOMES = 500
_MOST_KEPT = 4


class Tip(NamedTuple):
    action: Action
    toward: Move | None
    """The move that the action prepares or carries out, if it is part of the strategy."""
    helps: bool = True
    """False if it only gets a choice or a turn over with."""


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
    def _doom(self) -> Doom | None:
        strategy = self._strategy
        return Doom(strategy.space, strategy.reachable) if strategy else None

    def _rank(self, state: State) -> int | None:
        return 0 if state.ending else self._strategy.rank(state) if self._strategy else None

    def tip(self, state: State) -> Tip | None:
        """None if there is no way to an ending. Raises `OverBudget` if it cannot tell."""
        if self._strategy:
            self._strategy.space.budget = Budget(_SEARCH_SECONDS)
        errand = self._strategy.errand(state) if self._strategy and not state.pending else None
        if errand and (rescue := self._rescue(state)):
            return rescue
        if errand and (action := pilot.next_action(state, errand)):
            return Tip(action, errand.move)
        search = Search(self.adventure, Budget(_SEARCH_SECONDS))
        if (errand or state.pending) and (tip := self._best_way_out(state, search)):
            return tip
        with within_memory():
            if self._doom and not state.pending and self._doom.is_certain(state):
                return None
        # Outside what the proof covers, only trying everything is left.
        paths = search.paths(state, self._is_covered)
        return next((Tip(path[0], None) for _, path in paths), None)

    def _rescue(self, state: State) -> Tip | None:
        """The quickest that loses no ground."""
        rank = self._rank(state) or 0
        for rescue in rescues(self.game, state):
            if (new := self._rank(rescue.end)) is not None and new <= rank:
                return Tip(rescue.path[0], rescue.first)
        return None

    def _is_covered(self, state: State) -> bool:
        return _is_between_turns(state) and self._rank(state) is not None

    def _best_way_out(self, state: State, search: Search) -> Tip | None:
        """The best end to an open choice, or to a turn in which the character must act."""
        ends = islice(search.paths(state, _is_between_turns), _MOST_OUTCOMES)
        ranked = [(rank, end, path) for end, path in ends if (rank := self._rank(end)) is not None]

        def cost(way: tuple[int, State, list[Action]]) -> tuple[int, ...]:
            rank, end, path = way
            lost = end.ending is not None and not end.adventure.endings[end.ending].won
            # The length comes before the niceties, so that advice cannot go round a menu.
            return lost, rank, len(path), end.majors, end.alarm, -scoring.final_score(end)

        if not ranked:
            return None
        rank, _, path = min(ranked, key=cost)
        return Tip(path[0], None, helps=any(rank < other for other, _, _ in ranked))

    def lost_at(self, state: State, topic: str) -> list[str]:
        """Unseen cards that this card or location gives, that count for points, and are gone."""
        location = self.adventure.numbers.get(topic)
        moves = [
            m for m in self.game.moves if topic in m.cards or (location and m.location == location)
        ]
        given = {card for move in moves for card in move.gives}
        wanted = sorted(given.intersection(self._valuable) - state.memory.cards)
        if not wanted:
            return []
        with within_memory():
            return Survey(self.game, Budget(_SEARCH_SECONDS)).out_of_reach(state, wanted)

    @cached_property
    def _valuable(self) -> set[str]:
        """The cards with points, and those on the first way to them."""
        prizes = (id for id, card in self.adventure.cards.items() if card.points > 0)
        homes = [home for id in prizes for home in self.game.words.homes(id)]
        return {
            var.id for var in self.game.storyline.steps_to(homes) if var.kind in ("play", "holds")
        }


def _is_between_turns(state: State) -> bool:
    return state.phase in ("moving", "over")


_coaches: list[Coach] = []


def coach_for(adventure: Adventure) -> Coach:
    """A worker gets a fresh copy of the adventure with each question, so this compares by value."""
    found = (c for c in _coaches if c.adventure is adventure or c.adventure == adventure)
    coach = next(found, None) or Coach(adventure)
    _coaches[:] = [coach, *(other for other in _coaches if other is not coach)][:_MOST_KEPT]
    return coach
