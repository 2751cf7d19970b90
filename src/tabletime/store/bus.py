"""News between servers that share a PostgreSQL database, by LISTEN and NOTIFY.

News only speeds things up. The database stays the truth, and a missed message costs a second.
"""

import logging
import secrets
import threading
from collections.abc import Callable, Iterator, Sequence
from contextlib import closing, contextmanager, suppress
from dataclasses import dataclass
from typing import Any, Literal

from pydantic import ValidationError
from sqlalchemy import Connection, text
from sqlalchemy.exc import SQLAlchemyError

from tabletime.core.codec import adapter, to_json
from tabletime.store.database import Database, cause

_CHANNEL = "tabletime"
_NOTIFY = text(f"SELECT pg_notify('{_CHANNEL}', news) FROM unnest(CAST(:news AS text[])) AS news")
_THIS_PROCESS = secrets.token_hex(8)
_RETRY_SECONDS = 0.5

log = logging.getLogger(__name__)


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
        self._database = database
        self._hear = hear
        self._stopped = threading.Event()
        self._thread = threading.Thread(target=self._listen, name="listener", daemon=True)
        self._thread.start()

    def stop(self) -> None:
        self._stopped.set()
        self._thread.join(2 * _RETRY_SECONDS)

    def _listen(self) -> None:
        import psycopg

        failing = False
        while not self._stopped.is_set():
            try:
                with self._connect() as connection:
                    connection.execute(f"LISTEN {_CHANNEL}")
                    failing = False
                    while not self._stopped.is_set():
                        for message in connection.notifies(timeout=_RETRY_SECONDS):
                            self._pass_on(message.payload)
            except (psycopg.Error, SQLAlchemyError) as error:
                if not failing:
                    log.warning("Other servers' moves may show a second late: %s", cause(error))
                failing = True
            self._stopped.wait(_RETRY_SECONDS)

    @contextmanager
    def _connect(self) -> Iterator[Any]:
        """One of the pool's own connections, so that the address is read in one way only."""
        with closing(self._database.engine.raw_connection()) as pooled:
            connection: Any = pooled.driver_connection
            pooled.detach()
            connection.autocommit = True
            yield connection

    def _pass_on(self, payload: str) -> None:
        # During an upgrade, a newer server may send news of a kind that this one does not know.
        with suppress(ValidationError):
            news = adapter(News).validate_json(payload)
            if news.sender != _THIS_PROCESS:
                self._hear(news)
