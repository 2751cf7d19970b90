"""No route and no frame says more than a view does."""

from base64 import b64encode
from importlib import import_module
from importlib.resources import files
from pathlib import Path
from random import Random

import pytest

from tabletime.core.codec import to_data
from tabletime.core.start import make_bot
from tabletime.games import GAME_IDS, load_game
from tests.clients import ROLL, WAVE, ok, open_table, refusal, started
from tests.servers import ServerThread, wait_until


@pytest.fixture(scope="module")
def real_games(tmp_path_factory):
    games = [load_game(id) for id in GAME_IDS]
    with ServerThread(tmp_path_factory.mktemp("secrets") / "tables.db", games) as running:
        yield running


def test_a_new_host_keeps_an_uploaded_case_without_seeing_it(real_games):
    case = files("tabletime.games.kronologic").joinpath("content/campaign-01.json").read_bytes()
    upload = {"name": "mine.json", "base64": b64encode(case).decode()}
    ada = open_table(real_games, "kronologic", case=upload, answer_timer=30)
    bo = ada.join("Bo")
    assert refusal(bo.send("GET", "/options")) == (403, "host-only")
    ok(ada.put("/host", {"seat": 1}))
    options = ok(bo.send("GET", "/options"))["options"]
    assert options == {"case": {"name": "mine.json", "base64": ""}, "answer_timer": 30}
    ok(bo.put("/options", {"options": options | {"hints": True}}))
    ok(bo.post("/start"))
    setup = real_games.record(bo.code)[0].setup
    assert (setup.origin.kind, setup.answer_timer, setup.hints) == ("file", 30, True)


def test_a_seat_that_is_out_is_listed_and_cannot_resign_again(real_games):
    ada, bo, _ = started(real_games, "chronos", people=3)
    ok(bo.post("/resign"))
    assert ada.state["out_seats"] == [1]
    assert refusal(bo.post("/resign")) == (409, "out")


def all_that_is_sent(server, player):
    """The bytes of joining, reading, being refused, and asking for what is still closed."""
    with player.live() as live:
        live.until()
        live.send({"type": "act", "id": "refused", "action": {"type": "peek"}})
        live.until(type="refused")
    wait_until(lambda: not server.services.registry.tables[player.code].presence.watchers)
    paths = ("", "/log", "/notes", "/export", "/replay/0")
    return [*live.raw, *(player.send("GET", path).text for path in paths), player.act({}).text]


@pytest.mark.parametrize("seat", [0, None])
def test_f1_matches_that_differ_only_in_secrets_send_the_same_bytes(server, monkeypatch, seat):
    def play(rivals_secret):
        with monkeypatch.context() as patch:
            patch.setattr(server.services.setters, "run", run_here)
            draws = iter([5, rivals_secret])
            patch.setattr("tabletime.core.chance.SeededChance._next", lambda *_: next(draws, 2))
            ada, bo = started(server)
            viewer = ada if seat == 0 else ada.spectator
            sent = all_that_is_sent(server, viewer)
            with viewer.live() as live:
                for seq, (mover, action) in enumerate([(ada, ROLL), (bo, WAVE), (bo, ROLL)]):
                    live.at(seq)
                    sent.append(mover.act(action).text)
                live.at(3)
            wait_until(lambda: not server.services.registry.tables[ada.code].presence.watchers)
            sent += live.raw + all_that_is_sent(server, viewer)
        assert server.state(ada.code).secrets[1] % 1000 == rivals_secret
        return [text.replace(ada.code, "CODE") for text in sent]

    assert play(111) == play(222)


async def run_here(job, charge=None):
    return job()


@pytest.mark.parametrize("id", GAME_IDS)
def test_f1_f3_a_real_game_sends_no_secret_and_no_seed(real_games, id):
    profile = import_module(f"tests.games.{id}.profile").PROFILE
    players = started(real_games, id, people=3)
    table, bot = (
        real_games.services.registry.tables[players[0].code],
        make_bot(profile.game, "random", 1),
    )
    for _ in range(3):
        position = table.play.position
        state = position.state
        for seat, viewer in [(1, players[1]), (None, players[1].spectator)]:
            sent = all_that_is_sent(real_games, viewer)
            position.state = profile.redraw(state, seat, Random(1))
            assert all_that_is_sent(real_games, viewer) == sent
            position.state = state
            assert str(position.seed) not in "".join(sent)
            assert table.row.setup_hash not in "".join(sent)
        mover = position.active_seats[0]
        ok(
            players[mover].act(
                to_data(bot.choose(position.view(mover), position.legal_actions(mover)))
            )
        )


def test_f2_a_private_event_reaches_only_its_seats_log(server):
    ada, bo = started(server)
    secret = str(bo.state["view"]["secret"])
    assert secret in bo.send("GET", "/log").text
    for other in (ada, ada.spectator):
        assert secret not in "".join(all_that_is_sent(server, other))


def test_tokens_are_stored_only_as_hashes(server):
    ada, _ = started(server)
    stored = b"".join(path.read_bytes() for path in Path(server.db).parent.iterdir())
    assert ada.code.encode() in stored
    assert ada.token.encode() not in stored
