"""A database that version 1 wrote opens whole. The fixture is never regenerated."""

import gzip
import json
from pathlib import Path

from tabletime.games import GAME_IDS, load_game
from tests.clients import Player, ok
from tests.servers import ServerThread

FIXTURES = Path(__file__).with_name("fixtures")


def test_every_table_of_a_version_1_database_goes_on_where_it_was(tmp_path):
    db = tmp_path / "tables.db"
    db.write_bytes(gzip.decompress((FIXTURES / "schema-1.db.gz").read_bytes()))
    seats = json.loads((FIXTURES / "schema-1.json").read_text())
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
