from tabletime.games.chronos.game import GAME
from tests.conformance.suite import Profile


def redraw(state, seat, rng):
    """Shuffle the pool together with every hand but this seat's."""
    others = [who for who in range(len(state.hands)) if who != seat]
    unseen = [*state.pool, *(tile for who in others for tile in state.hands[who])]
    rng.shuffle(unseen)
    hands = list(state.hands)
    for who in others:
        hands[who] = tuple(unseen.pop() for _ in hands[who])
    return state._replace(hands=tuple(hands), pool=tuple(unseen))


PROFILE = Profile(
    GAME,
    options=[
        {},
        {"scenario": "easy", "target": "suggested", "portal": "field", "die": "0-9"},
        {
            "quick_start": True,
            "target": 6,
            "portal": "here",
            "change_control": True,
            "round_cap": 9,
            "deny": "Agent",
        },
    ],
    redraw=redraw,
)
