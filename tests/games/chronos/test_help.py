"""The coach and the review."""

import re
from random import Random

import pytest

import tabletime
from tabletime import BadInput
from tabletime.games.chronos.game import GAME
from tabletime.games.chronos.help.reasons import reason
from tabletime.games.chronos.model.actions import MoveUnit
from tabletime.games.chronos.wire.queries import NoParams
from tests.games.chronos.helpers import Scene, played, turns
from tests.games.chronos.profile import redraw


def suggestion(scene, seat=0):
    return GAME.queries["suggest"].run(scene.position.view(seat), seat, NoParams())


def coached(seed, **options):
    """Seat `seed` % 3 follows the coach against two medium bots."""
    match = tabletime.new_match("chronos", 3, seed, {"hints": True, **options})
    bot, reasons = tabletime.new_bot("chronos", "medium", seed), []
    while match.outcome is None:
        seat = match.active_seats[0]
        if seat == seed % 3:
            hint = match.query("suggest", seat)
            reasons.append(hint.reason)
            match.apply(seat, hint.action)
        else:
            match.apply(seat, bot.choose(match.view(seat), match.legal_actions(seat)))
    return match, reasons


@pytest.mark.parametrize(
    "options", [{}, {"scenario": "easy", "portal": "here"}, {"variant": "silk-road"}]
)
def test_every_suggestion_is_legal_and_has_a_reason_of_two_sentences(options):
    _, reasons = coached(1, target=12, **options)
    assert all(len(re.findall(r"\.(?: |$)", text)) == 2 for text in reasons)


@pytest.mark.soak
def test_following_the_coach_wins_most_games_against_two_medium_bots():
    assert sum(coached(seed)[0].outcome.winners == (seed % 3,) for seed in range(45)) > 45 / 2


def test_a_suggestion_does_not_depend_on_any_secret():
    scene = Scene("A 3@", hints=True).put("Agent", "Explorer")
    before = suggestion(scene)
    assert suggestion(scene.set(pool=redraw(scene.state, 0, Random(1)).pool)) == before


def test_hints_need_the_option_and_the_turn():
    with pytest.raises(BadInput, match="Hints are off"):
        suggestion(Scene("A 3@"))
    with pytest.raises(BadInput, match="your turn"):
        suggestion(Scene("A 3@", hints=True), seat=1)


def test_a_reason_gives_the_plan_and_its_odds():
    scene = Scene("A@ 9", hints=True).put("Leader").deal(pool="")
    assert suggestion(scene).reason == (
        "Move your Leader to WWI. Next turn your Leader can try for WWI: 80% for 6 points."
    )
    scene.position = scene.position.after(0, suggestion(scene).action)
    assert suggestion(scene.again().set(scores=(16, 0, 0))).reason == (
        "Try for WWI with your Leader. Your odds are 80% to win the game now."
    )


def test_a_reason_tells_of_a_rival_who_is_hindered():
    scene = Scene("A@ 9").put("Explorer").put("Leader", seat=1, at=(1, 0))
    text = reason(scene.state, 0, MoveUnit("Explorer", (0, 0), (1, 0)))
    assert text.endswith("That cuts a rival's chance there from 80% to 70%.")


def test_the_review_has_the_scores_and_the_luck():
    match = played(["medium"] * 3, seed=4, target=12)
    review, view = match.query("review", None), match.view(None)
    assert review.seat == match.outcome.winners[0]
    assert [(row[0], row[-1], len(row)) for row in review.scores] == [
        (0, player.score, view.round + 1) for player in view.players
    ]
    for seat, luck in enumerate(review.luck):
        rolls = [
            e for e in match.events(0) if e.type == "control-rolled" and e.attempt.seat == seat
        ]
        assert (luck.attempts, luck.points) == (len(rolls), view.players[seat].score)
        odds = sum(roll.attempt.vp * roll.attempt.percent / 100 for roll in rolls)
        assert luck.expected_points == pytest.approx(odds)


def test_the_review_finds_the_turn_on_which_a_winning_roll_was_passed_up():
    match, slip = tabletime.new_match("chronos", 3, 4, {"target": 1}), None
    for seat in turns(match, ["medium"] * 3):
        view = match.view(seat)
        if slip is None and (tries := [a for a in view.attempts if a.seat == seat]):
            slip = tries[0], view.round
            match.apply(seat, {"type": "pass"})
            break
    list(turns(match, ["medium"] * 3))
    attempt, round = slip
    worst = max(match.query("review", attempt.seat).turns, key=lambda t: (bool(t.better), t.points))
    assert (worst.view.round, worst.played.type) == (round, "pass")
    assert (worst.better.type, worst.better.at) == ("control", attempt.at)


def test_the_review_has_three_turns_of_any_seat_and_waits_for_the_end():
    match = played(["random", "medium", "medium"], target=12)
    key = match.query("review", 1, {"seat": 0}).turns
    assert [turn.view.turn for turn in key] == [0, 0, 0]
    assert all(turn.better not in (None, turn.played) for turn in key)
    with pytest.raises(BadInput, match="no seat 3"):
        match.query("review", 1, {"seat": 3})
    with pytest.raises(BadInput, match="once the game is over"):
        tabletime.new_match("chronos").query("review", 0)
