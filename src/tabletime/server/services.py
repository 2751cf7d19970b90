"""The parts of a running server, put together and taken down."""

import asyncio
import os
from collections.abc import AsyncIterator, Iterable
from contextlib import asynccontextmanager
from functools import partial

from tabletime.core import AnyGame
from tabletime.server.clients import Client, Clients
from tabletime.server.settings import Settings
from tabletime.server.tables.downtime import Downtime
from tabletime.server.tables.lobby import Lobby
from tabletime.server.tables.registry import Registry
from tabletime.server.tables.reminders import Messenger, Reminders
from tabletime.server.tables.scheduler import Scheduler
from tabletime.server.tables.table import TableContext
from tabletime.server.tables.upkeep import Upkeep, surviving
from tabletime.server.tables.watch import watch
from tabletime.server.work.jobs import warm_up
from tabletime.server.work.stock import Stock
from tabletime.server.work.workers import Workers
from tabletime.store.database import Database
from tabletime.store.stock import StockStore
from tabletime.store.tables import TableStore
from tabletime.store.uptime import UptimeStore
from tabletime.store.writer import Writer

_MOST_THINKERS = 8
# Below the server, so that thinking bots do not slow moves down, yet not starved on a busy machine.
_THINKERS_NICENESS = 4


class Services:
    def __init__(self, games: Iterable[AnyGame], settings: Settings) -> None:
        limits = settings.limits
        self.settings = settings
        self.games = {game.id: game for game in games}
        self._messenger = Messenger(settings.notify) if settings.notify else None
        self.database = Database(settings.database, server=f"the server at {settings.url}")
        self.store = TableStore(self.database)
        self.clients = Clients(limits)
        # Setting up has its own workers, so that starting a game never waits for a bot.
        self.setters = Workers(2, 0, limits.job_seconds)
        self.warming: dict[str, asyncio.Future[object]] = {}
        """Catalogues from start-up, while that keeps the one warm worker busy."""
        self.thinkers = Workers(
            min(os.cpu_count() or 1, _MOST_THINKERS), _THINKERS_NICENESS, limits.job_seconds
        )
        self._stock = Stock(StockStore(self.database))
        downtime = Downtime(UptimeStore(self.database).spans())
        self._writer = Writer(self.store, downtime)
        self._scheduler = Scheduler(self.thinkers)
        context = TableContext(
            self.store, self._writer, downtime, settings.bot_pace, self._scheduler.notice
        )
        self.registry = Registry(self.games, context, limits)
        self.upkeep = Upkeep(self.registry, self.store, downtime, settings)

    def lobby(self, client: Client) -> Lobby:
        return Lobby(
            self.registry,
            self.store,
            self._stock,
            self.settings,
            partial(client.set_up, self.setters),
            client.lobbies,
        )

    @asynccontextmanager
    async def running(self) -> AsyncIterator[None]:
        library = self.settings.library
        self.upkeep.start()
        if self.settings.stock:
            self.upkeep.spawn(self._get_ready())
        if self.settings.watch:
            self.upkeep.spawn(watch(self.registry, self.store, self.setters, library))
        if self._messenger:
            reminders = Reminders(self.registry, self.store, self._messenger, self.settings)
            self.upkeep.keep_reminding(reminders)
        try:
            yield
        finally:
            if self._messenger:
                self._messenger.stop()
            for part in (self.upkeep, self._scheduler, self.setters, self.thinkers):
                part.stop()
            # Let the cancelled tasks unwind before their database goes.
            await asyncio.sleep(0)
            self._writer.close()
            self.database.close()

    async def _get_ready(self) -> None:
        for game in self.games.values():
            job = self.setters.run(partial(warm_up, game, self.settings.library))
            self.warming[game.id] = asyncio.ensure_future(job)
            await surviving(self.warming[game.id])
            self._stock.want_one_of_each(game)
        self.warming.clear()
        await self._stock.keep_stocked()
