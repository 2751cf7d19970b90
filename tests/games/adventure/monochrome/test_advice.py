"""However a team has blundered about the tower, "what now?" gets it out."""

from random import Random

import pytest

from tabletime.games.adventure.model.actions import Combine, Use
from tests.games.adventure.monochrome import routes
from tests.games.adventure.monochrome.crew import Crew

BLUNDERS = 150
STARTS = {
    "lobby": lambda crew: None,
    "laboratories": routes.get_clearance,
    "reactor": routes.hurry_to_the_reactor,
}


def blunder(crew, rng):
    """Any action at all, but for a combination with no entry, which would change nothing."""
    adventure = crew.state.adventure

    def matters(action):
        match action:
            case Use(card, other) | Combine(card, other):
                return adventure.entry_for(card, other) is not None
        return True

    by_kind = {}
    for action in filter(matters, crew.match.legal_actions(crew.match.active_seats[0])):
        by_kind.setdefault(action.type, []).append(action)
    crew.match.apply(crew.match.active_seats[0], rng.choice(rng.choice(list(by_kind.values()))))


@pytest.mark.parametrize("start", STARTS)
@pytest.mark.parametrize("seed", range(2))
@pytest.mark.soak
def test_advice_finishes_the_game_after_random_blunders(seed, start):
    rng = Random(f"{start} {seed}")
    crew = Crew.of_team(*rng.choice(routes.TEAMS))
    STARTS[start](crew)
    for _ in range(BLUNDERS):
        if not crew.match.outcome:
            blunder(crew, rng)

    crew.follow_advice()

    assert crew.view.result.won
    assert crew.state.in_play("79")


def follow_until(crew, done):
    """All that the advice said on the way."""
    said = []
    while not done():
        advice = crew.advice()
        said += advice.steps
        crew.play(advice.action, seat=advice.seat)
    return " ".join(said)


@pytest.mark.soak
def test_advice_leads_to_every_card_with_points_and_tells_no_code_before_its_clues():
    crew = Crew.of_team("john", "ramon")

    assert "87" not in follow_until(crew, lambda: ("read", "34+602") in crew.state.facts)
    assert "86" not in follow_until(crew, lambda: ("read", "105") in crew.state.facts)
    crew.follow_advice()

    assert sum(card.points > 0 for card in crew.view.result.cards) == 15
    assert "75" not in crew.state.memory.cards, "It fetches the suit before it turns the wheel."
    assert [chapter.majors for chapter in crew.view.scores] == [0, 0, 0]
    assert crew.view.result.band == "A perfect night"


def test_advice_begins_with_a_ride_and_says_why_a_turn_should_go_by():
    crew = Crew.of_team("chiu", "alva")
    assert crew.advice().action.type == "ride"

    crew.play(crew.advice().action)

    assert crew.advice().steps[-1].endswith("Chiu would raise the alarm at Locker (202).")


def test_advice_to_pass_names_the_teammate_who_holds_the_card():
    crew = Crew.of_team("chiu", "alva")
    crew.walk("202", "404", "17+29").hand_to("alva", "30").walk("101", by="alva")
    crew.ride("C")

    assert crew.advice().steps[-1].endswith("The step needs Gas rig (30), which Alva holds.")


def test_advice_warns_before_it_gasses_a_teammate():
    crew = Crew.of_team("chiu", "alva")

    said = follow_until(crew, lambda: crew.state.in_play("33"))

    assert said.endswith("out of action for a while.")


def test_advice_backs_out_of_a_choice_that_would_lose_points():
    crew = Crew.of_team("chiu", "alva")
    routes.get_clearance(crew)
    crew.walk("107", "13+206", "21+901")

    assert "Not yet" in crew.advice().steps[-1]
    said = follow_until(crew, lambda: crew.scene("I").version == "J")
    assert "would lose points" in said
    assert crew.state.in_play("61")


@pytest.mark.parametrize(
    "prepare",
    [lambda crew: crew.walk("403"), routes.open_the_basements, lambda crew: None],
    ids=["a scalpel in hand", "a drink to fetch", "a bottle to fetch and fill"],
)
def test_advice_frees_a_captive_rather_than_wait_for_the_alarm(prepare):
    crew = Crew.of_team("chiu", "alva")
    routes.get_clearance(crew)
    prepare(crew)
    crew.walk("701", by="chiu")

    follow_until(crew, lambda: not crew.state.in_play("43"))

    assert crew.view.alarm.majors == 0
