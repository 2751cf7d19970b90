import sqlite3
from contextlib import closing

import pytest

from scripts.processes import free_port
from tabletime.core import BadInput
from tabletime.store.database import Database
from tabletime.store.tables import TableStore


def test_sqlite_flushes_every_commit_to_its_write_ahead_log(tmp_path):
    with closing(Database(tmp_path / "t.db")) as database, database.transaction() as connection:
        pragmas = [
            connection.exec_driver_sql(f"PRAGMA {name}").scalar()
            for name in ("journal_mode", "synchronous")
        ]
    assert pragmas == ["wal", 2]


def test_a_file_that_is_no_database_is_refused_and_left_alone(tmp_path):
    letter = tmp_path / "letter.txt"
    letter.write_text("Dear all, " * 100)
    with pytest.raises(BadInput, match="not a database"):
        Database(letter)
    assert letter.read_text() == "Dear all, " * 100


def test_an_unreachable_database_is_named_without_its_password():
    with pytest.raises(BadInput, match="Cannot open the database postgresql://ada") as refused:
        Database(f"postgresql://ada:hunter2@127.0.0.1:{free_port()}/games")
    assert "hunter2" not in str(refused.value)


@pytest.mark.parametrize("location", ["mysql://127.0.0.1/games", "://", "sqlite://", ":memory:"])
def test_other_kinds_of_database_are_refused(location):
    with pytest.raises(BadInput, match="file"):
        Database(location)


@pytest.mark.parametrize("create", [True, False])
@pytest.mark.parametrize(
    "script",
    [
        "CREATE TABLE recipes (name)",
        "CREATE TABLE alembic_version (version_num); INSERT INTO alembic_version VALUES ('9f3a')",
    ],
)
def test_another_programs_database_is_refused_and_left_alone(tmp_path, script, create):
    path = tmp_path / "theirs.db"
    with closing(sqlite3.connect(path)) as theirs:
        theirs.executescript(script)
    before = path.read_bytes()
    with pytest.raises(BadInput, match="not a Tabletime database"):
        Database(path, create=create)
    assert path.read_bytes() == before


def test_a_read_only_database_can_be_listed_but_not_served(tmp_path):
    path = tmp_path / "t.db"
    Database(path).close()
    # Permissions do not bind root, but SQLite writes to no file with a later write version.
    with path.open("r+b") as file:
        file.seek(18)
        file.write(b"\x03")
    with pytest.raises(BadInput, match="readonly"):
        Database(path)
    with closing(Database(path, create=False)) as database:
        assert TableStore(database).summaries() == []
