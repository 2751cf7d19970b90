from collections import Counter

import numpy as np
import pytest

from tabletime.games.kronologic.deduction.outlook import Outlook
from tabletime.games.kronologic.deduction.sampler import Sampler
from tabletime.games.kronologic.model.case import Card, Question, Sighting
from tabletime.games.kronologic.rules.knowledge import Knowledge
from tests.games.kronologic.helpers import PRINTED, case_of
from tests.games.kronologic.small_boards import puzzle


@pytest.mark.parametrize("scenario", PRINTED)
@pytest.mark.parametrize("seed", range(4))
def test_samples_are_the_possible_worlds_in_fair_shares(scenario, seed):
    knowledge, worlds = puzzle(scenario, seed)
    names, answers = knowledge.board.place_names, list(knowledge.ruleset.answers.values())
    true = [
        (*(names.index(place) for path in paths.values() for place in path), answers.index(answer))
        for paths, found in worlds
        for answer in found
    ]
    drawn = Sampler(knowledge).draw(20_000, np.random.PCG64(seed))
    table = np.vstack([drawn.places.reshape(-1, len(drawn.answers)), drawn.answers])
    assert set(map(tuple, np.unique(table, axis=1).T.tolist())) <= set(true)
    noise = 0.02 + 2 / len(drawn.answers) ** 0.5
    for column, values in enumerate(table):
        shares = Counter(world[column] for world in true)
        for value, count in shares.items():
            assert np.mean(values == value) == pytest.approx(count / len(true), abs=noise)


def test_clues_that_no_world_fits_give_an_empty_sample():
    case = case_of("phantom")
    sightings = tuple(Sighting(who, 2, "Stage") for who in case.board.characters[:2])
    crowd = Card(Question(time=2, place="Stage"), 1, True, None)
    knowledge = Knowledge(case.board, "phantom", sightings, (crowd,))
    assert len(Sampler(knowledge).draw(64, np.random.PCG64(1)).answers) == 0


def test_a_card_whose_every_part_is_known_promises_nothing():
    case = case_of("offline-pairs")
    gains = Outlook(Knowledge.at_start(case), seed=1).gains()
    assert gains[Question("Regent", 1)] == pytest.approx(0, abs=1e-4)
    assert gains[Question("Regent", 4)] > 0.001
