"""Runs the application under uvicorn."""

import logging
import socket
from collections.abc import Callable

import uvicorn

from tabletime.server.api.app import create_app
from tabletime.server.services import Services

_PING_SECONDS = 10


class Server(uvicorn.Server):
    def __init__(self, services: Services, on_ready: Callable[[], None] = lambda: None) -> None:
        config = uvicorn.Config(
            create_app(services),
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

    async def startup(self, sockets: list[socket.socket] | None = None) -> None:
        await super().startup(sockets)
        self._on_ready()
