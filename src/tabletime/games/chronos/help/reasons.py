"""Why an action is a good one, in a sentence or two. The first says what the action is."""

from tabletime.core import Seat
from tabletime.core.words import counted
from tabletime.games.chronos.model.actions import (
    Action,
    ChooseCrew,
    Control,
    CreatePortal,
    Explore,
    MoveUnit,
    Pass,
    PlaceHouse,
    PlaceTile,
    Recruit,
    Swap,
    UsePortal,
)
from tabletime.games.chronos.model.setup import TIMEWARP, Cell
from tabletime.games.chronos.rules.control import attempts, weigh
from tabletime.games.chronos.rules.grid import beside
from tabletime.games.chronos.rules.state import State
from tabletime.games.chronos.rules.turns import deploy
from tabletime.games.chronos.strategy.appraisal import Appraiser
from tabletime.games.chronos.strategy.lookahead import laid
from tabletime.games.chronos.strategy.plans import Plan, open_eras, plans, scouting
from tabletime.games.chronos.wire.view import Attempt


def named(state: State, action: Action) -> str:
    match action:
        case PlaceTile(tile):
            return f"Lay {tile} here."
        case Swap(tile):
            return f"Swap {tile}." if tile else "Draw a tile."
        case PlaceHouse():
            return "Build your House here."
        case ChooseCrew(units):
            return f"Take {', '.join(units)}."
        case Control(unit, at):
            return f"Try for {_place(state, at)} with your {unit}."
        case Explore(unit):
            return f"Explore with your {unit}."
        case MoveUnit(unit, to=to):
            return f"Move your {unit} to {_place(state, to)}."
        case Recruit(unit, to):
            return f"Recruit your {unit} in {_place(state, to)}."
        case CreatePortal(unit, to=to):
            return f"Spend your {unit} on a portal to {_place(state, to)}."
        case UsePortal(unit):
            return f"Send your {unit} through your portal."
        case Pass():
            return "Pass."


def reason(state: State, seat: Seat, action: Action) -> str:
    return f"{named(state, action)} {_why(state, seat, action)}"


def _why(state: State, seat: Seat, action: Action) -> str:
    match action:
        case PlaceTile():
            return _why_tile(state, seat, action)
        case Swap():
            return "Nothing in your hand fits the map, and a new tile may."
        case PlaceHouse(to):
            return _why_house(state, to)
        case ChooseCrew():
            return "Any unit can pay for a portal or explore, but only influence takes eras."
        case Control():
            return _why_control(state, seat, action)
        case Explore():
            return _why_explore(state, seat)
        case Pass() if state.phase == "tiles":
            return "No tile of yours fits, and the pool is empty."
        case Pass():
            return "No action would bring you nearer to any points."
        case _:
            return _why_deploy(state, seat, action)


def _place(state: State, at: Cell) -> str:
    return state.grid.tiles.get(at, "your House")


def _why_tile(state: State, seat: Seat, action: PlaceTile) -> str:
    if state.phase == "tiles":
        pick = state.order[::-1].index(seat)
        if pick < len(state.order) / 2 - 0.5:
            return "You build your House early, so a map with one rich corner suits you."
        return "Others build their Houses before you, so leave no site much richer than the rest."
    if action.tile == TIMEWARP:
        return "Nobody can take a TimeWarp, but any era that is found later fits beside it."
    after = laid(state, action.tile, action.to)
    turns = [plan.turns for plan in plans(after.grid, seat, after.forces[seat], [action.to])]
    if not turns:
        return "You cannot get to it on any site, so it is placed with your rivals in mind."
    return f"You can then try for it in {counted(min(turns), 'turn')}."


def _why_house(state: State, site: Cell) -> str:
    eras = state.grid.eras
    near = sorted((eras[at] for at in beside(site) if at in eras), key=lambda era: -era.vp)
    names = " and ".join(f"{era.name} ({counted(era.vp, 'point')})" for era in near[:2])
    return f"It is one step from {names}, with no need for a portal."


def _why_control(state: State, seat: Seat, action: Control) -> str:
    attempt = weigh(state, seat, action.unit, action.at)
    odds = "You are sure" if attempt.percent == 100 else f"Your odds are {attempt.percent}%"
    if state.scores[seat] + attempt.vp >= state.target:
        return f"{odds} to win the game now."
    contested = any(other.seat != seat and other.at == action.at for other in attempts(state))
    rival = ", before the rival who stands there does" if contested else ""
    return f"{odds} to gain {counted(attempt.vp, 'point')}{rival}."


def _why_explore(state: State, seat: Seat) -> str:
    era = state.grid.setup.era
    points = [era[tile].vp for tile in state.pool if tile in era]
    if not points:
        return "It puts the unit back in your reserve, from where it can be recruited at home."
    left = open_eras(state, seat)
    why = "A find promises more than the eras still open" if left else "No era is left to take"
    return (
        f"{why}: those in the pool are worth "
        f"{sum(points) / len(points):.1f} points on average, and you choose where a find goes."
    )


def _why_deploy(state: State, seat: Seat, action: Action) -> str:
    """Whatever the action has changed for the better, the weightiest first."""
    before = state.after_turn(state.forces)
    after = before.with_forces(seat, deploy(before, seat, action))
    appraiser = Appraiser(state, seat)
    was = {
        (plan.unit, plan.target): plan
        for plan in plans(state.grid, seat, state.forces[seat], open_eras(state, seat))
    }
    nearer = [
        (gain, plan, odds)
        for gain, plan, odds in appraiser.chances(after, appraiser.rivals_in(after)[0])
        if odds and _is_quicker(plan, was.get((plan.unit, plan.target)))
    ]
    hindered = [
        (old, new)
        for old, new in zip(
            _rival_attempts(before, seat), _rival_attempts(after, seat), strict=True
        )
        if new.percent < old.percent
    ]
    for old, new in hindered:
        if not nearer or state.scores[old.seat] + old.vp >= state.target:
            return f"That cuts a rival's chance there from {old.percent}% to {new.percent}%."
    if nearer:
        _, plan, odds = max(nearer, key=lambda option: option[0])
        era = state.grid.eras[plan.target]
        wins = state.scores[seat] + era.vp >= state.target
        when = "Next turn" if plan.turns == 1 else f"In {plan.turns} turns"
        if plan.needs_portal and isinstance(action, Recruit) and action.unit != plan.unit:
            when = f"It can pay for a portal, and {when.lower()}"
        prize = "the win" if wins else counted(era.vp, "point")
        return f"{when} your {plan.unit} can try for {era.name}: {odds:.0%} for {prize}."
    old_scout, scout = (scouting(s.grid, seat, s.forces[seat]) for s in (before, after))
    if state.pool and scout and (old_scout is None or scout[0] < old_scout[0]):
        when = "next turn" if scout[0] == 1 else f"in {scout[0]} turns"
        return f"You can then explore for a new era {when}."
    return "That leaves you readier to reach the next era that anyone finds."


def _is_quicker(plan: Plan, earlier: Plan | None) -> bool:
    return earlier is None or plan.turns < earlier.turns


def _rival_attempts(state: State, seat: Seat) -> list[Attempt]:
    return [attempt for attempt in attempts(state) if attempt.seat != seat]
