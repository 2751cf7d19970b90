"""Starts a new adventure."""

from pathlib import Path

from tabletime.core import BadInput
from tabletime.games.adventure.tools.schemas import write_schemas

TEMPLATE = Path(__file__).with_name("template")


def create(folder: Path) -> None:
    try:
        if folder.exists() and (not folder.is_dir() or _holds_files(folder)):
            raise BadInput(f"{folder} is in use. Name a new or empty folder.")
        write_schemas(folder / ".schemas")
        for file in TEMPLATE.iterdir():
            (folder / file.name).write_bytes(file.read_bytes())
    except OSError as error:
        raise BadInput(f"Cannot write to {folder}: {error.strerror}.") from None


def _holds_files(folder: Path) -> bool:
    """Hidden ones, such as a fresh .git, do not count."""
    return any(not path.name.startswith(".") for path in folder.iterdir())
