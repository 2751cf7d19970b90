"""A move's cost in a game ten times as long, and in a database ten times as full."""

import asyncio
import tempfile
import time
from contextlib import ExitStack
from dataclasses import replace
from itertools import islice, product
from pathlib import Path
from statistics import median

import typer

from benchmarks.server.harness import Guests, Line, Table, guests_at, play_move, relay
from tabletime.store.database import Database
from tabletime.store.rows import Change
from tabletime.store.tables import TableStore

USUAL_MOVES = 200
USUAL_TABLES = 500
TIMED_MOVES = 100
TAP = {"type": "tap"}


class Game:
    """A table of four at which nothing is ever decided."""

    def __init__(self, table: Table, lines: list[Line]) -> None:
        self.table = table
        self._lines = lines
        self._moves = 0

    async def move(self) -> float:
        self._moves += 1
        return await play_move(self._lines, (self._moves - 1) % 4, self._moves, TAP)

    async def look_back(self, guests: Guests, seq: int) -> float:
        began = time.perf_counter()
        await guests.send("GET", f"/{self.table.code}/replay/{seq}")
        return time.perf_counter() - began


async def game_after(guests: Guests, moves: int) -> Game:
    table = await guests.start_table("relay", 4)
    game = Game(table, await guests.connect(table))
    for _ in range(moves):
        await game.move()
    return game


def fill(store: TableStore, model: str, tables: int) -> None:
    """Copy a table, cut to the usual length, until so many are stored."""
    row = store.row(model)
    assert row is not None
    moves, stored = tuple(store.moves(model, 0, USUAL_MOVES)), len(store.summaries())
    # Real codes have no vowels, so these collide with none.
    for letters in islice(product("ABCDEFGHIJ", repeat=4), stored, tables):
        store.create(Change(replace(row, code="".join(letters) + "A", seq=USUAL_MOVES), moves))


async def compare(servers: list[tuple[int, Path]]) -> None:
    async with guests_at(servers[0][0]) as usual, guests_at(servers[1][0]) as crowded:
        short, among_many = [await game_after(each, USUAL_MOVES) for each in (usual, crowded)]
        for (_, path), game, factor in zip(servers, (short, among_many), (1, 10), strict=True):
            store = TableStore(Database(path))
            await asyncio.to_thread(fill, store, game.table.code, factor * USUAL_TABLES)
        long = await game_after(usual, 10 * USUAL_MOVES)
        games = {
            f"After {USUAL_MOVES} moves, among {USUAL_TABLES} tables": short,
            "In a game ten times as long": long,
            "Among ten times as many tables": among_many,
        }
        # The games take turns, so that a busy moment on the machine slows all three alike.
        rounds = [[await game.move() for game in games.values()] for _ in range(TIMED_MOVES)]
        for name, delays in zip(games, zip(*rounds, strict=True), strict=True):
            print(f"{name}: {1000 * median(delays):.2f} ms")
        await usual.send("POST", f"/{long.table.code}/end", None, long.table.tokens[0])
        starts = USUAL_MOVES, 10 * USUAL_MOVES
        steps = [[await long.look_back(usual, at + n) for at in starts] for n in range(TIMED_MOVES)]
        for at, delays in zip(starts, zip(*steps, strict=True), strict=True):
            print(f"A replay step after move {at}: {1000 * median(delays):.2f} ms")


def main() -> None:
    with tempfile.TemporaryDirectory() as scratch, ExitStack() as running:
        paths = [Path(scratch, name) for name in ("usual.db", "crowded.db")]
        asyncio.run(compare([(running.enter_context(relay(path)).port, path) for path in paths]))


if __name__ == "__main__":
    typer.run(main)
