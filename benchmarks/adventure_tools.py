"""Times a writer's tools on large and on faulty input.

Run it with `python -m benchmarks.adventure_tools`. Times are processor time, and each is the
least of three runs in new processes. Needs a Unix.
"""

import json
import os
import subprocess
import sys
import tempfile
from pathlib import Path

from benchmarks.adventure_stories import write_adventure
from tabletime.games.adventure.tools.scaffold import TEMPLATE

_RUNS = 3
# The command runs first on the smallest story, so that its second run has no start-up in it.
_TWICE = """
import sys, time
from typer.main import get_command
from tabletime.cli.adventure import app

small, command, *rest = sys.argv[1:]
run = get_command(app)
run([command, small, *rest[1:]], standalone_mode=False)
start = time.process_time()
run([command, *rest], standalone_mode=False)
print(time.process_time() - start)
"""
_MISNAMED = TEMPLATE.read_text(encoding="utf-8").replace(
    "\nentries:\n", "\nentries:\n@@  x: {take: nil}\n"
)
_DENSE = {
    "past the limit of values": "- 1\n" * (128 * 1024),
    "with a slip on its last line": "- 1\n" * 49_000 + "a: b: c\n",
    "of 24,000 unknown fields": "".join(f"k{n}: 1\n" for n in range(24_000)),
    "of 12,000 faulty cards": "cards:\n" + "".join(f"  c{n}: {{nam: x}}\n" for n in range(12_000)),
    "of 24,000 entries and one wrong name": _MISNAMED.replace(
        "@@", "".join(f"  e{n}: Some text.\n" for n in range(24_000))
    ),
    "of 49,000 times `&c.`": "- &c. x\n" * 49_000,
    "of 16,000 times `{key:}`": "- {key:}\n" * 16_000,
    "that only the slow parser reads": "- [:a]\n" + "- 1\n" * 49_000,
}


def _seconds(small: Path, *arguments: object) -> tuple[float, float]:
    """The whole command, and the command without its start-up."""
    whole, bare = [], []
    for _ in range(_RUNS):
        command = [sys.executable, "-m", "tabletime", "adventure", *map(str, arguments)]
        with subprocess.Popen(command, stdout=subprocess.DEVNULL) as process:
            usage = os.wait4(process.pid, 0)[2]
        whole.append(usage.ru_utime + usage.ru_stime)
        command = [sys.executable, "-c", _TWICE, *map(str, (small, *arguments))]
        bare.append(float(subprocess.check_output(command).splitlines()[-1]))
    return min(whole), min(bare)


def main() -> None:
    with tempfile.TemporaryDirectory() as one, tempfile.TemporaryDirectory() as another:
        folder, small = Path(one), Path(another)
        (small / "adventure.yaml").write_bytes(TEMPLATE.read_bytes())

        def measure(what: str, command: str, *flags: object) -> None:
            whole, bare = _seconds(small, command, folder, *flags)
            print(f"{command}, {what}: {whole:.2f} s, or {bare:.2f} s without start-up", flush=True)

        for size in (1, 10):
            write_adventure(folder, size)
            measure(f"at {size}x", "graph", "--out", folder / "chart.svg")

        for file in folder.glob("*.yaml"):
            file.write_text(json.dumps(json.loads(file.read_text()) | {"cards": {}}, indent=1))
        measure("at 10x with every card missing", "check")

        for file in folder.glob("*.yaml"):
            file.unlink()
        for what, text in _DENSE.items():
            (folder / "adventure.yaml").write_text(text, encoding="utf-8")
            measure(f"of a dense file {what}", "check")


if __name__ == "__main__":
    main()
