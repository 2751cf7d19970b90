import json

import pytest

from tabletime.files import FileError, read_bytes, read_path, read_text
from tabletime.games.kronologic.loader.clue_list import read_clue_list
from tabletime.games.kronologic.model.case import Card, Question
from tests.games.kronologic.helpers import FIXTURES

CLEAN = (FIXTURES / "clues.yaml").read_text(encoding="utf-8")


def read(text):
    return read_clue_list(read_text(text, "clues.yaml"))


def test_a_private_part_may_be_shown_a_replay_or_left_out():
    assert read(CLEAN).cards == (
        Card(Question("Regent", 5), 2, False, "Moon"),
        Card(Question("Stylist", place="Incubator"), 0, True, None),
        Card(Question("Stylist", place="Station"), 2, False, 6),
        Card(Question("Cyborg", 3), 3, False, None),
    )


def test_a_rivals_card_is_known_to_be_a_replay_without_being_told():
    assert read(CLEAN.replace(", private: null", "")) == read(CLEAN)


@pytest.mark.parametrize(
    "data",
    [
        CLEAN.encode("utf-8-sig"),
        CLEAN.encode("utf-16"),
        CLEAN.replace("\n", "\r\n").encode(),
        CLEAN.upper().encode(),
        CLEAN.replace("Regent", '"  regent "').replace("secret-code", "Secret Code").encode(),
        CLEAN.replace(": 6", ': "6"').replace(": 2", ": '2'").encode(),
        CLEAN.replace("board: babylon\n", "").encode(),
        CLEAN.replace("babylon", "Babylon 2500").replace("secret-code", "The Secret Code").encode(),
        CLEAN.replace("Regent", "r").replace("Garden", "The garden").encode(),
        CLEAN.replace("time: ", "time: T").replace("private: 6", "private: time 6").encode(),
        CLEAN.replace("count: 2", "count: 2X").replace("count: 3", "count: \u00d7 3").encode(),
        CLEAN.replace("null", "Replay").encode(),
        (CLEAN + "paths: not read\nnote: on the train\n").encode(),
    ],
)
def test_a_file_as_people_write_it_gives_the_clean_result(data):
    assert read_clue_list(read_bytes(data, "clues.yaml")) == read(CLEAN)


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("Cyborg", "Cyborq", ':10: .*no character "Cyborq". Did you mean "Cyborg"'),
        ("Garden", "Gardn", ':5: .*Did you mean "Garden"'),
        ("Moon", "Palace", ':7: .*no symbol "Palace"'),
        ("private: 6", "private: 7", ":9: .*Times run from 1 to 6"),
        ("time: 3", "time: 0", ':10: .*no Time "0"'),
        ("count: 3", "count: 7", ":10: .*7 is impossible.* from 1 to 6"),
        ("count: 3", "count: 0", ":10: .*0 is impossible"),
        ("count: 2, private: 6", "count: 4, private: 6", ":9: .*nobody stays"),
        ("Moon", "S", ':7: .*"S" could be Sun or Star'),
        ("count: 3", "count: 2x3", ":10: .*whole number"),
        ("count: 3", "count: few", ":10: .*whole number"),
        ("character: Cyborg", "place: Market", ':10: .*a card has "character"'),
        ("private: Moon", "privat: Moon", ':7: .*Did you mean "private"'),
        ("given:", "givn:", ':4: .*Did you mean "given"'),
        ("babylon", "paris", ":3: .*needs a board with .* four symbols"),
        ("babylon", "babilon", ':2: .*Did you mean "babylon"'),
        ("case/1", "case/2", ":1: .*tabletime-case/1"),
        ("cards:", "scenario: jewel\ncards:", "twice, on lines 3 and 6"),
    ],
)
def test_a_fault_gets_its_line_and_cause(old, new, message):
    with pytest.raises(FileError, match=message):
        read(CLEAN.replace(old, new))


def test_clues_as_typed_at_a_table_read_like_clean_ones():
    typed, clean = (read_path(FIXTURES / f"clues-{kind}.yaml") for kind in ("as-typed", "clean"))
    assert read_clue_list(typed) == read_clue_list(clean)


def test_every_fault_is_reported_in_one_run():
    with pytest.raises(FileError) as refused:
        read(CLEAN.replace("Regent", "Regnet"))
    assert [problem.line for problem in refused.value.problems] == [5, 7]


@pytest.mark.parametrize("value", [[], 3, True, {"places": 1}, [[None]], "x" * 5000, 1.5])
@pytest.mark.parametrize("key", ["board", "scenario", "given", "cards", "private"])
def test_a_value_of_the_wrong_kind_is_refused_briefly(key, value):
    card = {"character": "Regent", "place": "Garden", "count": 1}
    data = {"scenario": "secret-code", "cards": [card]}
    (card if key == "private" else data)[key] = value
    if (key, value) not in (("given", []), ("cards", []), ("private", 3)):
        with pytest.raises(FileError) as refused:
            read_clue_list(read_text(json.dumps(data), "clues.json"))
        assert len(refused.value.message) < 500
