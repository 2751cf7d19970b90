from itertools import pairwise
from random import Random
from statistics import median

import pytest

from tabletime.core import Library
from tabletime.games.kronologic.cases.rating import rate, solo_run
from tabletime.games.kronologic.deduction.solver import Solver
from tabletime.games.kronologic.game import GAME
from tabletime.games.kronologic.model.options import Options
from tabletime.games.kronologic.rules.knowledge import Knowledge
from tabletime.games.kronologic.rules.scenarios import SCENARIOS
from tests.games.kronologic.helpers import case_of, play_out, table


@pytest.mark.parametrize("scenario", SCENARIOS.values(), ids=SCENARIOS)
def test_each_band_is_within_50_to_85_percent_of_gold_and_they_rise(scenario):
    for level in scenario.levels:
        assert 0.5 * level.medals.gold <= level.par[0] <= level.par[1] <= 0.85 * level.medals.gold
    for easier, harder in pairwise(scenario.levels):
        assert sum(easier.par) < sum(harder.par)
        assert easier.given >= harder.given


def test_par_is_the_median_run_and_each_run_stops_at_the_proof():
    case = case_of("phantom")
    par, runs = rate(case, runs=3)
    start = Knowledge.at_start(case)
    assert par == median(map(len, runs))
    for cards in runs:
        assert Solver(start.hearing(*cards)).proved_answer() is not None
        assert Solver(start.hearing(*cards[:-1])).proved_answer() is None


def test_rating_plays_as_the_hard_bot_does_at_a_table():
    case = case_of("poison")
    view = play_out(table(case), "hard", seed=4).view(0)
    assert tuple(clue.card for clue in view.clues) == solo_run(case, seed=4)


def test_a_stocked_case_is_rated_in_its_band_and_then_played():
    options = Options(scenario="Phantom")
    stocked = GAME.make_stock(GAME.stock_key(options), Random(1))
    case = GAME.prepare(options, Library(), Random(2), stocked).case
    least, most = SCENARIOS["phantom"].levels[0].par
    assert least <= case.par == rate(case).par <= most


def test_only_fresh_cases_are_stocked():
    assert GAME.stock_keys[0] == GAME.stock_key(Options())
    assert GAME.stock_key(Options("Jewel", 5)) == "jewel/5" not in GAME.stock_keys
    assert GAME.stock_key(Options("mine.yaml")) is None
    assert (
        GAME.stock_key(Options(campaign=1)) is GAME.stock_key(Options(daily="2027-01-01")) is None
    )
