"""A server that a club shares: its password, its open tables, and its owner's routes."""

import csv
import gzip
import io
import json
import sqlite3
import time
from contextlib import closing
from pathlib import Path
from urllib.parse import quote

import pytest

from tabletime.games import GAME_IDS, load_game
from tabletime.server.settings import Rate
from tests.clients import HTTP, ROLL, Player, ok, open_table, refusal, started, try_open
from tests.servers import ServerThread

PASSWORD = "sésame 100%"
KNOWS = {"Tabletime-Password": quote(PASSWORD)}


def test_a_password_keeps_strangers_from_opening_tables_but_not_friends_from_joining(own_server):
    server = own_server(settings={"password": PASSWORD})
    assert ok(HTTP.get(f"{server.url}/api/server"))["has_password"]
    for headers in (None, {"Tabletime-Password": "sesame"}):
        assert refusal(try_open(server, headers=headers)) == (401, "password-needed")
    ok(try_open(server, headers={"Tabletime-Password": PASSWORD.encode()}))
    ticket = ok(try_open(server, headers=KNOWS))
    ada = Player(server.url, ticket["code"], ticket["token"])
    bo = ada.join("Bo")
    ok(ada.put("/options", {"options": {"target": 1}}))
    ok(ada.post("/start"))
    ok(ada.act(ROLL))
    file = {"name": "mine.json", "base64": "e30="}
    for reply in (
        HTTP.post(f"{server.url}/api/replays", json={"file": file}),
        HTTP.post(f"{server.url}/api/games/duel/queries/preview", json={"file": file}),
        ada.put("/options", {"options": {"case": file}}),
        bo.post("/rematch", {"changes": {"case": file}}),
    ):
        assert refusal(reply) == (401, "password-needed")
    ok(bo.post("/rematch"))


def test_guesses_at_the_password_are_limited_and_it_is_never_logged(own_server, caplog):
    server = own_server(settings={"password": PASSWORD}, wrong_passwords=Rate(2, 0))
    for _ in range(3):
        assert try_open(server).status_code == 401
    for guess in "ab":
        assert try_open(server, headers={"Tabletime-Password": guess}).status_code == 401
    assert refusal(try_open(server, headers=KNOWS)) == (429, "too-many-guesses")
    ok(try_open(server, headers=KNOWS | {"X-Forwarded-For": "192.0.2.2"}))
    assert PASSWORD not in caplog.text + repr(server.services.settings)


def test_only_a_table_that_its_host_has_listed_is_found_without_a_code(own_server):
    server = own_server()
    (ada, bo), _ = started(server), started(server)

    def listed():
        return [(t["code"], t["title"]) for t in ok(HTTP.get(f"{server.url}/api/tables"))]

    assert refusal(bo.put("/settings", {"listed": True})) == (403, "host-only")
    assert refusal(ada.put("/settings", {"title": "x" * 41})) == (422, "bad-name")
    ok(ada.put("/settings", {"title": " Friday  <Duel> "}))
    assert listed() == []
    ok(ada.put("/settings", {"listed": True}))
    assert listed() == [(ada.code, "Friday <Duel>")]
    ok(ada.post("/end"))
    again = ok(ada.post("/rematch"))["code"]
    assert listed() == [(again, "Friday <Duel>")]


def test_a_browser_learns_of_its_own_seats_and_of_no_other_table(server):
    (ada, bo), (stranger, _) = started(server), started(server)
    ok(ada.act(ROLL))
    held = [(bo.code, bo.token), (stranger.code, bo.token), ("AAAAA", "")]
    seats = [{"code": code, "token": token} for code, token in held]
    [found] = ok(HTTP.post(f"{server.url}/api/summaries", json={"seats": seats}))
    assert (found["you"], found["table"]["active_seats"]) == (1, [1])
    assert found["table"]["moved_at"] == pytest.approx(time.time(), abs=60)


def owner(server, method, path, token=None, **extra):
    token = server.services.settings.owner_token if token is None else token
    headers = {"Authorization": f"Bearer {token}"} if token else {}
    return HTTP.request(method, f"{server.url}/api/owner{path}", headers=headers, **extra)


def test_being_on_loopback_or_a_host_opens_none_of_the_owners_routes(server):
    ada, _ = started(server)
    paths = ok(HTTP.get(f"{server.url}/openapi.json"))["paths"]
    routes = [(m, p) for p in paths if p.startswith("/api/owner") for m in paths[p]]
    assert len(routes) == 7
    for method, path in routes:
        for token in ("", ada.token):
            target = path.removeprefix("/api/owner").format(code=ada.code)
            assert owner(server, method, target, token).status_code == 401


