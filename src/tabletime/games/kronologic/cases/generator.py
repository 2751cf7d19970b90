"""Makes proved cases. The answer is drawn first and the paths to fit, so answers spread evenly."""

from collections.abc import Iterator
from dataclasses import replace
from functools import lru_cache
from itertools import islice

import numpy as np

from tabletime.core import BadInput, Chance
from tabletime.core.chance import SeededChance
from tabletime.files import Fault, Source
from tabletime.games.kronologic.deduction.sampler import Sampler
from tabletime.games.kronologic.deduction.solver import Solver
from tabletime.games.kronologic.loader.case_file import read_case
from tabletime.games.kronologic.model.case import Board, Case, Sighting
from tabletime.games.kronologic.rules.cards import Paths, deal
from tabletime.games.kronologic.rules.knowledge import Knowledge
from tabletime.games.kronologic.rules.ruleset import Ruleset, ruleset_of
from tabletime.games.kronologic.rules.scenarios.scenario import Scenario

# How many worlds to try for one answer. The rarest on a built-in board turn up well within this.
_BATCHES = (4096, 8192, 16384, *[32768] * 24)
_TRIES_PER_ANSWER = 16
_ANSWERS_TRIED = 24


def make_case(scenario: Scenario, level: int, seed: int, board: Board | None = None) -> Case:
    """A proved case, not rated. A seed gives the same case on every machine."""
    return next(proved_cases(scenario, level, seed, board))


def proved_cases(
    scenario: Scenario, level: int, seed: int, board: Board | None = None
) -> Iterator[Case]:
    """Runs of cases with one answer, so that a caller who picks among them skews little."""
    ruleset = ruleset_of(board or scenario.board, scenario.id)
    tier = scenario.levels[level - 1]
    chance, keys = SeededChance(seed), list(ruleset.answers)
    for _ in range(_ANSWERS_TRIED):
        aim = None if scenario.even else chance.below(len(keys))
        for number, paths in islice(_worlds(ruleset, aim, chance), _TRIES_PER_ANSWER):
            key = keys[number]
            given = _starting_information(ruleset.board, paths, tier.given, chance)
            start = Knowledge(ruleset.board, scenario.id, given)
            cards = deal(ruleset.board, paths, given, chance)
            if Solver(start.hearing(*cards)).proves(key) and not Solver(start).proves(key):
                case = Case(ruleset.board, scenario.id, given, paths, ruleset.answers[key], cards)
                tuned = ruleset.board == scenario.board
                yield replace(case, level=level, medals=tier.medals if tuned else None)
    raise BadInput(
        f"No level {level} case of {scenario.title} turned up on the board {ruleset.board.name}. "
        "Try a higher level, another scenario, or a board with more passages.",
        code="no-case",
    )


@lru_cache(maxsize=8)
def _free_sampler(ruleset: Ruleset) -> Sampler:
    return Sampler(Knowledge(ruleset.board, ruleset.scenario.id, ()))


def _worlds(
    ruleset: Ruleset, aim: int | None, chance: Chance
) -> Iterator[tuple[int, dict[str, tuple[str, ...]]]]:
    """Answer numbers and paths, with the answer `aim` if given, until such worlds prove rare."""
    source = np.random.PCG64(chance.below(2**64))
    names = ruleset.board.place_names
    batches = iter(_BATCHES)
    while size := next(batches, 0):
        worlds = _free_sampler(ruleset).draw(size, source)
        for index in np.flatnonzero((worlds.answers == aim) | (aim is None)):
            routes = zip(ruleset.board.characters, worlds.places[:, :, index], strict=True)
            paths = {who: tuple(names[place] for place in route) for who, route in routes}
            yield int(worlds.answers[index]), paths
            batches = iter(_BATCHES)


def _starting_information(
    board: Board, paths: Paths, count: int, chance: Chance
) -> tuple[Sighting, ...]:
    """Time 1 comes first. A smaller board gets a smaller share than the six by six of the box."""
    everyone = len(board.characters)
    count = count * everyone * board.times // 36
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
    start = Knowledge.at_start(case)
    if Solver(start.hearing(*case.cards)).proved_answer() is None:
        message = "Even with every card, more than one answer is possible."
        fix = "Give more starting information."
        raise source.error([Fault(("cards",), "not-proved", message, fix)])
    if Solver(start).proved_answer() is not None:
        message = "The starting information alone proves the answer."
        raise source.error([Fault(("given",), "no-mystery", message, "Give less of it.")])
    return case
