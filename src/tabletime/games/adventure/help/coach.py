"""Finds the next action on a way to an ending. It keeps the plans for each adventure."""

from collections.abc import Iterator
from functools import cache, cached_property
from itertools import islice

from tabletime.games.adventure.help.planner import Planner, Tip
from tabletime.games.adventure.help.quests import Quest, all_quests
from tabletime.games.adventure.model.adventure import Adventure
from tabletime.games.adventure.proof.budget import Budget, OverBudget
from tabletime.games.adventure.proof.dead_states import DeadStates
from tabletime.games.adventure.proof.exact import Search
from tabletime.games.adventure.proof.logic import OVER, WON, Var, pooled
from tabletime.games.adventure.proof.pooled import PooledGame, Slice
from tabletime.games.adventure.proof.reachability import Reachability
from tabletime.games.adventure.proof.space import Space, new_manager, within_memory
from tabletime.games.adventure.proof.strategy import Strategy
from tabletime.games.adventure.rules.state import State

_PLANNING_SECONDS = 10
_SEARCH_SECONDS = 3
_MOST_KEPT = 4
_MOST_AIMS, _SLICES_AIMED = 3, 2


class Coach:
    def __init__(self, adventure: Adventure) -> None:
        self.adventure = adventure
        self.game = PooledGame(adventure, Budget(_PLANNING_SECONDS))
        self._dead = cache(lambda strategy: DeadStates(strategy.space, strategy.reachable))
        self._plans: dict[Var, list[Planner]] = {}
        self._unplanned: dict[Var, Iterator[Slice]] = {}
        wins = [id for id, ending in adventure.endings.items() if ending.won]
        self._aims = [Var("ended", id) for id in wins[:_MOST_AIMS]] if len(wins) > 1 else []

    @cached_property
    def _quests(self) -> list[Quest]:
        return list(all_quests(self.game))

    def _planners(self, goal: Var) -> Iterator[Planner]:
        """One for each slice, each made only when those before it could not help."""
        if goal not in self._plans:
            slices = self.game.ending_slices(goal)
            self._plans[goal] = []
            self._unplanned[goal] = islice(slices, _SLICES_AIMED) if goal in self._aims else slices
        made = self._plans[goal]
        yield from made
        while not (made and made[-1].strategy.is_complete):
            if (part := next(self._unplanned[goal], None)) is None:
                return
            try:
                with within_memory():
                    space = Space(self.game, part, new_manager(), Budget(_PLANNING_SECONDS))
                    made.append(Planner(Strategy(space), self._quests))
            except OverBudget:
                self._unplanned[goal] = iter(())
                return
            yield made[-1]

    def tip(self, state: State) -> Tip | None:
        """Toward the first winning ending that the team can force, or else any win, or any ending.

        None if there is no way to an ending. Raises `OverBudget` if it cannot tell.
        """
        if state.pending and (tip := self._last_word(state)):
            return tip
        win = WON if self.game.can_lose else OVER
        for goal in (*self._aims, win):
            for planner in self._planners(goal):
                if tip := planner.tip(state):
                    return tip
        if (tip := self._search(state, win)) or win == OVER:
            return tip
        tips = (planner.tip(state) for planner in self._planners(OVER))
        tip = next(filter(None, tips), None) or self._search(state, OVER)
        return tip._replace(reason="no-win") if tip else None

    def _last_word(self, state: State) -> Tip | None:
        """Where every option ends the game, no plan is needed."""
        search, order = (
            Search(self.adventure, Budget(_SEARCH_SECONDS)),
            list(self.adventure.endings),
        )
        ways = []
        for end, path in search.paths(state, lambda end: end.is_between_turns):
            if end.ending is None:
                return None
            lost = not self.adventure.endings[end.ending].won
            ways.append(((lost, order.index(end.ending), len(path)), path[0]))
        return Tip(min(ways, key=lambda way: way[0])[1], None) if ways else None

    def _search(self, state: State, goal: Var) -> Tip | None:
        """Outside what the proof covers, only trying everything is left."""
        strategies = [planner.strategy for planner in self._plans[goal]]
        if strategies and not state.pending:
            widest = strategies[-1]
            widest.space.budget = Budget(_SEARCH_SECONDS)
            with within_memory():
                if self._dead(widest).includes(state):
                    return None

        def is_safe(end: State) -> bool:
            if end.ending:
                return goal in pooled(end)
            return end.is_between_turns and any(s.rank(end) is not None for s in strategies)

        paths = Search(self.adventure, Budget(_SEARCH_SECONDS)).paths(state, is_safe)
        return next((Tip(path[0], None) for _, path in paths), None)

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
