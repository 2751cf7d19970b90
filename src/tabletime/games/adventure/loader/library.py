"""Finds adventures: the built-in ones, those that a server offers, and uploads."""

from pathlib import Path
from typing import NamedTuple

from tabletime.core import BadInput, Library, Upload
from tabletime.files import fold, load_chosen, match_name, suggestion
from tabletime.files.problems import refuse
from tabletime.games.adventure.loader.folder import (
    MAIN_FILES,
    MB,
    Folder,
    is_adventure,
    is_zip,
    read_folder,
    read_upload,
)
from tabletime.games.adventure.model.setup import Options

BUILT_IN = Path(__file__).resolve().parent.with_name("content")
MAX_UPLOAD_BYTES = 16 * MB


class Story(NamedTuple):
    folder: Folder
    path: Path | None
    """None for an upload."""

    @property
    def is_offered(self) -> bool:
        """Whether it comes from somebody's folder or zip, which may change or go."""
        return self.path is not None and self.path.parent != BUILT_IN


def shelf(library: Library) -> dict[str, Path]:
    """Each adventure's folder or zip, by name. If two share a name, the later one gets a number."""
    found: dict[str, Path] = {}
    for folder in (BUILT_IN, *library.folders):
        for path in adventures_in(folder):
            name = stem = path.stem if is_zip(path) else path.name
            copies = 1
            while match_name(name, found):
                copies += 1
                name = f"{stem}-{copies}"
            found[name] = path
    return found


def adventures_in(folder: Path) -> list[Path]:
    """The folder or zip itself, if it is one; or else those that it holds."""
    if is_adventure(folder):
        return [folder.resolve()]
    return list(filter(is_adventure, sorted(folder.iterdir()) if folder.is_dir() else []))


def find(name: str, library: Library) -> Path:
    """A name on the shelf wins over a folder of that name, which `./name` still reaches."""
    known = shelf(library)
    if match := match_name(name, known):
        return known[match]
    if library.any_path and name.strip():
        path = Path(name)
        if match_name(path.name, MAIN_FILES) and is_adventure(path.parent):
            return path.parent
        if is_zip(path) or is_adventure(path):
            return path
    message = f'There is no adventure "{name[:200]}".'
    if library.any_path:
        message += f" An adventure is a folder or a zip that holds {MAIN_FILES[0]}."
    raise BadInput(f"{message} {suggestion(name, known) or ''}".strip(), code="no-such-adventure")


def chosen(options: Options, library: Library) -> Story:
    name, copy = options.adventure, options.copy
    if isinstance(name, Upload):
        return Story(uploaded(name), None)
    if copy and fold(copy.name) == fold(name) and not match_name(name, shelf(library)):
        return Story(uploaded(copy), None)
    path = find(name, library)
    return Story(read_folder(path), path)


def uploaded(file: Upload) -> Folder:
    data, name = load_chosen(file, Library(), "adventure")
    if len(data) > MAX_UPLOAD_BYTES:
        message = f"It is over the limit of {MAX_UPLOAD_BYTES // MB} MB for an upload."
        raise refuse(name, None, "too-large", message, "`tabletime adventure pack` shrinks it.")
    return read_upload(data, name)
