"""Group commit: moves that arrive while the disk is busy share its next flush."""

import asyncio
import threading
import time
from collections.abc import Sequence
from contextlib import suppress
from queue import SimpleQueue
from typing import Protocol

from tabletime.store.errors import Conflict, Locked, Unavailable
from tabletime.store.rows import Change
from tabletime.store.tables import TableStore

# Another server holds a row for milliseconds, unless it has frozen.
_WAITS_FOR_A_ROW = (0.005, 0.02, 0.05, 0.125, 0.3, 0.5, 1, 1)

Batch = list[tuple[Change, asyncio.Future[bool | None]]]


class Observer(Protocol):
    def stored(self, code: str) -> None: ...

    def refused(self, code: str, error: Unavailable, tried_at: float) -> None: ...


class Writer:
    def __init__(self, store: TableStore, observer: Observer | None = None) -> None:
        self._store = store
        self._observer = observer
        self._waiting: Batch = []
        self._busy = False
        # Its own thread, so that slow reads never queue ahead of a move.
        self._batches: SimpleQueue[Batch | None] = SimpleQueue()
        self._thread = threading.Thread(target=self._write, name="writer", daemon=True)
        self._thread.start()

    async def commit(self, change: Change) -> None:
        """Returns once the change is on disk. Otherwise raises `Conflict` or `Unavailable`."""
        tried_at, waits = time.time(), iter(_WAITS_FOR_A_ROW)
        try:
            while (stored := await self._attempt(change)) is None:
                if (wait := next(waits, None)) is None:
                    raise Locked
                await asyncio.sleep(wait)
        except Unavailable as error:
            if self._observer:
                self._observer.refused(change.row.code, error, tried_at)
            raise
        if not stored:
            raise Conflict
        if self._observer:
            self._observer.stored(change.row.code)

    def close(self) -> None:
        self._batches.put(None)
        self._thread.join()

    async def _attempt(self, change: Change) -> bool | None:
        if self._store.database.is_shared and not change.is_move:
            # It touches rows that cannot be skipped if locked, and must keep no batch waiting.
            return (await asyncio.to_thread(self._store.commit, [change]))[0]
        loop = asyncio.get_running_loop()
        result: asyncio.Future[bool | None] = loop.create_future()
        self._waiting.append((change, result))
        if not self._busy:
            self._busy = True
            loop.call_soon(self._hand_over)
        return await result

    def _hand_over(self) -> None:
        self._busy = bool(self._waiting)
        if self._waiting:
            batch, self._waiting = self._waiting, []
            self._batches.put(batch)

    def _write(self) -> None:
        while batch := self._batches.get():
            results: Sequence[bool | Exception | None]
            try:
                results = self._store.commit([change for change, _ in batch])
            except Exception as error:
                results = [error] * len(batch)
            # The loop may have closed, if the server is stopping.
            with suppress(RuntimeError):
                batch[0][1].get_loop().call_soon_threadsafe(self._settle, batch, results)

    def _settle(self, batch: Batch, results: Sequence[bool | Exception | None]) -> None:
        for (_, waiter), result in zip(batch, results, strict=True):
            if waiter.cancelled():
                continue
            if isinstance(result, Exception):
                waiter.set_exception(result)
            else:
                waiter.set_result(result)
        self._hand_over()
