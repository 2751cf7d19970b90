"""Completes a case whose paths someone wrote: answer, starting information and cards."""

from collections.abc import Iterator
from dataclasses import replace

from tabletime.core import Chance
from tabletime.core.chance import SeededChance
from tabletime.files import Fault, Source
from tabletime.games.kronologic.cases.generator import positions_given, starting_information
from tabletime.games.kronologic.cases.rating import rate
from tabletime.games.kronologic.deduction.solver import Solver
from tabletime.games.kronologic.deduction.soundness import check_logic
from tabletime.games.kronologic.loader.case_file import PathsEntry, spell_out_case
from tabletime.games.kronologic.model.case import Case, Medals
from tabletime.games.kronologic.rules.audit import audit, path_faults
from tabletime.games.kronologic.rules.cards import deal
from tabletime.games.kronologic.rules.knowledge import Knowledge
from tabletime.games.kronologic.rules.phrases import counted
from tabletime.games.kronologic.rules.ruleset import Ruleset

# Which private facts the cards show, and which positions are given, can decide a proof.
_DEALS = 24


def completed_cases(source: Source, level: int | None, seed: int, *, rated: bool) -> Iterator[Case]:
    """The same paths, dealt again and again."""
    chance = SeededChance(seed)
    while True:
        case = complete_case(source, level, chance)
        if rated:
            par = rate(case).par
            case = replace(case, par=par, medals=case.medals or Medals.for_par(par))
        yield case


def complete_case(source: Source, level: int | None, chance: Chance) -> Case:
    """Without `given`, the level says how many positions to give away."""
    entry = source.parse(PathsEntry)
    case = spell_out_case(entry, source)
    case, ruleset = replace(case, level=level or case.level), Knowledge.at_start(case).ruleset
    case = _with_answer(case, ruleset, source)
    positions = positions_given(ruleset)[(case.level or 1) - 1]
    for _ in range(_DEALS):
        if entry.given is None:
            drawn = starting_information(case.board, case.paths, positions, chance)
            case = replace(case, given=drawn)
        case = replace(case, cards=deal(case.board, case.paths, case.given, chance))
        if isinstance(faults := audit(case), list):
            raise source.error(faults)
        if (fault := _proof_fault(case)) is None:
            return case
    raise source.error([fault] if fault else [])


def _with_answer(case: Case, ruleset: Ruleset, source: Source) -> Case:
    """The paths give the answer, unless it is the order of the Times."""
    if ruleset.briefing.shuffled and ruleset.key(case.answer) is None:
        message = "The Times are shuffled, so the paths do not tell their true order."
        fix = "Give it, such as `answer: {order: [1, 4, 2, 6, 3, 5]}`."
        raise source.error([Fault(("answer",), "bad-answer", message, fix)])
    if faults := list(path_faults(case)):
        raise source.error(faults)
    if case.answer:
        return case
    solution = ruleset.solution(case.paths, ruleset.order(case.answer))
    # Paths that break the rule get any answer, so that the audit goes on to say why.
    return replace(
        case, answer=solution.answer if solution else next(iter(ruleset.answers.values()))
    )


def _proof_fault(case: Case) -> Fault | None:
    start = Knowledge.at_start(case)
    check_logic(start.ruleset)
    ruleset, left = start.ruleset, Solver(start.hearing(*case.cards)).answers()
    if rivals := [ruleset.answers[key] for key in left if key != ruleset.key(case.answer)]:
        message = (
            "These paths prove nothing: even with every card, "
            f"{counted(len(rivals), 'other answer')} would fit. {ruleset.tell(rivals[0])}"
        )
        return Fault(
            ("paths",), "not-proved", message, 'Change a path, or list more under "given".'
        )
    if Solver(start).proved_answer() is not None:
        message = "The starting information alone proves the answer."
        return Fault(("given",), "no-mystery", message, "Give less of it.")
    return None
