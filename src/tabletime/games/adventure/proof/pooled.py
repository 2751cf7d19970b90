"""The pooled game, and the slice of it that one question depends on."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import permutations

from tabletime.games.adventure.model.adventure import LARGEST_TEAM, SMALLEST_TEAM, Adventure
from tabletime.games.adventure.proof.budget import Budget
from tabletime.games.adventure.proof.graph import Assign, Mark
from tabletime.games.adventure.proof.logic import (
    GATHERED,
    OVER,
    Var,
    Vocabulary,
    pooled,
    variables,
)
from tabletime.games.adventure.proof.moves import Move, all_moves
from tabletime.games.adventure.rules.turns import Referee, opening

MARKS = ("entry", "card", "ending")
_NOT_STORY = ("unknown", GATHERED, "actor", "team")


def teams(adventure: Adventure) -> list[tuple[str, ...]]:
    """Every team, in every turn order, smallest first."""
    sizes = range(SMALLEST_TEAM, LARGEST_TEAM + 1)
    return [team for size in sizes for team in permutations(adventure.characters, size)]


@dataclass(frozen=True)
class Slice:
    variables: tuple[Var, ...]
    """Each comes soon after those that it depends on, which keeps decision diagrams small."""
    moves: tuple[Move, ...]
    """Roughly in the order of the story."""


class PooledGame:
    def __init__(self, adventure: Adventure, budget: Budget) -> None:
        self.adventure = adventure
        self.words = Vocabulary(adventure, budget)
        self.moves: list[Move] = []
        self._changers: defaultdict[Var, dict[Move, None]] = defaultdict(dict)
        self._needs: defaultdict[Var, dict[Var, None]] = defaultdict(dict)
        for move in all_moves(self.words):
            budget.check()
            self.moves.append(move)
            self._note_dependencies(move)
        blocking = [id for id, card in adventure.cards.items() if card.blocks]
        self.blockers = [home for id in blocking for home in self.words.homes(id)]

    def _note_dependencies(self, move: Move) -> None:
        graph = move.graph
        effects = [(id, n.var) for id, n in graph.items() if isinstance(n, Assign | Mark)]

        def conditions(id: int) -> list[Var]:
            edges = (edge for fork in graph.deciding(id) for edge in fork.edges)
            return [var for edge in edges for var in variables(edge.condition)]

        # A move keeps its endings in every slice, so each of its effects depends on them too.
        ends = [var for id, effect in effects if effect == OVER for var in conditions(id)]
        always = dict.fromkeys([*variables(move.guard), *ends])
        for id, effect in effects:
            self._changers[effect][move] = None
            self._needs[effect] |= always | dict.fromkeys(conditions(id))

    @cached_property
    def openings(self) -> dict[tuple[str, ...], Referee]:
        return {team: opening(self.adventure, len(team), team) for team in teams(self.adventure)}

    @cached_property
    def starts(self) -> list[frozenset[Var]]:
        return list(dict.fromkeys(pooled(referee.state) for referee in self.openings.values()))

    def closure(self, wanted: Iterable[Var], ignoring: Iterable[Var] = ()) -> list[Var]:
        """These variables, each after all that it depends on."""
        found, seen = [], set(ignoring)
        stack = [(var, False) for var in reversed(list(wanted))]
        while stack:
            var, done = stack.pop()
            if done:
                found.append(var)
            elif var not in seen and var.kind not in _NOT_STORY:
                seen.add(var)
                stack += [(var, True), *((v, False) for v in reversed(self._needs.get(var, {})))]
        return found

    def ending_slice(self) -> Slice:
        return self._slice(self.closure([OVER, *self.blockers]))

    def loose_slice(self, wanted: Iterable[Var]) -> Slice:
        """A smaller slice that leaves statuses unknown. It serves to tell what cannot happen."""
        return self._slice(self.closure(wanted, ignoring=self.blockers))

    def _slice(self, found: list[Var]) -> Slice:
        moves = dict.fromkeys(move for var in found for move in self._changers.get(var, ()))
        position = {var: index for index, var in enumerate(found)}
        wanted = {*found, OVER}

        def depth(move: Move) -> int:
            return max((position.get(var, -1) for var in variables(move.guard)), default=-1)

        # All that concerns one card stays together.
        groups: defaultdict[object, list[Var]] = defaultdict(list)
        for var in (var for var in found if var.kind not in MARKS and var != OVER):
            groups[var.id if var.kind in ("play", "holds", "boxed") else var].append(var)
        return Slice(
            tuple(var for group in groups.values() for var in group),
            tuple(replace(m, graph=m.graph.sliced(wanted)) for m in sorted(moves, key=depth)),
        )
