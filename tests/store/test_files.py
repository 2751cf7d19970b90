"""What a laptop does to a SQLite file: deletes it, copies over it, and starts a second server."""

import os
import shutil
import sqlite3
import subprocess
import sys
from contextlib import closing

import pytest
from sqlalchemy import text

from tabletime.core import BadInput
from tabletime.store import sqlite_files
from tabletime.store.database import Database
from tabletime.store.errors import Unavailable
from tabletime.store.stock import StockStore
from tests.clients import HTTP, ROLL, WAVE, ok, refusal, started
from tests.servers import ServerThread, wait_until


@pytest.fixture
def db(tmp_path):
    return tmp_path / "tables.db"


def health(server):
    return HTTP.get(f"{server.url}/healthz").status_code


def as_if_killed(db, folder):
    """A copy of a running server's files, which is what a kill leaves."""
    folder.mkdir()
    # From another process: closing a file here would drop this process's locks on it.
    code = "import shutil, sys; [shutil.copy(name, sys.argv[1]) for name in sys.argv[2:]]"
    subprocess.run([sys.executable, "-c", code, folder, db, f"{db}-wal"], check=True)
    return folder / db.name


def test_a_moved_file_refuses_moves_until_it_is_back(db, tmp_path):
    with ServerThread(db) as server:
        ada, _ = started(server)
        ok(ada.act(WAVE))
        moved = db.rename(tmp_path / "moved.db")
        assert refusal(ada.act(WAVE, "second")) == (503, "unavailable")
        assert (health(server), db.exists()) == (503, False)
        whole = shutil.copy(moved, tmp_path / "as it was moved.db")
        moved.rename(db)
        assert ok(ada.act(WAVE, "second")) == {"seq": 2}
        assert health(server) == 200
    assert not list(tmp_path.glob("*rescued*"))
    for path, moves in ((whole, 1), (db, 2)):
        with ServerThread(path) as server:
            assert ada.on(server).state["seq"] == moves


@pytest.mark.parametrize("lost", ["tables.db", "tables.db-wal", "the folder"])
def test_a_deleted_file_refuses_moves_and_its_tables_are_rescued(tmp_path, lost, cli, caplog):
    db = tmp_path / "data" / "tables.db"
    with ServerThread(db) as server:
        ada, _ = started(server)
        ok(ada.act(WAVE))
        shutil.rmtree(db.parent) if lost == "the folder" else db.with_name(lost).unlink()
        assert refusal(ada.act(WAVE)) == (503, "unavailable")
        assert health(server) == 503
    [rescued] = db.parent.glob("tables.db.rescued-*")
    assert str(rescued) in caplog.text
    assert cli("restore", rescued, "--db", db)[0] == 0
    with ServerThread(db) as server:
        assert ada.on(server).state["seq"] == 1


@pytest.mark.parametrize("later_moves", [2, pytest.param(320, marks=pytest.mark.soak)])
def test_a_backup_is_restored_after_a_kill_by_command_or_by_hand(db, tmp_path, cli, later_moves):
    backup = tmp_path / "backup.db"
    with ServerThread(db) as server:
        ada, _ = started(server)
        ok(ada.act(ROLL))
        assert cli("backup", backup, "--db", db)[0] == 0
        for _ in range(later_moves):
            ok(ada.act(WAVE))
        by_hand, by_command = (as_if_killed(db, tmp_path / name) for name in ("hand", "command"))
    before = backup.read_bytes()
    shutil.copy(backup, by_hand)
    status, out, _ = cli("restore", backup, "--db", by_command)
    replaced = out.strip().rpartition("kept as ")[2]
    assert (status, backup.read_bytes()) == (0, before)
    for path, seq in ((by_hand, 1), (by_command, 1), (replaced, 1 + later_moves)):
        with ServerThread(path) as server:
            assert ok(ada.on(server).act(WAVE)) == {"seq": seq + 1}
        assert sqlite_files.damage(type(db)(path), "integrity_check") is None


