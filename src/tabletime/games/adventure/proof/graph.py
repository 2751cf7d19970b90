"""What one transition does to the pooled game: a small flow graph, with its prose left out."""

from collections import Counter
from collections.abc import Callable, Collection, Iterator
from dataclasses import dataclass
from functools import cached_property

from tabletime.games.adventure.model.flow import spread
from tabletime.games.adventure.model.script import Bookmark
from tabletime.games.adventure.proof.logic import OVER, Formula, Gate, Var, all_of, no, variables

EXIT = 0


@dataclass(frozen=True, slots=True)
class Edge:
    condition: Formula
    to: int


@dataclass(frozen=True, slots=True)
class Fork:
    """Where reading can go several ways. Either the player picks one, or the game does."""

    edges: tuple[Edge, ...]
    by_player: bool = False
    source: Bookmark | None = None

    @property
    def is_straight(self) -> bool:
        return len(self.edges) == 1 and not self.by_player


@dataclass(frozen=True, slots=True)
class Assign:
    var: Var
    value: bool
    to: int


@dataclass(frozen=True, slots=True)
class Mark:
    """Notes that an entry, a card or an ending is reached. It changes nothing."""

    var: Var
    to: int


@dataclass(frozen=True, slots=True)
class Recast:
    """The actor becomes any member of the team who is `allowed`, as turn order decides."""

    allowed: Formula
    to: int


@dataclass(frozen=True, slots=True)
class Run:
    """Several `Assign`s in a row, which a decision diagram takes as quickly as one."""

    values: frozenset[tuple[Var, bool]]
    to: int


Node = Fork | Assign | Mark | Recast
Fused = Fork | Run | Mark | Recast


def branch(condition: Formula, yes: int, otherwise: int, source: Bookmark | None = None) -> Fork:
    return Fork((Edge(condition, yes), Edge(no(condition), otherwise)), source=source)


def successors(node: Node) -> list[int]:
    return [edge.to for edge in node.edges] if isinstance(node, Fork) else [node.to]


def _redirected(node: Node, to: Callable[[int], int]) -> Node:
    match node:
        case Fork():
            edges = tuple(Edge(edge.condition, to(edge.to)) for edge in node.edges)
            return Fork(edges, node.by_player, node.source)
        case Assign():
            return Assign(node.var, node.value, to(node.to))
        case Mark():
            return Mark(node.var, to(node.to))
        case Recast():
            return Recast(node.allowed, to(node.to))


