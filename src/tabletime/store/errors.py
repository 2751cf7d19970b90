"""How the store fails."""

from tabletime.core import BadInput, TabletimeError


class Unavailable(TabletimeError):
    """The database cannot be reached or written to. Trying again later may work."""

    default_code = "unavailable"


class Locked(Unavailable):
    """Another process holds on to one table's rows. The other tables are not affected."""

    def __init__(self) -> None:
        super().__init__("Another server is holding this table. Try again in a moment.")


class Conflict(Exception):
    """Another process changed the table first. Read it again, and decide again."""


class InUse(BadInput):
    """A server is running on this SQLite file."""


class Outdated(BadInput):
    """The database needs a migration, and was opened without leave to change it."""
