"""A move's cost in a game ten times as long, and in a database ten times as full."""

import asyncio
import tempfile
from dataclasses import replace
from itertools import islice, product
from pathlib import Path
from statistics import median

import typer

from benchmarks.server.harness import free_port, guests_at, play_move, relay_command, serving
from tabletime.store.database import Database
from tabletime.store.rows import Change
from tabletime.store.tables import TableStore

USUAL_MOVES = 200
USUAL_TABLES = 500
TIMED_MOVES = 100
TAP = {"type": "tap"}


async def cost_of_a_move(port: int, lengths: list[int]) -> tuple[str, list[float]]:
    """Play one game, and give the median milliseconds of the moves just before each length."""
    async with guests_at(port) as guests:
        table = await guests.start_table("relay", 4)
        lines = await guests.connect(table)
        delays = [(await play_move(lines, n % 4, n + 1, TAP))[0] for n in range(max(lengths))]
    return table.code, [1000 * median(delays[end - TIMED_MOVES : end]) for end in lengths]


def fill(store: TableStore, model: str, tables: int) -> None:
    """Copy a table, cut to the usual length, until so many are stored."""
    row = store.row(model)
    assert row is not None
    moves, stored = tuple(store.moves(model, 0, USUAL_MOVES)), len(store.summaries())
    # Real codes have no vowels, so these collide with none.
    for letters in islice(product("ABCDEFGHIJ", repeat=4), stored, tables):
        store.create(Change(replace(row, code="".join(letters) + "A", seq=USUAL_MOVES), moves))


def main() -> None:
    port = free_port()
    with tempfile.TemporaryDirectory() as scratch:
        path = Path(scratch, "tables.db")
        with serving(relay_command(port, path), port):
            lengths = [USUAL_MOVES, 10 * USUAL_MOVES]
            model, costs = asyncio.run(cost_of_a_move(port, lengths))
            for length, cost in zip(lengths, costs, strict=True):
                print(f"Move {length:5} of a game: {cost:.2f} ms")
            store = TableStore(Database(path))
            for tables in (USUAL_TABLES, 10 * USUAL_TABLES):
                fill(store, model, tables)
                _, [cost] = asyncio.run(cost_of_a_move(port, [USUAL_MOVES]))
                print(f"{tables:5} stored tables of {USUAL_MOVES} moves: {cost:.2f} ms")


if __name__ == "__main__":
    typer.run(main)
