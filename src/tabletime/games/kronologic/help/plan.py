"""Chooses what to explain next."""

from collections.abc import Sequence
from typing import NamedTuple

from tabletime.games.kronologic.deduction.solver import Solver
from tabletime.games.kronologic.help.pencil import notes_for
from tabletime.games.kronologic.help.reasoning.facts import Candidates, Fact
from tabletime.games.kronologic.help.reasoning.puzzle import Goal, Puzzle
from tabletime.games.kronologic.help.reasoning.search import Search, still_possible
from tabletime.games.kronologic.help.reasoning.trail import Inference, Trail, length, needed, pruned

_SIMPLE = 3
"""The most lines that are strung together to settle something, while questions remain."""
_STRIDE = 6
"""The same on the way to the answer."""
_RETORT = 10
"""The most lines spent on why a note is wrong."""


class Lesson(NamedTuple):
    """The steps of one hint, and the fact that they lead to."""

    fact: Fact
    steps: Sequence[Inference]
    settles: bool
    """It places someone, or ticks a cell, rather than only ruling things out."""


class Route(NamedTuple):
    lessons: Sequence[Lesson]
    goal: Sequence[Fact]
    """The facts that spell out the answer."""
    proof: Sequence[Inference]


class Planner:
    def __init__(self, puzzle: Puzzle, solver: Solver, sheet: Candidates) -> None:
        self._solver, self._sheet = solver, sheet
        self._trail = Trail.start(sheet, puzzle.rules)

    def simplest(self) -> list[Lesson]:
        """What the rules give at once, or failing that, short suppositions."""
        trail = self._trail
        lessons = self._simple_lessons()
        search = None if lessons else Search(self._solver, trail)
        while search and not lessons and (steps := search.short_suppositions()):
            trail.replay(steps)
            lessons = self._simple_lessons()
        return lessons

    def is_exhausted(self) -> bool:
        """Whether the steps so far have ruled out all that can be, of what has a cell."""
        candidates = self._trail.candidates
        proved = still_possible(self._solver, candidates)
        return not any(any(notes_for(u, candidates[u], values)) for u, values in proved.items())

    def towards(self, goal: Goal) -> Route:
        """Only what the answer rests on."""
        search = Search(self._solver, self._trail)
        facts = [Fact(unknown, search.proved[unknown]) for unknown in goal(search.proved)]
        facts = [fact for fact in facts if fact.values != fact.unknown.every]
        search.reach(facts)
        proof = pruned(self._trail.proof(facts), self._sheet, facts)
        lessons = self._lessons(proof, _STRIDE)
        strides = {s.fact: s for s in (_stride(first, lessons, proof) for first in lessons)}
        return Route(list(strides.values()), facts, proof)

    def against(self, note: Fact) -> Sequence[Inference]:
        """Why a note is wrong, if that can be told in a few lines."""
        trail = self._trail
        if not trail.holds(~note) and (branch := trail.supposing(note)).broken:
            trail.take(branch.refutation(note))
        proof = pruned(trail.proof([~note]), self._sheet, [~note]) if trail.holds(~note) else ()
        return proof if length(proof) <= _RETORT else ()

    def _simple_lessons(self) -> list[Lesson]:
        proof = self._trail.proof(self._trail.findings)
        whole: dict[tuple[int, ...], Lesson] = {}
        for lesson in self._lessons(proof, _SIMPLE):
            steps = _with_echoes(lesson.steps, proof)
            whole.setdefault(tuple(map(id, steps)), lesson._replace(steps=steps))
        return list(whole.values())

    def _lessons(self, proof: Sequence[Inference], room: int) -> list[Lesson]:
        """One for each step that can be pencilled in and fits the room, simplest first."""
        lessons, known = [], dict(self._sheet)
        for unknown, values in (step.denied for step in proof if step.denied):
            before, known[unknown] = known[unknown], known[unknown] - values
            fact = Fact(unknown, known[unknown])
            if notes := list(notes_for(unknown, before, fact.values)):
                settles = notes[0].mark == "yes" or len(fact.values) == 1 < len(unknown.notes)
                lessons.append(Lesson(fact, needed(proof, [fact], self._sheet), settles))
        room = max(room, min((length(lesson.steps) for lesson in lessons), default=0))
        return sorted((lesson for lesson in lessons if length(lesson.steps) <= room), key=_effort)


def _effort(lesson: Lesson) -> tuple[bool, int, int]:
    premises = sum(len(step.why.facts) + len(step.why.cards) for step in lesson.steps)
    return not lesson.settles, length(lesson.steps), premises


def _stride(first: Lesson, lessons: Sequence[Lesson], proof: Sequence[Inference]) -> Lesson:
    """The longest chain that goes on from a lesson. One that settles nothing is topped up."""
    onward = [other for other in lessons if other is not first and first.steps[-1] in other.steps]
    chain = max(onward, key=lambda other: (other.settles, length(other.steps)), default=first)
    steps = chain.steps
    for other in () if chain.settles else lessons:
        both = [step for step in proof if step in steps or step in other.steps]
        if length(both) < _STRIDE:
            steps = both
    return chain._replace(steps=_with_echoes(steps, proof))


def _with_echoes(steps: Sequence[Inference], proof: Sequence[Inference]) -> list[Inference]:
    """Whatever else follows from the same premises, so that no hint repeats the last one."""
    return [step for step in proof if step in steps or any(map(step.echoes, steps))]
