"""What a host may choose for a table."""

from dataclasses import dataclass
from typing import Annotated, Literal

from tabletime.core import Upload
from tabletime.games.chronos.model.setup import (
    Die,
    PortalRule,
    RoundCap,
    Scenario,
    Target,
    one_message,
)

TargetOption = Annotated[
    Target | Literal["suggested"] | None,
    one_message('write a whole number from 1 to 1000000, or "suggested"'),
]


@dataclass(frozen=True, slots=True)
class Options:
    """A table's options. Null leaves the choice to the variant."""

    scenario: Scenario = "basic"
    variant: str | Upload = "standard"
    """A built-in variant's id or an uploaded file. From Python or the command line, also a path."""
    target: TargetOption = None
    """With "suggested", the scenario's suggestion for the number of players, if it has one."""
    portal: PortalRule | None = None
    die: Die | None = None
    change_control: bool | None = None
    round_cap: RoundCap | None = None
    quick_start: bool = False
    """The map is laid by chance. Players still choose their Houses and crews."""
    hints: bool = False
    """A player on turn may ask for a suggestion."""
    deny: str | None = None
    """A type of unit that seat 0 must do without, to learn what it is worth."""
