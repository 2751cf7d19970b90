import base64
import json
import os
from concurrent.futures import ThreadPoolExecutor

import pytest
from websockets.sync.client import connect

from tabletime.server import wire
from tests.clients import HTTP, ROLL, WAVE, Player, ok, open_table, refusal, started


def test_f5_simultaneous_independent_moves_all_land(server):
    players = started(server, people=3)
    with ThreadPoolExecutor(9) as pool:
        replies = list(pool.map(lambda player: ok(player.act(WAVE))["seq"], players * 3))
    assert sorted(replies) == list(range(1, 10))
    assert players[0].state["view"]["waves"] == 9


def test_f5_of_two_conflicting_moves_one_gets_a_reason(server):
    ada, _ = started(server)
    with ThreadPoolExecutor(2) as pool:
        won, lost = sorted(pool.map(ada.act, [ROLL, ROLL]), key=lambda reply: reply.status_code)
    assert (ok(won), refusal(lost)) == ({"seq": 1}, (409, "not-your-turn"))


def test_f5_a_resend_applies_once_even_after_the_end(server):
    ada, bo = started(server)
    with ThreadPoolExecutor(4) as pool:
        assert [ok(r) for r in pool.map(lambda _: ada.act(ROLL, "one"), range(4))] == [
            {"seq": 1}
        ] * 4
    assert ok(bo.act(ROLL, "one")) == {"seq": 2}, "ids belong to a seat"
    ok(bo.post("/resign"))
    assert ok(ada.act(ROLL, "one")) == {"seq": 1}


def test_a_filled_form_is_played_though_it_is_not_listed(server):
    ada, bo = started(server)
    ok(ada.act({"type": "guess", "secret": bo.state["view"]["secret"]}))
    assert ada.state["outcome"]["winners"] == [0]


@pytest.mark.parametrize(
    "action", [{}, {"type": "fly"}, {"type": "guess", "secret": "7"}, {"type": "roll", "die": 6}]
)
def test_a_malformed_action_changes_nothing(server, action):
    ada, _ = started(server)
    before = ada.state
    assert refusal(ada.act(action)) == (422, "malformed-action")
    assert ada.state == before


def test_a_socket_gets_the_new_state_before_its_receipt(server):
    ada, bo = started(server)
    with ada.live() as live:
        first = wire.StateFrame.model_validate(live.until())
        assert (first.you, first.actions, first.fresh) == (0, [ROLL], True)
        assert ada.state["actions"] == [ROLL, WAVE], "only pushes leave forms out"
        live.send({"type": "act", "id": "a", "action": ROLL})
        assert live.until(type="accepted") == {"type": "accepted", "id": "a", "seq": 1}
        assert json.loads(live.raw[-2])["seq"] == 1
        live.send({"id": "b", "action": ROLL})
        refused = wire.RefusedFrame.model_validate(live.until(type="refused"))
        assert (refused.id, refused.error.code) == ("b", "not-your-turn")
        live.send({"type": "ping"})
        live.until(type="pong")
    assert bo.state["seq"] == 1


def test_a_program_may_put_its_token_in_the_sockets_header(server):
    _, bo = started(server)
    address = f"ws://127.0.0.1:{server.port}/api/tables/{bo.code}/live"
    with connect(
        address, additional_headers={"Authorization": f"Bearer {bo.token}"}, proxy=None
    ) as socket:
        assert json.loads(socket.recv())["you"] == 1


def test_presence_follows_sockets_and_covers_every_seat_of_a_device(server):
    ada, bo, cy = started(server, people=3)
    with ada.live() as live:
        with bo.live(cy):
            live.until(lambda f: all(seat["connected"] for seat in f["table"]["seats"]))
        live.until(lambda f: [s["connected"] for s in f["table"]["seats"]] == [True, False, False])


def test_f8_a_second_socket_gets_the_same_seat_while_the_old_is_open(server):
    ada, bo = started(server)
    with bo.live() as old:
        old.until()
        ok(ada.act(ROLL))
        with bo.live() as new:
            assert new.at(1)["view"] == old.at(1)["view"] == bo.state["view"]
            assert new.log == old.log == ok(bo.send("GET", "/log"))


