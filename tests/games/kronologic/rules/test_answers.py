import json
from dataclasses import replace
from datetime import date

import pytest

import tabletime
from tabletime import IllegalAction, to_json
from tabletime.games.kronologic.cases.campaign import campaign_case
from tabletime.games.kronologic.cases.daily import daily_case
from tabletime.games.kronologic.game import GAME
from tabletime.games.kronologic.model.actions import Announce, Decline
from tabletime.games.kronologic.model.case import Medals
from tabletime.games.kronologic.rules.scenarios import SCENARIOS
from tabletime.games.kronologic.wire.events import Judged
from tests.games.kronologic.helpers import (
    ask,
    case_of,
    position,
    right,
    table,
    telling_cards,
    wrong,
)

CASE = case_of()
CARD = telling_cards(CASE)[0]
RIGHT, WRONG = right(CASE), wrong(CASE)


def test_k10_an_answer_out_of_turn_stops_the_questions():
    match = table(seats=3)
    match.apply(2, WRONG)
    assert match.active_seats == (0, 1)
    with pytest.raises(IllegalAction, match="Questions have stopped"):
        match.apply(0, ask(CARD))
    with pytest.raises(IllegalAction, match="decided already"):
        match.apply(2, RIGHT)


def test_k10_whoever_declines_plays_on_and_may_announce_later():
    match = table(seats=3)
    match.apply(0, WRONG)
    match.apply(2, Decline())
    match.apply(1, Decline())
    assert match.active_seats == (1,)
    match.apply(2, RIGHT)
    match.apply(1, Decline())
    assert match.outcome.winners == (2,)


def test_k10_the_timer_runs_for_one_window_and_declines_for_the_absent():
    assert GAME.timer(position(seats=2).after(0, WRONG).state) is None
    start = position(seats=3, answer_timer=30)
    assert GAME.timer(start.state) is None
    opened = start.after(0, WRONG)
    waiting = opened.after(1, Decline())
    assert GAME.timer(opened.state) == GAME.timer(waiting.state)
    assert GAME.timer(opened.state).seconds == 30
    closed = waiting.after(2, cause="timeout")
    assert [player.status for player in closed.state.players] == ["wrong", "playing", "playing"]
    assert GAME.timer(closed.after(1, WRONG).state) != GAME.timer(opened.state)


def test_k11_all_who_are_right_win_together():
    match = table(seats=3)
    for seat, action in enumerate((RIGHT, WRONG, RIGHT)):
        assert match.outcome is None
        match.apply(seat, action)
    assert (match.outcome.winners, match.outcome.reason) == ((0, 2), "solved")
    assert match.events(None)[-1] == Judged((0, 2), (1,))
    assert match.view(None).solution.paths == CASE.paths


def test_k11_whoever_is_wrong_is_out_and_alone_sees_the_solution():
    match = table(seats=2)
    match.apply(0, WRONG)
    assert match.view(0).solution is None
    match.apply(1, Decline())
    assert match.view(0).solution.answer == CASE.answer
    assert match.view(0).my_answer == WRONG.answer
    assert match.view(1).solution is match.view(None).solution is None
    assert not match.legal_actions(0)
    match.apply(1, ask(CARD))
    assert match.active_seats == (1,)


def test_k11_nobody_else_can_tell_which_wrong_answer_was_given():
    def heard(action):
        match = table(seats=2)
        sent = []
        for seat, move in ((0, action), (1, Decline()), (1, RIGHT)):
            match.apply(seat, move)
            sent += [[match.view(other), match.events(other)] for other in (1, None)]
        return to_json(sent)

    assert heard(WRONG) == heard(wrong(CASE, 1))


def test_k11_if_everyone_is_out_everyone_loses():
    match = table(seats=2)
    match.apply(1, WRONG)
    match.apply(0, WRONG)
    assert (match.outcome.winners, match.outcome.reason) == ((), "unsolved")


def test_resigning_in_a_window_withdraws_the_answer_and_never_blocks_it():
    match = table(seats=3)
    match.apply(0, RIGHT)
    match.resign(0)
    match.apply(1, Decline())
    match.resign(2)
    assert (match.outcome, match.active_seats) == (None, (1,))
    assert match.view(1).phase == "asking"


def test_whoever_resigns_alone_sees_the_solution_and_has_given_no_answer():
    match = table(seats=2)
    match.apply(0, RIGHT)
    match.resign(0)
    assert (match.view(0).solution.answer, match.view(0).my_answer) == (CASE.answer, None)
    assert match.view(1).solution is match.view(None).solution is None


def test_pairs_may_come_in_any_order():
    case = case_of("offline-pairs")
    match = table(case)
    turned = [list(pair[::-1]) for pair in case.answer["pairs"][::-1]]
    match.apply(0, {"type": "answer", "answer": {"pairs": turned}})
    assert match.outcome.winners == (0,)


