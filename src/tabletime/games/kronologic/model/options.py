"""What a host can choose, and what a match is set up with."""

from dataclasses import dataclass
from typing import Annotated, Literal

from pydantic import Field

from tabletime.core import Upload
from tabletime.games.kronologic.model.case import Case, Medal


@dataclass(frozen=True, slots=True)
class Options:
    """A fresh case of `scenario` and `level`, unless another option chooses one."""

    scenario: str | Upload = "secret-code"
    """An id, or a scenario file. Only the Python API and the command line may give a path."""
    level: Annotated[int, Field(ge=1, le=5)] = 1
    campaign: int | None = None
    """The number of a campaign case."""
    daily: str | None = None
    """A date, as YYYY-MM-DD."""
    case: Upload | str | None = None
    """A case file. Only the Python API and the command line may give a path."""
    guided: bool = False
    """The short case that the page's guide teaches with."""
    practice: bool = False
    """Someone at the table has tried this case before, so it earns no medal."""
    hints: bool = False
    """Allows hints at a table of two or more. A solo player always has them."""
    answer_timer: Annotated[int, Field(ge=5, le=3600)] | None = None
    """Seconds that the others have to lock in an answer once someone announces."""
    challenge: Annotated[str, Field(max_length=40_000)] | None = None
    """A case that a friend sent, as the "challenge" query seals it."""


@dataclass(frozen=True, slots=True)
class Origin:
    kind: Literal["fresh", "campaign", "daily", "file", "guided", "challenge", "box"]
    title: str | None = None
    campaign: int | None = None
    daily: str | None = None


@dataclass(frozen=True, slots=True)
class Score:
    """How someone did at a case, for a friend to beat."""

    name: Annotated[str, Field(max_length=80)]
    solved: bool
    questions: Annotated[int, Field(ge=0)]
    medal: Medal | None
    proved: bool
    used_hints: bool
    solo: bool


@dataclass(frozen=True, slots=True)
class Setup:
    case: Case
    origin: Origin
    practice: bool = False
    hints: bool = False
    answer_timer: int | None = None
    challenger: Score | None = None
    table_medals: bool = False
    """Beside rivals too, a right answer earns a medal. Never so in version 1 of the rules."""
