"""PostgreSQL, which several servers share. None of them may wait long for another."""

from contextlib import AbstractContextManager
from typing import Any

from sqlalchemy import URL, Connection, create_engine, event, make_url
from sqlalchemy.exc import ArgumentError

from tabletime.core import BadInput

LOCK_NOT_AVAILABLE = "55P03"

_PATIENCE_SECONDS = 5
_CONNECTING = {
    # A database that vanishes without closing its sockets must not hang a move for minutes.
    "connect_timeout": _PATIENCE_SECONDS,
    "tcp_user_timeout": 2000 * _PATIENCE_SECONDS,
    "keepalives_idle": _PATIENCE_SECONDS,
    "keepalives_interval": 2,
}
# Not among libpq's `options`, which the address may use and a pooler may refuse.
_SESSION = "SET lock_timeout = '1s'; SET idle_in_transaction_session_timeout = '10s'"


class Postgres:
    def __init__(self, address: str) -> None:
        try:
            self._url = _url(address).set(drivername="postgresql+psycopg")
            defaults = {k: v for k, v in _CONNECTING.items() if k not in self._url.query}
            self.engine = create_engine(
                self._url,
                pool_pre_ping=True,
                pool_timeout=_PATIENCE_SECONDS,
                # From a SQL_ASCII database, psycopg would otherwise hand back bytes.
                connect_args=defaults | {"client_encoding": "utf8"},
                hide_parameters=True,
            )
        except ImportError:
            raise BadInput(
                'PostgreSQL needs an extra. In the checkout: pip install ".[postgres]"'
            ) from None
        except ArgumentError:
            raise _unreadable() from None
        event.listen(self.engine, "connect", _configure)

    def __str__(self) -> str:
        return self._url.set(drivername="postgresql", query={}).render_as_string()

    def prepare_for_moves(self) -> None:
        with self.writing() as connection:
            # A read-only database must fail now, and not at the first move.
            connection.exec_driver_sql("DELETE FROM stock WHERE 1 = 0")

    def writing(self) -> AbstractContextManager[Connection]:
        return self.engine.begin()

    reading = writing

    def close(self) -> None:
        self.engine.dispose()


def _configure(connection: Any, _record: object) -> None:
    connection.execute(_SESSION)
    connection.commit()


def _url(address: str) -> URL:
    try:
        return make_url(address)
    except (ArgumentError, ValueError):
        # SQLAlchemy does not read libpq's way to list hosts, //one:5432,two:5432/name.
        from psycopg import ProgrammingError
        from psycopg.conninfo import conninfo_to_dict

        try:
            found = {name: str(value) for name, value in conninfo_to_dict(address).items()}
        except ProgrammingError:
            raise _unreadable() from None
        return URL.create("postgresql", database=found.pop("dbname", None), query=found)


def _unreadable() -> BadInput:
    # The parser's own words could quote the password.
    return BadInput("Cannot read the database's address. Write postgresql://USER@HOST:PORT/NAME.")
