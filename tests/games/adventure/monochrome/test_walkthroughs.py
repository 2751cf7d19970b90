"""Whole games of Monochrome Inc., through the real engine."""

import pytest

from tests.games.adventure.monochrome import routes
from tests.games.adventure.monochrome.crew import Crew


@pytest.mark.parametrize("team", routes.TEAMS, ids="-".join)
def test_every_team_finishes_by_the_shortest_way(team):
    crew = Crew.of_team(*team)
    routes.hurry_to_the_reactor(crew)
    routes.take_the_formula(crew)
    crew.choose("sell the formula")

    # Three quiet chapters and the formula, less a pair of burnt hands.
    assert (crew.view.result.score, crew.view.result.band) == (58, "Job done")


@pytest.mark.parametrize("team", [("chiu", "alva"), ("john", "ramon"), routes.CAST], ids="-".join)
def test_a_thorough_team_scores_150(team):
    crew = Crew.of_team(*team)
    routes.take_everything(crew)
    crew.choose("sell the formula")

    assert [chapter.score for chapter in crew.view.scores] == [15, 15, 15]
    assert (crew.view.result.score, crew.view.result.band) == (150, "A perfect night")


@pytest.mark.parametrize(
    ("choices", "title", "with_noor", "without_noor"),
    [
        (["sell the formula"], "Paid in full", "without her share", "scratches another day"),
        (["to the press"], "In black and white", "gives evidence", "did not open the door"),
        (["pressure", "seal", "Sell"], "A seller\u2019s market", "number plate", "barefoot"),
        (["pressure", "seal", "Burn"], "All the colours", "some breakfast", "no thanks to you"),
    ],
    ids=["sell", "publish", "blow-and-sell", "blow-and-burn"],
)
@pytest.mark.parametrize("rescued", [True, False], ids=["rescued", "left-behind"])
def test_each_ending_closes_on_the_survivor(choices, title, with_noor, without_noor, rescued):
    crew = Crew.of_team("john", "alva")
    routes.hurry_to_the_reactor(crew)
    if rescued:
        crew.walk("801")
    else:
        crew.walk("315", "25+201").code(201, 86).choose("Copy the virus").choose("Step away")
        crew.walk("54+252")
    routes.set_the_charges(crew)
    routes.take_the_formula(crew)
    for choice in choices:
        crew.choose(choice)

    assert crew.view.result.title == title
    assert (with_noor in crew.text, without_noor in crew.text) == (rescued, not rescued)


def test_the_press_needs_evidence_and_the_demolition_needs_both_charges():
    crew = Crew.of_team("chiu", "ramon")
    routes.hurry_to_the_reactor(crew)
    crew.walk("906", "63+101", "64+104")
    assert "The lobby has its charge" in crew.text

    routes.take_the_formula(crew)
    assert not any("press" in option.label.split() for option in crew.view.choice.options)

    crew.choose("pressure")
    assert "“Charge, floor S” stays dark" in crew.text
    assert crew.view.choice is None

    crew.walk("64+972", "972").choose("pressure").choose("seal").choose("Burn")
    assert crew.view.result.title == "All the colours"
