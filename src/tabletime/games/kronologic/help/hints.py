"""A hint: the simplest thing that follows from the clues and is not on the sheet yet."""

from collections.abc import Iterator
from typing import NamedTuple

from tabletime.games.kronologic.deduction.knowledge import Knowledge, Places, Spot
from tabletime.games.kronologic.deduction.solver import Solver
from tabletime.games.kronologic.help.checking import mistakes
from tabletime.games.kronologic.help.claims import claims, refute
from tabletime.games.kronologic.help.steps import Step, steps, whereabouts
from tabletime.games.kronologic.logic.answers import Key
from tabletime.games.kronologic.logic.circuit import TRUE, Bit
from tabletime.games.kronologic.wire.case import Card, Sighting
from tabletime.games.kronologic.wire.help import Focus, Hint, HintRequest
from tabletime.games.kronologic.wire.notes import Mark, Sheet, Tick
from tabletime.games.kronologic.wire.view import View

# How many of the likeliest long deductions get their clues counted exactly.
_COMPARED = 8

_NOTHING = Hint("nothing", ("Your sheet has all that your clues can tell. Ask another question.",))


class _Finding(NamedTuple):
    """Something that the clues prove, by ruling out `denial`."""

    denial: tuple[Bit, ...]
    conclusion: str
    focus: Focus
    look: str
    marks: tuple[Mark, ...] = ()
    ticks: tuple[Tick, ...] = ()
    step: Step | None = None

    @property
    def is_positive(self) -> bool:
        return any(note.mark == "yes" for note in self.marks + self.ticks)


def hint(view: View, seat: int | None, request: HintRequest) -> Hint:
    solver = Solver(Knowledge.of_view(view), fresh=True)
    noted = claims(solver, request.sheet)
    possible = solver.possible(claim.bit for claim in noted)
    for claim, mistake in mistakes(solver, noted, possible):
        texts = ("One of your notes cannot be right.", _look(view, claim.focus), mistake.text)
        erase = [Mark(m.character, m.time, m.place, "maybe") for m in mistake.marks]
        untick = [Tick(t.grid, t.row, t.column, "maybe") for t in mistake.ticks]
        cells = tuple(Sighting(m.character, m.time, m.place) for m in mistake.marks)
        return Hint("mistake", texts, claim.focus, mistake.evidence, cells, (*erase,), (*untick,))

    actual = solver.places()
    sheet = _sound_notes(solver, request.sheet, actual)
    proved = solver.proved_answer()
    findings = [
        _narrowing(solver, view, step.spot, step.places, sheet, step)
        for step in steps(solver.knowledge, sheet)
    ]
    if proved is not None:
        findings = [finding for finding in findings if finding.is_positive]
    if request.skip >= len(findings):
        longer = [
            _narrowing(solver, view, spot, places, sheet)
            for spot, places in actual.items()
            if places != sheet[spot]
        ]
        longer += _grid_findings(solver, view, {claim.bit for claim in noted})
        stepped = {finding.denial for finding in findings}
        longer = [
            f for f in longer if f.denial not in stepped and (proved is None or f.is_positive)
        ]
        findings += _simplest_first(solver, longer)
    if proved is not None and request.skip % (len(findings) + 1) == len(findings):
        return _answer(solver, proved)
    if not findings:
        return _NOTHING
    return _explain(solver, findings[request.skip % (len(findings) + (proved is not None))], proved)


def _sound_notes(solver: Solver, sheet: Sheet, actual: Places) -> Places:
    """Where the sheet has everyone, leaving out guesses. Some "maybe" marks mean "one of these"."""
    sound = {}
    for spot, stated in solver.knowledge.stated_places().items():
        marks = {m.place: m.mark for m in sheet.marks if (m.character, m.time) == spot}
        places = {p for p in stated if marks.get(p) != "no" or p in actual[spot]}
        for kinds in (("yes", "maybe"), ("yes",)):
            chosen = {place for place, mark in marks.items() if mark in kinds}
            if chosen.issuperset(actual[spot]):
                places &= chosen
        sound[spot] = tuple(place for place in stated if place in places)
    return sound


def _narrowing(
    solver: Solver,
    view: View,
    spot: Spot,
    places: tuple[str, ...],
    sheet: Places,
    step: Step | None = None,
) -> _Finding:
    world, focus = solver.mystery.world, Focus(*spot)
    lost = [place for place in sheet[spot] if place not in places]
    marks = [Mark(*spot, place, "no") for place in lost]
    # The evidence must prove what the sentence says, and no more.
    outside = (
        places
        if len(places) <= max(len(lost), 1) or (step and not step.card)
        else [place for place in world.places if place not in lost]
    )
    return _Finding(
        denial=tuple(-world.at(*spot, place) for place in outside),
        conclusion=whereabouts(spot, places, sheet[spot]),
        focus=focus,
        look=_look(view, focus),
        marks=(Mark(*spot, places[0], "yes"),) if len(places) == 1 else tuple(marks),
        step=step,
    )


def _grid_findings(solver: Solver, view: View, noted: set[Bit]) -> Iterator[_Finding]:
    for chart in solver.mystery.reading.charts:
        possible = solver.possible(bit for cell in chart.bits.values() for bit in (cell, -cell))
        focus = Focus(grid=chart.grid.id)
        for (row, column), cell in chart.bits.items():
            truth = cell in possible
            bit = cell if truth else -cell
            if -bit not in possible and bit != TRUE and bit not in noted:
                tick = Tick(chart.grid.id, row, column, "yes" if truth else "no")
                conclusion = chart.says(row, column, truth)
                yield _Finding((-bit,), conclusion, focus, _look(view, focus), ticks=(tick,))


def _simplest_first(solver: Solver, findings: list[_Finding]) -> list[_Finding]:
    def clues_needed(finding: _Finding) -> int:
        proof = refute(solver, finding.denial, finding.focus)
        return len(proof.clues) + proof.rule

    findings = sorted(findings, key=lambda f: (solver.effort(*f.denial), not f.is_positive))
    return sorted(findings[:_COMPARED], key=clues_needed) + findings[_COMPARED:]


def _look(view: View, focus: Focus) -> str:
    for grid in view.briefing.grids:
        if grid.id == focus.grid:
            return f'Look at the table "{grid.title}".'
    who = f"the {focus.character}" if focus.character else "everyone"
    return f"Look at {who} at Time {focus.time}." if focus.time else f"Look at {who}."


def _explain(solver: Solver, finding: _Finding, proved: Key | None) -> Hint:
    step = finding.step
    key: Card | None = step.card if step else None
    proof = refute(solver, finding.denial, finding.focus, key)
    opening = "Something more follows from your clues."
    if proved is not None:
        opening = "Your clues already prove the answer. Here is a step towards it."
    return Hint(
        kind="deduction",
        steps=(opening, finding.look, step.text if step else proof.argument(finding.conclusion)),
        focus=finding.focus,
        evidence=proof.evidence,
        cells=tuple(step.cells) if step else proof.evidence.given,
        marks=finding.marks,
        ticks=finding.ticks,
    )


def _answer(solver: Solver, key: Key) -> Hint:
    mystery = solver.mystery
    grid = mystery.briefing.grids[-1]
    proof = refute(solver, [solver.denial(key)], Focus())
    texts = (
        "Your clues prove the answer.",
        f'Read it from the table "{grid.title}", with the rule of the case in mind.',
        f"{proof.argument('only one answer is left')} {mystery.tell(mystery.answers[key])}",
    )
    return Hint("answer", texts, Focus(grid=grid.id), proof.evidence, proof.evidence.given)