def test_a_stopped_servers_file_can_be_copied_back_by_hand_too(db, tmp_path):
    server = ServerThread(db)
    with server:
        ada, _ = started(server)
    copy = shutil.copy(db, tmp_path / "copy.db")
    with server:
        ok(ada.act(WAVE))
        killed = as_if_killed(db, tmp_path / "killed")
    with ServerThread(shutil.copy(copy, killed)) as restored:
        assert ada.on(restored).state["seq"] == 0


def damaged(path):
    with closing(Database(path)) as database:
        StockStore(database).add("duel", "aged", "x" * 20_000)
    with path.open("r+b") as file:
        file.seek(-3 * 4096, os.SEEK_END)
        file.write(b"\xff" * 4096)
    return path


def test_a_damaged_database_is_not_served_and_is_left_as_it_is(db):
    before = damaged(db).read_bytes()
    with pytest.raises(BadInput, match=r"is damaged.*tabletime restore"):
        ServerThread(db).start()
    assert db.read_bytes() == before


def test_restore_refuses_what_is_no_sound_backup_and_changes_nothing(db, tmp_path, cli):
    Database(db).close()
    before = db.read_bytes()
    (tmp_path / "letter.txt").write_text("Dear all, " * 100)
    (tmp_path / "empty.db").touch()
    for backup, words in [
        (tmp_path / "none.db", "no backup at"),
        (tmp_path / "letter.txt", "not a database"),
        (tmp_path / "empty.db", "not a Tabletime database"),
        (damaged(tmp_path / "damaged.db"), "is damaged"),
        (db, "the database itself"),
    ]:
        status, _, err = cli("restore", backup, "--db", db)
        assert (status, words in err, db.read_bytes() == before) == (2, True, True), err
    assert not [*tmp_path.glob("*replaced*"), *tmp_path.glob(".*")]


def test_a_second_server_is_refused_and_told_of_the_first(db, tmp_path, cli):
    with ServerThread(db, url="http://127.0.0.1:8421/") as server:
        ada, _ = started(server)
        assert cli("backup", tmp_path / "backup.db", "--db", db)[0] == 0
        (tmp_path / "link.db").symlink_to(db)
        for command in (
            ("--port", 0, "--db", db),
            ("--port", 0, "--db", tmp_path / "link.db"),
            ("restore", tmp_path / "backup.db", "--db", db),
        ):
            status, _, err = cli(*command)
            assert (status, f"http://127.0.0.1:8421/, process {os.getpid()}" in err) == (2, True)
        ok(ada.act(ROLL))


def test_all_writes_go_through_one_connection_and_suit_an_old_sqlite(db):
    with ServerThread(db, stock=True) as server:
        database, statements = server.services.database, []
        with database.transaction() as connection:
            connection.connection.driver_connection.set_trace_callback(statements.append)
            assert connection.scalar(text("PRAGMA fullfsync")) == 1
        ada, _ = wait_until(
            lambda: (
                (both := started(server, stocked=True))[0].state["view"]["origin"] == "aged"
                and both
            )
        )
        ok(ada.put("/notes", {"document": {"text": "mine"}}))
        ok(ada.act(ROLL))
        ok(ada.send("DELETE"))
        with pytest.raises(Unavailable) as refused, database.reading() as connection:
            connection.execute(text("DELETE FROM stock"))
    assert refused.value.__cause__.orig.sqlite_errorcode == sqlite3.SQLITE_READONLY
    for write in (
        "INSERT INTO tables",
        "INSERT INTO moves",
        "INSERT INTO notes",
        "DELETE FROM stock",
    ):
        assert any(statement.startswith(write) for statement in statements)
    # It came with SQLite 3.35, and Debian 11 has 3.34.
    assert not [statement for statement in statements if "RETURNING" in statement]
