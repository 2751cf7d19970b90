"""A locker holds a browser's seats and medals, encrypted with a secret that is stored hashed.

A personal link that would be long carries only the secret. So does a cookie, which Safari spares
when it clears what scripts have stored.
"""

import asyncio
from typing import Annotated

from fastapi import APIRouter, Cookie, Request, Response
from pydantic import BaseModel, Field

from tabletime.server import wire
from tabletime.server.api.access import Calling
from tabletime.server.errors import Refused
from tabletime.server.tables.tokens import key_of
from tabletime.store.lockers import KEPT_SECONDS, LockerStore

router = APIRouter(prefix="/api/locker", tags=["server"])

Secret = Annotated[str, Field(pattern=r"^[A-Za-z0-9_-]{43}$", description="Chosen by the client.")]


class Locker(wire.Request):
    secret: Secret
    sealed: Annotated[str, Field(pattern=r"^[A-Za-z0-9_-]+$", max_length=400_000)]


class Opening(wire.Request):
    secret: Secret | None = Field(None, description="By default, the one in the cookie.")


class Opened(BaseModel):
    locker: Locker | None


@router.put("/contents")
async def save_locker(
    caller: Calling, request: Request, response: Response, body: Locker
) -> wire.Done:
    """Replace what the secret's locker holds, and set the secret as a cookie."""
    store, key = LockerStore(caller.services.database), key_of(body.secret)
    if await asyncio.to_thread(store.read, key) is None:
        caller.client.new_lockers.spend()
    if not await asyncio.to_thread(store.save, key, body.sealed):
        raise Refused("server-full", "The server has no room for more personal links.")
    # With no path, a browser sends it only under .../api/locker/, wherever a proxy has put that.
    response.set_cookie(
        "tabletime_locker",
        body.secret,
        max_age=KEPT_SECONDS,
        path=None,
        secure=request.url.scheme == "https",
        httponly=True,
        samesite="strict",
    )
    return wire.Done()


@router.post("/open")
async def open_locker(
    caller: Calling, body: Opening, tabletime_locker: Annotated[str | None, Cookie()] = None
) -> Opened:
    """What a locker holds, or null. It is a POST, because no URL may hold the secret."""
    secret = body.secret or tabletime_locker or ""
    sealed = await asyncio.to_thread(LockerStore(caller.services.database).read, key_of(secret))
    return Opened(locker=Locker(secret=secret, sealed=sealed) if sealed else None)
