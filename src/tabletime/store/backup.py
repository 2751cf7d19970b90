"""Copies of a whole database: a backup, its restoration, and a move to another kind."""

import os
import sqlite3
import tempfile
from collections.abc import Generator, Iterator
from contextlib import ExitStack, closing, contextmanager, suppress
from pathlib import Path
from typing import Any

from sqlalchemy import Table, delete, func, insert, select

from tabletime.core import BadInput, TabletimeError
from tabletime.core.writing import whole
from tabletime.store import schema
from tabletime.store import sqlite_files as files
from tabletime.store.contents import drop_unused_contents
from tabletime.store.database import Database, sqlite_path
from tabletime.store.errors import Outdated
from tabletime.store.lock import ServerLock

_ROWS_AT_ONCE = 200


def back_up(location: str, target: Path) -> Path:
    """Copy a SQLite database, even while it is in use. Gives the path of the original."""
    path = _file(location, "For PostgreSQL, use pg_dump.")
    if target.exists():
        raise BadInput(f"{target} exists already. Choose a new name for the copy.")
    with _writing(target) as partial:
        _copy_checked(path, partial)
    return path


def restore(backup: Path, location: str) -> tuple[Path, Path | None]:
    """Put a copy of a backup in the database's place. Gives that, and where the old one now is."""
    path = Path(os.path.realpath(_file(location, "For PostgreSQL, use pg_restore or copy-db.")))
    if not backup.is_file():
        raise BadInput(f"There is no backup at {backup}.")
    if path.exists() and backup.samefile(path):
        raise BadInput(f"{backup} is the database itself. Name a backup of it.")
    if path.is_dir():
        raise BadInput(f"{path} is a folder. Give --db the database's own path.")
    path.parent.mkdir(parents=True, exist_ok=True)
    kept = files.kept_name(path, "replaced")
    with closing(ServerLock(path)), _writing(path) as partial:
        _copy_checked(backup, partial)
        # The two keep their names in step, so that what is replaced still opens whole.
        for suffix in ("", "-wal", "-journal"):
            with suppress(FileNotFoundError):
                Path(f"{path}{suffix}").rename(f"{kept}{suffix}")
        Path(f"{path}-shm").unlink(missing_ok=True)
    return path, kept if kept.exists() else None


def copy_tables(source: Database, location: str) -> int:
    """Copy all that is stored into a database with no tables, and count the tables."""
    path = sqlite_path(location)
    if path is None or path.exists():
        with closing(Database(location, server="tabletime copy-db")) as target:
            return _copy_rows(source, target)
    path.parent.mkdir(parents=True, exist_ok=True)
    with _writing(path) as partial, tempfile.TemporaryDirectory(dir=path.parent) as folder:
        new = Path(folder, path.name)
        try:
            with closing(Database(new, server="tabletime copy-db")) as target:
                copied = _copy_rows(source, target)
        except TabletimeError as error:
            raise BadInput(
                f"Cannot write {path}. {error.message.replace(str(new), str(path))}"
            ) from None
        new.rename(partial)
    return copied


@contextmanager
def untouched(location: str) -> Iterator[Database]:
    """For reading. A SQLite file of an earlier version stays so: a passing copy is migrated."""
    path = sqlite_path(location)
    with ExitStack() as stack:
        try:
            database = Database(location, create=False, migrate=path is None)
        except Outdated:
            assert path is not None
            copy = Path(stack.enter_context(tempfile.TemporaryDirectory()), path.name)
            with _writing(copy) as partial, closing(files.connect(path, "ro")) as original:
                files.copy_into(original, partial)
            database = Database(copy, create=False)
        yield stack.enter_context(closing(database))


def _copy_rows(source: Database, target: Database) -> int:
    with target.transaction() as new:
        if new.scalar(select(func.count()).select_from(schema.tables)):
            raise BadInput(f"{target} holds tables already. Copy into a new database.")
        drop_unused_contents(new)
        # A server that was only tried out leaves these.
        for leftovers in (schema.lockers, schema.uptime):
            new.execute(delete(leftovers))
        with closing(_rows(source)) as chunks:
            for table, rows in chunks:
                new.execute(insert(table), rows)
        return new.scalar(select(func.count()).select_from(schema.tables)) or 0


def _rows(source: Database) -> Generator[tuple[Table, list[dict[str, Any]]], None, None]:
    """Every row as it was at one moment, parents first."""
    with source.reading() as old:
        old.exec_driver_sql(
            "SET TRANSACTION ISOLATION LEVEL REPEATABLE READ" if source.is_shared else "BEGIN"
        )
        for table in schema.metadata.sorted_tables:
            # The target numbers its own stock, or its counter would hand these numbers out again.
            columns = [c for c in table.columns if c is not table.autoincrement_column]
            wanted = select(*columns).order_by(*table.primary_key)
            found = old.execute(wanted.execution_options(yield_per=_ROWS_AT_ONCE))
            for rows in found.partitions():
                yield table, [row._asdict() for row in rows]


def _copy_checked(path: Path, copy: Path) -> None:
    # This refuses another program's database, and one from a later version.
    with suppress(Outdated):
        Database(path, create=False, migrate=False).close()
    with closing(files.connect(path, "ro")) as original:
        files.copy_into(original, copy)
    if damage := files.damage(copy, "integrity_check"):
        raise BadInput(f"{path} is damaged ({damage}), so it was not copied.")


@contextmanager
def _writing(target: Path) -> Iterator[Path]:
    try:
        with whole(target) as partial:
            yield partial
    except (OSError, sqlite3.Error) as error:
        raise BadInput(f"Cannot write {target}: {getattr(error, 'strerror', error)}.") from None


def _file(location: str, otherwise: str) -> Path:
    if path := sqlite_path(location):
        return path
    raise BadInput(f"This command is for SQLite. {otherwise}")
