"""Actions in words, for advice and for the checker's paths."""

from tabletime.files import fold
from tabletime.games.adventure.model import actions
from tabletime.games.adventure.model.actions import Action, Deed
from tabletime.games.adventure.model.adventure import Adventure, is_word
from tabletime.games.adventure.rules import offers
from tabletime.games.adventure.rules.state import State


def label(adventure: Adventure, id: str) -> str:
    """A card or a location number, such as "Ladder (13)"."""
    name = adventure.name_of(id)
    return name if is_word(id) or fold(name) == fold(id) else f"{name} ({id})"


def level_label(state: State, level: str) -> str:
    """It keeps a face-down level's name to itself."""
    word = state.adventure.words.level
    name = state.adventure.versions[state.version(level)].name
    if not state.revealed(level):
        return f"the unseen {word}" if is_word(level) else f"{word} {level}"
    return name if is_word(level) else f"{word} {level} ({name})"


def order(adventure: Adventure, deed: Deed) -> str:
    """A deed as an instruction, such as "use Ladder (13) on Shelf (206)"."""
    match deed:
        case actions.Explore():
            return f"explore {label(adventure, deed.location)}"
        case actions.Use():
            return f"use {label(adventure, deed.card)} on {label(adventure, deed.location)}"
        case actions.Combine():
            return f"combine {label(adventure, deed.first)} with {label(adventure, deed.second)}"
        case actions.EnterCode():
            if adventure.codes[deed.location].controls:
                return f"set {label(adventure, deed.location)} to “{deed.code}”"
            return f"type {deed.code} at {label(adventure, deed.location)}"


def told(state: State, action: Action) -> str:
    """An action in play, such as "Chiu: ride to floor B"."""
    if isinstance(action, actions.Act):
        return told(state.acting(action.character), action.action)
    giver = state.holder(action.card) if isinstance(action, actions.Give) else None
    name = state.adventure.characters[(giver or state.actor).character].name
    return f"{name}: {phrase(state, action)}"


def phrase(state: State, action: Action) -> str:
    adventure = state.adventure
    match action:
        case actions.Give():
            return f"give {label(adventure, action.card)} to {adventure.characters[action.to].name}"
        case actions.Ride():
            line = adventure.elevators[action.elevator].name
            return f"go to {level_label(state, action.level)} by {line}"
        case actions.StepIn():
            return f"pass, and wait inside {adventure.elevators[action.elevator].name}"
        case actions.StepOut():
            return f"step out on {level_label(state, state.actor.level)}"
        case actions.Choose():
            return f"choose “{offers.options(state)[action.option].label}”"
        case actions.Spot():
            id = state.locations(action.level, concealed=True)[action.glint]
            spot = adventure.locations[id].hidden
            return f"look closer at “{spot}” on {level_label(state, action.level)}"
        case actions.Explore() | actions.Use() | actions.Combine() | actions.EnterCode():
            return order(adventure, action)
        case _:
            return "let a turn go by" if state.free_play else "end the turn with no action"
