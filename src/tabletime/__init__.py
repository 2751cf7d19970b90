"""Tabletime, a game table that you host yourself.

The names here are the whole public Python API. Everything in a submodule may change.
"""

from tabletime.api import load_match, new_bot, new_match
from tabletime.core.codec import to_json
from tabletime.core.errors import BadInput, IllegalAction, TabletimeError
from tabletime.core.match import Match
from tabletime.core.values import Outcome

__all__ = [
    "BadInput",
    "IllegalAction",
    "Match",
    "Outcome",
    "TabletimeError",
    "load_match",
    "new_bot",
    "new_match",
    "to_json",
]
