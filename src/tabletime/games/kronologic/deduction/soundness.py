"""What only the solver can tell of a scenario: that it has worlds, and each has one answer."""

from collections.abc import Iterator
from functools import lru_cache
from itertools import combinations, permutations, product

from tabletime.files import Fault
from tabletime.games.kronologic.deduction.lines import exclusive_lines
from tabletime.games.kronologic.deduction.solver import Solver
from tabletime.games.kronologic.rules.knowledge import Knowledge
from tabletime.games.kronologic.rules.logic.circuit import Bit
from tabletime.games.kronologic.rules.logic.formula import Part
from tabletime.games.kronologic.rules.logic.syntax import ScenarioError, refuse
from tabletime.games.kronologic.rules.ruleset import Ruleset
from tabletime.games.kronologic.rules.scenarios import board_of

MOST_CONFLICTS = 50_000


def check_logic(ruleset: Ruleset) -> None:
    """Raises `ScenarioError`. A built-in scenario is trusted, but only on its own board."""
    if ruleset.board == board_of(ruleset.scenario):
        if not isinstance(ruleset.stored, str):
            prove_sound(ruleset)
        return
    try:
        prove_sound(ruleset)
    except ScenarioError as error:
        message = f"{ruleset.scenario.title} does not suit this board. {error.message}"
        refuse((), "bad-scenario", message, "Choose another scenario or board.")


@lru_cache(maxsize=16)
def prove_sound(ruleset: Ruleset) -> None:
    solver = Solver(Knowledge(ruleset.board, ruleset.stored, ()), fresh=True)

    def allows(*bits: Bit) -> bool:
        if (verdict := solver.decides(MOST_CONFLICTS, *bits)) is None:
            message = f"The solver gave up on this rule after {MOST_CONFLICTS:,} dead ends."
            refuse(("holds",), "too-hard", message, "Count fewer things against each other.")
        return verdict

    if not allows():
        raise ScenarioError(_impossible(solver))
    # What the engine learns here, Time by Time, makes the proofs below many times shorter.
    exclusive_lines(solver)
    faults = []
    for part in ruleset.formula.parts:
        blanks = [[*map(ruleset.world.bit, blank)] for blank in part.blanks]
        if flaw := next((words for words, bits in _flaws(part, blanks) if allows(*bits)), None):
            message = f'In some world that "holds" allows, "{part.field.key}" {flaw}.'
            fix = 'Rule that out under "holds" and in "rule", or change "where".'
            faults.append(Fault(("answer", part.field.key), "unclear-answer", message, fix))
    if faults:
        raise ScenarioError(*faults)


def _impossible(solver: Solver) -> Fault:
    """It points at the first entry of `holds` that the earlier ones leave no room for."""
    bits: list[Bit] = []
    for clause in solver.ruleset.formula.clauses:
        bits.append(solver.ruleset.world.bit(clause.truth))
        if not solver.consistent(bits):
            break
    company = " along with the entries above it" if solver.consistent(bits[-1:]) else ""
    stay = "" if solver.ruleset.scenario.may_stay else " Nobody stays in a place without may_stay."
    return Fault(
        clause.where, "no-world", f"No paths satisfy this rule{company}.", f"Loosen it.{stay}"
    )


def _flaws(part: Part, blanks: list[list[Bit]]) -> Iterator[tuple[str, list[Bit]]]:
    """Each way in which a world could fail to fill in this part of the form."""
    field, names = part.field, part.field.choices
    if field.kind == "some":
        for key in product((0, 1), repeat=len(blanks)) if field.length else ():
            if sum(key) != field.length:
                bits = [blank[fits] for blank, fits in zip(blanks, key, strict=True)]
                yield f"has {sum(key)} values, not {field.length}", bits
        return
    for number, blank in enumerate(blanks):
        where = {"sequence": f" at position {number + 1}", "pairs": f" for {names[number]}"}
        yield f"has no value{where.get(field.kind, '')}", [-bit for bit in blank]
        for a, b in combinations(range(len(blank)), 2):
            both = f"has several values{where.get(field.kind, '')}: {names[a]} and {names[b]}"
            yield both, [blank[a], blank[b]]
    for a, b in permutations(range(len(blanks)), 2):
        if field.kind == "pairs":
            yield f"pairs {names[a]} with {names[b]}, but not back", [blanks[a][b], -blanks[b][a]]
        elif a < b:
            for name, one, other in zip(names, blanks[a], blanks[b], strict=True):
                yield f"has {name} twice", [one, other]
