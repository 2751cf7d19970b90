"""Monochrome Inc. is all there, and fits the page."""

import math
from itertools import combinations

import pytest

from tests.games.adventure.monochrome import routes
from tests.games.adventure.monochrome.crew import Crew

MARKER_SPACING = 120
MARKER_MARGIN = 50


@pytest.fixture(scope="module")
def adventure():
    return Crew.of_team("chiu", "alva").state.adventure


def test_it_has_every_floor_and_card_of_the_box(adventure):
    assert sorted(adventure.versions) == list("ABCDEFGHIJKLMNOPQRS")
    assert len(adventure.levels) == 13
    assert len(adventure.numbers) == 70
    assert {str(number) for number in range(10, 97)} <= adventure.cards.keys()


def test_everything_but_a_replacement_has_a_picture_of_its_own(adventure):
    floors = {id: adventure.versions[id] for id in adventure.levels}
    groups = floors, adventure.cards, adventure.characters, adventure.endings
    pictures = [adventure.art[thing.art] for group in groups for thing in group.values()]
    assert len(set(pictures)) == len(pictures)


def test_every_card_and_location_has_hints(adventure):
    assert adventure.hints.keys() == adventure.cards.keys() | adventure.numbers.keys()


def test_markers_leave_room_for_a_finger(adventure):
    for id, version in adventure.versions.items():
        spots = [(adventure.locations[n].x, adventure.locations[n].y) for n in version.locations]
        assert all(min(x, y, 800 - x, 500 - y) >= MARKER_MARGIN for x, y in spots), id
        assert all(math.dist(*pair) >= MARKER_SPACING for pair in combinations(spots, 2)), id


def test_the_floors_show_what_has_been_taken_and_changed():
    crew = Crew.of_team("chiu", "alva")
    crew.walk("202", "403")
    assert {"cat", "password"} <= crew.drawn("B")
    assert not {"uniform", "scorch", "fire-plan"} & crew.drawn("B")
    assert {"cylinder", "surgeon"} <= crew.drawn("D")

    routes.take_everything(crew)

    assert {"scorch", "fire-plan"} <= crew.drawn("B")
    assert not {"cat", "password"} & crew.drawn("B")
    assert not {"cylinder", "surgeon"} & crew.drawn("D")
    assert {"needle-at-forty", "needle-on-its-pin"} & crew.drawn("M") == {"needle-on-its-pin"}


def test_nobody_mourns_pavel_before_his_message_is_heard():
    crew = Crew.of_team("chiu", "alva")
    crew.walk("202")
    routes.open_the_basements(crew)
    crew.walk("315", "25+201").code(201, 86).choose("Copy the virus").choose("Step away")

    assert "Somebody should tell him" in crew.walk("54+252").text


@pytest.mark.parametrize("has_key", [True, False])
def test_iris_sends_the_team_for_the_freight_key_only_if_it_is_still_in_the_safe(has_key):
    crew = Crew.of_team("chiu", "alva")
    routes.get_clearance(crew)
    if has_key:
        crew.walk("18+303").enter(87, at="316")
    routes.find_the_truth(crew)

    assert ("You will want the freight key" in crew.text) is not has_key
