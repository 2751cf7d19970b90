"""Who plays when (C16, C17)."""

from itertools import product

from tabletime.core import Chance
from tabletime.games.chronos.rules.state import Log, State
from tabletime.games.chronos.wire.events import OrderRolled, Throws

# Each throw and its total, as tuples to add to a player's earlier ones.
_TWO_DICE = tuple((((a, b),), (a + b,)) for a, b in product(range(1, 7), repeat=2))


def roll_order(state: State, round: int, chance: Chance, log: Log) -> State:
    """Begin a round, or with 0 the setup. Those who tie roll again among themselves."""
    throws: list[Throws] = [()] * len(state.scores)
    totals: list[tuple[int, ...]] = [()] * len(state.scores)
    rolling = sorted(state.order)
    while rolling:
        # One draw holds all of these throws, as its digits in base 36.
        dice = chance.below(36 ** len(rolling))
        for seat in rolling:
            throw, total = _TWO_DICE[dice % 36]
            throws[seat] += throw
            totals[seat] += total
            dice //= 36
        if len(set(totals)) == len(totals):
            break
        rolling = [seat for seat in rolling if totals.count(totals[seat]) > 1]
    order = tuple(sorted(state.order, key=totals.__getitem__, reverse=True))
    log.append(OrderRolled(round, order, tuple(throws)))
    return state.in_round(round, order)
