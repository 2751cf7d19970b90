"""Keeps slow content, such as rated cases, ready: one of each kind, and more of those in use."""

import asyncio
import logging
import time
from functools import partial

from tabletime.core import AnyGame
from tabletime.server.work.jobs import make_stock
from tabletime.server.work.workers import Workers
from tabletime.store.stock import StockStore

KEPT_READY = 2
_LOWEST_PRIORITY = 19
_JOB_SECONDS = 15 * 60
_GLANCE_SECONDS = 0.5
_BUSY_SHARE_OF_A_CORE = 0.25

log = logging.getLogger(__name__)


class Stock:
    def __init__(self, store: StockStore) -> None:
        self._store = store
        self._workers = Workers(1, _LOWEST_PRIORITY, _JOB_SECONDS)
        self._wanted: dict[tuple[AnyGame, str], int] = {}
        self._something_wanted = asyncio.Event()

    def want_one_of_each(self, game: AnyGame) -> None:
        """These are made last, and only while the server has little else to do."""
        self._wanted = {(game, key): 1 for key in reversed(game.stock_keys)} | self._wanted
        self._something_wanted.set()

    def want(self, game: AnyGame, options: object) -> None:
        """The latest wish is served first: somebody may be in that lobby now."""
        if (key := game.stock_key(options)) is not None:
            self._wanted.pop((game, key), None)
            self._wanted[game, key] = KEPT_READY
            self._something_wanted.set()

    async def take(self, game: AnyGame, options: object) -> str | None:
        key = game.stock_key(options)
        if key is None:
            return None
        item = await asyncio.to_thread(self._store.take, game.id, key)
        self.want(game, options)
        return item

    async def keep_stocked(self) -> None:
        try:
            while await self._something_wanted.wait():
                while self._wanted:
                    await self._top_up(*next(reversed(self._wanted)))
                self._something_wanted.clear()
                self._workers.stop()
        finally:
            self._workers.stop()

    async def _top_up(self, game: AnyGame, key: str) -> None:
        try:
            if await asyncio.to_thread(self._store.count, game.id, key) < self._wanted[game, key]:
                # Even at the lowest priority, a worker costs a busy server memory and delay.
                if self._wanted[game, key] < KEPT_READY and await _is_busy():
                    return self._workers.stop()
                item = await self._workers.run(partial(make_stock, game, key))
                return await asyncio.to_thread(self._store.add, game.id, key, item)
        except Exception as error:
            log.warning("Could not stock %s for %s: %s", key, game.id, error)
        del self._wanted[game, key]
        return None


async def _is_busy() -> bool:
    before = time.process_time()
    await asyncio.sleep(_GLANCE_SECONDS)
    return time.process_time() - before > _BUSY_SHARE_OF_A_CORE * _GLANCE_SECONDS
