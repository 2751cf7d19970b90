"""Searches the real game state by state. It is exact, and fits only small adventures."""

from collections import defaultdict
from collections.abc import Callable, Hashable, Iterator
from typing import NamedTuple

from tabletime.games.adventure.model.actions import Action, EnterCode
from tabletime.games.adventure.model.adventure import Adventure
from tabletime.games.adventure.model.flow import spread
from tabletime.games.adventure.proof.budget import Budget, OverBudget
from tabletime.games.adventure.rules import offers
from tabletime.games.adventure.rules.state import State
from tabletime.games.adventure.rules.turns import after

MOST_STATES = 200_000


def every_action(state: State) -> list[Action]:
    """What any seat can do, with one typed code for each reply that a keypad has."""
    listed = dict.fromkeys(a for seat in state.seats for a in offers.offers(state, seat))
    typed = (
        offers.entering(who, EnterCode(number, code))
        for who, number in offers.typeable(state)
        for code in state.adventure.codes[number].attempts().values()
    )
    return [*listed, *typed]


class _Visit(NamedTuple):
    state: State
    parent: int
    action: Action | None


class Search:
    """Breadth first, so its paths are shortest. States that play alike count as one."""

    def __init__(
        self, adventure: Adventure, budget: Budget, most_states: int | None = None
    ) -> None:
        self._budget, self._most_states = budget, most_states or MOST_STATES
        untested = adventure.entries.keys() - adventure.tested_entries
        self._untested = frozenset(("read", id) for id in untested)
        self._pins = any(card.stops("move") for card in adventure.cards.values())

    def _key(self, state: State) -> Hashable:
        team = tuple(
            (f.level, f.elevator, self._pins and f.location, frozenset(f.cards)) for f in state.team
        )
        story = (state.facts - self._untested, frozenset(state.table), state.chapter, state.ending)
        previous = state.previous if state.phase == "moving" else None
        turn = (state.phase, state.turn, previous, state.pending, state.due)
        return team, story, turn, state.cars, state.alarm, state.counts

    def _explore(
        self, visits: list[_Visit], is_goal: Callable[[State], bool]
    ) -> Iterator[tuple[int, int]]:
        """Adds to `visits`, and yields each step between two of them. It stops at goals."""
        numbers = {self._key(visits[0].state): 0}
        for number, visit in enumerate(visits):
            self._budget.check()
            if len(visits) > self._most_states:
                raise OverBudget(f"the exact search passed {self._most_states:,} states")
            for action in (
                () if visit.state.ending or is_goal(visit.state) else every_action(visit.state)
            ):
                state = after(visit.state, action)
                onward = numbers.setdefault(self._key(state), len(visits))
                if onward == len(visits):
                    visits.append(_Visit(state, number, action))
                yield number, onward

    def paths(
        self, start: State, is_goal: Callable[[State], bool]
    ) -> Iterator[tuple[State, list[Action]]]:
        """Each goal state that can be reached without passing another, nearest first."""
        visits, newest = [_Visit(start, 0, None)], 0
        for _, number in self._explore(visits, is_goal):
            if number > newest and is_goal(visits[newest := number].state):
                yield visits[number].state, _path(visits, number)

    def dead_end(self, start: State, *, winning: bool = False) -> list[Action] | None:
        """A shortest path to a live state from which no ending, or no win, can be reached."""
        visits = [_Visit(start, 0, None)]
        sources = defaultdict(list)
        for source, target in self._explore(visits, lambda state: state.ending is not None):
            sources[target].append(source)
        ends = {n: visit.state.ending for n, visit in enumerate(visits) if visit.state.ending}
        goals = (n for n, id in ends.items() if start.adventure.endings[id].won or not winning)
        alive = set(spread(goals, sources.__getitem__))
        stuck = next(
            (n for n in range(len(visits)) if n not in alive and (n not in ends or not n)), None
        )
        return None if stuck is None else _path(visits, stuck)


def _path(visits: list[_Visit], number: int) -> list[Action]:
    path = []
    while (action := visits[number].action) is not None:
        path.append(action)
        number = visits[number].parent
    return path[::-1]
