"""Kronologic's speed on one core, and how well the hard bot asks.

python -m benchmarks.kronologic speed          medians for each scenario, over its levels
python -m benchmarks.kronologic hints          following Suggest and Hint to the answer
python -m benchmarks.kronologic levels         the bot's questions on unrated cases, by level
python -m benchmarks.kronologic spread         how evenly the answers come up, by level
python -m benchmarks.kronologic folder DIR     the solver and the bot on a folder of case files
"""

import math
import time
from collections import Counter, defaultdict
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from statistics import mean, median, quantiles
from typing import Annotated

import typer

import tabletime
from tabletime.files import read_path
from tabletime.games.kronologic.cases.generator import make_case, possible_answers
from tabletime.games.kronologic.cases.rating import rate, solo_run
from tabletime.games.kronologic.deduction.solver import Solver
from tabletime.games.kronologic.help.advice import suggest
from tabletime.games.kronologic.help.hints import hint
from tabletime.games.kronologic.loader.case_file import read_case
from tabletime.games.kronologic.model.actions import Ask, UseHints
from tabletime.games.kronologic.model.notes import Mark, Sheet
from tabletime.games.kronologic.rules.knowledge import Knowledge
from tabletime.games.kronologic.rules.ruleset import ruleset_of
from tabletime.games.kronologic.rules.scenarios import SCENARIOS, board_of
from tabletime.games.kronologic.wire.help import Hint, HintRequest, NoParams

app = typer.Typer(help=__doc__, add_completion=False)

LEVELS = range(1, 6)

Only = Annotated[list[str] | None, typer.Option(help="A scenario. By default, all of them.")]


class Stopwatch:
    def __init__(self) -> None:
        self.ms: dict[str, dict[str, list[float]]] = defaultdict(lambda: defaultdict(list))

    @contextmanager
    def timing(self, task: str, scenario: str) -> Iterator[None]:
        start = time.process_time()
        yield
        self.ms[task][scenario].append((time.process_time() - start) * 1000)


@app.command()
def speed(cases: int = 10, only: Only = None) -> None:
    """CPU milliseconds, once each scenario's solver is loaded."""
    watch = Stopwatch()
    for name in only or SCENARIOS:
        make_case(scenario := SCENARIOS[name], 1, seed=-1)
        for level in LEVELS:
            for seed in range(cases):
                with watch.timing("Make and prove a case", name):
                    make_case(scenario, level, seed * 5 + level)
            _time_a_game(watch, name, level)
    print(f"| Scenario | {' | '.join(watch.ms)} |\n{'|---' * (1 + len(watch.ms))}|")
    for name in only or SCENARIOS:
        cells = [median(task[name] or [math.nan]) for task in watch.ms.values()]
        print(f"| {name} | {' | '.join(f'{ms:.1f}' for ms in cells)} |")
    every = [[ms for times in task.values() for ms in times] for task in watch.ms.values()]
    print(f"| All | {' | '.join(f'{median(times):.1f}' for times in every)} |")
    print(f"| 95th percentile | {' | '.join(f'{quantiles(t, n=20)[-1]:.0f}' for t in every)} |")


def _time_a_game(watch: Stopwatch, name: str, level: int) -> None:
    match = tabletime.new_match("kronologic", 1, level, {"scenario": name, "level": level})
    match.apply(0, UseHints())
    bot = tabletime.new_bot("kronologic", "hard", level)
    while match.outcome is None:
        view = match.view(0)
        with watch.timing("All possible positions", name):
            places = Solver(Knowledge.of_view(view)).places()
        with watch.timing("A hint, empty sheet", name):
            hint(view, 0, HintRequest())
        if len(view.clues) % 3 == 2:
            # With the maps complete, only the longest deductions are left to explain.
            marks = tuple(
                Mark(*spot, place, "no")
                for spot, possible in places.items()
                for place in view.board.place_names
                if place not in possible
            )
            with watch.timing("A hint, complete maps", name):
                hint(view, 0, HintRequest(Sheet(marks)))
        with watch.timing("A hard bot's question", name):
            action = bot.choose(view, match.legal_actions(0))
        match.apply(0, action)


