from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace

import pytest

from tabletime.games import load_game
from tabletime.server import wire
from tests.clients import ROLL, WAVE, ok, open_table, refusal, started, try_open
from tests.dice_duel import DiceDuel


def names(player):
    return [seat["name"] for seat in player.seats]


def test_a_table_goes_from_lobby_to_outcome(server):
    ada = open_table(server, target=1)
    lobby = wire.TableState.model_validate(ada.state)
    assert (lobby.table.status, lobby.table.labels, lobby.view) == ("lobby", ("First to 1",), None)
    assert refusal(ada.post("/start")) == (409, "too-few-players")
    assert refusal(ada.act(ROLL)) == (409, "not-started")
    bo = ada.join("Bo")
    assert refusal(bo.post("/start")) == (403, "host-only")
    ok(ada.post("/start"))
    assert ok(ada.act(ada.state["actions"][0])) == {"seq": 1}
    assert bo.state["outcome"] == {"winners": [0], "reason": "target", "rounds": 1}
    assert refusal(bo.act(ROLL)) == (409, "game-over")


def test_a_code_works_in_any_letter_case(server):
    ada = open_table(server)
    assert replace(ada, code=ada.code.lower()).state["you"] == 0


def test_a_latecomer_can_only_watch(server):
    ada, _ = started(server)
    assert refusal(ada.spectator.post("/seats", {"name": "Cy"})) == (409, "already-started")
    watching = ada.spectator.state
    assert (watching["you"], watching["actions"], watching["view"]["secret"]) == (None, [], None)
    assert refusal(ada.spectator.act(ROLL)) == (401, "token-needed")


def test_only_the_host_changes_options_and_bad_ones_change_nothing(server):
    ada = open_table(server)
    assert refusal(ada.join("Bo").put("/options", {"options": {}})) == (403, "host-only")
    ok(ada.put("/options", {"options": {"target": 7}}))
    assert refusal(ada.put("/options", {"options": {"target": 0}})) == (422, "bad-input")
    assert refusal(ada.put("/options", {"options": {"colour": "red"}})) == (422, "bad-input")
    assert ada.state["table"]["labels"] == ["First to 7"]


def test_an_unknown_game_is_refused(server):
    assert refusal(try_open(server, "chess")) == (404, "no-such-game")


def test_f6_two_joins_for_the_last_seat_have_one_winner(server):
    ada = open_table(server)
    ada.join("Bo")
    with ThreadPoolExecutor(6) as pool:
        replies = list(
            pool.map(lambda n: ada.spectator.post("/seats", {"name": f"P{n}"}), range(6))
        )
    assert sorted(reply.status_code for reply in replies) == [200, 409, 409, 409, 409, 409]
    assert len(ada.seats) == 3


def test_f6_a_freed_seats_token_is_refused_and_its_socket_closed(server):
    ada = open_table(server)
    bo, cy = ada.join("Bo"), ada.join("Cy")
    assert refusal(cy.send("DELETE", "/seats/1")) == (403, "not-your-seat")
    with bo.live() as live:
        live.until()
        ok(ada.send("DELETE", "/seats/1"))
        assert live.until(type="closed")["error"]["code"] == "bad-token"
    assert refusal(bo.send("GET")) == (401, "bad-token")
    assert (names(ada), cy.state["you"]) == (["Ada", "Cy"], 1)


@pytest.mark.parametrize("name", ["", "   ", "\u200b", "\u3164", "a\x00b", "a\u202eb", "x" * 25])
def test_f7_a_blank_or_unprintable_name_claims_no_seat(server, name):
    ada = open_table(server)
    assert refusal(ada.spectator.post("/seats", {"name": name})) == (422, "bad-name")
    assert names(ada) == ["Ada"]


@pytest.mark.parametrize("name", ["Ada", " ADA ", "Ａｄａ"])
def test_f7_a_duplicate_name_neither_claims_nor_frees_a_seat(server, name):
    ada = open_table(server)
    assert refusal(ada.spectator.post("/seats", {"name": name})) == (409, "name-taken")
    assert (names(ada), ada.state["you"]) == (["Ada"], 0)


def test_names_in_any_script_stay_as_typed(server):
    ada = open_table(server, name="  Zoë   🧑\u200d🚀 ")
    ada.join("<b>李</b>'; --")
    assert names(ada) == ["Zoë 🧑\u200d🚀", "<b>李</b>'; --"]


def test_hosting_passes_on_when_the_host_leaves_and_an_empty_lobby_goes(server):
    ada = open_table(server)
    ok(ada.post("/bots", {"level": "easy"}))
    bo = ada.join("Bo")
    ok(ada.send("DELETE", "/seats/0"))
    assert bo.state["table"]["host"] == bo.state["you"] == 1
    ok(bo.send("DELETE", "/seats/1"))
    assert refusal(bo.spectator.send("GET")) == (404, "no-such-table")


def test_the_host_hands_over_hosting_but_not_to_a_bot(server):
    ada, bo = started(server, bots=["easy"])
    assert refusal(ada.put("/host", {"seat": 2})) == (409, "nobody-there")
    ok(ada.put("/host", {"seat": 1}))
    assert refusal(ada.post("/end")) == (403, "host-only")
    ok(bo.post("/end"))
    ended = ada.state
    assert (ended["table"]["status"], ended["actions"], ended["outcome"]) == ("ended", [], None)
    assert refusal(ada.act(ROLL)) == (409, "game-over")


