"""One table in memory. Every change is stored first, then adopted, and only then announced."""

import asyncio
import logging
import time
from collections.abc import Awaitable, Callable
from dataclasses import replace
from typing import NamedTuple, TypeVar

from tabletime.core import AnyGame
from tabletime.core.errors import DamagedMatch
from tabletime.core.position import Position
from tabletime.core.values import Cause
from tabletime.server.errors import Refused, no_such_table, not_started
from tabletime.server.tables import seating
from tabletime.server.tables.clock import Clock, Duty
from tabletime.server.tables.play import Play, load_play
from tabletime.server.tables.presence import Presence
from tabletime.store.errors import Conflict, Unavailable
from tabletime.store.matches import move_row, read_move
from tabletime.store.rows import Change, Content, MoveRow, Roster, TableRow
from tabletime.store.tables import TableStore
from tabletime.store.writer import Writer

T = TypeVar("T")

_MOST_RETRIES = 20

log = logging.getLogger(__name__)


class TableContext(NamedTuple):
    """What all of a server's tables share."""

    store: TableStore
    writer: Writer
    bot_pace: float
    on_change: Callable[["Table"], None]


class Table:
    def __init__(
        self, context: TableContext, game: AnyGame, row: TableRow, play: Play | None
    ) -> None:
        self._context = context
        self._lock = asyncio.Lock()
        # Set when a write's fate is unknown: a lost connection can hide a commit that succeeded.
        self._in_doubt = False
        self.game = game
        self.row = row
        self.play = play
        self.presence = Presence()
        self.closed: Refused | None = None
        """Why this object is of no more use: the table was deleted, or is damaged."""
        self.shelved = False
        """Whether the registry has let it go. What falls due is then found in the database."""
        self.used_at = time.monotonic()

    @property
    def started(self) -> Play:
        if self.play is None:
            raise not_started()
        return self.play

    @property
    def is_busy(self) -> bool:
        return self._lock.locked() or bool(self.presence.watchers)

    def duties(self) -> list[Duty]:
        return self._duties(self.row, self.play.clock) if self.play else []

    async def transact(self, decide: Callable[[], Awaitable[T]]) -> T:
        """Run `decide` alone on the latest state, and again if another process got in first.

        It checks what it must, then calls one of `save`, `move` and `delete` at most.
        """
        async with self._lock:
            for attempt in range(_MOST_RETRIES):
                if attempt or self._in_doubt or self._context.store.database.is_shared:
                    await self._catch_up()
                if self.closed:
                    raise self.closed
                try:
                    return await decide()
                except Conflict:
                    continue
        raise Unavailable("The table is too busy. Try again in a moment.")

    async def reseat(self, change: Callable[[TableRow], Roster]) -> Roster:
        """A transaction that changes only the roster."""

        async def decide() -> Roster:
            roster = change(self.row)
            await self.save(replace(self.row, roster=roster))
            return roster

        return await self.transact(decide)

    async def act(self, key: str | None, id: str, action: object) -> int:
        """A player's move, as a transaction. A resent id gets its first reply."""

        async def decide() -> int:
            seat = seating.player(self.row.roster, key)
            if (seq := self.started.replies.get((seat, id))) is not None:
                return seq
            return await self.move(seat, action, id=id)

        return await self.transact(decide)

    async def sync(self) -> None:
        """Take in whatever other processes have stored."""
        async with self._lock:
            await self._catch_up()

    async def move(
        self, seat: int, action: object = None, cause: Cause = "play", id: str | None = None
    ) -> int:
        seating.require_playing(self.row)
        play, now = self.started, time.time()
        position = play.position.after(seat, action, cause, to_store=True)
        assert position.move is not None
        stored = move_row(position.seq, position.move, id, now)
        row = replace(
            self.row, seq=position.seq, status="finished" if position.outcome else "playing"
        )
        self.row = await self._commit(Change(row, (stored,)), play.clock.after(position, now))
        play.adopt(position, stored)
        self.announce()
        return position.seq

    async def save(
        self,
        row: TableRow,
        *contents: Content,
        play: Play | None = None,
        log: tuple[MoveRow, ...] | None = None,
    ) -> None:
        """Store the row. A `log` replaces the stored moves."""
        play = play or self.play
        change = Change(row, log or (), contents, rewrites_log=log is not None)
        self.row = await self._commit(change, play.clock if play else None)
        self.play = play
        self.announce()

    async def delete(self) -> None:
        if not await asyncio.to_thread(self._context.store.delete, self.row.code, self.row.version):
            raise Conflict
        self._close(no_such_table())

    def announce(self) -> None:
        self.presence.wake()
        self._context.on_change(self)

    async def _commit(self, change: Change, clock: Clock | None) -> TableRow:
        duties = self._duties(change.row, clock) if clock else []
        due_at = min(duties).at if duties else None
        row = replace(
            change.row, version=self.row.version + 1, updated_at=time.time(), due_at=due_at
        )
        self._in_doubt = True
        await self._context.writer.commit(change._replace(row=row))
        self._in_doubt = False
        return row

    def _duties(self, row: TableRow, clock: Clock) -> list[Duty]:
        if row.status != "playing":
            return []
        return list(clock.duties(row.roster, self.game.bot_pause * self._context.bot_pace))

    async def _catch_up(self) -> None:
        if self.closed:
            return None
        try:
            row, play, steps = await asyncio.to_thread(self._read_news)
        except DamagedMatch as damage:
            return self._close(damaged(self.row.code, damage))
        self._in_doubt = False
        if row is None:
            return self._close(no_such_table())
        if row.version != self.row.version:
            self.row, self.play = row, play
            for position, stored in steps:
                self.started.adopt(position, stored)
            self.announce()
        return None

    def _read_news(self) -> tuple[TableRow | None, Play | None, list[tuple[Position, MoveRow]]]:
        store, play = self._context.store, self.play
        row = store.row(self.row.code)
        if row is None or row.version == self.row.version:
            return row, play, []
        if play is None or row.setup_hash != self.row.setup_hash or row.seq < self.row.seq:
            return row, load_play(store, self.game, row), []
        position, steps = play.position, []
        for stored in store.moves(row.code, self.row.seq, row.seq):
            position = position.replay(read_move(self.game, stored))
            steps.append((position, stored))
        return row, play, steps

    def _close(self, reason: Refused) -> None:
        self.closed = reason
        self.announce()


def damaged(code: str, damage: DamagedMatch) -> Refused:
    """Report a table that does not load. The details can hold secrets, so they go to the log."""
    log.error(
        "Table %s is damaged, and is kept as it is. %s", code, damage, exc_info=damage.__cause__
    )
    return Refused(
        "damaged-table",
        "This table's save is damaged. It has been kept, and the server's log says more.",
    )
