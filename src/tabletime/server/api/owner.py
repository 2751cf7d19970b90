"""Routes for the server's owner. Only the token proves who that is: a proxy is on loopback too."""

import asyncio
import secrets
from dataclasses import replace
from typing import Annotated, Any

from fastapi import APIRouter, Depends, Response

from tabletime.server import wire
from tabletime.server.api.access import Calling, Key
from tabletime.server.api.play import saved_match_reply
from tabletime.server.errors import Refused
from tabletime.server.tables import overview, seating
from tabletime.server.tables.table import Table
from tabletime.server.tables.tokens import key_of, new_token, read_code
from tabletime.store.rows import Summary


async def _require_owner(caller: Calling, key: Key) -> None:
    if key is None:
        raise Refused("token-needed", "This needs the owner's link, which the server prints.")
    if not secrets.compare_digest(key, key_of(caller.services.settings.owner_token)):
        raise Refused("bad-token", "This is not the owner's link. The server prints it at start.")


async def _table(caller: Calling, code: str) -> Table:
    table = await caller.services.registry.find(code)
    await table.sync()
    if table.closed:
        raise table.closed
    return table


async def _tables(caller: Calling, wanted: Annotated[overview.Filter, Depends()]) -> list[Summary]:
    store, find_game = caller.services.store, caller.services.registry.game
    return await asyncio.to_thread(overview.find_tables, store, find_game, wanted, keep=True)


router = APIRouter(prefix="/api/owner", tags=["owner"], dependencies=[Depends(_require_owner)])

AnyTable = Annotated[Table, Depends(_table)]
Matching = Annotated[list[Summary], Depends(_tables)]


@router.get("/tables")
def list_all_tables(tables: Matching) -> list[wire.TableSummary]:
    """Every table, the latest first. `since` and `until` are dates, times or Unix seconds."""
    return [overview.describe(table) for table in reversed(tables)]


@router.get("/standings")
def read_standings(tables: Matching) -> list[wire.Standing]:
    """Games and wins by game and player's name, over the finished tables that match."""
    return overview.standings(tables)


@router.get(
    "/standings.csv", response_class=Response, responses={200: {"content": {"text/csv": {}}}}
)
def download_standings(tables: Matching) -> Response:
    """The same for a spreadsheet."""
    headers = {"Content-Disposition": 'attachment; filename="standings.csv"'}
    sheet = overview.standings_csv(overview.standings(tables))
    return Response(sheet, media_type="text/csv", headers=headers)


@router.post("/tables/{code}/recover")
async def recover_seat(table: AnyTable, body: wire.Recovery | None = None) -> wire.Ticket:
    """A new token for a seat, by default the host's. Its old ones stop working."""
    token, name = new_token(), body.seat if body else None
    roster = await table.reseat(
        lambda row: seating.reissue(
            row,
            (row.roster.host or 0) if name is None else seating.seat_named(row.roster, name),
            key_of(token),
        )
    )
    return wire.Ticket(code=table.row.code, seat=seating.player(roster, key_of(token)), token=token)


@router.get("/tables/{code}/export", response_model=dict[str, Any])
async def export_any_table(table: AnyTable) -> Response:
    """The saved match, even during play. Unlike all else here, it holds every secret."""
    return saved_match_reply(table)


@router.post("/tables/{code}/end")
async def end_any_table(table: AnyTable) -> wire.Done:
    """Stop a game with no outcome."""

    async def decide() -> None:
        seating.require_playing(table.row)
        await table.save(replace(table.row, status="ended"))

    await table.transact(decide)
    return wire.Done()


@router.delete("/tables/{code}")
async def delete_any_table(caller: Calling, code: str) -> wire.Done:
    """With its moves, notes and chat. A damaged table can be deleted too."""
    registry = caller.services.registry
    try:
        table = await _table(caller, code)
    except Refused as refusal:
        if refusal.code != "damaged-table":
            raise
        await asyncio.to_thread(caller.services.store.delete, read_code(code) or "")
    else:
        await table.transact(table.delete)
        await registry.unlink(table.row)
    return wire.Done()
