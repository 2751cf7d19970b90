"""`serve --notify`: tells the group's own chat whose turn it is, once that player is away."""

import asyncio
import logging
import threading
import time
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from queue import SimpleQueue
from typing import Any
from weakref import WeakKeyDictionary

from tabletime.core import BadInput, TabletimeError
from tabletime.server.clients import Allowance
from tabletime.server.errors import Refused
from tabletime.server.settings import Settings
from tabletime.server.tables import seating
from tabletime.server.tables.registry import Registry
from tabletime.server.tables.table import Table
from tabletime.store.tables import TableStore

# A turn that began this long before the server started may still be waiting for its reminder.
_LOOK_BACK_SECONDS = 24 * 60 * 60

log = logging.getLogger(__name__)


class Messenger:
    """Sends on a thread of its own, so that a slow or dead service delays nothing."""

    def __init__(self, urls: Sequence[str]) -> None:
        try:
            import apprise
        except ImportError:
            raise BadInput(
                '--notify needs an extra. In the checkout: pip install ".[notify]"'
            ) from None
        # An address holds the chat's own secret, and Apprise's log can quote it.
        logging.getLogger("apprise").propagate = False
        self._services: Any = apprise.Apprise()
        for number, url in enumerate(urls, 1):
            if not self._services.add(url):
                raise BadInput(f"Address {number} of --notify is none that Apprise knows.")
        self._messages: SimpleQueue[str | None] = SimpleQueue()
        threading.Thread(target=self._deliver, name="messenger", daemon=True).start()

    def send(self, message: str) -> None:
        # A name such as "@everyone" must not call the whole chat.
        self._messages.put(message.replace("@", "@\u200b"))

    def stop(self) -> None:
        self._messages.put(None)

    def _deliver(self) -> None:
        while message := self._messages.get():
            if not self._services.notify(body=message, body_format="text"):
                log.warning("A --notify service did not take a message.")


class Reminders:
    def __init__(
        self, registry: Registry, store: TableStore, messenger: Messenger, settings: Settings
    ) -> None:
        self._registry = registry
        self._store = store
        self._messenger = messenger
        self._patience = settings.notify_after
        self._allowance = Allowance(settings.limits.reminders, "too-many-requests", "")
        self._seen_at: WeakKeyDictionary[Table, dict[int, float]] = WeakKeyDictionary()

    async def load_recent_tables(self) -> None:
        recent = time.time() - self._patience - _LOOK_BACK_SECONDS
        for table in await asyncio.to_thread(self._store.summaries):
            if table.status == "playing" and table.moved_at > recent:
                with suppress(TabletimeError):
                    await self._registry.find(table.code)

    def overdue(self) -> list[Table]:
        """Call this every second or so: it also notes who is there."""
        return [table for table in self._registry.tables.values() if self._away(table)]

    async def remind(self, table: Table) -> None:
        """The table stores that it was sent, so no restart or other server sends it again."""

        async def decide() -> None:
            away, roster = self._away(table), table.row.roster
            if not away:
                return
            # Past the rate, it waits for a later round.
            self._allowance.spend()
            for seat, since in away.items():
                roster = seating.with_sitter(roster, seat, reminded_of=since)
            await table.save(replace(table.row, roster=roster))
            whose = " and ".join(f"{roster.seats[seat].name}'s" for seat in away)
            self._messenger.send(f"{whose} turn at {roster.title or table.game.title}")

        with suppress(Refused):
            await table.transact(decide)

    def _away(self, table: Table) -> dict[int, float]:
        """The seats to remind now, each with the time at which its turn began."""
        roster, now = table.row.roster, time.time()
        people = [
            seat for seat, sitter in enumerate(roster.seats) if sitter.key and not sitter.invited
        ]
        # One person's game against bots is no news to the group.
        if table.closed or table.row.status != "playing" or len(people) < 2:
            return {}
        seen = self._seen_at.setdefault(table, {})
        seen |= dict.fromkeys(table.presence.anywhere(roster), now)
        away = {}
        for seat, since in table.started.clock.waiting_since.items():
            sitter = roster.seats[seat]
            if seat in people and not sitter.bot and sitter.reminded_of != since:
                if now - max(since, seen.setdefault(seat, now)) > self._patience:
                    away[seat] = since
                # The table stays in memory until it has been sent.
                table.used_at = time.monotonic()
        return away
