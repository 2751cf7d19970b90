"""Every built-in scenario, against the plain rules of the oracle."""

import json
from dataclasses import replace
from hashlib import sha256
from itertools import pairwise
from random import Random

import pytest

from tabletime.core import BadInput, Library
from tabletime.files import read_path
from tabletime.games.kronologic.cases.authored import read_sound_scenario
from tabletime.games.kronologic.cases.generator import make_case
from tabletime.games.kronologic.deduction.sampler import census
from tabletime.games.kronologic.deduction.solver import Solver
from tabletime.games.kronologic.game import GAME
from tabletime.games.kronologic.rules.boards import BABYLON
from tabletime.games.kronologic.rules.knowledge import Knowledge
from tabletime.games.kronologic.rules.ruleset import ruleset_of
from tabletime.games.kronologic.rules.scenarios import BOX, FOLDER, SCENARIOS, board_of
from tests.games.kronologic import oracle
from tests.games.kronologic.helpers import FIXTURES, PRINTED, case_of

OURS = [id for id in SCENARIOS if id not in PRINTED]


def ruleset(id):
    return ruleset_of(board_of(SCENARIOS[id]), id)


def test_the_catalogue_has_twenty_or_more_on_both_boards_with_the_box_first():
    entries = GAME.catalogue(Library()).scenarios
    assert len(entries) >= 20
    assert {entry.board for entry in entries} == {"babylon", "paris"}
    assert tuple(entry.briefing.id for entry in entries[:3]) == BOX
    groups = ["box", "easy", "medium", "hard"]
    assert [e.group for e in entries] == sorted((e.group for e in entries), key=groups.index)
    assert {entry.group for entry in entries} == set(groups)
    for entry in entries:
        golds = [level.medals.gold for level in entry.levels]
        assert len(golds) == 5
        assert all(easier <= harder for easier, harder in pairwise(golds))
        assert entry.briefing.poster == SCENARIOS[entry.briefing.id].poster


@pytest.mark.parametrize("id", OURS)
def test_each_level_gives_less_away_so_that_an_unrated_case_is_harder_too(id):
    assert all(easier.given > harder.given for easier, harder in pairwise(SCENARIOS[id].levels))


@pytest.mark.parametrize("id", OURS)
def test_a_rule_fits_in_two_sentences(id):
    assert SCENARIOS[id].rule.count(".") <= 2


@pytest.mark.parametrize("id", OURS)
def test_the_rule_judges_random_paths_as_the_oracle_does(id):
    rules, rng = ruleset(id), Random(id)
    board, walks = rules.board, oracle.walks(rules.moves)
    for _ in range(20):
        paths = {who: rng.choice(walks) for who in board.characters}
        solution = rules.solution(paths, tuple(board.time_numbers))
        assert ([solution.answer] if solution else []) == oracle.answers_of(board, id, paths)


@pytest.mark.parametrize("id", OURS)
def test_cases_are_true_to_the_oracle_and_proved(id):
    for case in (case_of(id, level) for level in (1, 5)):
        start = Knowledge.at_start(case)
        assert oracle.answers_of(case.board, id, case.paths) == [case.answer]
        assert Solver(start.hearing(*case.cards)).answers() == [start.ruleset.key(case.answer)]
        assert Solver(start).proved_answer() is None


def test_a_rule_that_saves_name_by_its_id_cannot_change_in_silence():
    """To change one, give it a new id, or pin it under a new version of the rules."""
    pinned = json.loads((FIXTURES / "scenarios" / "verdicts.json").read_text(encoding="utf-8"))
    verdicts = {
        id: sha256(str(census(ruleset(id)).tolist()).encode()).hexdigest()[:12] for id in SCENARIOS
    }
    assert verdicts == pinned[max(pinned, key=int)]


@pytest.mark.soak
@pytest.mark.parametrize("id", SCENARIOS)
def test_it_passes_the_checks_that_an_upload_must(id):
    assert read_sound_scenario(read_path(FOLDER / f"{id}.yaml")) == SCENARIOS[id]


def test_on_another_board_it_must_still_give_every_world_one_answer():
    # With fewer characters than places, the Palace may be empty when all are alone.
    trio = replace(BABYLON, id="custom", characters=BABYLON.characters[:3])
    with pytest.raises(BadInput, match='"character" has no value'):
        make_case(SCENARIOS["alignment"], 1, 0, trio)
