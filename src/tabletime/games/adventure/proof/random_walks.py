"""Random walks through the pooled game. They cheaply find most of what can be reached."""

from collections import defaultdict
from random import Random

from tabletime.games.adventure.proof.budget import Budget
from tabletime.games.adventure.proof.graph import EXIT, Assign, Fork, Mark
from tabletime.games.adventure.proof.logic import OVER, Formula, Var, is_story, variables
from tabletime.games.adventure.proof.pooled import PooledGame
from tabletime.games.adventure.proof.transitions import Transition

_WALKS, _SWEEPS = 12, 30
_MOST_TRIES = 20_000
_LONGEST_READING = 200


class RandomWalks:
    def __init__(self, game: PooledGame, budget: Budget) -> None:
        self._game, self._budget, self._rng = game, budget, Random(0)
        self._tries = 0
        self._seen: set[Var] = set()
        transitions = [t for t in game.transitions if t.is_real]
        self._story = [t for t in transitions if t.kind == "blunder" or t.graph.own_assigns]
        self._sights = {t: set(t.graph.marks.values()) for t in transitions}
        self._waiting_for = defaultdict(list)
        for transition in transitions:
            for var in variables(transition.guard):
                self._waiting_for[var].append(transition)

    def sights(self) -> set[Var]:
        """The entries, cards and endings that the walks came across."""
        for _ in range(_WALKS):
            known, true = len(self._seen), self._rng.choice(self._game.starts)
            self._look(list(self._sights), true)
            for _ in range(_SWEEPS):
                self._budget.check()
                if self._tries > _MOST_TRIES:
                    return self._seen
                true = self._sweep(true)
            if len(self._seen) == known:
                break
        return self._seen

    def _sweep(self, true: frozenset[Var]) -> frozenset[Var]:
        for transition in self._rng.sample(self._story, (len(self._story) + 1) // 2):
            after = self._try(transition, true)
            if after != true and OVER not in after:
                changed, true = sorted(after ^ true), after
                self._look([m for var in changed for m in self._waiting_for[var]], true)
        return true

    def _look(self, transitions: list[Transition], true: frozenset[Var]) -> None:
        for transition in transitions:
            if not self._sights[transition] <= self._seen:
                self._try(transition, true)

    def _try(self, transition: Transition, before: frozenset[Var]) -> frozenset[Var]:
        self._tries += 1
        team = [who for who in self._game.adventure.characters if Var("team", who) in before]
        actor = Var("actor", self._rng.choice(team))
        cards = self._game.adventure.cards
        if not all(Var("play", id) in before or cards[id].bound for id in transition.cards):
            return before
        true, at = {*before, actor}, transition.graph.root
        if not _may_be(True, transition.guard, true):
            return before
        for _ in range(_LONGEST_READING):
            if at == EXIT:
                return frozenset(true - {actor})
            node = transition.graph.nodes[at]
            if isinstance(node, Fork):
                ways = [e.to for e in node.edges if _may_be(True, e.condition, true)]
                at = self._rng.choice(ways)
                continue
            if isinstance(node, Assign):
                (true.add if node.value else true.discard)(node.var)
            elif isinstance(node, Mark):
                self._seen.add(node.var)
            at = node.to
        return before


def _may_be(wanted: bool, formula: Formula, true: set[Var]) -> bool:
    if isinstance(formula, Var):
        is_known = is_story(formula) or formula.kind in ("actor", "team")
        return not is_known or (formula in true) == wanted
    if formula.op == "not":
        return _may_be(not wanted, formula.parts[0], true)
    parts = (_may_be(wanted, part, true) for part in formula.parts)
    return any(parts) if (formula.op == "any") == wanted else all(parts)
