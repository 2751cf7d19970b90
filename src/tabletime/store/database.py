"""Opens SQLite or PostgreSQL, brings the schema up to date, and words the database's failures."""

import logging
import math
import re
import time
from collections.abc import Iterator
from contextlib import AbstractContextManager, ExitStack, contextmanager, suppress
from pathlib import Path

from sqlalchemy import Connection, inspect, make_url, text
from sqlalchemy.exc import ArgumentError, DBAPIError
from sqlalchemy.exc import TimeoutError as PoolTimeout

from tabletime.core import BadInput
from tabletime.store.errors import Conflict, Locked, Outdated, Unavailable
from tabletime.store.postgres import LOCK_NOT_AVAILABLE, Postgres
from tabletime.store.sqlite import Sqlite

SCHEMA_VERSION = "2"
MIGRATIONS = Path(__file__).with_name("migrations")

_MIGRATION_LOCK = 0x7AB1E
_LOG_EVERY_SECONDS = 60
_POSTGRES = re.compile(r"postgres(ql)?(\+\w+)?://")

log = logging.getLogger(__name__)


class Database:
    def __init__(
        self,
        location: str | Path,
        *,
        create: bool = True,
        migrate: bool = True,
        server: str | None = None,
    ) -> None:
        """Without `create`, the database must exist, and may be read-only.

        A `server` checks a SQLite file and has it to itself. This names it to any that come later.
        """
        path = sqlite_path(location)
        self._backend = Sqlite(path, create, server) if path else Postgres(str(location))
        self.is_shared = path is None
        self.engine = self._backend.engine
        self._driver = self.engine.dialect.loaded_dbapi
        self._logged_at = -math.inf
        with ExitStack() as undo:
            undo.callback(self.close)
            try:
                with self._backend.writing() as connection:
                    self._migrate(connection, create, migrate)
                if create:
                    self._backend.prepare_for_moves()
            except (DBAPIError, self._driver.Error) as error:
                raise BadInput(f"Cannot open the database {self}: {cause(error)}.") from None
            undo.pop_all()

    def __str__(self) -> str:
        return str(self._backend)

    def transaction(self) -> AbstractContextManager[Connection]:
        """For writing. Commits at the end, or raises `Conflict` or `Unavailable`."""
        return self._worded(self._backend.writing())

    def reading(self) -> AbstractContextManager[Connection]:
        """Never waits for a write."""
        return self._worded(self._backend.reading())

    def close(self) -> None:
        self._backend.close()

    @contextmanager
    def _worded(self, work: AbstractContextManager[Connection]) -> Iterator[Connection]:
        try:
            with work as connection:
                yield connection
        except (DBAPIError, PoolTimeout, self._driver.Error) as error:
            original = getattr(error, "orig", error)
            if isinstance(original, self._driver.IntegrityError):
                raise Conflict from error
            if getattr(original, "sqlstate", None) == LOCK_NOT_AVAILABLE:
                raise Locked from error
            if time.monotonic() - self._logged_at > _LOG_EVERY_SECONDS:
                self._logged_at = time.monotonic()
                log.error("The database %s failed: %s", self, cause(error))
            full = "disk is full" in cause(error) or "No space" in cause(error)
            why = "The server's disk is full" if full else "The server cannot use its database"
            raise Unavailable(f"{why}. Try again in a moment.") from error

    def _migrate(self, connection: Connection, create: bool, allowed: bool) -> None:
        if self._is_current(connection, create):
            return
        if not allowed:
            raise Outdated(f"The database {self} is from an earlier version of Tabletime.")
        # Servers that start together take turns, and a migration cut short leaves no trace.
        if self.is_shared:
            connection.exec_driver_sql("SET LOCAL lock_timeout = '1min'")
            connection.exec_driver_sql("SET LOCAL idle_in_transaction_session_timeout = '1min'")
            connection.exec_driver_sql(f"SELECT pg_advisory_xact_lock({_MIGRATION_LOCK})")
        else:
            connection.exec_driver_sql("BEGIN IMMEDIATE")
        if self._is_current(connection, create):
            return
        from alembic import command, config

        settings = config.Config(attributes={"connection": connection})
        settings.set_main_option("script_location", str(MIGRATIONS).replace("%", "%%"))
        command.upgrade(settings, "head")

    def _is_current(self, connection: Connection, create: bool) -> bool:
        """False if a migration would make it so. Any other database is refused."""
        found = _schema_version(connection)
        if found is None:
            # PostgreSQL's extensions bring tables of their own, but a SQLite file has one owner.
            ours = create and (self.is_shared or not inspect(connection).get_table_names())
        else:
            ours = found.isdecimal()
        if not ours:
            raise BadInput(f"{self} is not a Tabletime database.")
        if found and int(found) > int(SCHEMA_VERSION):
            raise BadInput(
                f"The database {self} has schema version {found}, and this Tabletime knows "
                f"{SCHEMA_VERSION}. Upgrade Tabletime. The database is untouched."
            )
        if found is None and self.is_shared:
            encoding = connection.scalar(text("SHOW server_encoding"))
            if encoding not in ("UTF8", "SQL_ASCII"):
                raise BadInput(
                    f"The database {self} is in {encoding}, which cannot hold every name. "
                    "Create it with ENCODING 'UTF8'."
                )
        return found == SCHEMA_VERSION


def sqlite_path(location: str | Path) -> Path | None:
    """The file that a location names, or None if it is a PostgreSQL address."""
    if "://" not in str(location):
        return Path(location).expanduser()
    if _POSTGRES.match(str(location)):
        return None
    with suppress(ArgumentError, ValueError):
        url = make_url(str(location))
        if url.get_backend_name() == "sqlite" and url.database:
            return Path(url.database)
    raise BadInput("The database must be a file's path, or postgresql://USER@HOST/NAME.")


def cause(error: Exception) -> str:
    """The driver's own words, without SQLAlchemy's copy of the statement."""
    return str(getattr(error, "orig", error)).strip().partition("\n")[0]


def _schema_version(connection: Connection) -> str | None:
    if not inspect(connection).has_table("alembic_version"):
        return None
    version: str | None = connection.scalar(text("SELECT version_num FROM alembic_version"))
    return version
