"""`tabletime adventure`."""

import atexit
import gc
import shlex
import sys
from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from tabletime.cli.flags import AsJson
from tabletime.core import BadInput, Library
from tabletime.core.codec import to_json
from tabletime.core.writing import write_whole

if TYPE_CHECKING:
    from tabletime.games.adventure.loader.manuscript import Manuscript

app = typer.Typer(no_args_is_help=True, help="Write adventures, and prove them free of dead ends.")

_SECONDS = 60
_ALLOCATIONS_PER_COLLECTION = 200_000
Named = Annotated[
    str, typer.Argument(metavar="PATH_OR_NAME", help="A folder, a zip or a built-in name.")
]


@app.callback()
def _collect_rarely() -> None:
    # These commands keep most of what they make, so looking for garbage is time lost.
    gc.set_threshold(_ALLOCATIONS_PER_COLLECTION)
    atexit.register(gc.freeze)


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
        float, typer.Option(min=0, max=86_400, help="Seconds to spend on each mode.")
    ] = _SECONDS,
    mode: Annotated[str | None, typer.Option(help="Check only this mode.")] = None,
) -> None:
    """Report every problem, then prove that every team can always reach an ending."""
    from tabletime.games.adventure.tools.check import check as check_mode
    from tabletime.games.adventure.tools.check import check_modes
    from tabletime.games.adventure.tools.printing import report_lines

    read = _reader(adventure)
    report = check_modes(read, budget) if mode is None else check_mode(read(mode), budget)
    print(to_json(report) if as_json else "\n".join(report_lines(report)))
    raise typer.Exit(0 if report.passes else 1)


@app.command()
def graph(
    adventure: Named,
    out: Annotated[Path, typer.Option(metavar="FILE", help="An .svg or .html file to write.")],
    mode: Annotated[str, typer.Option(help="The mode to draw.")] = "story",
) -> None:
    """Draw the puzzle dependency chart."""
    from tabletime.games.adventure.proof.budget import Budget, OverBudget
    from tabletime.games.adventure.tools.chart import html_chart, svg_chart
    from tabletime.games.adventure.tools.puzzles import puzzles

    draw = {".svg": svg_chart, ".html": html_chart, ".htm": html_chart}.get(out.suffix.lower())
    if draw is None:
        raise BadInput(f"Cannot tell what kind of file {out} should be. End it in .svg or .html.")
    story = _reader(adventure)(mode).warned().adventure()
    try:
        chart = draw(story.title, puzzles(story, Budget(_SECONDS)))
    except OverBudget as spent:
        raise BadInput(f"The adventure is too tangled to chart: {spent}.") from None
    out.parent.mkdir(parents=True, exist_ok=True)
    write_whole(out, chart)
    print(f"Wrote {out}.")


@app.command()
def pack(
    adventure: Named,
    out: Annotated[Path, typer.Option(metavar="FILE.zip", help="The zip to write.")],
) -> None:
    """Put an adventure in one zip, which a host can upload. Its pictures are made screen-sized."""
    from tabletime.games.adventure.loader.folder import MB, read_folder
    from tabletime.games.adventure.loader.manuscript import read_manuscript
    from tabletime.games.adventure.tools.sharing import packed

    if out.suffix.lower() != ".zip":
        raise BadInput(f"End the name {out} in .zip.")
    path = _find(adventure)
    if out.exists() and out.samefile(path):
        raise BadInput(f"{out} is the adventure itself. Name another file.")
    for mode in read_manuscript(path).modes or ["story"]:
        read_manuscript(path, mode).warned().adventure()
    data = packed(read_folder(path))
    out.parent.mkdir(parents=True, exist_ok=True)
    write_whole(out, data)
    print(f"Wrote {out}, {max(0.1, len(data) / MB):.1f} MB.")


def _reader(adventure: str) -> Callable[[str], "Manuscript"]:
    from tabletime.games.adventure.loader.manuscript import read_manuscript

    path = _find(adventure)
    return lambda mode: read_manuscript(path, mode).of_mode(mode)


def _find(adventure: str) -> Path:
    from tabletime.games.adventure.loader.folder import is_adventure
    from tabletime.games.adventure.loader.library import find

    folder, here = find(adventure, Library(any_path=True)), Path(adventure)
    if is_adventure(here) and not here.samefile(folder):
        note = f"This is the built-in {folder.name}. For the folder here, write ./{adventure}"
        print(note, file=sys.stderr)
    return folder
