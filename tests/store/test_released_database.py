"""A database of each schema version opens whole. The fixtures are never regenerated.

Those of version 2 hold digests, and so also pin the form of each game's `facts`.
"""

import gzip
import json
from pathlib import Path

import pytest

from tabletime.games import GAME_IDS, load_game
from tests.clients import Player, ok
from tests.servers import ServerThread

FIXTURES = Path(__file__).with_name("fixtures")


@pytest.mark.parametrize("version", [1, 2])
def test_every_table_of_a_stored_database_goes_on_where_it_was(tmp_path, version):
    db = tmp_path / "tables.db"
    db.write_bytes(gzip.decompress((FIXTURES / f"schema-{version}.db.gz").read_bytes()))
    seats = json.loads((FIXTURES / f"schema-{version}.json").read_text())
    assert {seat["game"] for seat in seats} == {"adventure", "chronos", "kronologic"}
    with ServerThread(db, [load_game(id) for id in GAME_IDS]) as server:
        for seat in seats:
            player = Player(server.url, seat["code"], seat["token"])
            state = player.state
            assert (state["seq"], state["you"]) == (seat["seq"], seat["seat"])
            assert len(ok(player.send("GET", "/log"))) == seat["events"]
            notes = ok(player.send("GET", "/notes"))["document"]
            assert notes == seat["notes"]
            assert ok(player.act(state["actions"][0])) == {"seq": seat["seq"] + 1}
