"""Times the checker on Monochrome and on generated adventures, and then play and advice.

Run it with `python -m benchmarks.adventure`. Times are processor time. Needs a Unix.
"""

import json
import os
import pickle
import subprocess
import sys
import tempfile
import time
from collections import Counter
from collections.abc import Callable
from functools import partial
from pathlib import Path
from statistics import median

import tabletime
from benchmarks.adventure_stories import write_adventure
from tabletime.core import Library
from tabletime.games.adventure.loader.library import find
from tabletime.games.adventure.loader.manuscript import read_manuscript
from tabletime.games.adventure.model.actions import Action, Give, Ride, StepIn, StepOut, Wait, bare
from tabletime.games.adventure.wire.views import View

_SIZES = (1, 3, 10)


def _check(name: str, adventure: str) -> None:
    """The whole command, in a process of its own."""
    command = [sys.executable, "-m", "tabletime", "adventure", "check", adventure, "--json"]
    with subprocess.Popen([*command, "--budget", "300"], stdout=subprocess.PIPE) as process:
        assert process.stdout is not None
        report = json.load(process.stdout)
        _, _, usage = os.wait4(process.pid, 0)
    counts = " | ".join(str(count) for count in report["counts"].values())
    whole = all(problem["code"] != "incomplete" for problem in report["problems"])
    unreachable = len(report["unreachable"]) if whole else "cut short"
    cost = f"{usage.ru_utime + usage.ru_stime:.1f} s | {usage.ru_maxrss / 1024:.0f} MB"
    print(f"| {name} | {counts} | {report['verdict']} | {unreachable} | {cost} |", flush=True)


def _milliseconds(work: Callable[[], object]) -> float:
    start = time.process_time()
    work()
    return (time.process_time() - start) * 1000


def _kind(action: Action, view: View) -> str:
    done = bare(action)
    if isinstance(done, Ride) and not any(at.scene for at in view.levels if at.id == done.level):
        return "first visits"
    return "logistics" if isinstance(done, Ride | Give | Wait | StepIn | StepOut) else "the rest"


def _play(mode: str, *, free_play: bool) -> None:
    options = {"mode": mode, "free_play": free_play}
    match = tabletime.new_match("adventure", seats=4, seed=1, options=options)
    inputs = Counter[str]()
    advice, moves, sizes = [], [], []

    def move(seat: int, action: object) -> None:
        match.apply(seat, action)
        match.legal_actions(seat)
        sizes.append(len(tabletime.to_json(match.view(seat))))

    while match.outcome is None:
        ask = partial(match.query, "what-now", 0, {"steps": 9})
        advice.append(_milliseconds(ask))
        tip = ask()
        inputs[_kind(tip.action, match.view(None))] += 1
        moves.append(_milliseconds(partial(move, tip.seat, tip.action)))
    adventure = read_manuscript(find("monochrome", Library()), mode).adventure()
    copying = _milliseconds(lambda: pickle.loads(pickle.dumps(adventure)))
    print(f"\nMonochrome, {options}, four players, {len(moves)} moves by following the advice:")
    print(f"- inputs: {dict(inputs)}")
    print(f"- a move, with its actions and view: median {median(moves):.1f} ms")
    print(f"- the largest view: {max(sizes) / 1024:.0f} KB")
    print(f"- advice: {max(advice):.0f} ms at first, then a median of {median(advice):.1f} ms")
    print(f"- pickling the adventure and back: {copying:.0f} ms")


def main() -> None:
    print("| Adventure | Cards | Locations | Entries | Verdict | Unreachable | Time | Memory |")
    print("|---|---|---|---|---|---|---|---|")
    _check("Monochrome", "monochrome")
    for size in _SIZES:
        with tempfile.TemporaryDirectory() as folder:
            write_adventure(Path(folder), size)
            _check(f"Generated, {size}x", folder)
    for mode, free_play in (("story", False), ("story", True), ("heist", True)):
        _play(mode, free_play=free_play)


if __name__ == "__main__":
    main()
