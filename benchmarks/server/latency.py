"""From sending a move to its arrival at the last client, at 500 Chronos tables of four."""

import asyncio
import gc
import resource
import tempfile
import time
from contextlib import suppress
from pathlib import Path
from random import Random
from statistics import quantiles
from typing import Any

import psutil
import typer
import uvloop
from websockets.asyncio.client import ClientConnection

from benchmarks.server.harness import Guests, guests_at, megabytes, play_move, state_at
from scripts.processes import TABLETIME, Served

SECONDS_BETWEEN_MOVES = 2
BOT_TABLES = 10
OPTIONS = {"quick_start": True}


class Party:
    """Four people who make random moves, on time whatever the last one took."""

    def __init__(self, lines: list[ClientConnection], states: list[Any], rng: Random) -> None:
        self._lines = lines
        self._states = states
        self._rng = rng

    async def play(self, seconds: float, delays: list[float]) -> None:
        due = time.monotonic() + self._rng.uniform(0, SECONDS_BETWEEN_MOVES)
        for _ in range(int(seconds / SECONDS_BETWEEN_MOVES)):
            await asyncio.sleep(due - time.monotonic())
            due += SECONDS_BETWEEN_MOVES
            seat = self._states[0]["active_seats"][0]
            state = self._states[seat]
            delay, self._states = await play_move(
                self._lines, seat, state["seq"] + 1, self._rng.choice(state["actions"])
            )
            delays.append(delay)


async def keep_bots_thinking(guests: Guests, moves: list[int]) -> None:
    """Four hard bots with no pause, one game after another."""
    while True:
        table = await guests.start_table("chronos", 1, OPTIONS, ["hard"] * 3)
        [line] = await guests.connect(table)
        await guests.send("PUT", f"/{table.code}/seats/0/bot", {"level": "hard"}, table.tokens[0])
        state = await state_at(line, 0)
        while not state["outcome"]:
            seen, state = state["seq"], await state_at(line, state["seq"] + 1)
            moves.append(state["seq"] - seen)


async def measure(name: str, parties: list[Party], server: psutil.Process, seconds: int) -> None:
    delays: list[float] = []
    playing = asyncio.gather(*(party.play(seconds, delays) for party in parties))
    peak = 0.0
    server.cpu_percent()
    while not playing.done():
        peak = max(peak, await asyncio.to_thread(megabytes, server))
        await asyncio.wait([playing], timeout=2)
    playing.result()
    cuts = [1000 * cut for cut in quantiles(delays, n=100)]
    print(
        f"{name}: {len(delays)} moves, p50 {cuts[49]:.1f} ms, p99 {cuts[98]:.1f} ms, "
        f"worst {1000 * max(delays):.0f} ms, {peak:.0f} MB with workers, "
        f"{server.cpu_percent():.0f}% of a core"
    )


async def run(port: int, server: psutil.Process, tables: int, seconds: int) -> None:
    async with guests_at(port) as guests:
        parties = []
        for number in range(tables):
            lines = await guests.connect(await guests.start_table("chronos", 4, OPTIONS))
            parties.append(
                Party(lines, [await state_at(line, 0) for line in lines], Random(number))
            )
        # The clients' own pauses for garbage collection would be counted against the server.
        gc.disable()
        await measure("People alone", parties, server, seconds)
        bot_moves: list[int] = []
        bots = asyncio.gather(*(keep_bots_thinking(guests, bot_moves) for _ in range(BOT_TABLES)))
        await measure(f"With hard bots at {BOT_TABLES} more tables", parties, server, seconds)
        bots.cancel()
        with suppress(asyncio.CancelledError):
            await bots
        print(f"The bots made {sum(bot_moves)} moves meanwhile.")


def main(tables: int = 500, seconds: int = 40) -> None:
    _, most_files = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (min(most_files, 10_000), most_files))
    with tempfile.TemporaryDirectory() as scratch:
        flags = ["--db", Path(scratch, "tables.db"), "--no-browser", "--bot-pace", 0]
        with Served(*TABLETIME, *flags) as server:
            uvloop.run(run(server.port, psutil.Process(server.process.pid), tables, seconds))


if __name__ == "__main__":
    typer.run(main)
