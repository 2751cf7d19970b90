"""Errors that people are meant to read. Each has a stable code and a sentence to act on."""

from typing import Any


class TabletimeError(Exception):
    """The base of every error that Tabletime raises on purpose."""

    default_code = "error"

    def __init__(self, message: str, *, code: str | None = None) -> None:
        super().__init__(message)
        self.message = message
        self.code = code or self.default_code

    def __reduce__(self) -> tuple[Any, ...]:
        # Errors cross from worker processes, and subclasses take other arguments than ours.
        return _restore, (type(self), self.args, self.__dict__)


def _restore(kind: type[Exception], args: tuple[Any, ...], fields: dict[str, Any]) -> Exception:
    error = kind.__new__(kind)
    error.args = args
    error.__dict__.update(fields)
    return error


class BadInput(TabletimeError, ValueError):
    """An option, a file or a query that cannot be used as given."""

    default_code = "bad-input"


class IllegalAction(TabletimeError):
    """The rules refuse this action. Nothing has changed."""

    default_code = "illegal-action"


class MalformedAction(IllegalAction):
    """This is no action of the game at all."""

    default_code = "malformed-action"


class DamagedMatch(BadInput):
    """A stored match does not replay."""

    default_code = "damaged-match"