@app.command()
def hints(cases: int = 1, most: int = 5, only: Only = None) -> None:
    """Asks what Suggest says, then pencils in each hint, at each level up to `most`.

    Extra questions come after the answer is provable. Counts are means, and the time a median.
    """
    print("| Level | Games | Extra questions | Hints | Lines | Most | Games with a leap | ms |")
    print("|---" * 8 + "|")
    for level in LEVELS[:most]:
        games = [_follow(n, level, seed) for n in only or SCENARIOS for seed in range(cases)]
        lines = [len(found.lines) for _, given in games for found, _ in given]
        cells = (
            f"{mean(extra for extra, _ in games):.1f}",
            f"{len(lines) / len(games):.1f}",
            f"{mean(lines):.1f}",
            max(lines),
            sum(any(found.leap for found, _ in given) for _, given in games),
            f"{median(ms for _, given in games for _, ms in given):.0f}",
        )
        print(f"| {level} | {len(games)} | {' | '.join(map(str, cells))} |", flush=True)


def _follow(name: str, level: int, seed: int) -> tuple[int, list[tuple[Hint, float]]]:
    """The questions asked once the answer was provable, and each hint with its milliseconds."""
    match = tabletime.new_match("kronologic", 1, seed, {"scenario": name, "level": level})
    match.apply(0, UseHints())
    extra = 0
    while question := suggest(view := match.view(0), 0, NoParams()).question:
        extra += Solver(Knowledge.of_view(view)).proved_answer() is not None
        match.apply(0, Ask(question.character, question.time, question.place))
    sheet = Sheet()
    given: list[tuple[Hint, float]] = []
    while not given or given[-1][0].kind == "deduction":
        start = time.process_time()
        found = hint(view, 0, HintRequest(sheet))
        given.append((found, (time.process_time() - start) * 1000))
        sheet = Sheet(sheet.marks + found.marks, sheet.ticks + found.ticks)
    if found.kind != "answer":
        raise AssertionError(f"The hints for {name}, level {level}, seed {seed} stop short.")
    return extra, given


@app.command()
def levels(cases: int = 8, only: Only = None) -> None:
    """Mean questions before any case is rejected for its par, and the share that is in the band."""
    print(f"| Scenario | {' | '.join(f'Level {level}' for level in LEVELS)} |\n{'|---' * 6}|")
    for name in only or SCENARIOS:
        scenario, cells = SCENARIOS[name], []
        for level, tier in enumerate(scenario.levels or (), 1):
            counts = [len(solo_run(make_case(scenario, level, seed), 0)) for seed in range(cases)]
            inside = mean(tier.par[0] <= count <= tier.par[1] for count in counts)
            cells.append(f"{mean(counts):.1f} ({inside:.0%})")
        print(f"| {name} | {' | '.join(cells)} |", flush=True)


@app.command()
def spread(cases: int = 300, only: Only = None) -> None:
    """How many equally likely answers would repeat as often as those of the cases do."""
    print(f"| Scenario | Possible | {' | '.join(f'Level {n}' for n in LEVELS)} |\n{'|---' * 7}|")
    for name in only or SCENARIOS:
        scenario = SCENARIOS[name]
        cells = [len(possible_answers(ruleset_of(board_of(scenario), scenario)))]
        for level in LEVELS:
            made = (make_case(scenario, level, seed * 5 + level) for seed in range(cases))
            repeats = sum(math.comb(n, 2) for n in Counter(str(c.answer) for c in made).values())
            cells.append(round(math.comb(cases, 2) / max(repeats, 1)))
        print(f"| {name} | {' | '.join(map(str, cells))} |", flush=True)


@app.command()
def folder(path: Path, runs: int = 5) -> None:
    """Whether the solver finds each file's answer, and the bot's questions against gold."""
    asked, allowed = 0.0, 0
    for file in sorted(path.glob("*.json")):
        case = read_case(read_path(file))
        everything = Knowledge.at_start(case).hearing(*case.cards)
        found = Solver(everything).answers() == [everything.ruleset.key(case.answer)]
        if not found or case.medals is None:
            print(f"{file.name}: {'no medals to compare with' if found else 'NOT SOLVED'}")
            continue
        questions = mean(map(len, rate(case, runs).asked))
        asked, allowed = asked + questions, allowed + case.medals.gold
        print(
            f"{file.name}: solved; {questions:.1f} questions, gold {case.medals.gold}", flush=True
        )
    if allowed:
        print(f"In all: {asked:.1f} of {allowed} = {asked / allowed:.2f} of gold")


if __name__ == "__main__":
    app()
