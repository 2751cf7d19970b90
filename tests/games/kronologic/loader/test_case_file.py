import json
from dataclasses import replace

import pytest

from tabletime.core.chance import SeededChance
from tabletime.files import FileError, read_path, read_text
from tabletime.games.kronologic.cases.generator import make_case, read_proved_case
from tabletime.games.kronologic.loader.board_file import find_board
from tabletime.games.kronologic.loader.case_file import case_text, read_case
from tabletime.games.kronologic.model.case import Medals, Sighting
from tabletime.games.kronologic.rules.cards import deal
from tabletime.games.kronologic.rules.scenarios import SCENARIOS
from tests.games.kronologic.helpers import FIXTURES, PRINTED, case_of

BOARD = FIXTURES / "board.yaml"


def reread(text):
    return read_proved_case(read_text(text, "case.json"))


@pytest.mark.parametrize("scenario", PRINTED)
def test_a_case_survives_writing_in_any_letter_case(scenario):
    text = case_text(case_of(scenario))
    assert reread(text) == reread(text.upper().replace("NULL", "null")) == case_of(scenario)


def test_the_kept_sample_opens():
    assert read_proved_case(read_path(FIXTURES / "case.json")).scenario == "poison"


def test_a_board_file_keeps_its_spellings_and_its_passages_run_both_ways():
    board = find_board(str(BOARD))
    assert board.characters == ("Zoë", "Detective", "Владимир", "010", "no")
    assert board.place("Van").adjacent == ("Sleeper", "寝台")
    assert (board.times, board.questioned) == (5, "character")


def test_odd_spaces_in_a_boards_names_become_plain_ones(tmp_path):
    text = BOARD.read_text(encoding="utf-8").replace("Van", "Mail\u00a0 Van")
    (tmp_path / "board.yaml").write_text(text, encoding="utf-8")
    assert find_board(str(tmp_path / "board.yaml")).place_names[-1] == "Mail Van"


def test_a_case_on_a_custom_board_carries_the_board():
    case = make_case(SCENARIOS["poison"], 2, 1, find_board(str(BOARD)))
    assert reread(case_text(case)) == case


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("[Lounge, Kitchen]", "[Longue]", ':6: .*Did you mean "Lounge"'),
        ("[Lounge, Kitchen]", "[CAFÉ]", ":6: .*adjacent to itself"),
        ("[Lounge, Kitchen]", "[]", ":6: .*needs a passage"),
        ("[Zoë,", "[detective,", ':3: .*"detective" is listed twice'),
        ("times: 5", "times: 9", ":4: .*2 to 6 times, not 9"),
        (", symbols: [Flame]", "", ":11: .*Van needs a symbol"),
        ("Night Train", "x" * 41, ":2: .*at most 40"),
    ],
)
def test_a_faulty_board_gets_its_line_and_cause(tmp_path, old, new, message):
    path = tmp_path / "board.yaml"
    path.write_text(BOARD.read_text(encoding="utf-8").replace(old, new), encoding="utf-8")
    with pytest.raises(FileError, match=message):
        find_board(str(path))


def stay_put(data):
    data["paths"]["Servant"][1] = data["paths"]["Servant"][0]


def miscount(data):
    data["cards"][1]["count"] += 1


def hide_a_fact(data):
    next(card for card in data["cards"] if card["private"]).pop("private")


@pytest.mark.parametrize(
    ("damage", "message"),
    [
        (stay_put, "Servant cannot be .* everyone moves"),
        (miscount, "count for the Foyer at Time 2 is"),
        (hide_a_fact, '"private" for the'),
        (lambda data: data["paths"].pop("Baroness"), "Baroness needs a path of 6"),
        (lambda data: data["cards"].pop(), "1 missing"),
        (lambda data: data["cards"].append(data["cards"][0]), "one too many"),
        (lambda data: data["given"][0].update(time=2), "Adventurer was not"),
        (lambda data: data["answer"].update(time=data["answer"]["time"] % 6 + 1), "another answer"),
        (lambda data: data["answer"].pop("time"), '"time" is one of 1, 2'),
        (lambda data: data["answer"].update(tme=1), 'Did you mean "time"'),
        (lambda data: data.update(medals={"gold": 9, "silver": 3}), "Silver cannot"),
    ],
)
def test_a_case_that_disagrees_with_itself_is_refused(damage, message):
    data = json.loads(case_text(case_of("poison")))
    damage(data)
    with pytest.raises(FileError, match=rf"case.json:\d+: .*{message}"):
        reread(json.dumps(data, indent=1))


def test_paths_that_break_the_rule_are_refused():
    case = case_of("phantom")
    crowded = replace(case, paths=dict.fromkeys(case.paths, case.paths["Servant"]))
    with pytest.raises(FileError, match="paths break the rule"):
        reread(case_text(crowded))


def test_a_case_that_gives_itself_away_is_refused():
    case = case_of("phantom")
    given = tuple(
        Sighting(w, t, p) for w, path in case.paths.items() for t, p in enumerate(path, 1)
    )
    cards = deal(case.board, case.paths, given, SeededChance(0))
    with pytest.raises(FileError, match="alone proves the answer"):
        reread(case_text(replace(case, given=given, cards=cards)))


def test_a_case_whose_cards_leave_two_answers_is_refused():
    board = case_of().board
    paths = dict.fromkeys(board.characters, ("Garden", "Market") * 3)
    case = replace(
        case_of("order-of-time"),
        given=(),
        paths=paths,
        answer={"order": (1, 2, 3, 4, 5, 6)},
        cards=deal(board, paths, (), SeededChance(0)),
    )
    with pytest.raises(FileError, match="more than one answer"):
        reread(case_text(case))


def test_par_sets_the_medals_where_a_file_has_none():
    text = case_text(replace(case_of("jewel"), par=7, medals=None))
    assert read_case(read_text(text, "case.json")).medals == Medals(10, 16)
