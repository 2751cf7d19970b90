"""Sets of a slice's states as binary decision diagrams, and what transitions do to them."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import contextmanager
from functools import reduce
from typing import NamedTuple

from oxidd.bcdd import BCDDFunction, BCDDManager
from oxidd.util import BooleanOperator, DDMemoryError

from tabletime.games.adventure.proof.budget import Budget, OverBudget
from tabletime.games.adventure.proof.graph import (
    EXIT,
    Fork,
    Fused,
    Graph,
    Mark,
    Recast,
    Run,
)
from tabletime.games.adventure.proof.logic import GATHERED, OVER, Formula, Var
from tabletime.games.adventure.proof.pooled import PooledGame, Slice
from tabletime.games.adventure.proof.transitions import Transition

States = BCDDFunction
_Before = Callable[[Fused, dict[int, States]], States]

MOST_NODES = 12_000_000
_CACHE_ENTRIES = 1 << 19
COLLECTED = Var("collected")
"""True while a transition is tried with the cards that it needs in the actor's hand."""
_CHANGED = Var("changed")


class Truth(NamedTuple):
    """Where a formula can be true and where it can be false. With an unknown, these overlap."""

    can: States
    can_fail: States


def new_manager() -> BCDDManager:
    return BCDDManager(MOST_NODES, _CACHE_ENTRIES, 1)


@contextmanager
def within_memory() -> Iterator[None]:
    try:
        yield
    except DDMemoryError:
        raise OverBudget(f"its decision diagrams grew past {MOST_NODES:,} nodes") from None


def _given(states: States, bits: States, values: States) -> States:
    return states.apply_exists(BooleanOperator.AND, values, bits)


