"""News between servers that share a PostgreSQL database, by LISTEN and NOTIFY.

News only speeds things up. The database stays the truth, and a missed message costs a second.
"""

import secrets
import threading
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass
from typing import Any, Literal

from pydantic import ValidationError
from sqlalchemy import Connection, text

from tabletime.core.codec import adapter, to_json
from tabletime.store.database import POSTGRES_TIMEOUTS, Database

_CHANNEL = "tabletime"
_NOTIFY = text(f"SELECT pg_notify('{_CHANNEL}', news) FROM unnest(CAST(:news AS text[])) AS news")
_THIS_PROCESS = secrets.token_hex(8)
_RETRY_SECONDS = 0.5


@dataclass(frozen=True, slots=True)
class Changed:
    code: str
    sender: str = _THIS_PROCESS
    type: Literal["changed"] = "changed"


@dataclass(frozen=True, slots=True)
class Present:
    """The seats of a table that are connected to the sender."""

    code: str
    seats: tuple[int, ...]
    sender: str = _THIS_PROCESS
    type: Literal["present"] = "present"


News = Changed | Present


def notify(connection: Connection, news: Sequence[News]) -> None:
    """Others hear of it when the transaction commits, and never if it does not."""
    if news:
        connection.execute(_NOTIFY, {"news": [to_json(item) for item in news]})


class Listener:
    """Hands other processes' news to `hear`, on its own thread, and reconnects by itself."""

    def __init__(self, database: Database, hear: Callable[[News], object]) -> None:
        self._address = database.url.set(drivername="postgresql").render_as_string(
            hide_password=False
        )
        self._hear = hear
        self._stopped = threading.Event()
        self._thread = threading.Thread(target=self._listen, name="listener", daemon=True)
        self._thread.start()

    def stop(self) -> None:
        self._stopped.set()
        self._thread.join(2 * _RETRY_SECONDS)

    def _listen(self) -> None:
        import psycopg

        timeouts: dict[str, Any] = POSTGRES_TIMEOUTS
        while not self._stopped.is_set():
            with (
                suppress(psycopg.Error),
                psycopg.connect(self._address, autocommit=True, **timeouts) as connection,
            ):
                connection.execute(f"LISTEN {_CHANNEL}")
                while not self._stopped.is_set():
                    for message in connection.notifies(timeout=_RETRY_SECONDS):
                        self._pass_on(message.payload)
            self._stopped.wait(_RETRY_SECONDS)

    def _pass_on(self, payload: str) -> None:
        # During an upgrade, a newer server may send news of a kind that this one does not know.
        with suppress(ValidationError):
            news = adapter(News).validate_json(payload)
            if news.sender != _THIS_PROCESS:
                self._hear(news)
