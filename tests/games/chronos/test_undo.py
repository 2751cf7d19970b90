"""What a player may take back."""

import pytest

from tests.games.chronos.helpers import Scene


@pytest.mark.parametrize("type", ["move", "recruit", "create-portal", "pass"])
def test_an_action_without_a_die_can_be_taken_back(type):
    scene = Scene("A@ 3 4").put("Leader", "Agent")
    before = scene.view
    after = scene.position.after(0, scene.offered(type)[0])
    assert after.view(0) != before
    assert after.after(0, cause="undo").view(0) == before


@pytest.mark.parametrize("type", ["control", "explore"])
def test_a_roll_stands(type):
    scene = Scene("A 3@").put("Leader")
    assert scene.position.after(0, scene.offered(type)[0]).undoable(0) is None


def test_the_last_action_of_a_round_stands_because_the_dice_follow():
    scene = Scene("A 3@").set(queue=(0,))
    scene.play("pass")
    assert scene.position.undoable(0) is None


@pytest.mark.parametrize(("hand", "type"), [("4", "place-tile"), ("9", "swap")])
def test_a_move_that_showed_a_secret_tile_stands(hand, type):
    scene = Scene("3", phase="tiles").deal(hand, "4", "2")
    assert scene.position.after(0, scene.offered(type)[0]).undoable(0) is None


def test_a_find_can_be_laid_again_but_not_put_back():
    scene = Scene("A 3@").put("Agent").deal(pool="4 9")
    scene.play("explore", 5, unit="Agent", at=scene.here)
    again = scene.position.after(0, scene.offered("place-tile")[0]).after(0, cause="undo")
    assert (again.view(0).drawn, again.undoable(0)) == (scene.tile("4"), None)
