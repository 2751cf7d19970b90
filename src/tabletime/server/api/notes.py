"""Routes for a seat's private notes."""

import asyncio
from dataclasses import replace

from fastapi import APIRouter, Response

from tabletime.core import BadInput
from tabletime.core.codec import parse, to_data, to_json
from tabletime.server import wire
from tabletime.server.api.access import Visit, Visiting, json_reply
from tabletime.server.errors import Refused
from tabletime.server.tables import seating
from tabletime.server.tables.notes import merge

router = APIRouter(prefix="/api/tables/{code}", tags=["play"])


@router.get("/notes", response_model=wire.Notes)
async def read_notes(visit: Visiting) -> Response:
    """Your seat's private document, such as a note sheet."""
    return json_reply({"document": await _stored_notes(visit)})


@router.put("/notes")
async def save_notes(visit: Visiting, body: wire.Notes) -> wire.Done:
    """Replace it. It is no part of the move log."""
    await visit.table.transact(lambda: _save_notes(visit, body.document))
    return wire.Done()


@router.patch("/notes", response_model=wire.Notes)
async def edit_notes(visit: Visiting, body: wire.NotesEdit) -> Response:
    """Merge an edit with those of the seat's other devices. The reply holds the result."""

    async def decide() -> object:
        stored, id = await _stored_notes(visit), f"{visit.player}:{body.id}"
        if visit.table.has_handled(id):
            return stored
        # Stored notes have every default filled in, and only equal items count as the same.
        base, edited = (to_data(_read_notes(visit, notes)) for notes in (body.base, body.document))
        try:
            return await _save_notes(visit, merge(base, edited, stored, prose=True), id)
        except BadInput:
            # Only the game's type can tell prose from a string that must be one of a few words.
            return await _save_notes(visit, merge(base, edited, stored, prose=False), id)

    return json_reply({"document": await visit.table.transact(decide)})


async def _stored_notes(visit: Visit) -> object:
    return await asyncio.to_thread(visit.services.store.notes, visit.table.row.code, visit.player)


def _read_notes(visit: Visit, data: object) -> object:
    kind = visit.table.started.position.game.types.document
    return parse(kind and kind | None, data, "the notes")


async def _save_notes(visit: Visit, data: object, id: str | None = None) -> object:
    seat, row, document = visit.player, visit.table.row, _read_notes(visit, data)
    text = to_json(document)
    if len(text.encode()) > visit.services.settings.limits.notes_bytes:
        raise Refused("too-large", "These notes have grown too long to keep.")
    version = row.roster.seats[seat].notes_version + 1
    roster = seating.with_sitter(row.roster, seat, notes_version=version)
    await visit.table.save(replace(row, roster=roster), notes=(seat, text), id=id)
    return document
