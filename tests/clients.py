"""Plays at a server through its public routes, as any program could."""

import json
import uuid
from contextlib import contextmanager
from dataclasses import dataclass, replace

import httpx
from websockets.sync.client import connect

from tests.servers import PATIENCE

# One client for all: making one costs more than most requests. No connection outlives a restart.
HTTP = httpx.Client(
    timeout=PATIENCE,
    trust_env=False,
    verify=False,
    limits=httpx.Limits(max_keepalive_connections=0),
)
ROLL = {"type": "roll"}
WAVE = {"type": "wave"}


def ok(reply):
    assert reply.status_code == 200, reply.text
    return reply.json()


def refusal(reply):
    """The status and code of a refused request, which must come with a sentence."""
    error = reply.json()["error"]
    assert " " in error["message"]
    assert error["message"].endswith((".", "?"))
    return reply.status_code, error["code"]


@dataclass(frozen=True)
class Player:
    url: str
    code: str
    token: str | None = None

    def send(self, method, path="", body=None, **extra):
        headers = {"Authorization": f"Bearer {self.token}"} if self.token else {}
        headers |= extra.pop("headers", {})
        return HTTP.request(
            method, f"{self.url}/api/tables/{self.code}{path}", json=body, headers=headers, **extra
        )

    def post(self, path, body=None):
        return self.send("POST", path, body)

    def put(self, path, body):
        return self.send("PUT", path, body)

    def act(self, action, id=None):
        return self.post("/actions", {"id": id or uuid.uuid4().hex, "action": action})

    def join(self, name):
        return self.holding(ok(self.spectator.post("/seats", {"name": name})))

    def holding(self, ticket):
        return replace(self, token=ticket["token"])

    def on(self, server):
        return replace(self, url=server.url)

    @property
    def spectator(self):
        return replace(self, token=None)

    @property
    def state(self):
        return ok(self.send("GET"))

    @property
    def seats(self):
        return self.state["table"]["seats"]

    @contextmanager
    def live(self, *also, **extra):
        """A socket opened as the page opens it."""
        tokens = [f"token.{player.token}" for player in (self, *also) if player.token]
        address = f"ws{self.url.removeprefix('http')}/api/tables/{self.code}/live"
        with connect(
            address,
            subprotocols=["tabletime", *tokens],
            proxy=None,
            open_timeout=PATIENCE,
            close_timeout=0.2,
            **extra,
        ) as socket:
            yield Live(socket)


class Live:
    def __init__(self, socket):
        self.socket = socket
        self.raw = []
        self.log = []

    def send(self, frame):
        self.socket.send(json.dumps(frame))

    def until(self, wanted=lambda frame: True, type="state"):
        while True:
            self.raw.append(self.socket.recv(PATIENCE))
            frame = json.loads(self.raw[-1])
            if frame["type"] == "state":
                self.log = ([] if frame["fresh"] else self.log) + frame["log"]
            if frame["type"] == type and wanted(frame):
                return frame

    def at(self, seq):
        return self.until(lambda frame: frame["seq"] >= seq)


def try_open(server, game="duel", name="Ada", headers=None, **options):
    body = {"game": game, "name": name, "options": options}
    return HTTP.post(f"{server.url}/api/tables", json=body, headers=headers)


def open_table(server, game="duel", name="Ada", **options):
    ticket = ok(try_open(server, game, name, **options))
    return Player(server.url, ticket["code"], ticket["token"])


def started(server, game="duel", people=2, bots=(), **options):
    host = open_table(server, game, **options)
    players = [host, *(host.join(name) for name in ["Bo", "Cy", "Di", "Ed"][: people - 1])]
    for level in bots:
        ok(host.post("/bots", {"level": level}))
    ok(host.post("/start"))
    return players
