"""What each seat may do. Nothing here looks at which combinations have an entry."""

from collections.abc import Iterator
from itertools import combinations, permutations

from tabletime.games.adventure.model import actions, script
from tabletime.games.adventure.model.actions import Action
from tabletime.games.adventure.model.adventure import SMALLEST_TEAM, id_order
from tabletime.games.adventure.model.flow import op_at
from tabletime.games.adventure.model.locks import Lock
from tabletime.games.adventure.rules.state import Figure, State
from tabletime.games.adventure.rules.travel import routes, running
from tabletime.games.adventure.wire.views import Route

DECLINE = "Leave it"


def offers(state: State, seat: int) -> list[Action]:
    if seat not in state.seats or state.phase == "over":
        return []
    if state.phase == "picking":
        return _picks(state, seat)
    mine = state.actor.seat == seat
    if state.phase == "choosing":
        return [actions.Choose(index) for index in range(len(options(state)))] if mine else []
    gives = (give for give, seats in exchanges(state) if seat in seats)
    own: list[Action] = [*_turn(state)] if mine and not state.free_play else []
    for who in (f.character for f in state.team if f.seat == seat and state.free_play):
        own += (actions.Act(who, action) for action in _doings(state.acting(who)))
    return [*own, *gives, *_spots(state)]


def is_allowed(state: State, action: Action) -> bool:
    """Whether some seat may play this, listed or not."""
    if state.free_play and state.phase == "moving":
        if isinstance(action, actions.Act):
            known = any(figure.character == action.character for figure in state.team)
            return known and can_do(state.acting(action.character), action.action)
        return action in (*(give for give, _ in exchanges(state)), *_spots(state))
    if isinstance(action, actions.Deed | actions.Ride | actions.Wait):
        return can_do(state, action)
    return any(action in offers(state, seat) for seat in (state.actor.seat, *state.seats))


def can_do(state: State, action: actions.Deed | actions.Ride | actions.Wait) -> bool:
    """Whether the actor can."""
    match action:
        case actions.Explore():
            return is_mobile(state) and action.location in map(state.number, within_reach(state))
        case actions.Use():
            here = map(state.number, within_reach(state))
            return action.location in here and action.card in usable(state)
        case actions.Combine():
            return can_combine(state) and len({*action.ids} & {*usable(state)}) == 2
        case actions.EnterCode():
            return can_type_at(state, action.location)
        case actions.Ride():
            return any(route.ride == action for route in rides(state))
        case actions.Wait():
            return state.phase in ("moving", "arrived") and may_wait(state)


def seat_for(state: State, action: Action) -> int:
    """A seat that may play this action, which is the turn's own if it can be."""
    if isinstance(action, actions.Act):
        return state.acting(action.character).actor.seat
    parties = next((seats for give, seats in exchanges(state) if give == action), None)
    return state.actor.seat if parties is None or state.actor.seat in parties else min(parties)


def typeable(state: State) -> Iterator[tuple[str | None, str]]:
    """Each location number where a code can be entered now, and in free play by whom."""
    free = state.free_play and state.phase == "moving"
    for who in (figure.character for figure in state.team) if free else [None]:
        acting = state.acting(who) if who else state
        yield from (
            (who, number) for number in state.adventure.codes if can_type_at(acting, number)
        )


def entering(who: str | None, typed: actions.EnterCode) -> Action:
    return actions.Act(who, typed) if who else typed


def quota(state: State) -> int:
    """The characters that each seat picks. A solo player runs two (A1)."""
    return SMALLEST_TEAM if len(state.seats) == 1 else 1


def still_picking(state: State) -> tuple[int, ...]:
    seats = [figure.seat for figure in state.team]
    return tuple(seat for seat in state.seats if seats.count(seat) < quota(state))


def _picks(state: State, seat: int) -> list[Action]:
    taken = [figure.character for figure in state.team]
    picks = [actions.Pick(id) for id in state.adventure.characters if id not in taken]
    return [*(() if still_picking(state) else map(actions.Begin, taken)), *picks]


def options(state: State) -> list[script.Option]:
    """Those on offer at the pending choice. A code prompt has one, which declines."""
    if state.pending is None:
        return []
    op = op_at(state.adventure, state.pending)
    if isinstance(op, script.Choice):
        return [option for option in op.options if state.satisfies(option.condition)]
    return [script.Option(DECLINE, state.pending.at + 1)]


def prompting(state: State) -> str | None:
    """The location whose code the pending prompt asks for."""
    op = op_at(state.adventure, state.pending) if state.pending else None
    return op.location if isinstance(op, script.AskCode) else None


