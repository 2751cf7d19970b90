"""A consistent copy of a SQLite database, taken while it is in use."""

import sqlite3
from contextlib import closing
from pathlib import Path

from tabletime.core import BadInput
from tabletime.store.database import Database


def back_up(database: Database, target: Path) -> None:
    """The copy is one file, and gets its name only once it is whole and checked."""
    if database.is_shared:
        raise BadInput("This command copies SQLite. For PostgreSQL, use pg_dump.")
    if target.exists():
        raise BadInput(f"{target} exists already. Choose a new name for the copy.")
    partial = target.with_name(f"{target.name}.partial")
    try:
        partial.unlink(missing_ok=True)
        partial.touch(mode=0o600)
        with (
            closing(sqlite3.connect(str(database))) as live,
            closing(sqlite3.connect(partial)) as copy,
        ):
            live.backup(copy)
            copy.execute("PRAGMA journal_mode=DELETE")
            (verdict,) = copy.execute("PRAGMA integrity_check").fetchone()
        if verdict != "ok":
            raise BadInput(f"The database is damaged ({verdict}). The copy is kept as {partial}.")
        partial.replace(target)
    except (OSError, sqlite3.Error) as error:
        raise BadInput(f"Cannot write {target}: {getattr(error, 'strerror', error)}.") from None
