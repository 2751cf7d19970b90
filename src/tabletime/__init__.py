"""Tabletime, a game table that you host yourself.

The public Python API is the names here, and each game's types in `tabletime.chronos`,
`tabletime.kronologic` and `tabletime.adventure`. Everything in another submodule may change.
"""

from tabletime.api import load_match, match_from_view, new_bot, new_match
from tabletime.core.codec import to_json
from tabletime.core.errors import BadInput, IllegalAction, TabletimeError
from tabletime.core.game import Bot
from tabletime.core.match import Match
from tabletime.core.values import Outcome

__all__ = [
    "BadInput",
    "Bot",
    "IllegalAction",
    "Match",
    "Outcome",
    "TabletimeError",
    "load_match",
    "match_from_view",
    "new_bot",
    "new_match",
    "to_json",
]
