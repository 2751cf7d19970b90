"""`copy-db`, and commands that only read a database of an earlier version."""

import gzip
import json
from contextlib import closing
from pathlib import Path

import pytest
from sqlalchemy import select

from tabletime.store import schema
from tabletime.store.database import Database
from tabletime.store.lockers import LockerStore
from tabletime.store.stock import StockStore
from tests.clients import ROLL, ok, started
from tests.servers import ServerThread

RELEASED = Path(__file__).with_name("fixtures") / "schema-1.db.gz"


def everything(location):
    with closing(Database(location)) as database, database.reading() as connection:
        return {
            table.name: sorted(map(tuple, connection.execute(select(table))), key=repr)
            for table in schema.metadata.sorted_tables
        }


def test_tables_move_to_postgresql_and_back_with_every_token_valid(cli, postgres, tmp_path):
    db, shared, back = tmp_path / "tables.db", postgres.new_database(), tmp_path / "new" / "back.db"
    with ServerThread(db) as server:
        ada, bo = started(server)
        ok(ada.act(ROLL, "first"))
        ok(bo.put("/notes", {"document": {"text": "Zoë’s"}}))
        StockStore(server.services.database).add("duel", "aged", "old")
        before = bo.state
        LockerStore(server.services.database).save("key", "mine")
    with closing(Database(shared)) as tried_out:
        LockerStore(tried_out).save("key", "older")
    assert cli("copy-db", db, shared)[:2][0] == cli("copy-db", shared, back)[0] == 0
    assert everything(db) == everything(shared) == everything(back)
    assert [path.name for path in back.parent.iterdir()] == ["back.db"]
    with ServerThread(shared) as server:
        assert bo.on(server).state == before
        assert ok(ada.on(server).act(ROLL, "first")) == {"seq": 1}
        assert ok(bo.on(server).act(ROLL)) == {"seq": 2}
        StockStore(server.services.database).add("duel", "aged", "new")
    for target in (shared, db):
        status, _, err = cli("copy-db", db, target)
        assert (status, "holds tables already" in err) == (2, True)


@pytest.mark.parametrize("command", ["tables", "export", "backup", "restore", "copy-db"])
def test_reading_a_released_database_does_not_migrate_it(cli, tmp_path, command):
    db, out, released = (
        tmp_path / "old.db",
        tmp_path / "out",
        gzip.decompress(RELEASED.read_bytes()),
    )
    db.write_bytes(released)
    arguments = {
        "tables": ("--db", db),
        "export": ("XBTRR", "--out", out, "--db", db),
        "backup": (out, "--db", db),
        "restore": (db, "--db", out),
        "copy-db": (db, out),
    }
    assert cli(command, *arguments[command])[0] == 0
    assert db.read_bytes() == released
    if command not in ("tables", "export"):
        assert len(json.loads(cli("tables", "--db", out, "--json")[1])["tables"]) == 3
