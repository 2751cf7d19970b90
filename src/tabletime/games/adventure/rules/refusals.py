"""Accepts a typed code, and says why any other unlisted action is refused."""

from tabletime.core import IllegalAction
from tabletime.games.adventure.model import actions
from tabletime.games.adventure.model.actions import Action
from tabletime.games.adventure.rules import offers
from tabletime.games.adventure.rules.drafts import check_tweak
from tabletime.games.adventure.rules.state import State


def check(state: State, seat: int, action: Action) -> None:
    """A reason depends only on what the view shows, so it cannot be used to probe the book."""
    if seat not in state.seats:
        raise IllegalAction("You have left the game.")
    if state.phase == "picking":
        raise IllegalAction("Everyone must first pick a character that nobody else has.")
    if isinstance(action, actions.Tweak):
        check_tweak(state, action)
        return
    if isinstance(action, actions.Pick | actions.Begin):
        raise IllegalAction("The story has begun already.")
    if isinstance(action, actions.Give):
        raise IllegalAction(_why_not_given(state, action))
    if isinstance(action, actions.Spot) and state.phase != "choosing":
        raise IllegalAction("There is nothing more to find there.")
    if state.free_play and state.phase == "moving":
        state, action = _acting(state, seat, action)
    elif isinstance(action, actions.Act) and not state.free_play:
        raise IllegalAction("This table plays by turns. Send the action by itself.")
    if seat != state.actor.seat:
        raise IllegalAction("It is not your turn.", code="not-your-turn")
    if isinstance(action, actions.EnterCode) and offers.can_type_at(state, action.location):
        if reason := state.adventure.codes[action.location].refusal(action.code):
            raise IllegalAction(reason)
        return
    if isinstance(action, actions.Combine) and offers.can_do(state, action):
        return
    raise IllegalAction(_why_not_played(state, action))


def _acting(state: State, seat: int, action: Action) -> tuple[State, Action]:
    if isinstance(action, actions.Choose):
        raise IllegalAction("There is nothing to choose now.")
    if not isinstance(action, actions.Act):
        raise IllegalAction('In free play, say who does it: send an "act".')
    if not any(f.character == action.character and f.seat == seat for f in state.team):
        raise IllegalAction("That is not one of your characters.")
    return state.acting(action.character), action.action


def _why_not_given(state: State, give: actions.Give) -> str:
    if state.phase != "moving":
        return "Cards change hands between turns, not during a move or an action."
    if state.holder(give.card) and state.adventure.cards[give.card].bound:
        return f"{state.adventure.cards[give.card].name} cannot be exchanged."
    if state.free_play:
        return "An exchange needs a card in one hand, and two characters who can meet."
    return (
        f"An exchange needs two characters on one {state.adventure.words.level},"
        " one of them starting or ending a turn."
    )


def _why_not_played(state: State, action: Action) -> str:
    adventure, actor = state.adventure, state.actor
    name, words = adventure.characters[actor.character].name, adventure.words
    if state.phase == "choosing":
        return "Choose one of the options first."
    match action:
        case actions.Choose():
            return "There is nothing to choose now."
        case actions.Use() if action.card not in offers.usable(state):
            return f"{name} does not hold that card."
        case actions.Combine() if len({*action.ids} & {*offers.usable(state)}) < 2:
            return f"{name} must hold two different cards to combine them."
    if hindrances := [adventure.cards[c].name for c in actor.cards if adventure.cards[c].blocks]:
        return f"{name} cannot do that now, and holds: {', '.join(hindrances)}."
    match action:
        case actions.Explore() | actions.Use() | actions.EnterCode() if state.free_play:
            return f"{name} cannot do that anywhere that you have seen."
        case actions.Ride() | actions.StepIn() if state.phase == "arrived":
            return f"{name} has moved already this turn."
        case actions.Wait() | actions.StepIn() if actor.elevator:
            return (
                f"{name} is inside the {words.elevator} already, and must step out and act, or"
                " ride. To let the turn go by, ride and stay inside."
            )
        case actions.Ride() | actions.StepIn():
            return f"No {words.elevator} can take {name} there now."
        case actions.Wait():
            return f"{name} must act, or use the {words.elevator}."
        case actions.EnterCode():
            return f"There is nowhere on this {words.level} to type that code."
        case actions.Explore() | actions.Use():
            return f"That location is not on {name}'s {words.level}."
    return "That is not possible now."
