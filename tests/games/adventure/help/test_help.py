from random import Random

import pytest

import tabletime
from tabletime import BadInput
from tabletime.games.adventure.model.actions import Combine
from tabletime.games.adventure.proof.exact import every_action
from tabletime.games.adventure.rules.offers import seat_for
from tests.games.adventure.helpers import MUSEUM, Table, museum


def hint(table, about, steps=9):
    return table.match.query("hint", 0, {"about": about, "steps": steps})


def advice(table, steps):
    return table.match.query("what-now", 0, {"steps": steps})


def test_a32_hints_are_free_and_come_one_step_at_a_time():
    table = museum()
    before = table.view
    assert (hint(table, "10", 1).steps, hint(table, "10", 1).total) == (
        ("They were one tool once.",),
        2,
    )
    assert hint(table, "11").steps[-1] == "Combine them."
    assert table.view == before


def test_a32_hints_cover_only_what_the_team_has_seen_even_if_it_is_gone():
    table = museum().do("10+11")
    assert [topic.id for topic in table.view.gone] == ["10", "11"]
    assert hint(table, "10").steps
    for unseen in ("14", "202", "161", "nothing"):
        with pytest.raises(BadInput, match="have seen"):
            hint(table, unseen)


def test_a_hint_follows_the_state_of_the_game():
    table = museum().ride("B")
    assert hint(table, "202").steps[-1] == "Type 010."
    assert hint(table.code(202, "010"), "202").total == 1


def test_a_hint_says_when_its_points_are_lost():
    table = museum(
        edits=[
            ("[A plaque.,", "[A plaque., take: 16,"),
            ("[The fumes sink to the foyer.,", "[box: 16,"),
        ]
    )
    table.do(103).ride("B")
    assert hint(table, "201").lost is None
    assert "no longer" in hint(table.do("12+201"), "201").lost
    assert hint(table, "202").lost is None


def test_advice_goes_from_a_nudge_to_the_next_action():
    table = museum().ride("B").do(202)
    first, last = advice(table, 1), advice(table, 9)
    assert first.steps == ("Look to hall B (Gallery): something there is waiting for a code.",)
    assert (first.action, first.focus, first.total) == (None, (), 4)
    assert last.steps[2:] == (
        "Type 010 at Safe (202).",
        "Next, Bob: go to hall B (Gallery) by Glass lift.",
    )
    assert last.focus == ("202",)


def test_advice_does_not_describe_a_face_down_level():
    told = " ".join(advice(museum(), 9).steps)
    assert "hall B" in told
    assert not any(secret in told for secret in ("Gallery", "Safe", "202", "010"))


def test_advice_makes_the_card_that_frees_a_captive_rather_than_wait_for_the_alarm():
    table = museum().ride("B").do(203, 103)
    assert table.advice().action == Combine("10", "11")
    while "31" in table.hand("ann"):
        table.play(table.advice().action, seat=table.advice().seat)
    assert table.view.alarm.majors == 0


CLUED = ("wrong: denied", "wrong: denied\n    clues: 201")


@pytest.mark.parametrize("at_the_prompt", [False, True])
def test_advice_leads_to_a_clue_before_it_tells_the_code(at_the_prompt):
    table = museum(edits=[CLUED]).do("10+11", 103).ride("B").do("13+202" if at_the_prompt else 202)
    while ("read", "201") not in table.state.facts:
        told = table.advice()
        assert "010" not in " ".join(told.steps)
        table.play(told.action, seat=told.seat)
    table.follow_advice()
    assert table.match.outcome.reason == "returned"


def test_advice_tells_a_code_whose_clue_is_gone_for_good():
    smash = ("103: A bench.", "103: {set: smashed}")
    plaque = (
        "201: [A plaque.,",
        "plaque: It reads 010.\n  201: [{if: {not: {flag: smashed}}, goto: plaque},",
    )
    clue = ("wrong: denied", "wrong: denied\n    clues: plaque")
    table = museum(edits=[smash, plaque, clue]).do(103).ride("B").do(202)
    assert "Type 010 at Safe (202)." in table.advice().steps


def test_advice_fetches_points_before_it_ends_the_game():
    table = museum()
    table.follow_advice()
    assert [card.name for card in table.view.result.cards] == ["Crown", "Cheese"]


def test_advice_goes_on_without_points_that_would_cost_the_ending():
    table = museum(edits=[("[A hoard., take: 16]", "[A hoard., take: 16, box: 15]")])
    table.follow_advice()
    assert [card.name for card in table.view.result.cards] == ["Crown"]


def test_advice_admits_it_when_the_game_is_lost():
    table = museum(edits=[("103: A bench.", "103: {box: 14}")]).do(103)
    assert "No way" in table.advice().steps[0]
    assert table.advice().action is None


@pytest.mark.parametrize(
    ("adventure", "blunders", "games"),
    [(MUSEUM, 60, 8), ("monochrome", 150, 3)],
    ids=["museum", "monochrome"],
)
@pytest.mark.soak
def test_following_the_advice_finishes_the_game_after_any_blunders(adventure, blunders, games):
    for seed in range(games):
        rng, options = Random(seed), {"adventure": str(adventure)}
        table = Table(tabletime.new_match("adventure", seed % 4 + 1, seed, options))
        bot = tabletime.new_bot("adventure", seed=seed)
        for _ in range(rng.randrange(blunders)):
            if table.match.outcome:
                break
            if table.view.phase == "picking" or rng.random() < 0.3:
                table.play(table.advice().action, seat=table.advice().seat)
            else:
                action = bot.choose(table.view, every_action(table.state))
                table.play(action, seat=seat_for(table.state, action))
        table.follow_advice(limit=400)
        assert table.view.result
