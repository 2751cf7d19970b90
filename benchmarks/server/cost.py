"""The server's processor time and the bytes sent for a Chronos move at four sockets.

`--against PYTHON` names the interpreter of another Tabletime, which then plays the same way.
"""

import asyncio
import tempfile
from contextlib import AsyncExitStack
from pathlib import Path
from random import Random

import psutil
import typer
import uvloop

from benchmarks.server.harness import Party, guests_at
from scripts.processes import TABLETIME, Served

TABLES = 20


class Side:
    def __init__(self, server: Served, parties: list[Party]) -> None:
        self._process = psutil.Process(server.process.pid)
        self._parties = parties
        self._began = self._totals()

    async def move_everywhere(self, together: bool) -> None:
        if together:
            await asyncio.gather(*(party.move() for party in self._parties))
        else:
            for party in self._parties:
                await party.move()

    def per_move(self, rounds: int) -> list[float]:
        """Seconds and bytes, since this was last asked."""
        began, self._began = self._began, self._totals()
        return [(b - a) / rounds / TABLES for a, b in zip(began, self._began, strict=True)]

    def _totals(self) -> tuple[float, int]:
        used = self._process.cpu_times()
        return used.user + used.system, sum(party.bytes for party in self._parties)


async def compare(servers: dict[str, tuple[Served, bool]], rounds: int) -> None:
    async with AsyncExitStack() as stack:
        sides = {}
        for name, (server, changes) in servers.items():
            guests = await stack.enter_async_context(guests_at(server.port))
            parties = [await Party.seat(guests, Random(n), changes) for n in range(TABLES)]
            sides[name] = Side(server, parties)
        for together in (False, True):
            for side in sides.values():
                await side.move_everywhere(together)
                side.per_move(1)
            # The sides take turns, so that a busy moment on the machine slows all alike.
            for _ in range(rounds):
                for side in sides.values():
                    await side.move_everywhere(together)
            print(f"{TABLES} tables at once" if together else "One move at a time")
            costs = {name: side.per_move(rounds) for name, side in sides.items()}
            first, _ = next(iter(costs.values()))
            for name, (seconds, size) in costs.items():
                print(
                    f"  {name:14} {1000 * seconds:5.2f} ms ({seconds / first:.2f}) {size:7,.0f} B"
                )


def main(against: Path | None = None, rounds: int = 30) -> None:
    commands = {"whole states": (TABLETIME, False), "changes only": (TABLETIME, True)}
    if against:
        commands = {"the other": ((str(against), *TABLETIME[1:]), False)} | commands

    async def run(scratch: str) -> None:
        async with AsyncExitStack() as stack:
            servers = {}
            for name, (command, changes) in commands.items():
                flags = "--db", Path(scratch, f"{name}.db"), "--no-browser", "--no-stock"
                servers[name] = stack.enter_context(Served(*command, *flags)), changes
            await compare(servers, rounds)

    with tempfile.TemporaryDirectory() as scratch:
        uvloop.run(run(scratch))


if __name__ == "__main__":
    typer.run(main)
