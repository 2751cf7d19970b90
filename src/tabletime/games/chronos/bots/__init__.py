"""The opponents, weakest first. Each sees only its view, and does a fixed amount of work."""

from tabletime.games.chronos.bots.greedy import EasyBot, MediumBot
from tabletime.games.chronos.bots.hard import HardBot

BOTS = {"easy": EasyBot, "medium": MediumBot, "hard": HardBot}