def test_f9_moves_made_while_others_connect_are_not_missed(server):
    ada, bo = started(server)

    def connect_and_follow(_):
        with bo.live() as live:
            return live.at(30)["view"], live.log

    with ThreadPoolExecutor(7) as pool:
        waving = pool.submit(lambda: [ok(ada.act(WAVE)) for _ in range(30)])
        followed = list(pool.map(connect_and_follow, range(6)))
        waving.result()
    assert followed == [(bo.state["view"], ok(bo.send("GET", "/log")))] * 6


def test_notes_are_private_checked_and_no_move(server):
    ada, bo = started(server)
    assert ok(ada.send("GET", "/notes")) == {"document": None}
    ok(ada.put("/notes", {"document": {"text": "<i>Bo</i> has 7\x00"}}))
    assert refusal(ada.put("/notes", {"document": {"text": 7}})) == (422, "bad-input")
    assert refusal(ada.put("/notes", {"document": {"text": "x" * 70_000}})) == (413, "too-large")
    assert ok(ada.send("GET", "/notes")) == {"document": {"text": "<i>Bo</i> has 7\x00"}}
    assert ok(bo.send("GET", "/notes")) == {"document": None}
    assert refusal(ada.spectator.send("GET", "/notes")) == (401, "token-needed")
    assert ada.state["seq"] == 0


def test_notes_wait_for_the_start(server):
    assert refusal(open_table(server).put("/notes", {"document": {}})) == (409, "not-started")


def test_a_query_runs_in_a_worker_on_the_askers_view(server):
    ada, bo = started(server)
    answer = ok(bo.post("/queries/echo"))
    assert answer["secret"] == bo.state["view"]["secret"]
    assert answer["pid"] != os.getpid()
    assert refusal(ada.spectator.post("/queries/echo")) == (403, "players-only")
    assert refusal(ada.post("/queries/oracle")) == (404, "no-such-query")


def test_the_whole_match_opens_only_once_it_is_over(server):
    ada, bo = started(server)
    ok(ada.act(ROLL))
    midway = bo.state["view"]
    assert refusal(ada.post("/queries/review")) == (409, "not-over")
    for path in ["/export", "/replay/0", "/log?seat=1"]:
        assert refusal(ada.send("GET", path)) == (409, "not-over")
    ok(bo.act(ROLL))
    ok(bo.post("/resign"))
    assert ok(ada.spectator.post("/queries/review")) == {"frames": 4}
    assert ok(ada.send("GET", "/replay/1?seat=1")) == {
        "seq": 1,
        "view": midway,
        "active_seats": [1],
    }
    assert refusal(bo.send("GET", "/replay/4")) == (404, "not-found")


def upload(server, data):
    file = {"name": "match.json", "base64": base64.b64encode(data).decode()}
    return HTTP.post(f"{server.url}/api/replays", json={"file": file})


def test_a_downloaded_match_opens_again_for_replay(server):
    ada, bo = started(server)
    ok(ada.act(ROLL))
    ok(bo.post("/resign"))
    saved = ada.send("GET", "/export")
    again = Player(server.url, ok(upload(server, saved.content))["code"])
    assert [seat["name"] for seat in again.seats] == ["Ada", "Bo"]
    assert again.state["outcome"] == ada.state["outcome"]
    assert ok(again.send("GET", "/replay/1")) == ok(ada.spectator.send("GET", "/replay/1"))

    altered = saved.json()
    altered["moves"][0]["seat"] = 1
    assert refusal(upload(server, json.dumps(altered).encode())) == (422, "damaged-match")
    assert refusal(upload(server, b'{"format": "tabletime-match/1"')) == (422, "bad-file")


def test_only_pictures_that_the_game_shows_are_served_and_they_cannot_run_script(server):
    ada, _ = started(server)
    picture = ada.spectator.send("GET", "/assets/art/table.svg")
    assert (picture.text, picture.headers["content-type"]) == ("<svg/>", "image/svg+xml")
    assert "sandbox" in picture.headers["content-security-policy"]
    assert refusal(ada.send("GET", "/assets/art/vault.svg")) == (404, "not-found")


def test_a_link_is_drawn_as_a_qr_code(server):
    assert HTTP.post(f"{server.url}/api/qr", json={"text": "#/t/BCDFG"}).text.startswith("<svg")
    assert refusal(HTTP.post(f"{server.url}/api/qr", json={"text": "😀" * 2000})) == (
        422,
        "bad-input",
    )
