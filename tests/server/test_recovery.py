"""Restarts, damage, a full disk and dying workers."""

import sqlite3
from contextlib import closing

import pytest

from tabletime.core.chance import SeededChance
from tabletime.store.errors import Unavailable
from tests.clients import HTTP, ROLL, WAVE, ok, open_table, refusal, started
from tests.dice_duel import DiceDuel
from tests.servers import wait_until


def sql(server, statement, *values):
    with closing(sqlite3.connect(server.db)) as database, database:
        return database.execute(statement, values).fetchall()


def test_f8_after_a_restart_every_table_goes_on_where_it_was(own_server):
    server = own_server()
    ada, bo = started(server)
    waiting = open_table(server)
    ok(ada.act(ROLL, "first"))
    ok(bo.put("/notes", {"document": {"text": "kept"}}))
    before = [(p.state, ok(p.send("GET", "/log"))) for p in (ada, bo, waiting)]
    server.stop()
    server.start()
    assert [(p.state, ok(p.send("GET", "/log"))) for p in (ada, bo, waiting)] == before
    assert ok(bo.send("GET", "/notes"))["document"] == {"text": "kept"}
    assert ok(ada.act(ROLL, "first")) == {"seq": 1}
    assert ok(bo.act(ROLL)) == {"seq": 2}


def test_f4_a_restart_neither_repeats_nor_rerolls_a_die(own_server):
    server = own_server()
    players = started(server)
    for turn in range(24):
        if turn == 12:
            server.stop()
            server.start()
        ok(players[turn % 2].act(ROLL))
    record, _ = server.record(players[0].code)
    unbroken = SeededChance(record.seed, len(record.opening_draws))
    assert [move.draws for move in record.moves] == [(unbroken.below(6),) for _ in range(24)]


def test_bots_and_timers_resume_after_a_restart_with_nobody_looking(own_server):
    server = own_server()
    [ada] = started(server, people=1, bots=["easy"], timer=0.2, target=10**9)
    server.stop()
    stopped_at = len(server.record(ada.code)[0].moves)
    server.start()
    wait_until(lambda: len(server.record(ada.code)[0].moves) >= stopped_at + 3)
    since = server.record(ada.code)[0].moves[stopped_at:]
    assert {(0, "timeout"), (1, "play")} <= {(move.seat, move.cause) for move in since}


DAMAGE = [
    "UPDATE moves SET action = 'garbage' WHERE code = ?",
    "UPDATE moves SET seat = 1 WHERE code = ?",
    "UPDATE moves SET draws = '[99]' WHERE code = ?",
    "UPDATE moves SET draws = json_array((json_extract(draws, '$[0]') + 1) % 6) WHERE code = ?",
    "UPDATE tables SET opening = json_set(opening, '$.rules_version', 2) WHERE code = ?",
    "DELETE FROM moves WHERE code = ?",
    "UPDATE tables SET roster = '{' WHERE code = ?",
    "UPDATE tables SET game = 'gone' WHERE code = ?",
    "UPDATE contents SET body = '{}' WHERE hash = (SELECT setup_hash FROM tables WHERE code = ?)",
]


def test_f11_a_damaged_table_is_reported_and_kept_and_the_others_load(own_server, caplog):
    server = own_server()
    sound, *victims = [started(server, target=100 + n)[0] for n in range(len(DAMAGE) + 1)]
    for player in (sound, *victims):
        ok(player.act(ROLL))
    server.stop()
    for victim, damage in zip(victims, DAMAGE, strict=True):
        sql(server, damage, victim.code)
    stored = sql(server, "SELECT * FROM tables"), sql(server, "SELECT * FROM moves")
    server.start()
    for victim in victims:
        assert refusal(victim.send("GET")) == (409, "damaged-table")
        assert f"Table {victim.code} is damaged" in caplog.text
    assert "Move 1 does not do what it did" in caplog.text
    with victims[0].live() as live:
        assert live.until(type="closed")["error"]["code"] == "damaged-table"
    assert sound.state["seq"] == 1
    assert (sql(server, "SELECT * FROM tables"), sql(server, "SELECT * FROM moves")) == stored


def test_a_full_disk_refuses_the_move_and_play_goes_on_once_there_is_room(own_server):
    server = own_server()
    ada, bo = started(server)

    # SQLite reports a database at its page limit exactly as it reports a full disk.
    def limit_pages(most):
        with server.services.database.transaction() as connection:
            connection.exec_driver_sql(f"PRAGMA max_page_count={most}")

    limit_pages(1)
    with bo.live() as live:
        for stored in range(500):
            reply = ada.act(WAVE, f"{stored:064}")
            if reply.status_code != 200:
                break
        assert refusal(reply) == (503, "unavailable")
        assert "disk is full" in reply.text
        assert bo.state["seq"] == len(server.record(ada.code)[0].moves) == stored
        limit_pages(10**6)
        assert ok(ada.act(WAVE, f"{stored:064}")) == {"seq": stored + 1}
        assert live.at(stored + 1)["view"]["waves"] == stored + 1


def test_a_move_whose_receipt_was_lost_is_found_and_not_played_twice(own_server, monkeypatch):
    server = own_server()
    ada, _ = started(server)
    commit = server.services.store.commit

    def commit_then_fail(changes):
        commit(changes)
        raise Unavailable("The connection dropped just then.")

    with monkeypatch.context() as patch:
        patch.setattr(server.services.store, "commit", commit_then_fail)
        assert refusal(ada.act(WAVE, "once")) == (503, "unavailable")
    assert ok(ada.act(WAVE, "once")) == {"seq": 1}
    assert ada.state["view"]["waves"] == 1


@pytest.mark.parametrize("params", [{"crash": True}, {"sleep": 600}])
def test_a_worker_that_crashes_or_hangs_is_replaced(own_server, params):
    server = own_server()
    ada, _ = started(server)
    first = ok(ada.post("/queries/echo"))["pid"]
    with pytest.MonkeyPatch.context() as patch:
        if "sleep" in params:
            patch.setattr(server.services.thinkers, "_job_seconds", 0.2)
        assert refusal(ada.post("/queries/echo", params)) == (503, "worker-failed")
    assert ok(ada.post("/queries/echo"))["pid"] != first
    assert HTTP.get(f"{server.url}/healthz").status_code == 200


def test_a_state_that_cannot_be_built_closes_the_socket_and_is_logged(server, monkeypatch, caplog):
    def fail(*_):
        raise RuntimeError("a fault in the view")

    ada, _ = started(server)
    monkeypatch.setattr(DiceDuel, "view", fail)
    with ada.live() as live:
        assert live.until(type="closed")["error"]["code"] == "server-error"
    assert "a fault in the view" in caplog.text