@dataclass(frozen=True)
class Graph:
    nodes: dict[int, Node]
    root: int
    alarmed: frozenset[int] = frozenset()
    """The nodes that belong to a major alarm which interrupts the transition."""

    @cached_property
    def order(self) -> list[int]:
        """The nodes that can be reached, each before those it leads to, loops aside."""
        finished, seen = [], {EXIT}
        stack = [(self.root, False)]
        while stack:
            id, done = stack.pop()
            if done:
                finished.append(id)
            elif id not in seen:
                seen.add(id)
                stack += [(id, True), *((to, False) for to in successors(self.nodes[id]))]
        return finished[::-1]

    @cached_property
    def loops(self) -> bool:
        position = {id: index for index, id in enumerate([*self.order, EXIT])}
        return any(position[to] <= position[id] for id, n in self.items() for to in successors(n))

    @cached_property
    def assigns(self) -> list[Assign]:
        return [node for _, node in self.items() if isinstance(node, Assign)]

    @cached_property
    def own_assigns(self) -> list[Assign]:
        """Without those of a major alarm."""
        return [n for id, n in self.items() if isinstance(n, Assign) and id not in self.alarmed]

    @cached_property
    def marks(self) -> dict[int, Var]:
        return {id: node.var for id, node in self.items() if isinstance(node, Mark)}

    @cached_property
    def tested(self) -> list[Var]:
        edges = (edge for _, node in self.items() if isinstance(node, Fork) for edge in node.edges)
        return [var for edge in edges for var in variables(edge.condition)]

    def items(self) -> Iterator[tuple[int, Node]]:
        return ((id, self.nodes[id]) for id in self.order)

    @cached_property
    def fused(self) -> dict[int, Fused]:
        """In `order`, with each run of assignments that nothing jumps into as one node."""
        entrances = Counter([self.root, *(to for _, n in self.items() for to in successors(n))])
        found: dict[int, Fused] = {}
        inside = set()
        for id, node in ((id, node) for id, node in self.items() if id not in inside):
            if not isinstance(node, Assign):
                found[id] = node
                continue
            values, to = {node.var: node.value}, node.to
            while entrances[to] == 1 and isinstance(following := self.nodes.get(to), Assign):
                inside.add(to)
                values[following.var], to = following.value, following.to
            found[id] = Run(frozenset(values.items()), to)
        return found

    @cached_property
    def joins(self) -> dict[int, int]:
        """For each node, the nearest that lies on every way from it to the exit."""
        ahead = dict.fromkeys(self.order, -1) | {EXIT: 1 << EXIT}
        settled = False
        while not settled:
            settled = True
            for id in reversed(self.order):
                common = -1
                for to in successors(self.nodes[id]):
                    common &= ahead[to]
                settled &= ahead[id] == common | 1 << id
                ahead[id] = common | 1 << id
        by_set = {bits: id for id, bits in ahead.items()}
        return {id: by_set[ahead[id] & ~(1 << id)] for id in self.order}

    @cached_property
    def deciders(self) -> dict[int, list[int]]:
        """For each node, the forks that decide whether it is reached."""
        found: dict[int, list[int]] = {id: [] for id in self.order}
        for fork, node in ((id, node) for id, node in self.items() if isinstance(node, Fork)):
            for id in self._ahead(successors(node), self.joins[fork]):
                found[id].append(fork)
        return found

    def condition(self, id: int) -> Formula:
        """Roughly what must hold for this node to be reached. It names all that decides that."""
        forks = (node for fork in self.deciders[id] if isinstance(node := self.nodes[fork], Fork))
        leading = (
            [e.condition for e in fork.edges if id in self._downstream[e.to]] for fork in forks
        )
        # Not `any_of`, which would drop the conditions that stand beside an unconditional option.
        return all_of(Gate("any", tuple(ways)) for ways in leading)

    @cached_property
    def _downstream(self) -> dict[int, set[int]]:
        """For each side of each fork, all that it can lead to."""
        sides = (e.to for _, node in self.items() if isinstance(node, Fork) for e in node.edges)
        return {side: set(self._ahead([side])) for side in set(sides)}

    def _ahead(self, starts: list[int], stop: int = EXIT) -> list[int]:
        found = spread(starts, lambda id: () if id == stop else successors(self.nodes[id]))
        return [id for id in found if id != stop]

    def straightened(self) -> "Graph":
        """Without the forks that have only one way on."""

        def onward(id: int) -> int:
            while isinstance(node := self.nodes.get(id), Fork) and node.is_straight:
                id = node.edges[0].to
            return id

        nodes = {id: _redirected(n, onward) for id, n in self.nodes.items() if onward(id) == id}
        return Graph(nodes, onward(self.root), self.alarmed)

    def ending_at(self, mark: Var) -> "Graph":
        """The graph in which the game ends at this mark, so that a plan has to avoid it."""
        ends = {id: Assign(OVER, True, EXIT) for id, var in self.marks.items() if var == mark}
        return Graph(self.nodes | ends, self.root) if ends else self

    def sliced(self, wanted: Collection[Var], keep: Collection[int] = ()) -> "Graph":
        """The graph that does the same to the `wanted` variables, and can `keep` some choices."""
        kept = {EXIT}
        for id, node in self.items():
            if isinstance(node, Fork):
                matters = node.by_player and id in keep
            else:
                matters = isinstance(node, Recast) or node.var in wanted
            if matters:
                kept.update([id], self.deciders[id])

        def onward(id: int) -> int:
            while id not in kept:
                id = self.joins[id]
            return id

        nodes = {id: _redirected(node, onward) for id, node in self.items() if id in kept}
        return Graph(nodes, onward(self.root))
