"""Starts a new adventure."""

from contextlib import nullcontext
from pathlib import Path

from tabletime.core import BadInput
from tabletime.core.writing import whole, write_whole
from tabletime.games.adventure.tools.schemas import write_schemas

TEMPLATE = Path(__file__).with_name("template") / "adventure.yaml"


def create(folder: Path) -> None:
    if folder.exists() and (not folder.is_dir() or _holds_files(folder)):
        raise BadInput(f"{folder} is in use. Name a new or empty folder.")
    folder.parent.mkdir(parents=True, exist_ok=True)
    # An existing folder stays, as a shell may be in it. Its main file comes last, and whole.
    with nullcontext(folder) if folder.exists() else whole(folder) as partial:
        write_schemas(partial / ".schemas")
        write_whole(partial / "adventure.yaml", TEMPLATE.read_bytes())


def _holds_files(folder: Path) -> bool:
    """Hidden ones, such as a fresh .git, do not count."""
    return any(not path.name.startswith(".") for path in folder.iterdir())
