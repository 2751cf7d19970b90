"""Where cases, variants and adventures may come from, and what a table's options amount to."""

import base64
import binascii
from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path

from tabletime.core.errors import BadInput


@dataclass(frozen=True, slots=True)
class Upload:
    """A file sent as an option. It travels as bytes, so that its encoding is ours to work out."""

    name: str
    base64: str

    def read(self) -> bytes:
        try:
            return base64.b64decode(self.base64, validate=True)
        except (binascii.Error, ValueError):
            raise BadInput("The uploaded file is not valid base64. Choose it again.") from None


@dataclass(frozen=True, slots=True)
class Library:
    """What options may name, besides built-in content and uploads."""

    any_path: bool = False
    """True for the Python API and the command line. Never true for options sent over HTTP."""

    folders: tuple[Path, ...] = ()
    """Folders whose content the server's owner offers by name."""

    watched: bool = False
    """Whether a writer is editing them under `serve --watch`."""


@dataclass(frozen=True, slots=True)
class Plan:
    """What a lobby may know about its options. The options themselves can hold a solution."""

    min_seats: int
    max_seats: int
    labels: tuple[str, ...]
    """A few short phrases for the lobby, such as "The Secret Code" and "Level 2"."""

    source: Path | None = None
    """The library folder that the content comes from, for `serve --watch`."""

    keep: Mapping[str, object] = field(default_factory=dict)
    """Options to store with the table: a copy of library content, which a restart may take away."""

    title: str | None = None
    """The content's own, if that stands in for the game's."""
