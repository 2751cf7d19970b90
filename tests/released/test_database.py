"""Tables as version 1 left them: every token opens what it did then, and play goes on.

Version 1's server wrote `database/tables.db.gz`. `tables.json.gz` holds what it then told each
token and a spectator, scores included. Neither is ever regenerated.
"""

import gzip
import json
from pathlib import Path

import pytest

from tabletime.games import GAME_IDS, load_game
from tabletime.server.settings import Limits
from tests.clients import Player, ok, refusal
from tests.servers import ServerThread, wait_until

FIXTURES = Path(__file__).with_name("database")
TABLES = json.loads(gzip.decompress((FIXTURES / "tables.json.gz").read_bytes()))


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    db = tmp_path_factory.mktemp("released") / "tables.db"
    db.write_bytes(gzip.decompress((FIXTURES / "tables.db.gz").read_bytes()))
    games = [load_game(id) for id in GAME_IDS]
    # The lobby is older than any that a server keeps.
    with ServerThread(db, games, bot_pace=0, limits=Limits(lobby_seconds=1e10)) as made:
        yield made


def differences(then, now, path=""):
    """Where `now` breaks with `then`. It may have more keys, and word its sentences otherwise."""
    if isinstance(then, dict) and isinstance(now, dict):
        for key, value in then.items():
            yield from differences(value, now.get(key, "missing"), f"{path}/{key}")
    elif isinstance(then, list) and isinstance(now, list) and len(then) == len(now):
        for index, pair in enumerate(zip(then, now, strict=True)):
            yield from differences(*pair, f"{path}/{index}")
    elif then != now and not all(isinstance(text, str) and " " in text for text in (then, now)):
        yield path, then, now


def found_as_it_was(server, name):
    """Checks a table for all who came to it, and gives its players."""
    table, players = TABLES[name], []
    for visitor in table["visitors"]:
        player = Player(server.url, table["code"], visitor["token"])
        then, now = dict(visitor["state"]), player.state
        for action in then.pop("actions"):
            assert any(not list(differences(action, offered)) for offered in now["actions"])
        assert not list(differences(then, now))
        assert not list(differences(visitor["log"], ok(player.send("GET", "/log"))))
        if visitor["notes"]:
            notes = ok(player.send("GET", "/notes"))["document"]
            assert not list(differences(visitor["notes"], notes))
            assert notes["text"] == visitor["notes"]["text"]
        players += [player] if player.token else []
    for token in table["dead_tokens"]:
        assert refusal(Player(server.url, table["code"], token).send("GET")) == (401, "bad-token")
    if move := table["last_move"]:
        assert ok(players[move["seat"]].act({}, move["id"])) == {"seq": move["seq"]}
    return players


def play_until(players, wanted):
    def step():
        for player in players:
            state = player.state
            if wanted(state):
                return True
            if state["you"] in state["active_seats"]:
                ok(player.act(state["actions"][0]))
        return False

    wait_until(step)


def test_a_bot_that_was_held_plays_on_once_it_is_released(server):
    players = found_as_it_was(server, "kronologic, with a bot, a hold and notes")
    play_until(players, lambda state: state["active_seats"] == [2])
    held_at = players[0].state["seq"]
    ok(players[1].put("/hold", {"held": False}))
    wait_until(lambda: players[0].state["seq"] > held_at, "the bot's move")


def test_a_replaced_token_stays_dead_and_its_successor_plays_on(server):
    players = found_as_it_was(server, "chronos, with a bot and a replaced token")
    for seat in (1, 0, 1):
        play_until(players, lambda state, seat=seat: state["active_seats"] == [seat])


def test_a_borrowed_seat_is_still_lent(server):
    host, _, borrower = found_as_it_was(server, "adventure, with a loan")
    play_until([host], lambda state: 1 in state["active_seats"])
    state = borrower.state
    assert ok(borrower.act(state["actions"][0])) == {"seq": state["seq"] + 1}


def test_a_lobby_starts_with_the_options_that_it_had(server):
    host, _ = found_as_it_was(server, "the lobby of its rematch")
    assert ok(host.send("GET", "/options")) == {"options": {"scenario": "easy"}}
    ok(host.post("/start"))
    assert host.state["table"]["status"] == "playing"


@pytest.mark.parametrize("name", ["chronos, finished", "kronologic, ended by its host"])
def test_a_game_that_was_over_replays_to_its_last_view(server, name):
    host, *_ = found_as_it_was(server, name)
    state = host.state
    assert ok(host.send("GET", f"/replay/{state['seq']}"))["view"] == state["view"]
    assert len(ok(host.send("GET", "/export"))["moves"]) == state["seq"]
