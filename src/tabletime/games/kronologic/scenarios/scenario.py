"""What a scenario consists of."""

from collections.abc import Callable
from dataclasses import dataclass

from tabletime.games.kronologic.logic.reading import Reading
from tabletime.games.kronologic.logic.world import World
from tabletime.games.kronologic.wire.case import Board, Medals


@dataclass(frozen=True, slots=True)
class Level:
    given: int
    """How many positions are starting information: Time 1 first, then other Times."""
    gold: int
    silver: int
    par: tuple[int, int]
    """The least and greatest par of a rated case: within 50% to 85% of gold, and rising."""

    @property
    def medals(self) -> Medals:
        return Medals(self.gold, self.silver)


@dataclass(frozen=True, slots=True, kw_only=True)
class Scenario:
    id: str
    title: str
    board: Board
    """The board that its levels are tuned for."""
    story: str
    rule: str
    goal: str
    ending: str
    """The answer as a sentence, with each field's key in braces."""
    read: Callable[[World], Reading]
    """The rule itself. The generator, the solver, the bots and the hints all work from this."""
    levels: tuple[Level, ...]
    needs: str = "nothing"
    suits: Callable[[Board], bool] = lambda board: True
    """Whether a board has what `needs` says."""
    ours: bool = False
    shuffled: bool = False
    """The Times came in another order than their tiles say, and that order is the answer."""
