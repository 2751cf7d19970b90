import io
import json
import subprocess
import sys

import pytest

from tabletime.games.kronologic.cases.generator import make_case
from tabletime.games.kronologic.loader.board_file import find_board
from tabletime.games.kronologic.loader.case_file import case_text
from tabletime.games.kronologic.rules.scenarios import SCENARIOS
from tests.games.kronologic.helpers import FIXTURES, case_of

CLUES = (FIXTURES / "clues.yaml").read_text(encoding="utf-8")


@pytest.fixture
def solve(cli, tmp_path):
    def run(text, *flags):
        (tmp_path / "clues.yaml").write_text(text, encoding="utf-8")
        return cli("kronologic", "solve", tmp_path / "clues.yaml", *flags)

    return run


def new(cli, folder, *flags):
    status, out, _ = cli("kronologic", "new", "--level", 1, "--seed", 3, "--out", folder, *flags)
    assert status == 0
    paths = sorted(folder.iterdir())
    assert out.split()[-1] == str(paths[-1])
    return paths, [json.loads(path.read_text(encoding="utf-8")) for path in paths]


def test_new_repeats_for_a_seed_overwrites_nothing_and_solve_finds_the_answer(cli, tmp_path):
    flags = ("--scenario", "offline-pairs", "--count", 2, "--no-par")
    new(cli, tmp_path / "out", *flags)
    paths, cases = new(cli, tmp_path / "out", *flags)
    assert cases[0] != cases[1]
    assert cases[:2] == cases[2:]
    assert (cases[0]["board"], "par" in cases[0]) == ("babylon", False)
    status, out, _ = cli("kronologic", "solve", paths[0], "--json")
    assert (status, json.loads(out)["answers"]) == (0, [cases[0]["answer"]])


def test_on_another_board_par_sets_the_medals_and_rate_finds_it_again(cli, tmp_path):
    (path,), (case,) = new(
        cli, tmp_path, "--scenario", "phantom", "--board", FIXTURES / "board.yaml"
    )
    rating = json.loads(cli("kronologic", "rate", path, "--json")[1])
    assert rating["par"] == case["par"] < case["medals"]["gold"]
    assert len(rating["asked"]) == 5
    assert all(card in case["cards"] for run in rating["asked"] for card in run)


def test_solve_lists_what_a_real_table_can_still_have(solve):
    status, out, _ = solve(CLUES, "--json")
    places = json.loads(out)["places"]
    assert status == 0
    assert places["Regent"][3:] == [["Garden"], ["Palace"], ["Garden", "Incubator", "Station"]]
    assert "Time 5  Palace\n" in solve(CLUES)[1]


def test_solve_names_the_lines_that_contradict_each_other(solve):
    text = CLUES.replace("Moon", "Key")
    status, out, _ = solve(text)
    assert status == 1
    assert "clues.yaml:5: The Regent was in the Garden at Time 4." in out
    assert "Stylist" not in out
    status, out, _ = solve(text, "--json")
    assert (status, [clue["line"] for clue in json.loads(out)["contradiction"]]) == (1, [5, 7])


@pytest.mark.parametrize(
    ("card", "lines"),
    [
        ("{character: Legend, time: 2, count: 1, private: null}", [11]),
        ("{character: Regent, place: Garden, count: 2, private: null}", [11]),
        ("{character: Regent, place: Garden, count: 2, private: 4}", [5, 11]),
        ("{character: Regent, time: 4, count: 1, private: Sun}", [5, 11]),
    ],
)
def test_k9_a_replay_icon_or_its_absence_can_contradict(solve, card, lines):
    status, out, _ = solve(f"{CLUES}  - {card}\n", "--json")
    assert (status, [clue["line"] for clue in json.loads(out)["contradiction"]]) == (1, lines)


