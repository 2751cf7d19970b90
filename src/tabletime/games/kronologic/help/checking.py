"""Checks a player's notes against their clues, never against the solution."""

from collections.abc import Iterator, Sequence
from itertools import islice

from tabletime.games.kronologic.deduction.knowledge import Knowledge
from tabletime.games.kronologic.deduction.solver import Solver
from tabletime.games.kronologic.help.claims import Claim, Proof, as_sheet, claims, refute
from tabletime.games.kronologic.phrases import counted
from tabletime.games.kronologic.wire.help import CheckRequest, Mistake, SheetCheck
from tabletime.games.kronologic.wire.view import View

_MOST_EXPLAINED = 20


def check(view: View, seat: int | None, request: CheckRequest) -> SheetCheck:
    solver = Solver(Knowledge.of_view(view))
    noted = claims(solver, request.sheet)
    possible = solver.possible(bit for claim in noted for bit in (claim.bit, -claim.bit))
    found = [mistake for _, mistake in islice(mistakes(solver, noted, possible), _MOST_EXPLAINED)]
    unproved = [claim.note for claim in noted if {claim.bit, -claim.bit} <= possible]
    if len(found) == _MOST_EXPLAINED:
        text = f"Your notes have at least {_MOST_EXPLAINED} mistakes."
    elif found:
        text = f"Your notes have {counted(len(found), 'mistake')}."
    elif unproved:
        notes = counted(len(unproved), "note")
        text = f"Nothing contradicts your clues, but they do not prove {notes} yet."
    else:
        text = "Every note follows from your clues." if noted else "There is nothing to check yet."
    return SheetCheck(text, tuple(found), as_sheet(unproved))


def mistakes(
    solver: Solver, noted: Sequence[Claim], possible: set[int]
) -> Iterator[tuple[Claim, Mistake]]:
    """Each note that is impossible alone, then one set of the rest that is impossible together."""
    for claim in noted:
        if claim.bit not in possible:
            proof = refute(solver, [claim.bit], claim.focus)
            text = f"You noted that {claim.clause}. {proof.argument('the note cannot be right')}"
            yield claim, _mistake(text, proof, [claim])
    guesses = {claim: [claim.bit] for claim in noted if claim.bit in possible}
    if not solver.allows(*(claim.bit for claim in guesses)):
        clash = solver.conflict(guesses, *solver.known)
        proof = refute(solver, [claim.bit for claim in clash], clash[0].focus)
        text = f"These notes cannot all be true: {'; '.join(claim.clause for claim in clash)}."
        yield clash[0], _mistake(text, proof, clash)


def _mistake(text: str, proof: Proof, wrong: Sequence[Claim]) -> Mistake:
    sheet = as_sheet(claim.note for claim in wrong)
    return Mistake(text, proof.evidence, sheet.marks, sheet.ticks, sheet.tallies)
