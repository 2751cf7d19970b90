"""One table in memory. Every change is stored first, then adopted, and only then announced."""

import asyncio
import logging
import time
from collections.abc import Awaitable, Callable
from dataclasses import replace
from typing import Any, NamedTuple, TypeVar

from tabletime.core import AnyGame
from tabletime.core.errors import DamagedMatch
from tabletime.core.position import Position, cannot_undo
from tabletime.core.values import Cause
from tabletime.server.clients import Allowance
from tabletime.server.errors import Refused, no_such_table, not_started
from tabletime.server.tables import seating
from tabletime.server.tables.clock import Clock, Duty
from tabletime.server.tables.downtime import Downtime
from tabletime.server.tables.play import Play, event_bytes, load_play, progress_of, require_room
from tabletime.server.tables.presence import Presence
from tabletime.server.tables.tokens import key_of
from tabletime.store.errors import Conflict, Unavailable
from tabletime.store.matches import move_row, read_move
from tabletime.store.rows import Change, ChatLine, Content, MoveRow, Roster, Status, TableRow
from tabletime.store.tables import TableStore
from tabletime.store.writer import Writer

T = TypeVar("T")

_MOST_RETRIES = 20
_REQUESTS_REMEMBERED = 100

log = logging.getLogger(__name__)


