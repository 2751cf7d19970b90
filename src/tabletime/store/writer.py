"""Group commit: moves that arrive while the disk is busy share its next flush."""

import asyncio
from concurrent.futures import ThreadPoolExecutor

from tabletime.store.errors import Conflict
from tabletime.store.rows import Change
from tabletime.store.tables import TableStore


class Writer:
    def __init__(self, store: TableStore) -> None:
        self._store = store
        # Its own thread, so that slow reads never queue ahead of a move.
        self._thread = ThreadPoolExecutor(1, "writer")
        self._waiting: list[tuple[Change, asyncio.Future[None]]] = []
        self._flushing: asyncio.Task[None] | None = None

    async def commit(self, change: Change) -> None:
        """Returns once the change is on disk. Otherwise raises `Conflict` or `Unavailable`."""
        stored = asyncio.get_running_loop().create_future()
        self._waiting.append((change, stored))
        if self._flushing is None:
            self._flushing = asyncio.create_task(self._flush())
        await stored

    def close(self) -> None:
        self._thread.shutdown()

    async def _flush(self) -> None:
        loop = asyncio.get_running_loop()
        while self._waiting:
            batch, self._waiting = self._waiting, []
            failures: list[Exception | None]
            try:
                changes = [change for change, _ in batch]
                results = await loop.run_in_executor(self._thread, self._store.commit, changes)
                failures = [None if stored else Conflict() for stored in results]
            except Exception as error:
                failures = [error] * len(batch)
            for (_, waiter), failure in zip(batch, failures, strict=True):
                if waiter.cancelled():
                    continue
                if failure:
                    waiter.set_exception(failure)
                else:
                    waiter.set_result(None)
        self._flushing = None
