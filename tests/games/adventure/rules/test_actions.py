import pytest

from tabletime import IllegalAction
from tabletime.games.adventure.model.actions import (
    Combine,
    EnterCode,
    Explore,
    Give,
    Ride,
    Spot,
    Use,
    Wait,
)
from tabletime.games.adventure.wire import events
from tests.games.adventure.helpers import museum


def reading(steps, *team):
    """The table after Ann has combined her cards 10 and 40, whose entry is these steps."""
    return museum(*team, extra=f"entries: {{10+40: {steps}}}").do("10+40")


def test_a17_a_character_combines_only_cards_that_they_hold():
    for action in (Combine("10", "12"), Combine("10", "10"), Use("12", "103"), Use("M1", "103")):
        with pytest.raises(IllegalAction, match="hold"):
            museum().play(action)


def test_a18_a_location_can_be_explored_again_without_repeating_the_discovery():
    table = museum()
    assert table.do(101).text == "Ann finds a ticket."
    assert table.do(101).text == "A tidy desk."


def test_a19_a_combination_reads_the_smaller_number_first():
    assert museum().do("11+10").heard(events.Acted)[0].number == "1011"
    assert museum("bob", "ann").do("12+103").heard(events.Acted)[0].number == "12103"


def test_a20_a_combination_with_no_entry_uses_the_action_and_is_remembered():
    table = museum().do("10+103")
    assert (table.heard(events.NothingHappened)[0].text, table.turn) == ("No use.", "bob")
    assert [(t.card, t.other, t.answered) for t in table.view.tried] == [("10", "103", False)]


def test_a21_a_card_stays_unless_the_entry_removes_it():
    table = museum().do(101, 103, "17+102")
    assert table.text == "You drop the ticket, and pick it up again."
    assert "17" in table.hand("ann")
    assert "17" not in table.do(103, "17+103").hand("ann")


def test_a22_each_matching_card_adds_one_before_the_entry_is_read():
    table = museum().ride("B").do(201, 103, 101)
    kinds = [type(event) for event in table.news]
    assert kinds.index(events.AlarmChanged) < kinds.index(events.Passage)
    assert table.heard(events.AlarmChanged) == [events.AlarmChanged(2, 2, "camera", False)]


def test_a22_a_failed_try_counts_and_two_cards_make_no_check():
    table = museum().do("10+101")
    assert table.view.alarm.level == 1
    assert table.do(101, "10+11").view.alarm.level == 1


def test_a23_the_limit_records_a_major_alarm_and_the_action_resumes():
    table = reading("[alarm: 4]").do(103, 101)
    assert table.text == "The watchman does his round. Ann finds a ticket."
    assert (table.view.alarm.level, table.view.alarm.majors) == (0, 1)


def test_a23_the_excess_is_dropped_and_the_alarm_stops_at_zero():
    assert [
        e.level for e in reading("[alarm: 9, alarm: 1, alarm: -3]").heard(events.AlarmChanged)
    ] == [5, 1, 0]


def test_an_alarm_can_count_heads():
    assert reading("[{alarm: 1, per_character_on: A}]", "ann", "bob", "cy").view.alarm.level == 3
    assert reading("[{alarm: 1, per_character_on: B}]").view.alarm.level == 0


def test_a24_the_actor_takes_a_card_by_default():
    table = reading("[take: 14, {take: 15, to: bob}, {take: 16, to: di}, take: 50]")
    assert (table.hand("ann")[-1], table.hand("bob")[-1]) == ("14", "15")
    assert [card.id for card in table.view.table] == ["M1", "50"]
    assert not table.state.in_play("16")


def test_a25_a_restacked_card_can_be_drawn_again():
    assert "12" in reading("[restack: 12, take: 12]").hand("ann")


def test_a26_a_boxed_card_is_gone_whoever_held_it():
    assert reading("[box: 12]").hand("bob") == ["41"]


def test_a26_boxing_an_undrawn_card_does_not_show_it():
    table = reading("[box: 16]")
    assert "Cheese" not in repr([table.view, table.news])
    table.follow_advice()
    assert "Cheese" in [card.name for card in table.view.result.unseen]


def test_a27_impossible_steps_are_skipped_and_the_rest_go_on():
    table = reading("[box: 14, restack: 14, take: [12, 14, 15]]")
    assert (table.hand("ann"), table.hand("bob")) == (["10", "11", "40", "15"], ["12", "41"])


def test_a28_a_card_renumbers_locations_while_it_is_in_play():
    table = museum("di", "bob").do(101).ride("C").do(302)
    desk = table.scene("A").locations[0]
    assert (desk.number, desk.symbol, desk.mark) == ("161", "camera", "changed")
    assert table.who("di").location == "161"
    assert table.do(161).text == "The desk is dark."
    assert table.do(362).scene("A").locations[0].mark == "explored"


def test_a29_a_card_can_pin_its_holder_who_may_still_exchange_combine_or_pass():
    table = museum().do("10+11", 103).ride("B").do(203).ride("B").do(201)
    assert not table.offered(Ride | Explore)
    assert {use.location for use in table.offered(Use)} == {"203"}
    assert table.offered(Wait)
    assert table.offered(Give)
    assert "31" not in table.do("13+31").hand("ann")


