"""What a character cannot do, or reach, from where they stand."""

import pytest

from tabletime import IllegalAction
from tabletime.games.adventure.model.actions import EnterCode, Spot, StepIn, StepOut
from tests.games.adventure.helpers import museum


def assert_no_keypad(table):
    with pytest.raises(IllegalAction):
        table.play(EnterCode("202", "010"))
    assert "14" not in table.hand(table.turn)


def test_a_code_cannot_be_typed_from_another_level():
    table = museum().ride("B").do(201)
    assert table.who(table.turn).level == "A"
    assert_no_keypad(table)


def test_a_keypad_works_only_while_its_condition_holds():
    edits = [("    prompt: Dial\n", "    prompt: Dial\n    if: {in_play: 17}\n")]
    assert_no_keypad(museum(edits=edits).ride("B"))
    assert "14" in museum(edits=edits).do(101).ride("B").code(202, "010").hand("bob")


def test_a_captive_cannot_type_even_at_their_own_location():
    table = museum(edits=[("202: A safe with a dial.", "202: [It bites., take: 31]")])
    assert table.ride("B").do(202, 103).turn == "ann"
    assert_no_keypad(table)


def test_a_hidden_spot_is_offered_only_on_a_level_that_is_face_up():
    assert museum().offered(Spot) == []
    assert museum().ride("B").offered(Spot) == [Spot("B", 0)]


def test_nobody_steps_out_on_a_level_that_is_face_up():
    table = museum().play(StepIn("L1")).do(103)
    assert table.who(table.turn).elevator == "L1"
    assert table.offered(StepOut) == []


def test_a_rider_is_not_their_own_passenger():
    table = museum().play(StepIn("L1")).play(StepIn("L1"))
    assert {leg.passengers for route in table.view.turn.routes for leg in route.legs} == {("bob",)}


def test_a_card_with_copies_reaches_someone_while_another_holds_one():
    edits = [("103: A bench.", "103: [A soft bench., take: 30]")]
    table = museum("ann", "bob", "cy", edits=edits).do(103, 103)
    assert [who for who in ("ann", "bob", "cy") if "30" in table.hand(who)] == ["ann", "bob"]


def test_a_leavers_character_goes_to_the_next_seat_round_the_table():
    table = museum("ann", "bob", "cy")
    table.match.resign(1)
    assert table.who("bob").seat == 2
    table.match.resign(2)
    assert table.who("bob").seat == 0


def test_a_player_who_left_is_offered_no_hidden_spot():
    table = museum("ann", "bob", "cy").ride("B").do(201)
    assert Spot("B", 0) in table.match.legal_actions(2)
    table.match.resign(2)
    assert not table.match.legal_actions(2)
