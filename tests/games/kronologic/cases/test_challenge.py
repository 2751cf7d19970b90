import base64
import json
import zlib
from contextlib import suppress
from dataclasses import replace
from random import Random

import pytest

import tabletime
from tabletime.core import BadInput
from tabletime.games.kronologic.cases.campaign import campaign_case
from tabletime.games.kronologic.cases.challenge import keepsake_of, seal, unseal
from tabletime.games.kronologic.cases.generator import make_case
from tabletime.games.kronologic.loader.board_file import find_board
from tabletime.games.kronologic.model.options import Origin, Score
from tabletime.games.kronologic.rules.scenarios import SCENARIOS
from tests.games.kronologic.helpers import FIXTURES, ask, case_of, right, table, telling_cards


@pytest.mark.parametrize("scenario", ["secret-code", "offline-pairs", "order-of-time", "sleeper"])
def test_a_link_holds_the_whole_case_and_stays_short(scenario):
    token = seal(case_of(scenario), Origin("fresh"))
    assert unseal(token) == (case_of(scenario), Origin("challenge"), None)
    assert len(token) < 400


def test_a_link_carries_a_board_and_a_title_of_its_own():
    case = make_case(SCENARIOS["phantom"], 3, 1, find_board(str(FIXTURES / "board.yaml")))
    opened = unseal(seal(case, Origin("file", "Überfall")))
    assert opened.case == replace(case, title="Überfall")
    assert keepsake_of(opened.case) == keepsake_of(case) != keepsake_of(case_of("phantom"))


def test_a_link_carries_a_scenario_from_a_file():
    case = make_case(SCENARIOS["jewel"].model_copy(update={"title": "Mine"}), 1, 1)
    assert unseal(seal(case, Origin("fresh"))).case == case


def test_a_link_of_the_first_version_still_opens():
    kept = json.loads((FIXTURES / "challenge-1.json").read_text(encoding="utf-8"))
    case, origin, challenger = unseal(kept["challenge"])
    assert case == replace(campaign_case(1), title="The First Chime")
    assert (origin.campaign, challenger.name, challenger.medal) == (1, "Ada", "gold")
    assert keepsake_of(case) == kept["keepsake"]


def test_decoding_a_link_shows_nothing():
    data = base64.urlsafe_b64decode(seal(case_of(), Origin("fresh"))[1:] + "==")
    for start in range(12):
        with suppress(zlib.error):
            data += zlib.decompressobj(wbits=-15).decompress(data[start:])
    assert b"answer" not in data


def test_a_damaged_link_is_refused_with_the_cause():
    token, rng = seal(case_of(), Origin("fresh")), Random(1)
    for at in rng.sample(range(1, len(token) - 2), 40):
        for damaged in (token[:at], token[:at] + token[at + 1 :], token[:at] + "é"):
            with pytest.raises(BadInput, match="damaged or was cut short"):
                unseal(damaged)
    with pytest.raises(BadInput, match="newer Tabletime"):
        unseal("2" + token[1:])


def test_a_forged_link_cannot_bring_a_false_case():
    forged = replace(case_of(), answer={"code": case_of().answer["code"][::-1]})
    with pytest.raises(BadInput, match="damaged"):
        unseal(seal(forged, Origin("fresh")))


def test_a_friend_plays_the_same_case_and_sees_the_senders_result_at_the_end():
    case, mine = case_of(), table()
    with pytest.raises(BadInput, match="once the game is over"):
        mine.query("challenge", 0)
    mine.apply(0, ask(telling_cards(case)[0]))
    mine.apply(0, right(case))
    token = mine.query("challenge", 0, {"name": "Ada"}).challenge

    theirs = tabletime.new_match("kronologic", options={"challenge": token})
    start = theirs.view(0)
    assert (start.given, start.solution, start.challenger) == (case.given, None, None)
    theirs.apply(0, right(case))
    assert theirs.view(0).challenger == Score("Ada", True, 1, "gold", False, False, True)
