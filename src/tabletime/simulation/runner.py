"""Spreads an experiment's matches over the machine's cores."""

import os
import signal
from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor
from multiprocessing import get_context

from tabletime.simulation.experiment import Experiment, Result

_LARGEST_BATCH = 16
_BATCHES_PER_WORKER = 50


def usable_cores() -> int:
    if hasattr(os, "sched_getaffinity"):
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1


def run(experiment: Experiment, games: int, jobs: int) -> Iterator[Result]:
    """The results in the order of their numbers, however many processes play them."""
    workers = min(jobs, games, usable_cores())
    if workers == 1:
        yield from map(experiment.play, range(games))
        return
    batch = max(1, min(_LARGEST_BATCH, games // (workers * _BATCHES_PER_WORKER)))
    # Forking is unsafe beside the progress bar's thread.
    pool = ProcessPoolExecutor(workers, get_context("spawn"), initializer=_die_quietly_on_ctrl_c)
    try:
        yield from pool.map(experiment.play, range(games), chunksize=batch)
    finally:
        pool.shutdown(cancel_futures=True)


def _die_quietly_on_ctrl_c() -> None:
    signal.signal(signal.SIGINT, signal.SIG_DFL)
