from tabletime.server.tables.clock import UNDO_SECONDS
from tests.clients import ROLL, WAVE, ok, refusal, started
from tests.dice_duel import DiceDuel
from tests.servers import wait_until


def undo(player, seq, id="undo"):
    return player.post("/undo", {"id": id, "seq": seq})


def test_an_undo_is_one_more_entry_that_survives_a_resend_and_a_restart(own_server):
    server = own_server()
    ada, bo = started(server)
    ok(ada.act(WAVE))
    ok(ada.act(WAVE))
    assert (ada.state["undo"], bo.state["undo"]) == (2, None)
    assert ok(undo(ada, 2)) == ok(undo(ada, 2)) == {"seq": 3}
    server.stop()
    server.start()
    assert ok(undo(ada, 2)) == {"seq": 3}
    state = ada.state
    assert (state["seq"], state["view"]["waves"], state["undo"], state["undone_by"]) == (3, 1, 1, 0)


def test_an_undo_names_its_move_so_a_second_device_takes_back_no_other(server):
    ada, bo = started(server)
    ok(ada.act(WAVE))
    ok(ada.act(WAVE))
    ok(undo(ada, 2, "phone"))
    assert refusal(undo(ada, 2, "laptop")) == (409, "cannot-undo")
    assert refusal(undo(bo, 1)) == (409, "cannot-undo")
    assert refusal(undo(ada.spectator, 1)) == (401, "token-needed")
    ok(ada.post("/end"))
    assert refusal(undo(ada, 1, "late")) == (409, "game-over")
    assert ok(ada.send("GET", "/replay/3"))["undone_by"] == 0


def test_every_socket_drops_the_events_of_an_undone_move(server):
    ada, bo = started(server)
    with bo.live() as live:
        ok(ada.act(WAVE))
        live.at(1)
        ok(undo(ada, 1))
        ok(ada.act(ROLL))
        live.at(3)
        assert [entry["event"]["type"] for entry in live.log] == ["dealt", "roll"]
        assert live.log == ok(bo.send("GET", "/log"))


def test_a_bot_leaves_time_to_undo(server, monkeypatch):
    monkeypatch.setattr(DiceDuel, "can_undo", lambda *_: True)
    [ada] = started(server, people=1, bots=["easy"])
    ok(ada.act({"type": "guess", "secret": 1}))
    [duty] = server.services.registry.tables[ada.code].duties()
    assert duty.at == server.record(ada.code)[1][-1].at + UNDO_SECONDS
    ok(undo(ada, 1))
    ok(ada.act(ROLL))
    wait_until(lambda: ada.state["seq"] == 4)
