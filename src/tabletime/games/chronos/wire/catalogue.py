"""What the options form can offer."""

from dataclasses import dataclass

from tabletime.games.chronos.model.setup import Setup


@dataclass(frozen=True, slots=True)
class ScenarioEntry:
    """A scenario as it is played when no option is changed."""

    setup: Setup
    suggested_targets: tuple[int, int, int] | None
    """With 3, 4 and 5 players."""


@dataclass(frozen=True, slots=True)
class VariantEntry:
    id: str
    name: str
    description: str
    scenarios: tuple[ScenarioEntry, ...]


@dataclass(frozen=True, slots=True)
class Catalogue:
    variants: tuple[VariantEntry, ...]
    """The built-in ones, the standard game first."""