class Space:
    """A set at rest never mentions the actor. Variables outside the slice are unknown."""

    def __init__(self, game: PooledGame, part: Slice, manager: BCDDManager, budget: Budget) -> None:
        self.game, self.transitions, self.budget = game, part.transitions, budget
        cast = list(game.adventure.characters)
        actors = [Var("actor", who) for who in cast]
        self._story = [OVER, *(Var("team", who) for who in cast), *part.variables]
        # Nearly every guard asks about the actor and their statuses, so these go first.
        personal = [Var(kind, who) for who in cast for kind in ("actor", "team")]
        personal += [var for var in part.variables if var.who]
        order = list(dict.fromkeys([COLLECTED, _CHANGED, OVER, *personal, *self._story]))
        manager.add_vars(max(0, len(order) - manager.num_vars()))
        self._numbers = {var: number for number, var in enumerate(order)}
        self._bits = {var: manager.var(number) for var, number in self._numbers.items()}
        self.everything, self.nothing = manager.true(), manager.false()
        self._truths: dict[Formula, Truth] = dict.fromkeys(
            part.absent, Truth(self.nothing, self.everything)
        )
        self._runs: dict[frozenset[tuple[Var, bool]], tuple[States, States]] = {}
        self.over = self._bits[OVER]
        self.goal = self._bits[part.goal]
        self._actors = self.all_of(self._bits[actor] for actor in actors)
        self._scratch = self._actors & self._bits[COLLECTED]
        self._one_actor = self.any_of(
            self._bits[Var("team", actor.id)] & self._exactly(actors, {actor}) for actor in actors
        )

    def all_of(self, sets: Iterable[States]) -> States:
        return reduce(States.__and__, sets, self.everything)

    def any_of(self, sets: Iterable[States]) -> States:
        return reduce(States.__or__, sets, self.nothing)

    def _exactly(self, variables: list[Var], true: Iterable[Var]) -> States:
        true = set(true)
        return self.all_of(self._is(var, var in true) for var in reversed(variables))

    def _is(self, var: Var, value: bool) -> States:
        return self._bits[var] if value else ~self._bits[var]

    def state(self, true: frozenset[Var]) -> States:
        return self._exactly(self._story, true)

    def starts(self) -> States:
        story = set(self._story)
        return self.any_of(map(self.state, {true & story for true in self.game.starts}))

    def holds_at(self, states: States, true: frozenset[Var]) -> bool:
        # Every variable is given, since oxidd takes one that is left out to be true.
        return states.eval([(number, var in true) for var, number in self._numbers.items()])

    def truth(self, formula: Formula) -> Truth:
        if (known := self._truths.get(formula)) is None:
            known = self._truths[formula] = self._work_out(formula)
        return known

    def _work_out(self, formula: Formula) -> Truth:
        if isinstance(formula, Var):
            if formula in self._bits:
                return Truth(self._bits[formula], ~self._bits[formula])
            gathered = formula.kind == GATHERED
            return Truth(self.everything, ~self._bits[COLLECTED] if gathered else self.everything)
        parts = [self.truth(part) for part in formula.parts]
        can, can_fail = (part.can for part in parts), (part.can_fail for part in parts)
        match formula.op:
            case "all":
                return Truth(self.all_of(can), self.any_of(can_fail))
            case "any":
                return Truth(self.any_of(can), self.all_of(can_fail))
            case "not":
                return Truth(parts[0].can_fail, parts[0].can)

    # What may happen. These never leave out a real outcome.

    def possible(self, transition: Transition) -> States:
        """The states, each with an actor, in which the transition may start."""
        ready = self._one_actor & ~self._bits[COLLECTED] & ~self.over
        return self.truth(transition.guard).can & ready

    def flow(self, transition: Transition, states: States) -> dict[int, States]:
        """The states that arrive at each node of the transition, from these."""
        self.budget.check()
        graph = transition.graph
        arrived = {graph.root: states & self.possible(transition)}
        if not arrived[graph.root].satisfiable():
            return {}
        done: dict[int, States] = {}
        while any(id != EXIT and done.get(id) != here for id, here in arrived.items()):
            for id, node in graph.fused.items():
                if id in arrived and done.get(id) != arrived[id]:
                    done[id] = arrived[id]
                    for to, onward in self._step(node, arrived[id]):
                        if onward.satisfiable():
                            arrived[to] = arrived[to] | onward if to in arrived else onward
        return arrived

    def _step(self, node: Fused, states: States) -> Iterator[tuple[int, States]]:
        match node:
            case Fork():
                yield from ((e.to, states & self.truth(e.condition).can) for e in node.edges)
            case Run():
                bits, values = self._cubes(node)
                yield node.to, states.exists(bits) & values
            case Recast():
                yield node.to, states.exists(self._actors) & self._recast(node)
            case Mark():
                yield node.to, states

    def _recast(self, node: Recast) -> States:
        return self._one_actor & self.truth(node.allowed).can

    def reach(self, states: States, limits: Mapping[Transition, States] | None = None) -> States:
        """All that may follow from these states. `limits` narrows when transitions can start."""
        transitions = [t for t in self.transitions if t.is_real and t.graph.assigns]
        tried: dict[Transition, States] = {}
        while any(tried.get(t) != states for t in transitions):
            for transition in (t for t in transitions if tried.get(t) != states):
                tried[transition] = states
                start = states & limits[transition] if limits and transition in limits else states
                if (ends := self.flow(transition, start).get(EXIT)) is not None:
                    states |= ends.exists(self._scratch)
        return states

    def marks(self, states: States) -> set[Var]:
        """The entries, cards and endings that a transition from these states may reach."""
        found: set[Var] = set()
        for transition in (transition for transition in self.transitions if transition.is_real):
            marks = transition.graph.marks
            if not found.issuperset(marks.values()):
                found.update(marks[id] for id in self.flow(transition, states) if id in marks)
        return found

    def hopes(self, transition: Transition, goal: States) -> dict[int, States]:
        """For each node, the states from which the rest of the transition may end in the goal."""

        def before(node: Fused, after: dict[int, States]) -> States:
            if isinstance(node, Fork):
                return self.any_of(self.truth(e.condition).can & after[e.to] for e in node.edges)
            if isinstance(node, Recast):
                return (self._recast(node) & after[node.to]).exists(self._actors)
            return self._before_effect(node, after[node.to])

        return self._backward(transition.graph, goal, before)

    def may_enter(self, transition: Transition, goal: States) -> States:
        """The states from which the transition may lead into the goal."""
        hopeful = self.hopes(transition, goal)[transition.graph.root]
        return self.by_someone(self.possible(transition) & hopeful)

    def may_reach(self, goal: States, within: States, *, arranged: bool = False) -> States:
        """The states from which some run of transitions may lead into the goal."""
        transitions = [t for t in reversed(self.transitions) if t.is_real]
        start = self.arrangeable if arranged else self.possible
        found, tried = goal & within, dict[Transition, States]()
        while found != within and any(tried.get(t) != found for t in transitions):
            for transition in (t for t in transitions if tried.get(t) != found):
                tried[transition] = found
                entering = start(transition) & self.hopes(transition, found)[transition.graph.root]
                found |= within & self.by_someone(entering)
        return found

    def by_someone(self, states: States) -> States:
        return states.exists(self._scratch)

    # What the team can force. These never count on luck.

    def arrangeable(self, transition: Transition) -> States:
        """The states, each with an actor, in which the team can surely bring it about."""
        free_trade = ~self.truth(self.game.words.free_trade).can_fail
        ready = self._one_actor & self._bits[COLLECTED].imp(free_trade) & ~self.over
        return ready & ~self.truth(transition.guard).can_fail

    def forces(self, transition: Transition, goal: States) -> States:
        """The states, each with an actor, from which it can be made to end in the goal."""
        sure = self._surely(transition, goal, noting_changes=False)[transition.graph.root]
        return self.arrangeable(transition) & sure

    def can_corner(self, transition: Transition, states: States, goal: States) -> bool:
        """Whether it may stop at a choice from which no option surely leads into the goal."""
        sure = self._surely(transition, goal, noting_changes=False)
        arrived = self.flow(transition, states)
        choices = (id for id, n in transition.graph.items() if isinstance(n, Fork) and n.by_player)
        return any((arrived[id] & ~sure[id]).satisfiable() for id in choices if id in arrived)

    def undisturbed(self, goal: States) -> States:
        """The states that each ambient transition either leaves alone or takes into the goal."""
        changed, safe = self._bits[_CHANGED], self.everything
        for transition in (transition for transition in self.transitions if transition.is_ambient):
            fine = self._surely(transition, changed.imp(goal), noting_changes=True)[
                transition.graph.root
            ]
            safe &= ~(self.possible(transition) & ~changed & ~fine).exists(self._scratch & changed)
        return safe

    def _surely(
        self, transition: Transition, goal: States, *, noting_changes: bool
    ) -> dict[int, States]:
        def before(node: Fused, after: dict[int, States]) -> States:
            if isinstance(node, Fork):
                ways = [(self.truth(edge.condition), after[edge.to]) for edge in node.edges]
                if node.by_player:
                    return self.any_of(~truth.can_fail & rest for truth, rest in ways)
                return self.all_of(truth.can.imp(rest) for truth, rest in ways)
            if isinstance(node, Recast):
                return self._recast(node).imp(after[node.to]).forall(self._actors)
            rest = self._before_effect(node, after[node.to])
            if noting_changes and isinstance(node, Run):
                changed = self._bits[_CHANGED]
                return self._cubes(node)[1].ite(rest, _given(rest, changed, changed))
            return rest

        return self._backward(transition.graph, goal, before)

    def _before_effect(self, node: Run | Mark, after: States) -> States:
        return _given(after, *self._cubes(node)) if isinstance(node, Run) else after

    def _cubes(self, run: Run) -> tuple[States, States]:
        """Its variables, and its values for them."""
        if (known := self._runs.get(run.values)) is None:
            bits = self.all_of(self._bits[var] for var, _ in run.values)
            values = self.all_of(self._is(var, value) for var, value in run.values)
            known = self._runs[run.values] = bits, values
        return known

    def _backward(self, graph: Graph, goal: States, before: _Before) -> dict[int, States]:
        """A least fixed point, so that going round a menu for ever does not count as arriving."""
        self.budget.check()
        sets = dict.fromkeys(graph.fused, self.nothing) | {EXIT: goal}
        while True:
            last = dict(sets)
            for id, node in reversed(graph.fused.items()):
                sets[id] = before(node, sets)
            if not graph.loops or sets == last:
                return sets
