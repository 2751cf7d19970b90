import base64
from dataclasses import replace
from itertools import product
from random import Random

import pytest

import tabletime
from tabletime.core import BadInput, Library, Upload
from tabletime.core.start import read_options
from tabletime.files import read_path
from tabletime.games.kronologic.cases.campaign import FOLDER
from tabletime.games.kronologic.cases.challenge import seal
from tabletime.games.kronologic.cases.generator import make_case, read_proved_case
from tabletime.games.kronologic.game import GAME
from tabletime.games.kronologic.loader.board_file import find_board
from tabletime.games.kronologic.loader.case_file import case_text
from tabletime.games.kronologic.model.options import Options, Origin
from tabletime.games.kronologic.rules.boards import BOARDS
from tabletime.games.kronologic.rules.scenarios import SCENARIOS
from tests.games.kronologic.helpers import FIXTURES

SERVER = Library()


def prepared(seed=0, **options):
    return GAME.prepare(Options(**options), SERVER, Random(seed), None)


def test_the_campaign_is_each_babylon_scenario_at_each_level_proved_and_in_its_band():
    entries = GAME.catalogue(SERVER).campaign
    babylon = ("secret-code", "offline-pairs", "order-of-time")
    assert [(entry.scenario, entry.level) for entry in entries] == list(
        product(babylon, range(1, 6))
    )
    for path in sorted(FOLDER.glob("campaign-*.json")):
        case = read_proved_case(read_path(path))
        level = SCENARIOS[case.scenario].levels[case.level - 1]
        assert level.par[0] <= case.par <= level.par[1]
        assert case.medals == level.medals


def test_the_guided_case_is_proved_and_its_lessons_leave_the_player_a_question():
    case = prepared(guided=True).case
    assert case == read_proved_case(read_path(FOLDER / "guide.json"))
    match = tabletime.new_match("kronologic", options={"guided": True})
    match.apply(0, {"type": "ask", "character": "Regent", "time": 3})
    match.apply(0, {"type": "ask", "character": "Legend", "place": "Palace"})
    match.apply(0, {"type": "answer", "answer": case.answer})
    assert not match.query("verdicts", 0).seats[0].proved
    assert match.view(0).medal is None
    assert {step.appraisal.grade for step in match.query("review", 0).steps} <= {"best", "good"}


def test_a_chosen_case_shows_its_title_and_par():
    view = tabletime.new_match("kronologic", options={"campaign": 7}).view(0)
    entry = GAME.catalogue(SERVER).campaign[6]
    assert (view.origin.title, view.par) == (entry.title, entry.par)


def test_fresh_cases_differ_by_seed():
    assert prepared(1).case == prepared(1).case != prepared(2).case


def test_the_daily_case_is_the_same_everywhere_and_changes_each_day():
    kept = (FIXTURES / "daily-2027-01-04.json").read_text(encoding="utf-8")
    case = prepared(1, daily="2027-01-04").case
    assert case_text(replace(case, par=None)) == kept
    assert prepared(2, daily="2027-01-04", scenario="jewel").case == case
    assert prepared(1, daily="2026-12-21").case.paths != case.paths


def test_a_daily_case_is_rated_so_that_gold_allows_more_than_par():
    hard, past = (prepared(daily=day).case for day in ("2026-12-28", "2026-12-21"))
    assert hard.par <= 0.85 * hard.medals.gold
    assert (past.par, past.medals) == (None, SCENARIOS["secret-code"].levels[0].medals)


@pytest.mark.parametrize(
    ("source", "again"),
    [
        ({"campaign": 7, "practice": True}, {"scenario": "offline-pairs", "level": 2}),
        ({"daily": "2026-12-25"}, {"scenario": "offline-pairs", "level": 4}),
        ({"guided": True}, {"scenario": "secret-code", "level": 1}),
        ({"scenario": "jewel", "level": 3}, {"scenario": "jewel", "level": 3}),
    ],
)
def test_a_rematch_is_a_fresh_case_with_the_tables_own_settings(source, again):
    settings = {"hints": True, "answer_timer": 30}
    assert GAME.options_again(source | settings, prepared(**source)) == again | settings


@pytest.mark.parametrize(
    ("scenario", "board"),
    [
        (SCENARIOS["jewel"], None),
        (SCENARIOS["phantom"], BOARDS["babylon"]),
        (SCENARIOS["phantom"], find_board(str(FIXTURES / "board.yaml"))),
        (SCENARIOS["alliance"].model_copy(update={"title": "Our Own Plot"}), None),
    ],
)
def test_a_rematch_of_a_sent_case_keeps_its_scenario_board_and_level(scenario, board):
    case = make_case(scenario, 4, 0, board)
    upload = {"name": "mine.json", "base64": base64.b64encode(case_text(case).encode()).decode()}
    for sent in ({"case": upload}, {"challenge": seal(case, Origin("file"))}):
        setup = GAME.prepare(read_options(GAME, sent), SERVER, Random(), None)
        view = tabletime.new_match("kronologic", 1, 1, GAME.options_again(sent, setup)).view(0)
        assert (view.briefing.title, view.board, view.level) == (scenario.title, case.board, 4)
        assert view.origin.kind == "fresh"


def test_an_uploaded_case_is_played_and_its_lobby_tells_nothing_of_it():
    upload = Upload("mine.json", base64.b64encode((FIXTURES / "case.json").read_bytes()).decode())
    assert prepared(case=upload).case == read_proved_case(read_path(FIXTURES / "case.json"))
    labels = GAME.plan(Options(case=upload), SERVER).labels
    assert labels == ("Case from a file", "The Poisoned Glass", "Level 2")


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"case": str(FIXTURES / "case.json")}, "Upload the case file"),
        ({"scenario": "secret-cod"}, 'Did you mean "secret-code"'),
        ({"campaign": 16}, "cases 1 to 15"),
        ({"campaign": 0}, "cases 1 to 15"),
        ({"daily": "01/02/2027"}, "YYYY-MM-DD"),
        ({"daily": "2027-01-02", "campaign": 1}, "only one of these options"),
        ({"guided": True, "campaign": 1}, "only one of these options"),
    ],
)
def test_a_server_refuses_bad_options(options, message):
    with pytest.raises(BadInput, match=message):
        GAME.plan(Options(**options), SERVER)
