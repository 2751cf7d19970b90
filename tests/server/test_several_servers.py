"""Two servers that share one PostgreSQL database."""

import sys
from concurrent.futures import ThreadPoolExecutor

import pytest

from tests.clients import HTTP, ROLL, WAVE, ok, open_table, refusal, started
from tests.servers import ServerProcess, ServerThread, wait_until

DUEL_SERVER = (sys.executable, "-m", "tests.dice_duel_server")


@pytest.fixture(scope="module")
def pair(postgres):
    db = postgres.new_database()
    with ServerProcess(db, command=DUEL_SERVER) as one, ServerThread(db) as two:
        yield one, two


def test_players_on_different_servers_see_each_others_moves_and_presence(pair):
    one, two = pair
    ada = open_table(one, target=20)
    bo = ada.on(two).join("Bo")
    with ada.live() as here, bo.live() as there:
        for live in (here, there):
            live.until(lambda frame: all(seat["connected"] for seat in frame["table"]["seats"]))
        ok(ada.post("/start"))
        state = there.until(lambda frame: frame["view"])
        while not state["outcome"]:
            seq = ok((ada, bo)[state["active_seats"][0]].act(ROLL))["seq"]
            state = here.at(seq)
            assert there.at(seq)["view"]["scores"] == state["view"]["scores"]


def test_f5_moves_and_resends_that_race_across_servers_each_land_once(pair):
    ada, _ = started(pair[0])
    sends = [(ada.on(server), f"wave-{n}") for n in range(10) for server in pair]
    with ThreadPoolExecutor(8) as pool:
        seqs = list(pool.map(lambda send: ok(send[0].act(WAVE, send[1]))["seq"], sends))
    assert seqs[::2] == seqs[1::2]
    assert sorted(seqs[::2]) == list(range(1, 11))


def test_f6_a_token_freed_on_one_server_is_dead_on_the_other(pair):
    one, two = pair
    ada, bo = started(one)
    ok(bo.on(two).act(WAVE))
    ok(ada.post("/seats/1/token"))
    assert refusal(bo.on(two).act(WAVE)) == (401, "bad-token")


def test_a_bots_turn_and_a_timeout_each_happen_once(pair):
    one, two = pair
    [ada] = started(one, people=1, bots=["easy"], timer=0.3)
    with ada.live() as here, ada.on(two).live() as there:
        here.at(6)
        there.at(6)
    ok(ada.post("/end"))
    assert [move.seat for move in one.record(ada.code)[0].moves[:6]] == [0, 1] * 3


@pytest.mark.soak
def test_killing_one_server_strands_nobody(pair):
    one, two = pair
    [ada] = started(one, people=1, bots=["easy"], timer=0.3)
    one.kill()
    killed_at = len(two.record(ada.code)[0].moves)
    wait_until(lambda: len(two.record(ada.code)[0].moves) >= killed_at + 2, "the other server")
    ok(ada.on(two).post("/resign"))
    one.start()


def test_a_lost_database_refuses_the_move_and_play_goes_on_once_it_is_back(pair, postgres):
    one, two = pair
    ada, bo = started(one)
    with bo.on(two).live() as live:
        live.until()
        postgres.stop()
        try:
            assert refusal(ada.act(ROLL, "first")) == (503, "unavailable")
            assert HTTP.get(f"{one.url}/healthz").status_code == 503
            assert ada.state["seq"] == 0
        finally:
            postgres.start()
        assert ok(ada.act(ROLL, "first")) == {"seq": 1}
        assert live.at(1)["active_seats"] == [1]
