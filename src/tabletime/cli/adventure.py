"""`tabletime adventure`."""

from pathlib import Path
from typing import Annotated

import typer

app = typer.Typer(no_args_is_help=True, help="Write adventures, and prove them free of dead ends.")

Named = Annotated[
    str, typer.Argument(metavar="PATH_OR_NAME", help="A folder, or a built-in adventure's name.")
]


@app.command()
def new(
    folder: Annotated[Path, typer.Argument(metavar="DIR", help="A new or empty folder.")],
) -> None:
    """Start an adventure from a small, commented one that plays at once."""
    import shutil

    from tabletime.games.adventure import tools

    shutil.copytree(Path(tools.__file__).with_name("template"), folder)


@app.command()
def check(adventure: Named) -> None:
    """Report every problem."""
    from tabletime.core import Library
    from tabletime.games.adventure.library import find
    from tabletime.games.adventure.loader.manuscript import read_manuscript

    problems = read_manuscript(find(adventure, Library(any_path=True))).problems
    print("\n".join(map(str, problems)) or "No problems.")
    raise typer.Exit(1 if problems else 0)
