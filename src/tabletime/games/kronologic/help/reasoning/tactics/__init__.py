"""Each scenario's rule, broken into the small rules that a person argues from.

Its `teach` adds them to the puzzle, and returns how to read an answer off the sheet.
"""

from collections.abc import Callable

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
