"""Serves the built page."""

import os
from pathlib import Path

from fastapi import Response
from starlette.exceptions import HTTPException
from starlette.responses import FileResponse
from starlette.staticfiles import StaticFiles
from starlette.types import Receive, Scope, Send
from starlette.websockets import WebSocketClose

from tabletime.server.errors import Refused

PAGE = Path(__file__).parents[1] / "static"

# On Windows, `mimetypes` believes the registry, where any program may have called .js plain text.
_MEDIA_TYPES = {
    ".css": "text/css; charset=utf-8",
    ".html": "text/html; charset=utf-8",
    ".js": "text/javascript; charset=utf-8",
    ".svg": "image/svg+xml",
    ".woff2": "font/woff2",
}


class PageFiles(StaticFiles):
    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "websocket":
            return await WebSocketClose()(scope, receive, send)
        if scope["method"] not in ("GET", "HEAD"):
            raise HTTPException(404)
        return await super().__call__(scope, receive, send)

    async def get_response(self, path: str, scope: Scope) -> Response:
        response = await super().get_response(path, scope)
        # Vite puts a hash of its content in the name of every file in this folder.
        hashed = path.startswith(f"assets{os.sep}")
        response.headers["Cache-Control"] = "max-age=31536000, immutable" if hashed else "no-cache"
        if media_type := _MEDIA_TYPES.get(Path(path).suffix):
            response.headers["Content-Type"] = media_type
        return response


async def index() -> Response:
    if not (PAGE / "index.html").is_file():
        raise Refused("not-found", "The page has not been built. In the checkout, run: make page")
    return FileResponse(
        PAGE / "index.html", headers={"Cache-Control": "no-cache"}, media_type=_MEDIA_TYPES[".html"]
    )
