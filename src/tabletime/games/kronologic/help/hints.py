"""Hints: the simplest thing that is not on the sheet yet, and the best question to ask."""

from collections.abc import Sequence
from dataclasses import replace

from tabletime.games.kronologic.deduction.outlook import best_question
from tabletime.games.kronologic.deduction.solver import Solver
from tabletime.games.kronologic.help.checking import Clash, clashes
from tabletime.games.kronologic.help.claims import as_sheet, claims, refute
from tabletime.games.kronologic.help.pencil import at_a_glance, fact_of, notes_for, worked_out
from tabletime.games.kronologic.help.plan import Lesson, Planner
from tabletime.games.kronologic.help.reasoning.facts import Fact
from tabletime.games.kronologic.help.reasoning.puzzle import Puzzle
from tabletime.games.kronologic.help.reasoning.tactics import TACTICS
from tabletime.games.kronologic.help.reasoning.telling import Remark, Teller, cells_of
from tabletime.games.kronologic.model.case import Sighting
from tabletime.games.kronologic.model.notes import Pencil
from tabletime.games.kronologic.rules.knowledge import Knowledge
from tabletime.games.kronologic.rules.logic.answers import Key
from tabletime.games.kronologic.rules.logic.circuit import Bit
from tabletime.games.kronologic.rules.phrases import asking, counted, sentence
from tabletime.games.kronologic.wire.help import (
    Focus,
    Hint,
    HintRequest,
    Line,
    NoParams,
    Suggestion,
)
from tabletime.games.kronologic.wire.view import View

_OPPOSITE: dict[Pencil, Pencil] = {"yes": "no", "no": "yes"}

_NOTHING = "Your sheet has all that your clues can tell. Ask another question."
_NOTHING_SIMPLE = "Your sheet has all that follows in a few steps. Ask another question."
_ENOUGH = "You need no more questions: your clues prove the answer."
_ONWARD = f"{_ENOUGH} Here is a step towards it."


def hint(view: View, seat: int | None, request: HintRequest) -> Hint:
    solver = Solver(Knowledge.of_view(view), fresh=True)
    noted = claims(solver, request.sheet)
    puzzle = Puzzle(solver.knowledge)
    goal = TACTICS[view.briefing.id](puzzle)
    sheet = worked_out(puzzle, solver, request.sheet, noted)
    possible = solver.possible(claim.bit for claim in noted)
    if clash := next(clashes(solver, noted, possible), None):
        fact = fact_of(puzzle, *clash.claims) if len(clash.claims) == 1 else None
        steps = Planner(puzzle, solver, sheet).against(fact) if fact else ()
        return _correction(view, clash, Teller(puzzle, sheet).tell(steps).remarks)
    sheet = at_a_glance(puzzle, sheet)
    planner, teller = Planner(puzzle, solver, sheet), Teller(puzzle, sheet)
    lessons: Sequence[Lesson]
    if (key := solver.proved_answer()) is None:
        if not (lessons := planner.simplest()):
            return Hint("nothing", (_NOTHING if planner.is_exhausted() else _NOTHING_SIMPLE,))
    else:
        lessons, facts, proof = planner.towards(goal)
        if not lessons:
            return _answer(solver, key, facts, teller.tell(proof).remarks)
    lesson = lessons[request.skip % len(lessons)]
    known, focus = teller.tell(lesson.steps).known, lesson.fact.unknown.focus
    notes = as_sheet(note for u in sheet for note in notes_for(u, sheet[u], known[u]))
    texts = _ONWARD if key else "Something more follows from your clues.", _look(view, focus)
    found = Hint(
        "deduction", texts, focus, marks=notes.marks, ticks=notes.ticks, provable=bool(key)
    )
    denial = solver.either(-claim.bit for claim in claims(solver, notes))
    return _explained(solver, found, teller.remarks, [denial])


def _answer(solver: Solver, key: Key, facts: Sequence[Fact], remarks: Sequence[Remark]) -> Hint:
    ruleset = solver.ruleset
    grid = ruleset.briefing.grids[-1]
    texts = _ENOUGH, f'Read it from the table "{grid.title}", with the rule of the case in mind.'
    story = ruleset.tell(ruleset.answers[key])
    if not facts or any(len(fact.values) > 1 for fact in facts):
        story = f"However the rest is filled in, the answer is the same. {story}"
    closing = [fact.clause for fact in facts if fact.unknown.focus.time]
    story = " ".join([*map(sentence, closing), story])
    if not remarks or closing or list(remarks[-1].conclusions) != list(facts):
        remarks = [*remarks, Remark(Line(story), facts)]
    found = Hint("answer", texts, Focus(grid=grid.id), provable=True)
    return _explained(solver, found, remarks, [solver.denial(key)])


def _explained(
    solver: Solver, found: Hint, remarks: Sequence[Remark], denial: Sequence[Bit]
) -> Hint:
    lines = tuple(remark.line for remark in remarks)
    cells = cells_of(fact for remark in remarks for fact in remark.facts)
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
    who = f"the {focus.character}" if focus.character else "everyone"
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


def suggest(view: View, seat: int | None, params: NoParams) -> Suggestion:
    knowledge = Knowledge.of_view(view)
    left = len(Solver(knowledge).answers())
    if left == 1:
        return Suggestion(None, "You need no more questions: your clues prove the answer.")
    question = best_question(knowledge, seed=0)
    text = (
        f"Ask about {asking(question)}. Your clues leave {counted(left, 'answer')}, and this card "
        "is the likeliest to tell them apart."
    )
    if any(card.question == question for card in knowledge.cards):
        text += " A rival has asked it, but you have not seen its private part."
    return Suggestion(question, text)
