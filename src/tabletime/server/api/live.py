"""The live socket: the table's state is pushed, and moves are accepted."""

import asyncio
import logging
import time
from contextlib import suppress
from typing import Annotated, Any
from urllib.parse import urlsplit

from fastapi import WebSocket, WebSocketDisconnect
from pydantic import Field, TypeAdapter, ValidationError

from tabletime.core import TabletimeError
from tabletime.core.codec import describe_faults, to_json
from tabletime.server import wire
from tabletime.server.api.access import Visit, caller_of, visit_table
from tabletime.server.api.guard import check_nesting
from tabletime.server.errors import Refused, error_body, server_error
from tabletime.server.tables.presence import Watcher
from tabletime.server.tables.states import Feed
from tabletime.server.tables.tokens import key_of

SUBPROTOCOL = "tabletime"
_TOKEN_PREFIX = "token."
_MOST_TOKENS = 16
_POLICY_VIOLATION = 1008
_FRAMES: TypeAdapter[wire.ClientFrame] = TypeAdapter(
    Annotated[wire.ClientFrame, Field(union_mode="left_to_right")]
)

log = logging.getLogger(__name__)


async def live(socket: WebSocket, code: str) -> None:
    caller = caller_of(socket)
    services = caller.services
    if not _is_own_page(socket, services.settings.allowed_origins):
        log.warning(
            "Refused a socket from the origin %r. See docs/hosting.md.",
            socket.headers["origin"][:100],
        )
        return await socket.close(_POLICY_VIOLATION)
    await socket.accept(SUBPROTOCOL if SUBPROTOCOL in socket.scope["subprotocols"] else None)
    keys = _keys(socket)
    try:
        caller.client.requests.spend()
        visit = await visit_table(caller, code, keys[0] if keys else None)
        # Players and spectators are counted apart, so that a crowd cannot lock a player out.
        alike = sum(bool(other.keys) == bool(keys) for other in visit.table.presence.watchers)
        with services.clients.socket(caller.client, alike):
            await _Line(socket, visit, Watcher(keys)).run()
    except TabletimeError as refusal:
        await _hang_up(socket, refusal)
    return None


class _Line:
    """One client's connection to one table."""

    def __init__(self, socket: WebSocket, visit: Visit, watcher: Watcher) -> None:
        self._socket = socket
        self._visit = visit
        self._watcher = watcher
        self._sending = asyncio.Lock()
        self._feed = Feed(visit.table, socket.query_params.get("changes") in ("1", "true"))

    async def run(self) -> None:
        table, upkeep = self._visit.table, self._visit.services.upkeep
        # Watching starts before the first state is built, so no change can fall between the two.
        table.presence.watchers.add(self._watcher)
        self._watcher.stale.set()
        if self._watcher.keys:
            upkeep.presence_changed(table)
        pushing = asyncio.create_task(self._push_changes())
        try:
            with suppress(WebSocketDisconnect):
                await self._answer_frames()
        finally:
            pushing.cancel()
            table.presence.watchers.discard(self._watcher)
            table.used_at = time.monotonic()
            if self._watcher.keys:
                upkeep.presence_changed(table)

    async def _push_changes(self) -> None:
        try:
            while await self._watcher.stale.wait():
                await self._push()
        except WebSocketDisconnect:
            pass
        except Exception as error:
            await _hang_up(self._socket, _worded(error))

    async def _push(self) -> None:
        async with self._sending:
            if not self._watcher.stale.is_set():
                return
            self._watcher.stale.clear()
            table = self._visit.table
            if table.closed:
                raise table.closed
            if frame := self._feed.next_frame(self._visit.viewer):
                await self._send(frame)

    async def _answer_frames(self) -> None:
        while (message := await self._socket.receive())["type"] == "websocket.receive":
            reply = await self._answer(message.get("text"))
            # A table's frames are cheapest when they are built in a row, so this lets them be.
            await asyncio.sleep(0)
            # The state that a move led to goes out before the move's receipt.
            await self._push()
            await self._send(to_json(reply))

    async def _send(self, frame: str) -> None:
        try:
            await self._socket.send_text(frame)
        except RuntimeError:
            # This is how Starlette and uvicorn say that the socket has closed meanwhile.
            raise WebSocketDisconnect from None

    async def _answer(self, text: str | None) -> dict[str, Any]:
        visit, id = self._visit, None
        # Past the rate, a frame waits its turn: a refusal would cost as much as an answer.
        await visit.client.requests.wait_to_spend()
        try:
            frame = self._read(text)
            id = frame.id if isinstance(frame, wire.ActFrame) else None
            if isinstance(frame, wire.PingFrame):
                return {"type": "pong"}
            seq = await visit.table.act(visit.key, frame.id, frame.action, frame.seq)
        except Exception as error:
            return {"type": "refused", "id": id, **error_body(_worded(error))}
        return {"type": "accepted", "id": id, "seq": seq}

    def _read(self, text: str | None) -> wire.ClientFrame:
        if text is None:
            raise Refused("malformed-request", "Send JSON as text, not as bytes.")
        check_nesting(text.encode(), self._visit.services.settings.limits.nesting)
        try:
            return _FRAMES.validate_json(text)
        except ValidationError as invalid:
            faults = [
                f | {"loc": f["loc"][1:]}
                for f in invalid.errors()
                if "PingFrame" not in f["loc"][:1]
            ]
            raise Refused(
                "bad-request", f"Cannot read the frame: {describe_faults(faults)}."
            ) from None


def _worded(error: Exception) -> TabletimeError:
    if isinstance(error, TabletimeError):
        return error
    log.error("A live socket failed", exc_info=error)
    return server_error()


async def _hang_up(socket: WebSocket, reason: TabletimeError) -> None:
    with suppress(WebSocketDisconnect, RuntimeError):
        await socket.send_text(to_json({"type": "closed", **error_body(reason)}))
        await socket.close(_POLICY_VIOLATION)


def _keys(socket: WebSocket) -> tuple[str, ...]:
    """Browsers cannot set a socket's headers, so the page offers its tokens as subprotocols."""
    scheme, _, bearer = socket.headers.get("authorization", "").partition(" ")
    tokens = [bearer.strip()] if scheme.lower() == "bearer" else []
    offered = socket.scope["subprotocols"]
    tokens += [
        name.removeprefix(_TOKEN_PREFIX) for name in offered if name.startswith(_TOKEN_PREFIX)
    ]
    return tuple(key_of(token) for token in tokens[:_MOST_TOKENS])


def _is_own_page(socket: WebSocket, allowed: tuple[str, ...]) -> bool:
    """Programs send no origin. A browser's must be this server, under whatever name it used."""
    origin = socket.headers.get("origin")
    if origin is None or origin in allowed:
        return True
    hosts = [socket.headers.get(name, "").lower() for name in ("host", "x-forwarded-host")]
    with suppress(ValueError):
        return urlsplit(origin).netloc.lower() in filter(None, hosts)
    return False
