"""Routes for who sits where: joining, leaving, bots, hosting and lost seats."""

from dataclasses import replace
from time import time

from fastapi import APIRouter

from tabletime.core import AnyGame
from tabletime.server import wire
from tabletime.server.api.access import SeatPath, Visit, Visiting
from tabletime.server.errors import Refused
from tabletime.server.tables import seating
from tabletime.server.tables.names import clean_name
from tabletime.server.tables.tokens import key_of, new_token
from tabletime.store.rows import Roster, Sitter, TableRow

router = APIRouter(prefix="/api/tables/{code}", tags=["seats"])


# A shared device that never lifts its curtain holds the table up no longer than this.
_LONGEST_PAUSE_SECONDS = 5 * 60


@router.post("/seats")
async def join(visit: Visiting, body: wire.NewSeat) -> wire.Ticket:
    """Take the next seat in the lobby."""
    token = _token(visit, body.id)
    sitter = Sitter(clean_name(body.name), key_of(token))
    await visit.table.reseat(lambda row: seating.seat_down(row, sitter), body.id)
    return _ticket(visit, token)


@router.post("/bots")
async def add_bot(visit: Visiting, body: wire.NewBot) -> wire.Done:
    """Host only, in the lobby."""

    def change(row: TableRow) -> Roster:
        visit.require_host_or_deputy()
        return seating.seat_down(row, seating.new_bot(row.roster, _level(visit.table.game, body)))

    await visit.table.reseat(change, body.id)
    return wire.Done()


@router.delete("/seats/{seat}")
async def free_seat(visit: Visiting, seat: SeatPath) -> wire.Done:
    """Leave your seat or, as the host, free another. Its tokens stop working."""
    table = visit.table

    async def decide() -> None:
        roster = seating.vacate(table.row, table.game, _own_or_hosted(visit, seat))
        if table.row.status == "lobby" and roster.host is None:
            await table.delete()
        else:
            await table.save(replace(table.row, roster=roster))

    await table.transact(decide)
    if table.closed:
        await visit.services.registry.unlink(table.row)
    return wire.Done()


@router.put("/seats/{seat}/name")
async def rename(visit: Visiting, seat: SeatPath, body: wire.NewName) -> wire.Done:
    """Change your name or, as the host, any seat's."""
    name = clean_name(body.name)
    await visit.table.reseat(
        lambda row: seating.rename(row.roster, _own_or_hosted(visit, seat), name)
    )
    return wire.Done()


@router.post("/seats/{seat}/token")
async def reissue_seat(
    visit: Visiting, seat: SeatPath, body: wire.NewToken | None = None
) -> wire.Ticket:
    """A new token for your seat or, as the host, for any. The old ones stop working."""
    id = body.id if body else None
    token = _token(visit, id)
    await visit.table.reseat(
        lambda row: seating.reissue(row, _own_or_hosted(visit, seat), key_of(token)), id
    )
    return _ticket(visit, token)


@router.post("/seats/{seat}/loan")
async def borrow_seat(
    visit: Visiting, seat: SeatPath, body: wire.NewToken | None = None
) -> wire.Ticket:
    """In a game without secrets, play for someone until they are back."""
    id, table = body.id if body else None, visit.table
    token = _token(visit, id)

    def change(row: TableRow) -> Roster:
        seating.player(row.roster, visit.key)
        seating.require_playing(row)
        if table.game.has_secrets:
            raise Refused("has-secrets", "This game has secrets. The host can reissue the seat.")
        if visit.seat(seat) in table.presence.anywhere(row.roster):
            raise Refused("seat-in-use", "That player is here, and can play for themselves.")
        return seating.lend(row.roster, visit.seat(seat), visit.key, key_of(token))

    await table.reseat(change, id)
    return _ticket(visit, token)


@router.put("/seats/{seat}/bot")
async def stand_in(visit: Visiting, seat: SeatPath, body: wire.NewBot) -> wire.Done:
    """Let a bot play your seat or, as the host, any seat, until it is handed back."""

    def change(row: TableRow) -> Roster:
        seating.player(row.roster, visit.key)
        number = _own_or_hosted(visit, seat, or_deputy=visit.may_go_on_without(seat))
        bot = _level(visit.table.game, body)
        roster = seating.with_sitter(row.roster, number, bot=bot, holding=False)
        return replace(roster, given_up=())

    await visit.table.reseat(change, body.id)
    return wire.Done()


