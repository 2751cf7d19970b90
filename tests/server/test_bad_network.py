"""Two devices a seat, on a network that doubles, delays and drops what they send."""

from collections import Counter
from random import Random

import pytest

from tests.clients import WAVE, ok, open_table


class Network:
    """Sends each wish until it is answered. Copies stay behind, and arrive at any later time."""

    def __init__(self, rng):
        self.rng = rng
        self.strays = []
        self.ids = 0

    def new_id(self):
        self.ids += 1
        return f"request-{self.ids:012}"

    def send(self, player, method, path, body=None):
        while True:
            self.deliver(self.rng.randrange(2))
            self.strays += [(player, method, path, body)] * (self.rng.random() < 0.4)
            if self.rng.random() < 0.2:
                continue
            reply = player.send(method, path, body)
            assert reply.status_code < 500, reply.text
            if self.rng.random() > 0.2:
                return reply

    def deliver(self, most):
        self.rng.shuffle(self.strays)
        for _ in range(min(most, len(self.strays))):
            player, *request = self.strays.pop()
            assert player.send(*request).status_code < 500


class Device:
    """It acts on what it last saw, which is often out of date."""

    def __init__(self, player, network):
        self.player, self.network = player, network
        self.look()

    def look(self):
        self.state = self.player.state
        self.notes = ok(self.player.send("GET", "/notes"))["document"]

    def send(self, method, path, **body):
        return self.network.send(self.player, method, path, {"id": self.network.new_id(), **body})

    def write(self, add, erase):
        lines = self.notes["text"].splitlines() if self.notes else []
        text = "\n".join([line for line in lines if line != erase] + [add])
        reply = self.send("PATCH", "/notes", base=self.notes, document={"text": text})
        self.notes = ok(reply)["document"]


def fill_the_lobby(server, network):
    ada = open_table(server)
    host = Device(ada, network)
    ok(host.send("POST", "/bots", level="easy"))
    claim = {"id": network.new_id(), "name": "Bo"}
    bo = ada.holding(ok(network.send(ada.spectator, "POST", "/seats", claim)))
    network.send(ada, "DELETE", f"/seats/{ada.seats[1]['id']}")
    bo = bo.holding(ok(host.send("POST", f"/seats/{ada.seats[1]['id']}/token")))
    network.deliver(99)
    assert [seat["name"] for seat in bo.seats] == ["Ada", "Bo"]
    ok(ada.post("/start"))
    return ada, bo


@pytest.mark.parametrize(
    "seed", [1, *(pytest.param(n, marks=pytest.mark.soak) for n in range(2, 12))]
)
def test_nobodys_intent_or_notes_are_lost_or_doubled(server, seed):
    rng = Random(seed)
    network = Network(rng)
    players = fill_the_lobby(server, network)
    devices = [Device(player, network) for player in players * 2]
    done, written = Counter(), {0: set(), 1: set()}
    for step in range(50):
        device = rng.choice(devices)
        if rng.random() < 0.6:
            device.look()
        seen, wish = device.state, rng.choice(["wave", "wave", "undo", "skip", "note", "note"])
        if wish == "note":
            lines = device.notes["text"].splitlines() if device.notes else []
            erase = rng.choice([None, *lines]) if rng.random() < 0.4 else None
            device.write(f"line {step}", erase)
            written[seen["you"]] = written[seen["you"]] - {erase} | {f"line {step}"}
            continue
        if wish == "wave":
            reply = device.send("POST", "/actions", action=WAVE, seq=seen["seq"])
        elif wish == "undo":
            reply = device.send("POST", "/undo", seq=seen["undo"] or 0)
        else:
            reply = device.send("POST", f"/seats/{seen['active_seats'][0]}/skip", seq=seen["seq"])
        done[wish] += reply.status_code == 200
    network.deliver(999)

    moves = server.record(players[0].code)[0].moves
    causes = Counter({"play": done["wave"], "undo": done["undo"], "skip": done["skip"]})
    assert Counter(move.cause for move in moves) == causes
    assert players[0].state["view"]["waves"] == done["wave"] - done["undo"] > 0
    for seat, player in enumerate(players):
        text = ok(player.send("GET", "/notes"))["document"]["text"]
        assert sorted(text.splitlines()) == sorted(written[seat])
