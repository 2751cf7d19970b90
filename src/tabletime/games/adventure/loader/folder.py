"""Takes a copy of a folder's YAML and SVG files, and of nothing outside it."""

import os
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from tabletime.files import MAX_BYTES, FileError, Problem, fold, load_bytes

MAIN_FILES = ("adventure.yaml", "adventure.yml")
MAX_ART_BYTES = 256 * 1024
MAX_TOTAL_BYTES = 4 * 1024 * 1024
MAX_FILES = 2000
MAX_DEPTH = 8


class Folder(NamedTuple):
    """Files by their path inside the folder. It is hashable, so that readings can be cached."""

    files: tuple[tuple[str, bytes], ...]
    problems: tuple[Problem, ...] = ()


def is_adventure(path: Path) -> bool:
    try:
        return any(fold(file.name) in MAIN_FILES for file in path.iterdir())
    except (OSError, ValueError):
        return False


def is_art(name: str) -> bool:
    return name.lower().endswith(".svg")


def read_folder(root: Path) -> Folder:
    """Raises `FileError` at once if the folder is past a limit."""
    root = root.resolve()
    files, problems, total = [], [], 0
    for count, path in enumerate(_walk(root, root), 1):
        name = path.relative_to(root).as_posix()
        if count > MAX_FILES:
            raise _past_limit(name, f"holds more than {MAX_FILES:,} files")
        if path.is_symlink() and not Path(os.path.realpath(path)).is_relative_to(root):
            message = "This links to something outside the adventure's folder."
            problems.append(Problem(name, None, "outside", message, "Copy it into the folder."))
        elif name.lower().endswith((".yaml.txt", ".yml.txt")):
            message = "This is not read, as its name ends in .txt, which Windows may hide."
            problems.append(Problem(name, None, "misnamed", message, "Rename it, or move it out."))
        elif path.is_file() and name.lower().endswith((".yaml", ".yml", ".svg")):
            try:
                data = load_bytes(path, name, MAX_ART_BYTES if is_art(name) else MAX_BYTES)
            except FileError as error:
                problems += error.problems
                continue
            files.append((name, data))
            total += len(data)
            if total > MAX_TOTAL_BYTES:
                raise _past_limit(name, f"holds more than {MAX_TOTAL_BYTES // 2**20} MB")
    return Folder(tuple(files), tuple(problems))


def _walk(folder: Path, root: Path) -> Iterator[Path]:
    name = folder.relative_to(root)
    if len(name.parts) > MAX_DEPTH:
        raise _past_limit(name.as_posix(), f"nests more than {MAX_DEPTH} deep")
    try:
        paths = sorted(folder.iterdir())
    except OSError as error:
        message = f"Cannot open it: {error.strerror}."
        raise FileError([Problem(name.as_posix(), None, "unreadable", message)]) from None
    for path in paths:
        # Word keeps a "~$" file beside one that it has open.
        if not path.name.startswith((".", "~$")):
            yield path
            if path.is_dir() and not path.is_symlink():
                yield from _walk(path, root)


def _past_limit(name: str, how: str) -> FileError:
    fix = "Move out what the adventure does not use."
    return FileError([Problem(name, None, "too-large", f"The folder {how}.", fix)])
