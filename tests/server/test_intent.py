"""A request means what its sender saw, and is harmless when repeated."""

import json
from dataclasses import replace
from pathlib import Path

import pytest

from tabletime.games import load_game
from tabletime.server.tables.overview import standings
from tests.clients import ROLL, WAVE, Player, ok, open_table, refusal, started
from tests.dice_duel import DiceDuel
from tests.servers import ServerThread, wait_until

SECRET = {"id": "a-long-and-random-id"}
NAMES = json.loads(Path(__file__).with_name("names.json").read_text())


def names(player):
    return [seat["name"] for seat in player.seats]


def test_f18_a_seats_id_names_the_same_person_when_numbers_shift(server):
    ada = open_table(server, "duel")
    bo, cy = ada.join("Bo"), ada.join("Cy")
    _, bos, cys = (seat["id"] for seat in ada.seats)
    ok(bo.send("DELETE", f"/seats/{bos}"))
    ada.join("Di")
    assert refusal(ada.send("DELETE", f"/seats/{bos}")) == (404, "no-such-seat")
    assert refusal(ada.put("/host", {"seat": bos})) == (404, "no-such-seat")
    ok(ada.put("/host", {"seat": cys}))
    assert (names(ada), cy.state["table"]["host"]) == (["Ada", "Cy", "Di"], 1)


def test_every_seat_route_takes_an_id(server, monkeypatch):
    monkeypatch.setattr(DiceDuel, "has_secrets", False)
    ada, _ = started(server)
    ok(ada.act(ROLL))
    seat = f"/seats/{ada.seats[1]['id']}"
    for method, path, body in [
        ("POST", "/skip", None),
        ("PUT", "/bot", {"level": "easy"}),
        ("DELETE", "/bot", None),
        ("PUT", "/name", {"name": "Bea"}),
        ("POST", "/loan", None),
        ("POST", "/token", None),
        ("DELETE", "", None),
    ]:
        ok(ada.send(method, seat + path, body))
    assert [(seat["name"], seat["claimed"]) for seat in ada.seats] == [
        ("Ada", True),
        ("Bea", False),
    ]


def test_a_resent_join_gets_the_same_seat_even_at_a_full_table_after_a_restart(own_server):
    server = own_server()
    ada = open_table(server)
    ada.join("Bo")
    claim = {"name": "Cy", **SECRET}
    first = ok(ada.spectator.post("/seats", claim))
    server.stop()
    server.start()
    assert ok(ada.spectator.post("/seats", claim)) == first
    ok(ada.send("DELETE", "/seats/2"))
    assert refusal(ada.spectator.post("/seats", claim)) == (401, "bad-token")
    assert names(ada) == ["Ada", "Bo"]


def test_an_id_that_could_be_guessed_makes_no_token(server):
    reply = open_table(server).spectator.post("/seats", {"name": "Bo", "id": "1"})
    assert refusal(reply) == (422, "bad-request")


def test_a_resent_bot_is_added_once(server):
    ada = open_table(server)
    for _ in range(2):
        ok(ada.post("/bots", {"level": "easy", "id": "once"}))
    assert names(ada) == ["Ada", "Easy bot"]


@pytest.mark.parametrize("seat", [0, 1])
def test_a_resent_reissue_gives_the_same_live_token(server, seat):
    ada, _ = started(server)
    first, second = (ok(ada.post(f"/seats/{seat}/token", SECRET)) for _ in range(2))
    assert first == second
    assert ada.holding(first).state["you"] == seat


def test_a_doubled_skip_takes_one_decision(server, monkeypatch):
    monkeypatch.setattr(DiceDuel, "active_seats", lambda *_: (1,))
    ada, _ = started(server)
    skip = {"id": "first", "seq": 0}
    assert ok(ada.post("/seats/1/skip", skip)) == ok(ada.post("/seats/1/skip", skip)) == {"seq": 1}
    assert refusal(ada.post("/seats/1/skip", {"id": "second", "seq": 0})) == (409, "table-changed")


