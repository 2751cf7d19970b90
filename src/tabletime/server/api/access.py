"""What a route needs to know first: who is calling, and about which table."""

import time
from dataclasses import dataclass
from typing import Annotated, Any

from fastapi import Depends, Path, Request, Response
from fastapi.security import HTTPAuthorizationCredentials, HTTPBearer
from starlette.requests import HTTPConnection

from tabletime.core.codec import to_json
from tabletime.server.clients import Client
from tabletime.server.errors import Refused
from tabletime.server.services import Services
from tabletime.server.tables import seating
from tabletime.server.tables.table import Table
from tabletime.server.tables.tokens import key_of
from tabletime.store.errors import Unavailable

_bearer = HTTPBearer(auto_error=False, description="A seat's token. Without one, you watch.")
_PROXY_HEADERS = ("x-forwarded-for", "x-forwarded-host", "x-real-ip", "forwarded")


@dataclass(frozen=True, slots=True)
class Caller:
    services: Services
    client: Client


@dataclass(frozen=True, slots=True)
class Visit(Caller):
    table: Table
    key: str | None

    @property
    def viewer(self) -> int | None:
        return seating.viewer(self.table.row.roster, self.key)

    @property
    def player(self) -> int:
        return seating.player(self.table.row.roster, self.key)

    def seat(self, name: int | str) -> int:
        return seating.seat_named(self.table.row.roster, name)

    def may_go_on_without(self, name: int | str) -> bool:
        """Whether any player may skip this seat, or give it a bot: a rival must gain nothing."""
        table, seat = self.table, self.seat(name)
        roster = table.row.roster
        has_say = roster.turn_clock or seat in table.presence.anywhere(roster)
        return table.host_away and (roster.seats[seat].bot is not None or not has_say)

    def require_host_or_deputy(self) -> None:
        """While the host is away, any player may do what keeps the game going."""
        seating.require_host(self.table.row.roster, self.key, or_any_player=self.table.host_away)


def caller_of(connection: HTTPConnection) -> Caller:
    services: Services = connection.app.state.services
    address = connection.client.host if connection.client else ""
    forwarded = any(header in connection.headers for header in _PROXY_HEADERS)
    return Caller(services, services.clients.at(address, forwarded))


async def visit_table(caller: Caller, code: str, key: str | None, *, latest: bool = True) -> Visit:
    """Find a table. After too many wrong guesses, only a good token shows that one exists."""
    guesses = caller.client.wrong_codes
    try:
        table = await caller.services.registry.find(code)
    except Refused as refusal:
        if refusal.code == "no-such-table":
            guesses.spend()
        raise
    # A token that we do not know may have come from another server, or from `tabletime recover`.
    unknown = key is not None and seating.find_seat(table.row.roster, key) is None
    if unknown or (latest and caller.services.database.is_shared):
        try:
            await table.sync()
        except Unavailable:
            # Without a database, what is in memory is still worth showing.
            if unknown:
                raise
    if table.closed:
        raise table.closed
    seat = seating.find_seat(table.row.roster, key)
    if seat is None:
        guesses.check()
    elif table.row.roster.seats[seat].invited:
        await table.reseat(lambda row: seating.arrive(row.roster, key))
    elif seating.is_host(table.row.roster, key):
        table.host_seen_at = time.monotonic()
    return Visit(caller.services, caller.client, table, key)


async def _caller(request: Request) -> Caller:
    return caller_of(request)


async def _key(
    bearer: Annotated[HTTPAuthorizationCredentials | None, Depends(_bearer)],
) -> str | None:
    return key_of(bearer.credentials) if bearer else None


SeatPath = Annotated[str, Path(description="The seat's `id`, or its number.")]
Calling = Annotated[Caller, Depends(_caller)]
Key = Annotated[str | None, Depends(_key)]


async def _visit(request: Request, code: str, key: Key) -> Visit:
    # Writes catch up inside their transaction.
    return await visit_table(
        caller_of(request),
        code,
        key,
        latest=request.method == "GET" or "/queries/" in request.url.path,
    )


Visiting = Annotated[Visit, Depends(_visit)]


def json_reply(data: Any, **headers: str) -> Response:
    """For bodies that hold a game's own types, which FastAPI would only slow down."""
    return Response(to_json(data), media_type="application/json", headers=headers)