class TableContext(NamedTuple):
    """What all of a server's tables share."""

    store: TableStore
    writer: Writer
    downtime: Downtime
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
        self.chat_allowances: dict[str, Allowance] = {}
        self.closed: Refused | None = None
        """Why this object is of no more use: the table was deleted, or is damaged."""
        self.shelved = False
        """Whether the registry has let it go. What falls due is then found in the database."""
        self.used_at = self.host_seen_at = time.monotonic()
        self.host_away = False
        """Whether the host has been gone so long that the other players may keep the game going."""

    @property
    def started(self) -> Play:
        if self.play is None:
            raise not_started()
        return self.play

    @property
    def is_busy(self) -> bool:
        return self._lock.locked() or bool(self.presence.watchers)

    @property
    def has_stale_loan(self) -> bool:
        roster = self.row.roster
        return any(s.loan_key for s in roster.seats) and self._owners_back(roster) != roster

    def look_for_host(self, patience: float) -> None:
        roster, now = self.row.roster, time.monotonic()
        if roster.host is not None and self.presence.has_person(roster, roster.host):
            self.host_seen_at = now
        away = roster.host is not None and now - self.host_seen_at > patience
        if away != self.host_away:
            self.host_away = away
            self.presence.wake()

    async def end_stale_loans(self) -> None:
        await self.reseat(lambda row: self._owners_back(row.roster))

    async def forget_rematch(self, gone: str) -> None:
        """Stop sending people on to a table that has been deleted."""

        def change(row: TableRow) -> Roster:
            return replace(row.roster, rematch=None) if row.roster.rematch == gone else row.roster

        await self.reseat(change)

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

    async def reseat(self, change: Callable[[TableRow], Roster], id: str | None = None) -> Roster:
        """A transaction that changes only the roster, and only once for each `id`."""

        async def decide() -> Roster:
            if not self.has_handled(id) and (roster := change(self.row)) != self.row.roster:
                await self.save(replace(self.row, roster=roster), id=id)
            return self.row.roster

        return await self.transact(decide)

    def has_handled(self, id: str | None) -> bool:
        return id is not None and _receipt(id) in self.row.roster.handled

    async def act(self, key: str | None, id: str, action: object, seen: int | None = None) -> int:
        """A player's move, as a transaction."""
        return await self.transact(
            lambda: self.move_once(seating.player(self.row.roster, key), id, seen, action)
        )

    async def undo(self, key: str | None, id: str, seq: int) -> int:
        async def decide() -> int:
            seat, play = seating.player(self.row.roster, key), self.started
            if (seat, id) not in play.replies and play.position.undoable(seat) != seq:
                seating.require_playing(self.row)
                raise cannot_undo()
            return await self.move_once(seat, id, None, cause="undo")

        return await self.transact(decide)

    async def move_once(
        self,
        seat: int,
        id: str | None,
        seen: int | None,
        action: object = None,
        cause: Cause = "play",
    ) -> int:
        """A resent `id` gets its first reply. `seen` is the seq that the sender had before them."""
        if id is not None and (seq := self.started.replies.get((seat, id))) is not None:
            return seq
        if seen is not None and self.started.has_overtaken(seat, seen):
            seating.require_playing(self.row)
            raise Refused("table-changed", "The game had moved on, so that was not played.")
        return await self.move(seat, action, cause, id)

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
        log_bytes, clock = play.log_bytes + event_bytes(position), play.clock.after(position, now)
        require_room(log_bytes)
        stored = move_row(position.seq, position.move, id, now)
        status: Status = "finished" if position.outcome else "playing"
        row = self._next(self.row, seq=position.seq, status=status, progress=progress_of(position))
        self.row = await self._commit(Change(row, (stored,)), clock)
        play.advance(position, stored, clock, log_bytes)
        # These are the only ways in which a move shows in the table's own part of a state.
        stalled = row.roster.given_up or any(sitter.timed_out for sitter in row.roster.seats)
        self.announce(same_seats=status == "playing" and not stalled)
        return position.seq

    async def save(
        self,
        row: TableRow,
        *contents: Content,
        play: Play | None = None,
        log: tuple[MoveRow, ...] | None = None,
        notes: tuple[int, str] | None = None,
        chat: ChatLine | None = None,
        id: str | None = None,
    ) -> None:
        """Store the row. A `log` replaces the stored moves, and `id` is the request's."""
        play = play or self.play
        if id is not None:
            handled = (*row.roster.handled, _receipt(id))[-_REQUESTS_REMEMBERED:]
            row = replace(row, roster=replace(row.roster, handled=handled))
        if row.roster.host != self.row.roster.host:
            self.host_seen_at, self.host_away = time.monotonic(), False
        row = self._next(row, progress=progress_of(play.position) if play else None)
        change = Change(row, log or (), contents, log is not None, notes, chat)
        self.row = await self._commit(change, play.clock if play else None)
        self.play = play
        self.announce()

    async def delete(self) -> None:
        if not await asyncio.to_thread(self._context.store.delete, self.row.code, self.row.version):
            raise Conflict
        self._close(no_such_table())

    def announce(self, *, same_seats: bool = False) -> None:
        self.presence.wake(same_seats=same_seats)
        self._context.on_change(self)

    def _next(self, row: TableRow, **changes: Any) -> TableRow:
        version = self.row.version + 1
        return replace(row, version=version, updated_at=time.time(), due_at=None, **changes)

    async def _commit(self, change: Change, clock: Clock | None) -> TableRow:
        if clock and (duties := self._duties(change.row, clock)):
            change = change._replace(row=replace(change.row, due_at=min(duties).at))
        self._in_doubt = True
        await self._context.writer.commit(change)
        self._in_doubt = False
        return change.row

    def _owners_back(self, roster: Roster) -> Roster:
        for seat in self.presence.here(seating.without_loans(roster)):
            roster = seating.with_sitter(roster, seat, loan_key=None, borrower=None)
        return roster

    def _duties(self, row: TableRow, clock: Clock) -> list[Duty]:
        if row.status != "playing":
            return []
        context = self._context
        return clock.duties(row, self.game.bot_pause, context.bot_pace, context.downtime)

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


def _receipt(id: str) -> str:
    # An id can be the secret from which a token is made.
    return key_of(id)[:12]


def damaged(code: str, damage: DamagedMatch) -> Refused:
    """Report a table that does not load. The details can hold secrets, so they go to the log."""
    log.error(
        "Table %s is damaged, and is kept as it is. %s", code, damage, exc_info=damage.__cause__
    )
    return Refused(
        "damaged-table",
        "This table's save is damaged. It has been kept, and the server's log says more.",
    )
