"""The bots of docs/bots.md."""

import json
import shlex
from pathlib import Path

import pytest

from tabletime.games import GAME_IDS
from tests.games.chronos.test_docs import examples

SOURCE = "\n\n".join(examples("bots.md", "python"))


@pytest.fixture(autouse=True)
def mine(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("mine.py").write_text(SOURCE)


def test_each_bot_plays_a_short_game(cli):
    bots = "--bots", "mine.py:First,mine.py:Greedy,mine.py:Search"
    _, out, _ = cli("simulate", "chronos", *bots, "--games", 1, "--option", "target=5", "--json")
    assert json.loads(out)["endings"] == {"target": 1}


@pytest.mark.soak
def test_the_search_beats_medium(cli):
    command = shlex.split(examples("bots.md", "sh")[1])[1:]
    _, out, _ = cli(*command, "--games", 12, "--jobs", 1, "--json")
    assert json.loads(out)["by_bot"][0]["low"] > 1 / 3


@pytest.mark.soak
def test_mypy_accepts_the_guide_and_refuses_what_a_view_lacks():
    from mypy import api

    slips = [f'tabletime.new_match("{id}").view(0).nonsense' for id in GAME_IDS]
    slips.append('tabletime.new_match("chronos").legal_actions(0)[0].nonsense')
    released = "def play(match: tabletime.Match) -> None: match.view(0).anything"
    Path("mine.py").write_text("\n".join([SOURCE, released, *slips]))
    errors = [line for line in api.run(["--strict", "mine.py"])[0].splitlines() if "error:" in line]
    assert all('"nonsense"' in line for line in errors), errors
    assert len({line.split(":")[1] for line in errors}) == len(slips)
