"""`tabletime kronologic`. The commands import the solver themselves, so `--help` stays quick."""

import json
import sys
from collections.abc import Iterator
from itertools import islice
from pathlib import Path
from random import Random
from typing import TYPE_CHECKING, Annotated, Any

import typer

from tabletime.cli.flags import AsJson
from tabletime.core import BadInput, Library
from tabletime.core.start import secret_seed
from tabletime.core.writing import write_whole
from tabletime.files import read_path

if TYPE_CHECKING:
    from tabletime.games.kronologic.model.case import Case

app = typer.Typer(
    help="Make, solve and rate Kronologic cases, and check scenarios.", no_args_is_help=True
)

_MOST_ANSWERS_SHOWN = 20


@app.command()
def new(
    out: Annotated[Path, typer.Option(help="The folder to write to. No file is overwritten.")],
    scenario: Annotated[
        str | None,
        typer.Option(help="A built-in scenario's id, such as secret-code, or a scenario file."),
    ] = None,
    level: Annotated[int | None, typer.Option(min=1, max=5)] = None,
    paths: Annotated[
        Path | None, typer.Option(help="A file of paths that you wrote, to fill in the cards for.")
    ] = None,
    seed: Annotated[int | None, typer.Option(help="Makes the same cases again.")] = None,
    count: Annotated[int, typer.Option(min=1)] = 1,
    par: Annotated[bool, typer.Option(help="Rate each case, which takes seconds.")] = True,
    board: Annotated[
        str | None, typer.Option(help="A board file, or a built-in board other than the usual one.")
    ] = None,
) -> None:
    """Write proved cases, one JSON file each."""
    from tabletime.games.kronologic.cases.by_hand import completed_cases
    from tabletime.games.kronologic.loader.case_file import case_text
    from tabletime.games.kronologic.rules.scenarios import scenario_of

    seed = secret_seed() if seed is None else seed
    if paths is not None:
        if scenario is not None or board is not None:
            raise BadInput("With --paths, the file itself names its scenario and board.")
        cases = completed_cases(read_path(paths), level, seed, rated=par)
    elif scenario is None or level is None:
        raise BadInput("Give --scenario and --level, or a file of your own with --paths.")
    else:
        cases = _generated(scenario, level, seed, par, board)
    for case in islice(cases, count):
        out.mkdir(parents=True, exist_ok=True)
        stem = paths.stem if paths else f"{scenario_of(case.scenario).id}-{level}"
        names = (out / f"{stem}-{number:03}.json" for number in range(1, sys.maxsize))
        path = next(name for name in names if not name.exists())
        write_whole(path, case_text(case))
        print(path, flush=True)


def _generated(
    scenario: str, level: int, seed: int, par: bool, board: str | None
) -> Iterator["Case"]:
    from tabletime.games.kronologic.cases.authored import with_levels
    from tabletime.games.kronologic.cases.choice import chosen_scenario
    from tabletime.games.kronologic.cases.generator import make_case
    from tabletime.games.kronologic.cases.rating import make_rated_case
    from tabletime.games.kronologic.loader.board_file import find_board
    from tabletime.games.kronologic.rules.ruleset import misfit
    from tabletime.games.kronologic.rules.scenarios import board_of

    chosen = chosen_scenario(scenario, Library(any_path=True))
    played_on = board_of(chosen) if board is None else find_board(board)
    if why := misfit(played_on, chosen):
        raise BadInput(why)
    chosen = with_levels(chosen) if par else chosen
    make = make_rated_case if par else make_case
    seeds = Random(f"{chosen.id}:{level}:{seed}")
    while True:
        yield make(chosen, level, seeds.getrandbits(128), played_on)


@app.command()
def solve(
    file: Annotated[Path, typer.Argument(help="A case, or a list of the clues heard so far.")],
    as_json: AsJson = False,
) -> None:
    """Show every answer and position that the clues still allow."""
    from tabletime.games.kronologic.deduction.contradiction import find_contradiction
    from tabletime.games.kronologic.deduction.solver import Solver
    from tabletime.games.kronologic.loader.clue_list import cite, read_clue_list, replay_advice
    from tabletime.games.kronologic.rules.phrases import counted, sentence

    source = read_path(file)
    knowledge = read_clue_list(source)
    if contradiction := find_contradiction(knowledge):
        cited = [cite(clue, knowledge, source) for clue in contradiction.clues]
        why = " ".join([contradiction.why, *replay_advice(contradiction.clues, knowledge, source)])
        _report_contradiction(source.name, cited, why, as_json)
        raise typer.Exit(1)
    solver, ruleset = Solver(knowledge), knowledge.ruleset
    answers = [ruleset.answers[key] for key in solver.answers()] if ruleset.form else []
    places: dict[str, list[tuple[str, ...]]] = {}
    for (who, _time), possible in solver.places().items():
        places.setdefault(who, []).append(possible)
    if as_json:
        print(json.dumps({"answers": answers, "places": places}))
        return
    for who, path in places.items():
        print(who)
        for time, possible in enumerate(path, 1):
            anywhere = len(possible) == len(knowledge.board.places)
            print(f"  Time {time}  {'anywhere' if anywhere else ', '.join(possible)}")
    if not ruleset.form:
        print("\nThere is no scenario, so this follows from the movement rule alone.")
        return
    print("\n" + sentence(f"the clues leave {counted(len(answers), 'answer')}"))
    for answer in answers[:_MOST_ANSWERS_SHOWN]:
        print(f"  {ruleset.tell(answer)}")
    if len(answers) > _MOST_ANSWERS_SHOWN:
        print(f"  ... and {len(answers) - _MOST_ANSWERS_SHOWN} more, which --json lists.")


def _report_contradiction(file: str, cited: list[dict[str, Any]], why: str, as_json: bool) -> None:
    lines = [f"{file}:{clue['line']}: {clue['text']}" for clue in cited]
    report = "\n".join(["These clues contradict each other:", *lines, why])
    if as_json:
        print(json.dumps({"answers": [], "places": {}, "contradiction": cited, "reason": why}))
    print(report, file=sys.stderr if as_json else sys.stdout)


@app.command()
def rate(
    file: Annotated[Path, typer.Argument(help="A case.")],
    runs: Annotated[int, typer.Option(min=1, help="How often the hard bot plays it.")] = 5,
    seed: int = 0,
    as_json: AsJson = False,
) -> None:
    """Find a case's par: the median number of questions in which the hard bot proves it."""
    from tabletime.games.kronologic.cases import rating
    from tabletime.games.kronologic.cases.generator import read_proved_case
    from tabletime.games.kronologic.loader.clue_list import card_data

    par, asked = rating.rate(read_proved_case(read_path(file)), runs, seed)
    if as_json:
        print(json.dumps({"par": par, "asked": [list(map(card_data, run)) for run in asked]}))
    else:
        print(f"Par {par}. Questions in each run: {', '.join(str(len(run)) for run in asked)}.")


@app.command()
def check(
    file: Annotated[Path, typer.Argument(help="A scenario.")],
    games: Annotated[
        int, typer.Option(min=1, max=100, help="How often the hard bot plays each level.")
    ] = 2,
    as_json: AsJson = False,
) -> None:
    """Report a scenario's errors, or else an example, its spread of answers and its par."""
    from tabletime.core.codec import to_json
    from tabletime.games.kronologic.cases.report import check_scenario, report_lines

    report = check_scenario(file, games)
    print(to_json(report) if as_json else "\n".join(report_lines(report)))
    raise typer.Exit(0 if report.ok else 1)
