"""One server to a SQLite file. The lock is a second, tiny database with a transaction left open.

That works on every system, ends with the process however it dies, and lets others read who has it.
"""

import os
import sqlite3
from contextlib import suppress
from pathlib import Path

from tabletime.core import BadInput
from tabletime.store.errors import InUse

# Long enough for a command that only looks.
_PATIENCE_SECONDS = 0.5


class ServerLock:
    def __init__(self, database: Path, holder: str = "another tabletime command") -> None:
        """Take the lock, or raise `InUse` with the `holder` who has it."""
        path = f"{os.path.realpath(database)}-lock"
        try:
            self._file = sqlite3.connect(
                path, _PATIENCE_SECONDS, isolation_level=None, check_same_thread=False
            )
        except sqlite3.Error as error:
            raise BadInput(f"Cannot create {path}: {error}.") from None
        try:
            self._file.execute("BEGIN IMMEDIATE")
            self._file.execute("CREATE TABLE IF NOT EXISTS holder (name)")
            self._file.execute("DELETE FROM holder")
            self._file.execute(
                "INSERT INTO holder VALUES (?)", [f"{holder}, process {os.getpid()}"]
            )
            self._file.execute("COMMIT")
            self._file.execute("BEGIN IMMEDIATE")
        except sqlite3.Error as error:
            busy, other = error.sqlite_errorcode == sqlite3.SQLITE_BUSY, self._holder()
            self.close()
            if busy:
                raise InUse(f"{database} is in use by {other}. Stop that first.") from None
            raise BadInput(f"Cannot write {path}: {error}.") from None

    def close(self) -> None:
        self._file.close()

    def _holder(self) -> str:
        with suppress(sqlite3.Error):
            for (name,) in self._file.execute("SELECT name FROM holder").fetchall():
                return str(name)
        return "another server"
