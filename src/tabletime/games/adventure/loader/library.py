"""Finds adventures by name: the built-in ones, and those in the folders that a server offers."""

from pathlib import Path

from tabletime.core import BadInput, Library
from tabletime.files import match_name, suggestion
from tabletime.games.adventure.loader.folder import MAIN_FILES, is_adventure
from tabletime.games.adventure.wire.lobby import Listing, ModeListing, Role

BUILT_IN = Path(__file__).parent.with_name("content")
_MOST_PROBLEMS_LISTED = 10


def shelf(library: Library) -> dict[str, Path]:
    """Each adventure's folder, by name. Where two share a name, the later one gets a number."""
    found: dict[str, Path] = {}
    for folder in (BUILT_IN, *library.folders):
        inside = sorted(folder.iterdir()) if folder.is_dir() else []
        for path in [folder] if is_adventure(folder) else filter(is_adventure, inside):
            name = stem = path.name if path in inside else path.resolve().name
            copies = 1
            while match_name(name, found):
                copies += 1
                name = f"{stem}-{copies}"
            found[name] = path
    return found


def find(name: str, library: Library) -> Path:
    """A name on the shelf wins over a folder of that name, which `./name` still reaches."""
    known = shelf(library)
    if match := match_name(name, known):
        return known[match]
    if library.any_path and name.strip():
        path = Path(name)
        if match_name(path.name, MAIN_FILES) and is_adventure(path.parent):
            return path.parent
        if is_adventure(path):
            return path
    message = f'There is no adventure "{name[:200]}".'
    if library.any_path:
        message += f" An adventure is a folder that holds {MAIN_FILES[0]}."
    raise BadInput(f"{message} {suggestion(name, known) or ''}".strip(), code="no-such-adventure")


def listing(name: str, path: Path) -> Listing:
    from tabletime.games.adventure.loader.manuscript import read_manuscript

    manuscript = read_manuscript(path)
    draft = manuscript.draft
    cast = draft.characters if draft else {}
    return Listing(
        name=name,
        title=(draft and draft.title) or name,
        blurb=draft.blurb if draft else "",
        author=draft.author if draft else "",
        minutes=draft.minutes if draft else None,
        characters=tuple(Role(id, who.name, who.role) for id, who in cast.items()),
        built_in=path.parent == BUILT_IN,
        problems=tuple(map(str, manuscript.problems[:_MOST_PROBLEMS_LISTED])),
        modes=tuple(ModeListing(id, **dict(mode)) for id, mode in manuscript.modes.items()),
    )
