"""Opening a table, choosing its options and starting it: the steps that need a worker."""

import asyncio
import time
from collections.abc import Awaitable, Callable
from dataclasses import replace
from functools import partial
from typing import Any

from tabletime.core import AnyGame, Plan
from tabletime.core.codec import to_json
from tabletime.core.start import read_options, secret_seed
from tabletime.server.errors import Refused
from tabletime.server.settings import Settings
from tabletime.server.tables import seating
from tabletime.server.tables.play import Play
from tabletime.server.tables.registry import Registry
from tabletime.server.tables.table import Table
from tabletime.server.work import jobs
from tabletime.server.work.stock import Stock
from tabletime.store import matches
from tabletime.store.rows import Change, Content, Roster, Sitter, TableRow
from tabletime.store.tables import TableStore

RunJob = Callable[[Callable[[], Any]], Awaitable[Any]]
"""Runs a job in a worker, at some client's expense."""


class Lobby:
    def __init__(
        self, registry: Registry, store: TableStore, stock: Stock, settings: Settings, run: RunJob
    ) -> None:
        self._registry = registry
        self._store = store
        self._stock = stock
        self._settings = settings
        self._run = run

    async def open(self, game: AnyGame, options: object, roster: Roster) -> Table:
        await self._require_room()
        plan, content = await self._plan(game, options)
        row = TableRow(
            "", game.id, "lobby", seating.with_plan(roster, plan), content.hash, time.time()
        )
        return await self._registry.create(
            lambda code: Change(replace(row, code=code), (), (content,))
        )

    async def sealed_options(self, table: Table, key: str | None) -> dict[str, Any]:
        options = await self._hosts_options(table.row, key)
        return {name: _sealed(value) for name, value in options.items()}

    async def set_options(self, table: Table, key: str | None, options: dict[str, Any]) -> None:
        async def decide() -> None:
            old = await self._hosts_options(table.row, key)
            kept = {name: was for name, was in old.items() if options.get(name) == _sealed(was)}
            plan, content = await self._plan(table.game, options | kept)
            roster = seating.with_plan(table.row.roster, plan)
            await table.save(replace(table.row, roster=roster, options_hash=content.hash), content)

        await table.transact(decide)

    async def start(self, table: Table, key: str | None) -> None:
        async def decide() -> None:
            row, game, seats = table.row, table.game, len(table.row.roster.seats)
            options = await self._hosts_options(row, key)
            if seats < row.roster.min_seats:
                more = "Invite a friend or add a bot." if game.bot_levels else "Invite a friend."
                raise Refused(
                    "too-few-players", f"This game needs {row.roster.min_seats} players. {more}"
                )
            stocked = await self._stock.take(game, read_options(game, options))
            library = self._settings.library
            record, setup = await self._run(
                partial(jobs.set_up, game, options, seats, secret_seed(), library, stocked)
            )
            opening = matches.opening_row(record, time.time())
            started = replace(row, status="playing", setup_hash=setup.hash, opening=opening)
            await table.save(
                started, setup, play=Play(matches.share_setup(record, setup.hash), opening.at)
            )

        await table.transact(decide)

    async def rematch(self, table: Table, key: str | None, options: object | None) -> str:
        """The same game again. With one person at it, it starts at once."""

        async def open_next(present: set[int]) -> Table:
            row, chosen = table.row, options
            if chosen is None:
                chosen = await asyncio.to_thread(matches.read_options, self._store, row)
            roster = seating.for_rematch(row.roster, present)
            after = await self.open(table.game, chosen, roster)
            alone = [sitter.key for sitter in roster.seats if sitter.key] == [key]
            if alone and len(roster.seats) >= after.row.roster.min_seats:
                await self.start(after, key)
            return after

        return await table.transact(lambda: self._move_on(table, table.row, key, open_next))

    async def switch(self, table: Table, key: str | None, game: AnyGame) -> str:
        """Take the group to a lobby for another game. A lobby that they leave is closed."""

        async def open_next(present: set[int]) -> Table:
            return await self.open(game, {}, seating.for_another_game(table.row.roster, present))

        async def decide() -> str:
            row = table.row
            if row.status == "lobby":
                seating.require_host(row.roster, key)
                row = replace(row, status="ended")
            return await self._move_on(table, row, key, open_next)

        return await table.transact(decide)

    async def reopen(self, games: dict[str, AnyGame], data: bytes, name: str) -> Table:
        """A table that nobody sits at, for stepping through a saved match."""
        await self._require_room()
        saved = await self._run(partial(jobs.open_saved_match, games, data, name))
        record, now, options = saved.record, time.time(), Content("{}")
        seats = tuple(Sitter(name, left=True) for name in saved.names)
        roster = Roster(seats, None, record.seats, record.seats, ("Saved match",), reopened=True)
        row = TableRow(
            "",
            record.game.id,
            "finished" if saved.finished else "ended",
            roster,
            options.hash,
            now,
            seq=len(record.moves),
            setup_hash=saved.setup.hash,
            opening=matches.opening_row(record, now),
        )
        moves = tuple(
            matches.move_row(seq, move, None, now) for seq, move in enumerate(record.moves, 1)
        )
        return await self._registry.create(
            lambda code: Change(replace(row, code=code), moves, (options, saved.setup))
        )

    async def _move_on(
        self,
        table: Table,
        row: TableRow,
        key: str | None,
        open_next: Callable[[set[int]], Awaitable[Table]],
    ) -> str:
        """Whoever asks first opens the next table. The others are sent to it, while it stands."""
        seating.player(row.roster, key)
        seating.require_over(row)
        earlier = row.roster.rematch
        if earlier and earlier in await asyncio.to_thread(self._store.versions, [earlier]):
            return earlier
        after = await open_next(table.presence.anywhere(seating.without_loans(row.roster)))
        await table.save(replace(row, roster=replace(row.roster, rematch=after.row.code)))
        return after.row.code

    async def _hosts_options(self, row: TableRow, key: str | None) -> dict[str, Any]:
        seating.require_host(row.roster, key)
        seating.require_lobby(row)
        return await asyncio.to_thread(matches.read_options, self._store, row)

    async def _require_room(self) -> None:
        if await asyncio.to_thread(self._store.count_expiring) >= self._settings.limits.lobbies:
            raise Refused("server-full", "Too many tables are waiting to start. Try again later.")

    async def _plan(self, game: AnyGame, options: object) -> tuple[Plan, Content]:
        parsed = read_options(game, options)
        plan = await self._run(partial(game.plan, parsed, self._settings.library))
        self._stock.want(game, parsed)
        return plan, Content(to_json(options))


def _sealed(option: object) -> object:
    """An upload without its content, which a host who did not choose it must not see."""
    return option | {"base64": ""} if isinstance(option, dict) and "base64" in option else option
