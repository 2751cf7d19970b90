"""A throwaway server on loopback, and a seat at it, for the scripts beside this one."""

import tempfile
import uuid
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import httpx

from scripts.processes import Served


@contextmanager
def serving(command: str, *flags: str) -> Iterator[httpx.Client]:
    quiet = ["--db", "tables.db", "--no-browser", "--no-stock"]
    with (
        tempfile.TemporaryDirectory() as scratch,
        Served(command, *quiet, *flags, folder=Path(scratch)) as server,
        server.client() as http,
    ):
        yield http


@dataclass(frozen=True)
class Seat:
    http: httpx.Client
    code: str
    token: str

    @classmethod
    def host(cls, http: httpx.Client, game: str, options: object) -> "Seat":
        body = {"game": game, "name": "Host", "options": options}
        ticket = http.post("/api/tables", json=body).raise_for_status().json()
        return cls(http, ticket["code"], ticket["token"])

    def invite(self, name: str) -> "Seat":
        return Seat(self.http, self.code, self.send("POST", "/seats", {"name": name})["token"])

    def send(self, method: str, path: str = "", body: object = None) -> Any:
        headers = {"Authorization": f"Bearer {self.token}"}
        reply = self.http.request(
            method, f"/api/tables/{self.code}{path}", json=body, headers=headers
        )
        return reply.raise_for_status().json()

    def act(self, action: object) -> Any:
        return self.send("POST", "/actions", {"id": uuid.uuid4().hex, "action": action})
