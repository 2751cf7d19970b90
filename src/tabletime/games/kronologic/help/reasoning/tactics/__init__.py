"""Each scenario's rule, broken into the small rules that a person argues from.

Its `teach` adds them to the puzzle, and returns how to read an answer off the sheet.
"""

from collections.abc import Callable

from tabletime.games.kronologic.help.reasoning.facts import YES
from tabletime.games.kronologic.help.reasoning.puzzle import Goal, Puzzle
from tabletime.games.kronologic.help.reasoning.tactics import (
    jewel,
    offline_pairs,
    order_of_time,
    phantom,
    poison,
    secret_code,
)

TACTICS: dict[str, Callable[[Puzzle], Goal]] = {
    "secret-code": secret_code.teach,
    "offline-pairs": offline_pairs.teach,
    "order-of-time": order_of_time.teach,
    "poison": poison.teach,
    "phantom": phantom.teach,
    "jewel": jewel.teach,
}


def untaught(p: Puzzle) -> Goal:
    """For a scenario with no tactic. The solver fills in its grids, without the steps between."""
    cells = [
        p.tick(chart.grid.id, row, column).unknown
        for chart in p.mystery.reading.charts
        for row, column in chart.bits
    ]
    return lambda proved: [cell for cell in cells if proved[cell] == {YES}]
