"""What may be true of a PostgreSQL database, its address, and the other servers on it."""

import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest
from sqlalchemy import text

from scripts.processes import free_port
from tabletime.core import BadInput
from tabletime.store import bus
from tabletime.store.database import Database
from tests.clients import ROLL, WAVE, ok, open_table, refusal, started
from tests.servers import ServerThread, wait_until

psycopg = pytest.importorskip("psycopg")


def test_a_row_that_a_frozen_peer_holds_stops_only_its_own_table(postgres, monkeypatch):
    monkeypatch.setattr("tabletime.store.writer._WAITS_FOR_A_ROW", [0.01] * 3)
    db = postgres.new_database()
    with psycopg.connect(db) as peer, ServerThread(db) as server:
        stuck, free = started(server)[0], started(server)[0]
        lock = "UPDATE tables SET seq = seq WHERE code = %s", [stuck.code]
        peer.execute(*lock)
        with ThreadPoolExecutor(2) as pool:
            refused = pool.submit(stuck.act, ROLL, "first")
            assert [ok(free.act(WAVE))["seq"] for _ in range(3)] == [1, 2, 3]
        assert refusal(refused.result()) == (503, "unavailable")
        assert "holding this table" in refused.result().text
        assert refusal(stuck.send("DELETE")) == (503, "unavailable")
        peer.rollback()
        assert ok(stuck.act(ROLL, "first")) == {"seq": 1}
        peer.execute(*lock)
    assert not server._thread.is_alive()


def test_a_server_that_freezes_loses_its_locks(postgres):
    with closing(Database(postgres.new_database())) as database, database.reading() as connection:
        assert connection.scalar(text("SHOW idle_in_transaction_session_timeout")) == "10s"


@pytest.mark.parametrize(
    "address",
    [
        "postgresql://tabletime@{host}/{name}?options=-c%20search_path%3Dtt",
        "postgres://tabletime:two%20words%2B@{host}/{name}",
        "postgresql://tabletime@/{name}?host={dead}&host={host}",
        "postgresql://tabletime@{dead},{host}/{name}",
    ],
)
def test_news_arrives_whatever_the_address(postgres, address):
    plain = postgres.new_database()
    with psycopg.connect(plain) as connection:
        connection.execute("CREATE SCHEMA tt")
    host, name = plain.partition("@")[2].split("/")
    address = address.format(host=host, name=name, dead=f"127.0.0.1:{free_port()}")
    heard = threading.Event()
    with closing(Database(address)) as database:
        listener = bus.Listener(database, lambda _: heard.set())

        def tell():
            with database.transaction() as connection:
                bus.notify(connection, [bus.Changed("BCDFG", sender="another")])
            return heard.is_set()

        wait_until(tell, "the news")
        listener.stop()


def test_a_listener_that_cannot_connect_says_so(postgres, caplog):
    address = postgres.new_database()
    server, _, name = address.rpartition("/")
    with closing(Database(address)) as database:
        with psycopg.connect(f"{server}/postgres", autocommit=True) as connection:
            connection.execute(f"DROP DATABASE {name} WITH (FORCE)")
        listener = bus.Listener(database, print)
        wait_until(lambda: "may show a second late" in caplog.text)
        listener.stop()


def in_encoding(postgres, encoding):
    server, _, name = postgres.new_database().rpartition("/")
    with psycopg.connect(f"{server}/postgres", autocommit=True) as connection:
        connection.execute(f"CREATE DATABASE x{name} ENCODING '{encoding}' TEMPLATE template0")
    return f"{server}/x{name}"


def test_a_sql_ascii_database_holds_any_name(postgres):
    server = ServerThread(in_encoding(postgres, "SQL_ASCII"))
    with server:
        host = open_table(server, name="Zoë 李")
    with server:
        assert host.seats[0]["name"] == "Zoë 李"


def test_a_database_that_cannot_hold_every_name_is_refused(postgres):
    with pytest.raises(BadInput, match=r"LATIN1.*UTF8"):
        Database(in_encoding(postgres, "LATIN1"))
