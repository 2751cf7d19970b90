"""Reads people's YAML and JSON forgivingly, keeping line numbers. See docs/files.md."""

from tabletime.files.chosen import load_chosen
from tabletime.files.names import as_typed, fold, match_name, spaced, suggestion
from tabletime.files.problems import Fault, FileError, Problem, Where
from tabletime.files.source import Source, read_bytes, read_path, read_text
from tabletime.files.text import MAX_BYTES, decode, load_bytes

__all__ = [
    "MAX_BYTES",
    "Fault",
    "FileError",
    "Problem",
    "Source",
    "Where",
    "as_typed",
    "decode",
    "fold",
    "load_bytes",
    "load_chosen",
    "match_name",
    "read_bytes",
    "read_path",
    "read_text",
    "spaced",
    "suggestion",
]
