"""Writes a whole file or none, whether the disk fills up, the power fails or Ctrl-C is pressed."""

import os
import secrets
import shutil
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path


@contextmanager
def whole(path: Path) -> Iterator[Path]:
    """A free name at which to build a file or a folder, which becomes `path` if all goes well.

    Otherwise nothing is left of it, and an older file at `path` is as it was.
    """
    # Through a link, it is the file linked to that is replaced.
    target = Path(os.path.realpath(path))
    partial = target.parent / f".{secrets.token_hex(8)}.partial"
    try:
        yield partial
        for written in (partial, *partial.rglob("*")):
            if written.is_file():
                with written.open("r+b") as file:
                    os.fsync(file)
        with suppress(FileNotFoundError):
            shutil.copymode(target, partial)
        partial.replace(target)
    except OSError as error:
        raise OSError(error.errno, error.strerror or str(error), str(path)) from None
    finally:
        shutil.rmtree(partial, ignore_errors=True)
        with suppress(OSError):
            partial.unlink()


def write_whole(path: Path, content: str | bytes) -> None:
    data = content.encode() if isinstance(content, str) else content
    if path.is_char_device() or path.is_fifo():
        # Such as /dev/stdout, which must be written to and not replaced.
        path.write_bytes(data)
        return
    with whole(path) as partial:
        partial.write_bytes(data)
