"""The suite passes a sound game, and catches a broken promise by name."""

from dataclasses import replace
from random import randrange

import pytest

from tabletime.core import public
from tests.conformance.suite import Profile, check
from tests.dice_duel import GAME, DiceDuel, redraw
from tests.games.kronologic.profile import PROFILE as KRONOLOGIC


class Leaky(DiceDuel):
    def view(self, state, seat):
        return replace(super().view(state, seat), secret=state.secrets[0])


class Unlogged(DiceDuel):
    def apply(self, state, seat, action, chance):
        step = super().apply(state, seat, action, chance)
        return step._replace(state=replace(step.state, waves=randrange(10**9)))


class Stuck(DiceDuel):
    def active_seats(self, state):
        return super().active_seats(state) if state.turns < 2 else ()


@pytest.mark.parametrize("seats", [2, 3])
def test_a_sound_game_passes(seats):
    check(Profile(GAME, [], redraw), {"target": 30, "timer": 5}, seats)


@pytest.mark.parametrize(
    ("game", "promise"),
    [(Leaky(), "views hold no secret"), (Unlogged(), "same state"), (Stuck(), "waits for someone")],
)
def test_a_broken_promise_is_named(game, promise):
    with pytest.raises(AssertionError, match=promise):
        check(Profile(game, [], redraw), {}, 2)


def test_publishing_private_clues_is_caught():
    class Indiscreet(type(KRONOLOGIC.game)):
        def apply(self, state, seat, action, chance):
            step = super().apply(state, seat, action, chance)
            return step._replace(events=tuple(public(event.body) for event in step.events))

    with pytest.raises(AssertionError, match="events tell no more than the view"):
        check(replace(KRONOLOGIC, game=Indiscreet()), {}, 3, seed=3)


def test_an_undo_that_lets_a_seat_peek_is_caught():
    class Forgiving(type(KRONOLOGIC.game)):
        def can_undo(self, before, after):
            return True

    with pytest.raises(AssertionError, match="no undo gains knowledge"):
        check(replace(KRONOLOGIC, game=Forgiving()), {}, 3, seed=3)
