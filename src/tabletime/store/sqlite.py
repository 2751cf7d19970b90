"""SQLite: many connections read, and one writes.

Before 3.51.3, two connections that write and checkpoint at the same instant can corrupt the file.
"""

import logging
import sqlite3
import threading
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager, suppress
from functools import cached_property
from pathlib import Path
from typing import cast

from sqlalchemy import Connection, QueuePool, StaticPool, create_engine
from sqlalchemy.exc import DBAPIError

from tabletime.core import BadInput
from tabletime.store import sqlite_files as files
from tabletime.store.errors import InUse, Unavailable
from tabletime.store.lock import ServerLock

log = logging.getLogger(__name__)


class Sqlite:
    def __init__(self, path: Path, create: bool, server: str | None) -> None:
        if str(path) == ":memory:":
            raise BadInput("Tables are kept in a file. Give --db a path.")
        if not create and not path.exists():
            raise BadInput(f"There is no database at {path}. Name yours with --db.")
        self.path = path
        self._turn = threading.RLock()
        self._watched: tuple[Path, ...] = ()
        self._identity = files.identity()
        self._gone = False
        self._rescued: Path | None = None
        self._lock: ServerLock | None = None
        with ExitStack() as undo:
            self._create()
            if server:
                self._lock = undo.enter_context(closing(ServerLock(path, server)))
            self._set_foreign_wal_aside()
            if server:
                self._check()
            undo.pop_all()
        self.engine = create_engine(
            "sqlite://",
            creator=lambda: files.connect(path, "rw"),
            poolclass=StaticPool,
            hide_parameters=True,
        )
        self._readers = create_engine(
            "sqlite://",
            creator=lambda: files.connect(path, "ro"),
            poolclass=QueuePool,
            hide_parameters=True,
        )

    def __str__(self) -> str:
        return str(self.path)

    def prepare_for_moves(self) -> None:
        with self.writing() as connection:
            # The file remembers this, so it waits until the file is known to be ours.
            connection.exec_driver_sql("PRAGMA journal_mode=WAL")
            # A read-only database must fail now, and not at the first move.
            connection.exec_driver_sql("DELETE FROM stock WHERE 1 = 0")
        self._watched = self.path.absolute(), files.wal_of(self.path)
        self._identity = files.identity(*self._watched)

    @contextmanager
    def writing(self) -> Iterator[Connection]:
        with self._turn:
            self._require_files()
            # The driver's own commit and rollback: SQLAlchemy's cost as much as the statements.
            with self._driver:
                yield self._writer

    @contextmanager
    def reading(self) -> Iterator[Connection]:
        self._require_files()
        with self._readers.connect() as connection:
            yield connection

    def close(self) -> None:
        with self._turn:
            self._readers.dispose()
            if self._lock and self._watched:
                # At rest it is one file, and any copy of it is known to have no `-wal`.
                with suppress(Unavailable, DBAPIError, sqlite3.Error), self.writing() as connection:
                    connection.exec_driver_sql("PRAGMA busy_timeout=0")
                    connection.exec_driver_sql("PRAGMA journal_mode=DELETE")
            if writer := vars(self).pop("_writer", None):
                writer.close()
            self.engine.dispose()
            if self._lock:
                self._lock.close()

    @cached_property
    def _writer(self) -> Connection:
        return self.engine.connect()

    @cached_property
    def _driver(self) -> sqlite3.Connection:
        return cast(sqlite3.Connection, self._writer.connection.driver_connection)

    def _create(self) -> None:
        try:
            self.path.parent.mkdir(parents=True, exist_ok=True)
            if not self.path.exists():
                # It holds every game's secrets, so other users of the machine may not read it.
                self.path.touch(mode=0o600)
        except OSError as error:
            raise BadInput(f"Cannot create the database {self}: {error.strerror}.") from None

    def _set_foreign_wal_aside(self) -> None:
        """SQLite would apply a killed server's `-wal` to whatever file has taken the name since."""
        if not files.has_wal(self.path):
            return
        with suppress(InUse), ExitStack() as held:
            if not self._lock:
                held.enter_context(closing(ServerLock(self.path)))
            if not files.is_in_wal_mode(self.path):
                wal = files.wal_of(self.path)
                kept = wal.rename(files.kept_name(wal, "stale"))
                log.warning(
                    "%s belongs to an earlier %s, and is now %s.", wal, self.path.name, kept
                )

    def _check(self) -> None:
        # Other faults are met again, and worded, when the database is opened.
        with suppress(sqlite3.Error):
            if damage := files.damage(self.path, "quick_check"):
                raise BadInput(
                    f"The database {self} is damaged ({damage}), and is untouched. Go back to a "
                    "backup with `tabletime restore FILE`, or save tables with `tabletime export`."
                )

    def _require_files(self) -> None:
        """SQLite goes on writing to a file that has lost its name, where no restart finds it."""
        there = files.identity(*self._watched) == self._identity
        if there == self._gone:
            with self._turn:
                if there == self._gone:
                    self._gone = not there
                    self._welcome_back() if there else self._save_what_is_left()
        if not there:
            raise Unavailable("The server's database has gone. Its log says more.")

    def _save_what_is_left(self) -> None:
        log.error(
            "%s or its -wal was moved, deleted or replaced. Moves are refused until it is put "
            "back, or the server is started again.",
            self,
        )
        try:
            # A file that was only moved gets the commits that it left behind in the `-wal`.
            with suppress(sqlite3.Error):
                self._driver.execute("PRAGMA wal_checkpoint(TRUNCATE)").fetchall()
            self._rescued = files.rescue(self._driver, self.path)
            log.error("Every table is saved in %s, for `tabletime restore`.", self._rescued)
        except (OSError, sqlite3.Error) as error:
            log.error("The tables could not be saved elsewhere: %s", error)

    def _welcome_back(self) -> None:
        log.warning("%s is back, and play goes on.", self)
        if self._rescued:
            with suppress(OSError):
                self._rescued.unlink()
