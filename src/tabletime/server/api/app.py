"""The ASGI application: routes, error replies and the page."""

import re
from typing import Any

from fastapi import Depends, FastAPI, Request, Response, WebSocket
from fastapi.exceptions import RequestValidationError
from starlette.exceptions import HTTPException
from starlette.middleware.gzip import GZipMiddleware
from starlette.types import Receive, Scope, Send

from tabletime.core import TabletimeError
from tabletime.core.codec import adapter, describe_faults
from tabletime.server import wire
from tabletime.server.api import (
    chat,
    live,
    locker,
    notes,
    owner,
    page,
    play,
    poll,
    room,
    seats,
    site,
    tables,
    workshop,
)
from tabletime.server.api.guard import Guard, error_reply
from tabletime.server.api.password import guard_uploads
from tabletime.server.errors import Refused, server_error
from tabletime.server.services import Services

_LIVE = re.compile(r"/api/tables/([^/]+)/live")

_DESCRIPTION = """\
A seat is a token, sent as `Authorization: Bearer`. A refused request changes nothing, and its
reply has a stable `error.code`.

`WS /api/tables/{code}/live` pushes a `StateFrame` on connecting and after every change. It takes
an `ActFrame` or a `PingFrame`, and answers with an `AcceptedFrame`, a `RefusedFrame` or a
`PongFrame`. A browser offers the subprotocols `tabletime` and `token.<token>` as its credentials.
With `?changes=1`, most states after the first come as a `ChangesFrame`.
"""


def create_app(services: Services) -> FastAPI:
    refusal: dict[str, Any] = {"model": wire.Refusal, "description": "Refused. Nothing changed."}
    app = _Application(
        title="Tabletime",
        version="1",
        description=_DESCRIPTION,
        lifespan=lambda _: services.running(),
        # The interactive pages would load their script from another host.
        docs_url=None,
        redoc_url=None,
        redirect_slashes=False,
        responses={"4XX": refusal, "503": refusal},
        generate_unique_id_function=lambda route: route.name,
        exception_handlers=dict.fromkeys(
            (TabletimeError, RequestValidationError, HTTPException, Exception), _refuse
        ),
    )
    app.state.services = services
    for routes in (play, notes, seats, tables, room, chat, owner, site, locker, poll, workshop):
        app.include_router(routes.router, dependencies=[Depends(guard_uploads)])
    app.add_api_route("/", page.index, methods=["GET", "HEAD"], include_in_schema=False)
    if page.PAGE.is_dir():
        app.router.default = page.PageFiles(directory=page.PAGE)
    app.add_middleware(GZipMiddleware, minimum_size=4096, compresslevel=4)
    app.add_middleware(Guard, settings=services.settings)
    return app


class _Application(FastAPI):
    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        """Sockets skip the layers made for HTTP, which every frame would have to pass through."""
        if scope["type"] == "websocket":
            path = scope["path"].removeprefix(self.state.services.settings.base_path)
            if found := _LIVE.fullmatch(scope["path"]) or _LIVE.fullmatch(path):
                return await live.live(WebSocket({**scope, "app": self}, receive, send), found[1])
        return await super().__call__(scope, receive, send)

    def openapi(self) -> dict[str, Any]:
        """OpenAPI has no words for sockets, so the frames are listed among the schemas."""
        document = super().openapi()
        schemas = document["components"]["schemas"]
        frames = adapter(wire.ClientFrame | wire.ServerFrame).json_schema(
            ref_template="#/components/schemas/{model}"
        )
        schemas.update(frames["$defs"] | schemas)
        return document


async def _refuse(_request: Request, error: Exception) -> Response:
    if isinstance(error, TabletimeError):
        return error_reply(error)
    if isinstance(error, RequestValidationError):
        faults = error.errors()
        if faults[0]["type"] == "json_invalid":
            return error_reply(_not_json())
        # FastAPI leaves a body unparsed unless it is declared to be JSON.
        if isinstance(error.body, bytes):
            return error_reply(
                Refused("malformed-request", "Send the body with Content-Type: application/json.")
            )
        return error_reply(
            Refused("bad-request", f"Cannot read the request: {describe_faults(faults)}.")
        )
    if not isinstance(error, HTTPException):
        return error_reply(server_error())
    if error.status_code == 405:
        reply = error_reply(Refused("wrong-method", "This address does not take that method."))
        reply.headers.update(error.headers or {})
        return reply
    return error_reply(
        _not_json()
        if error.status_code == 400
        else Refused("not-found", "There is nothing at this address.")
    )


def _not_json() -> Refused:
    return Refused("malformed-request", "The request's body is not valid JSON.")
