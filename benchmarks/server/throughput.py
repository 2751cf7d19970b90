"""Moves a second at 50 tables flat out, beside boardgame.io on the same game. Needs Node."""

import shutil
import subprocess
import tempfile
from pathlib import Path
from statistics import median

import typer

from benchmarks.server.harness import relay
from scripts.processes import Served

TABLES = 50


def main(seconds: int = 10, runs: int = 3) -> None:
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(shutil.copytree(Path(__file__).with_name("rival"), Path(scratch, "rival")))
        subprocess.run(["npm", "install", "--silent", "--no-audit"], cwd=folder, check=True)
        rates: dict[str, list[float]] = {}
        # The servers take turns, so that a busy moment on the machine does not fall on one alone.
        for run in range(runs):
            rival = ["node", folder / "server.js"]
            servers = {
                "tabletime, SQLite": relay(folder / f"{run}.db"),
                "boardgame.io, FlatFile": Served(*rival, folder / f"files-{run}"),
                "boardgame.io, in memory": Served(*rival),
            }
            for name, server in servers.items():
                kind = name.partition(",")[0]
                drive = ["node", folder / "drive.js", kind, server.port, TABLES, seconds]
                with server:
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
