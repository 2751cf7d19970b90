"""Routes for playing a match and looking back on it."""

from typing import Annotated, Any

from fastapi import APIRouter, Body, Query, Response

from tabletime.core.queries import ask
from tabletime.core.record import SavedMatch
from tabletime.server import wire
from tabletime.server.api.access import SeatPath, Visit, Visiting, json_reply
from tabletime.server.api.site import SVG_REPLY
from tabletime.server.errors import Refused
from tabletime.server.tables import seating
from tabletime.server.tables.states import log_entries, state_json
from tabletime.server.tables.table import Table

router = APIRouter(prefix="/api/tables/{code}", tags=["play"])

# Even opened in a tab of its own, a writer's picture can run no script and load nothing.
_PICTURE_POLICY = (
    "default-src 'none'; style-src 'unsafe-inline'; img-src data:; font-src data:; sandbox"
)

Eyes = Annotated[int | None, Query(description="Once the game is over, any seat's side of it.")]


@router.get("", response_model=wire.TableState)
async def read_table(visit: Visiting) -> Response:
    """The table as your seat sees it, or as a spectator does."""
    return Response(state_json(visit.table, visit.viewer), media_type="application/json")


@router.get("/log", response_model=list[wire.LogEntry])
async def read_log(visit: Visiting, seat: Eyes = None) -> Response:
    """All that you have seen happen."""
    return json_reply(log_entries(visit.table.play, _eyes(visit, seat)))


@router.post("/actions")
async def act(visit: Visiting, body: wire.Act) -> wire.Accepted:
    """Make a move. It is stored before this replies, and a resent `id` gets the first reply."""
    return wire.Accepted(seq=await visit.table.act(visit.key, body.id, body.action, body.seq))


@router.post("/undo")
async def undo(visit: Visiting, body: wire.Undo) -> wire.Accepted:
    """Take back your last move. This is one more entry in the log."""
    return wire.Accepted(seq=await visit.table.undo(visit.key, body.id, body.seq))


@router.post("/resign")
async def resign(visit: Visiting) -> wire.Accepted:
    """Give up, and stay at the table."""
    table = visit.table

    async def decide() -> int:
        seating.require_owner_or_host(table.row.roster, visit.key, visit.player)
        return await table.move(visit.player, cause="resign")

    return wire.Accepted(seq=await table.transact(decide))


@router.post("/seats/{seat}/skip")
async def skip(visit: Visiting, seat: SeatPath, body: wire.Skip | None = None) -> wire.Accepted:
    """Host only. Go on without a seat that is listed in `skippable`."""

    async def decide() -> int:
        roster = visit.table.row.roster
        if not seating.is_host(roster, visit.key):
            deputy = visit.table.host_away and visit.may_go_on_without(seat)
            seating.require_host(roster, visit.key, or_any_player=deputy)
        seating.require_playing(visit.table.row)
        id, seen = (body.id, body.seq) if body else (None, None)
        # No move's id holds a space, so this cannot be taken for one of the seat's own.
        return await visit.table.move_once(
            visit.seat(seat), id and f"skip {id}", seen, cause="skip"
        )

    return wire.Accepted(seq=await visit.table.transact(decide))


@router.post("/queries/{name}", response_model=Any)
async def query(
    visit: Visiting, name: str, params: Annotated[dict[str, Any] | None, Body()] = None
) -> Response:
    """Ask for a hint, a review or another of the game's read-only queries."""
    stopped = visit.table.row.status == "ended"
    job = ask(visit.table.started.history, name, visit.viewer, params or {}, stopped=stopped)
    return json_reply(await visit.client.query(visit.services.thinkers, job))


@router.get("/assets/{name:path}", response_class=Response, responses=SVG_REPLY)
async def read_asset(visit: Visiting, name: str) -> Response:
    """A picture that the public view has revealed."""
    asset = visit.table.game.asset(visit.table.started.position.state, name)
    if asset is None:
        raise Refused("not-found", "This table shows no such picture.")
    caching = "no-store" if visit.services.settings.watch else "private, max-age=86400"
    headers = {"Content-Security-Policy": _PICTURE_POLICY, "Cache-Control": caching}
    return Response(asset.body, media_type=asset.media_type, headers=headers)


@router.get("/replay/{seq}", response_model=wire.ReplayFrame)
async def read_replay(visit: Visiting, seq: int, seat: Eyes = None) -> Response:
    """Once the game is over: your view as it was after move `seq`."""
    seat, row = _eyes(visit, seat), visit.table.row
    seating.require_over(row)
    if not 0 <= seq <= row.seq:
        raise Refused("not-found", f"This game's moves run from 0 to {row.seq}.")
    then = visit.table.started.history.at(seq)
    frame = {"seq": seq, "view": then.view(seat), "active_seats": then.active_seats}
    return json_reply(frame if then.undone_by is None else frame | {"undone_by": then.undone_by})


@router.get("/export", response_model=dict[str, Any])
async def export(visit: Visiting) -> Response:
    """Once the game is over: the saved match, secrets and all."""
    seating.require_over(visit.table.row)
    return saved_match_reply(visit.table)


def saved_match_reply(table: Table) -> Response:
    row = table.row
    names = tuple(sitter.name for sitter in row.roster.seats)
    saved = SavedMatch.of(table.started.history.record, names)
    return json_reply(
        saved, **{"Content-Disposition": f'attachment; filename="{row.game}-{row.code}.json"'}
    )


def _eyes(visit: Visit, seat: int | None) -> int | None:
    own = visit.viewer
    if seat is None or seat == own:
        return own
    seating.require_over(visit.table.row)
    seating.sitter_at(visit.table.row.roster, seat)
    return seat
