"""What a match stores: its own copy of the adventure, and the team if it was set beforehand."""

from dataclasses import dataclass

from tabletime.games.adventure.model.adventure import LARGEST_TEAM, SMALLEST_TEAM, Adventure
from tabletime.games.adventure.model.integrity import faults


@dataclass(frozen=True)
class Setup:
    adventure: Adventure
    team: tuple[str, ...]

    def __post_init__(self) -> None:
        # A saved match is a file too, and its adventure never passed through the loader.
        for fault in faults(self.adventure):
            raise ValueError(fault.message)
        known = set(self.team) & self.adventure.characters.keys()
        if self.team and not SMALLEST_TEAM <= len(known) == len(self.team) <= LARGEST_TEAM:
            raise ValueError("the team is not two to four of the adventure's characters")
