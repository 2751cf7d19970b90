"""Runs the application under uvicorn."""

import gc
import logging
import os
import signal
import socket
import sys
import threading
import time
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from types import FrameType

import uvicorn

from tabletime.server.api.app import create_app
from tabletime.server.protocol import LimitedHeaders
from tabletime.server.services import Services

_PING_SECONDS = 10
_STOPPING_SECONDS = 10
_ALLOCATIONS_PER_COLLECTION = 2000


class Server(uvicorn.Server):
    def __init__(self, services: Services, on_ready: Callable[[], None] = lambda: None) -> None:
        config = uvicorn.Config(
            create_app(services),
            http=partial(LimitedHeaders, services.settings.limits),  # type: ignore[arg-type]
            log_config=None,
            log_level=logging.WARNING,
            # Addresses hold table codes, and nobody needs a log of every move.
            access_log=False,
            server_header=False,
            # Compressing each frame would halve the moves a second.
            ws_per_message_deflate=False,
            ws_max_size=services.settings.limits.message_bytes,
            ws_ping_interval=_PING_SECONDS,
            ws_ping_timeout=_PING_SECONDS,
            timeout_graceful_shutdown=2,
        )
        super().__init__(config)
        self._on_ready = on_ready
        self.stopping = threading.Event()

    async def startup(self, sockets: list[socket.socket] | None = None) -> None:
        await super().startup(sockets)
        self._on_ready()

    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        self.stopping.set()
        await super().shutdown(sockets)

    def handle_exit(self, sig: int, frame: FrameType | None) -> None:
        super().handle_exit(sig, frame)
        # Stopping takes seconds at most. A second Ctrl-C would only cut it short with a traceback.
        self.force_exit = False


def serve_until_stopped(
    services: Services, listener: socket.socket, on_ready: Callable[[], None] = lambda: None
) -> None:
    """Run the server as this process's one job."""
    server = Server(services, on_ready)
    _allow_open_files(2 * services.settings.limits.sockets)
    # A collection stops every table. Keep the young ones small and the full one rare, and spare
    # it all that start-up made.
    gc.freeze()
    gc.set_threshold(_ALLOCATIONS_PER_COLLECTION, 1, 1000)
    threading.Thread(target=_exit_if_stopping_hangs, args=(server,), daemon=True).start()
    # Uvicorn raises the signal again once it has shut down. Exiting in order tidies the workers.
    signal.signal(signal.SIGTERM, lambda *_: sys.exit(0))
    with suppress(KeyboardInterrupt):
        server.run([listener])


def _exit_if_stopping_hangs(server: Server) -> None:
    """A thread cannot be freed from a database that has frozen. No stored move is at risk."""
    server.stopping.wait()
    time.sleep(_STOPPING_SECONDS)
    print("The database does not answer, so the server stops without it.", file=sys.stderr)
    os._exit(1)


def _allow_open_files(wanted: int) -> None:
    if sys.platform != "win32":
        import resource

        allowed, most = resource.getrlimit(resource.RLIMIT_NOFILE)
        wanted = wanted if most == resource.RLIM_INFINITY else min(wanted, most)
        with suppress(ValueError, OSError):
            resource.setrlimit(resource.RLIMIT_NOFILE, (max(allowed, wanted), most))
