"""The pooled game, and the slice of it that one question depends on.

A slice has every transition that changes one of its variables, and takes all others as unknown.
So any choice of variables is sound. A wider one is only more exact, and slower.
"""

from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator
from dataclasses import dataclass, replace
from functools import cached_property, reduce
from itertools import permutations
from operator import or_

from tabletime.games.adventure.model.adventure import LARGEST_TEAM, SMALLEST_TEAM, Adventure
from tabletime.games.adventure.proof.budget import Budget
from tabletime.games.adventure.proof.graph import Assign, Mark
from tabletime.games.adventure.proof.logic import (
    NOISE,
    OVER,
    WON,
    Var,
    Vocabulary,
    both,
    is_story,
    literals,
    pooled,
    variables,
)
from tabletime.games.adventure.proof.ordering import arranged
from tabletime.games.adventure.proof.storyline import Storyline, Way, after_their_needs
from tabletime.games.adventure.proof.transitions import Transition, all_transitions
from tabletime.games.adventure.rules.turns import Referee, opening

_MARKS = ("entry", "card", "ending")
_NEAR_ELEVATORS = 3


def _is_end(var: Var) -> bool:
    return var in (OVER, WON) or var.kind == "ended"


def teams(adventure: Adventure) -> list[tuple[str, ...]]:
    """Every team, in every turn order, smallest first."""
    sizes = range(SMALLEST_TEAM, LARGEST_TEAM + 1)
    return [team for size in sizes for team in permutations(adventure.characters, size)]


@dataclass(frozen=True)
class Slice:
    variables: tuple[Var, ...]
    transitions: tuple[Transition, ...]
    """Roughly in the order of the story."""
    absent: frozenset[Var] = frozenset()
    """Variables outside it that are taken to be false. No proof may rest on such a slice."""
    goal: Var = OVER


