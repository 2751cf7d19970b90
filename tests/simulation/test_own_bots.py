import json
import sys

import pytest

from tabletime import BadInput
from tabletime.core.own_bots import offering
from tabletime.games import load_game

QUICK = "simulate", "chronos", "--games", 2, "--jobs", 1, "--option", "round_cap=2"
BOTS = """\
import sys

class First:
    def __init__(self, seed):
        assert isinstance(seed, int)

    def choose(self, view, actions):
        print("thinking")
        return actions[0]

class Raises(First):
    def choose(self, view, actions):
        return view.nonsense

class Hangs(First):
    def choose(self, view, actions):
        while True: pass

class Cheats(First):
    def choose(self, view, actions):
        return {"type": "use-portal", "unit": "Leader"}

class Forgets(First):
    def choose(self, view, actions):
        actions[0]

class Quits(First):
    def choose(self, view, actions):
        sys.exit(0)

class Unseeded:
    choose = First.choose

class Sleuth(First):
    game = "kronologic"
"""


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(sys, "path", sys.path[:])
    for name in "mine.py", "My Bots.py", "bots_by_module.py":
        (tmp_path / name).write_text(BOTS)
    (tmp_path / "broken.py").write_text("class First(:\n")


@pytest.mark.parametrize("source", ["mine.py", "My Bots.py", "bots_by_module"])
def test_a_bot_comes_from_a_file_or_a_module_and_its_prints_stay_out_of_json(cli, source):
    status, out, err = cli(*QUICK, "--bots", f"{source}:First, Medium,medium", "--json")
    assert (status, json.loads(out)["bots"]) == (0, [f"{source}:First", "medium", "medium"])
    assert "thinking" in err


@pytest.mark.soak
def test_other_processes_load_it_too(cli):
    args = *QUICK, "--bots", "mine.py:First,medium,medium", "--json"
    assert cli(*args, "--jobs", 2)[1] == cli(*args)[1] != ""


@pytest.mark.parametrize(
    ("bot", "parts"),
    [
        ("mine.py:Raises", ["raised an error", 'mine.py", line 13, in choose', "AttributeError"]),
        ("mine.py:Hangs", ["hung", "after 0.5 s", 'mine.py", line 17, in choose']),
        ("mine.py:Cheats", ["illegal move", "use-portal", 'mine.py", line 20, in choose']),
        ("mine.py:Forgets", ["illegal move: None"]),
        ("mine.py:Quits", ["SystemExit"]),
        ("mine.py:Unseeded", ["being built", "takes no arguments"]),
        ("mine.py:Sleuth", ["another `game`"]),
        ("broken.py:First", ["loading", "SyntaxError"]),
        ("absent.py:First", ["no file"]),
        ("absent:First", ["No module named 'absent'"]),
    ],
)
def test_a_bot_that_fails_is_named_with_its_traceback(cli, bot, parts):
    limit = ("--move-seconds", 0.5) if "Hangs" in bot else ()
    status, out, err = cli(*QUICK, "--bots", f"medium,{bot},medium", *limit)
    assert (status, out) == (2, "")
    assert [part for part in [f'"{bot}"', *parts] if part not in err] == []
    assert "own_bots.py" not in err


def test_a_misspelt_class_gets_the_files_own(cli):
    assert "It has: First, Raises" in cli(*QUICK, "--bots", "mine.py:first,easy,easy")[2]


def test_a_server_offers_a_bot_in_the_games_that_it_plays():
    games = [load_game("chronos"), load_game("kronologic")]
    offered = offering(games, ["mine.py:First", "mine.py:Sleuth"])
    assert [list(game.own_bots) for game in offered] == [["First"], ["First", "Sleuth"]]
    assert not games[0].own_bots
    with pytest.raises(BadInput, match="Two bots"):
        offering(games, ["mine.py:First", "My Bots.py:First"])
