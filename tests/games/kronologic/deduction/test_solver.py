from dataclasses import replace
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tabletime.games.kronologic.deduction.contradiction import find_contradiction
from tabletime.games.kronologic.deduction.solver import Solver
from tabletime.games.kronologic.model.case import Card, Sighting
from tabletime.games.kronologic.rules.knowledge import Knowledge
from tests.games.kronologic.helpers import PRINTED, case_of
from tests.games.kronologic.small_boards import puzzle


@pytest.mark.parametrize("scenario", PRINTED)
@settings(max_examples=20)
@given(seed=st.integers(0, 10**6))
def test_the_solver_agrees_with_brute_force(scenario, seed):
    knowledge, worlds = puzzle(scenario, seed)
    solver, ruleset = Solver(knowledge), knowledge.ruleset
    expected = {ruleset.key(answer) for _, answers in worlds for answer in answers}
    assert set(solver.answers()) == expected
    assert solver.proved_answer() == (expected.pop() if len(expected) == 1 else None)
    assert {spot: set(places) for spot, places in solver.places().items()} == {
        (who, time): {paths[who][time - 1] for paths, _ in worlds}
        for who in knowledge.board.characters
        for time in knowledge.board.time_numbers
    }
    assert find_contradiction(knowledge) is None


@pytest.mark.parametrize("scenario", PRINTED)
def test_a_contradiction_is_a_minimal_set_of_clues(scenario):
    case, rng = case_of(scenario), Random(1)
    cards = list(case.cards)
    index = rng.choice([n for n, card in enumerate(cards) if card.count == 2 and card.private])
    cards[index] = replace(cards[index], count=1)

    def possible(clues):
        sightings = tuple(clue for clue in clues if isinstance(clue, Sighting))
        heard = tuple(clue for clue in clues if isinstance(clue, Card))
        return Solver(Knowledge(case.board, scenario, sightings, heard)).allows()

    clues = find_contradiction(Knowledge.at_start(case).hearing(*cards)).clues
    assert cards[index] in clues
    assert not possible(clues)
    assert all(possible([other for other in clues if other != clue]) for clue in clues)


def test_rivals_fit_the_clues_and_have_another_answer():
    case = case_of("jewel")
    knowledge = Knowledge.at_start(case).hearing(*case.cards[:5])
    leader, world = knowledge.ruleset.key(case.answer), knowledge.ruleset.world
    rivals = Solver(knowledge, fresh=True).rivals(leader, 4, Random(1))
    assert len({str(rival.places) for rival in rivals}) == 4
    for answer, places in rivals:
        bits = [
            world.at(who, time, world.places[place])
            for who, path in zip(world.characters, places, strict=True)
            for time, place in enumerate(path, 1)
        ]
        assert answer != leader
        assert Solver(knowledge).allows(*bits, *knowledge.ruleset.bits(answer))
