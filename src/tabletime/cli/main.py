"""The command's entry point. Exit status: 0 fine, 1 a check found faults, 2 bad input."""

import io
import sys
from collections.abc import Sequence
from typing import Annotated

import typer

from tabletime.cli import adventure, kronologic, serve, simulate, tables
from tabletime.core import TabletimeError

_HELP = ["--help", "-h"]

app = typer.Typer(
    help="A game table that you host yourself. With no command, it serves the table.",
    add_completion=False,
    pretty_exceptions_enable=False,
    context_settings={"help_option_names": _HELP},
)
app.add_typer(serve.app)
app.add_typer(tables.app)
app.add_typer(simulate.app)
app.add_typer(kronologic.app, name="kronologic")
app.add_typer(adventure.app, name="adventure")


def _print_version(wanted: bool) -> None:
    if wanted:
        from importlib.metadata import version

        print(f"tabletime {version('tabletime')}")
        raise typer.Exit


@app.callback()
def _own_flags(
    _version: Annotated[
        bool, typer.Option("--version", callback=_print_version, help="Print the version.")
    ] = False,
) -> None:
    pass


def main(argv: Sequence[str] | None = None) -> None:
    args = list(sys.argv[1:] if argv is None else argv)
    if not args or (args[0].startswith("-") and args[0] not in (*_HELP, "--version")):
        args.insert(0, "serve")
    # A name may be in a script that the terminal's encoding lacks.
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")
    try:
        app(args, prog_name="tabletime")
    except TabletimeError as error:
        print(error.message, file=sys.stderr)
        sys.exit(2)
    except (FileNotFoundError, IsADirectoryError, NotADirectoryError, PermissionError) as error:
        print(f"{error.filename}: {error.strerror}.", file=sys.stderr)
        sys.exit(2)
