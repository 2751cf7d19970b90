"""What a scenario consists of."""

from collections.abc import Callable
from dataclasses import dataclass

from tabletime.games.kronologic.model.case import Board, Medals
from tabletime.games.kronologic.rules.logic.formula import Formula
from tabletime.games.kronologic.rules.logic.world import World


@dataclass(frozen=True, slots=True)
class Level:
    given: int
    """How many positions are starting information: Time 1 first, then other Times."""
    par: tuple[int, int]
    """The least and greatest par of a rated case, within 50% to 85% of the limit for gold."""
    medals: Medals

    @classmethod
    def by_par(cls, given: int, par: tuple[int, int]) -> "Level":
        """Where no limits are printed. One case's own par would tell players about its paths."""
        return cls(given, par, Medals.for_par(sum(par) / 2))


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
    read: Callable[[World], Formula]
    """The rule itself. The generator, the solver, the bots and the hints all work from this."""
    levels: tuple[Level, ...]
    needs: str = "nothing"
    suits: Callable[[Board], bool] = lambda board: True
    """Whether a board has what `needs` says."""
    ours: bool = False
    even: bool = False
    """Swapping characters turns any answer into any other, so the generator need not aim at one."""
    shuffled: bool = False
    """The Times came in another order than their tiles say, and that order is the answer."""
