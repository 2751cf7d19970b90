"""Leaving a match early, in a way that lets the others play on."""

from tabletime.core import Chance, Seat
from tabletime.games.chronos.rules import opening, turns
from tabletime.games.chronos.rules.endings import end
from tabletime.games.chronos.rules.state import Forces, Log, State, put, without
from tabletime.games.chronos.wire.events import Resigned


def resign(state: State, seat: Seat, chance: Chance, log: Log) -> State:
    """Units and portal leave, and unlaid tiles go under the pool. The House and eras stay."""
    log.append(Resigned(seat))
    ends = len(state.order) == 2
    if state.drawn and (ends or state.queue[0] == seat):
        state = state._replace(pool=(*state.pool, state.drawn), drawn=None, drawn_at=None)
    state = state._replace(
        order=without(state.order, seat),
        queue=tuple(other for other in state.queue if other != seat),
        forces=put(state.forces, seat, Forces()),
        hands=put(state.hands, seat, ()),
        pool=state.pool + state.hands[seat],
        kept=None,
    )
    if ends:
        return end(state, "resigned", log)
    settle = turns.settle if state.phase == "play" else opening.settle
    return settle(state, chance, log)