def test_only_the_host_deletes_a_table_and_everyone_hears(server):
    ada, bo = started(server)
    assert refusal(bo.send("DELETE")) == (403, "host-only")
    with bo.live() as live:
        live.until()
        ok(ada.send("DELETE"))
        assert live.until(type="closed")["error"]["code"] == "no-such-table"


def test_a_lost_seat_is_reissued_with_its_notes(server):
    ada, bo = started(server)
    ok(bo.put("/notes", {"document": {"text": "mine"}}))
    assert refusal(bo.post("/seats/0/token")) == (403, "not-your-seat")
    again = bo.holding(ok(ada.post("/seats/1/token")))
    assert refusal(bo.act(ROLL)) == (401, "bad-token")
    assert ok(again.send("GET", "/notes")) == {"document": {"text": "mine"}}


def test_a_seat_with_secrets_cannot_be_borrowed(server):
    _, bo = started(server)
    assert refusal(bo.post("/seats/0/loan")) == (409, "has-secrets")


def test_a_teammate_borrows_an_absent_seat_but_not_its_hosting(server, monkeypatch):
    monkeypatch.setattr(DiceDuel, "has_secrets", False)
    ada, bo = started(server)
    with bo.live() as live:
        live.until()
        assert refusal(ada.post("/seats/1/loan")) == (409, "seat-in-use")
    borrowed = bo.holding(ok(bo.post("/seats/0/loan")))
    ok(borrowed.act(ROLL))
    assert refusal(borrowed.send("DELETE")) == (403, "host-only")
    assert refusal(borrowed.post("/resign")) == (403, "not-your-seat")
    assert ada.state["you"] == 0


@pytest.mark.parametrize("removal", [("DELETE", "/seats/1"), ("POST", "/seats/1/token")])
def test_f6_someone_who_loses_their_seat_loses_those_they_borrowed(server, monkeypatch, removal):
    monkeypatch.setattr(DiceDuel, "has_secrets", False)
    ada, bo, cy = started(server, people=3)
    borrowed = bo.holding(ok(bo.post("/seats/2/loan")))
    through_it = bo.holding(ok(borrowed.post("/seats/0/loan")))
    ok(ada.send(*removal))
    for loan in (borrowed, through_it):
        assert refusal(loan.act(WAVE)) == (401, "bad-token")
    ok(cy.act(WAVE))


def test_a_rematch_seats_the_same_people_once(server):
    ada, bo, cy = started(server, people=3, target=9)
    assert refusal(bo.post("/rematch")) == (409, "not-over")
    ok(cy.post("/resign"))
    ok(cy.send("DELETE", "/seats/2"))
    code = ok(bo.post("/rematch"))["code"]
    assert ok(ada.post("/rematch"))["code"] == ada.state["table"]["rematch"] == code
    table = replace(ada, code=code).state["table"]
    assert (table["status"], table["labels"], table["host"]) == ("lobby", ["First to 9"], 0)
    assert names(replace(bo, code=code)) == ["Ada", "Bo"]


@pytest.fixture
def arcade(own_server):
    """A server with more than one game to switch between."""
    return own_server(
        settings={"games": (DiceDuel(), load_game("chronos"), load_game("kronologic"))}
    )


def test_a_group_switches_game_without_its_bots_or_clock(arcade):
    ada, bo = started(arcade, bots=["easy"], target=9)
    other = {"game": "chronos"}
    ok(ada.put("/turn-clock", {"seconds": 60}))
    assert refusal(ada.post("/switch", other)) == (409, "not-over")
    ok(ada.post("/end"))
    assert refusal(replace(bo, token=None).post("/switch", other))[1] == "token-needed"
    code = ok(bo.post("/switch", other))["code"]
    assert ok(ada.post("/rematch"))["code"] == ok(ada.post("/switch", other))["code"] == code
    table = replace(bo, code=code).state["table"]
    assert (table["game"], table["status"], table["turn_clock"]) == ("chronos", "lobby", None)
    assert names(replace(ada, code=code)) == ["Ada", "Bo"]


def test_a_lobby_closes_when_its_host_switches_game(arcade):
    ada = open_table(arcade)
    bo = ada.join("Bo")
    assert refusal(bo.post("/switch", {"game": "chronos"})) == (403, "host-only")
    code = ok(ada.post("/switch", {"game": "chronos"}))["code"]
    arcade.stop()
    arcade.start()
    assert (bo.state["table"]["status"], bo.state["table"]["rematch"]) == ("ended", code)
    assert arcade.services.store.count_expiring() == 2, "it expires like the lobby that it was"
    assert replace(bo, code=code).state["you"] == 1


def test_a_group_too_big_for_the_other_game_stays_where_it_is(arcade):
    ada = open_table(arcade, "chronos")
    for name in ["Bo", "Cy", "Di", "Ed"]:
        ada.join(name)
    assert refusal(ada.post("/switch", {"game": "kronologic"})) == (409, "table-full")
    assert (ada.state["table"]["status"], ada.state["table"]["rematch"]) == ("lobby", None)


def test_someone_who_is_there_hosts_the_rematch_of_an_absent_host(server):
    ada, bo = started(server)
    ok(ada.post("/resign"))
    with bo.live() as live:
        live.until()
        again = replace(bo, code=ok(bo.post("/rematch"))["code"])
    ok(again.post("/start"))


def test_a_rematch_against_bots_starts_at_once_with_new_options(server):
    [ada] = started(server, people=1, bots=["easy"])
    ok(ada.post("/resign"))
    code = ok(ada.post("/rematch", {"options": {"target": 50}}))["code"]
    table = replace(ada, code=code).state["table"]
    assert (table["status"], table["labels"]) == ("playing", ["First to 50"])
