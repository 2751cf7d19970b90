"""Kronologic's speed on one core, and how well the hard bot asks.

python -m benchmarks.kronologic speed          medians over every scenario and level
python -m benchmarks.kronologic levels         the bot's questions on unrated cases, by level
python -m benchmarks.kronologic folder DIR     the solver and the bot on a folder of case files
"""

import time
from collections import defaultdict
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from statistics import mean, median, quantiles

import typer

import tabletime
from tabletime.files import read_path
from tabletime.games.kronologic.cases.generator import make_case
from tabletime.games.kronologic.cases.rating import rate, solo_run
from tabletime.games.kronologic.deduction.solver import Solver
from tabletime.games.kronologic.help.hints import hint
from tabletime.games.kronologic.loader.case_file import read_case
from tabletime.games.kronologic.model.actions import UseHints
from tabletime.games.kronologic.model.notes import Mark, Sheet
from tabletime.games.kronologic.rules.knowledge import Knowledge
from tabletime.games.kronologic.rules.scenarios import SCENARIOS
from tabletime.games.kronologic.wire.help import HintRequest

app = typer.Typer(help=__doc__, add_completion=False)

LEVELS = range(1, 6)


class Stopwatch:
    def __init__(self) -> None:
        self.ms: dict[str, dict[str, list[float]]] = defaultdict(lambda: defaultdict(list))

    @contextmanager
    def timing(self, task: str, scenario: str) -> Iterator[None]:
        start = time.process_time()
        yield
        self.ms[task][scenario].append((time.process_time() - start) * 1000)


@app.command()
def speed(cases: int = 10) -> None:
    """CPU milliseconds, once each scenario's solver is loaded."""
    watch = Stopwatch()
    for name, scenario in SCENARIOS.items():
        make_case(scenario, 1, seed=-1)
        for level in LEVELS:
            for seed in range(cases):
                with watch.timing("Make and prove a case", name):
                    make_case(scenario, level, seed * 5 + level)
            _time_a_game(watch, name, level)
    print(f"| Task | Median | 95th percentile | {' | '.join(SCENARIOS)} |")
    print("|---" * (3 + len(SCENARIOS)) + "|")
    for task, by_scenario in watch.ms.items():
        every = [ms for times in by_scenario.values() for ms in times]
        cells = [median(every), quantiles(every, n=20)[-1], *map(median, by_scenario.values())]
        print(f"| {task} | {' | '.join(f'{ms:.1f}' for ms in cells)} |")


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
def levels(cases: int = 8) -> None:
    """Mean questions before any case is rejected for its par, and the share that is in the band."""
    print(f"| Scenario | {' | '.join(f'Level {level}' for level in LEVELS)} |\n{'|---' * 6}|")
    for name, scenario in SCENARIOS.items():
        cells = []
        for level, tier in enumerate(scenario.levels or (), 1):
            counts = [len(solo_run(make_case(scenario, level, seed), 0)) for seed in range(cases)]
            inside = mean(tier.par[0] <= count <= tier.par[1] for count in counts)
            cells.append(f"{mean(counts):.1f} ({inside:.0%})")
        print(f"| {name} | {' | '.join(cells)} |", flush=True)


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
