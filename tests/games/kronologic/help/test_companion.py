import pytest

from tabletime.core import BadInput
from tabletime.games.kronologic.model.case import Card, Question, Sighting
from tests.games.kronologic.helpers import ask, ask_game, case_of, table, telling_cards

START = Sighting("Detective", 1, "Foyer")
TOO_FAR = Card(Question("Detective", place="Dance Hall"), 1, False, 2)


def box(given=(START,), cards=(), scenario=None):
    return {"board": "paris", "scenario": scenario, "given": given, "cards": cards}


def test_typed_cards_give_the_sheet_and_the_hint_of_a_real_table():
    case = case_of("poison")
    match, cards = table(case), telling_cards(case)[:8]
    for action in (*map(ask, cards), {"type": "use-hints"}):
        match.apply(0, action)
    typed = box(case.given, cards, "poison")
    view = ask_game("box", **typed)
    assert (view.entered, view.clues, view.solution) == (
        match.view(0).entered,
        match.view(0).clues,
        None,
    )
    assert ask_game("box-hint", box=typed).marks == match.query("hint", 0).marks


def test_with_no_scenario_notes_are_checked_against_the_passages():
    mark = {"character": "Detective", "time": 2, "place": "Stage", "mark": "yes"}
    [mistake] = ask_game("box-check", box=box(), sheet={"marks": [mark]}).mistakes
    assert mistake.evidence.given == (START,)
    assert ask_game("box-hint", box=box(), sheet={"marks": [mark]}).kind == "mistake"
    assert ask_game("box-suggest", box=box()).question is None


def test_cards_that_clash_are_named_only_when_help_is_asked_for():
    innocent = Card(Question(time=4, place="Stage"), 2, False, None)
    typed = box(cards=(innocent, TOO_FAR))
    assert len(ask_game("box", **typed).clues) == 2
    [mistake] = ask_game("box-check", box=typed).mistakes
    assert (mistake.evidence.given, mistake.evidence.cards) == ((START,), (TOO_FAR.question,))
    assert ask_game("box-hint", box=typed).evidence == mistake.evidence


def test_a_board_that_is_not_finished_is_refused_in_plain_words():
    places = [{"name": name, "adjacent": []} for name in ("Attic", "Cellar")]
    board = {"id": "custom", "name": "Mine", "characters": ["Ann", "Bo"], "places": places}
    board |= {"symbols": [], "times": 3, "questioned": "place"}
    with pytest.raises(BadInput, match=r"^The Attic needs a passage"):
        ask_game("box", **box(given=()) | {"board": board})
