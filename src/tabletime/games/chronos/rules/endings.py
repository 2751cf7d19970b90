"""How a match ends, and who has won (C32-C35)."""

from tabletime.core import Outcome, Seat
from tabletime.games.chronos.model.setup import TIMEWARP
from tabletime.games.chronos.rules.control import can_be_taken
from tabletime.games.chronos.rules.state import Log, State
from tabletime.games.chronos.wire.events import Ended, Ending


def is_exhausted(state: State) -> bool:
    """No era is left in the pool, and none on the map is still there to be won."""
    grid = state.grid
    if any(tile != TIMEWARP for tile in state.pool):
        return False
    for cell, era in grid.eras.items():
        if cell in state.claims or not can_be_taken(grid.setup, era):
            continue
        if grid.setup.portal != "here" or any(cell in grid.region(s) for s in state.order):
            return False
    return True


def standings(state: State) -> tuple[Seat, ...]:
    """Most points first, then whoever first had that many. Those who resigned come last."""

    def rank(seat: Seat) -> tuple[bool, int, int]:
        score = state.scores[seat]
        times = (n for n, (who, had) in enumerate(state.gains) if who == seat and had >= score > 0)
        return seat not in state.order, -score, next(times, 0)

    return tuple(sorted(map(Seat, range(len(state.scores))), key=rank))


def end(state: State, reason: Ending, log: Log) -> State:
    best = standings(state)[0]
    if reason == "unplayable":
        winners: tuple[Seat, ...] = ()
    else:
        winners = (best,) if state.scores[best] else tuple(sorted(state.order))
    level = (s for s in sorted(state.order) if state.scores[s] == state.scores[best])
    tied = tuple(seat for seat in level if winners and seat not in winners)
    log.append(Ended(winners, reason, tied))
    return state._replace(phase="over", queue=(), outcome=Outcome(winners, reason, state.round))
