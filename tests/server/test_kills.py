"""F10: real servers are killed at random while clients play every game, resend and disconnect.

The long run: TABLETIME_KILLS=100 .venv/bin/pytest -s tests/server/test_kills.py
"""

import json
import os
import threading
import time
import uuid
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from dataclasses import dataclass, field
from random import Random

import httpx
import psutil
import pytest
from websockets.exceptions import WebSocketException

from tabletime.core.codec import to_data
from tabletime.games import GAME_IDS, load_game
from tests.clients import ok, started
from tests.servers import PATIENCE, ServerProcess, wait_until

KILLS = int(os.environ.get("TABLETIME_KILLS", "3"))
OUTAGE = (httpx.TransportError, WebSocketException, OSError)


@dataclass
class Witness:
    """What one table's clients were told."""

    players: list
    acknowledged: dict = field(default_factory=dict)
    refused: set = field(default_factory=set)
    views: dict = field(default_factory=dict)


class Party:
    """Plays one game at random, table after table, and insists on an answer to every move."""

    def __init__(self, server, game, seed):
        self.server, self.game, self.rng = server, load_game(game), Random(seed)
        self.tables = []

    def play(self, stop):
        while not stop.is_set():
            bots = self.game.bot_levels[:1]
            table = Witness(
                self.insist(lambda bots=bots: started(self.server, self.game.id, 3, bots))
            )
            self.tables.append(table)
            while not stop.is_set() and self.move(table):
                pass

    def move(self, table):
        waiting = self.insist(lambda: table.players[0].spectator.state)
        seats = [seat for seat in waiting["active_seats"] if seat < len(table.players)]
        if not seats:
            time.sleep(0.02)
            return not waiting["outcome"]
        seat = self.rng.choice(seats)
        player = table.players[seat]
        state = self.insist(lambda: player.state)
        table.views[seat, state["seq"]] = state["view"]
        if not state["actions"]:
            return True
        kind = self.rng.choice(sorted({action["type"] for action in state["actions"]}))
        action = self.rng.choice([action for action in state["actions"] if action["type"] == kind])
        if self.rng.random() < 0.1:
            # Usually out of turn, and so refused.
            player = self.rng.choice(table.players)
        self.send(table, player, {"id": uuid.uuid4().hex, "action": action})
        return True

    def send(self, table, player, move):
        if self.rng.random() < 0.15:
            with suppress(*OUTAGE), player.live() as live:
                live.send(move)
        send = self.rng.choice([by_socket, by_request])
        seq = self.insist(lambda: send(player, move))
        if seq is None:
            table.refused.add(move["id"])
            return
        table.acknowledged[move["id"]] = seq
        if self.rng.random() < 0.2:
            assert self.insist(lambda: by_request(player, move)) == seq

    def insist(self, attempt):
        deadline = time.monotonic() + PATIENCE
        while True:
            try:
                return attempt()
            except OUTAGE:
                assert time.monotonic() < deadline, "the server did not come back"
                time.sleep(0.1)

    @property
    def moves(self):
        return sum(len(table.acknowledged) for table in self.tables)


def by_request(player, move):
    reply = player.post("/actions", move)
    return None if reply.status_code == 409 else ok(reply)["seq"]


def by_socket(player, move):
    with player.live() as live:
        live.send(move)
        while (frame := json.loads(live.socket.recv(PATIENCE)))["type"] == "state":
            pass
    return frame.get("seq")


def check(server, table):
    record, rows = server.record(table.players[0].code)
    sent = {row.id: row.seq for row in rows if row.id}
    assert len(sent) == sum(1 for row in rows if row.id), "no move is in the log twice"
    assert sent == table.acknowledged, "the log has every acknowledged move, and no other"
    assert not table.refused & set(sent)
    positions = list(record.positions())
    for (seat, seq), view in table.views.items():
        assert to_data(positions[seq].view(seat)) == view, "replay gives the view that was sent"


@pytest.mark.soak
def test_f10_no_acknowledged_move_is_lost_when_the_server_is_killed(tmp_path):
    rng, stop, orphans = Random(10), threading.Event(), []
    with (
        ServerProcess(tmp_path / "tables.db", "--bot-pace", 0) as server,
        ThreadPoolExecutor(len(GAME_IDS)) as pool,
    ):
        parties = [Party(server, game, seed) for seed, game in enumerate(GAME_IDS)]
        playing = [pool.submit(party.play, stop) for party in parties]

        def every_party_plays_on():
            before = [party.moves for party in parties]
            wait_until(
                lambda: (
                    any(p.done() for p in playing)
                    or all(p.moves > n for p, n in zip(parties, before, strict=True))
                )
            )

        try:
            for _ in range(KILLS):
                every_party_plays_on()
                time.sleep(rng.uniform(0, 0.5))
                orphans += psutil.Process(server.process.pid).children()
                server.kill()
                server.start()
            every_party_plays_on()
        finally:
            stop.set()
        for party in playing:
            party.result()
    tables = [table for party in parties for table in party.tables]
    for table in tables:
        check(server, table)
        assert not any(player.token in server.output for player in table.players)
    assert "Traceback" not in server.output
    wait_until(lambda: not any(map(is_alive, orphans)), "killed servers' workers to end")
    refused, views = (
        sum(len(getattr(table, part)) for table in tables) for part in ("refused", "views")
    )
    moves = sum(party.moves for party in parties)
    print(f"{KILLS} kills, {len(tables)} tables, {moves} moves, {refused} refusals, {views} views")


def is_alive(process):
    with suppress(psutil.NoSuchProcess):
        return process.is_running() and process.status() != psutil.STATUS_ZOMBIE
    return False
