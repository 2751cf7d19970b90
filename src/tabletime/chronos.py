"""The types of Chronos, for programs that play it."""

from tabletime.core import game, match
from tabletime.games.chronos.model.actions import (
    Action,
    ChooseCrew,
    Control,
    CreatePortal,
    Explore,
    MoveUnit,
    Pass,
    PlaceHouse,
    PlaceTile,
    Recruit,
    Swap,
    UsePortal,
)
from tabletime.games.chronos.wire.events import ChronosEvent as Event
from tabletime.games.chronos.wire.view import View

Bot = game.Bot[View, Action]
Match = match.Match[View, Action, Event]

__all__ = [
    "Action",
    "Bot",
    "ChooseCrew",
    "Control",
    "CreatePortal",
    "Event",
    "Explore",
    "Match",
    "MoveUnit",
    "Pass",
    "PlaceHouse",
    "PlaceTile",
    "Recruit",
    "Swap",
    "UsePortal",
    "View",
]
