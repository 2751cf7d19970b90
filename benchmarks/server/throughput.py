"""Moves a second at 50 tables flat out, beside boardgame.io on the same game. Needs Node."""

import shutil
import subprocess
import tempfile
from pathlib import Path
from statistics import median

import typer

from benchmarks.server.harness import free_port, relay_command, serving

TABLES = 50


def main(seconds: int = 10, runs: int = 3) -> None:
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(shutil.copytree(Path(__file__).with_name("rival"), Path(scratch, "rival")))
        subprocess.run(["npm", "install", "--silent", "--no-audit"], cwd=folder, check=True)
        rates: dict[str, list[float]] = {}
        # The servers take turns, so that a busy moment on the machine does not fall on one alone.
        for run in range(runs):
            port = free_port()
            rival = ["node", str(folder / "server.js"), str(port)]
            servers = {
                "tabletime, SQLite": relay_command(port, folder / f"{run}.db"),
                "boardgame.io, FlatFile": [*rival, str(folder / f"files-{run}")],
                "boardgame.io, in memory": rival,
            }
            for name, command in servers.items():
                drive = ["node", folder / "drive.js", name.partition(",")[0], port, TABLES, seconds]
                with serving(command, port):
                    printed = subprocess.check_output(list(map(str, drive)), timeout=seconds + 120)
                rates.setdefault(name, []).append(float(printed))
    ours = median(rates["tabletime, SQLite"])
    for name, found in rates.items():
        spread = f"{min(found):.0f}-{max(found):.0f}"
        print(
            f"{name:24} {median(found):6.0f} moves/s ({spread})  ours: {ours / median(found):.2f}x"
        )


if __name__ == "__main__":
    typer.run(main)
