"""Scenarios that people write: is one fit to be played, and how hard is each level?"""

import math
from collections.abc import Iterator
from functools import lru_cache
from itertools import islice
from statistics import linear_regression

from tabletime.core import Library, Upload
from tabletime.files import Source, load_chosen, read_bytes
from tabletime.games.kronologic.cases.generator import cases_giving, possible_answers, usual_given
from tabletime.games.kronologic.cases.rating import solo_run
from tabletime.games.kronologic.deduction.soundness import prove_sound
from tabletime.games.kronologic.loader.scenario_file import MOST_BYTES, located, read_scenario
from tabletime.games.kronologic.model.board import Medals
from tabletime.games.kronologic.model.case import Case
from tabletime.games.kronologic.model.scenario import Level, Scenario
from tabletime.games.kronologic.rules.logic.syntax import refuse
from tabletime.games.kronologic.rules.ruleset import Ruleset, ruleset_of
from tabletime.games.kronologic.rules.scenarios import board_of

GAMES = 2
_ANSWERS_TRIED = 4


def load_scenario(file: Upload | str, library: Library) -> Scenario:
    data, name = load_chosen(file, library, "scenario file", MOST_BYTES)
    return read_sound_scenario(read_bytes(data, name, MOST_BYTES))


def read_sound_scenario(source: Source) -> Scenario:
    scenario = read_scenario(source)
    ruleset = ruleset_of(board_of(scenario), scenario)
    with located(source):
        prove_sound(ruleset)
        if len(possible_answers(ruleset)) < 2:
            message = "Every world has the same answer, so there is nothing to find out."
            refuse(("answer",), "no-mystery", message, "Ask for something that the paths decide.")
        if not any(_has_cases(ruleset, given) for given in usual_given(ruleset.board)[::-1]):
            message = "The cards never prove this answer: with all of them, others stay possible."
            fix = "Ask for something that cards can tell apart, or give places different symbols."
            refuse(("answer",), "not-provable", message, fix)
        for number, level in enumerate(scenario.levels or ()):
            if next(cases_giving(ruleset, level.given, 0), None) is None:
                message = f"No case turned up with {level.given} positions given."
                refuse(
                    ("levels", number), "no-case", message, 'Change "given", or remove "levels".'
                )
    return scenario


@lru_cache(maxsize=64)
def _has_cases(ruleset: Ruleset, given: int) -> bool:
    return next(cases_giving(ruleset, given, 0, _ANSWERS_TRIED), None) is not None


def _ladder(ruleset: Ruleset) -> list[int]:
    """The usual starting information, but where that leaves no case, the nearest that does."""
    usuals = usual_given(ruleset.board)
    workable = [given for given in usuals if _has_cases(ruleset, given)]
    return [min(workable, key=lambda given: abs(given - usual)) for usual in usuals]


def sample_cases(scenario: Scenario, level: int, wanted: int) -> Iterator[Case]:
    """The same ones each time, each for an answer drawn afresh."""
    ruleset = ruleset_of(board_of(scenario), scenario)
    given = scenario.levels[level - 1].given if scenario.levels else _ladder(ruleset)[level - 1]
    for number in range(wanted):
        # Seed 0 is the one that the ladder was tried with.
        yield from islice(cases_giving(ruleset, given, number and number * 5 + level), 1)


@lru_cache(maxsize=16)
def questions_needed(scenario: Scenario, games: int) -> list[list[int]]:
    """By level, what the hard bot needed in each of so many games."""
    return [
        [len(solo_run(case, level)) for case in sample_cases(scenario, level, games)]
        for level in range(1, 6)
    ]


def with_levels(scenario: Scenario, games: int = GAMES) -> Scenario:
    """Unless it states them, its levels are measured from so many games of the hard bot at each.

    A straight line through all five evens out the luck of so few games, and is made to rise.
    """
    if scenario.levels:
        return scenario
    points = [(n, par) for n, pars in enumerate(questions_needed(scenario, games)) for par in pars]
    slope, start = linear_regression(*zip(*points, strict=True))
    least = max(1.0, min(start, start + 2 * slope - 2))
    ladder = _ladder(ruleset_of(board_of(scenario), scenario))
    pars = [math.floor(least + max(slope, 1) * step + 0.5) for step in range(len(ladder))]
    return scenario.model_copy(update={"levels": tuple(map(_level, ladder, pars))})


def _level(given: int, par: int) -> Level:
    """Par may be off by one, if that is within 50% to 85% of the limit for gold."""
    gold = Medals.for_par(par).gold
    give = int(par - 1 >= gold * 0.5 and par + 1 <= gold * 0.85)
    return Level(given=given, par=(par - give, par + give))