def lock_at(state: State, number: str) -> Lock | None:
    """The lock that a location offers now."""
    lock = state.adventure.codes.get(number)
    return lock if lock and state.satisfies(lock.condition) else None


def is_mobile(state: State) -> bool:
    return not state.blocked(state.actor, "move")


def rides(state: State) -> list[Route]:
    return routes(state) if state.phase == "moving" and is_mobile(state) else []


def within_reach(state: State) -> list[str]:
    """The locations where the actor can act without asking for a ride."""
    actor = state.actor
    if state.phase not in ("moving", "arrived") or state.blocked(actor, "act"):
        return []
    if is_mobile(state):
        rides_to = (route.ride.level for route in rides(state) if state.free_play)
        levels = dict.fromkeys([actor.level, *rides_to])
        return [location for level in levels for location in state.locations(level)]
    return [actor.location] if actor.location else []


def usable(state: State) -> tuple[str, ...]:
    """The actor's cards, and in free play all that teammates can pass to them."""
    actor, cards = state.actor, state.adventure.cards
    lenders = (f for f in state.team if state.free_play and _can_meet(state, f, actor))
    return (*actor.cards, *(id for f in lenders for id in f.cards if not cards[id].bound))


def can_combine(state: State) -> bool:
    actor = state.actor
    if state.phase not in ("moving", "arrived") or state.blocked(actor, "act"):
        return False
    return bool(within_reach(state)) or actor.elevator is None


def can_type_at(state: State, number: str) -> bool:
    if state.phase == "choosing":
        return number == prompting(state)
    here = map(state.number, within_reach(state))
    return is_mobile(state) and number in here and lock_at(state, number) is not None


def alarm_at(state: State, location: str) -> int:
    """What the actor's cards add on acting there (A22)."""
    adventure = state.adventure
    symbol = adventure.locations[location].symbol
    if symbol is None or adventure.alarm is None:
        return 0
    return sum(adventure.cards[card].symbol == symbol for card in state.actor.cards)


def _doings(state: State) -> Iterator[actions.Deed | actions.Ride | actions.Wait]:
    numbers = [state.number(location) for location in within_reach(state)]
    cards = sorted(usable(state), key=id_order)
    if is_mobile(state):
        yield from map(actions.Explore, numbers)
    yield from (actions.Use(card, number) for card in cards for number in numbers)
    if can_combine(state):
        yield from (actions.Combine(*two) for two in combinations(cards, 2))
    yield from (route.ride for route in rides(state))
    if state.free_play:
        yield actions.Wait()


def _turn(state: State) -> Iterator[Action]:
    yield from _doings(state)
    yield from map(actions.StepIn, boardable(state))
    if state.phase == "moving" and is_mobile(state) and not state.revealed(state.actor.level):
        yield actions.StepOut()
    if may_wait(state):
        yield actions.Wait()


def _serving(state: State) -> list[str]:
    return [id for id, stops in running(state).items() if state.actor.level in stops]


def boardable(state: State) -> list[str]:
    on_foot = state.phase == "moving" and state.actor.elevator is None
    return _serving(state) if on_foot and is_mobile(state) else []


def may_wait(state: State) -> bool:
    """Boarding is the box's way to pass, so a level with no elevator needs another."""
    actor = state.actor
    stays_inside = state.phase == "arrived" and actor.elevator is not None
    hindered = state.blocked(actor, "move") or state.blocked(actor, "act")
    return state.free_play or stays_inside or hindered or not _serving(state)


def exchanges(state: State) -> Iterator[tuple[actions.Give, tuple[int, int]]]:
    """Each card that can change hands, and the two seats that may say so.

    One window serves the end of a turn and the start of the next, so no turn needs ending.
    """
    if state.phase != "moving":
        return
    for (one, giver), (other, receiver) in permutations(enumerate(state.team), 2):
        on_turn = state.free_play or {one, other} & {state.turn, state.previous}
        if on_turn and _can_meet(state, giver, receiver):
            for card in giver.cards:
                if not state.adventure.cards[card].bound:
                    yield actions.Give(card, receiver.character), (giver.seat, receiver.seat)


def _can_meet(state: State, one: Figure, other: Figure) -> bool:
    """Whether two characters can exchange. In free play, either may go to the other."""
    if one is other or state.blocked(one, "exchange") or state.blocked(other, "exchange"):
        return False
    pinned = state.blocked(one, "move") and state.blocked(other, "move")
    return one.level == other.level or (state.free_play and not pinned)


def _spots(state: State) -> Iterator[Action]:
    levels = dict.fromkeys(at.level for at in state.adventure.locations.values() if at.hidden)
    for level in levels:
        for index, _ in enumerate(state.locations(level, concealed=True)):
            yield actions.Spot(level, index)
