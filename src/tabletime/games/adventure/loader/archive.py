"""Reads and writes zips in memory. Nothing is ever unpacked to disk."""

import io
import re
import stat
import zlib
from collections.abc import Iterator, Mapping
from contextlib import contextmanager, suppress
from functools import lru_cache
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZIP_STORED, BadZipFile, ZipFile, ZipInfo

from tabletime.files.problems import refuse

MAX_EXPANDED_BYTES = 256 * 1024 * 1024

_OUTSIDE = re.compile(r"^/|^[A-Za-z]:|(?:^|/)\.\.(?:/|$)")
_ENCRYPTED, _UTF8_NAMES = 0x1, 0x800
_PACK_IT = "Make it with `tabletime adventure pack`."


def members(source: Path | bytes, name: str) -> dict[str, str]:
    """Each file's path, and the name under which the zip has it."""
    with _opened(source, name) as archive:
        listed = archive.infolist()
    # `zipfile` stops at the size that a member declares.
    if sum(member.file_size for member in listed) > MAX_EXPANDED_BYTES:
        message = f"It expands to more than {MAX_EXPANDED_BYTES // 2**20} MB."
        raise refuse(name, None, "too-large", message, _PACK_IT)
    found: dict[str, str] = {}
    for member in listed:
        path = _path(member)
        if _OUTSIDE.search(path) or stat.S_ISLNK(member.external_attr >> 16):
            message = f'"{path[:100]}" is a link, or a path outside the zip.'
            raise refuse(name, None, "outside", message, _PACK_IT)
        if member.flag_bits & _ENCRYPTED or member.compress_type not in (ZIP_STORED, ZIP_DEFLATED):
            message = "It has a password, or an unusual kind of compression."
            raise refuse(name, None, "unreadable", message, _PACK_IT)
        if path in found:
            raise refuse(name, None, "duplicate-id", f'It holds "{path[:100]}" twice.', _PACK_IT)
        if not path.endswith("/"):
            found[path] = member.filename
    return found


def read_member(source: Path | bytes, member: str, name: str, max_bytes: int) -> bytes:
    with _opened(source, name) as archive, archive.open(member) as file:
        return file.read(max_bytes + 1)


def zipped(files: Mapping[str, bytes]) -> bytes:
    """With no dates, so that equal files give equal bytes."""
    file = io.BytesIO()
    with ZipFile(file, "w") as archive:
        for name, data in files.items():
            member = ZipInfo(name)
            member.external_attr = (stat.S_IFREG | 0o644) << 16
            archive.writestr(member, data, ZIP_DEFLATED)
    return file.getvalue()


def _path(member: ZipInfo) -> str:
    path = member.filename
    if not member.flag_bits & _UTF8_NAMES:
        # A Mac writes UTF-8, and does not say so.
        with suppress(UnicodeError):
            path = path.encode("cp437").decode()
    # PowerShell writes backslashes.
    return path.replace("\\", "/").removeprefix("./") or "./"


@lru_cache(maxsize=1)
def _in_memory(data: bytes) -> ZipFile:
    """Reading the list of members anew for each one would make a crowded upload slow."""
    return ZipFile(io.BytesIO(data))


@contextmanager
def _opened(source: Path | bytes, name: str) -> Iterator[ZipFile]:
    try:
        if isinstance(source, bytes):
            yield _in_memory(source)
        else:
            with ZipFile(source) as archive:
                yield archive
    except (BadZipFile, zlib.error, OSError, EOFError, KeyError, RuntimeError, ValueError) as error:
        message = f"Cannot read it as a zip: {str(error).rstrip('.')}."
        raise refuse(name, None, "unreadable", message, _PACK_IT) from None
