"""What `tabletime kronologic check` tells the author of a scenario."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from statistics import mean

from tabletime.files import FileError, Problem, load_bytes, read_bytes
from tabletime.games.kronologic.cases.authored import (
    questions_needed,
    read_sound_scenario,
    sample_cases,
    with_levels,
)
from tabletime.games.kronologic.cases.generator import possible_answers
from tabletime.games.kronologic.loader.scenario_file import MOST_BYTES
from tabletime.games.kronologic.model.board import Medals
from tabletime.games.kronologic.model.case import Case
from tabletime.games.kronologic.rules.phrases import counted
from tabletime.games.kronologic.rules.ruleset import Ruleset, ruleset_of
from tabletime.games.kronologic.rules.scenarios import board_of
from tabletime.games.kronologic.wire.view import Solution

_CASES = 60
_USUAL_LEVEL = 3


@dataclass(frozen=True, slots=True)
class Spread:
    possible: int
    """How many answers some world has."""
    cases: int
    counts: dict[str, dict[str, int]]
    """For each part of the answer, how many of the cases had each value in it."""


@dataclass(frozen=True, slots=True)
class LevelReport:
    level: int
    given: int
    par: tuple[int, int]
    medals: Medals
    questions: list[int]
    """What the hard bot needed on cases that were not chosen for their par."""


@dataclass(frozen=True, slots=True)
class Report:
    ok: bool
    problems: tuple[Problem, ...]
    title: str | None = None
    example: Solution | None = None
    answers: Spread | None = None
    levels: tuple[LevelReport, ...] = ()


def check_scenario(path: Path, games: int) -> Report:
    data = load_bytes(path, str(path), MOST_BYTES)
    try:
        source = read_bytes(data, str(path), MOST_BYTES)
        scenario = read_sound_scenario(source)
    except FileError as error:
        return Report(False, error.problems)
    ruleset = ruleset_of(board_of(scenario), scenario)
    cases = list(sample_cases(scenario, _USUAL_LEVEL, _CASES))
    measured = zip(
        with_levels(scenario, games).levels or (), questions_needed(scenario, games), strict=True
    )
    return Report(
        True,
        source.warnings,
        scenario.title,
        ruleset.solution(cases[0].paths, ruleset.order(cases[0].answer)),
        _spread(ruleset, cases),
        tuple(
            LevelReport(number, level.given, level.par, level.medals, questions)
            for number, (level, questions) in enumerate(measured, 1)
        ),
    )


def _spread(ruleset: Ruleset, cases: list[Case]) -> Spread:
    """Of a sequence it counts the first thing that is not fixed, and of pairs the first partner."""
    counts = {}
    for field in ruleset.form:
        seen: Counter[object] = Counter()
        for value in (case.answer[field.key] for case in cases):
            if not isinstance(value, tuple):
                seen[value] += 1
            elif field.kind == "some":
                seen.update(value)
            else:
                first = value[len(field.start)]
                seen[first[1] if isinstance(first, tuple) else first] += 1
        counts[field.key] = {str(choice): seen[choice] for choice in field.choices}
    return Spread(len(possible_answers(ruleset)), len(cases), counts)


def report_lines(report: Report) -> Iterator[str]:
    if not (report.example and report.answers):
        yield from map(str, report.problems)
        return
    yield f"{report.title} is sound.\n\nAn example, from Time 1 on:"
    paths = report.example.paths
    width = max(len(name) for who, path in paths.items() for name in (who, *path)) + 2
    for who, path in paths.items():
        yield "  " + "".join(name.ljust(width) for name in (who, *path)).rstrip()
    yield f"  {report.example.story}\n"
    possible = counted(report.answers.possible, "answer")
    yield f"It has {possible}. In {report.answers.cases} cases of level {_USUAL_LEVEL}:"
    for key, counts in report.answers.counts.items():
        yield f"  {key}: {', '.join(f'{value} ×{count}' for value, count in counts.items())}"
    yield "\nPar at each level. With these lines in the file, no table has to measure it again:"
    yield "levels:"
    for level in report.levels:
        entry = f"{{given: {level.given}, par: [{level.par[0]}, {level.par[1]}]}}"
        medals = f"gold {level.medals.gold}, silver {level.medals.silver}"
        yield f"  - {entry:<28}# the bot asked {mean(level.questions):.1f}; {medals}"
