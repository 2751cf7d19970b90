"""Makes proved cases. The answer is drawn first and the paths to fit, so answers spread evenly."""

from collections.abc import Iterator
from dataclasses import replace
from functools import lru_cache
from itertools import islice

import numpy as np

from tabletime.core import BadInput, Chance
from tabletime.core.chance import SeededChance
from tabletime.games.kronologic.cards import Paths, deal
from tabletime.games.kronologic.deduction.knowledge import Knowledge
from tabletime.games.kronologic.deduction.sampler import Sampler
from tabletime.games.kronologic.deduction.solver import Solver
from tabletime.games.kronologic.mystery import Mystery, mystery_of
from tabletime.games.kronologic.scenarios.scenario import Scenario
from tabletime.games.kronologic.wire.case import Board, Case, Sighting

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
    mystery = mystery_of(board or scenario.board, scenario.id)
    tier = scenario.levels[level - 1]
    chance, keys = SeededChance(seed), list(mystery.answers)
    for _ in range(_ANSWERS_TRIED):
        aim = None if scenario.even else chance.below(len(keys))
        for number, paths in islice(_worlds(mystery, aim, chance), _TRIES_PER_ANSWER):
            key = keys[number]
            given = _starting_information(mystery.board, paths, tier.given, chance)
            start = Knowledge(mystery.board, scenario.id, given)
            cards = deal(mystery.board, paths, given, chance)
            if Solver(start.hearing(*cards)).proves(key) and not Solver(start).proves(key):
                case = Case(mystery.board, scenario.id, given, paths, mystery.answers[key], cards)
                tuned = mystery.board == scenario.board
                yield replace(case, level=level, medals=tier.medals if tuned else None)
    raise BadInput(
        f"No level {level} case of {scenario.title} turned up on the board {mystery.board.name}. "
        "Try a higher level, another scenario, or a board with more passages.",
        code="no-case",
    )


@lru_cache(maxsize=8)
def _free_sampler(mystery: Mystery) -> Sampler:
    return Sampler(Knowledge(mystery.board, mystery.scenario.id, ()))


def _worlds(
    mystery: Mystery, aim: int | None, chance: Chance
) -> Iterator[tuple[int, dict[str, tuple[str, ...]]]]:
    """Answer numbers and paths, with the answer `aim` if given, until such worlds prove rare."""
    source = np.random.PCG64(chance.below(2**64))
    names = mystery.board.place_names
    batches = iter(_BATCHES)
    while size := next(batches, 0):
        worlds = _free_sampler(mystery).draw(size, source)
        for index in np.flatnonzero((worlds.answers == aim) | (aim is None)):
            routes = zip(mystery.board.characters, worlds.places[:, :, index], strict=True)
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
