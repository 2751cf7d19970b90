"""Finds the next steps when the rules have no more to give: by supposing, or else by the solver."""

from collections.abc import Callable, Iterator
from functools import cached_property

from tabletime.games.kronologic.deduction.solver import Solver
from tabletime.games.kronologic.help.reasoning.facts import NONE, Candidates, Fact, Unknown
from tabletime.games.kronologic.help.reasoning.rules import Why
from tabletime.games.kronologic.help.reasoning.trail import Inference, Trail, length
from tabletime.games.kronologic.model.case import Card
from tabletime.games.kronologic.rules.logic.circuit import Bit

SHORT = 5
"""A supposition of so few lines is taken without looking for a shorter one."""

_PATIENCE = 60
"""How many consequences of a supposition are followed up."""
_BUDGET = 1200
"""How many suppositions are tried for one hint. Counting them, not seconds, keeps it repeatable."""


class Search:
    def __init__(self, solver: Solver, trail: Trail) -> None:
        self._solver, self._trail, self._budget = solver, trail, _BUDGET

    @cached_property
    def proved(self) -> Candidates:
        """All that the clues prove, as far as a sheet can show it."""
        solver, candidates = self._solver, self._trail.candidates
        possible = solver.possible(
            bit for u in candidates for value, bit in u.bits.items() if value in candidates[u]
        )

        def left(unknown: Unknown) -> frozenset[str]:
            kept = frozenset(v for v in candidates[unknown] if unknown.bits.get(v) in possible)
            open_ = NONE in candidates[unknown]
            if open_ and (len(kept) != 1 or solver.allows(*unknown.among(NONE).bits)):
                return kept | {NONE}
            return kept

        return {unknown: left(unknown) for unknown in candidates}

    def reach(self, goal: Callable[[Candidates], object], longest: int) -> bool:
        """Extends the trail by the shortest suppositions, until the goal or their end."""
        trail = self._trail
        while not goal(trail.candidates):
            if self._budget <= 0 or not (steps := self.suppositions(longest)):
                return False
            for step in steps:
                if step.length <= max(steps[0].length + 1, SHORT):
                    trail.take(step)
        return True

    def suppositions(self, longest: int) -> list[Inference]:
        """Those that end in a contradiction within so many lines, the easiest first."""
        trail, steps, done = self._trail, [], None
        for fact in self._falsehoods():
            if fact.unknown is done:
                continue
            self._budget -= 1
            if (branch := trail.supposing(fact, _PATIENCE)).broken:
                steps.append(branch.refutation(fact))
                # A short refutation of several values at once leaves no need to try them singly.
                if len(fact.values) > 1 and steps[-1].length <= SHORT:
                    done = fact.unknown
        steps = [step for step in steps if step.length <= longest]
        return sorted(steps, key=lambda step: (step.length, length(trail.proof(step.why.facts))))

    def _falsehoods(self) -> Iterator[Fact]:
        for unknown, values in self.proved.items():
            false = unknown.ordered(self._trail.candidates[unknown] - values)
            if len(false) > 1:
                yield unknown.among(*false)
            yield from (unknown.among(v) for v in false if v != NONE or len(false) == 1)

    def leap(self, fact: Fact) -> Inference:
        """A step to a proved fact, from a minimal set of premises, with nothing between."""
        solver, candidates, own = self._solver, self._trail.candidates, fact.unknown
        kept = fact.values if NONE in fact.values else self.proved[own]
        denied = Fact(own, candidates[own] - kept)
        facts = [Fact(u, candidates[u]) for u in candidates if u is not own]
        suspects: dict[Fact | Card, list[Bit]] = {
            card: solver.vocabulary.bits(card) for card in solver.knowledge.cards
        }
        facts = sorted(
            (f for f in facts if f.values != f.unknown.every), key=lambda f: -len(f.values)
        )
        suspects |= {fact: fact.stated(solver) for fact in facts}
        needed = solver.conflict(suspects, solver.rule, *denied.stated(solver))
        cards = [card for card in needed if isinstance(card, Card)]
        return Inference(denied, Why([f for f in needed if isinstance(f, Fact)], cards))
