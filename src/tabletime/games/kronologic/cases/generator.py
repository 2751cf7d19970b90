"""Makes proved cases. The answer is drawn first and the paths to fit, so answers spread evenly."""

from collections.abc import Iterator
from dataclasses import replace
from functools import lru_cache
from itertools import islice

import numpy as np

from tabletime.core import BadInput, Chance
from tabletime.core.chance import SeededChance
from tabletime.files import Fault, Source
from tabletime.games.kronologic.deduction.sampler import Sampler, census
from tabletime.games.kronologic.deduction.solver import Solver, Witness
from tabletime.games.kronologic.deduction.soundness import check_logic
from tabletime.games.kronologic.loader.case_file import read_case
from tabletime.games.kronologic.loader.scenario_file import located
from tabletime.games.kronologic.model.case import Board, Case, Sighting
from tabletime.games.kronologic.model.scenario import Scenario
from tabletime.games.kronologic.rules.cards import Paths, deal
from tabletime.games.kronologic.rules.knowledge import Knowledge
from tabletime.games.kronologic.rules.logic.answers import Key
from tabletime.games.kronologic.rules.ruleset import Ruleset, ruleset_of
from tabletime.games.kronologic.rules.scenarios import board_of

# How many worlds to draw for one answer before the solver is asked for it.
_BATCHES = (4096, 8192, 16384, *[32768] * 24)
_TRIES_PER_ANSWER = 16
_ANSWERS_TRIED = 24

# Of the box's 36 positions, how many each level gives unless a scenario says otherwise.
_USUAL_GIVEN = (12, 9, 6, 3, 0)

_World = tuple[Key, dict[str, tuple[str, ...]]]


def make_case(scenario: Scenario, level: int, seed: int, board: Board | None = None) -> Case:
    """A proved case, not rated. A seed gives the same case on every machine."""
    return next(proved_cases(scenario, level, seed, board))


def proved_cases(
    scenario: Scenario, level: int, seed: int, board: Board | None = None
) -> Iterator[Case]:
    """It gives up with an error."""
    ruleset = ruleset_of(board or board_of(scenario), scenario)
    if possible_answers(ruleset):
        check_logic(ruleset)
    tier = scenario.levels[level - 1] if scenario.levels else None
    medals = tier.medals if tier and ruleset.board == board_of(scenario) else None
    for case in cases_giving(ruleset, positions_given(ruleset)[level - 1], seed):
        yield replace(case, level=level, medals=medals)
    raise BadInput(
        f"No level {level} case of {scenario.title} turned up on the board {ruleset.board.name}. "
        "Try a higher level, another scenario, or a board with more passages.",
        code="no-case",
    )


def positions_given(ruleset: Ruleset) -> list[int]:
    """By level. On another board than the scenario's own, they are the same share of it."""
    board, scenario = ruleset.board, ruleset.scenario
    if not scenario.levels:
        return usual_given(board)
    own = board_of(scenario)
    return [level.given * _positions(board) // _positions(own) for level in scenario.levels]


def usual_given(board: Board) -> list[int]:
    return [given * _positions(board) // 36 for given in _USUAL_GIVEN]


def _positions(board: Board) -> int:
    return len(board.characters) * board.times


def cases_giving(
    ruleset: Ruleset, positions: int, seed: int, answers: int = _ANSWERS_TRIED
) -> Iterator[Case]:
    """Runs of cases with one answer, so that a caller who picks among them skews little."""
    board, chance, keys = ruleset.board, SeededChance(seed), possible_answers(ruleset)
    # Swapping characters turns any pairing into any other, so there is no need to aim at one.
    even = [(f.kind, f.of) for f in ruleset.form] == [("pairs", "character")]
    even &= len(keys) == len(ruleset.answers) and not ruleset.scenario.roles
    for _ in range(answers if keys else 0):
        aim = None if even else keys[chance.below(len(keys))]
        for key, paths in islice(_worlds(ruleset, aim, chance), _TRIES_PER_ANSWER):
            given = starting_information(board, paths, positions, chance)
            start = Knowledge(board, ruleset.stored, given)
            cards = deal(board, paths, given, chance)
            if Solver(start.hearing(*cards)).proves(key) and not Solver(start).proves(key):
                yield Case(board, ruleset.stored, given, paths, ruleset.answers[key], cards)


@lru_cache(maxsize=32)
def possible_answers(ruleset: Ruleset) -> list[Key]:
    """Those that some world has."""
    seen = set(census(ruleset).tolist())
    unseen = (key for number, key in enumerate(ruleset.answers) if number not in seen)
    found = set(Solver(_unaided(ruleset)).answers(unseen))
    return [key for number, key in enumerate(ruleset.answers) if number in seen or key in found]


def random_world(knowledge: Knowledge, chance: Chance) -> _World:
    """An answer, and paths that fit the clues. The clues must not contradict each other."""
    world = Solver(knowledge).drawn(chance)
    return world.answer, world.paths(knowledge.board)


def _unaided(ruleset: Ruleset) -> Knowledge:
    return Knowledge(ruleset.board, ruleset.stored, ())


@lru_cache(maxsize=8)
def _free_sampler(ruleset: Ruleset) -> Sampler:
    return Sampler(_unaided(ruleset))


def _worlds(ruleset: Ruleset, aim: Key | None, chance: Chance) -> Iterator[_World]:
    """Worlds with the answer `aim`, if given: drawn blindly, or by the solver if they are rare."""
    source, keys = np.random.PCG64(chance.below(2**64)), list(ruleset.answers)
    number = -1 if aim is None else keys.index(aim)
    rivals = 1 if aim is None else len(possible_answers(ruleset))
    batches = iter(_BATCHES if len(census(ruleset)) * 10 >= rivals else ())
    while size := next(batches, 0):
        worlds = _free_sampler(ruleset).draw(size, source)
        for index in np.flatnonzero((worlds.answers == number) | (aim is None)):
            world = Witness(keys[worlds.answers[index]], worlds.places[:, :, index].tolist())
            yield world.answer, world.paths(ruleset.board)
            batches = iter(_BATCHES)
    while True:
        world = Solver(_unaided(ruleset)).drawn(chance, *(ruleset.bits(aim) if aim else ()))
        yield world.answer, world.paths(ruleset.board)


def starting_information(
    board: Board, paths: Paths, count: int, chance: Chance
) -> tuple[Sighting, ...]:
    """Time 1 comes first."""
    spots = [(who, 1) for who in chance.shuffled(board.characters)]
    spots += chance.shuffled((who, t) for who in board.characters for t in board.time_numbers[1:])
    return tuple(
        Sighting(who, time, paths[who][time - 1])
        for time in board.time_numbers
        for who in board.characters
        if (who, time) in spots[:count]
    )


def read_proved_case(source: Source) -> Case:
    case = read_case(source)
    with located(source, ("scenario",)):
        check_logic(ruleset_of(case.board, case.scenario))
    start = Knowledge.at_start(case)
    if Solver(start.hearing(*case.cards)).proved_answer() is None:
        message = "Even with every card, more than one answer is possible."
        fix = "Give more starting information."
        raise source.error([Fault(("cards",), "not-proved", message, fix)])
    if Solver(start).proved_answer() is not None:
        message = "The starting information alone proves the answer."
        raise source.error([Fault(("given",), "no-mystery", message, "Give less of it.")])
    return case
