"""What each action does, and how a turn and a round end (C16-C34)."""

from tabletime.core import Chance, Seat
from tabletime.games.chronos.model.actions import Action, Explore
from tabletime.games.chronos.rules.control import DIE_FACES, try_control
from tabletime.games.chronos.rules.endings import end, is_exhausted
from tabletime.games.chronos.rules.initiative import roll_order
from tabletime.games.chronos.rules.state import Forces, Log, State
from tabletime.games.chronos.wire import events


def apply(state: State, seat: Seat, action: Action, chance: Chance, log: Log | None) -> State:
    """Without a `log`, as in a playout, the usual events are not even built."""
    if action.type not in {"control", "explore", "place-tile"}:
        if log is not None:
            log.append(_deployed(state, seat, action))
        forces = [*state.forces]
        forces[seat] = deploy(state, seat, action)
        return settle(state.after_turn(tuple(forces)), chance, log)
    log = [] if log is None else log
    if action.type == "control":
        state = try_control(state, seat, action.unit, action.at, chance, log)
        if state.scores[seat] >= state.target:
            return end(state, "target", log)
    elif action.type == "explore":
        state = _explore(state, seat, action, chance, log)
        if state.drawn:
            return state
    elif action.type == "place-tile":
        log.append(events.TilePlaced(seat, action.tile, action.to))
        grid = state.grid.with_tile(action.to, action.tile)
        state = state._replace(grid=grid, drawn=None, drawn_at=None)
    return settle(state.after_turn(state.forces), chance, log)


def settle(state: State, chance: Chance, log: Log | None) -> State:
    """Between two turns: end the match, or begin the next round, if it is time."""
    setup = state.grid.setup
    if len(state.pool) <= setup.timewarps and not state.drawn and is_exhausted(state):
        return end(state, "exhausted", [] if log is None else log)
    if state.queue:
        return state
    if state.round == setup.round_cap:
        return end(state, "round-cap", [] if log is None else log)
    return roll_order(state, state.round + 1, chance, log)


def deploy(state: State, seat: Seat, action: Action) -> Forces:
    """The actions that touch nothing but the player's own forces."""
    forces = state.forces[seat]
    if action.type == "create-portal":
        return forces.give_up(action.unit, action.at, action.to)
    if action.type == "recruit":
        return forces.recruit(action.unit, action.to)
    if action.type == "move":
        return forces.move(action.unit, action.at, action.to)
    if action.type == "use-portal" and forces.portal:
        return forces.move(action.unit, state.grid.house_of[seat], forces.portal)
    return forces


def _deployed(state: State, seat: Seat, action: Action) -> events.ChronosEvent:
    if action.type == "create-portal":
        return events.PortalCreated(seat, action.unit, action.at, action.to)
    if action.type == "recruit":
        return events.Recruited(seat, action.unit, action.to)
    if action.type == "move":
        path = state.grid.routes(seat, action.unit, action.at)[action.to]
        return events.Moved(seat, action.unit, path)
    if action.type == "use-portal" and (portal := state.forces[seat].portal):
        return events.PortalUsed(seat, action.unit, state.grid.house_of[seat], portal)
    return events.Passed(seat)


def _explore(state: State, seat: Seat, action: Explore, chance: Chance, log: Log) -> State:
    state = state.with_forces(seat, state.forces[seat].give_up(action.unit, action.at))
    roll = chance.below(DIE_FACES)
    tile = state.pool[0] if roll else None
    discarded = tile is not None and not state.grid.sites(tile)
    log.append(events.Explored(seat, action.unit, action.at, roll, tile, discarded))
    if tile is None:
        return state
    if discarded:
        return state._replace(pool=state.pool[1:], discards=(*state.discards, tile))
    return state._replace(pool=state.pool[1:], drawn=tile, drawn_at=action.at)
