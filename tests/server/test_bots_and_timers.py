import time
from types import SimpleNamespace

import pytest

from tabletime.core import Library, Timer
from tabletime.server.tables.clock import Clock, Duty
from tabletime.server.tables.downtime import GRACE_SECONDS, Downtime
from tabletime.store.rows import Roster, Sitter, TableRow
from tabletime.store.stock import StockStore
from tests.clients import ROLL, WAVE, ok, refusal, started
from tests.servers import wait_until


def causes(server, player):
    return [(move.seat, move.cause) for move in server.record(player.code)[0].moves]


def test_bots_take_their_turns(server):
    [ada] = started(server, people=1, bots=["easy", "easy"])
    assert [seat["name"] for seat in ada.seats] == ["Ada", "Easy bot", "Easy bot 2"]
    with ada.live() as live:
        ok(ada.act(ROLL))
        assert live.at(3)["active_seats"] == [0]


def test_f14_a_bot_stands_in_and_hands_the_seat_back(server):
    ada, bo = started(server)
    assert refusal(bo.put("/seats/0/bot", {"level": "easy"})) == (403, "not-your-seat")
    assert refusal(ada.put("/seats/1/bot", {"level": "genius"})) == (409, "no-such-bot")
    ok(ada.put("/seats/1/bot", {"level": "easy"}))
    ok(ada.act(ROLL))
    wait_until(lambda: ada.state["seq"] == 2)
    ok(bo.send("DELETE", "/seats/1/bot"))
    ok(ada.act(ROLL))
    assert ok(bo.act(ROLL)) == {"seq": 4}


def test_a_bot_minds_the_seat_of_someone_who_leaves_until_a_newcomer_arrives(server):
    ada, bo = started(server)
    ok(ada.send("DELETE", "/seats/0"))
    wait_until(lambda: bo.state["seq"] == 1)
    assert bo.state["table"]["host"] == 1
    newcomer = bo.holding(ok(bo.post("/seats/0/token")))
    assert (bo.seats[0]["claimed"], bo.seats[0]["bot"]) == (True, "easy")
    assert newcomer.seats[0]["bot"] is None


def test_k10_bots_wait_while_a_person_holds_play(server):
    [ada] = started(server, people=1, bots=["easy"])
    ok(ada.put("/hold", {"held": True}))
    ok(ada.act(ROLL))
    assert server.services.store.row(ada.code).due_at is None
    assert ok(ada.act(WAVE)) == {"seq": 2}
    ok(ada.put("/hold", {"held": False}))
    wait_until(lambda: ada.state["seq"] == 3)


def test_a_hold_does_not_make_a_bot_miss_a_deadline(server):
    [ada] = started(server, people=1, bots=["easy"], timer=600)
    ok(ada.put("/hold", {"held": True}))
    ok(ada.act(ROLL))
    wait_until(lambda: ada.state["seq"] == 2)
    assert causes(server, ada) == [(0, "play"), (1, "play")]


def test_a_timeout_is_a_logged_move(server):
    ada, _ = started(server, timer=0.05)
    wait_until(lambda: ada.state["seq"] >= 2)
    ok(ada.post("/end"))
    assert causes(server, ada)[:2] == [(0, "timeout"), (1, "timeout")]


def test_a_timer_runs_on_through_other_moves(server):
    ada, bo = started(server, timer=600)
    deadline = server.services.store.row(ada.code).due_at
    ok(bo.act(WAVE))
    assert server.services.store.row(ada.code).due_at == deadline
    assert 0 < bo.state["seconds_left"] <= 600


def test_the_host_skips_a_seat_that_play_waits_for(server):
    ada, bo = started(server)
    assert refusal(bo.post("/seats/0/skip")) == (403, "host-only")
    assert refusal(ada.post("/seats/1/skip")) == (409, "cannot-skip")
    ok(ada.act(ROLL))
    assert ada.state["skippable"] == [1]
    ok(ada.post("/seats/1/skip"))
    assert causes(server, ada) == [(0, "play"), (1, "skip")]


def test_the_turn_clock_hands_a_stalled_seat_to_a_bot(own_server, monkeypatch):
    ada, bo = started(own_server())
    ok(ada.put("/turn-clock", {"seconds": 3600}))
    assert 3500 < bo.state["seconds_left"] <= 3600
    real_time = time.time
    # An hour passes, with the server awake all the while.
    monkeypatch.setattr("tabletime.server.tables.downtime._STALL_SECONDS", 7200)
    monkeypatch.setattr(time, "time", lambda: real_time() + 3601)
    ok(bo.act(WAVE))
    wait_until(lambda: bo.state["active_seats"] == [1])
    assert [seat["bot"] for seat in bo.seats] == ["easy", None]


