"""Finds the next steps when the rules have no more to give: by supposing, or else by the solver."""

from collections.abc import Iterable, Iterator, Sequence

from tabletime.games.kronologic.deduction.solver import Solver
from tabletime.games.kronologic.help.reasoning.facts import Candidates, Fact, Unknown
from tabletime.games.kronologic.help.reasoning.rules import Why
from tabletime.games.kronologic.help.reasoning.trail import Inference, Trail, length
from tabletime.games.kronologic.model.case import Card
from tabletime.games.kronologic.rules.logic.circuit import Bit

_PATIENCE = 60
"""How many consequences of a supposition are followed up."""
_BUDGET = 1200
"""How many suppositions are tried for one hint. Counting them, not seconds, keeps it repeatable."""
_SHORT = 4
"""A supposition of so few lines is taken without looking for a shorter one."""
_LONGEST = 14
"""The most lines in a supposition: nobody would follow a longer one."""
_TRIES = 4
"""For a supposition with others inside it: how many are tried, and for how many rounds each."""


def still_possible(solver: Solver, candidates: Candidates) -> Candidates:
    """The values that are left in some world that fits the clues."""
    unknowns = [unknown for unknown in candidates if not unknown.derived]
    possible = solver.possible(
        bit for u in unknowns for value, bit in u.bits.items() if value in candidates[u]
    )

    def allowed(unknown: Unknown, value: str) -> bool:
        bit = unknown.bits.get(value)
        return bit in possible if bit else solver.allows(*unknown.among(value).bits)

    return {u: frozenset(v for v in candidates[u] if allowed(u, v)) for u in unknowns}


class Search:
    def __init__(self, solver: Solver, trail: Trail) -> None:
        self._solver, self._trail, self._budget = solver, trail, _BUDGET
        self.proved = still_possible(solver, trail.candidates)

    def reach(self, goal: Sequence[Fact]) -> None:
        """Extends the trail until it holds the goal, by the shortest suppositions that will do.

        Past the budget, the solver bridges the rest. Such a leap comes last in the proof, so a
        later hint, which starts from a fuller sheet, can usually replace it.
        """
        trail = self._trail
        for fact in goal:
            while not trail.holds(fact):
                steps = self._suppositions() if self._budget > 0 else []
                steps = steps or [self._leap(~fact)]
                for step in steps:
                    if step.length <= max(steps[0].length + 1, _SHORT):
                        trail.take(step)

    def short_suppositions(self) -> list[Inference]:
        """While questions remain, asking one is easier than following a long argument."""
        steps = self._refutations(self._trail, self._falsehoods())
        return self._easiest_first(step for step in steps if step.length <= _SHORT)

    def _suppositions(self) -> list[Inference]:
        steps = self._refutations(self._trail, self._falsehoods())
        steps = steps or list(filter(None, map(self._nested, self._telling_falsehoods())))
        return self._easiest_first(steps)

    def _easiest_first(self, steps: Iterable[Inference]) -> list[Inference]:
        proof = self._trail.proof
        return sorted(steps, key=lambda step: (step.length, length(proof(step.why.facts))))

    def _refutations(self, trail: Trail, facts: Iterable[Fact]) -> list[Inference]:
        """Those of the facts that lead to a contradiction."""
        steps, done = [], None
        for fact in facts:
            if fact.unknown is done:
                continue
            self._budget -= 1
            if (branch := trail.supposing(fact, _PATIENCE)).broken:
                steps.append(branch.refutation(fact))
                # A short refutation of several values at once leaves no need to try them singly.
                if len(fact.values) > 1 and steps[-1].length <= _SHORT:
                    done = fact.unknown
        return [step for step in steps if step.length <= _LONGEST]

    def _nested(self, supposed: Fact) -> Inference | None:
        """A supposition with short ones inside it."""
        branch = self._trail.supposing(supposed)
        for _ in range(_TRIES):
            if branch.broken or self._budget <= 0:
                break
            doubts = [
                unknown.among(value)
                for unknown, values in branch.candidates.items()
                if not unknown.derived and 1 < len(values) <= 3
                for value in unknown.ordered(values)
            ]
            inner = sorted(self._refutations(branch, doubts), key=lambda step: step.length)
            if not (inner := [step for step in inner if step.length <= _LONGEST // 2]):
                break
            branch.replay(inner)
        step = branch.refutation(supposed) if branch.broken else None
        return step if step and step.length <= _LONGEST else None

    def _falsehoods(self) -> Iterator[Fact]:
        for unknown, values in self.proved.items():
            false = unknown.ordered(self._trail.candidates[unknown] - values)
            if len(false) > 1:
                yield unknown.among(*false)
            yield from map(unknown.among, false)

    def _telling_falsehoods(self) -> list[Fact]:
        """The few from which most follows, as they are the nearest to a contradiction."""
        trail = self._trail
        facts = [fact for fact in self._falsehoods() if len(fact.values) == 1]
        return sorted(facts, key=lambda f: -len(trail.supposing(f, _PATIENCE).findings))[:_TRIES]

    def _leap(self, denied: Fact) -> Inference:
        solver, candidates, own = self._solver, self._trail.candidates, denied.unknown
        denied = Fact(own, denied.values & candidates[own])
        facts = [Fact(u, candidates[u]) for u in candidates if u is not own and not u.derived]
        suspects: dict[Fact | Card, list[Bit]] = {
            card: solver.vocabulary.bits(card) for card in solver.knowledge.cards
        }
        suspects |= {f: f.bits for f in sorted(facts, key=lambda f: -len(f.values)) if f.bits}
        needed = solver.conflict(suspects, solver.rule, *denied.stated(solver))
        cards = [card for card in needed if isinstance(card, Card)]
        return Inference(denied, Why([f for f in needed if isinstance(f, Fact)], cards))
