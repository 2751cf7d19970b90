"""A file that a table's option names: an upload, or a path where the library allows one."""

from pathlib import Path

from tabletime.core import BadInput, Library, Upload
from tabletime.files.text import MAX_BYTES, load_bytes

_LONGEST_NAME = 100


def load_chosen(
    file: Upload | str, library: Library, what: str, max_bytes: int = MAX_BYTES
) -> tuple[bytes, str]:
    """Its bytes, and its name for messages. `what` is its kind, such as "case file"."""
    if isinstance(file, Upload):
        # Every fault repeats the name, so a long one would swell the reply.
        return file.read(), file.name[:_LONGEST_NAME]
    if not library.any_path:
        raise BadInput(f"Upload the {what}. A server does not open files by their path.")
    return load_bytes(Path(file), file, max_bytes), file
