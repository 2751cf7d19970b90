"""Routes for a table's life: opening, starting, ending and playing again."""

from dataclasses import replace
from time import time
from typing import Annotated, Any

from fastapi import APIRouter, Body, Depends, Response

from tabletime.core import BadInput
from tabletime.core.queries import ask_game
from tabletime.server import wire
from tabletime.server.api.access import Calling, Visiting, json_reply
from tabletime.server.api.password import require_password
from tabletime.server.errors import Refused
from tabletime.server.tables import seating
from tabletime.server.tables.names import clean_name, clean_title
from tabletime.server.tables.tokens import key_of, new_token
from tabletime.store.rows import Roster, Sitter, TableRow

router = APIRouter(prefix="/api", tags=["tables"])


@router.post("/tables", dependencies=[Depends(require_password)])
async def open_table(caller: Calling, body: wire.NewTable) -> wire.Ticket:
    """Open a lobby, with the caller as its host."""
    game, token = caller.services.registry.game(body.game), new_token()
    host = Sitter(clean_name(body.name), key_of(token))
    roster = Roster((host,), 0, 1, 1, (), title=clean_title(body.title))
    caller.client.new_tables.spend()
    try:
        table = await caller.services.lobby(caller.client).open(game, body.options, roster)
    except BadInput:
        # A designer may need many tries to get a file right.
        caller.client.new_tables.charge(-1)
        raise
    return wire.Ticket(code=table.row.code, seat=0, token=token)


@router.post("/replays", dependencies=[Depends(require_password)])
async def open_saved_match(caller: Calling, body: wire.SavedFile) -> wire.TableCode:
    """Open a saved match as a table that is over, to step through it."""
    caller.client.new_tables.spend()
    lobby = caller.services.lobby(caller.client)
    table = await lobby.reopen(caller.services.games, body.file.read(), body.file.name[:100])
    return wire.TableCode(code=table.row.code)


@router.post("/games/{game}/queries/{name}", response_model=Any)
async def query_game(
    caller: Calling, game: str, name: str, params: Annotated[dict[str, Any] | None, Body()] = None
) -> Response:
    """Ask a game something that needs no table, such as what an uploaded file holds."""
    services = caller.services
    job = ask_game(services.registry.game(game), services.settings.library, name, params or {})
    return json_reply(await caller.client.query(services.thinkers, job))


@router.get("/tables/{code}/cover")
async def read_cover(visit: Visiting) -> wire.CoverReply:
    """The picture and blurb of the table's content, if they are not the game's own."""
    return wire.CoverReply(cover=await visit.services.lobby(visit.client).cover(visit.table))


@router.get("/tables/{code}/options")
async def read_options(visit: Visiting) -> wire.TableOptions:
    """Host only, in the lobby. A file comes back with an empty `base64`: it can hold a solution."""
    lobby = visit.services.lobby(visit.client)
    return wire.TableOptions(options=await lobby.sealed_options(visit.table, visit.key))


@router.put("/tables/{code}/options")
async def set_options(visit: Visiting, body: wire.TableOptions) -> wire.Done:
    """Host only, in the lobby. A file that is sent back as it was read stays as it is."""
    await visit.services.lobby(visit.client).set_options(visit.table, visit.key, body.options)
    return wire.Done()


@router.put("/tables/{code}/turn-clock")
async def set_turn_clock(visit: Visiting, body: wire.TurnClock) -> wire.Done:
    """Host only. A bot takes over a seat that stalls this long, until its player takes it back."""

    def change(row: TableRow) -> Roster:
        seating.require_host(row.roster, visit.key)
        if body.seconds and not visit.table.game.bot_levels:
            raise Refused("no-such-bot", "This game has no bots to hand a stalled seat to.")
        return replace(
            row.roster, turn_clock=body.seconds, skip_first=body.skip_first, clock_reset_at=time()
        )

    await visit.table.reseat(change)
    return wire.Done()


@router.put("/tables/{code}/settings")
async def change_settings(visit: Visiting, body: wire.TableSettings) -> wire.Done:
    """Host only. The table's name, whether it is listed, and whether spectators read its chat."""

    def change(row: TableRow) -> Roster:
        seating.require_host(row.roster, visit.key)
        changed = replace(row.roster, **body.model_dump(exclude_unset=True))
        return replace(changed, title=clean_title(changed.title))

    await visit.table.reseat(change)
    return wire.Done()


@router.post("/tables/{code}/start")
async def start(visit: Visiting) -> wire.Done:
    """Host only."""
    await visit.services.lobby(visit.client).start(visit.table, visit.key)
    return wire.Done()


@router.post("/tables/{code}/end")
async def end(visit: Visiting) -> wire.Done:
    """Host only. Stop the game with no outcome. It can still be replayed and downloaded."""
    table = visit.table

    async def decide() -> None:
        seating.require_host(table.row.roster, visit.key)
        seating.require_playing(table.row)
        await table.save(replace(table.row, status="ended"))

    await table.transact(decide)
    return wire.Done()


@router.post("/tables/{code}/rematch")
async def rematch(visit: Visiting, body: wire.Rematch | None = None) -> wire.TableCode:
    """A new table with the same seats and tokens. With one person at it, it starts at once."""
    visit.client.new_tables.spend()
    lobby = visit.services.lobby(visit.client)
    options, changes = (body.options, body.changes) if body else (None, {})
    return wire.TableCode(code=await lobby.rematch(visit.table, visit.key, options, changes))


@router.post("/tables/{code}/switch")
async def switch_game(visit: Visiting, body: wire.Switch) -> wire.TableCode:
    """A lobby for another game, with the same people and tokens. From a lobby, host only."""
    visit.client.new_tables.spend()
    lobby, game = visit.services.lobby(visit.client), visit.services.registry.game(body.game)
    return wire.TableCode(code=await lobby.switch(visit.table, visit.key, game, body.watchers))


@router.delete("/tables/{code}")
async def delete_table(visit: Visiting) -> wire.Done:
    """Host only. The moves and notes go too."""

    async def decide() -> None:
        seating.require_host(visit.table.row.roster, visit.key)
        await visit.table.delete()

    await visit.table.transact(decide)
    await visit.services.registry.unlink(visit.table.row)
    return wire.Done()
