"""The `--db` option, which every command that touches stored tables shares."""

from typing import Annotated

import platformdirs
import typer

DatabaseOption = Annotated[
    str | None,
    typer.Option(
        "--db",
        metavar="PATH_OR_URL",
        envvar="TABLETIME_DB",
        help="A SQLite file or a postgresql:// address. By default, a file in your data folder.",
    ),
]


def database_location(chosen: str | None) -> str:
    return chosen or str(platformdirs.user_data_path("tabletime", appauthor=False) / "tables.db")
