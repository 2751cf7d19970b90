"""A hint: the simplest thing that follows from the clues and is not on the sheet yet."""

from collections.abc import Sequence
from dataclasses import replace

from tabletime.games.kronologic.deduction.solver import Solver
from tabletime.games.kronologic.help.advice import from_scratch, may_leap, shortcut
from tabletime.games.kronologic.help.checking import Clash, clashes
from tabletime.games.kronologic.help.claims import as_sheet, claims, refute
from tabletime.games.kronologic.help.pencil import at_a_glance, fact_of, notes_for, worked_out
from tabletime.games.kronologic.help.plan import Lesson, Planner, plainest
from tabletime.games.kronologic.help.reasoning.probes import combined
from tabletime.games.kronologic.help.reasoning.puzzle import Puzzle
from tabletime.games.kronologic.help.reasoning.rules import Why
from tabletime.games.kronologic.help.reasoning.telling import Remark, Teller, line_about, retold
from tabletime.games.kronologic.help.reasoning.translation import Translation
from tabletime.games.kronologic.model.case import Sighting
from tabletime.games.kronologic.model.notes import Pencil
from tabletime.games.kronologic.rules.knowledge import Knowledge
from tabletime.games.kronologic.rules.logic.answers import Key
from tabletime.games.kronologic.rules.logic.circuit import Bit
from tabletime.games.kronologic.rules.phrases import named, sentence
from tabletime.games.kronologic.wire.help import (
    Focus,
    Hint,
    HintRequest,
    Line,
)
from tabletime.games.kronologic.wire.view import View

_OPPOSITE: dict[Pencil, Pencil] = {"yes": "no", "no": "yes"}

_NOTHING = "Your sheet has all that your clues can tell. Ask another question."
_NOTHING_SIMPLE = "Your sheet has all that follows in a few steps. Ask another question."
_ENOUGH = "You need no more questions: your clues prove the answer."
_ONWARD = f"{_ENOUGH} Here is a step towards it."


def hint(view: View, seat: int | None, request: HintRequest) -> Hint:
    solver = Solver(Knowledge.of_view(view))
    noted = claims(solver, request.sheet)
    translation = Translation(puzzle := Puzzle(solver.knowledge))
    sheet = worked_out(puzzle, solver, request.sheet, noted)
    possible = solver.possible(claim.bit for claim in noted)
    if clash := next(clashes(solver, noted, possible), None):
        fact = fact_of(puzzle, *clash.claims) if len(clash.claims) == 1 else None
        steps = Planner(translation, solver, sheet).against(fact) if fact else ()
        return _correction(view, clash, Teller(puzzle, sheet).tell(steps).remarks)
    sheet = at_a_glance(puzzle, sheet)
    teller = Teller(puzzle, sheet)
    lessons: Sequence[Lesson]
    if not (key := solver.proved_answer()):
        lessons = plainest(puzzle, sheet)
        if request.skip >= len(lessons):
            planner, told = Planner(translation, solver, sheet), [one.fact for one in lessons]
            lessons = [*lessons, *(one for one in planner.simplest() if one.fact not in told)]
            if not lessons:
                return Hint("nothing", (_NOTHING if planner.is_exhausted() else _NOTHING_SIMPLE,))
    else:
        planner = Planner(translation, solver, sheet)
        if not may_leap(view) and not planner.reaches(key):
            # Suggestions see no sheet. Going by what they see keeps the two from disagreeing.
            planner = from_scratch(translation, solver)
            if not planner.reaches(key) and (advice := shortcut(solver, planner, key)):
                return Hint("nothing", (advice.text,), provable=True, question=advice.question)
        planner.leap_to(key)
        lessons, reading = planner.route(key, sheet)
        if not lessons:
            return _answer(solver, puzzle, key, reading)
    lesson = lessons[request.skip % len(lessons)]
    known, focus = teller.tell(lesson.steps).known, lesson.fact.unknown.focus
    notes = as_sheet(note for u in sheet for note in notes_for(u, sheet[u], known[u]))
    texts = _ONWARD if key else "Something more follows from your clues.", _look(view, focus)
    leap = any(step.is_leap for step in lesson.steps)
    found = Hint(
        "deduction",
        texts,
        focus,
        marks=notes.marks,
        ticks=notes.ticks,
        provable=bool(key),
        leap=leap,
    )
    denial = solver.either(-claim.bit for claim in claims(solver, notes))
    return _explained(solver, found, teller.remarks, [denial])


def _answer(solver: Solver, puzzle: Puzzle, key: Key, reading: Sequence[Why] | None) -> Hint:
    ruleset = solver.ruleset
    story, why = ruleset.tell(ruleset.answers[key]), combined(reading or ())
    if reading is None:
        story = f"However the rest is filled in, the answer is the same. {story}"
    # A cell that has no Time is the answer itself, which the story says.
    facts = [fact for fact in why.facts if fact.unknown.focus.time]
    premises = map(sentence, retold(puzzle, facts, why.cards))
    remark = Remark(line_about(why.facts, " ".join([*premises, story])), why.facts, why.cards)
    grid = next((fact.unknown.focus.grid for fact in why.facts if not fact.unknown.spot), None)
    source = next((f'the table "{g.title}"' for g in ruleset.briefing.grids if g.id == grid), None)
    texts = _ENOUGH, f"Read it from {source or 'your notes'}, with the rule of the case in mind."
    found = Hint("answer", texts, Focus(grid=grid), provable=True, leap=reading is None)
    return _explained(solver, found, [remark], [solver.denial(key)])


def _explained(
    solver: Solver, found: Hint, remarks: Sequence[Remark], denial: Sequence[Bit]
) -> Hint:
    lines = tuple(remark.line for remark in remarks)
    cells = [cell for line in lines for cell in line.cells]
    cards = [card for remark in remarks for card in remark.cards]
    return replace(
        found,
        steps=(*found.steps, _prose(lines)),
        lines=lines,
        cells=tuple(dict.fromkeys(cells)),
        evidence=refute(solver, denial, found.focus, [*cards, *cells]).evidence,
    )


def _look(view: View, focus: Focus) -> str:
    for grid in view.briefing.grids:
        if grid.id == focus.grid:
            at_time = f", at Time {focus.time}" if focus.time else ""
            return f'Look at the table "{grid.title}"{at_time}.'
    who = named(focus.character) if focus.character else "everyone"
    return f"Look at {who} at Time {focus.time}." if focus.time else f"Look at {who}."


def _correction(view: View, clash: Clash, remarks: Sequence[Remark]) -> Hint:
    (claim, *others), mistake = clash.claims, clash.mistake
    verdict = "one of these notes is wrong" if others else "the note cannot be right"
    reasons = [remark.line for remark in remarks] or [Line(clash.proof.argument(verdict))]
    lines = (Line(mistake.text), *reasons)
    texts = ("One of your notes cannot be right.", _look(view, claim.focus), _prose(lines))
    cells = tuple(Sighting(mark.character, mark.time, mark.place) for mark in mistake.marks)
    found = Hint("mistake", texts, claim.focus, mistake.evidence, cells, lines=lines)
    if others:
        return found
    return replace(
        found,
        marks=tuple(replace(mark, mark=_OPPOSITE[mark.mark]) for mark in mistake.marks),
        ticks=tuple(replace(tick, mark=_OPPOSITE[tick.mark]) for tick in mistake.ticks),
    )


def _prose(lines: Sequence[Line]) -> str:
    return " ".join(line.text for line in lines)
