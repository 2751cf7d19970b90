"""However a team has blundered about the tower, "what now?" gets it out."""

from random import Random

import pytest

from tabletime.games.adventure.wire.actions import Combine, Use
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
