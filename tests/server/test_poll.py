from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace

import pytest

from tabletime.server.api import poll as polling
from tests.clients import ROLL, ok, open_table, refusal, started
from tests.servers import wait_until


def poll(player, before=None, **more):
    return ok(player.post("/poll", {"mark": before and before["mark"], **more}))


def connected(player):
    return [seat["connected"] for seat in player.seats]


@pytest.fixture
def brief(monkeypatch):
    monkeypatch.setattr(polling, "HOLD_SECONDS", 0.05)
    monkeypatch.setattr(polling, "REST_SECONDS", 0.5)


def test_a_poll_gives_each_seat_just_what_its_socket_would(server):
    ada, bo = started(server)
    ok(ada.act(ROLL))
    with ada.live(bo) as present:
        present.until()
        for player in (ada, bo, ada.spectator):
            with player.live() as live:
                frame, polled = live.until(), poll(player)
            assert polled == frame | {key: polled[key] for key in ("mark", "seconds_left")}


def test_a_poll_waits_for_a_move_and_brings_only_the_new_entries(server, monkeypatch):
    monkeypatch.setattr(polling, "HOLD_SECONDS", 60)
    ada, bo = started(server)
    ok(ada.act(ROLL))
    first = poll(ada)
    with ThreadPoolExecutor() as pool:
        waiting = pool.submit(poll, ada, first)
        ok(bo.act(ROLL))
    second = waiting.result()
    assert (first["fresh"], second["fresh"], second["seq"]) == (True, False, 2)
    assert second["log"]
    assert first["log"] + second["log"] == ok(ada.send("GET", "/log"))


def test_a_quiet_table_answers_in_time_and_a_log_that_differs_is_replaced(server, brief):
    ada, _ = started(server)
    ok(ada.act(ROLL))
    first = poll(ada)
    assert poll(ada, first)["log"] == []
    other = poll(ada, {"mark": f"{len(first['log'])}.0.0"})
    assert (other["fresh"], other["log"]) == (True, first["log"])


def test_polling_seats_are_connected_until_the_polls_stop(server, brief):
    ada, bo, _ = started(server, people=3)
    state = poll(ada, tokens=[bo.token])
    assert [seat["connected"] for seat in state["table"]["seats"]] == [True, True, False]
    wait_until(lambda: not any(connected(ada)), "the seats to count as away")


def test_a_poll_is_refused_as_a_socket_is(own_server):
    server = own_server(sockets_per_table=2)
    ada = open_table(server)
    assert refusal(replace(ada, token="wrong").post("/poll", {})) == (401, "bad-token")
    for _ in range(4):
        poll(ada)
    with ada.live() as live:
        live.until()
        assert refusal(ada.post("/poll", {})) == (429, "too-many-sockets")
    ok(ada.send("DELETE"))
    assert refusal(ada.post("/poll", {})) == (404, "no-such-table")
