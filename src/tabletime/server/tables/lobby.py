"""Opening a table, choosing its options and starting it: the steps that need a worker."""

import asyncio
import time
from collections.abc import Awaitable, Callable, Sequence
from dataclasses import replace
from functools import partial
from typing import Any

from tabletime.core import AnyGame, Cover, Plan
from tabletime.core.codec import to_json
from tabletime.core.start import read_options, secret_seed
from tabletime.server.clients import OpenLobbies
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
        self,
        registry: Registry,
        store: TableStore,
        stock: Stock,
        settings: Settings,
        run: RunJob,
        own: OpenLobbies,
    ) -> None:
        self._registry = registry
        self._store = store
        self._stock = stock
        self._settings = settings
        self._run = run
        self._own = own

    async def open(self, game: AnyGame, options: dict[str, Any], roster: Roster) -> Table:
        await self._require_room()
        plan, content = await self._plan(game, options)
        roster = replace(seating.with_plan(roster, plan), given_up=(), chat=0)
        row = TableRow("", game.id, "lobby", roster, content.hash, time.time())
        return await self._create(lambda code: Change(replace(row, code=code), (), (content,)))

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
            options = await self._hosts_options(row, key, or_any_player=table.host_away)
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

    async def rematch(
        self, table: Table, key: str | None, options: dict[str, Any] | None, changes: dict[str, Any]
    ) -> str:
        """The same game again. With one person at it, it starts at once."""

        async def decide() -> str:
            row, chosen = table.row, options
            if chosen is None:
                stored = await asyncio.to_thread(matches.read_options, self._store, row)
                if table.play:
                    stored = table.game.options_again(stored, table.play.history.record.setup)
                changed = stored | changes
                chosen = {name: value for name, value in changed.items() if value is not None}
            if earlier := await self._next_table(row, key):
                return earlier.code
            roster = seating.for_rematch(row.roster, _present(table))
            after = await self.open(table.game, chosen, replace(roster, previous=row.code))
            alone = [sitter.key for sitter in roster.seats if sitter.key] == [key]
            if alone and len(roster.seats) >= after.row.roster.min_seats:
                await self.start(after, key)
            return await _send_on(table, row, after)

        return await table.transact(decide)

    async def switch(
        self, table: Table, key: str | None, game: AnyGame, watchers: Sequence[int | str]
    ) -> str:
        """Take the group to a lobby for another game. A lobby that they leave is closed."""

        async def decide() -> str:
            row = table.row
            if row.status == "lobby":
                seating.require_host(row.roster, key)
                row = replace(row, status="ended")
            if earlier := await self._next_table(row, key):
                if earlier.game != game.id:
                    title = self._registry.game(earlier.game).title
                    message = f"The group's next game is set up already: it is {title}."
                    raise Refused("next-game-chosen", message)
                return earlier.code
            roster = seating.for_another_game(row.roster, _present(table), watchers)
            after = await self.open(game, {}, replace(roster, previous=row.code))
            return await _send_on(table, row, after)

        return await table.transact(decide)

    async def cover(self, table: Table) -> Cover | None:
        options = await asyncio.to_thread(matches.read_options, self._store, table.row)
        parsed = read_options(table.game, options)
        cover: Cover | None = await self._run(
            partial(table.game.cover, parsed, self._settings.library)
        )
        return cover

    async def reopen(self, games: dict[str, AnyGame], data: bytes, name: str) -> Table:
        """A table that nobody sits at, for stepping through a saved match."""
        await self._require_room()
        saved = await self._run(partial(jobs.open_saved_match, games, data, name))
        record, now, options = saved.record, time.time(), Content("{}")
        seats = tuple(Sitter(name, left=True) for name in saved.names)
        labels = (*record.game.labels(record.setup), "Saved match")
        roster = Roster(seats, None, record.seats, record.seats, labels, reopened=True)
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
        return await self._create(
            lambda code: Change(replace(row, code=code), moves, (options, saved.setup))
        )

    async def _next_table(self, row: TableRow, key: str | None) -> TableRow | None:
        """Whoever asks first opens the next table. The others are sent to it, while it stands."""
        seating.player(row.roster, key)
        seating.require_over(row)
        code = row.roster.rematch
        return await asyncio.to_thread(self._store.row, code) if code else None

    async def _hosts_options(
        self, row: TableRow, key: str | None, *, or_any_player: bool = False
    ) -> dict[str, Any]:
        seating.require_host(row.roster, key, or_any_player=or_any_player)
        seating.require_lobby(row)
        return await asyncio.to_thread(matches.read_options, self._store, row)

    async def _create(self, under_code: Callable[[str], Change]) -> Table:
        table = await self._registry.create(under_code)
        self._own.add(table.row.code)
        return table

    async def _require_room(self) -> None:
        await self._own.require_room(self._store)
        if await asyncio.to_thread(self._store.count_expiring) >= self._settings.limits.lobbies:
            raise Refused("server-full", "Too many tables are waiting to start. Try again later.")

    async def _plan(self, game: AnyGame, options: dict[str, Any]) -> tuple[Plan, Content]:
        parsed = read_options(game, options)
        plan = await self._run(partial(game.plan, parsed, self._settings.library))
        self._stock.want(game, parsed)
        return plan, Content(to_json({**options, **plan.keep}))


def _present(table: Table) -> set[int]:
    return table.presence.anywhere(seating.without_loans(table.row.roster))


async def _send_on(table: Table, row: TableRow, after: Table) -> str:
    await table.save(replace(row, roster=replace(row.roster, rematch=after.row.code)))
    return after.row.code


def _sealed(option: object) -> object:
    """An upload without its content, which a host who did not choose it must not see."""
    return option | {"base64": ""} if isinstance(option, dict) and "base64" in option else option
