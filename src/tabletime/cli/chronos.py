"""`tabletime chronos`."""

import sys
from pathlib import Path
from typing import Annotated

import typer

from tabletime.core import BadInput
from tabletime.core.writing import write_whole
from tabletime.files import match_name, suggestion

app = typer.Typer(help="Make Chronos variants.", no_args_is_help=True)


@app.command()
def variant(
    name: Annotated[str, typer.Argument(help="standard, deep-time or silk-road.")] = "standard",
    out: Annotated[
        Path | None, typer.Option("--out", "-o", help="A new file.", show_default="stdout")
    ] = None,
) -> None:
    """Write out a built-in variant, to change as you like."""
    from tabletime.games.chronos.loader.file import BUILT_IN
    from tabletime.games.chronos.loader.reader import built_in_file

    if (id := match_name(name, BUILT_IN)) is None:
        raise BadInput(f'There is no variant "{name}". {suggestion(name, BUILT_IN)}')
    text = built_in_file(id).decode()
    if out is None:
        sys.stdout.write(text)
    elif out.exists():
        raise BadInput(f"{out} is there already. Name a new file.")
    else:
        write_whole(out, text)
        print(f"Wrote {out}. Try it: tabletime simulate chronos --option variant={out}")
