"""Times a writer's tools on large and on faulty input.

Run it with `python -m benchmarks.adventure_tools`. Times are processor time. Needs a Unix.
"""

import json
import os
import subprocess
import sys
import tempfile
from pathlib import Path

from benchmarks.adventure_stories import write_adventure


def _seconds(*arguments: object) -> float:
    """The whole command, in a process of its own."""
    command = [sys.executable, "-m", "tabletime", "adventure", *map(str, arguments)]
    with subprocess.Popen(command, stdout=subprocess.DEVNULL) as process:
        usage = os.wait4(process.pid, 0)[2]
    return usage.ru_utime + usage.ru_stime


def main() -> None:
    with tempfile.TemporaryDirectory() as temporary:
        folder, charts = Path(temporary), []
        for size in (1, 10):
            write_adventure(folder, size)
            charts.append(_seconds("graph", folder, "--out", folder / "chart.svg"))
        print(f"graph: {charts[0]:.1f} s, and {charts[1]:.1f} s at ten times the size")

        for file in folder.glob("*.yaml"):
            file.write_text(json.dumps(json.loads(file.read_text()) | {"cards": {}}, indent=1))
        print(f"check, at that size with every card missing: {_seconds('check', folder):.1f} s")

        for file in folder.glob("*.yaml"):
            file.unlink()
        (folder / "adventure.yaml").write_text("- 1\n" * (128 * 1024))
        print(f"check, of a dense 512 KB file: {_seconds('check', folder):.1f} s")


if __name__ == "__main__":
    main()