def test_people_get_time_to_reconnect_to_a_server_that_takes_an_overdue_table_over():
    row = TableRow("BCDFG", "duel", "playing", Roster((Sitter("Ada", "key"),), 0, 1, 1, ()), "", 0)
    down, now = Downtime(), time.time()
    clock = Clock(now + 5000, timer=Timer("window", 60), timer_since=now, waiting_since={0: now})
    assert clock.duties(row, 1, 1, down) == [Duty(now + 5000 + GRACE_SECONDS, "timeout", 0)]


def test_a_bot_that_keeps_crashing_is_given_up_until_the_host_acts(own_server, monkeypatch):
    monkeypatch.setattr("tabletime.server.tables.scheduler._FIRST_RETRY_SECONDS", 0.01)
    server, tries = own_server(), []

    async def crash(job):
        tries.append(job)
        raise ZeroDivisionError

    monkeypatch.setattr(server.services.thinkers, "run", crash)
    [ada] = started(server, people=1, bots=["easy"])
    ok(ada.act(ROLL))
    assert "could not move for Easy bot" in wait_until(lambda: ada.state["table"]["notice"])
    assert (len(tries), server.services.store.row(ada.code).due_at) == (3, None)
    ok(ada.post("/seats/1/skip"))
    assert ada.state["table"]["notice"] is None


def test_a_game_that_everyone_left_does_not_play_itself_out(server):
    [ada] = started(server, people=1, bots=["easy"])
    ok(ada.send("DELETE", "/seats/0"))
    assert server.services.store.row(ada.code).due_at is None


def test_a_start_never_waits_for_stock(server):
    assert started(server, stocked=True)[0].state["view"]["origin"] == "fresh"


@pytest.mark.soak
def test_stock_in_use_is_made_at_once_and_the_rest_when_the_server_is_idle(own_server, monkeypatch):
    clock = SimpleNamespace(process_time=time.monotonic)
    monkeypatch.setattr("tabletime.server.work.stock.time", clock)
    server = own_server(settings={"stock": True})
    stock = StockStore(server.services.database)
    wait_until(lambda: started(server, stocked=True)[0].state["view"]["origin"] == "aged")
    assert stock.count("duel", "vintage") == 0
    clock.process_time = lambda: 0
    wait_until(lambda: stock.count("duel", "vintage") == 1)


@pytest.fixture
def folder(tmp_path):
    """Content for the toy game."""
    content = tmp_path / "content"
    content.mkdir()
    (content / "origin.txt").write_text("first")
    return content


@pytest.mark.soak
def test_a_failed_warm_up_is_logged_and_stock_is_still_made(own_server, folder, caplog):
    (folder / "origin.txt").write_text("broken")
    server = own_server(settings={"stock": True, "library": Library(folders=(folder,))})
    wait_until(lambda: "it is broken" in caplog.text)
    (folder / "origin.txt").write_text("mended")
    wait_until(lambda: started(server, stocked=True)[0].state["view"]["origin"] == "aged")


def test_watch_goes_on_after_a_reload_that_fails_unexpectedly(own_server, folder, caplog):
    server = own_server(settings={"watch": True, "library": Library(folders=(folder,))})
    ada, _ = started(server)
    (folder / "origin.txt").unlink()
    wait_until(lambda: "FileNotFoundError" in caplog.text)
    (folder / "origin.txt").write_text("second")
    wait_until(lambda: ada.state["view"]["origin"] == "second")


def test_watch_replays_the_moves_on_a_saved_file_or_shows_its_error(own_server, folder):
    server = own_server(settings={"watch": True, "library": Library(folders=(folder,))})
    ada, bo = started(server)
    ok(ada.act(ROLL))
    scores = ada.state["view"]["scores"]
    with bo.live() as live:
        (folder / "origin.txt").write_text("second")
        reloaded = live.until(lambda frame: frame["view"]["origin"] == "second")
        assert (reloaded["seq"], reloaded["view"]["scores"], len(live.log)) == (1, scores, 2)
        (folder / "origin.txt").write_text("broken")
        broken = live.until(lambda frame: frame["table"]["notice"])
    assert "origin.txt:1" in broken["table"]["notice"]
    assert broken["view"]["origin"] == server.state(ada.code).setup.origin == "second"
