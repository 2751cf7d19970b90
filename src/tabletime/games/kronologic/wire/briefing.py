"""A scenario, as players are told it: its words, its answer form and its grids."""

from dataclasses import dataclass
from typing import Literal

Things = Literal["character", "place", "time", "symbol", "step"]
"""What some names or numbers stand for. A step is a position in the true order of the Times."""


@dataclass(frozen=True, slots=True)
class AnswerField:
    """One key of an answer.

    "one" takes one of `choices`. "sequence" takes a list of `length` different ones that begins
    with `start`. "pairs" takes a list of pairs that uses each choice once, in any order.
    """

    key: str
    label: str
    kind: Literal["one", "sequence", "pairs"]
    of: Things
    choices: tuple[str, ...] | tuple[int, ...]
    length: int = 1
    start: tuple[str, ...] | tuple[int, ...] = ()


@dataclass(frozen=True, slots=True)
class Grid:
    """A table of yes-or-no facts that the scenario adds to the note sheet."""

    id: str
    title: str
    rows_of: Things
    rows: tuple[str, ...]
    columns_of: Things
    columns: tuple[str, ...]
    symmetric: bool = False
    """Rows and columns are the same things. Only cells above the diagonal count."""


@dataclass(frozen=True, slots=True)
class Briefing:
    """A scenario, as players are told it."""

    id: str
    title: str
    story: str
    rule: str
    goal: str
    ours: bool
    """Whether the whole rule is Tabletime's own, not the publisher's."""
    shuffled: bool
    """Whether the Time tiles are out of order."""
    form: tuple[AnswerField, ...]
    grids: tuple[Grid, ...]
