"""Bytes to text, however an editor saved them."""

import json
import re
from pathlib import Path

from tabletime.files.problems import refuse

MAX_BYTES = 512 * 1024

# Rich text, the zip of .docx and .odt, and the older .doc.
_DOCUMENTS = (b"{\\rtf", b"PK\x03\x04", b"\xd0\xcf\x11\xe0")
_CONTROL = re.compile(r"[\x00-\x08\x0b\x0e-\x1f]")


def load_bytes(path: Path, name: str | None = None, max_bytes: int = MAX_BYTES) -> bytes:
    """A file's bytes. Reading stops just past the limit, for `decode` to refuse."""
    name = name or str(path)
    try:
        if path.is_dir():
            raise refuse(name, None, "unreadable", "This is a folder, not a file.")
        with path.open("rb") as file:
            return file.read(max_bytes + 1)
    except OSError as error:
        raise refuse(name, None, "unreadable", f"Cannot open it: {error.strerror}.") from None


def decode(data: bytes, name: str, max_bytes: int = MAX_BYTES) -> str:
    """Text with "\\n" line ends and no byte-order mark."""
    if len(data) > max_bytes:
        raise refuse(name, None, "too-large", f"It is over the limit of {max_bytes // 1024} KB.")
    if data.startswith(_DOCUMENTS):
        message = "This is a word processor's document or an archive, not plain text."
        raise refuse(name, None, "encoding", message, "Save it as plain text, or unpack it.")
    try:
        text = data.decode(json.detect_encoding(data))
    except UnicodeDecodeError as error:
        # Old code pages cannot be told apart, and a wrong guess would garble names silently.
        line = error.object.count(b"\n", 0, error.start) + 1
        message = (
            f"The byte 0x{error.object[error.start]:02X} is not {error.encoding.upper()} text."
        )
        raise refuse(name, line, "encoding", message, "Save the file as UTF-8.") from None
    # Ctrl-Z is how some Windows tools end a file.
    text = text.lstrip("\ufeff").rstrip("\x1a").replace("\r\n", "\n").replace("\r", "\n")
    if control := _CONTROL.search(text):
        line = text.count("\n", 0, control.start()) + 1
        message = (
            f"It holds the control character U+{ord(control[0]):04X}, so it is not plain text."
        )
        raise refuse(name, line, "encoding", message, "Save the file as UTF-8 text.")
    return text