def test_a_move_is_stale_once_its_seat_has_moved_or_a_move_was_undone(server):
    ada, bo = started(server)

    def wave(player, id, seen):
        return player.post("/actions", {"id": id, "action": WAVE, "seq": seen})

    assert ok(wave(ada, "phone", 0)) == ok(wave(ada, "phone", 0))
    assert refusal(wave(ada, "laptop", 0)) == (409, "table-changed")
    assert ok(wave(bo, "at-once", 0)) == {"seq": 2}
    ok(bo.post("/undo", {"id": "undo", "seq": 2}))
    assert refusal(wave(ada, "in-reply", 2)) == (409, "table-changed")


@pytest.mark.parametrize("case", NAMES["accepted"], ids=lambda case: case["from"])
def test_f28_a_pasted_name_is_taken_as_it_looks(server, case):
    ana = open_table(server, name="Ana")
    ana.join(case["typed"])
    assert names(ana)[1] == (case["typed"] if case["shown"] == "as typed" else case["shown"])


@pytest.mark.parametrize("twin", NAMES["taken"], ids=ascii)
def test_f28_invisible_characters_make_no_twin(server, twin):
    ana = open_table(server, name="Ana")
    assert refusal(ana.spectator.post("/seats", {"name": twin})) == (409, "name-taken")
    assert refusal(ana.join("Bo").put("/seats/1/name", {"name": twin})) == (409, "name-taken")


def test_a_newcomer_names_the_bots_seat_and_nobody_elses(server):
    ada, _ = started(server, bots=["easy"])
    cy = ada.holding(ok(ada.post("/seats/2/token")))
    assert cy.seats[2]["unnamed"]
    assert refusal(cy.put("/seats/1/name", {"name": "Oaf"})) == (403, "not-your-seat")
    ok(cy.put("/seats/2/name", {"name": "Cy"}))
    ok(cy.put("/seats/2/name", {"name": "CY"}))
    assert (names(ada), cy.seats[2]["unnamed"]) == (["Ada", "Bo", "CY"], False)


def test_while_the_host_is_away_others_move_the_game_on_but_destroy_nothing(own_server):
    server = own_server(host_away_seconds=600)
    ada, bo = started(server)
    assert refusal(bo.post("/seats/0/skip")) == (403, "host-only")
    server.services.registry.tables[ada.code].host_seen_at -= 601
    with bo.live() as live:
        live.until(lambda frame: frame["table"]["host_away"])
        assert refusal(bo.spectator.post("/seats/0/skip")) == (401, "token-needed")
        ok(bo.post("/seats/0/skip"))
        ok(bo.put("/seats/0/bot", {"level": "easy"}))
        for method, path in [("DELETE", ""), ("POST", "/end"), ("POST", "/seats/0/token")]:
            assert refusal(bo.send(method, path))[0] == 403
        with ada.live():
            live.until(lambda frame: not frame["table"]["host_away"])
            assert refusal(bo.send("DELETE", "/seats/0/bot"))[0] == 403


@pytest.mark.parametrize("protection", ["connected", "turn clock"])
def test_a_deputy_cannot_take_a_turn_from_a_rival_who_is_there_or_has_time(own_server, protection):
    server = own_server(host_away_seconds=600)
    ada, bo, cy = started(server, people=3)
    ok(ada.put("/turn-clock", {"seconds": 86_400 if protection == "turn clock" else None}))
    ok(ada.act(ROLL))
    server.services.registry.tables[ada.code].host_seen_at -= 601
    with (bo if protection == "connected" else cy).live() as live:
        live.until(lambda frame: frame["table"]["host_away"])
        assert refusal(cy.post("/seats/1/skip")) == (403, "host-only")
        assert refusal(cy.put("/seats/1/bot", {"level": "easy"})) == (403, "not-your-seat")


def test_a_skips_id_is_not_taken_for_one_of_the_seats_own_moves(server):
    ada, bo = started(server)
    ok(bo.act(WAVE, "1"))
    ok(ada.act(ROLL))
    assert [ok(ada.post("/seats/1/skip", {"id": "1"}))["seq"] for _ in range(2)] == [3, 3]