@pytest.mark.parametrize(
    ("scenario", "answer"),
    [
        ("secret-code", {"code": ["Sun", "Sun", "Key", "Eye"]}),
        ("secret-code", {}),
        ("offline-pairs", {"pairs": ["Regent", 3]}),
        ("offline-pairs", {"pairs": [["Regent", "Cyborg"]] * 3}),
        ("order-of-time", {"order": [2, 1, 3, 4, 5, 6]}),
        ("poison", {"character": "Detective", "place": "Stage", "time": 2}),
    ],
)
def test_a_malformed_answer_is_refused_and_costs_nothing(scenario, answer):
    match = table(case_of(scenario))
    with pytest.raises(IllegalAction, match=r'not an answer: "\w+" is'):
        match.apply(0, {"type": "answer", "answer": answer})
    assert match.outcome is None


@pytest.mark.parametrize(
    ("scenario", "count"),
    [
        ("secret-code", 360),
        ("offline-pairs", 15),
        ("order-of-time", 120),
        ("poison", 180),
        ("phantom", 6),
        ("jewel", 36),
    ],
)
def test_every_possible_answer_is_listed_as_a_form(scenario, count):
    forms = [action for action in table(case_of(scenario)).legal_actions(0) if GAME.is_form(action)]
    assert len(forms) == count
    assert Announce(case_of(scenario).answer) in forms


def test_k12_solo_every_question_counts_and_a_wrong_answer_loses():
    match = table()
    for card in (next(card for card in CASE.cards if card.replay), CARD, CARD):
        match.apply(0, ask(card))
    assert match.view(0).investigators[0].questions == 3
    match.apply(0, WRONG)
    assert (match.outcome.winners, match.view(0).medal) == ((), None)


def test_k12_only_a_first_attempt_alone_earns_a_medal():
    practice, shared = table(practice=True), table(seats=2)
    practice.apply(0, RIGHT)
    shared.apply(0, RIGHT)
    shared.apply(1, Decline())
    assert practice.view(0).medal is shared.view(0).medal is None


@pytest.mark.parametrize(
    ("questions", "medal"), [(9, "gold"), (10, "silver"), (14, "silver"), (15, "bronze")]
)
def test_k13_the_count_of_questions_sets_the_medal(questions, medal):
    match = table()
    for card in CASE.cards[:questions]:
        match.apply(0, ask(card))
    match.apply(0, RIGHT)
    assert match.view(0).medal == medal


@pytest.mark.parametrize(
    ("scenario", "limits"),
    [
        ("secret-code", [(9, 14), (13, 21), (14, 22), (21, 34), (22, 35)]),
        ("offline-pairs", [(7, 11), (11, 18), (12, 19), (19, 30), (20, 32)]),
        ("order-of-time", [(14, 22), (15, 24), (16, 26), (18, 29), (21, 34)]),
    ],
)
def test_k13_babylon_has_the_printed_limits(scenario, limits):
    assert [level.medals for level in SCENARIOS[scenario].levels] == [Medals(*m) for m in limits]


def test_f3_a_fresh_case_shows_its_par_only_at_the_end():
    match = table(replace(CASE, par=6))
    assert match.view(0).par is None
    match.apply(0, RIGHT)
    assert match.view(0).par == 6


def test_a_campaign_case_shows_its_par_from_the_start():
    assert tabletime.new_match("kronologic", options={"campaign": 1}).view(0).par


def test_k12_owning_up_to_practice_gives_the_medal_away_for_good():
    match = table()
    assert match.view(0).medal_in_reach == "gold"
    match.apply(0, {"type": "practice"})
    assert (match.view(0).medal_in_reach, match.view(0).practice) == (None, True)
    with pytest.raises(IllegalAction, match="no medal anyway"):
        match.apply(0, {"type": "practice"})
    match.apply(0, right(case_of()))
    assert match.view(0).medal is None


def test_k13_a_fresh_case_has_no_medal_in_reach_beside_a_rival():
    assert tabletime.new_match("kronologic", seats=2).view(0).medal_in_reach is None


@pytest.mark.parametrize(
    ("source", "case"),
    [
        ({"campaign": 1}, campaign_case(1)),
        ({"daily": "2026-12-21"}, daily_case(date(2026, 12, 21))),
    ],
)
def test_k13_a_campaign_or_daily_case_gives_each_winner_their_own_medal(source, case):
    match = tabletime.new_match("kronologic", seats=4, options=source)
    answer = right(case)
    match.apply(0, answer)
    match.apply(1, answer)
    match.apply(2, answer)
    match.apply(2, {"type": "practice"})
    match.apply(3, Decline())
    assert [match.view(seat).medal for seat in (0, 1, 2, 3, None)] == [*["gold"] * 2, *[None] * 3]


def test_k13_a_save_from_before_medals_at_a_table_still_gives_none(tmp_path):
    match = tabletime.new_match("kronologic", seats=2, options={"campaign": 1})
    match.save(path := tmp_path / "old.json")
    saved = json.loads(path.read_text(encoding="utf-8")) | {"rules_version": 1}
    del saved["setup"]["table_medals"]
    path.write_text(json.dumps(saved), encoding="utf-8")
    assert match.view(0).medal_in_reach == "gold"
    assert tabletime.load_match(path).view(0).medal_in_reach is None
