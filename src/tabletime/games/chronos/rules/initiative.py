"""Who plays when (C16, C17)."""

from itertools import product

from tabletime.core import Chance
from tabletime.games.chronos.rules.state import Log, State
from tabletime.games.chronos.wire.events import OrderRolled, Throws

_THROWS = tuple(((a, b),) for a, b in product(range(1, 7), repeat=2))
_TOTALS = tuple(bytes([a + b]) for ((a, b),) in _THROWS)
"""As bytes, which add up and compare like a list of totals, and more quickly."""


def roll_order(state: State, round: int, chance: Chance, log: Log | None) -> State:
    """Begin a round, or with 0 the setup. Those who tie roll again among themselves."""
    seats = len(state.scores)
    throws: list[Throws] = [()] * seats
    totals = [b""] * seats
    rolling = sorted(state.order)
    while rolling:
        # One draw holds all of these throws, as its digits in base 36.
        dice = chance.below(36 ** len(rolling))
        for seat in rolling:
            throws[seat] += _THROWS[dice % 36]
            totals[seat] += _TOTALS[dice % 36]
            dice //= 36
        if len({*totals}) == seats:
            break
        rolling = [seat for seat in rolling if totals.count(totals[seat]) > 1]
    order = tuple(sorted(state.order, key=totals.__getitem__, reverse=True))
    if log is not None:
        log.append(OrderRolled(round, order, tuple(throws)))
    return state.in_round(round, order)
