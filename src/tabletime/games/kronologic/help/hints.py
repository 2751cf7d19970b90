"""A hint: the simplest thing that follows from the clues and is not on the sheet yet."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import chain, islice
from typing import NamedTuple

from tabletime.games.kronologic.deduction.knowledge import Knowledge, Places
from tabletime.games.kronologic.deduction.solver import Solver
from tabletime.games.kronologic.help.checking import mistakes
from tabletime.games.kronologic.help.claims import Claim, Proof, claims, refute
from tabletime.games.kronologic.help.steps import Narrowing, Reasoner, Step
from tabletime.games.kronologic.logic.answers import Key
from tabletime.games.kronologic.logic.circuit import TRUE, Bit
from tabletime.games.kronologic.wire.case import Sighting
from tabletime.games.kronologic.wire.help import Focus, Hint, HintRequest, Mistake
from tabletime.games.kronologic.wire.notes import Mark, Pencil, Sheet, Tick
from tabletime.games.kronologic.wire.view import Grid, View

Sure = Sequence[Sighting | Claim]
"""The positions and ticks on the sheet that the clues prove."""

_OPPOSITE: dict[Pencil, Pencil] = {"yes": "no", "no": "yes"}

_NOTHING = Hint("nothing", ("Your sheet has all that your clues can tell. Ask another question.",))


class _Finding(NamedTuple):
    """Something that the clues prove, by ruling out `denial`."""

    denial: tuple[Bit, ...]
    conclusion: str
    focus: Focus
    marks: tuple[Mark, ...] = ()
    ticks: tuple[Tick, ...] = ()
    step: Step | None = None
    proof: Proof | None = None
    """The shortest way to tell it, where it is no single step."""

    @property
    def is_positive(self) -> bool:
        return any(note.mark == "yes" for note in self.marks + self.ticks)


def hint(view: View, seat: int | None, request: HintRequest) -> Hint:
    solver = Solver(Knowledge.of_view(view), fresh=True)
    noted = claims(solver, request.sheet)
    for claim, mistake in mistakes(solver, noted, solver.possible(claim.bit for claim in noted)):
        return _correction(view, claim.focus, mistake)
    proved = solver.proved_answer()
    actual = solver.places()
    sheet = _sound_notes(solver, request.sheet, actual)
    sheet = Reasoner(solver.knowledge, sheet).with_dashed_marks()
    sure: list[Sighting | Claim] = [
        Sighting(*spot, *sheet[spot]) for spot in sheet if len(sheet[spot]) == 1
    ]
    sure += [c for c in noted if isinstance(c.note, Tick) and not solver.allows(-c.bit)]
    # Once the answer is provable, ruling things out is beside the point.
    findings = _findings(solver, sheet, actual, sure, eliminate=proved is None)
    offered = list(islice(findings, request.skip + 1))
    if not offered and proved is None:
        return _NOTHING
    number = request.skip % (len(offered) + (proved is not None))
    if proved is not None and number == len(offered):
        return _answer(solver, proved, sure)
    return _explained(solver, view, offered[number], proved is not None)


def _findings(
    solver: Solver, sheet: Places, actual: Places, sure: Sure, eliminate: bool
) -> Iterator[_Finding]:
    """Simplest first. The longer deductions are worked out only when the others run out."""
    steps = Reasoner(solver.knowledge, sheet).steps()
    stepped = [_on_the_maps(solver, step.narrowing, step) for step in steps]
    yield from (finding for finding in stepped if finding.is_positive)
    longer = []
    for finding in _in_the_grids(solver, {fact.bit for fact in sure if isinstance(fact, Claim)}):
        if finding.is_positive and (proof := _read_off(solver, finding, sure)):
            yield finding._replace(proof=proof)
        else:
            longer.append(finding)
    yield from (finding for finding in stepped if eliminate and not finding.is_positive)
    narrowings = [Narrowing.of(spot, sheet, set(places)) for spot, places in actual.items()]
    taken = {step.narrowing for step in steps}
    longer += [_on_the_maps(solver, n) for n in narrowings if n.lost and n not in taken]
    longer = [finding for finding in longer if eliminate or finding.is_positive]
    proofs = {finding: _shortest(solver, finding.denial, finding.focus, sure) for finding in longer}
    longer.sort(key=lambda finding: (proofs[finding].size, not finding.is_positive))
    yield from (finding._replace(proof=proofs[finding]) for finding in longer)


def _read_off(solver: Solver, finding: _Finding, sure: Sure) -> Proof | None:
    """A proof from the map of a single Time, if there is one."""
    world = solver.mystery.world
    for time in [finding.focus.time] if finding.focus.time else world.times:
        placed = {
            s: [world.positions[s]] for s in sure if isinstance(s, Sighting) and s.time == time
        }
        if not solver.consistent([*finding.denial, *chain(*placed.values())]):
            return Proof([*solver.conflict(placed, *finding.denial)], rule=False)
    return None


def _shortest(solver: Solver, denial: Sequence[Bit], focus: Focus, sure: Sure) -> Proof:
    """From the sheet if that is no longer than from the clues themselves."""
    proofs = refute(solver, denial, focus, noted=sure), refute(solver, denial, focus)
    return min(proofs, key=lambda proof: proof.size)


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


def _on_the_maps(solver: Solver, narrowing: Narrowing, step: Step | None = None) -> _Finding:
    world, (spot, kept, lost) = solver.mystery.world, narrowing
    # The evidence must prove what the sentence says, and no more.
    claimed = kept if narrowing.names_kept else [p for p in world.places if p not in lost]
    denial = tuple(-world.at(*spot, place) for place in claimed)
    marks = (
        [Mark(*spot, kept[0], "yes")] if len(kept) == 1 else [Mark(*spot, p, "no") for p in lost]
    )
    return _Finding(denial, narrowing.clause, Focus(*spot), tuple(marks), step=step)


def _in_the_grids(solver: Solver, noted: set[Bit]) -> Iterator[_Finding]:
    for chart in solver.mystery.reading.charts:
        possible = solver.possible(bit for cell in chart.bits.values() for bit in (cell, -cell))
        for (row, column), cell in chart.bits.items():
            truth = cell in possible
            bit = cell if truth else -cell
            if -bit not in possible and bit != TRUE and bit not in noted:
                tick = Tick(chart.grid.id, row, column, "yes" if truth else "no")
                conclusion = chart.says(row, column, truth)
                yield _Finding((-bit,), conclusion, _focus(chart.grid, row, column), ticks=(tick,))


def _focus(grid: Grid, row: str, column: str) -> Focus:
    times = [int(n) for of, n in ((grid.rows_of, row), (grid.columns_of, column)) if of == "time"]
    return Focus(time=times[0] if len(times) == 1 else None, grid=grid.id)


def _look(view: View, focus: Focus) -> str:
    for grid in view.briefing.grids:
        if grid.id == focus.grid:
            at_time = f", at Time {focus.time}" if focus.time else ""
            return f'Look at the table "{grid.title}"{at_time}.'
    who = f"the {focus.character}" if focus.character else "everyone"
    return f"Look at {who} at Time {focus.time}." if focus.time else f"Look at {who}."


def _correction(view: View, focus: Focus, mistake: Mistake) -> Hint:
    texts = ("One of your notes cannot be right.", _look(view, focus), mistake.text)
    cells = tuple(Sighting(mark.character, mark.time, mark.place) for mark in mistake.marks)
    found = Hint("mistake", texts, focus, mistake.evidence, cells)
    if len(mistake.marks + mistake.ticks + mistake.tallies) > 1:
        return found
    return replace(
        found,
        marks=tuple(replace(mark, mark=_OPPOSITE[mark.mark]) for mark in mistake.marks),
        ticks=tuple(replace(tick, mark=_OPPOSITE[tick.mark]) for tick in mistake.ticks),
    )


def _explained(solver: Solver, view: View, finding: _Finding, provable: bool) -> Hint:
    step = finding.step
    proof = refute(solver, finding.denial, finding.focus, step.card if step else None)
    opening = "Something more follows from your clues."
    if provable:
        opening = "Your clues already prove the answer. Here is a step towards it."
    told = finding.proof or proof
    reason = step.text if step else told.argument(finding.conclusion)
    return Hint(
        kind="deduction",
        steps=(opening, _look(view, finding.focus), reason),
        focus=finding.focus,
        evidence=proof.evidence,
        cells=tuple(step.cells) if step else told.cells,
        marks=finding.marks,
        ticks=finding.ticks,
    )


def _answer(solver: Solver, key: Key, sure: Sure) -> Hint:
    mystery = solver.mystery
    grid = mystery.briefing.grids[-1]
    denial = [solver.denial(key)]
    told = _shortest(solver, denial, Focus(), sure)
    texts = (
        "Your clues prove the answer.",
        f'Read it from the table "{grid.title}", with the rule of the case in mind.',
        f"{told.argument('only one answer is left')} {mystery.tell(mystery.answers[key])}",
    )
    return Hint(
        "answer", texts, Focus(grid=grid.id), refute(solver, denial, Focus()).evidence, told.cells
    )
