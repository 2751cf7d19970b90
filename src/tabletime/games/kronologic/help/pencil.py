"""From the notes on a sheet to what the player has worked out, and back."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from tabletime.games.kronologic.deduction.solver import Solver
from tabletime.games.kronologic.help.claims import Claim
from tabletime.games.kronologic.help.reasoning.facts import Candidates, Fact, Unknown, Values
from tabletime.games.kronologic.help.reasoning.puzzle import Puzzle
from tabletime.games.kronologic.model.notes import Mark, Sheet, Tick


def worked_out(puzzle: Puzzle, solver: Solver, sheet: Sheet, noted: Sequence[Claim]) -> Candidates:
    """What the sheet shows, leaving out guesses. Some "maybe" marks mean "one of these"."""
    doubted = solver.possible(-claim.bit for claim in noted)
    sure = {claim.bit for claim in noted if -claim.bit not in doubted}
    written = {*sheet.marks, *sheet.ticks}
    candidates = {}
    for unknown in puzzle.unknowns:
        notes, bits = unknown.notes.items(), unknown.bits
        chosen = frozenset(v for v, note in notes if note in written and bits[v] in sure)
        crossed = {v for v, note in notes if _denial(note) in written and -bits[v] in sure}
        candidates[unknown] = chosen or unknown.every - crossed
    for spot, places in puzzle.knowledge.stated_places().items():
        unknown = puzzle.at[spot]
        candidates[unknown] &= frozenset(places)
        marks = [mark for mark in sheet.marks if (mark.character, mark.time) == spot]
        hoped = unknown.among(*(mark.place for mark in marks if mark.mark != "no"))
        if hoped.values and not solver.allows(*(~hoped).bits):
            candidates[unknown] &= hoped.values
    return candidates


def at_a_glance(puzzle: Puzzle, candidates: Candidates) -> Candidates:
    """Adds what needs no hint: dashed marks, and shaded cells."""
    shuffled = puzzle.ruleset.scenario.shuffled
    seen = dict(candidates) if shuffled else _with_dashed_marks(puzzle, candidates)
    ticked = {u: values if len(values) == 1 else u.every for u, values in candidates.items()}
    for rule in puzzle.shaded:
        for unknown, values in rule.follows(ticked) or ():
            if len(kept := seen[unknown] & values) > 1:
                seen[unknown] = kept
    return seen


def _with_dashed_marks(puzzle: Puzzle, candidates: Candidates) -> Candidates:
    """The page draws these unasked: the rooms one move from a known position."""
    dashed = dict(candidates)
    for (who, time), unknown in puzzle.at.items():
        near = [candidates[puzzle.at[who, t]] for t in (time - 1, time + 1) if t in puzzle.times]
        reaches = [puzzle.ruleset.moves.place(*known).adjacent for known in near if len(known) == 1]
        kept = candidates[unknown].intersection(*reaches)
        if len(kept) > 1:
            dashed[unknown] = kept
    return dashed


def fact_of(puzzle: Puzzle, claim: Claim) -> Fact | None:
    """None for a tally. Two grids can have a cell for one fact, so the grid must match too."""
    for unknown in puzzle.unknowns:
        for value in unknown.notes if unknown.focus.grid == claim.focus.grid else ():
            if abs(unknown.bits[value]) == abs(claim.bit):
                fact = unknown.among(value)
                return fact if unknown.bits[value] == claim.bit else ~fact
    return None


def notes_for(unknown: Unknown, before: Values, after: Values) -> Iterator[Mark | Tick]:
    """What to pencil in when the values have narrowed."""
    if after != before and len(after) == 1 and after <= unknown.notes.keys():
        yield from (unknown.notes[value] for value in after)
    else:
        lost = before - after
        yield from (_denial(note) for value, note in unknown.notes.items() if value in lost)


def _denial(note: Mark | Tick) -> Mark | Tick:
    return replace(note, mark="no")
