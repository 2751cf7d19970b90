"""The live socket's states over plain HTTP, for networks that let no WebSocket through.

A poll says what its client already has, so any server can answer the next one.
"""

import asyncio
import json
import time
from contextlib import suppress
from hashlib import sha256
from typing import Annotated, Any

from fastapi import APIRouter, Response
from pydantic import Field

from tabletime.core.codec import to_json
from tabletime.server import wire
from tabletime.server.api.access import Visit, Visiting, json_reply
from tabletime.server.tables.presence import Watcher
from tabletime.server.tables.states import log_entries, state_json
from tabletime.server.tables.tokens import key_of

router = APIRouter(tags=["play"])

# Short, because the page can only tell a dead link from a quiet table by the reply.
HOLD_SECONDS = 3
# A seat stays connected for this long after a reply, while its next poll is on the way.
REST_SECONDS = 3


class Poll(wire.Request):
    mark: Annotated[str, Field(pattern=r"^[0-9]{1,9}\.\w+\.\w+$")] | None = Field(
        None, description="That of the last reply. Without one, the reply is `fresh`."
    )
    tokens: list[str] = Field([], max_length=15, description="More seats to count as connected.")


class Polled(wire.StateFrame):
    mark: str


class _Poller(Watcher):
    resting = False


@router.post("/api/tables/{code}/poll", response_model=Polled)
async def poll(visit: Visiting, body: Poll) -> Response:
    """The state, as soon as it differs from the one marked, or else after three seconds."""
    watchers, seated = visit.table.presence.watchers, visit.viewer is not None
    poller = _Poller((visit.key, *map(key_of, body.tokens)) if visit.key and seated else ())
    alike = sum(bool(other.keys) == bool(poller.keys) for other in watchers)
    with visit.services.clients.socket(visit.client, alike):
        _arrive(visit, poller)
        try:
            with suppress(TimeoutError):
                async with asyncio.timeout(HOLD_SECONDS):
                    while (frame := _frame(visit, body.mark))["mark"] == body.mark:
                        await poller.stale.wait()
                        poller.stale.clear()
                    return json_reply(frame)
            return json_reply(_frame(visit, body.mark))
        finally:
            poller.resting = True
            asyncio.get_running_loop().call_later(REST_SECONDS, _leave, visit, poller)


def _arrive(visit: Visit, poller: _Poller) -> None:
    watchers = visit.table.presence.watchers
    earlier = {
        w for w in watchers if isinstance(w, _Poller) and w.resting and w.keys == poller.keys
    }
    watchers -= earlier
    watchers.add(poller)
    if poller.keys and not earlier:
        visit.services.upkeep.presence_changed(visit.table)


def _leave(visit: Visit, poller: _Poller) -> None:
    table = visit.table
    if poller in table.presence.watchers:
        table.presence.watchers.remove(poller)
        table.used_at = time.monotonic()
        if poller.keys:
            visit.services.upkeep.presence_changed(table)


def _frame(visit: Visit, mark: str | None) -> dict[str, Any]:
    """A mark is the length of the client's log, a digest of that log, and one of its state."""
    table = visit.table
    if table.closed:
        raise table.closed
    state: dict[str, Any] = json.loads(state_json(table, visit.viewer, with_forms=False))
    log = log_entries(table.play, visit.viewer)
    length, digest, _ = (mark or "0..").split(".")
    fresh = _digest(log[: int(length)]) != digest
    return state | {
        "type": "state",
        "fresh": fresh,
        "log": log if fresh else log[int(length) :],
        "mark": f"{len(log)}.{_digest(log)}.{_digest(state | {'seconds_left': None})}",
    }


def _digest(data: object) -> str:
    return sha256(to_json(data).encode()).hexdigest()[:16]
