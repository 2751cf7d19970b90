"""A throwaway server on loopback, and a seat at it, for the scripts beside this one."""

import subprocess
import tempfile
import uuid
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from typing import Any

import httpx


@contextmanager
def serving(command: str, *flags: str) -> Iterator[httpx.Client]:
    quiet = ["--port", "0", "--db", "tables.db", "--no-browser", "--no-stock"]
    with tempfile.TemporaryDirectory() as scratch:
        server = subprocess.Popen(
            [command, *quiet, *flags], cwd=scratch, stdout=subprocess.PIPE, text=True
        )
        try:
            assert server.stdout is not None
            address = server.stdout.readline().split()[-1]
            with httpx.Client(base_url=address, timeout=60, trust_env=False) as http:
                yield http
        finally:
            server.terminate()
            server.wait()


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
