"""A way through an adventure, kept beside it so that `adventure check` can play it again."""

from dataclasses import dataclass
from typing import Literal

from tabletime.games.adventure.model.actions import Action
from tabletime.games.adventure.model.adventure import STORY


@dataclass(frozen=True, slots=True)
class WalkthroughStep:
    do: Action | None = None
    choose: str | None = None
    """An option's label, in place of `do`. Its position could shift."""
    reads: str | None = None
    """The entry that a typed code leads to."""
    gains: tuple[str, ...] = ()


@dataclass(frozen=True, slots=True, kw_only=True)
class Walkthrough:
    format: Literal["tabletime-walkthrough/1"]
    team: tuple[str, ...]
    """In turn order."""
    mode: str = STORY
    free_play: bool = False
    ending: str | None = None
    steps: tuple[WalkthroughStep, ...]
