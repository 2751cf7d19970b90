"""An adventure as others meet it: packed in a zip, listed in the options, and on a lobby's box."""

import base64
from collections.abc import Callable
from functools import lru_cache, partial
from pathlib import Path

from tabletime.core import Cover, Library, Upload
from tabletime.files import FileError, Problem
from tabletime.games.adventure.loader.archive import zipped
from tabletime.games.adventure.loader.folder import Folder, contents, is_art
from tabletime.games.adventure.loader.library import BUILT_IN, Story, shelf, uploaded
from tabletime.games.adventure.loader.manuscript import Manuscript, read_files, read_manuscript
from tabletime.games.adventure.model.adventure import STORY
from tabletime.games.adventure.model.setup import Options
from tabletime.games.adventure.model.svg import as_file, without_elements
from tabletime.games.adventure.wire.lobby import (
    Catalogue,
    Listing,
    ModeListing,
    Preview,
    PreviewRequest,
    Role,
)

_MOST_PROBLEMS_LISTED = 10
_PLAIN_COVER = Path(__file__).with_name("plain-cover.svg")


@lru_cache(maxsize=2)
def packed(folder: Folder) -> bytes:
    """Its YAML and notices, and the pictures that it uses, at the size that players see."""
    modes = (read_files(folder, mode) for mode in read_files(folder, STORY).modes)
    # Where modes show one picture at two sizes, the larger comes last and stays.
    pictures = sorted(
        (it for mode in modes for it in mode.pictures.items()), key=lambda it: len(it[1])
    )
    files = {name: contents(name, file) for name, file in folder.files if not is_art(name)}
    return zipped(files | {name: as_file(art)[1] for name, art in pictures})


def to_keep(story: Story, options: Options, library: Library) -> dict[str, object]:
    """A server's table outlives the folders that it was started with. A program's does not."""
    kept: dict[str, object] = {}
    if library.any_path or (story.path and not story.is_offered):
        return kept
    if len(modes := read_files(story.folder, options.mode).modes) > 1:
        kept["modes"] = {id: mode.name for id, mode in modes.items()}
    if story.is_offered:
        data = base64.b64encode(packed(story.folder)).decode()
        kept["copy"] = Upload(str(options.adventure), data)
    return kept


def catalogue(library: Library) -> Catalogue:
    listings = (
        _listing(name, partial(read_manuscript, path), built_in=path.parent == BUILT_IN)
        for name, path in shelf(library).items()
    )
    return Catalogue(tuple(listings))


def preview(_library: Library, _seat: None, request: PreviewRequest) -> Preview:
    def read(mode: str) -> Manuscript:
        try:
            return read_files(uploaded(request.file), mode)
        except FileError as error:
            return Manuscript(None, error.problems, {})

    listing, manuscript = _listing(request.file.name[:100], read, built_in=False), read(STORY)
    return Preview(listing, cover(manuscript).picture, _listed(manuscript.warnings))


def cover(manuscript: Manuscript) -> Cover:
    """Its own `cover`, or else the first level without the parts that come and go."""
    story, art = manuscript.draft, None
    if story and story.start in story.versions:
        name = manuscript.cover or story.versions[story.start].art or ""
        if art := manuscript.pictures.get(name):
            art = without_elements(art, {part.id for part in story.parts_of(name)})
    media_type, data = as_file(art or _PLAIN_COVER.read_text(encoding="utf-8"))
    picture = f"data:{media_type};base64,{base64.b64encode(data).decode()}"
    return Cover(story.blurb if story else "", picture)


def _listing(name: str, read: Callable[[str], Manuscript], *, built_in: bool) -> Listing:
    manuscript = read(STORY)
    draft = manuscript.draft
    cast = draft.characters if draft else {}
    return Listing(
        name=name,
        title=(draft and draft.title) or name,
        blurb=draft.blurb if draft else "",
        author=draft.author if draft else "",
        minutes=draft.minutes if draft else None,
        characters=tuple(Role(id, who.name, who.role) for id, who in cast.items()),
        built_in=built_in,
        problems=_listed(manuscript.problems),
        modes=tuple(
            ModeListing(id, **dict(mode), problems=_listed(read(id).problems))
            for id, mode in manuscript.modes.items()
        ),
    )


def _listed(problems: tuple[Problem, ...]) -> tuple[str, ...]:
    more = len(problems) - _MOST_PROBLEMS_LISTED
    rest = [f"… and {more} more. `tabletime adventure check` lists them."] if more > 0 else []
    return (*map(str, problems[:_MOST_PROBLEMS_LISTED]), *rest)