@router.delete("/seats/{seat}/bot")
async def hand_back(visit: Visiting, seat: SeatPath) -> wire.Done:
    """Give a seat back to its person."""

    def change(row: TableRow) -> Roster:
        number = _own_or_hosted(visit, seat, or_deputy=True)
        _require_person(row.roster, number)
        return replace(seating.with_sitter(row.roster, number, bot=None), clock_reset_at=time())

    await visit.table.reseat(change)
    return wire.Done()


@router.put("/host")
async def hand_over_hosting(visit: Visiting, body: wire.NewHost) -> wire.Done:
    """Host only."""

    def change(row: TableRow) -> Roster:
        seating.require_host(row.roster, visit.key)
        _require_person(row.roster, visit.seat(body.seat))
        return replace(row.roster, host=visit.seat(body.seat))

    await visit.table.reseat(change)
    return wire.Done()


@router.put("/hold")
async def hold_bots(visit: Visiting, body: wire.Hold) -> wire.Done:
    """Make the bots wait while you take notes. A host's release lifts everyone's hold."""

    def change(row: TableRow) -> Roster:
        roster = seating.with_sitter(row.roster, visit.player, holding=body.held)
        if not body.held and (seating.is_host(roster, visit.key) or visit.table.host_away):
            return replace(roster, seats=tuple(replace(s, holding=False) for s in roster.seats))
        return roster

    await visit.table.reseat(change)
    return wire.Done()


@router.put("/pause")
async def pause_timer(visit: Visiting, body: wire.Pause) -> wire.Done:
    """Stop your seat's time while a shared device is on its way to you. It then starts anew."""

    def change(row: TableRow) -> Roster:
        seat, now = visit.player, time()
        if body.paused == (row.roster.seats[seat].clock_from > now):
            return row.roster
        # One pause to a wait, or a device left on its curtain would hold the table up for ever.
        if body.paused and row.roster.seats[
            seat
        ].clock_from >= visit.table.started.clock.wait_began(seat):
            return row.roster
        sockets = (set(watcher.keys) for watcher in visit.table.presence.watchers)
        devices = (
            {seating.find_seat(row.roster, key) for key in keys} - {None} for keys in sockets
        )
        if body.paused and not any(seat in seats and len(seats) > 1 for seats in devices):
            raise Refused("not-shared", "Time stops only for players who share a device.")
        start = now + _LONGEST_PAUSE_SECONDS * body.paused
        return seating.with_sitter(row.roster, seat, clock_from=start)

    await visit.table.reseat(change)
    return wire.Done()


def _own_or_hosted(visit: Visit, name: str, *, or_deputy: bool = False) -> int:
    roster, anyone = visit.table.row.roster, or_deputy and visit.table.host_away
    seating.player(roster, visit.key)
    seating.require_owner_or_host(roster, visit.key, visit.seat(name), or_any_player=anyone)
    return visit.seat(name)


def _token(visit: Visit, id: str | None) -> str:
    """Tokens are never stored, so a resend can get the same one only if its id decides it."""
    return key_of(f"token:{visit.table.row.code}:{id}")[:32] if id else new_token()


def _ticket(visit: Visit, token: str) -> wire.Ticket:
    seat = seating.player(visit.table.row.roster, key_of(token))
    return wire.Ticket(code=visit.table.row.code, seat=seat, token=token)


def _level(game: AnyGame, body: wire.NewBot) -> str:
    levels = (*game.bot_levels, *game.own_bots)
    if body.level not in levels:
        known = ", ".join(levels) or "none"
        raise Refused("no-such-bot", f"This game has no such bot. It has: {known}.")
    return body.level


def _require_person(roster: Roster, seat: int) -> None:
    if seating.sitter_at(roster, seat).key is None:
        raise Refused("nobody-there", "No person holds that seat. The host can reissue it.")
