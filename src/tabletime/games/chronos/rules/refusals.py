"""Why an action that is not on offer is refused, in words that a player can act on."""

from tabletime.core import Seat
from tabletime.games.chronos.model.actions import Action, Control, CreatePortal, Explore, MoveUnit
from tabletime.games.chronos.rules.state import State

_PORTAL_RULES = {
    "anywhere": "A portal must go on an era.",
    "field": "A portal must go on an era, and be paid for by a unit outside your House.",
    "here": "A portal must go on the era of the unit that pays for it.",
}


def explain(state: State, seat: Seat, action: Action) -> str:
    """For a seat whose turn it is."""
    if state.drawn:
        also = ", or pass" if state.phase == "tiles" and state.grid.setup.may_keep_draw else ""
        return f"Lay the {state.drawn} tile that you drew on one of the sites on offer{also}."
    if state.phase == "tiles":
        return _while_laying(state, seat, action)
    if state.phase == "houses":
        return "Place your House on a free site beside an era, and not beside another House."
    if state.phase == "crews":
        return f"Choose a crew of {state.grid.setup.crew} from your units. Leaders come free."
    return _in_play(state, seat, action)


def _while_laying(state: State, seat: Seat, action: Action) -> str:
    hand = state.hands[seat]
    if action.type == "place-tile":
        if action.tile not in hand:
            return "That tile is not in your hand."
        if not state.grid.tiles:
            return "The first tile must be an era, laid at 0, 0."
        return "An era needs a free site beside a TimeWarp or an era one TL away."
    if any(map(state.grid.sites, hand)):
        return "You hold a tile that fits, so you must lay one."
    if not state.pool:
        return "No tile of yours fits and the pool is empty, so you must pass."
    if action.type == "pass":
        return "Nobody has laid a tile for a whole lap, so you must swap."
    return "No tile of yours fits. Swap one from your hand."


def _in_play(state: State, seat: Seat, action: Action) -> str:
    setup, forces = state.grid.setup, state.forces[seat]
    if action.type == "recruit":
        if action.unit not in forces.reserve:
            return "You have no such unit in reserve."
        also = " or onto your leader's tile" if setup.unit[action.unit].joins_leader else ""
        return f"Recruit your {action.unit} into your House{also}."
    if action.type == "use-portal":
        return "You have no such unit in your House." if forces.portal else "Create a portal first."
    if not isinstance(action, MoveUnit | Control | Explore | CreatePortal):
        return "Setup is over. Choose one of the actions on offer."
    if (action.unit, action.at) not in forces.pieces:
        return "You have no such unit there."
    if action.type == "move":
        return f"Your {action.unit} cannot get there in one move."
    if action.type == "explore":
        return "Only a unit outside your House can explore." if state.pool else "The pool is empty."
    if action.type == "create-portal":
        return _PORTAL_RULES[setup.portal]
    if not setup.unit[action.unit].controls:
        return f"Your {action.unit} cannot attempt control."
    return "That era is taken." if action.at in state.claims else "Only an era can be controlled."
