"""Brings a transition about in the real game: who rides where, and who hands over what.

It keeps no memory, so it can take over from any state. It gets there because cards only ever go
to one character, and that character can reach any teammate in a single turn.
"""

from collections.abc import Callable
from typing import NamedTuple

from tabletime.games.adventure.model import actions
from tabletime.games.adventure.model.actions import Action
from tabletime.games.adventure.proof.logic import pooled
from tabletime.games.adventure.proof.transitions import Transition
from tabletime.games.adventure.rules import offers
from tabletime.games.adventure.rules.state import Figure, State
from tabletime.games.adventure.rules.turns import after

_ACTIONS_PER_TURN = 3


class Errand(NamedTuple):
    transition: Transition
    actors: tuple[str, ...]
    """Any of these may carry it out."""
    cards: tuple[str, ...]
    """They must first collect those of these that are in play."""


class Done(NamedTuple):
    state: State
    path: list[Action]


def carry_out(
    state: State, errand: Errand, until: Callable[[State], bool] = lambda state: False
) -> Done | None:
    """Play the errand up to its deed, or `until` something else. None if it cannot be done."""
    path = []
    for _ in range(_ACTIONS_PER_TURN * (len(errand.cards) + 2) * len(state.team)):
        action = next_action(state, errand)
        if action is None or not offers.is_allowed(state, action):
            return None
        path.append(action)
        state = after(state, action)
        if actions.bare(action) == errand.transition.deed or state.ending or until(state):
            return Done(state, path)
    return None


def next_action(state: State, errand: Errand) -> Action | None:
    """None only if the turn's character must act, and the errand has nothing for them to do."""
    transition = errand.transition
    if state.free_play:
        return _freely(state, errand) or actions.Act(state.actor.character, actions.Wait())
    action: Action | None
    match transition.kind:
        case "deed":
            action = _toward_deed(state, errand)
        case "spot" if transition.level and state.revealed(transition.level):
            action = _spot(state, transition.level, transition.location)
        case "spot" | "reveal":
            action = _ride_to(state, transition.level)
        case "arrival":
            action = _ride_by(state, transition)
        case _:
            action = None
    return action or idle(state)


def _spot(state: State, level: str, location: str | None) -> Action | None:
    hidden = state.locations(level, concealed=True)
    return actions.Spot(level, hidden.index(location)) if location in hidden else None


def _ride_by(state: State, arrival: Transition) -> actions.Ride | None:
    """Someone who would board at that very level must first ride away."""
    rides = [route.ride for route in offers.rides(state) if route.ride.elevator == arrival.elevator]
    return min(rides, key=lambda ride: ride.level != arrival.level, default=None)


def _freely(state: State, errand: Errand) -> Action | None:
    """In free play. The clock breaks ties, so that everyone gets something to do."""
    transition, level = errand.transition, errand.transition.level
    if transition.kind == "spot" and level and state.revealed(level):
        return _spot(state, level, transition.location)
    # The deed borrows its own cards. Others that the entry asks about must be handed over.
    extra = [card for card in errand.cards if card not in transition.cards and state.in_play(card)]
    team = (*state.team[state.turn :], *state.team[: state.turn])
    able = [f for f in team if f.character in errand.actors or not transition.deed]
    runner = min(able, key=lambda f: (state.blocked(f, "move"), len({*extra} - {*f.cards})))
    acting = state.acting(runner.character)
    action: actions.Deed | actions.Ride | None
    if transition.kind == "arrival":
        action = _ride_by(acting, transition)
    elif transition.deed is None:
        action = _ride_to(acting, level)
    elif card := next(
        (c for c in extra if c in offers.usable(acting) and c not in runner.cards), None
    ):
        return actions.Give(card, runner.character)
    else:
        # A ride that may move the story on is a step of its own.
        ride, action = _ride_to(acting, level), transition.deed
        if ride and pooled(after(state, actions.Act(runner.character, ride))) != pooled(state):
            action = ride
    return actions.Act(runner.character, action) if action else None


def idle(state: State) -> Action | None:
    """A way through the turn that reads no entry."""
    if offers.may_wait(state):
        return actions.Wait()
    if boards := offers.boardable(state):
        return actions.StepIn(boards[0])
    rides = [route.ride for route in offers.rides(state)]
    return min(rides, key=lambda ride: not state.revealed(ride.level), default=None)


def _toward_deed(state: State, errand: Errand) -> Action | None:
    actor = state.actor
    able = [figure for figure in state.team if figure.character in errand.actors]
    cards = [card for card in errand.cards if state.in_play(card)]
    gives = {(give.card, give.to) for give, _ in offers.exchanges(state)}

    def missing(figure: Figure) -> list[str]:
        return [card for card in cards if card not in figure.cards]

    if actor in able and all((card, actor.character) in gives for card in missing(actor)):
        runner = actor
    else:
        runner = min(able, key=lambda figure: len(missing(figure)))
    wanted = missing(runner)
    if card := next((card for card in wanted if (card, runner.character) in gives), None):
        return actions.Give(card, runner.character)
    if runner is not actor:
        return _meet(state, runner) if set(wanted) & set(actor.cards) else None
    if wanted and (holder := state.holder(wanted[0])):
        return _meet(state, holder)
    return _perform(state, errand.transition)


def _perform(state: State, transition: Transition) -> Action | None:
    level = state.actor.level
    if transition.level not in (None, level):
        return _ride_to(state, transition.level)
    if state.revealed(level):
        return transition.deed
    # Stepping out commits them to an action, which a trigger could make a bad one.
    surprises = any(t.when == "reveal" and t.place == level for t in state.adventure.triggers)
    return None if surprises else actions.StepOut()


def _ride_to(state: State, level: str | None) -> actions.Ride | None:
    return next((route.ride for route in offers.rides(state) if route.ride.level == level), None)


def _meet(state: State, other: Figure) -> Action | None:
    """A ride that ends on the other's level, even if it carries them along."""
    index = state.team.index(other)
    for ride in (route.ride for route in offers.rides(state)):
        if ride.level == other.level or ride.elevator == other.elevator:
            team = after(state, ride).team
            if team[index].level == ride.level:
                return ride
    return None
