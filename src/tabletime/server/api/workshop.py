"""The route that only a writer's server answers."""

from fastapi import APIRouter
from pydantic import BaseModel, Field

from tabletime.server import wire
from tabletime.server.api.access import Visiting
from tabletime.server.errors import Refused, not_started
from tabletime.server.tables import seating
from tabletime.server.tables.watch import reload

router = APIRouter(prefix="/api/tables/{code}", tags=["play"])


class Rewind(BaseModel):
    seq: int = Field(ge=0)


@router.post("/rewind")
async def rewind(visit: Visiting, body: Rewind) -> wire.Done:
    """Host only, for content under `serve --watch`. The moves after `seq` are dropped for good."""
    table, services = visit.table, visit.services

    async def decide() -> None:
        seating.require_host(table.row.roster, visit.key)
        if not (services.settings.watch and table.row.roster.source):
            raise Refused("not-found", "Only a table whose files are being watched can go back.")
        if table.play is None:
            raise not_started()
        await reload(table, services.store, services.setters, services.settings.library, body.seq)

    await table.transact(decide)
    return wire.Done()