def test_a29_a_status_acts_each_round_until_a_major_alarm_lifts_it():
    table = museum("di", "cy").ride("B").do(203)
    levels = [table.do(103).idle().view.alarm.level for _ in range(4)]
    assert levels == [1, 2, 3, 4]
    assert table.do(103).hand("di") == ["32"]


def test_a29_sleepers_get_a_copy_each_and_are_skipped_until_woken():
    table = museum("bob", "ann", "cy").ride("B").do("12+201")
    assert [event.character for event in table.heard(events.Idled)] == ["ann", "cy"]
    assert table.turn == "bob"
    table.ride("A").play(Wait())
    assert (table.turn, table.state.in_play("30")) == ("ann", False)


def test_a_team_that_is_all_asleep_can_only_wait():
    assert reading("[{take: 30, to_all_on: A}]").actions == [Wait()]


def test_options_are_conditional_nested_and_free():
    assert [o.label for o in museum().do(102).view.choice.options] == ["Ring it", "Leave it"]
    table = reading("[goto: last]").choose("Think it over").choose("Think again")
    assert (table.turn, table.choose("Not yet").turn) == ("ann", "bob")


def test_a_warning_shows_only_while_its_condition_holds():
    assert reading("[goto: last]").view.choice.options[0].warning
    assert not reading("[take: 16, goto: last]").view.choice.options[0].warning


@pytest.mark.parametrize(
    ("typed", "reply"),
    [
        ("010", "It swings open."),
        (" open  SESAME", "It swings open."),
        ("10", "It wants three digits."),
        ("7", "It stays shut."),
    ],
)
def test_a_typed_code_is_an_action_with_one_alarm_check(typed, reply):
    table = museum().ride("B").code(202, typed)
    assert (table.text, table.view.alarm.level, table.turn) == (reply, 1, "bob")


@pytest.mark.parametrize(
    "action", [EnterCode("201", "010"), EnterCode("202", " "), EnterCode("202", "1" * 41)]
)
def test_a_code_needs_a_keypad_and_a_sensible_length(action):
    with pytest.raises(IllegalAction, match="code"):
        museum().ride("B").play(action)


def test_a_prompt_inside_an_entry_is_that_actions_one_try():
    def prompted():
        return museum().do("10+11", 103).ride("B").do("13+202")

    assert prompted().view.choice.keypad.prompt == "Dial"
    table = prompted().code(202, "1")
    assert (table.text, table.view.alarm.level, table.turn) == ("It stays shut.", 1, "bob")
    assert prompted().choose("Leave").text == "You put it back."


def test_anyone_may_spot_a_hidden_location_for_free_once_its_level_is_face_up():
    assert not museum().offered(Spot)
    table = museum().ride("B")
    assert "299" not in repr([table.view, table.actions])
    table.play(Spot("B", 0), seat=1)
    assert (table.text, table.turn) == ("Something squeaks.", "ann")
    assert "16" in table.do(299).hand("ann")


def test_a30_a_chapter_scores_its_points_less_the_alarm_and_resets_it():
    table = reading("[alarm: 5, alarm: 2, end_chapter: 1, end_chapter: 1]")
    assert [(s.alarm, s.majors, s.score) for s in table.view.scores] == [(2, 1, 4)]
    assert (table.view.chapter, table.view.alarm.level, table.view.alarm.majors) == (2, 0, 0)


def test_a30_no_score_falls_below_zero():
    table = reading("[alarm: 5, alarm: 5, alarm: 5, take: 32, end: fled]")
    assert (table.view.scores[0].score, table.view.result.score) == (0, 0)
    assert table.match.outcome.winners == ()


@pytest.mark.parametrize(
    ("steps", "score", "band"),
    [
        ("alarm: 1, take: 15", 14, "Clumsy"),
        ("take: 15", 15, "Neat"),
        ("end_chapter: 1, take: [15, 16, 32]", 26, "Perfect"),
    ],
)
def test_a31_the_final_score_falls_in_a_band(steps, score, band):
    table = reading(f"[{steps}, end: returned]")
    assert (table.view.result.score, table.view.result.band) == (score, band)
    assert (table.match.outcome.winners, table.match.outcome.reason) == ((0, 1), "returned")


@pytest.mark.parametrize(
    ("condition", "expected"),
    [
        ("{holds: [10, 11]}", True),
        ("{holds: [10, 12]}", False),
        ("{in_play: [12, M1]}", True),
        ("{in_stack: 42}", True),
        ("{in_stack: 17}", False),
        ("{boxed: 17}", True),
        ("{flag: a}", True),
        ("{flag: b}", False),
        ("{read: intro}", True),
        ("{again: true}", False),
        ("{chapter: 1}", False),
        ("{chapter: [1, 2], from_chapter: 1}", True),
        ("{actor: [bob, ann]}", True),
        ("{in_team: [bob, cy]}", False),
        ("{actor_on: A, not: {anyone_on: B}}", True),
        ("{showing: B}", False),
        ("{showing: B2, unlocked: L1}", True),
        ("{any: [unlocked: L2, found: 299]}", False),
        ("{any: {unlocked: L2, actor: ann}}", True),
    ],
)
def test_conditions(condition, expected):
    before = "box: 17, set: [a, b], clear: b, end_chapter: 1, swap: B2"
    assert reading(f"[{before}, {{if: {condition}, then: 'True', else: 'False'}}]").text == str(
        expected
    )
