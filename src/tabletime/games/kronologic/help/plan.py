"""Chooses what to explain next."""

from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from tabletime.games.kronologic.deduction.solver import Solver
from tabletime.games.kronologic.help.pencil import notes_for
from tabletime.games.kronologic.help.reasoning.facts import Candidates, Fact, joined
from tabletime.games.kronologic.help.reasoning.puzzle import Puzzle
from tabletime.games.kronologic.help.reasoning.rules import Why
from tabletime.games.kronologic.help.reasoning.search import SHORT, Search
from tabletime.games.kronologic.help.reasoning.trail import Inference, Trail, length, needed, pruned
from tabletime.games.kronologic.help.reasoning.translation import Translation
from tabletime.games.kronologic.rules.logic.answers import Key

LONGEST = 8
"""The most lines in a hint, where it may not leap."""
_LONGEST_IF_HARD = 12
"""The same where the alternative is a leap."""
_SIMPLE = 3
"""The most lines that are strung together to settle something, while questions remain."""
_STRIDE = 5
"""The same on the way to the answer."""


class Lesson(NamedTuple):
    """The steps of one hint, and the fact that they lead to."""

    fact: Fact
    steps: Sequence[Inference]
    settles: bool
    """It places someone, or ticks a cell, rather than only ruling things out."""


class Route(NamedTuple):
    lessons: Sequence[Lesson]
    """What can be explained next. With none, the sheet has all that the answer needs."""
    reading: Sequence[Why] | None
    """The cells that spell out the answer. None if it follows whichever way the rest is filled."""


class Planner:
    def __init__(self, translation: Translation, solver: Solver, sheet: Candidates) -> None:
        self._translation, self._sheet = translation, sheet
        self._trail = Trail.start(sheet, translation.rules)
        self._search = Search(solver, self._trail)

    @property
    def reached(self) -> Candidates:
        return self._trail.candidates

    @property
    def proved(self) -> Candidates:
        return self._search.proved

    def simplest(self) -> list[Lesson]:
        """What the rules give at once, or failing that, short suppositions.

        While questions remain, asking one is easier than following a long argument.
        """
        lessons = _simple_lessons(self._trail, self._sheet)
        if not lessons:
            self._trail.replay(self._search.suppositions(SHORT))
            lessons = _simple_lessons(self._trail, self._sheet)
        return lessons

    def is_exhausted(self) -> bool:
        """Whether the steps so far have ruled out all that can be, of what has a cell."""
        return self._search.proved == self.reached

    def reaches(self, key: Key, longest: int = LONGEST) -> bool:
        """Goes as far towards the answer as steps with reasons lead."""
        return self._search.reach(partial(self._translation.reading, key), longest)

    def leap_to(self, key: Key) -> None:
        """Bridges the rest. A later hint starts from a fuller sheet, and may need no leap."""
        search, trail, read = self._search, self._trail, self._translation.reading
        while not self.reaches(key, _LONGEST_IF_HARD):
            facts = [fact for why in read(key, search.proved) or () for fact in why.facts]
            if not (missing := [fact for fact in facts if not trail.holds(fact)]):
                return
            trail.take(search.leap(missing[0]))

    def route(self, key: Key, sheet: Candidates) -> Route:
        """Only what the answer rests on, and is not on a sheet that has at least the planner's."""
        read = self._translation.reading
        if reading := read(key, sheet):
            return Route((), reading)
        if reading := read(key, self.reached):
            facts = joined(fact for why in reading for fact in why.facts)
        else:
            # No cells spell the answer out, but the tables that it comes from shorten the leap.
            facts = [Fact(u, v) for u, v in self.reached.items() if not u.spot and v != sheet[u]]
        proof = pruned(needed(self._trail.proof(facts), facts, sheet), sheet, facts)
        lessons = _lessons(proof, sheet, _STRIDE)
        strides = {s.fact: s for s in (_stride(first, lessons, proof) for first in lessons)}
        return Route(list(strides.values()), reading)

    def against(self, note: Fact) -> Sequence[Inference]:
        """Why a note is wrong, if that can be told in a few lines."""
        trail = self._trail
        if not trail.holds(~note) and (branch := trail.supposing(note)).broken:
            trail.take(branch.refutation(note))
        proof = pruned(trail.proof([~note]), self._sheet, [~note]) if trail.holds(~note) else ()
        return proof if length(proof) < LONGEST else ()


def plainest(puzzle: Puzzle, sheet: Candidates) -> list[Lesson]:
    """What the board and the cards settle without the scenario, which is told first."""
    lessons = _simple_lessons(Trail.start(sheet, puzzle.rules), sheet)
    return [lesson for lesson in lessons if lesson.settles]


def _simple_lessons(trail: Trail, sheet: Candidates) -> list[Lesson]:
    proof = trail.proof(trail.findings)
    whole: dict[tuple[int, ...], Lesson] = {}
    for lesson in _lessons(proof, sheet, _SIMPLE):
        steps = _with_echoes(lesson.steps, proof)
        whole.setdefault(tuple(map(id, steps)), lesson._replace(steps=steps))
    return list(whole.values())


def _lessons(proof: Sequence[Inference], sheet: Candidates, room: int) -> list[Lesson]:
    """One for each step that can be pencilled in and fits the room, simplest first."""
    lessons, known = [], dict(sheet)
    for end, (unknown, values) in ((n, s.denied) for n, s in enumerate(proof, 1) if s.denied):
        before, known[unknown] = known[unknown], known[unknown] - values
        fact = Fact(unknown, known[unknown])
        if notes := list(notes_for(unknown, before, fact.values)):
            settles = notes[0].mark == "yes" or len(fact.values) == 1 < len(unknown.notes)
            # A later step may rule out the same again, by a longer way.
            lessons.append(Lesson(fact, needed(proof[:end], [fact], sheet), settles))
    room = max(room, min((length(lesson.steps) for lesson in lessons), default=0))
    return sorted((lesson for lesson in lessons if length(lesson.steps) <= room), key=_effort)


def _effort(lesson: Lesson) -> tuple[bool, int, int]:
    premises = sum(step.why.size for step in lesson.steps)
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
    fuller = [step for step in proof if step in steps or any(map(step.echoes, steps))]
    return fuller if length(fuller) <= max(length(steps), _STRIDE) else list(steps)
