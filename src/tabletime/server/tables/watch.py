"""`serve --watch`: when a file is saved, open tables replay their moves on the new content."""

import asyncio
from dataclasses import replace
from functools import partial
from itertools import pairwise
from pathlib import Path
from typing import NamedTuple
from weakref import WeakKeyDictionary

from tabletime.core import BadInput, IllegalAction, Library, Move
from tabletime.core.codec import to_json
from tabletime.core.errors import DamagedMatch
from tabletime.core.record import Record
from tabletime.core.start import read_options
from tabletime.server.tables.play import Play
from tabletime.server.tables.registry import Registry
from tabletime.server.tables.table import Table
from tabletime.server.tables.upkeep import surviving
from tabletime.server.work import jobs
from tabletime.server.work.workers import Workers
from tabletime.store import matches
from tabletime.store.rows import Content, MoveRow
from tabletime.store.tables import TableStore


class _Log(NamedTuple):
    record: Record
    rows: list[MoveRow]


# What an edit cut short, and where. Taking the edit back before playing on restores the moves.
_before_cut: WeakKeyDictionary[Play, tuple[int, _Log]] = WeakKeyDictionary()


async def watch(registry: Registry, store: TableStore, workers: Workers, library: Library) -> None:
    from watchfiles import awatch

    async for changes in awatch(*library.folders, rust_timeout=500):
        saved = [Path(path).resolve() for _, path in changes]
        for table in list(registry.tables.values()):
            source = table.row.roster.source
            if source and not table.closed and any(path.is_relative_to(source) for path in saved):
                await surviving(table.transact(partial(reload, table, store, workers, library)))


async def reload(
    table: Table, store: TableStore, workers: Workers, library: Library, back_to: int | None = None
) -> None:
    """Replay the moves, or those up to `back_to`, on the content as it is now, if it is sound."""
    row, game, notice = table.row, table.game, None
    if row.status != "playing" and back_to is None:
        return None
    old, rows = await _moves_to_replay(table, store, back_to)
    options = await asyncio.to_thread(matches.read_options, store, row)
    setup, contents = old.setup, []
    try:
        plan = await workers.run(partial(game.plan, read_options(game, options), library))
        job = partial(jobs.set_up, game, options, old.seats, old.seed, library, None)
        fresh, stored = await workers.run(job)
        setup, contents = fresh.setup, [stored, kept := Content(to_json({**options, **plan.keep}))]
        roster = replace(row.roster, labels=plan.labels)
        row = replace(row, roster=roster, setup_hash=stored.hash, options_hash=kept.hash)
    except BadInput as error:
        notice = f"{error.message}\nThis table keeps the last version that worked for it."
        if back_to is None:
            return await table.save(replace(row, roster=replace(row.roster, notice=notice)))
    record, cut = await asyncio.to_thread(_replayed, old, setup)
    log = tuple(
        matches.move_row(was.seq, move, was.id, was.at)
        for was, move in zip(rows, record.moves, strict=False)
    )
    play = await asyncio.to_thread(Play, record, row.opening.at if row.opening else 0.0, log)
    if cut:
        _before_cut[play] = len(log), _Log(old, rows)
    roster = replace(row.roster, notice=notice or cut)
    row = replace(row, status="finished" if play.position.outcome else "playing", seq=len(log))
    return await table.save(replace(row, roster=roster), *contents, play=play, log=log)


async def _moves_to_replay(table: Table, store: TableStore, back_to: int | None) -> _Log:
    row, play = table.row, table.started
    if back_to is None and play in _before_cut and _before_cut[play][0] == row.seq:
        return _before_cut[play][1]
    seq, record = row.seq if back_to is None else min(back_to, row.seq), play.history.record
    rows = await asyncio.to_thread(store.moves, row.code, 0, seq)
    return _Log(replace(record, moves=record.moves[:seq]), rows)


def _replayed(old: Record, setup: object) -> tuple[Record, str | None]:
    """The match on another setup, as far as its moves fit; and why it stops short, if it does."""
    record = replace(old, setup=setup, moves=())
    [position] = record.positions()
    moves: list[Move] = []
    differs_from = None
    for before, after in pairwise(old.positions()):
        move = after.move
        assert move
        try:
            action = move.action
            if move.cause == "play" and not position.outcome:
                action = old.game.restate(before.state, action, position.state)
            # The edit is meant to change what the moves do, so their digests are made anew.
            position = position.replay(move._replace(action=action, digest=None))
        except (IllegalAction, DamagedMatch) as error:
            return replace(record, moves=tuple(moves)), _blame(error, after.seq, differs_from)
        assert position.move
        moves.append(position.move)
        is_same = old.game.progress(position.state) == old.game.progress(after.state)
        differs_from = None if is_same else differs_from or after.seq
    return replace(record, moves=tuple(moves)), None


def _blame(error: IllegalAction | DamagedMatch, seq: int, differs_from: int | None) -> str:
    cause = error.message
    if isinstance(error, IllegalAction):
        cause = f"Move {seq} does not replay. {cause}"
    elif differs_from:
        cause = f"The edit changes what move {differs_from} does. {cause}"
    return f"{cause}\nPlay goes on from {f'move {seq - 1}' if seq > 1 else 'the start'}."
