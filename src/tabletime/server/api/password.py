"""With `TABLETIME_PASSWORD` set, opening a table or uploading anything needs it."""

import secrets
import unicodedata
from urllib.parse import unquote

from fastapi import Request

from tabletime.server.api.access import caller_of
from tabletime.server.errors import Refused


async def require_password(request: Request) -> None:
    caller = caller_of(request)
    password, guesses = caller.services.settings.password, caller.client.wrong_passwords
    if password is None:
        return
    # Headers arrive as Latin-1. A page can send other letters only percent-encoded.
    sent = request.headers.get("tabletime-password", "").encode("latin-1").decode(errors="replace")
    if not sent:
        raise Refused("password-needed", "This server needs its password for that.")
    guesses.check()
    if not any(secrets.compare_digest(_plain(s), _plain(password)) for s in (sent, unquote(sent))):
        guesses.charge()
        raise Refused("password-needed", "That is not this server's password.")


async def guard_uploads(request: Request) -> None:
    """For every route, so that none can take a file without it."""
    has_password = caller_of(request).services.settings.password is not None
    if has_password and await request.body() and _holds_upload(await _data(request)):
        await require_password(request)


async def _data(request: Request) -> object:
    try:
        return await request.json()
    except ValueError:
        return None


def _holds_upload(data: object) -> bool:
    if isinstance(data, dict):
        return bool(data.get("base64")) or any(map(_holds_upload, data.values()))
    return isinstance(data, list) and any(map(_holds_upload, data))


def _plain(password: str) -> bytes:
    return unicodedata.normalize("NFC", password.strip()).encode(errors="replace")
