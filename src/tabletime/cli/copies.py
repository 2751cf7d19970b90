"""Commands that copy a whole database: `backup`, `restore` and `copy-db`."""

from pathlib import Path
from typing import Annotated

import typer

from tabletime.cli.database import DatabaseOption, database_location
from tabletime.core.words import counted

app = typer.Typer()


@app.command()
def backup(
    out: Annotated[Path, typer.Argument(help="The copy's name.")], db: DatabaseOption = None
) -> None:
    """Copy the SQLite database safely, even while people play."""
    from tabletime.store.backup import back_up

    print(f"Copied {back_up(database_location(db), out)} to {out}")


@app.command("restore")
def restore_backup(
    file: Annotated[Path, typer.Argument(help="A backup. It stays as it is.")],
    db: DatabaseOption = None,
) -> None:
    """Go back to a backup of the SQLite database. Stop the server first."""
    from tabletime.store.backup import restore

    path, kept = restore(file, database_location(db))
    print(f"Restored {path} from {file}")
    if kept:
        print(f"The database that it replaces is kept as {kept}")


@app.command("copy-db")
def copy_database(
    source: Annotated[str, typer.Argument(help="A SQLite file or a postgresql:// address.")],
    target: Annotated[str, typer.Argument(help="The same, new or with no tables in it.")],
) -> None:
    """Copy every table to another database, such as PostgreSQL. Every seat's link still works."""
    from tabletime.store.backup import copy_tables, untouched

    with untouched(source) as database:
        copied = copy_tables(database, target)
    print(f"Copied {counted(copied, 'table')}. Moves made at the source from now on stay there.")
