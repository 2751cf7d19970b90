"""The top level of each file that a writer types. The JSON Schemas use these docstrings too."""

from typing import Annotated, Any

from pydantic import Field

from tabletime.games.adventure.loader.written import (
    Alarm,
    Chapter,
    Count,
    Ids,
    Prose,
    Text,
    Written,
    nested,
)
from tabletime.games.adventure.model import adventure as model
from tabletime.games.adventure.model import pieces

FORMAT: model.Format = "tabletime-adventure/1"


class Sections(Written):
    """Any YAML file of an adventure but adventure.yaml."""

    characters: Annotated[Any, nested("characters")] = None
    symbols: Annotated[Any, nested("symbols")] = None
    levels: Annotated[Any, nested("levels")] = None
    elevators: Annotated[Any, nested("elevators")] = None
    cards: Annotated[Any, nested("cards")] = None
    entries: Annotated[Any, nested("entries")] = None
    codes: Annotated[Any, nested("codes")] = None
    triggers: Annotated[Any, nested("triggers")] = None
    endings: Annotated[Any, nested("endings")] = None
    hints: Annotated[Any, nested("hints")] = None
    counters: Annotated[Any, nested("counters")] = None
    clues: Annotated[Any, nested("clues")] = None
    """For an entry, those that lead players to it. Advice goes there first."""


class Mode(Written):
    name: Text
    text: Prose = ""
    recommended: bool = False
    """The page offers it first."""
    minutes: Count | None = None


class Removals(Written):
    characters: Ids = ()
    symbols: Ids = ()
    levels: Ids = ()
    locations: Ids = ()
    elevators: Ids = ()
    cards: Ids = ()
    entries: Ids = ()
    codes: Ids = ()
    triggers: Ids = ()
    """By the entry that they read."""
    endings: Ids = ()
    hints: Ids = ()
    counters: Ids = ()
    clues: Ids = ()


class Story(Sections):
    """The settings that a mode can change."""

    blurb: Prose = ""
    intro: Text | None = None
    """The entry that is read first."""
    chapters: tuple[Chapter, ...] = ()
    alarm: Alarm | None = None
    bands: dict[Count, Text] = Field(default_factory=dict)
    """Each verdict on the final score, by its lowest score."""


class Overlay(Story):
    """A file that only one mode reads."""

    mode: Text
    remove: Removals = Field(default_factory=Removals)


class Settings(Story):
    """An adventure's adventure.yaml."""

    format: model.Format
    title: Text
    author: Text = ""
    cover: Text | None = None
    """The lobby's picture. By default, the first level's."""
    minutes: Count | None = None
    start: Text | None = None
    """The level where everyone begins."""
    modes: dict[str, Mode] = Field(default_factory=dict)
    """Other ways to play it. `story` is the adventure as written."""
    colors: dict[str, Text] = Field(default_factory=dict)
    words: pieces.Words = pieces.Words()
