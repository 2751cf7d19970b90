"""`serve --watch`: when a file is saved, open tables replay their moves on the new content."""

import asyncio
from dataclasses import replace
from functools import partial
from pathlib import Path

from tabletime.core import BadInput, Library
from tabletime.server.tables.play import Play
from tabletime.server.tables.registry import Registry
from tabletime.server.tables.table import Table
from tabletime.server.tables.upkeep import surviving
from tabletime.server.work import jobs
from tabletime.server.work.workers import Workers
from tabletime.store import matches
from tabletime.store.tables import TableStore


async def watch(registry: Registry, store: TableStore, workers: Workers, library: Library) -> None:
    from watchfiles import awatch

    async for changes in awatch(*library.folders, rust_timeout=500):
        saved = [Path(path).resolve() for _, path in changes]
        for table in list(registry.tables.values()):
            source = table.row.roster.source
            if source and not table.closed and any(path.is_relative_to(source) for path in saved):
                await surviving(table.transact(partial(_reload, table, store, workers, library)))


async def _reload(table: Table, store: TableStore, workers: Workers, library: Library) -> None:
    """If the new content is faulty, or a move no longer fits it, play goes on with the old."""
    row = table.row
    if row.status != "playing":
        return
    options = await asyncio.to_thread(matches.read_options, store, row)
    moves = await asyncio.to_thread(store.moves, row.code, 0, row.seq)
    old = table.started.history.record
    try:
        fresh, setup = await workers.run(
            partial(jobs.set_up, table.game, options, old.seats, old.seed, library, None)
        )
        started_at = row.opening.at if row.opening else 0.0
        # The edit is meant to change what the moves do, so their digests are made anew.
        unchecked = tuple(move._replace(digest=None) for move in old.moves)
        edited = replace(old, setup=fresh.setup, moves=unchecked)
        play = await asyncio.to_thread(Play, edited, started_at, moves)
    except BadInput as error:
        notice = f"{error.message}\nThis table keeps the last version that worked for it."
        await table.save(replace(row, roster=replace(row.roster, notice=notice)))
    else:
        reloaded = replace(row, setup_hash=setup.hash, roster=replace(row.roster, notice=None))
        replayed = zip(moves, play.history.record.moves, strict=True)
        await table.save(
            replace(reloaded, status="finished") if play.position.outcome else reloaded,
            setup,
            play=play,
            log=tuple(stored._replace(digest=move.digest) for stored, move in replayed),
        )
