"""Routes about the server as a whole."""

import asyncio
from functools import partial
from typing import Any

from fastapi import APIRouter, Response

from tabletime.server import wire
from tabletime.server.api.access import Calling, json_reply
from tabletime.server.work.jobs import qr_svg

router = APIRouter(tags=["server"])

SVG_REPLY: dict[int | str, dict[str, Any]] = {200: {"content": {"image/svg+xml": {}}}}


@router.head("/healthz", include_in_schema=False)
@router.get("/healthz")
async def health(caller: Calling) -> dict[str, str]:
    """200 once the database answers."""
    await asyncio.to_thread(caller.services.store.versions, [])
    return {"status": "ok"}


@router.get("/api/server")
async def describe_server(caller: Calling) -> wire.ServerInfo:
    """The games, and how other devices can reach this server."""
    settings = caller.services.settings
    games = [
        wire.GameInfo(
            id=game.id,
            title=game.title,
            has_secrets=game.has_secrets,
            bot_levels=(*game.bot_levels, *game.own_bots),
        )
        for game in caller.services.games.values()
    ]
    return wire.ServerInfo(
        games=games,
        has_password=settings.password is not None,
        loopback_only=settings.loopback_only,
        lan_url=settings.lan_url,
        lan_urls=settings.lan_urls if caller.client.is_local else {},
        watch=settings.watch,
    )


@router.get("/api/games/{game}", response_model=Any)
async def read_catalogue(caller: Calling, game: str) -> Response:
    """The scenarios, variants or adventures that this game's options can name."""
    services = caller.services
    if warming := services.warming.get(game):
        return json_reply(await asyncio.shield(warming))
    job = partial(services.registry.game(game).catalogue, services.settings.library)
    return json_reply(await caller.client.set_up(services.setters, job))


@router.post("/api/qr", response_class=Response, responses=SVG_REPLY)
async def draw_qr_code(caller: Calling, body: wire.QrText) -> Response:
    """A QR code of a link. It is a POST, because a link can hold a token."""
    picture = await caller.client.set_up(caller.services.setters, partial(qr_svg, body.text))
    return Response(picture, media_type="image/svg+xml")
