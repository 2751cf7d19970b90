"""Scenarios that people write: is one fit to be played, and how hard is each level?"""

import math
from collections.abc import Iterator
from functools import lru_cache
from itertools import islice
from statistics import linear_regression

from tabletime.core import Library, Upload
from tabletime.files import Source, load_chosen, read_bytes
from tabletime.games.kronologic.cases.generator import USUAL_GIVEN, cases_giving, possible_answers
from tabletime.games.kronologic.cases.rating import solo_run
from tabletime.games.kronologic.deduction.soundness import check_logic
from tabletime.games.kronologic.loader.scenario_file import MOST_BYTES, located, read_scenario
from tabletime.games.kronologic.model.board import Medals
from tabletime.games.kronologic.model.case import Case
from tabletime.games.kronologic.model.scenario import Level, Scenario
from tabletime.games.kronologic.rules.logic.syntax import refuse
from tabletime.games.kronologic.rules.ruleset import Ruleset, ruleset_of
from tabletime.games.kronologic.rules.scenarios import board_of

_ANSWERS_TRIED = 4


def load_scenario(file: Upload | str, library: Library) -> Scenario:
    data, name = load_chosen(file, library, "scenario file", MOST_BYTES)
    return read_sound_scenario(read_bytes(data, name, MOST_BYTES))


def read_sound_scenario(source: Source) -> Scenario:
    scenario = read_scenario(source)
    ruleset = ruleset_of(board_of(scenario), scenario)
    with located(source):
        check_logic(ruleset)
        if len(possible_answers(ruleset)) < 2:
            message = "Every world has the same answer, so there is nothing to find out."
            refuse(("answer",), "no-mystery", message, "Ask for something that the paths decide.")
        if not any(_has_cases(ruleset, given) for given in USUAL_GIVEN[::-1]):
            message = "The cards never prove this answer: with all of them, others stay possible."
            fix = "Ask for something that cards can tell apart, or give places different symbols."
            refuse(("answer",), "not-provable", message, fix)
    return scenario


@lru_cache(maxsize=64)
def _has_cases(ruleset: Ruleset, given: int) -> bool:
    return next(cases_giving(ruleset, given, 0, _ANSWERS_TRIED), None) is not None


def _ladder(ruleset: Ruleset) -> list[int]:
    """The usual starting information, but where that leaves no case, the nearest that does."""
    workable = [given for given in USUAL_GIVEN if _has_cases(ruleset, given)]
    return [min(workable, key=lambda given: abs(given - usual)) for usual in USUAL_GIVEN]


def _samples(ruleset: Ruleset, given: int, wanted: int) -> Iterator[Case]:
    """Seed 0 is known to give one."""
    for seed in range(wanted):
        yield from islice(cases_giving(ruleset, given, seed and seed * 36 + given), 1)


@lru_cache(maxsize=16)
def with_levels(scenario: Scenario, cases: int = 2) -> Scenario:
    """Unless it states them, its levels are measured from so many games of the hard bot at each.

    A straight line through all five evens out the luck of so few games.
    """
    if scenario.levels:
        return scenario
    ruleset = ruleset_of(board_of(scenario), scenario)
    ladder = _ladder(ruleset)
    games = [
        (step, len(solo_run(case, step)))
        for step, given in enumerate(ladder)
        for case in _samples(ruleset, given, cases)
    ]
    slope, start = linear_regression(*zip(*games, strict=True))
    least = max(1.0, min(start, start + 2 * slope - 2))
    pars = [math.floor(least + max(slope, 1) * step + 0.5) for step in range(len(ladder))]
    return scenario.model_copy(update={"levels": tuple(map(_level, ladder, pars))})


def _level(given: int, par: int) -> Level:
    """Par may be off by one, if that is within 50% to 85% of the limit for gold."""
    gold = Medals.for_par(par).gold
    give = int(par - 1 >= gold * 0.5 and par + 1 <= gold * 0.85)
    return Level(given=given, par=(par - give, par + give))
