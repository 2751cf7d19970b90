"""The command's entry point. Exit status: 0 fine, 1 a check found faults, 2 bad input."""

import io
import sys
from collections.abc import Sequence
from contextlib import suppress
from typing import Annotated

import typer

from tabletime.cli import adventure, chronos, copies, kronologic, serve, simulate, tables
from tabletime.core import TabletimeError

_HELP = ["--help", "-h"]
_INTERRUPTED = 130

app = typer.Typer(
    help="A game table that you host yourself. With no command, it serves the table.",
    add_completion=False,
    pretty_exceptions_enable=False,
    context_settings={"help_option_names": _HELP},
)
app.add_typer(serve.app)
app.add_typer(tables.app)
app.add_typer(copies.app)
app.add_typer(simulate.app)
app.add_typer(kronologic.app, name="kronologic")
app.add_typer(chronos.app, name="chronos")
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


def _drop_unwritten_output() -> None:
    """Python would try it once more on its way out, and print that failure too."""
    try:
        sys.stdout.flush()
    except OSError:
        with suppress(OSError):
            sys.stdout.close()


def main(argv: Sequence[str] | None = None) -> None:
    args = list(sys.argv[1:] if argv is None else argv)
    if not args or (args[0].startswith("-") and args[0] not in (*_HELP, "--version")):
        args.insert(0, "serve")
    # A name may be in a script that the terminal's encoding lacks.
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")
    try:
        try:
            app(args, prog_name="tabletime")
        finally:
            # Output that is redirected to a full disk fails here.
            sys.stdout.flush()
    except TabletimeError as error:
        print(error.message, file=sys.stderr)
        sys.exit(2)
    except OSError as error:
        _drop_unwritten_output()
        print(f"{error.filename or 'tabletime'}: {error.strerror or error}.", file=sys.stderr)
        sys.exit(2)
    except Exception as error:
        # The SAT solver takes Ctrl-C for itself while it works, and reports it in its own way.
        if error.args == ("Caught keyboard interrupt",):
            sys.exit(_INTERRUPTED)
        raise
