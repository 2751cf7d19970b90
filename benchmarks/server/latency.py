"""From sending a move to its arrival at the last client, at many Chronos tables of four."""

import asyncio
import gc
import resource
import tempfile
import time
from contextlib import suppress
from pathlib import Path
from random import Random
from statistics import quantiles

import psutil
import typer
import uvloop

from benchmarks.server.harness import CHRONOS, Guests, Party, guests_at, megabytes
from scripts.processes import TABLETIME, Served

SECONDS_BETWEEN_MOVES = 2
BOT_TABLES = 10


async def play(party: Party, seconds: float, delays: list[float]) -> None:
    """Move on time, whatever the last move took."""
    due = time.monotonic() + party.rng.uniform(0, SECONDS_BETWEEN_MOVES)
    for _ in range(int(seconds / SECONDS_BETWEEN_MOVES)):
        await asyncio.sleep(due - time.monotonic())
        due += SECONDS_BETWEEN_MOVES
        delays.append(await party.move())


async def keep_bots_thinking(guests: Guests, moves: list[int]) -> None:
    """Four hard bots with no pause, one game after another."""
    while True:
        table = await guests.start_table("chronos", 1, CHRONOS, ["hard"] * 3)
        [line] = await guests.connect(table)
        await guests.send("PUT", f"/{table.code}/seats/0/bot", {"level": "hard"}, table.tokens[0])
        state = await line.reach(0)
        while not state["outcome"]:
            seen, state = state["seq"], await line.reach(state["seq"] + 1)
            moves.append(state["seq"] - seen)


async def measure(name: str, parties: list[Party], server: psutil.Process, seconds: int) -> None:
    delays: list[float] = []
    playing = asyncio.gather(*(play(party, seconds, delays) for party in parties))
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


async def run(port: int, server: psutil.Process, tables: int, seconds: int, changes: bool) -> None:
    async with guests_at(port) as guests:
        parties = [await Party.seat(guests, Random(n), changes) for n in range(tables)]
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


def main(tables: int = 1000, seconds: int = 40, changes: bool = True) -> None:
    _, most_files = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (min(most_files, 10_000), most_files))
    with tempfile.TemporaryDirectory() as scratch:
        flags = ["--db", Path(scratch, "tables.db"), "--no-browser", "--bot-pace", 0]
        with Served(*TABLETIME, *flags) as server:
            uvloop.run(
                run(server.port, psutil.Process(server.process.pid), tables, seconds, changes)
            )


if __name__ == "__main__":
    typer.run(main)
