from random import Random

import pytest

from tabletime.games.kronologic.game import GAME
from tabletime.games.kronologic.rules.audit import audit
from tests.games.kronologic.helpers import ask, case_of, table, telling_cards, wrong


@pytest.mark.parametrize("seat", [0, 1, None])
def test_a_redrawn_state_gives_the_same_view_and_another_answer(seat):
    case = case_of("poison")
    match = table(case, seats=3, hints=True)
    for number, card in enumerate(telling_cards(case)[:3]):
        match.apply(number, ask(card))
    match.apply(1, wrong(case))
    match.apply(2, {"type": "decline"})
    view = match.view(seat)
    states = [GAME.resample(view, seat, Random(seed))[0] for seed in range(6)]
    for state in states:
        assert GAME.view(state, seat) == view
        assert audit(state.setup.case) == state.solution
    assert len({str(state.solution.answer) for state in states}) > 1
