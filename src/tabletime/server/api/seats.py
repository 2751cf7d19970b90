"""Routes for who sits where: joining, leaving, bots, hosting and lost seats."""

from dataclasses import replace
from time import time

from fastapi import APIRouter

from tabletime.core import AnyGame
from tabletime.server import wire
from tabletime.server.api.access import Visiting
from tabletime.server.errors import Refused
from tabletime.server.tables import seating
from tabletime.server.tables.tokens import key_of, new_token
from tabletime.store.rows import Roster, Sitter, TableRow

router = APIRouter(prefix="/api/tables/{code}", tags=["seats"])


@router.post("/seats")
async def join(visit: Visiting, body: wire.NewSeat) -> wire.Ticket:
    """Take the next seat in the lobby."""
    token = new_token()
    sitter = Sitter(seating.clean_name(body.name), key_of(token))
    roster = await visit.table.reseat(lambda row: seating.seat_down(row, sitter))
    return wire.Ticket(code=visit.table.row.code, seat=len(roster.seats) - 1, token=token)


@router.post("/bots")
async def add_bot(visit: Visiting, body: wire.NewBot) -> wire.Done:
    """Host only, in the lobby."""

    def change(row: TableRow) -> Roster:
        seating.require_host(row.roster, visit.key)
        return seating.seat_down(row, seating.new_bot(row.roster, _level(visit.table.game, body)))

    await visit.table.reseat(change)
    return wire.Done()


@router.delete("/seats/{seat}")
async def free_seat(visit: Visiting, seat: int) -> wire.Done:
    """Leave your seat or, as the host, free another. Its tokens stop working."""
    table = visit.table

    async def decide() -> None:
        seating.require_owner_or_host(table.row.roster, visit.key, seat)
        roster = seating.vacate(table.row, table.game, seat)
        if table.row.status == "lobby" and roster.host is None:
            await table.delete()
        else:
            await table.save(replace(table.row, roster=roster))

    await table.transact(decide)
    return wire.Done()


@router.post("/seats/{seat}/token")
async def reissue_seat(visit: Visiting, seat: int) -> wire.Ticket:
    """A new token for your seat or, as the host, for any. The old ones stop working."""
    token = new_token()

    def change(row: TableRow) -> Roster:
        seating.require_owner_or_host(row.roster, visit.key, seat)
        return seating.reissue(row, seat, key_of(token))

    await visit.table.reseat(change)
    return wire.Ticket(code=visit.table.row.code, seat=seat, token=token)


@router.post("/seats/{seat}/loan")
async def borrow_seat(visit: Visiting, seat: int) -> wire.Ticket:
    """In a game without secrets, play for someone who is away. Their own token still works."""
    token, table = new_token(), visit.table

    def change(row: TableRow) -> Roster:
        seating.player(row.roster, visit.key)
        seating.require_playing(row)
        if table.game.has_secrets:
            raise Refused("has-secrets", "This game has secrets. The host can reissue the seat.")
        if seat in table.presence.anywhere(row.roster):
            raise Refused("seat-in-use", "That player is here, and can play for themselves.")
        return seating.lend(row.roster, seat, visit.key, key_of(token))

    await table.reseat(change)
    return wire.Ticket(code=table.row.code, seat=seat, token=token)


@router.put("/seats/{seat}/bot")
async def stand_in(visit: Visiting, seat: int, body: wire.NewBot) -> wire.Done:
    """Let a bot play your seat or, as the host, any seat, until it is handed back."""

    def change(row: TableRow) -> Roster:
        seating.require_owner_or_host(row.roster, visit.key, seat)
        bot = _level(visit.table.game, body)
        return seating.with_sitter(row.roster, seat, bot=bot, holding=False)

    await visit.table.reseat(change)
    return wire.Done()


@router.delete("/seats/{seat}/bot")
async def hand_back(visit: Visiting, seat: int) -> wire.Done:
    """Give a seat back to its person."""

    def change(row: TableRow) -> Roster:
        seating.require_owner_or_host(row.roster, visit.key, seat)
        _require_person(row.roster, seat)
        return replace(seating.with_sitter(row.roster, seat, bot=None), clock_reset_at=time())

    await visit.table.reseat(change)
    return wire.Done()


@router.put("/host")
async def hand_over_hosting(visit: Visiting, body: wire.NewHost) -> wire.Done:
    """Host only."""

    def change(row: TableRow) -> Roster:
        seating.require_host(row.roster, visit.key)
        _require_person(row.roster, body.seat)
        return replace(row.roster, host=body.seat)

    await visit.table.reseat(change)
    return wire.Done()


@router.put("/hold")
async def hold_bots(visit: Visiting, body: wire.Hold) -> wire.Done:
    """Make the bots wait while you take notes. A host's release lifts everyone's hold."""

    def change(row: TableRow) -> Roster:
        roster = seating.with_sitter(row.roster, visit.player, holding=body.held)
        if not body.held and seating.is_host(roster, visit.key):
            return replace(roster, seats=tuple(replace(s, holding=False) for s in roster.seats))
        return roster

    await visit.table.reseat(change)
    return wire.Done()


def _level(game: AnyGame, body: wire.NewBot) -> str:
    if body.level not in game.bot_levels:
        known = ", ".join(game.bot_levels) or "none"
        raise Refused("no-such-bot", f"This game has no such bot. It has: {known}.")
    return body.level


def _require_person(roster: Roster, seat: int) -> None:
    if seating.sitter_at(roster, seat).key is None:
        raise Refused("nobody-there", "No person holds that seat. The host can reissue it.")