def test_names_in_another_script_print_on_an_ascii_terminal(solve, monkeypatch):
    text = case_text(make_case(SCENARIOS["poison"], 2, 1, find_board(str(FIXTURES / "board.yaml"))))
    monkeypatch.setattr(sys, "stdout", io.TextIOWrapper(io.BytesIO(), "ascii", write_through=True))
    assert solve(text)[0] == 0
    assert rb"Zo\xeb" in sys.stdout.buffer.getvalue()


def test_solve_never_looks_at_the_solution(solve):
    data = json.loads(case_text(case_of("phantom"))) | {"cards": [], "paths": 7}
    assert len(json.loads(solve(json.dumps(data), "--json")[1])["answers"]) > 1


@pytest.mark.parametrize(
    ("args", "message"),
    [
        (["solve", FIXTURES / "absent.json"], "Cannot open it"),
        (["rate", FIXTURES / "clues.yaml"], '"paths" is missing'),
        (["new", "--scenario", "posion", "--level", 1, "--out", FIXTURES], 'mean "poison"'),
        (
            ["new", "--scenario", "jewel", "--level", 1, "--out", FIXTURES / "case.json"],
            "case.json: ",
        ),
        (
            ["new", "--scenario", "jewel", "--level", 1, "--out", FIXTURES, "--board", "babylon"],
            "Dance Hall",
        ),
    ],
)
def test_bad_input_exits_with_2_and_names_the_cause(cli, args, message):
    status, out, err = cli("kronologic", *args)
    assert (status, out) == (2, "")
    assert message in err


def test_a_campaign_case_plays_without_loading_the_solver():
    code = (
        "import sys, tabletime, tabletime.cli.kronologic;"
        "tabletime.new_match('kronologic', options={'campaign': 1}).view(0);"
        "sys.exit(bool({'numpy', 'pysat'} & set(sys.modules)))"
    )
    assert subprocess.run([sys.executable, "-c", code], check=False).returncode == 0


def test_clues_under_a_wrong_heading_are_not_passed_over(solve):
    status, _, err = solve(CLUES.replace("cards:", "heard:"))
    assert (status, '"heard" is no field here' in err) == (2, True)
    assert solve(f"{CLUES}players: [Ada, Bo]\n") == solve(CLUES)


@pytest.mark.parametrize("word", ["None", '"null"', "'?'"])
def test_a_word_in_place_of_a_private_part_is_told_how_to_write_it(solve, word):
    card = f"{{character: Regent, time: 2, count: 1, private: {word}}}"
    status, _, err = solve(f"scenario: secret-code\ncards: [{card}]")
    assert (status, "Write null, with no quotes" in err) == (2, True)


def test_a_misspelt_board_is_not_taken_for_a_missing_file(cli, tmp_path):
    flags = "--scenario", "poison", "--level", 1, "--out", tmp_path, "--board", "pariss"
    assert "babylon, paris or a file" in cli("kronologic", "new", *flags)[2]


def test_solve_with_no_scenario_follows_the_passages_alone(cli, tmp_path):
    path = tmp_path / "clues.yaml"
    path.write_text("board: paris\ngiven: [{character: D, time: 1, place: F}]", encoding="utf-8")
    status, out, _ = cli("kronologic", "solve", path, "--json")
    found = json.loads(out)
    assert (status, found["answers"]) == (0, [])
    assert found["places"]["Detective"][1] == ["Staircase", "Gallery"]


@pytest.mark.parametrize(("private", "blank"), [("", True), ("null", False)])
def test_solve_says_when_a_blank_private_part_is_the_cause(cli, tmp_path, private, blank):
    path = tmp_path / "clues.yaml"
    card = f"  - place: Stage\n    time: 2\n    Private: {private}\n    count: 2\n"
    path.write_text(f"scenario: poison\ncards:\n{card}", encoding="utf-8")
    status, out, _ = cli("kronologic", "solve", path)
    assert (status, "is blank on line 5" in out) == (1, blank)
    assert 'leave "private" out' in out
