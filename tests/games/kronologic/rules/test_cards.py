from collections import Counter

import pytest

from tabletime.core.chance import SeededChance
from tabletime.games.kronologic.model.case import Card, Question, Sighting
from tabletime.games.kronologic.rules.audit import board_faults
from tabletime.games.kronologic.rules.boards import BABYLON, BOARDS, PARIS
from tabletime.games.kronologic.rules.cards import deal, is_replay, questions

THERE_AND_BACK = ("Garden", "Market") * 3
PATHS = dict.fromkeys(BABYLON.characters, ("Incubator", "Palace") * 3) | {
    "Regent": THERE_AND_BACK,
    "Cyborg": ("Amphitheatre", "Market", "Garden", "Palace", "Station", "Market"),
}


def card(question, given=(), seed=0):
    cards = deal(BABYLON, PATHS, given, SeededChance(seed))
    return next(card for card in cards if card.question == question)


@pytest.mark.parametrize("board", BOARDS.values(), ids=BOARDS)
def test_k7_a_built_in_board_is_sound_and_has_72_cards(board):
    assert not list(board_faults(board))
    assert len(set(questions(board))) == 72


def test_paris_questions_the_place_and_babylon_the_character():
    assert all(question.place for question in questions(PARIS))
    assert all(question.character for question in questions(BABYLON))


def test_k4_a_time_gives_the_crowd_and_one_symbol_of_the_place():
    cards = {card(Question("Regent", 3), seed=seed) for seed in range(12)}
    assert cards == {Card(Question("Regent", 3), 2, False, symbol) for symbol in ("Sun", "Star")}


def test_k5_a_place_gives_the_visits_and_one_of_their_times():
    question = Question("Cyborg", place="Market")
    cards = {card(question, seed=seed) for seed in range(12)}
    assert cards == {Card(question, 2, False, time) for time in (2, 6)}


def test_k9_a_replay_appears_exactly_when_nothing_new_could_show():
    given = (Sighting("Cyborg", 1, "Amphitheatre"), Sighting("Cyborg", 2, "Market"))
    assert card(Question("Regent", place="Station"), given).replay
    assert card(Question("Cyborg", place="Amphitheatre"), given).replay
    assert card(Question("Cyborg", 1), given).replay
    assert card(Question("Cyborg", place="Market"), given).private == 6
    for dealt in deal(BABYLON, PATHS, given, SeededChance(0)):
        assert dealt.replay == is_replay(given, dealt.question, dealt.count)


def test_k9_in_paris_a_card_never_names_someone_whose_position_is_given():
    paths = dict.fromkeys(PARIS.characters, ("Foyer", "Gallery") * 3)
    *known, last = (Sighting(who, 1, "Foyer") for who in PARIS.characters)
    question = Question(time=1, place="Foyer")
    assert Card(question, 6, False, last.character) in deal(PARIS, paths, known, SeededChance(0))
    assert Card(question, 6, True, None) in deal(PARIS, paths, [*known, last], SeededChance(0))


def test_k9_the_fact_is_drawn_evenly():
    shown = Counter(card(Question("Regent", place="Garden"), seed=n).private for n in range(150))
    assert shown.keys() == {1, 3, 5}
    assert min(shown.values()) > 35
