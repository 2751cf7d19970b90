"""Commands for the server's owner: `tables`, `standings`, `recover`, `export` and `delete`.

They work on the database, whether or not a server is running.
"""

import sys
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
from tabletime.core.writing import write_whole
from tabletime.games import GAME_IDS, load_game
from tabletime.store.errors import Unavailable
from tabletime.store.rows import Change, Status, Summary, TableRow

if TYPE_CHECKING:
    from tabletime.store.tables import TableStore

app = typer.Typer()

Code = Annotated[str, typer.Argument(help="The table's code, as `tabletime tables` lists it.")]
_TIMES = ["%Y-%m-%d", "%Y-%m-%d %H:%M", "%Y-%m-%dT%H:%M", "%Y-%m-%dT%H:%M:%S"]
GameFilter = Annotated[str | None, typer.Option(help=f"Only one of {', '.join(GAME_IDS)}.")]
Since = Annotated[
    datetime | None,
    typer.Option(formats=_TIMES, metavar="DATE", help="Only if last played then or later."),
]
Until = Annotated[
    datetime | None,
    typer.Option(formats=_TIMES, metavar="DATE", help="Only if last played before then."),
]


@app.command("tables")
def list_tables(
    db: DatabaseOption = None,
    game: GameFilter = None,
    status: Annotated[Status | None, typer.Option(help="Only at this stage.")] = None,
    player: Annotated[str | None, typer.Option(metavar="NAME", help="Only theirs.")] = None,
    since: Since = None,
    until: Until = None,
    check: Annotated[
        bool, typer.Option("--check", help="Replay each one, and report the damaged.")
    ] = False,
    as_json: AsJson = False,
) -> None:
    """List the stored tables, with whose turn it is or who won."""
    from tabletime.server.tables.overview import Filter, find_tables
    from tabletime.store.database import sqlite_path

    wanted = Filter(game and load_game(game.lower()).id, status, player, since, until)
    with _reading(db) as store:
        tables = find_tables(store, load_game, wanted, keep=False)
        found = [_describe(store, table, check) for table in tables]
    if as_json:
        print(to_json({"tables": found}))
    elif found:
        print(*map(_line, found), sep="\n")
    else:
        which = "tables" if wanted == Filter() else "such tables"
        print(f"No {which} in {sqlite_path(database_location(db)) or store.database}")
    if any(table["damage"] for table in found):
        raise typer.Exit(1)


@app.command("standings")
def show_standings(
    db: DatabaseOption = None,
    game: GameFilter = None,
    since: Since = None,
    until: Until = None,
    csv: Annotated[Path | None, typer.Option(metavar="FILE", help="Write a spreadsheet.")] = None,
    as_json: AsJson = False,
) -> None:
    """Count each player's finished games and wins."""
    from tabletime.server.tables import overview

    if csv and csv.exists() and not _may_replace(csv, b'"name","game"'):
        raise BadInput(f"{csv} exists already, and holds no standings. Choose a new name.")
    wanted = overview.Filter(game and load_game(game.lower()).id, "finished", None, since, until)
    with _reading(db) as store:
        rows = overview.standings(overview.find_tables(store, load_game, wanted, keep=False))
    if csv:
        write_whole(csv, overview.standings_csv(rows))
    if as_json:
        print(to_json({"standings": rows}))
    else:
        lines = [f"{row.game:10} {row.wins:4} of {row.played:<4} {row.name}" for row in rows]
        print("\n".join(lines) or "No game has been finished.")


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

    token = tokens.new_token()
    with _writing(db) as store:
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

    if out.exists() and not _may_replace(out, b'"tabletime-match/'):
        raise BadInput(f"{out} exists already, and is no saved match. Choose a new name.")
    with _reading(db) as store:
        row = _row(store, code)
        if row.unstarted:
            raise BadInput(f"Table {row.code} has not started, so there is no match to save.")
        record, _ = read_record(store, load_game(row.game), row)
    SavedMatch.of(record, tuple(sitter.name for sitter in row.roster.seats)).write(out)
    print(f"Saved {counted(len(record.moves), 'move')} of table {row.code} as {out}")


@app.command()
def delete(
    code: Code,
    db: DatabaseOption = None,
    yes: Annotated[bool, typer.Option("--yes", help="Do not ask first.")] = False,
) -> None:
    """Delete a table for good, with its moves, notes and chat."""
    with _writing(db) as store:
        found = store.summaries([code.strip().upper()])
        if not found:
            raise _no_table(code)
        if not yes and sys.stdin.isatty():
            typer.confirm(f"{_line(_describe(store, found[0], False))}\nDelete it?", abort=True)
        store.delete(found[0].code)
    print(f"Deleted table {found[0].code}")


def _may_replace(path: Path, mark: bytes) -> bool:
    """Only an empty file or an earlier export: a slip could otherwise cost the database itself."""
    if not path.is_file():
        return False
    with path.open("rb") as file:
        opening = file.read(64)
    return not opening or mark in opening


@contextmanager
def _reading(db: str | None) -> Iterator["TableStore"]:
    from tabletime.store.backup import untouched
    from tabletime.store.tables import TableStore

    with untouched(database_location(db)) as database:
        yield TableStore(database)


@contextmanager
def _writing(db: str | None) -> Iterator["TableStore"]:
    from tabletime.store.database import Database
    from tabletime.store.tables import TableStore

    with closing(Database(database_location(db), create=False)) as database:
        yield TableStore(database)


def _no_table(code: str) -> BadInput:
    return BadInput(f"There is no table {code!r}. `tabletime tables` lists them.")


def _row(store: "TableStore", code: str) -> TableRow:
    row = store.row(code.strip().upper())
    if row is None:
        raise _no_table(code)
    return row


def _describe(store: "TableStore", summary: Summary, check: bool) -> dict[str, Any]:
    from tabletime.server.tables.overview import describe
    from tabletime.server.tables.play import load_play

    damage = None
    try:
        row = _row(store, summary.code)
        if check:
            load_play(store, load_game(row.game), row)
    except BadInput as error:
        damage = error.message
    updated = datetime.fromtimestamp(summary.updated_at).astimezone().isoformat(timespec="seconds")
    return describe(summary).model_dump() | {"updated": updated, "damage": damage}


def _line(table: dict[str, Any]) -> str:
    when = f"{datetime.fromtimestamp(table['moved_at']):%Y-%m-%d %H:%M}"
    marks = dict.fromkeys(table["active_seats"], " (to move)")
    marks |= dict.fromkeys(table["winners"], " (won)")
    about = ", ".join(name + marks.get(seat, "") for seat, name in enumerate(table["players"]))
    if table["damage"]:
        about = f"DAMAGED: {table['damage']}"
    elif table["title"]:
        about = f"{table['title']}: {about}"
    played = f"{table['status']:8} {table['moves']:5} moves  {when}"
    return f"{table['code']}  {table['game']:10} {played}  {about}"
