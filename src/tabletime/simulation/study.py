"""One run of the command: an experiment, and perhaps the same seeds with other options."""

from collections.abc import Iterator
from typing import NamedTuple

from tabletime.simulation.comparison import Difference, Pairs
from tabletime.simulation.experiment import Experiment, Result
from tabletime.simulation.report import Report, summarise
from tabletime.simulation.runner import run
from tabletime.simulation.terminal import with_progress


class Comparison(NamedTuple):
    changed: Report
    difference: Difference


class Study(NamedTuple):
    report: Report
    typical: int
    """The number of the first match of median length."""
    comparison: Comparison | None


def carry_out(base: Experiment, changed: Experiment | None, games: int, jobs: int) -> Study:
    first_of_length: dict[int, int] = {}
    kept: list[Result] = []
    pairs = Pairs(len(base.bots))

    def base_results() -> Iterator[Result]:
        for number, result in enumerate(with_progress(run(base, games, jobs), games)):
            first_of_length.setdefault(result.outcome.rounds, number)
            if changed:
                wins = {h: rows for h, rows in result.tally.items() if h.startswith("Wins")}
                kept.append(result._replace(tally=wins))
            yield result

    def changed_results(experiment: Experiment) -> Iterator[Result]:
        results = with_progress(run(experiment, games, jobs), games)
        for before, result in zip(kept, results, strict=True):
            pairs.add(before, result)
            yield result

    report = summarise(base, base_results())
    comparison = None
    if changed:
        comparison = Comparison(summarise(changed, changed_results(changed)), pairs.difference())
    return Study(report, first_of_length[report.rounds.median], comparison)
