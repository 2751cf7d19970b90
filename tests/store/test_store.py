"""Every test runs on SQLite and on PostgreSQL."""

import asyncio
import json
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from dataclasses import replace

import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext
from alembic.script import ScriptDirectory
from sqlalchemy import func, select, text

from tabletime.core import BadInput
from tabletime.store import schema
from tabletime.store.database import MIGRATIONS, SCHEMA_VERSION, Database
from tabletime.store.errors import Conflict
from tabletime.store.rows import Change, Content, MoveRow, Opening, Roster, Sitter, TableRow
from tabletime.store.stock import StockStore
from tabletime.store.tables import TableStore
from tabletime.store.writer import Writer

OPTIONS = Content('{"level": "é"}')
ROSTER = Roster((Sitter("Zoë'); DROP TABLE moves; --", "key"),), 0, 1, 4, ("Level 1",))


@pytest.fixture(params=["sqlite", "postgresql"])
def location(request, tmp_path):
    if request.param == "sqlite":
        return tmp_path / "new folder" / "100% tables.db"
    return request.getfixturevalue("postgres").new_database()


@pytest.fixture
def store(location):
    with closing(Database(location)) as database:
        yield TableStore(database)


def create(store, code="BCDFG", **fields):
    row = replace(TableRow(code, "duel", "playing", ROSTER, OPTIONS.hash, 1000.0), **fields)
    store.create(Change(row, (), (OPTIONS,)))
    return row


def moved(row, id=None):
    after = replace(row, version=row.version + 1, seq=row.seq + 1)
    return Change(after, (MoveRow(after.seq, 0, id, "play", "{}", "[3]", 1.5),))


def rows_in(store, table):
    with store.database.transaction() as connection:
        return connection.scalar(select(func.count()).select_from(table))


def test_the_migrations_build_the_schema_that_the_code_uses(store):
    assert ScriptDirectory(str(MIGRATIONS)).get_current_head() == SCHEMA_VERSION
    with store.database.transaction() as connection:
        assert compare_metadata(MigrationContext.configure(connection), schema.metadata) == []


def test_a_database_from_a_newer_version_is_refused_with_both_numbers(store, location):
    with store.database.transaction() as connection:
        connection.execute(text("UPDATE alembic_version SET version_num = '99'"))
    with pytest.raises(BadInput, match=f"version 99, and this Tabletime knows {SCHEMA_VERSION}"):
        Database(location)


def test_a_table_reads_back_as_it_was_written(store):
    row = create(store, opening=Opening(2**127 + 1, (4, 0), 12.25), due_at=1798169084.123456)
    change = moved(row, "first")
    assert store.commit([change]) == [True]
    assert store.row("BCDFG") == change.row
    assert store.moves("BCDFG", 0, 1) == list(change.moves)
    assert store.content(OPTIONS.hash) == OPTIONS.body
    assert (store.due(1798169084.0), store.due(1798169085.0)) == ([], ["BCDFG"])
    with pytest.raises(Conflict):
        create(store)


def test_of_writers_that_build_on_one_version_exactly_one_wins(store):
    row = create(store)
    with ThreadPoolExecutor(4) as pool:
        results = list(pool.map(lambda n: store.commit([moved(row, f"id{n}")])[0], range(4)))
    assert sorted(map(bool, results)) == [False, False, False, True]
    assert [move.id for move in store.moves("BCDFG", 0, 1)] == [f"id{results.index(True)}"]


def test_a_stale_change_does_not_spoil_the_others_in_its_batch(store):
    stale, sound = create(store), create(store, "HJKLM")
    store.commit([moved(stale)])

    async def commit_together():
        with closing(Writer(store)) as writer:
            commits = writer.commit(moved(stale)), writer.commit(moved(sound))
            return await asyncio.gather(*commits, return_exceptions=True)

    with ThreadPoolExecutor(1) as thread:
        refused, stored = thread.submit(asyncio.run, commit_together()).result()
    assert (type(refused), stored) == (Conflict, None)
    assert store.versions(["BCDFG", "HJKLM", "NNNNN"]) == {"BCDFG": 1, "HJKLM": 1}


def test_the_database_itself_refuses_a_move_id_twice(store):
    first = moved(create(store), "same")
    store.commit([first])
    with pytest.raises(Conflict):
        store.commit([moved(first.row, "same")])
    assert store.row("BCDFG") == first.row


def test_deleting_a_table_takes_its_moves_notes_and_unshared_content(store):
    row = create(store)
    store.commit([moved(row)._replace(notes=(0, '{"text": "old"}'))])
    store.commit([Change(replace(row, version=2, seq=1), notes=(0, '{"text": "new"}'))])
    assert store.notes("BCDFG", 0) == {"text": "new"}
    assert not store.delete("BCDFG", version=0)
    store.expire(lobbies_before=2000, games_before=None)
    assert rows_in(store, schema.contents) == 1
    assert store.delete("BCDFG", version=2)
    store.expire(lobbies_before=0, games_before=None)
    assert not any(rows_in(store, table) for table in schema.metadata.sorted_tables)


def test_a_picture_is_stored_once_for_as_long_as_any_table_needs_it(store):
    picture = '<svg a="é\\">' * 200
    setups = [Content(json.dumps({"team": n, "art": [picture, "x", picture]})) for n in range(2)]
    for code, setup in zip(["BBBBB", "CCCCC", "DDDDD"], [*setups, setups[1]], strict=True):
        row = TableRow(code, "duel", "playing", ROSTER, OPTIONS.hash, 0, setup_hash=setup.hash)
        store.create(Change(row, (), (OPTIONS, setup)))
    for code, pictures in [("BBBBB", 1), ("CCCCC", 1), ("DDDDD", 0)]:
        assert store.content(setups[1].hash) == setups[1].body
        assert rows_in(store, schema.strings) == 1
        store.delete(code)
        store.expire(lobbies_before=0, games_before=None)
        assert rows_in(store, schema.strings) == pictures


def test_lobbies_and_reopened_matches_expire_but_played_games_do_not(store):
    create(store, "BBBBB", status="lobby")
    create(store, "CCCCC", status="finished", roster=replace(ROSTER, reopened=True))
    create(store, "DDDDD", status="finished")
    create(store, "FFFFF", status="lobby", updated_at=3000.0)
    assert store.count_expiring() == 3
    store.expire(lobbies_before=2000, games_before=None)
    assert [table.code for table in store.summaries()] == ["DDDDD", "FFFFF"]


def test_each_stocked_item_is_taken_once_and_oldest_first(store):
    stock = StockStore(store.database)
    for body in ("first", "second"):
        stock.add("duel", "aged", body)
    stock.add("duel", "other", "third")
    assert stock.count("duel", "aged") == 2
    assert [stock.take("duel", "aged") for _ in range(3)] == ["first", "second", None]
