"""Seats clients at a server, and times their moves."""

import asyncio
import json
import sys
import time
from collections.abc import AsyncIterator, Sequence
from contextlib import AsyncExitStack, asynccontextmanager, suppress
from dataclasses import dataclass
from pathlib import Path
from random import Random
from typing import Any

import httpx
import psutil
from pydantic_core import from_json
from websockets.asyncio.client import ClientConnection, connect
from websockets.typing import Subprotocol

from scripts.processes import PATIENCE, Served

CHRONOS = {"quick_start": True}


def relay(database: Path) -> Served:
    return Served(sys.executable, "-m", "benchmarks.server.relay", database)


def megabytes(server: psutil.Process) -> float:
    """The resident memory of a server and its workers."""
    total = 0
    for process in (server, *server.children(recursive=True)):
        with suppress(psutil.NoSuchProcess):
            total += process.memory_info().rss
    return total / 1e6


@dataclass
class Table:
    code: str
    tokens: list[str]


class Guests:
    """The clients of one server. Their sockets close together."""

    def __init__(self, port: int, http: httpx.AsyncClient, sockets: AsyncExitStack) -> None:
        self._port = port
        self._http = http
        self._sockets = sockets

    async def send(self, method: str, path: str, body: object = None, token: str = "") -> Any:
        headers = {"Authorization": f"Bearer {token}"} if token else {}
        reply = await self._http.request(method, f"/api/tables{path}", json=body, headers=headers)
        return reply.raise_for_status().json()

    async def start_table(
        self, game: str, people: int, options: object = None, bots: Sequence[str] = ()
    ) -> Table:
        host = await self.send("POST", "", {"game": game, "name": "P0", "options": options or {}})
        table = Table(host["code"], [host["token"]])
        for seat in range(1, people):
            ticket = await self.send("POST", f"/{table.code}/seats", {"name": f"P{seat}"})
            table.tokens.append(ticket["token"])
        for level in bots:
            await self.send("POST", f"/{table.code}/bots", {"level": level}, host["token"])
        await self.send("POST", f"/{table.code}/start", None, host["token"])
        return table

    async def connect(self, table: Table, changes: bool = False) -> list["Line"]:
        query = "?changes=1" * changes
        address = f"ws://127.0.0.1:{self._port}/api/tables/{table.code}/live{query}"
        offers = (
            [Subprotocol("tabletime"), Subprotocol(f"token.{token}")] for token in table.tokens
        )
        sockets = [
            await self._sockets.enter_async_context(
                connect(
                    address,
                    subprotocols=offer,
                    proxy=None,
                    ping_interval=None,
                    max_queue=None,
                    close_timeout=0,
                )
            )
            for offer in offers
        ]
        return [Line(socket) for socket in sockets]


@asynccontextmanager
async def guests_at(port: int) -> AsyncIterator[Guests]:
    http = httpx.AsyncClient(base_url=f"http://127.0.0.1:{port}", timeout=PATIENCE, trust_env=False)
    async with http, AsyncExitStack() as sockets:
        yield Guests(port, http, sockets)


class Line:
    """One socket, and the last state that it was told."""

    def __init__(self, socket: ClientConnection) -> None:
        self.socket = socket
        self.state: dict[str, Any] = {"seq": -1}
        self.bytes = 0

    async def reach(self, seq: int) -> dict[str, Any]:
        while self.state["seq"] < seq:
            text = await self.socket.recv(decode=False)
            self.bytes += len(text)
            frame = from_json(text)
            if frame["type"] in ("refused", "closed"):
                raise RuntimeError(frame["error"]["message"])
            if frame["type"] == "state":
                self.state = frame
            elif frame["type"] == "changes":
                self.state |= frame["state"]
                self.state["view"] |= frame["view"]
                for field, items in frame["items"].items():
                    for index, item in items.items():
                        self.state["view"][field][int(index)] = item
        return self.state


async def play_move(lines: Sequence[Line], seat: int, seq: int, action: object) -> float:
    """Send move number `seq`. Gives the seconds until the last socket had it."""
    began = time.perf_counter()
    await lines[seat].socket.send(json.dumps({"type": "act", "id": str(seq), "action": action}))
    async with asyncio.timeout(PATIENCE):
        for line in lines:
            await line.reach(seq)
    return time.perf_counter() - began


class Party:
    """Four people who make random moves at Chronos."""

    def __init__(self, lines: list[Line], rng: Random) -> None:
        self._lines = lines
        self.rng = rng

    @classmethod
    async def seat(cls, guests: Guests, rng: Random, changes: bool) -> "Party":
        lines = await guests.connect(await guests.start_table("chronos", 4, CHRONOS), changes)
        for line in lines:
            await line.reach(0)
            line.bytes = 0
        return cls(lines, rng)

    @property
    def bytes(self) -> int:
        return sum(line.bytes for line in self._lines)

    async def move(self) -> float:
        seat = self._lines[0].state["active_seats"][0]
        state = self._lines[seat].state
        return await play_move(
            self._lines, seat, state["seq"] + 1, self.rng.choice(state["actions"])
        )
