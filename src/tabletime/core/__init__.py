"""The game contract and the referee that enforces it. Imports nothing else of ours."""

from tabletime.core.chance import Chance
from tabletime.core.content import Library, Plan, Upload
from tabletime.core.errors import BadInput, IllegalAction, TabletimeError
from tabletime.core.game import AnyGame, Asset, Bot, Cover, Frame, Game, Query, RandomBot, Types
from tabletime.core.values import Event, Move, Outcome, Seat, Step, Timer, private, public

__all__ = [
    "AnyGame",
    "Asset",
    "BadInput",
    "Bot",
    "Chance",
    "Cover",
    "Event",
    "Frame",
    "Game",
    "IllegalAction",
    "Library",
    "Move",
    "Outcome",
    "Plan",
    "Query",
    "RandomBot",
    "Seat",
    "Step",
    "TabletimeError",
    "Timer",
    "Types",
    "Upload",
    "private",
    "public",
]
