"""Time in which the server could not take a move never counts against a player."""

import signal
import sys
import time
from types import SimpleNamespace

import pytest

from tabletime.server.tables import downtime
from tabletime.server.tables.downtime import GRACE_SECONDS, Downtime
from tabletime.store.errors import Locked, Unavailable
from tests.clients import ROLL, WAVE, ok, refusal, started
from tests.servers import ServerProcess, wait_until


@pytest.fixture
def clock(monkeypatch):
    """A server that started at 1000."""
    now = SimpleNamespace(at=1000.0)
    monkeypatch.setattr(downtime, "time", SimpleNamespace(time=lambda: now.at))
    now.down = Downtime()

    def run_to(moment):
        while now.at < moment:
            now.at += 0.5
            now.down.beat()

    now.run_to = run_to
    return now


def test_a_sleep_is_given_back_even_before_the_next_beat(clock):
    clock.run_to(1020)
    assert clock.down.deadline("A", 1005, 60) == 1065
    clock.at += 300
    assert clock.down.deadline("A", 1005, 60) == 1365
    assert clock.down.deadline("A", 1005, 16) == 1320 + GRACE_SECONDS
    assert clock.down.deadline("A", 1005, 10) == 1015, "it had run out before"
    assert clock.down.deadline("A", 1321, 10) == 1331, "it began afterwards"


def test_a_clock_that_leaps_ahead_and_is_set_back_gives_no_extra_time(clock):
    clock.at += 3600
    clock.down.beat()
    clock.at -= 3600
    assert clock.down.deadline("A", 1000, 60) == 1060


def test_a_timer_from_before_the_server_started_begins_again(clock):
    assert clock.down.deadline("A", 400, 60) == 1060


def test_an_outage_stops_the_clock_and_counts_once_if_the_server_sleeps_in_it(clock):
    clock.run_to(1010)
    clock.down.stored("A")
    clock.run_to(1015)
    clock.down.refused("B", Unavailable("full"), 1015)
    clock.at = 1500
    clock.run_to(1510)
    assert clock.down.deadline("A", 1000, 60) - clock.at == 50
    clock.down.stored("A")
    clock.run_to(1520)
    assert clock.down.deadline("A", 1000, 60) == 1560


def test_a_locked_table_stops_only_its_own_clock(clock):
    clock.down.refused("A", Locked(), 1000)
    clock.run_to(1030)
    clock.down.stored("B")
    assert [clock.down.deadline(code, 1000, 60) for code in "AB"] == [1090, 1060]
    assert [clock.down.is_down(code) for code in "AB"] == [True, False]


def test_a_closed_lid_costs_no_timer_and_no_turn_clock(own_server, monkeypatch):
    server = own_server()
    timed, _ = started(server, timer=50)
    clocked, _ = started(server)
    ok(clocked.put("/turn-clock", {"seconds": 60}))
    with timed.live() as live:
        live.until()
        real_time = time.time
        monkeypatch.setattr(time, "time", lambda: real_time() + 3600)
        assert live.until()["seconds_left"] > 30
    for player in (timed, clocked):
        assert player.state["seconds_left"] > 30
        assert ok(player.act(ROLL)) == {"seq": 1}
    assert [seat["bot"] for seat in clocked.seats] == [None, None]


@pytest.mark.soak
@pytest.mark.skipif(sys.platform == "win32", reason="Windows cannot stop a process")
def test_a_stopped_process_declines_nobody_when_it_goes_on(tmp_path):
    command = sys.executable, "-m", "tests.dice_duel_server"
    with ServerProcess(tmp_path / "tables.db", command=command) as server:
        ada, _ = started(server, timer=5)
        server.process.send_signal(signal.SIGSTOP)
        time.sleep(7)
        server.process.send_signal(signal.SIGCONT)
        time.sleep(1)
        assert ok(ada.act(ROLL)) == {"seq": 1}


def test_timers_wait_while_moves_are_refused_and_then_run_on_by_themselves(own_server, monkeypatch):
    server = own_server()
    ada, _ = started(server, timer=600)
    refused = []

    def full(changes):
        refused.append(changes)
        raise Unavailable("The server's disk is full.")

    with monkeypatch.context() as patch:
        patch.setattr(server.services.store, "commit", full)
        assert refusal(ada.act(WAVE)) == (503, "unavailable")
        left = ada.state["seconds_left"]
        wait_until(lambda: len(refused) > 2, "the server to try again")
        assert ada.state["seconds_left"] == pytest.approx(left, abs=0.11)
    wait_until(lambda: ada.state["seconds_left"] < left - 0.3, "the timer to run")
