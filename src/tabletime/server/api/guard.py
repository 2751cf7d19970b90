"""In front of every route: limits on size, nesting, time and rate, and the security headers."""

import asyncio
import json
import re
from contextlib import nullcontext
from itertools import accumulate

from starlette.requests import ClientDisconnect, Request
from starlette.responses import RedirectResponse, Response
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from tabletime.core import TabletimeError
from tabletime.server.api.access import caller_of
from tabletime.server.api.password import require_password
from tabletime.server.errors import Refused, error_body, status_of
from tabletime.server.settings import KB, Settings

_JSON_STRING = re.compile(rb'"[^"\\]*+(?:\\.[^"\\]*+)*+"?', re.DOTALL)
_NOT_BRACKETS = bytes(set(range(256)) - set(b"[]{}"))
# Measuring the depth of millions of brackets would hold up every table.
_MOST_OPENINGS = 20_000
_HOST = re.compile(r"[\w.\-]+(:\d+)?")


def error_reply(error: TabletimeError) -> Response:
    status = status_of(error)
    headers = {401: {"WWW-Authenticate": "Bearer"}, 429: {"Retry-After": "5"}}.get(status)
    return Response(json.dumps(error_body(error)), status, headers, "application/json")


def check_nesting(body: bytes | bytearray, limit: int) -> None:
    openings = body.count(b"[") + body.count(b"{")
    if openings <= limit:
        return
    if openings > _MOST_OPENINGS:
        raise Refused("too-large", f"The request has over {_MOST_OPENINGS:,} lists and objects.")
    brackets = _JSON_STRING.sub(b"", body).translate(None, _NOT_BRACKETS)
    if any(depth > limit for depth in accumulate(1 if b in b"[{" else -1 for b in brackets)):
        raise Refused("too-deep", f"The request nests more than {limit} deep.")


class Guard:
    def __init__(self, app: ASGIApp, settings: Settings) -> None:
        self._app = app
        self._limits = settings.limits
        self._base_path = settings.base_path

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        # Unlike uvicorn's own setting, this works whether or not the proxy strips the path.
        scope["root_path"] = self._base_path
        if scope["type"] != "http":
            return await self._app(scope, receive, send)
        if scope["path"] == self._base_path:
            # The page's addresses are relative, so its own must end in a slash.
            return await RedirectResponse(f"{self._base_path}/", 308)(scope, receive, send)
        request, answered = Request(scope, receive), False

        async def send_secured(message: Message) -> None:
            nonlocal answered
            if message["type"] == "http.response.start":
                answered = True
                present = {name for name, _ in message["headers"]}
                added = [(n, v) for n, v in _security_headers(request) if n not in present]
                message["headers"] = [*message["headers"], *added]
            await send(message)

        async def receive_again() -> Message:
            return unread.pop() if unread else await receive()

        client, limit = caller_of(request).client, self._limit(request.method, scope["path"])
        chunked = "transfer-encoding" in request.headers
        stated = int(request.headers.get("content-length", limit * chunked))
        large = min(stated, limit) > self._limits.notes_bytes
        try:
            client.requests.spend()
            # Nothing but a file is this large, and a stranger's need not be read to be refused.
            if not chunked and self._limits.locker_bytes < stated <= limit:
                await require_password(request)
            # Bodies wait in memory until they are answered, so a client's large ones take turns.
            async with client.one_upload if large else nullcontext():
                body = await self._body(request, limit)
                unread: list[Message] = [{"type": "http.request", "body": body}]
                return await self._app(scope, receive_again, send_secured)
        except Refused as refusal:
            return await error_reply(refusal)(scope, receive, send_secured)
        except ClientDisconnect:
            return None
        except asyncio.CancelledError:
            # Uvicorn cancels what is unfinished when it stops, and would call that a crash.
            if answered:
                return None
            stopping = Refused("unavailable", "The server is stopping. Try again once it is back.")
            return await error_reply(stopping)(scope, receive, send_secured)

    async def _body(self, request: Request, limit: int) -> bytes:
        too_large = Refused("too-large", f"The request is over its limit of {limit // KB} KB.")
        if int(request.headers.get("content-length", 0)) > limit:
            raise too_large
        body = bytearray()
        try:
            async with asyncio.timeout(self._limits.request_seconds):
                async for chunk in request.stream():
                    body += chunk
                    if len(body) > limit:
                        raise too_large
        except TimeoutError:
            raise Refused(
                "too-slow", "The request did not arrive in time. Send it again."
            ) from None
        check_nesting(body, self._limits.nesting)
        return bytes(body)

    def _limit(self, method: str, path: str) -> int:
        if path.endswith("/replays"):
            return self._limits.saved_match_bytes
        if path.endswith(("/tables", "/options", "/rematch", "/queries/preview")):
            return self._limits.options_bytes
        if path.endswith("/locker/contents"):
            return self._limits.locker_bytes
        if path.endswith("/notes") and method == "PATCH":
            # An edit comes with the notes that it was made to.
            return 2 * self._limits.notes_bytes
        if path.endswith(("/notes", "/summaries")) or "/queries/" in path:
            return self._limits.notes_bytes
        return self._limits.message_bytes


def _security_headers(request: Request) -> list[tuple[bytes, bytes]]:
    # Older Safari does not count the page's own WebSocket as 'self'.
    host = request.headers.get("host", "")
    sockets = f" ws://{host} wss://{host}" if _HOST.fullmatch(host) and host.isascii() else ""
    policy = (
        "default-src 'none'; script-src 'self'; style-src 'self'; font-src 'self'; "
        f"img-src 'self' data: blob:; manifest-src 'self'; connect-src 'self'{sockets}; "
        "base-uri 'none'; form-action 'none'; frame-ancestors 'none'"
    )
    return [
        (b"content-security-policy", policy.encode()),
        (b"x-content-type-options", b"nosniff"),
        (b"referrer-policy", b"no-referrer"),
        (b"cache-control", b"no-store"),
    ]
