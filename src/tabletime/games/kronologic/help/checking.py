"""Checks a player's notes against their clues, never against the solution."""

from collections.abc import Iterator, Sequence
from itertools import islice
from typing import NamedTuple

from tabletime.games.kronologic.deduction.solver import Solver
from tabletime.games.kronologic.help.claims import Claim, Proof, as_sheet, claims, refute
from tabletime.games.kronologic.rules.knowledge import Knowledge
from tabletime.games.kronologic.rules.phrases import counted
from tabletime.games.kronologic.wire.help import CheckRequest, Mistake, SheetCheck
from tabletime.games.kronologic.wire.view import View

_MOST_LISTED = 20


class Clash(NamedTuple):
    """Notes that cannot all be true, and the clues that show it."""

    claims: Sequence[Claim]
    proof: Proof

    @property
    def mistake(self) -> Mistake:
        """It only names the notes. A hint says why they are wrong."""
        clauses = "; ".join(claim.clause for claim in self.claims)
        text = f"These notes cannot all be true: {clauses}."
        if len(self.claims) == 1:
            text = f"You noted that {clauses}."
        sheet = as_sheet(claim.note for claim in self.claims)
        return Mistake(text, self.proof.evidence, sheet.marks, sheet.ticks, sheet.tallies)


def check(view: View, seat: int | None, request: CheckRequest) -> SheetCheck:
    solver = Solver(Knowledge.of_view(view))
    noted = claims(solver, request.sheet)
    possible = solver.possible(bit for claim in noted for bit in (claim.bit, -claim.bit))
    found = [clash.mistake for clash in islice(clashes(solver, noted, possible), _MOST_LISTED)]
    unproved = [claim.note for claim in noted if {claim.bit, -claim.bit} <= possible]
    if len(found) == _MOST_LISTED:
        text = f"Your notes have at least {_MOST_LISTED} mistakes."
    elif found:
        text = f"Your notes have {counted(len(found), 'mistake')}."
    elif unproved:
        notes = counted(len(unproved), "note")
        text = f"Nothing contradicts your clues, but they do not prove {notes} yet."
    else:
        text = "Every note follows from your clues." if noted else "There is nothing to check yet."
    return SheetCheck(text, tuple(found), as_sheet(unproved))


def clashes(solver: Solver, noted: Sequence[Claim], possible: set[int]) -> Iterator[Clash]:
    """Each note that is impossible alone, then one set of the rest that is impossible together."""
    for claim in noted:
        if claim.bit not in possible:
            yield Clash([claim], refute(solver, [claim.bit], claim.focus))
    guesses = {claim: [claim.bit] for claim in noted if claim.bit in possible}
    if not solver.allows(*(claim.bit for claim in guesses)):
        together = solver.conflict(guesses, *solver.known)
        yield Clash(together, refute(solver, [claim.bit for claim in together], together[0].focus))
