import json

import pytest

from tabletime.core.chance import SeededChance
from tabletime.files import FileError, read_text
from tabletime.games.kronologic.cases.by_hand import complete_case
from tabletime.games.kronologic.cases.generator import read_proved_case
from tabletime.games.kronologic.loader.case_file import case_data, case_text
from tests.games.kronologic.helpers import case_of

# Every place touches every other, so the Times could have come in any order.
TRIANGLE = """
scenario: order-of-time
board: {characters: [Ann, Bo], times: 3, places: [{name: Up, adjacent: [Left, Right]},
  {name: Left, adjacent: [Right]}, {name: Right}]}
paths: {Ann: [Up, Left, Right], Bo: [Left, Right, Up]}
answer: {order: [1, 2, 3]}
"""


def written(scenario, *keys, **changes):
    data = case_data(case_of(scenario))
    data = {key: data[key] for key in ("scenario", "paths", *keys)} | changes
    return complete_case(read_text(json.dumps(data), "mine.json"), None, SeededChance(1))


@pytest.mark.parametrize("keys", [(), ("given",), ("given", "answer")])
def test_paths_alone_become_a_proved_case_with_its_title(keys):
    case = written("poison", *keys, title=" Last  Orders ")
    assert (case.title, case.answer) == ("Last Orders", case_of("poison").answer)
    assert read_proved_case(read_text(case_text(case), "case.json")) == case
    assert not keys or case.given == case_of("poison").given


def test_paths_that_prove_nothing_are_refused_with_a_rival_answer():
    with pytest.raises(FileError, match=r":5: .*prove nothing.* one other answer .*1, 3, 2"):
        complete_case(read_text(TRIANGLE, "mine.yaml"), None, SeededChance(1))


def test_faulty_paths_are_refused_with_the_cause():
    paths = case_of("phantom").paths
    with pytest.raises(FileError, match="adjacent place"):
        written("phantom", paths=paths | {"Servant": ["Foyer"] * 6})
    with pytest.raises(FileError, match="break the rule"):
        written("phantom", paths=dict.fromkeys(paths, paths["Servant"]))
    with pytest.raises(FileError, match="true order"):
        written("order-of-time")