def test_the_owner_sees_recovers_exports_ends_and_deletes_a_table(server):
    ada, bo = started(server)
    ok(ada.act(ROLL))
    listing, at = owner(server, "GET", "/tables"), f"/tables/{ada.code}"
    assert str(bo.state["view"]["secret"]) not in listing.text
    assert (ok(listing)[0]["players"], ok(listing)[0]["active_seats"]) == (["Ada", "Bo"], [1])
    ok(bo.holding(ok(owner(server, "POST", f"{at}/recover", json={"seat": 1}))).act(ROLL))
    assert refusal(bo.send("GET")) == (401, "bad-token")
    assert len(ok(owner(server, "GET", f"{at}/export"))["moves"]) == 2
    ok(owner(server, "POST", f"{at}/end"))
    assert ada.state["table"]["status"] == "ended"
    ok(owner(server, "DELETE", at))
    assert refusal(ada.send("GET")) == (404, "no-such-table")


def test_the_owner_can_list_and_delete_a_damaged_table(own_server):
    server = own_server()
    code = open_table(server).code
    server.stop()
    with closing(sqlite3.connect(server.db)) as database, database:
        database.execute("UPDATE tables SET roster = '{'")
    server.start()
    assert [table["code"] for table in ok(owner(server, "GET", "/tables"))] == [code]
    ok(owner(server, "DELETE", f"/tables/{code}"))
    assert ok(owner(server, "GET", "/tables")) == []


def test_standings_count_people_by_name_and_keep_names_as_text(own_server, cli, tmp_path):
    server = own_server()
    for winner, loser in [("Zoë", "=1+1"), ("ZOË", "007"), ("=1+1", 'a;"b"')]:
        host = open_table(server, name=winner, target=1)
        host.join(loser)
        ok(host.post("/bots", {"level": "easy"}))
        ok(host.post("/start"))
        ok(host.act(ROLL))
    ok(started(server)[0].post("/end"))
    sheet = owner(server, "GET", "/standings.csv", params={"game": "duel", "since": "2020-01-01"})
    assert list(csv.reader(io.StringIO(sheet.content.decode("utf-8-sig")))) == [
        ["name", "game", "played", "wins"],
        ["ZOË", "duel", "2", "2"],
        ["'=1+1", "duel", "2", "1"],
        ["'007", "duel", "1", "0"],
        ['a;"b"', "duel", "1", "0"],
    ]
    for outside in ({"since": time.time() + 60}, {"until": "2020-01-01T20:00"}, {"game": "other"}):
        assert ok(owner(server, "GET", "/standings", params=outside)) == []
    assert cli("standings", "--db", server.db, "--csv", tmp_path / "s.csv")[0] == 0
    assert (tmp_path / "s.csv").read_bytes() == sheet.content
    assert cli("standings", "--db", server.db, "--csv", server.db)[0] == 2


def test_a_released_database_shows_its_turns_and_winners(tmp_path, cli):
    db = tmp_path / "tables.db"
    released = Path(__file__).parents[1] / "released" / "database" / "tables.db.gz"
    db.write_bytes(gzip.decompress(released.read_bytes()))
    by_command = json.loads(cli("tables", "--db", db, "--json", "--status", "finished")[1])
    assert [table["winners"] for table in by_command["tables"]] == [[2]]
    with ServerThread(db, [load_game(id) for id in GAME_IDS]) as server:
        playing = ok(owner(server, "GET", "/tables", params={"status": "playing"}))
        assert [table["active_seats"] for table in playing] == [[0]] * 3
        assert server.services.store.row(playing[0]["code"]).progress.active_seats == (0,)


def test_the_command_filters_tables_and_deletes_one_under_a_running_server(own_server, cli):
    server = own_server()
    (ada, _), cy = started(server), open_table(server, name="Cy")
    ok(ada.put("/settings", {"title": "Friday"}))
    assert cli("tables", "--db", server.db, "--player", "ada")[1].endswith(
        "Friday: Ada (to move), Bo\n"
    )
    assert cli("tables", "--db", server.db, "--status", "lobby")[1].startswith(cy.code)
    assert cli("tables", "--db", server.db, "--until", "2020-01-01")[1].startswith("No such")
    assert [cli("delete", ada.code.lower(), "--db", server.db)[0] for _ in range(2)] == [0, 2]
    assert refusal(ada.act(ROLL)) == (404, "no-such-table")
