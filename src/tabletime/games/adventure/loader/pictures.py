"""Reads the pictures that an adventure uses, in the form that a table stores."""

from collections.abc import Iterable
from functools import lru_cache
from pathlib import Path

from tabletime.files import FileError, Problem, Where, decode
from tabletime.games.adventure.loader.drawings import cleaned
from tabletime.games.adventure.loader.folder import MB, File, Unread, contents
from tabletime.games.adventure.model.svg import ArtError, art_fault, without_declaration

MAX_PICTURE_BYTES = 64 * MB
MAX_DRAWING_LENGTH = 4 * MB
MAX_TOTAL_LENGTH = 16 * MB
"""As stored, where base64 makes a bitmap a third larger."""

_SCENE_SIDE, _CARD_SIDE = 1600, 640
_SMALL = ("cards", "characters", "symbols", "codes")
_PLAIN_LENGTH = MB // 4


def read_pictures(
    files: dict[str, File], uses: Iterable[tuple[Where, str]], problems: list[Problem]
) -> dict[str, str]:
    """Those that are used and sound. What is wrong with the others joins `problems`."""
    sides: dict[str, int] = {}
    for where, name in uses:
        sides[name] = max(sides.get(name, 0), _CARD_SIDE if where[0] in _SMALL else _SCENE_SIDE)
    art, total = {}, 0
    for name, file in files.items():
        if name not in sides:
            continue
        # Remembering an upload's pictures would keep the whole upload in memory.
        on_disk = isinstance(file, Unread) and isinstance(file.source, Path)
        try:
            art[name] = (_remembered if on_disk else _stored)(name, file, sides[name])
        except FileError as error:
            problems += error.problems
        except ArtError as error:
            message = f"This picture is refused: {error.cause}."
            problems.append(Problem(name, error.line, "bad-art", message, error.fix))
        if (total := total + len(art.get(name, ""))) > MAX_TOTAL_LENGTH:
            message = f"With this one, the pictures take more than {MAX_TOTAL_LENGTH // MB} MB."
            problems.append(Problem(name, None, "too-large", message, "Use fewer, or simpler."))
            break
    return art


def _stored(name: str, file: File, side: int) -> str:
    data = contents(name, file, MAX_PICTURE_BYTES)
    if len(data) > MAX_PICTURE_BYTES:
        message = f"It is over the limit of {MAX_PICTURE_BYTES // MB} MB."
        raise FileError([Problem(name, None, "too-large", message, "Scale it down.")])
    if not name.lower().endswith(".svg"):
        from tabletime.games.adventure.loader.bitmaps import fitted

        return fitted(data, side)
    try:
        svg = without_declaration(decode(data, name, MAX_PICTURE_BYTES))
    except FileError:
        # Unlike YAML, XML can name a legacy encoding.
        return cleaned(data, side, MAX_DRAWING_LENGTH)
    is_plain = len(svg) <= _PLAIN_LENGTH and "data:" not in svg and art_fault(svg) is None
    return svg if is_plain else cleaned(svg, side, MAX_DRAWING_LENGTH)


_remembered = lru_cache(maxsize=512)(_stored)
