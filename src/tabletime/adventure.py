"""The types of the adventures, for programs that play it."""

from tabletime.core import game, match
from tabletime.games.adventure.model.actions import Action
from tabletime.games.adventure.wire.events import JournalEvent as Event
from tabletime.games.adventure.wire.views import View

Bot = game.Bot[View, Action]
Match = match.Match[View, Action, Event]

__all__ = ["Action", "Bot", "Event", "Match", "View"]
