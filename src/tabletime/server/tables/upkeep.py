"""The server's rounds: overdue tables, other servers' news, downtime, idle tables and expiry."""

import asyncio
import logging
import secrets
import time
from collections.abc import Awaitable, Callable, Iterable
from contextlib import suppress

from tabletime.core import TabletimeError
from tabletime.server.settings import Settings
from tabletime.server.tables.downtime import BEAT_SECONDS, Downtime
from tabletime.server.tables.presence import RETELL_SECONDS
from tabletime.server.tables.registry import Registry
from tabletime.server.tables.reminders import Reminders
from tabletime.server.tables.table import Table
from tabletime.store import bus
from tabletime.store.errors import Conflict, Unavailable
from tabletime.store.rows import Content
from tabletime.store.tables import TableStore
from tabletime.store.uptime import UptimeStore

_ROUND_SECONDS = 1.0
_EXPIRY_SECONDS = 60.0
_MORE_BYTES_THAN_A_MOVE = 32 * 1024
_UPTIME_SECONDS = 60.0
_DAY = 24 * 60 * 60

log = logging.getLogger(__name__)


class Upkeep:
    def __init__(
        self, registry: Registry, store: TableStore, downtime: Downtime, settings: Settings
    ) -> None:
        self._downtime = downtime
        self._last_pause = downtime.last_pause
        self._attended_at = time.time()
        self._probing: set[Table] = set()
        self._registry = registry
        self._store = store
        self._settings = settings
        self._tasks: set[asyncio.Task[None]] = set()
        self._listener: bus.Listener | None = None

    def start(self) -> None:
        self.spawn(self._every(_ROUND_SECONDS, self._look_for_changes, self._wake_overdue))
        self.spawn(self._every(_ROUND_SECONDS, self._take_attendance, self._probe_stopped_clocks))
        self.spawn(self._every(BEAT_SECONDS, self._beat))
        self.spawn(self._every(_EXPIRY_SECONDS, self._expire))
        self.spawn(self._every(_UPTIME_SECONDS, self._record_uptime))
        if self._store.database.is_shared:
            loop = asyncio.get_running_loop()
            self._listener = bus.Listener(
                self._store.database, lambda news: loop.call_soon_threadsafe(self._hear, news)
            )
            self.spawn(self._every(RETELL_SECONDS, self._retell_presence))

    def stop(self) -> None:
        if self._listener:
            self._listener.stop()
        for task in self._tasks:
            task.cancel()

    def spawn(self, work: Awaitable[None]) -> None:
        """Run something in the background until it ends or the server stops."""
        task = asyncio.create_task(surviving(work))
        self._tasks.add(task)
        task.add_done_callback(self._tasks.discard)

    def keep_reminding(self, reminders: Reminders) -> None:
        async def remind() -> None:
            await asyncio.gather(*(surviving(reminders.remind(t)) for t in reminders.overdue()))

        self.spawn(reminders.load_recent_tables())
        self.spawn(self._every(_ROUND_SECONDS, remind))

    def presence_changed(self, table: Table) -> None:
        table.presence.wake()
        if self._listener:
            self.spawn(self._tell_presence([table]))

    async def _every(self, seconds: float, *chores: Callable[[], Awaitable[None]]) -> None:
        while True:
            for chore in chores:
                await surviving(chore())
            await asyncio.sleep(seconds)

    async def _wake_overdue(self) -> None:
        """Finds tables whose server stopped, be it this one before a restart or another."""
        for code in await asyncio.to_thread(self._store.due, time.time() - _ROUND_SECONDS):
            if code not in self._registry.tables:
                with suppress(TabletimeError):
                    await self._registry.find(code)

    async def _look_for_changes(self) -> None:
        """Catches missed news, and what a command such as `recover` wrote."""
        self._registry.drop_idle()
        tables = dict(self._registry.tables)
        links = {next_code: t for t in tables.values() if (next_code := t.row.roster.rematch)}
        tried_at = time.time()
        try:
            stored = await asyncio.to_thread(self._store.versions, [*tables, *links])
        except Unavailable as error:
            self._downtime.refused(None, error, tried_at)
            raise
        for code, table in tables.items():
            if code not in stored or stored[code] > table.row.version:
                self.spawn(table.sync())
        for gone in links.keys() - stored.keys():
            if links[gone].row.code in stored:
                self.spawn(links[gone].forget_rematch(gone))

    async def _take_attendance(self) -> None:
        lately, now = self._attended_at, time.time()
        self._attended_at = now
        for table in self._registry.tables.values():
            table.look_for_host(self._settings.limits.host_away_seconds)
            # A seat's pause runs out by itself, with no change to the table.
            if any(lately < seat.clock_from <= now for seat in table.row.roster.seats):
                table.presence.wake()
            if table.has_stale_loan:
                self.spawn(table.end_stale_loans())

    async def _beat(self) -> None:
        """After a pause, pages and the scheduler learn the new deadlines."""
        self._downtime.beat()
        if self._last_pause != self._downtime.last_pause:
            self._last_pause = self._downtime.last_pause
            for table in self._timed_tables():
                table.announce()

    async def _record_uptime(self) -> None:
        if span := self._downtime.uptime():
            await asyncio.to_thread(UptimeStore(self._store.database).extend, *span)

    async def _probe_stopped_clocks(self) -> None:
        for table in self._timed_tables() if self._downtime.has_outage else ():
            if self._downtime.is_down(table.row.code) and table not in self._probing:
                self._probing.add(table)
                self.spawn(self._probe(table))

    async def _probe(self, table: Table) -> None:
        """Clocks run again once a write succeeds. Expiry clears the ballast away."""
        ballast = Content(secrets.token_hex(_MORE_BYTES_THAN_A_MOVE // 2))
        try:
            await table.transact(lambda: table.save(table.row, ballast))
        finally:
            self._probing.remove(table)
            table.announce()

    def _timed_tables(self) -> list[Table]:
        tables = (table for table in self._registry.tables.values() if not table.closed)
        return [table for table in tables if any(duty.kind != "bot" for duty in table.duties())]

    async def _expire(self) -> None:
        now, days = time.time(), self._settings.retain_days
        games_before = None if days is None else now - days * _DAY
        await asyncio.to_thread(
            self._store.expire, now - self._settings.limits.lobby_seconds, games_before
        )

    def _hear(self, news: bus.News) -> None:
        table = self._registry.tables.get(news.code)
        if table is None:
            return
        if isinstance(news, bus.Changed):
            self.spawn(table.sync())
        elif table.presence.hear(news.sender, news.seats):
            self.spawn(self._tell_presence([table]))

    async def _retell_presence(self) -> None:
        for table in self._registry.tables.values():
            table.presence.forget_silent_servers()
        await self._tell_presence(t for t in self._registry.tables.values() if t.presence.watchers)

    async def _tell_presence(self, tables: Iterable[Table]) -> None:
        news = [
            bus.Present(t.row.code, tuple(sorted(t.presence.here(t.row.roster)))) for t in tables
        ]

        def tell() -> None:
            with self._store.database.transaction() as connection:
                bus.notify(connection, news)

        await asyncio.to_thread(tell)


async def surviving(work: Awaitable[object]) -> None:
    """Do one chore. If it fails, the log says so and the others go on."""
    try:
        await work
    except (Unavailable, Conflict) as error:
        # The store logs an outage, and the next round tries again.
        log.debug("A chore was put off: %s", error)
    except Exception:
        log.exception("A background chore failed")
