"""Commands for the server's owner: to list, recover and export tables, and to copy the database.

All but `restore` work whether or not a server is running.
"""

from collections.abc import Iterator
from contextlib import closing, contextmanager
from dataclasses import replace
from datetime import datetime
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from tabletime.cli.database import DatabaseOption, database_location
from tabletime.cli.flags import AsJson
from tabletime.core import BadInput
from tabletime.core.codec import to_json
from tabletime.core.record import SavedMatch
from tabletime.core.words import counted
from tabletime.games import load_game
from tabletime.store.errors import Unavailable
from tabletime.store.rows import Change, Summary, TableRow

if TYPE_CHECKING:
    from tabletime.store.tables import TableStore

app = typer.Typer()

Code = Annotated[str, typer.Argument(help="The table's code, as `tabletime tables` lists it.")]


@app.command("tables")
def list_tables(
    db: DatabaseOption = None,
    check: Annotated[
        bool, typer.Option("--check", help="Replay each one, and report the damaged.")
    ] = False,
    as_json: AsJson = False,
) -> None:
    """List the stored tables."""
    from tabletime.store.database import sqlite_path

    with _reading(db) as store:
        found = [_describe(store, summary, check) for summary in store.summaries()]
    if as_json:
        print(to_json({"tables": found}))
    else:
        for table in found:
            when = table["updated"][:16].replace("T", " ")
            played = f"{table['status']:8} {table['moves']:5} moves  {when}"
            about = (
                f"DAMAGED: {table['damage']}" if table["damage"] else ", ".join(table["players"])
            )
            print(f"{table['code']}  {table['game']:10} {played}  {about}")
        if not found:
            print(f"No tables in {sqlite_path(database_location(db)) or store.database}")
    if any(table["damage"] for table in found):
        raise typer.Exit(1)


@app.command()
def recover(
    code: Code,
    db: DatabaseOption = None,
    seat: Annotated[
        int | None, typer.Option(help="Counted from 0. By default, the host's.")
    ] = None,
) -> None:
    """Print a new link for a lost seat. Its old links stop working."""
    from tabletime.server.tables import seating, tokens
    from tabletime.store.database import Database
    from tabletime.store.tables import TableStore

    token = tokens.new_token()
    with closing(Database(database_location(db), create=False)) as database:
        store = TableStore(database)
        row = _row(store, code)
        chosen = (row.roster.host or 0) if seat is None else seat
        roster = seating.reissue(row, chosen, tokens.key_of(token))
        if not store.commit([Change(replace(row, roster=roster, version=row.version + 1))])[0]:
            raise Unavailable("Somebody moved at that very moment. Run the command again.")
    print(f"To sit as {roster.seats[chosen].name}, add this to the server's address:")
    print(f"#/t/{row.code}/seat/{token}")


@app.command()
def export(
    code: Code,
    out: Annotated[Path, typer.Option(help="A new file, or a saved match to replace.")],
    db: DatabaseOption = None,
) -> None:
    """Write a table as a saved match, even during play. The file holds every secret."""
    from tabletime.store.matches import read_record

    if out.exists() and not _may_replace(out):
        raise BadInput(f"{out} exists already, and is no saved match. Choose a new name.")
    with _reading(db) as store:
        row = _row(store, code)
        if row.unstarted:
            raise BadInput(f"Table {row.code} has not started, so there is no match to save.")
        record, _ = read_record(store, load_game(row.game), row)
    SavedMatch.of(record, tuple(sitter.name for sitter in row.roster.seats)).write(out)
    print(f"Saved {counted(len(record.moves), 'move')} of table {row.code} as {out}")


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


def _may_replace(path: Path) -> bool:
    """Only an empty file or an earlier export: a slip could otherwise cost the database itself."""
    if not path.is_file():
        return False
    with path.open("rb") as file:
        opening = file.read(64)
    return not opening or b'"tabletime-match/' in opening


@contextmanager
def _reading(db: str | None) -> Iterator["TableStore"]:
    from tabletime.store.backup import untouched
    from tabletime.store.tables import TableStore

    with untouched(database_location(db)) as database:
        yield TableStore(database)


def _row(store: "TableStore", code: str) -> TableRow:
    row = store.row(code.strip().upper())
    if row is None:
        raise BadInput(f"There is no table {code!r}. `tabletime tables` lists them.")
    return row


def _describe(store: "TableStore", summary: Summary, check: bool) -> dict[str, Any]:
    from tabletime.server.tables.play import load_play

    players, damage = [], None
    try:
        row = _row(store, summary.code)
        players = [sitter.name for sitter in row.roster.seats]
        if check:
            load_play(store, load_game(row.game), row)
    except BadInput as error:
        damage = error.message
    updated = datetime.fromtimestamp(summary.updated_at).astimezone().isoformat(timespec="seconds")
    listed = {"code": summary.code, "game": summary.game, "status": summary.status}
    return listed | {"moves": summary.seq, "updated": updated, "players": players, "damage": damage}
