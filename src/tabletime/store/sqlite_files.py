"""A SQLite database as files: the main one, and the `-wal` that holds its latest commits."""

import os
import sqlite3
import time
from contextlib import closing
from itertools import count
from pathlib import Path
from typing import Literal
from urllib.parse import quote

from tabletime.core.writing import whole

PATIENCE_SECONDS = 5

_READ_VERSION_AT = 19
_WAL_MODE = b"\x02"


def connect(path: Path, mode: Literal["ro", "rw"]) -> sqlite3.Connection:
    """Never creates the file, so one that has gone is not replaced by an empty one."""
    # Not `as_uri`: SQLite refuses the host name that it makes of a Windows share.
    name = quote(os.fsencode(path.absolute().as_posix().removeprefix("/")))
    address = f"file:///{name}?mode={mode}"
    connection = sqlite3.connect(address, PATIENCE_SECONDS, check_same_thread=False, uri=True)
    try:
        # Without `fullfsync`, macOS reports a flush that the drive has not made.
        for pragma in ("synchronous=FULL", "fullfsync=ON", "foreign_keys=ON"):
            connection.execute(f"PRAGMA {pragma}")
    except sqlite3.Error:
        connection.close()
        raise
    return connection


def wal_of(path: Path) -> Path:
    return Path(f"{os.path.realpath(path)}-wal")


def identity(*paths: Path) -> list[tuple[int, int]] | None:
    """Changes if one of these files is deleted, moved or replaced."""
    try:
        return [(found.st_dev, found.st_ino) for found in map(os.stat, paths)]
    except OSError:
        return None


def has_wal(path: Path) -> bool:
    try:
        return wal_of(path).stat().st_size > 0
    except OSError:
        return False


def is_in_wal_mode(path: Path) -> bool:
    """Backups are not, nor is the file of a server that stopped in order."""
    with path.open("rb") as file:
        return file.read(_READ_VERSION_AT + 1)[_READ_VERSION_AT:] == _WAL_MODE


def damage(path: Path, check: Literal["quick_check", "integrity_check"]) -> str | None:
    """SQLite's first complaint. It only reads, so it does not fold a bad `-wal` into the file."""
    try:
        with closing(connect(path, "ro")) as connection:
            (verdict,) = connection.execute(f"PRAGMA {check}(1)").fetchone()
    except sqlite3.DatabaseError as error:
        if error.sqlite_errorcode & 0xFF != sqlite3.SQLITE_CORRUPT:
            raise
        return str(error)
    return None if verdict == "ok" else str(verdict).splitlines()[-1]


def copy_into(source: sqlite3.Connection, target: Path) -> None:
    """A consistent copy as a single new file, which only its owner may read."""
    target.touch(mode=0o600)
    with closing(connect(target, "rw")) as copy:
        # A copy that fails is thrown away, and must leave no journal behind.
        copy.execute("PRAGMA locking_mode=EXCLUSIVE")
        copy.execute("PRAGMA journal_mode=OFF")
        source.backup(copy)
        copy.execute("PRAGMA journal_mode=OFF")


def rescue(source: sqlite3.Connection, path: Path) -> Path:
    """Save all that an open connection can still read, after its file has gone."""
    target = kept_name(path, "rescued")
    target.parent.mkdir(parents=True, exist_ok=True)
    with whole(target) as partial:
        copy_into(source, partial)
    return target


def kept_name(path: Path, why: str) -> Path:
    """A free name beside `path`, such as tables.db.replaced-20300131-200000."""
    stem = f"{path}.{why}-{time.strftime('%Y%m%d-%H%M%S')}"
    names = (Path(f"{stem}-{n}" if n > 1 else stem) for n in count(1))
    return next(name for name in names if not name.exists() and not wal_of(name).exists())
