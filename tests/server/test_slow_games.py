"""One move a day: long clocks, a first miss forgiven, and word of whose turn it is."""

import json
import threading
import time
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest

from tabletime.server.settings import Rate
from tabletime.server.tables.downtime import Downtime
from tabletime.store.uptime import UptimeStore
from tests.clients import ROLL, WAVE, ok, started
from tests.servers import wait_until

DAY = 24 * 60 * 60


@pytest.fixture
def a_day_passes(monkeypatch):
    """With the server awake all the while."""
    monkeypatch.setattr("tabletime.server.tables.downtime._STALL_SECONDS", 100 * DAY)

    def skip_ahead(player):
        earlier = time.time
        monkeypatch.setattr(time, "time", lambda: earlier() + DAY + 1)
        # Timers that were already waiting know nothing of the leap, until the table changes.
        ok(player.put("/settings", {"title": f"Day {time.time() // DAY}"}))

    return skip_ahead


@pytest.mark.soak
def test_a_first_miss_is_skipped_a_second_goes_to_a_bot_and_then_the_game_waits(
    own_server, a_day_passes
):
    server = own_server()
    ada, bo = started(server)
    ok(ada.put("/turn-clock", {"seconds": DAY, "skip_first": True}))
    for seq in (1, 2):
        a_day_passes(ada)
        wait_until(lambda seq=seq: ada.state["seq"] == seq)
        assert [seat["bot"] for seat in ada.seats] == [None, None]
    a_day_passes(ada)
    wait_until(lambda: ada.state["seq"] == 3)
    a_day_passes(ada)
    wait_until(lambda: ada.state["table"]["waiting_for_people"])
    assert server.services.store.row(ada.code).due_at is None
    assert [move.cause for move in server.record(ada.code)[0].moves] == ["skip", "skip", "play"]
    ok(ada.send("DELETE", "/seats/0/bot"))
    wait_until(lambda: bo.state["seq"] == 4)


def test_a_move_forgives_an_earlier_miss(own_server, a_day_passes):
    server = own_server()
    ada, bo = started(server)
    ok(ada.put("/turn-clock", {"seconds": DAY, "skip_first": True}))
    a_day_passes(ada)
    wait_until(lambda: ada.state["seq"] == 1)
    for player in (bo, ada, bo):
        ok(player.act(ROLL))
    a_day_passes(ada)
    wait_until(lambda: ada.state["seq"] == 5)
    assert ada.seats[0]["bot"] is None


def test_a_long_clock_counts_the_hours_for_which_earlier_servers_ran(own_server):
    server, now = own_server(), time.time()
    uptime = UptimeStore(server.services.database)
    [(since, _)] = wait_until(uptime.spans)
    assert since == pytest.approx(now, abs=60)
    evenings = [(now - days * DAY, now - days * DAY + 3600) for days in (3, 2)]
    deadline = Downtime(evenings).deadline("BCDFG", now - 4 * DAY, DAY)
    assert deadline - time.time() == pytest.approx(DAY - 2 * 3600, abs=60)


@pytest.fixture
def group_chat():
    """A chat service on loopback. It answers only while `answering` is set."""

    class Handler(BaseHTTPRequestHandler):
        def do_POST(self):
            chat.posts.append(self.rfile.read(int(self.headers["Content-Length"])).decode())
            chat.answering.wait(60)
            self.send_response(chat.status)
            self.end_headers()

        def log_message(self, *_):
            pass

    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as chat:
        chat.posts, chat.answering, chat.status = [], threading.Event(), 200
        chat.url = f"json://127.0.0.1:{chat.server_port}/hook-secret"
        threading.Thread(target=chat.serve_forever, args=(0.02,), daemon=True).start()
        yield chat
        chat.answering.set()
        chat.shutdown()


@pytest.fixture
def notifying(own_server, group_chat, monkeypatch):
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    monkeypatch.setattr("tabletime.server.tables.upkeep._ROUND_SECONDS", 0.02)
    return own_server(settings={"notify": (group_chat.url,), "notify_after": 0.2})


def test_the_group_is_told_once_of_a_player_who_is_away(notifying, group_chat):
    group_chat.answering.set()
    started(notifying, people=1, bots=["easy"])
    ada, bo = started(notifying)
    wait_until(lambda: group_chat.posts)
    ok(ada.put("/settings", {"title": "Friday @all"}))
    with bo.live() as live:
        live.until()
        ok(ada.act(ROLL))
        time.sleep(0.5)
        assert len(group_chat.posts) == 1
    wait_until(lambda: len(group_chat.posts) == 2)
    ok(ada.act(WAVE))
    notifying.stop()
    notifying.start()
    time.sleep(0.5)
    messages = [json.loads(post)["message"] for post in group_chat.posts]
    assert messages == ["Ada's turn at Dice Duel", "Bo's turn at Friday @\u200ball"]
    assert not any(secret in str(group_chat.posts) for secret in (ada.code, ada.token, bo.token))


def test_a_reminder_past_the_rate_comes_later(own_server, group_chat, monkeypatch):
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    group_chat.answering.set()
    settings = {"notify": (group_chat.url,), "notify_after": 0}
    server = own_server(settings=settings, reminders=Rate(1, 1))
    for _ in range(2):
        started(server)
    wait_until(lambda: len(group_chat.posts) == 2)


def test_a_chat_service_that_hangs_and_fails_delays_no_move(notifying, group_chat, caplog):
    group_chat.status = 500
    ada, _ = started(notifying)
    wait_until(lambda: group_chat.posts)
    ok(ada.act(ROLL))
    group_chat.answering.set()
    wait_until(lambda: "did not take a message" in caplog.text)
    assert "hook-secret" not in caplog.text


def test_an_address_that_apprise_does_not_know_is_refused_without_quoting_it(cli, tmp_path):
    status, _, err = cli("--port", 0, "--db", tmp_path / "t.db", "--notify", "pigeon://secret")
    assert (status, "--notify" in err, "secret" in err) == (2, True, False)
