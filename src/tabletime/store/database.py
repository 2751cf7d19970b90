"""Opens SQLite or PostgreSQL, brings the schema up to date, and words the database's failures."""

import logging
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from sqlalchemy import URL, Connection, Engine, create_engine, event, inspect, make_url, text
from sqlalchemy.exc import ArgumentError, DBAPIError, IntegrityError
from sqlalchemy.exc import TimeoutError as PoolTimeout

from tabletime.core import BadInput
from tabletime.store.errors import Conflict, Unavailable

SCHEMA_VERSION = "2"
MIGRATIONS = Path(__file__).with_name("migrations")

_MIGRATION_LOCK = 0x7AB1E
_PATIENCE_SECONDS = 5
# A database that vanishes without closing its sockets must not hang a move for minutes.
POSTGRES_TIMEOUTS = {
    "connect_timeout": _PATIENCE_SECONDS,
    "tcp_user_timeout": 2000 * _PATIENCE_SECONDS,
    "keepalives_idle": _PATIENCE_SECONDS,
    "keepalives_interval": 2,
}

log = logging.getLogger(__name__)


class Database:
    def __init__(self, location: str | Path, *, create: bool = True) -> None:
        """A server passes `create`. Without it, the database must exist, and may be read-only."""
        self.url = _url(str(location))
        self.is_shared = self.url.get_backend_name() == "postgresql"
        self.engine = _postgres(self.url) if self.is_shared else _sqlite(self.url, create)
        self._failing = False
        try:
            with self.engine.begin() as connection:
                self._migrate(connection, create)
            if create:
                self._prepare_for_moves()
        except DBAPIError as error:
            raise BadInput(f"Cannot open the database {self}: {_cause(error)}.") from None

    def __str__(self) -> str:
        if self.is_shared:
            return self.url.set(drivername="postgresql", query={}).render_as_string()
        return str(self.url.database)

    @contextmanager
    def transaction(self) -> Iterator[Connection]:
        """Commits at the end, or raises `Conflict` or `Unavailable`."""
        try:
            with self.engine.begin() as connection:
                yield connection
        except IntegrityError as error:
            raise Conflict from error
        except (DBAPIError, PoolTimeout) as error:
            if not self._failing:
                log.error("The database %s failed: %s", self, _cause(error))
            self._failing = True
            full = "disk is full" in _cause(error) or "No space" in _cause(error)
            why = "The server's disk is full" if full else "The server cannot use its database"
            raise Unavailable(f"{why}. Try again in a moment.") from error
        self._failing = False

    def close(self) -> None:
        self.engine.dispose()

    def _prepare_for_moves(self) -> None:
        with self.engine.begin() as connection:
            if not self.is_shared:
                # The file remembers this, so it waits until the file is known to be ours.
                connection.exec_driver_sql("PRAGMA journal_mode=WAL")
            # A read-only database must fail now, and not at the first move.
            connection.exec_driver_sql("DELETE FROM stock WHERE 1 = 0")

    def _migrate(self, connection: Connection, create: bool) -> None:
        if _schema_version(connection) == SCHEMA_VERSION:
            return
        # Servers that start together take turns, and a migration cut short leaves no trace.
        lock = f"SELECT pg_advisory_xact_lock({_MIGRATION_LOCK})"
        connection.exec_driver_sql(lock if self.is_shared else "BEGIN IMMEDIATE")
        found = _schema_version(connection)
        if found is None:
            # PostgreSQL's extensions bring tables of their own, but a SQLite file has one owner.
            ours = create and (self.is_shared or not inspect(connection).get_table_names())
        else:
            ours = found.isdecimal()
        if not ours:
            raise BadInput(f"{self} is not a Tabletime database. Name yours with --db.")
        if found and int(found) > int(SCHEMA_VERSION):
            raise BadInput(
                f"The database {self} has schema version {found}, and this Tabletime knows "
                f"{SCHEMA_VERSION}. Upgrade Tabletime. The database is untouched."
            )
        from alembic import command, config

        settings = config.Config(attributes={"connection": connection})
        settings.set_main_option("script_location", str(MIGRATIONS).replace("%", "%%"))
        command.upgrade(settings, "head")


def _schema_version(connection: Connection) -> str | None:
    if not inspect(connection).has_table("alembic_version"):
        return None
    version: str | None = connection.scalar(text("SELECT version_num FROM alembic_version"))
    return version


def _cause(error: Exception) -> str:
    # The driver's own words, without SQLAlchemy's copy of the statement.
    return str(getattr(error, "orig", error)).strip().partition("\n")[0]


def _url(location: str) -> URL:
    if "://" not in location:
        return URL.create("sqlite", database=str(Path(location).expanduser()))
    try:
        url = make_url(location)
    except (ArgumentError, ValueError):
        url = URL.create("unknown")
    if url.get_backend_name() in ("postgresql", "postgres"):
        return url.set(drivername="postgresql+psycopg")
    if url.get_backend_name() == "sqlite" and url.database:
        return url
    raise BadInput("The database must be a file's path, or postgresql://USER@HOST/NAME.")


def _postgres(url: URL) -> Engine:
    try:
        return create_engine(
            url,
            pool_pre_ping=True,
            pool_timeout=_PATIENCE_SECONDS,
            connect_args=POSTGRES_TIMEOUTS,
            hide_parameters=True,
        )
    except ImportError:
        raise BadInput(
            'PostgreSQL needs an extra. In the checkout: pip install ".[postgres]"'
        ) from None


def _sqlite(url: URL, create: bool) -> Engine:
    path = Path(str(url.database))
    if url.database == ":memory:":
        raise BadInput("Tables are kept in a file. Give --db a path.")
    if not create and not path.exists():
        raise BadInput(f"There is no database at {path}. Name yours with --db.")
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        if not path.exists():
            # It holds every game's secrets, so other users of the machine may not read it.
            path.touch(mode=0o600)
    except OSError as error:
        raise BadInput(f"Cannot create the database {path}: {error.strerror}.") from None
    engine = create_engine(url, connect_args={"timeout": _PATIENCE_SECONDS}, hide_parameters=True)

    @event.listens_for(engine, "connect")
    def configure(connection: Any, _record: object) -> None:
        for pragma in ("synchronous=FULL", "foreign_keys=ON"):
            connection.execute(f"PRAGMA {pragma}")

    return engine
