"""What can be wrong with an adventure, before it is tied to a file and line."""

from typing import Literal, NamedTuple

from tabletime.files import Where


class Fault(NamedTuple):
    where: Where
    """A section, an id, and perhaps a field or an operation's position."""
    code: str
    message: str
    fix: str
    severity: Literal["error", "warning"] = "error"
    missing: str | None = None
    """The id that was not found, if that is the fault."""
