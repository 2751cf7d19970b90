import json
import socket
import sqlite3
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from dataclasses import replace
from types import SimpleNamespace

import pytest

import tabletime
from tabletime.server import network
from tests.clients import ROLL, WAVE, ok, open_table, refusal, started
from tests.dice_duel import GAME
from tests.servers import ServerThread


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with ServerThread(tmp_path_factory.mktemp("cli") / "tables.db") as running:
        yield running


@pytest.fixture(autouse=True)
def only_the_toy_game(monkeypatch):
    for module in ("tabletime.api", "tabletime.cli.tables"):
        monkeypatch.setattr(f"{module}.load_game", lambda _: GAME)


def test_tables_are_listed_with_their_players(cli, server):
    ada, _ = started(server)
    ok(ada.act(ROLL))
    status, out, _ = cli("tables", "--db", server.db, "--json", "--check")
    [listed] = [table for table in json.loads(out)["tables"] if table["code"] == ada.code]
    assert (status, listed["moves"], listed["players"]) == (0, 1, ["Ada", "Bo"])
    assert ada.code in cli("tables", "--db", server.db)[1]


def test_a_lost_hosts_seat_is_recovered_while_the_server_runs(cli, server):
    ada, _ = started(server)
    status, out, _ = cli("recover", ada.code.lower(), "--db", server.db)
    assert (status, out.splitlines()[-1].startswith(f"#/t/{ada.code}/seat/")) == (0, True)
    ok(replace(ada, token=out.strip().rpartition("/")[2]).post("/end"))
    assert refusal(ada.send("GET")) == (401, "bad-token")


def test_a_live_table_is_exported_as_a_saved_match(cli, server, tmp_path):
    ada, _ = started(server)
    ok(ada.act(ROLL))
    assert cli("export", ada.code, "--out", tmp_path / "live.json", "--db", server.db)[0] == 0
    match = tabletime.load_match(tmp_path / "live.json")
    assert json.loads(tabletime.to_json(match.view(0))) == ada.state["view"]


def test_a_backup_taken_during_play_is_whole_and_its_damage_is_found(cli, server, tmp_path):
    ada, _ = started(server)
    copy = tmp_path / "copy.db"
    stored = ok(ada.act(WAVE))["seq"]
    with ThreadPoolExecutor(1) as pool:
        waving = pool.submit(lambda: [ok(ada.act(WAVE)) for _ in range(30)])
        assert cli("backup", copy, "--db", server.db)[0] == 0
        waving.result()
    assert [path.name for path in tmp_path.iterdir()] == ["copy.db"]
    with ServerThread(copy) as restored:
        assert ada.on(restored).state["view"]["waves"] >= stored

    with closing(sqlite3.connect(copy)) as database, database:
        database.execute("DELETE FROM moves WHERE code = ?", [ada.code])
    status, out, _ = cli("tables", "--db", copy, "--check")
    assert (status, out.count("DAMAGED: Some of its moves are missing")) == (1, 1)


def test_bad_input_exits_with_2_and_names_the_cause(cli, server, tmp_path):
    db, lobby = ("--db", server.db), open_table(server).code
    with socket.create_server(("127.0.0.1", 0)) as taken:
        for arguments, words in [
            (("tables", "--db", tmp_path / "none.db"), "no database at"),
            (("recover", "AAAAA", *db), "no table"),
            (("recover", lobby, "--seat", 5, *db), "no such seat"),
            (("export", lobby, "--out", tmp_path / "x.json", *db), "has not started"),
            (("backup", server.db, *db), "exists already"),
            (("backup", tmp_path / "no" / "folder.db", *db), "Cannot write"),
            (("--watch",), "--adventures"),
            (("--port", taken.getsockname()[1]), "is in use"),
        ]:
            status, _, err = cli(*arguments)
            assert (status, words in err) == (2, True), err


def test_the_lan_address_is_a_real_adapters_and_not_a_bridges(monkeypatch):
    def adapter(name, *addresses):
        return SimpleNamespace(
            name=name, nice_name=name, ips=[SimpleNamespace(ip=ip) for ip in addresses]
        )

    offline = [adapter("lo", "127.0.0.1", ("::1", 0, 0)), adapter("eth0", "169.254.3.3")]
    monkeypatch.setattr(network.ifaddr, "get_adapters", lambda: offline)
    assert network.lan_address() is None
    offline += [adapter("docker0", "172.17.0.1"), adapter("wlan0", "192.168.1.20")]
    assert network.lan_address() == "192.168.1.20"


def test_help_and_the_rules_load_no_heavy_library():
    code = (
        "import sys, tabletime.cli.main, tabletime.games as games\n"
        "[games.load_game(id) for id in games.GAME_IDS]\n"
        "print(*sys.modules)"
    )
    loaded = set(subprocess.check_output([sys.executable, "-c", code], text=True).split())
    assert not loaded & {"numpy", "pysat", "oxidd", "fastapi", "sqlalchemy", "ruamel.yaml"}


def test_export_replaces_an_earlier_export_but_no_other_file(cli, server, tmp_path):
    ada, _ = started(server)
    export = "export", ada.code, "--db", server.db, "--out"
    assert [cli(*export, tmp_path / "match.json")[0] for _ in range(2)] == [0, 0]
    status, _, err = cli(*export, server.db)
    assert (status, "exists already" in err) == (2, True)
    assert ada.code in cli("tables", "--db", server.db)[1]
