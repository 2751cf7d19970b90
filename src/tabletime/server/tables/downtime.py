"""When the server could not take a move. No timer runs meanwhile."""

import time
from collections import deque
from collections.abc import Iterable
from itertools import takewhile
from typing import NamedTuple

from tabletime.store.errors import Locked, Unavailable

BEAT_SECONDS = 0.4
# After a break, people get this long to reconnect before a timer runs out on them.
GRACE_SECONDS = 10

_STALL_SECONDS = 1
_MOST_REMEMBERED = 1000


class Pause(NamedTuple):
    start: float
    end: float
    code: str | None = None
    """The one table that it affected, or None for all."""


class Downtime:
    def __init__(self, uptime: Iterable[tuple[float, float]] = ()) -> None:
        """All time outside the spans of earlier `uptime` counts as down."""
        now = self._awake_at = self._stored_at = time.time()
        self._pauses: deque[Pause] = deque(maxlen=_MOST_REMEMBERED)
        self._down_since: dict[str | None, float] = {}
        up_to = 0.0
        for since, until in (*(span for span in uptime if span[1] < now), (now, now)):
            if since > up_to:
                self._pauses.append(Pause(up_to, since))
            up_to = max(up_to, until)

    def uptime(self) -> tuple[float, float] | None:
        """The span for which the server has now been taking moves, if it is."""
        now = self.beat()
        since = next((p.end for p in reversed(self._pauses) if p.code is None), now)
        return None if None in self._down_since else (since, now)

    @property
    def last_pause(self) -> Pause:
        return self._pauses[-1]

    @property
    def has_outage(self) -> bool:
        return bool(self._down_since)

    def beat(self) -> float:
        """Call this often: a gap means that the machine slept, or the process stood still."""
        now = time.time()
        if now - self._awake_at > _STALL_SECONDS:
            self._pauses.append(Pause(self._awake_at, now))
        elif now < self._awake_at:
            # The clock was set back, and no pause may lie in the future.
            clipped = [Pause(min(a, now), min(b, now), code) for a, b, code in self._pauses]
            self._pauses = deque(clipped, _MOST_REMEMBERED)
        self._awake_at = now
        return now

    def stored(self, code: str) -> None:
        """A change to this table has reached the database."""
        now = self._stored_at = time.time()
        for affected in (None, code):
            if affected in self._down_since:
                self._pauses.append(Pause(self._down_since.pop(affected), now, affected))

    def refused(self, code: str | None, error: Unavailable, tried_at: float) -> None:
        """The fault may be older than the attempt, so it dates from the last one that worked."""
        affected = code if isinstance(error, Locked) else None
        self._down_since.setdefault(affected, min(self._stored_at, tried_at))

    def is_down(self, code: str) -> bool:
        return None in self._down_since or code in self._down_since

    def deadline(self, code: str, since: float, seconds: float) -> float:
        """When a timer that began at `since` will have run for so many seconds of play."""
        # On waking, a timer can be looked at before the next beat.
        now = self.beat()
        pauses = list(takewhile(lambda pause: pause.end > since, reversed(self._pauses)))
        pauses += [Pause(start, now, affected) for affected, start in self._down_since.items()]
        deadline, counted_to = since + seconds, since
        for start, end, _ in sorted((p for p in pauses if p.code in (None, code)), key=_start):
            if start < deadline and end > counted_to:
                deadline += end - max(start, counted_to)
                deadline, counted_to = max(deadline, end + min(seconds, GRACE_SECONDS)), end
        return deadline


def _start(pause: Pause) -> float:
    return pause.start