def test_a_seat_gets_one_pause_in_each_wait(server):
    ada, bo = started(server, timer=600)
    with ada.live(bo) as live:
        live.until()
        for _ in range(2):
            for asked, paused in [(True, True), (False, False), (True, False)]:
                ok(ada.put("/pause", {"paused": asked}))
                assert ada.seats[0]["paused"] == paused
            ok(ada.act(ROLL))
            ok(bo.act(ROLL))


def test_an_unused_invitation_stays_a_bot_at_a_rematch_and_wins_no_standing(server):
    [ada] = started(server, people=1, bots=["easy"])
    ok(ada.post("/seats/1/token"))
    ok(ada.post("/resign"))
    assert [row.name for row in standings(server.services.store.summaries([ada.code]))] == ["Ada"]
    again = Player(server.url, ok(ada.post("/rematch"))["code"], ada.token)
    assert again.seats[1]["bot"] == "easy"


def test_a_rematch_that_a_command_deleted_is_no_longer_offered(server, cli):
    ada, _ = started(server)
    ok(ada.post("/end"))
    assert cli("delete", ok(ada.post("/rematch"))["code"], "--db", server.db)[0] == 0
    wait_until(lambda: ada.state["table"]["rematch"] is None)


def test_a_loan_ends_when_its_seats_player_is_back(server, monkeypatch):
    monkeypatch.setattr(DiceDuel, "has_secrets", False)
    ada, bo = started(server)
    borrowed = ada.holding(ok(ada.post("/seats/1/loan")))
    with bo.live() as live:
        assert live.until()["table"]["seats"][1]["borrower"] == 0
        live.until(lambda frame: frame["table"]["seats"][1]["borrower"] is None)
    assert refusal(borrowed.act(WAVE)) == (401, "bad-token")


def test_time_stops_only_for_a_seat_on_a_shared_device(server):
    ada, bo = started(server, timer=30)
    assert refusal(ada.put("/pause", {"paused": True})) == (409, "not-shared")
    with bo.live(ada) as live:
        live.until()
        ok(ada.put("/pause", {"paused": True}))
        assert ada.state["seconds_left"] > 300
        ok(ada.put("/pause", {"paused": False}))
        assert 20 < ada.state["seconds_left"] <= 30


@pytest.fixture(scope="module")
def arcade(tmp_path_factory):
    games = DiceDuel(), load_game("chronos")
    with ServerThread(tmp_path_factory.mktemp("arcade") / "tables.db", games) as running:
        yield running


def test_another_game_is_not_quietly_swapped_for_someones_rematch(arcade):
    ada, bo = started(arcade)
    ok(ada.post("/end"))
    ok(ada.post("/rematch"))
    assert refusal(bo.post("/switch", {"game": "chronos"})) == (409, "next-game-chosen")


def test_a_group_too_big_for_a_game_chooses_who_watches(arcade):
    ada = open_table(arcade, "chronos")
    bo, *_ = (ada.join(name) for name in ["Bo", "Cy", "Di"])
    assert "1 player must sit out" in ada.post("/switch", {"game": "duel"}).text
    code = ok(ada.post("/switch", {"game": "duel", "watchers": [ada.seats[0]["id"]]}))["code"]
    state = replace(bo, code=code).state
    assert (names(replace(bo, code=code)), state["table"]["host"]) == (["Bo", "Cy", "Di"], 0)


def test_deleting_the_next_lobby_leaves_no_link_to_it(server):
    ada, bo = started(server)
    ok(ada.post("/end"))
    ok(replace(ada, code=ok(ada.post("/rematch"))["code"]).send("DELETE"))
    assert bo.state["table"]["rematch"] is None


def test_a_rematch_changes_only_the_options_that_it_names(server):
    [ada] = started(server, people=1, bots=["easy"], target=9, timer=30)
    ok(ada.post("/resign"))
    again = replace(ada, code=ok(ada.post("/rematch", {"changes": {"target": None}}))["code"])
    wait_until(lambda: again.state["seconds_left"])
    assert again.state["table"]["labels"] == ["First to 1000"]


def test_a_review_opens_once_the_host_has_ended_the_game(server):
    ada, _ = started(server)
    assert refusal(ada.post("/queries/review")) == (409, "not-over")
    ok(ada.post("/end"))
    assert ok(ada.post("/queries/review")) == {"frames": 1}
