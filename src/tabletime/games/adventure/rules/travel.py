"""Which elevators run, and the rides that they offer."""

from tabletime.games.adventure.model.actions import Ride
from tabletime.games.adventure.rules.state import State
from tabletime.games.adventure.wire.views import Leg, Route


def running(state: State) -> dict[str, tuple[str, ...]]:
    """The open stops of each unlocked elevator that has two or more."""
    found = {}
    # Sorted, so that the route taken never depends on how a database orders keys.
    for id, elevator in sorted(state.adventure.elevators.items()):
        if elevator.open or ("unlocked", id) in state.facts:
            stops = tuple(stop.level for stop in elevator.stops if state.satisfies(stop.condition))
            if len(stops) >= 2:
                found[id] = stops
    return found


def routes(state: State) -> list[Route]:
    """The actor's shortest ride to each other level by each elevator that stops there (A11)."""
    actor, elevators = state.actor, running(state)
    # Someone who is inside an elevator already takes that one, where there is a choice.
    unused = sorted(elevators, key=lambda id: id != actor.elevator)
    found: list[Route] = []
    reached: list[tuple[str, tuple[Leg, ...]]] = [(actor.level, ())]
    for start, legs in reached:
        for id in [id for id in unused if start in elevators[id]]:
            unused.remove(id)
            riders = tuple(f.character for f in state.team if f.elevator == id and f is not actor)
            for end in elevators[id]:
                if end not in (start, actor.level):
                    route = Route(Ride(end, id), (*legs, Leg(id, start, end, riders)))
                    found.append(route)
                    reached.append((end, route.legs))
    return found
