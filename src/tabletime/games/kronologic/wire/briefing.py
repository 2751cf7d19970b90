"""A scenario, as players are told it: its words, its answer form and its grids."""

from dataclasses import dataclass
from typing import Literal

Things = Literal["character", "place", "time", "symbol", "step"]
"""What some names or numbers stand for. A step is a position in the true order of the Times."""


Figure = Literal["crowd", "company", "heads", "meeting", "stranded", "order"]
"""What a blank cell shows of the maps: the head count around a character; the same, if they are
with `beside`; the head count of a place or a symbol; when two met; who could not go from one Time
to the other; or the first Time."""


@dataclass(frozen=True, slots=True)
class Link:
    """The form follows this grid: a choice is picked when its row or column has this mark."""

    grid: str
    at: str | None
    """If set, only cells count whose other coordinate is this."""
    mark: Literal["yes", "no"]
    by_column: bool
    """The choice is the cell's column, not its row. In a symmetric grid it is both."""


@dataclass(frozen=True, slots=True)
class AnswerField:
    """One key of an answer.

    "one" takes one of `choices`. "sequence" takes a list of `length` different ones that begins
    with `start`. "pairs" takes a list of pairs that uses each choice once, in any order. "some"
    takes a list of different ones in any order: `length` of them, or any number if that is 0.
    """

    key: str
    label: str
    kind: Literal["one", "sequence", "pairs", "some"]
    of: Things
    choices: tuple[str, ...] | tuple[int, ...]
    length: int = 1
    start: tuple[str, ...] | tuple[int, ...] = ()
    follows: Link | None = None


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
    single: bool = False
    """It has one row, whose name is empty."""
    caption: str = ""
    figure: Figure | None = None
    beside: str | None = None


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
    may_stay: bool
    """Whether a character may stay where it is."""
    poster: str
    """The place whose picture stands for it."""
    source: str | None
    """The whole scenario as JSON, unless it is built in: bots work from the view alone."""
