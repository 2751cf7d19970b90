"""How the store fails."""

from tabletime.core import TabletimeError


class Unavailable(TabletimeError):
    """The database cannot be reached or written to. Trying again later may work."""

    default_code = "unavailable"


class Conflict(Exception):
    """Another process changed the table first. Read it again, and decide again."""
