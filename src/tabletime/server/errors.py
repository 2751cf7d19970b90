"""Refusals that are the table's and not a game's, and the HTTP status of every error code."""

from tabletime.core import IllegalAction, TabletimeError
from tabletime.core.errors import MalformedAction

_CODES_BY_STATUS = {
    400: ("malformed-request",),
    401: ("bad-token", "token-needed", "password-needed"),
    403: ("host-only", "not-your-seat", "players-only"),
    404: ("not-found", "no-such-table", "no-such-seat", "no-such-query", "no-such-game"),
    405: ("wrong-method",),
    408: ("too-slow",),
    413: ("too-large",),
    422: ("bad-request", "bad-name", "too-deep"),
    429: ("too-many-requests", "too-many-guesses", "too-many-sockets", "too-much-work"),
    500: ("server-error",),
    503: ("unavailable", "server-full", "worker-failed"),
}
_STATUS = {code: status for status, codes in _CODES_BY_STATUS.items() for code in codes}


class Refused(TabletimeError):
    def __init__(self, code: str, message: str) -> None:
        super().__init__(message, code=code)


def status_of(error: TabletimeError) -> int:
    """Codes not listed above get 409 if the table's state is the reason, and otherwise 422."""
    if error.code in _STATUS:
        return _STATUS[error.code]
    untimely = isinstance(error, Refused | IllegalAction) and not isinstance(error, MalformedAction)
    return 409 if untimely or error.code in ("not-over", "wrong-seat-count") else 422


def error_body(error: TabletimeError) -> dict[str, dict[str, str]]:
    return {"error": {"code": error.code, "message": error.message}}


def not_started() -> Refused:
    return Refused("not-started", "The game has not started yet. The host starts it.")


def no_such_table() -> Refused:
    return Refused("no-such-table", "No table has this code. Check it, or ask the host for a link.")


def server_error() -> Refused:
    return Refused("server-error", "Something went wrong on the server. Its log has the details.")
