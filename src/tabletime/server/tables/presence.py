"""Who is connected to a table, on this server and on others."""

import asyncio
import time
from dataclasses import dataclass, field

from tabletime.server.tables.seating import find_seat
from tabletime.store.rows import Roster

RETELL_SECONDS = 3
_BELIEVED_SECONDS = 3 * RETELL_SECONDS


@dataclass(eq=False, slots=True)
class Watcher:
    """A socket. It is told only that something changed, so a slow one builds up no backlog."""

    keys: tuple[str, ...]
    stale: asyncio.Event = field(default_factory=asyncio.Event)


class Presence:
    def __init__(self) -> None:
        self.watchers: set[Watcher] = set()
        self.changes = 0
        """Rises with all that can change the seats or settings, as a page is told them."""
        self._elsewhere: dict[str, tuple[tuple[int, ...], float]] = {}

    def wake(self, *, same_seats: bool = False) -> None:
        self.changes += not same_seats
        for watcher in self.watchers:
            watcher.stale.set()

    def here(self, roster: Roster) -> set[int]:
        seats = (find_seat(roster, key) for watcher in self.watchers for key in watcher.keys)
        return {seat for seat in seats if seat is not None}

    def anywhere(self, roster: Roster) -> set[int]:
        return self.here(roster).union(*(seats for seats, _ in self._elsewhere.values()))

    def has_person(self, roster: Roster, seat: int) -> bool:
        """A teammate who has borrowed the seat does not count, on this server at least."""
        key = roster.seats[seat].key
        return any(key in watcher.keys for watcher in self.watchers) or any(
            seat in seats for seats, _ in self._elsewhere.values()
        )

    def hear(self, server: str, seats: tuple[int, ...]) -> bool:
        """Note another server's seats. True if that server is new to this table."""
        before = self._elsewhere.get(server)
        self._elsewhere[server] = (seats, time.monotonic() + _BELIEVED_SECONDS)
        if before is None or before[0] != seats:
            self.wake()
        return before is None

    def forget_silent_servers(self) -> None:
        now = time.monotonic()
        for server, (seats, until) in list(self._elsewhere.items()):
            if until < now:
                del self._elsewhere[server]
                if seats:
                    self.wake()
