"""The one reader for files that people write, in YAML or JSON. See docs/files.md."""

from tabletime.files.names import fold, match_name, suggestion
from tabletime.files.problems import FileError, Problem
from tabletime.files.source import Source, read_bytes, read_path, read_text
from tabletime.files.text import MAX_BYTES, decode, load_bytes

__all__ = [
    "MAX_BYTES",
    "FileError",
    "Problem",
    "Source",
    "decode",
    "fold",
    "load_bytes",
    "match_name",
    "read_bytes",
    "read_path",
    "read_text",
    "suggestion",
]
