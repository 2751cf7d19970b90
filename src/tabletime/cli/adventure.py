"""`tabletime adventure`."""

import shlex
import sys
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from tabletime.cli.flags import AsJson
from tabletime.core import BadInput, Library
from tabletime.core.codec import to_json

if TYPE_CHECKING:
    from tabletime.games.adventure.loader.manuscript import Manuscript

app = typer.Typer(no_args_is_help=True, help="Write adventures, and prove them free of dead ends.")

_SECONDS = 60
Named = Annotated[
    str, typer.Argument(metavar="PATH_OR_NAME", help="A folder, or a built-in adventure's name.")
]


@app.command()
def new(
    folder: Annotated[Path, typer.Argument(metavar="DIR", help="A new or empty folder.")],
) -> None:
    """Start an adventure from a small, commented one that plays at once."""
    from tabletime.games.adventure.tools.scaffold import create

    create(folder)
    quoted = shlex.quote(str(folder))
    print(f"Wrote {folder / 'adventure.yaml'}.")
    print(f"Play it:   tabletime serve --adventures {quoted} --watch")
    print(f"Check it:  tabletime adventure check {quoted}")


@app.command()
def check(
    adventure: Named,
    as_json: AsJson = False,
    budget: Annotated[
        float, typer.Option(min=0, max=86_400, help="Seconds to spend before giving up.")
    ] = _SECONDS,
) -> None:
    """Report every problem, then prove that every team can always reach an ending."""
    from tabletime.games.adventure.tools.check import check as examine
    from tabletime.games.adventure.tools.printing import report_lines

    report = examine(_read(adventure), budget)
    print(to_json(report) if as_json else "\n".join(report_lines(report)))
    raise typer.Exit(0 if report.verdict == "proved" else 1)


@app.command()
def graph(
    adventure: Named,
    out: Annotated[Path, typer.Option(metavar="FILE", help="An .svg or .html file to write.")],
) -> None:
    """Draw the puzzle dependency chart."""
    from tabletime.games.adventure.proof.budget import Budget, OverBudget
    from tabletime.games.adventure.proof.pooled import PooledGame
    from tabletime.games.adventure.tools.chart import html_chart, svg_chart
    from tabletime.games.adventure.tools.puzzles import puzzles

    draw = {".svg": svg_chart, ".html": html_chart, ".htm": html_chart}.get(out.suffix.lower())
    if draw is None:
        raise BadInput(f"Cannot tell what kind of file {out} should be. End it in .svg or .html.")
    story = _read(adventure).adventure()
    try:
        chart = draw(story.title, puzzles(PooledGame(story, Budget(_SECONDS))))
        out.parent.mkdir(parents=True, exist_ok=True)
        out.write_text(chart, encoding="utf-8")
    except OverBudget as spent:
        raise BadInput(f"The adventure is too tangled to chart: {spent}.") from None
    except OSError as error:
        raise BadInput(f"Cannot write {out}: {error.strerror}.") from None
    print(f"Wrote {out}.")


def _read(adventure: str) -> "Manuscript":
    from tabletime.games.adventure.loader.folder import is_adventure
    from tabletime.games.adventure.loader.library import find
    from tabletime.games.adventure.loader.manuscript import read_manuscript

    folder, here = find(adventure, Library(any_path=True)), Path(adventure)
    if is_adventure(here) and not here.samefile(folder):
        note = f"This is the built-in {folder.name}. For the folder here, write ./{adventure}"
        print(note, file=sys.stderr)
    return read_manuscript(folder)
