"""The tables that this server holds in memory. Each loads on first use, and leaves when idle."""

import asyncio
import time
from collections.abc import Callable, Mapping
from contextlib import suppress
from dataclasses import replace

from tabletime.core import AnyGame, TabletimeError
from tabletime.core.errors import DamagedMatch
from tabletime.server.errors import Refused, no_such_table
from tabletime.server.settings import Limits
from tabletime.server.tables.play import Play, load_play
from tabletime.server.tables.table import Table, TableContext, damaged
from tabletime.server.tables.tokens import new_code, read_code
from tabletime.store.errors import Conflict, Unavailable
from tabletime.store.rows import Change, TableRow

_CODE_ATTEMPTS = 10
_DAMAGE_REMEMBERED_SECONDS = 60


class Registry:
    def __init__(self, games: Mapping[str, AnyGame], context: TableContext, limits: Limits) -> None:
        self._games = games
        self._context = context
        self._limits = limits
        self._loading: dict[str, asyncio.Task[Table]] = {}
        self._damaged: dict[str, tuple[Refused, float]] = {}
        self.tables: dict[str, Table] = {}

    def game(self, game_id: str) -> AnyGame:
        if game_id not in self._games:
            raise Refused("no-such-game", f"Choose one of these games: {', '.join(self._games)}.")
        return self._games[game_id]

    async def find(self, typed_code: str) -> Table:
        code = read_code(typed_code)
        if code is None:
            raise no_such_table()
        table = self.tables.get(code)
        if table is None or table.closed:
            if code not in self._loading:
                self._loading[code] = asyncio.create_task(self._load(code))
                self._loading[code].add_done_callback(lambda _: self._loading.pop(code))
            table = await asyncio.shield(self._loading[code])
        table.used_at = time.monotonic()
        return table

    async def create(self, under_code: Callable[[str], Change]) -> Table:
        """Store a new table under a free code."""
        for _ in range(_CODE_ATTEMPTS):
            change = under_code(new_code())
            try:
                await asyncio.to_thread(self._context.store.create, change)
            except Conflict:
                continue
            return await self.find(change.row.code)
        raise Unavailable("The server found no free table code. Try again.")

    async def unlink(self, gone: TableRow) -> None:
        """The table before a deleted one must no longer send people to it."""
        if gone.roster.previous:
            with suppress(TabletimeError):
                await (await self.find(gone.roster.previous)).forget_rematch(gone.code)

    def drop_idle(self) -> None:
        long_ago = time.monotonic() - self._limits.idle_seconds
        for table in list(self.tables.values()):
            if table.closed or (table.used_at < long_ago and not table.is_busy):
                self._drop(table)

    async def _load(self, code: str) -> Table:
        refusal, until = self._damaged.get(code, (None, 0.0))
        if refusal and time.monotonic() < until:
            raise refusal.with_traceback(None)
        try:
            row, play = await asyncio.to_thread(self._read, code)
        except DamagedMatch as damage:
            refusal = damaged(code, damage)
            self._damaged[code] = refusal, time.monotonic() + _DAMAGE_REMEMBERED_SECONDS
            raise refusal from None
        self._make_room()
        table = self.tables[code] = Table(self._context, self._games[row.game], row, play)
        table.announce()
        return table

    def _read(self, code: str) -> tuple[TableRow, Play | None]:
        row = self._context.store.row(code)
        if row is None:
            raise no_such_table()
        if row.game not in self._games:
            raise DamagedMatch(f"This server has no game called {row.game!r}.")
        if row.roster.rematch and not self._context.store.versions([row.roster.rematch]):
            row = replace(row, roster=replace(row.roster, rematch=None))
        return row, load_play(self._context.store, self._games[row.game], row)

    def _make_room(self) -> None:
        if len(self.tables) < self._limits.tables_in_memory:
            return
        idle = [table for table in self.tables.values() if not table.is_busy]
        if not idle:
            raise Refused("server-full", "This server is full. Try again in a few minutes.")
        self._drop(min(idle, key=lambda table: table.used_at))

    def _drop(self, table: Table) -> None:
        del self.tables[table.row.code]
        table.shelved = True
        table.announce()
