"""Routes about many tables: those that are open to all, and those at which a browser has seats."""

import asyncio

from fastapi import APIRouter

from tabletime.server import wire
from tabletime.server.api.access import Calling
from tabletime.server.tables import overview, seating
from tabletime.server.tables.tokens import key_of, read_code

router = APIRouter(prefix="/api", tags=["tables"])


@router.get("/tables")
async def list_open_tables(caller: Calling) -> list[wire.TableSummary]:
    """Lobbies and games in progress that their hosts have listed, the latest first."""
    found = await asyncio.to_thread(caller.services.store.listed)
    return [overview.describe(table) for table in found]


@router.post("/summaries")
async def summarise_seats(caller: Calling, body: wire.HeldSeats) -> list[wire.SeatSummary]:
    """How the tables of these seats stand. A seat whose token or table is gone is left out."""
    store, find_game = caller.services.store, caller.services.registry.game
    held = [(read_code(seat.code) or "", key_of(seat.token)) for seat in body.seats]

    def read() -> list[wire.SeatSummary]:
        tables = {table.code: table for table in store.summaries({code for code, _ in held})}
        found = []
        for code, key in held:
            roster = tables[code].roster if code in tables else None
            if roster and (seat := seating.find_seat(roster, key)) is not None:
                table = overview.with_progress(store, find_game, tables[code], keep=True)
                found.append(wire.SeatSummary(you=seat, table=overview.describe(table)))
        return found

    return await asyncio.to_thread(read)
