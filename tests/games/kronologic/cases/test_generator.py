from collections import Counter
from itertools import pairwise

import pytest

from tabletime import BadInput
from tabletime.games.kronologic.cases.generator import make_case
from tabletime.games.kronologic.deduction.solver import Solver
from tabletime.games.kronologic.model.case import Place
from tabletime.games.kronologic.rules.knowledge import Knowledge
from tabletime.games.kronologic.rules.scenarios import SCENARIOS
from tests.games.kronologic import oracle
from tests.games.kronologic.helpers import PRINTED, case_of
from tests.games.kronologic.small_boards import board

LEVELS = range(1, 6)


@pytest.mark.parametrize("scenario", PRINTED)
@pytest.mark.parametrize("level", LEVELS)
def test_a_case_is_true_to_its_rule_and_proved(scenario, level):
    case = case_of(scenario, level)
    start = Knowledge.at_start(case)
    assert oracle.answers_of(case.board, scenario, case.paths) == [case.answer]
    assert all(oracle.fits(case.board, case.paths, case.given, card) for card in case.cards)
    assert Solver(start.hearing(*case.cards)).answers() == [start.ruleset.key(case.answer)]
    assert Solver(start).proved_answer() is None
    assert len(case.given) == SCENARIOS[scenario].levels[level - 1].given


@pytest.mark.parametrize("scenario", PRINTED)
def test_k2_everyone_moves_to_an_adjacent_place_in_the_true_order(scenario):
    case = case_of(scenario)
    for path in case.paths.values():
        for now, then in pairwise(case.answer.get("order", range(1, 7))):
            assert path[then - 1] in case.board.place(path[now - 1]).adjacent


@pytest.mark.parametrize("scenario", PRINTED)
def test_level_1_gives_time_1_and_more_and_the_hardest_give_three_positions_at_most(scenario):
    times = [sighting.time for sighting in case_of(scenario, 1).given]
    assert times.count(1) == 6 < len(times)
    assert len(case_of(scenario, 5).given) <= 3


@pytest.mark.parametrize(
    ("scenario", "field"), [("poison", "time"), ("phantom", "character"), ("jewel", "place")]
)
def test_answers_are_evenly_spread(scenario, field):
    seen = Counter(case_of(scenario, 5, seed).answer[field] for seed in range(72))
    assert len(seen) == 6
    # Chi-squared with five degrees of freedom passes 20.5 once in a thousand.
    assert sum((count - 12) ** 2 / 12 for count in seen.values()) < 20.5


def test_a_board_that_has_no_such_case_gets_a_message():
    corridor = (Place("West", ("East",)), Place("East", ("West",)))
    with pytest.raises(BadInput, match="No level 1 case of The Phantom"):
        make_case(SCENARIOS["phantom"], 1, 0, board(("Ada", "Bo"), corridor, 2, "place"))