class PooledGame:
    def __init__(self, adventure: Adventure, budget: Budget, *, sketch: bool = False) -> None:
        """A `sketch` is good only for its storyline. Its deeds leave out the major alarm, whose
        entry would otherwise be traced anew in each."""
        self.adventure = adventure
        self.words = Vocabulary(adventure, budget)
        self.transitions: list[Transition] = []
        self._changers: defaultdict[Var, dict[Transition, None]] = defaultdict(dict)
        self._needs: defaultdict[Var, dict[Var, None]] = defaultdict(dict)
        self._ways: list[Way] = []
        for transition in all_transitions(self.words, interrupted=not sketch):
            budget.check()
            self.transitions.append(transition)
            self._note_dependencies(transition)
        bound = [id for id, card in adventure.cards.items() if card.bound]
        self.bound = [home for id in bound for home in self.words.homes(id)]
        self.blockers = [home for home in self.bound if adventure.cards[home.id].blocks]

    def _note_dependencies(self, transition: Transition) -> None:
        for id, node in transition.graph.items():
            # One "blunder" transition stands for every deed that matters only through its alarm.
            incidental = transition.kind == "deed" and id in transition.graph.alarmed
            if incidental or not isinstance(node, Assign | Mark) or node.var == NOISE:
                continue
            condition = both(transition.guard, transition.graph.condition(id))
            self._changers[node.var][transition] = None
            self._needs[node.var] |= dict.fromkeys(variables(condition))
            gains = node.value if isinstance(node, Assign) else node.var.kind == "ending"
            if transition.is_real and gains:
                self._ways.append(Way(node.var, transition, condition))

    @cached_property
    def can_lose(self) -> bool:
        return not all(ending.won for ending in self.adventure.endings.values())

    @cached_property
    def openings(self) -> dict[tuple[str, ...], Referee]:
        return {team: opening(self.adventure, len(team), team) for team in teams(self.adventure)}

    @cached_property
    def starts(self) -> list[frozenset[Var]]:
        return list(dict.fromkeys(pooled(referee.state) for referee in self.openings.values()))

    def closure(self, wanted: Iterable[Var], ignoring: Iterable[Var] = ()) -> list[Var]:
        """These variables, and all that they depend on."""
        return after_their_needs(wanted, lambda var: self._needs.get(var, ()), ignoring)

    @cached_property
    def storyline(self) -> Storyline:
        return Storyline(self._ways, (var for start in self.starts for var in start))

    def footprints(self, questions: list[Var], ignoring: Collection[Var]) -> list[int]:
        """Each question's `closure`, as a bit set. Doing all at once is far quicker."""
        found = self.closure(questions, ignoring)
        bits = {var: 0 if var.kind in _MARKS else 1 << n for n, var in enumerate(found)}
        needs = {var: [need for need in self._needs.get(var, ()) if need in bits] for var in found}
        before = None
        while bits != before:
            before = dict(bits)
            for var in found:
                bits[var] = reduce(or_, (bits[need] for need in needs[var]), bits[var])
        return [bits[var] for var in questions]

    def _asked_about(self, found: Iterable[Var]) -> list[Var]:
        needs = (need for var in found if not _is_end(var) for need in self._needs.get(var, ()))
        return [need for need in needs if is_story(need)]

    def _widened(self, found: list[Var], ignoring: Collection[Var] = ()) -> list[Var]:
        """Adds the first way to all that can help or hinder these."""
        return [*found, *self.storyline.route(self._asked_about(found), ignoring)]

    def ending_slices(self, goal: Var = OVER) -> Iterator[Slice]:
        """A lean slice, which settles most adventures, then a wider one, then the full one."""
        statuses = [*self.blockers, *self._asked_about(self.blockers)]
        lean = [*self.storyline.route([goal]), OVER, *statuses]
        tried: list[set[Var]] = []
        for found in (lean, self._widened(lean), self.closure([goal, OVER, *self.blockers])):
            if set(found) not in tried:
                tried.append(set(found))
                part = self._slice(list(dict.fromkeys(found)), choices=goal == WON)
                yield replace(part, goal=goal)

    # These two leave unknown who holds other bound cards, which is most of the cost of a slice.

    def full_slice(self, wanted: list[Var]) -> Slice:
        return self._slice(self.closure(wanted, ignoring=set(self.bound).difference(wanted)))

    def near_slice(self, wanted: list[Var]) -> Slice:
        """The first way to these variables, and to all that can help or hinder that way.

        It leaves unknown how the team opened all but its last few elevators, and how anyone comes
        by a status, so that its size does not grow with the story's.
        """
        opened = [var for var in self.storyline.steps_to(wanted) if var.kind == "unlocked"]
        far = {*opened[:-_NEAR_ELEVATORS], *self.blockers}.difference(wanted)

        def pooled_only(found: list[Var]) -> list[Var]:
            return [var for var in dict.fromkeys(found) if not var.who or var in wanted]

        route = pooled_only(self.storyline.route(wanted, far))
        return self._slice(pooled_only(self._widened(route, far)))

    def quest_slice(self, wanted: list[Var], *, quiet: bool = False) -> Slice:
        """A small one for advice: the first way to these, as if no status ever blocked anyone."""
        route = [var for var in self.storyline.route(wanted) if var not in self.blockers]
        asked = [var for var in self._asked_about(route) if not var.who and var != OVER]
        found = dict.fromkeys([*route, *self.storyline.route(asked)])
        part = self._slice([var for var in found if not var.who or var in route], quiet=quiet)
        return replace(part, absent=frozenset(self.blockers))

    def _slice(self, found: list[Var], *, choices: bool = False, quiet: bool = False) -> Slice:
        """It can keep each choice that may end the game, and can forbid raising the alarm."""
        wanted = {*found, OVER}
        in_story_order = after_their_needs(
            reversed(found), lambda var: [v for v in self.storyline.enablers(var) if v in wanted]
        )
        position = {var: index for index, var in enumerate(in_story_order)}

        def depth(transition: Transition) -> int:
            needed = (var for var, value in literals(transition.guard) if value)
            return max((position.get(var, -1) for var in needed), default=-1)

        changers = (t for var in in_story_order for t in self._changers.get(var, ()))
        transitions = []
        for transition in dict.fromkeys(changers):
            graph = transition.graph.ending_at(NOISE) if quiet else transition.graph
            keep = graph.order if choices and transition.may_end else ()
            transitions.append(replace(transition, graph=graph.sliced(wanted, keep)))
        bits = [var for var in in_story_order if var.kind not in _MARKS and var != OVER]
        order = arranged(bits, transitions, self.blockers)
        return Slice(tuple(order), tuple(sorted(transitions, key=depth)))
