"""Finds an adventure's files in a folder or a zip, and nothing outside it."""

import os
import re
from collections.abc import Iterable, Iterator
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

from tabletime.files import MAX_BYTES, FileError, Problem, fold, load_bytes
from tabletime.games.adventure.loader import archive

MB = 1024 * 1024
MAIN_FILES = ("adventure.yaml", "adventure.yml")
MAX_YAML_BYTES = 4 * MB
MAX_FILES = 2000
MAX_DEPTH = 8

_PICTURES = (".svg", ".png", ".jpg", ".jpeg", ".webp")
_NOTICE = re.compile(r"(readme|licen[cs]e|credits)[\w-]*(\.txt|\.md)?", re.IGNORECASE)


class Unread(NamedTuple):
    """A file that may be large, and may never be needed."""

    source: Path | bytes
    member: str | None
    """Its name in `source`, if that is a zip."""
    stamp: tuple[int, ...]
    """Changes when it does."""


File = bytes | Unread


class Folder(NamedTuple):
    """Files by their path inside the folder. It is hashable, so that readings can be cached."""

    files: tuple[tuple[str, File], ...]
    problems: tuple[Problem, ...] = ()


def contents(name: str, file: File, max_bytes: int = MAX_BYTES) -> bytes:
    """Reading stops just past the limit."""
    if isinstance(file, bytes):
        return file
    if file.member is None and isinstance(file.source, Path):
        return load_bytes(file.source, name, max_bytes)
    return archive.read_member(file.source, file.member or "", name, max_bytes)


def is_zip(path: Path) -> bool:
    return path.suffix.lower() == ".zip" and os.access(path, os.F_OK) and path.is_file()


def is_adventure(path: Path) -> bool:
    try:
        if is_zip(path):
            return bool(_tops(archive.members(path, path.name)))
        return any(fold(file.name) in MAIN_FILES for file in path.iterdir())
    except FileError:
        # So that whoever offered this zip is told what is wrong with it.
        return True
    except (OSError, ValueError):
        return False


def is_art(name: str) -> bool:
    return name.lower().endswith(_PICTURES)


def is_yaml(name: str) -> bool:
    return name.lower().endswith((".yaml", ".yml"))


def read_folder(root: Path) -> Folder:
    """A folder or a zip. Raises `FileError` at once if it is past a limit."""
    root = root.resolve()
    if root.is_file():
        return _read_zip(root, root.name, _stamp(root))
    problems: list[Problem] = []

    def found() -> Iterator[tuple[str, Unread | None]]:
        for path in _walk(root, root):
            name, file = path.relative_to(root).as_posix(), None
            if path.is_symlink() and not Path(os.path.realpath(path)).is_relative_to(root):
                message = "This links to something outside the adventure's folder."
                problems.append(Problem(name, None, "outside", message, "Copy it into the folder."))
            elif path.is_file():
                file = Unread(path, None, _stamp(path))
            yield name, file

    return _gathered(found(), problems)


@lru_cache(maxsize=2)
def read_upload(data: bytes, name: str) -> Folder:
    return _read_zip(data, name, ())


def _read_zip(source: Path | bytes, name: str, stamp: tuple[int, ...]) -> Folder:
    members = archive.members(source, name)
    top, *others = _tops(members) or [""]
    if others:
        message = f"It holds several adventures, such as {top} and {others[0]}."
        raise FileError([Problem(name, None, "second-adventure", message, "Zip each by itself.")])
    found = (
        (path.removeprefix(top), Unread(source, member, stamp))
        for path, member in sorted(members.items(), key=lambda item: item[0].split("/"))
        if path.startswith(top) and not any(map(_is_junk, path.removeprefix(top).split("/")))
    )
    return _gathered(found, [])


def _tops(paths: Iterable[str]) -> list[str]:
    """The outermost folders of a zip that hold a main file, each with its closing slash."""
    tops = {
        path.removesuffix(parts[-1])
        for path in paths
        if fold((parts := path.split("/"))[-1]) in MAIN_FILES and not any(map(_is_junk, parts))
    }
    depth = min((top.count("/") for top in tops), default=0)
    return sorted(top for top in tops if top.count("/") == depth)


def _gathered(found: Iterable[tuple[str, Unread | None]], problems: list[Problem]) -> Folder:
    files: list[tuple[str, File]] = []
    total = 0
    for count, (name, file) in enumerate(found, 1):
        if count > MAX_FILES:
            raise _past_limit(name, f"holds more than {MAX_FILES:,} files")
        if name.count("/") > MAX_DEPTH:
            raise _past_limit(name, f"nests more than {MAX_DEPTH} deep")
        if name.lower().endswith((".yaml.txt", ".yml.txt")):
            message = "This is not read, as its name ends in .txt, which Windows may hide."
            problems.append(Problem(name, None, "misnamed", message, "Rename it, or move it out."))
        elif file and is_yaml(name):
            try:
                files.append((name, data := contents(name, file)))
            except FileError as error:
                problems += error.problems
                continue
            if (total := total + len(data)) > MAX_YAML_BYTES:
                raise _past_limit(name, f"holds more than {MAX_YAML_BYTES // MB} MB of YAML")
        elif file and (is_art(name) or _NOTICE.fullmatch(name)):
            files.append((name, file))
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
        if not _is_junk(path.name):
            yield path
            if path.is_dir() and not path.is_symlink():
                yield from _walk(path, root)


def _is_junk(name: str) -> bool:
    # Word keeps a "~$" file beside one that it has open.
    return name.startswith((".", "~$")) or name == "__MACOSX"


def _stamp(path: Path) -> tuple[int, ...]:
    try:
        status = path.stat()
    except OSError:
        # An editor is replacing it. Reading it will say so.
        return ()
    return status.st_size, status.st_mtime_ns, status.st_ctime_ns


def _past_limit(name: str, how: str) -> FileError:
    fix = "Move out what the adventure does not use."
    return FileError([Problem(name, None, "too-large", f"The folder {how}.", fix)])
