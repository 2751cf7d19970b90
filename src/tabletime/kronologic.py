"""The types of Kronologic, for programs that play it."""

from tabletime.core import game, match
from tabletime.games.kronologic.model.actions import Action, Announce, Ask, Decline
from tabletime.games.kronologic.wire.events import CaseEvent as Event
from tabletime.games.kronologic.wire.view import View

Bot = game.Bot[View, Action]
Match = match.Match[View, Action, Event]

__all__ = ["Action", "Announce", "Ask", "Bot", "Decline", "Event", "Match", "View"]
