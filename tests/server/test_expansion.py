"""A short file can show one long text over and over. The log that this makes has a limit."""

from base64 import b64encode
from dataclasses import replace

from tabletime.core import Library, Step, public
from tabletime.core.match import Match
from tabletime.core.start import new_record
from tests.clients import HTTP, WAVE, ok, refusal, started
from tests.dice_duel import DiceDuel, Happened
from tests.servers import ServerThread

LONG_TEXT = "Once upon a time. " * 4500


class Wordy(DiceDuel):
    def apply(self, state, seat, action, chance):
        return Step(replace(state, waves=state.waves + 1), (public(Happened(LONG_TEXT, seat)),))


def test_a_log_past_the_limit_is_refused_whether_played_or_uploaded(tmp_path, set_up_in_process):
    match = Match(new_record(Wordy(), {}, 2, 1, Library()))
    for _ in range(1200):
        match.apply(0, WAVE)
    match.save(tmp_path / "long.json")
    with ServerThread(tmp_path / "tables.db", [Wordy()]) as server:

        def reopen(data):
            file = {"name": "long.json", "base64": b64encode(data).decode()}
            return HTTP.post(f"{server.url}/api/replays", json={"file": file})

        assert refusal(reopen((tmp_path / "long.json").read_bytes())) == (413, "too-large")
        ada, _ = started(server)
        while (reply := ada.act(WAVE)).status_code == 200:
            assert reply.json()["seq"] * len(LONG_TEXT) < 8 * 2**20
        assert refusal(reply) == (413, "too-large")
        ok(ada.post("/end"))
        ok(reopen(ada.send("GET", "/export").content))
