"""Routes for a table's chat. It is kept with the table, and is no part of the move log."""

import asyncio
import re
import time
from dataclasses import replace
from typing import Annotated

from fastapi import APIRouter, Query

from tabletime.server import wire
from tabletime.server.api.access import Visiting
from tabletime.server.clients import Allowance
from tabletime.server.errors import Refused
from tabletime.store.rows import ChatLine

router = APIRouter(prefix="/api/tables/{code}", tags=["chat"])

# With the marks that would turn the rest of a line around.
_CONTROLS = re.compile("[\x00-\x1f\x7f-\x9f\u202d\u202e]")


@router.get("/chat")
async def read_chat(
    visit: Visiting, after: Annotated[int, Query(ge=0, lt=2**31)] = 0
) -> list[ChatLine]:
    """The lines after number `after`. Spectators may read only if the host allows it."""
    row = visit.table.row
    if visit.viewer is None and not row.roster.chat_open:
        raise Refused("players-only", "Only the players can read this table's chat.")
    return await asyncio.to_thread(visit.services.store.chat, row.code, after)


@router.post("/chat")
async def say(visit: Visiting, body: wire.Remark) -> wire.Done:
    """Say something, point at a place, or both. A resent `id` does nothing."""
    table, text = visit.table, " ".join(_CONTROLS.sub(" ", body.text).split())

    async def decide() -> None:
        roster = table.row.roster
        sitter = roster.seats[visit.player]
        if table.has_handled(id := f"chat:{sitter.id}:{body.id}"):
            return
        if not text and not body.place:
            raise Refused("bad-request", "Type something to say.")
        rate = visit.services.settings.limits.chat_lines
        hurried = Allowance(rate, "too-many-requests", "That is a lot at once. Wait a moment.")
        table.chat_allowances.setdefault(sitter.id, hurried).spend()
        line = ChatLine(roster.chat + 1, sitter.id, sitter.name, text, body.place, time.time())
        await table.save(replace(table.row, roster=replace(roster, chat=line.n)), chat=line, id=id)

    await table.transact(decide)
    return wire.Done()
