"""Worker processes for all that takes long. One that crashes or hangs is replaced."""

import asyncio
import logging
import multiprocessing
import os
import signal
import sys
import threading
import time
from collections.abc import Callable, Iterator
from concurrent.futures import ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from contextlib import contextmanager
from typing import TypeVar

from tabletime.server.errors import Refused

T = TypeVar("T")

_SPARE_SECONDS = 15

log = logging.getLogger(__name__)


class Workers:
    """Up to `size` processes, each started when needed. All but one end when they are idle."""

    def __init__(self, size: int, niceness: int, job_seconds: float) -> None:
        self._all = [_Worker(niceness) for _ in range(size)]
        # The first gets every job that it can, so it has its libraries loaded and the rest can go.
        self._free: asyncio.PriorityQueue[int] = asyncio.PriorityQueue()
        for number in range(size):
            self._free.put_nowait(number)
        self._job_seconds = job_seconds

    async def run(self, job: Callable[[], T], charge: Callable[[float], None] | None = None) -> T:
        """`charge` is told how many seconds the job kept a worker."""
        number = await self._free.get()
        worker, began = self._all[number], time.monotonic()
        try:
            # Jobs are pure, so one whose worker died can simply run again.
            for _ in range(2):
                try:
                    async with asyncio.timeout(self._job_seconds):
                        return await worker.run(job)
                except BrokenProcessPool:
                    log.warning("A worker process died, and is replaced.")
                    worker.stop()
            raise Refused("worker-failed", "The server could not work that out. Try again.")
        except TimeoutError:
            worker.stop()
            raise Refused("worker-failed", "That took too long, and was stopped.") from None
        finally:
            self._free.put_nowait(number)
            if number:
                worker.stop_if_idle_for(_SPARE_SECONDS)
            if charge:
                charge(time.monotonic() - began)

    def stop(self) -> None:
        """End the processes. A later job starts new ones."""
        for worker in self._all:
            worker.stop()


class _Worker:
    """A pool of one, so that killing it costs no other job."""

    def __init__(self, niceness: int) -> None:
        self._niceness = niceness
        self._pool: ProcessPoolExecutor | None = None
        self._pid: int | None = None
        self._retirement: asyncio.TimerHandle | None = None

    async def run(self, job: Callable[[], T]) -> T:
        loop = asyncio.get_running_loop()
        if self._retirement:
            self._retirement.cancel()
        if self._pool is None:
            context = multiprocessing.get_context("spawn")
            self._pool = ProcessPoolExecutor(1, context, _settle_in, (self._niceness,))
            with _ctrl_c_held_back():
                started = loop.run_in_executor(self._pool, os.getpid)
            self._pid = await started
        return await loop.run_in_executor(self._pool, job)

    def stop_if_idle_for(self, seconds: float) -> None:
        self._retirement = asyncio.get_running_loop().call_later(seconds, self.stop)

    def stop(self) -> None:
        for process in multiprocessing.active_children():
            if process.pid == self._pid:
                process.kill()
        if self._pool is not None:
            self._pool.shutdown(wait=False, cancel_futures=True)
        self._pool = self._pid = None


@contextmanager
def _ctrl_c_held_back() -> Iterator[None]:
    """A process started meanwhile inherits this, which covers it until it has settled in."""
    if sys.platform == "win32":
        yield
    else:
        before = signal.pthread_sigmask(signal.SIG_BLOCK, [signal.SIGINT])
        try:
            yield
        finally:
            signal.pthread_sigmask(signal.SIG_SETMASK, before)


def _settle_in(niceness: int) -> None:
    # Ctrl-C reaches the whole process group, and the server ends its workers itself.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    for threads in ("OPENBLAS_NUM_THREADS", "OMP_NUM_THREADS"):
        os.environ.setdefault(threads, "1")
    if hasattr(os, "nice"):
        os.nice(niceness)
    threading.Thread(target=_die_with_server, daemon=True).start()


def _die_with_server() -> None:
    if server := multiprocessing.parent_process():
        server.join()
        os._exit(0)
