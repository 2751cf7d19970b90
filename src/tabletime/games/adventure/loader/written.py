"""The shapes that a writer types. The editors' JSON Schemas come from these, docstrings and all."""

import re
from typing import Annotated, Any

from pydantic import AfterValidator, BaseModel, BeforeValidator, ConfigDict, Field, WithJsonSchema

from tabletime.files import fold
from tabletime.games.adventure.model import adventure as model
from tabletime.games.adventure.model import pieces

_ACTOR = re.compile(r"\{ *actor *\}", re.IGNORECASE)
_BLANK_LINE = re.compile(r"\n\s*\n")


def _listed(value: object) -> object:
    return value if isinstance(value, list) else [value]


def prose(text: str) -> str:
    """One paragraph a line. In a `|` block, where lines are kept, blank lines part paragraphs."""
    text = _ACTOR.sub("{actor}", text)
    parts = _BLANK_LINE.split(text) if _BLANK_LINE.search(text) else text.split("\n")
    return "\n".join(" ".join(part.split()) for part in parts if part.strip())


def nested(name: str) -> WithJsonSchema:
    """Marks a field that is read piece by piece, so that one bad piece does not hide the rest."""
    return WithJsonSchema({"x-nested": name})


_SCALAR = {"type": ["string", "number", "boolean"]}
Text = Annotated[str, WithJsonSchema(_SCALAR)]
Prose = Annotated[str, AfterValidator(prose), WithJsonSchema(_SCALAR)]
Ids = Annotated[
    tuple[str, ...],
    BeforeValidator(_listed),
    WithJsonSchema({"anyOf": [_SCALAR, {"type": "array", "items": _SCALAR}]}),
]
Number = Annotated[int, Field(ge=-1_000_000, le=1_000_000)]
Count = Annotated[int, Field(ge=0, le=1_000_000)]
Small = Annotated[int, Field(ge=0, le=model.LARGEST_COUNT)]
Blocks = Annotated[
    tuple[pieces.Block, ...],
    BeforeValidator(
        lambda value: [fold(value)] if isinstance(value, str) else value,
        json_schema_input_type=pieces.Block | list[pieces.Block],
    ),
]
When = Annotated[Any, nested("condition")]
Steps = Annotated[Any, nested("steps")]


class Written(BaseModel):
    model_config = ConfigDict(use_attribute_docstrings=True, defer_build=True)


class EntryStep(Written):
    condition: When = Field(None, alias="if")
    """The step is carried out only if this holds."""
    then: Steps = None
    otherwise: Steps = Field(None, alias="else")
    say: Prose = ""
    take: Ids = ()
    """Cards from the stack, to the actor or the table."""
    to: Text | None = None
    """The character who takes them instead."""
    to_all_on: Text | None = None
    """Each character on this level takes a copy."""
    restack: Ids = ()
    """Cards that go back to the stack."""
    box: Ids = ()
    """Cards that leave the game for good."""
    alarm: Number = 0
    per_character_on: Text | None = None
    """Multiplies `alarm` by the characters on this level."""
    add: dict[str, Number] = Field(default_factory=dict)
    """What to add to each counter."""
    reset: Ids = ()
    """Counters that go back to their start."""
    set: Ids = ()
    clear: Ids = ()
    swap: Ids = ()
    """Replacement levels to put in place."""
    unlock: Ids = ()
    """Elevators."""
    find: Ids = ()
    """Hidden locations."""
    picture: Text = ""
    caption: Text = ""
    choose: Annotated[Any, nested("options")] = None
    ask_code: Text = ""
    """The location whose code the player may try once."""
    goto: Text = ""
    """The entry to read instead of the rest of this one."""
    end_chapter: Ids = ()
    """The number of the chapter that ends here."""
    end: Text = ""
    """The ending that finishes the game."""


class Option(EntryStep):
    option: Text
    """What the player is offered."""
    warning: Prose | None = None
    """The player must confirm this first."""
    warn_if: When = None


class Character(Written):
    name: Text
    role: Text = ""
    text: Prose = ""
    art: Text | None = None
    cards: Ids = ()
    """The cards that they start with."""


class Symbol(Written):
    name: Text
    art: Text | None = None


class Renumber(Written):
    add: Annotated[int, Field(ge=1, le=1_000_000)]
    locations: Ids


class Card(Written):
    name: Text
    text: Prose = ""
    art: Text | None = None
    points: Number = 0
    """Counted if it is in play at the end."""
    bound: bool = False
    """It cannot be exchanged."""
    table: bool = False
    """It lies on the table for the team, and never combines."""
    copies: bool = False
    """Several characters can each hold one."""
    symbol: Text | None = None
    """Its holder raises the alarm at locations with this symbol."""
    blocks: Blocks = ()
    """What its holder cannot do."""
    renumber: Renumber | None = None


class Location(Written):
    name: Text | None = None
    symbol: Text | None = None
    x: Annotated[int, Field(ge=0, le=model.SCENE_WIDTH)] | None = None
    y: Annotated[int, Field(ge=0, le=model.SCENE_HEIGHT)] | None = None
    hidden: Text | None = None
    """The label of the unnumbered spot that shows until it is found."""
    was: Text | None = None
    """The location whose place it takes."""


class Level(Written):
    name: Text | None = None
    text: Prose = ""
    """Read when it is turned face up."""
    height: Number | None = None
    """Its storey. Below 0 is underground."""
    color: Text | None = None
    art: Text | None = None
    parts: Annotated[Any, nested("parts")] = None
    """Ids of elements in the picture, each with the condition on which it is drawn."""
    replaces: Text | None = None
    keep: Ids = ()
    """Locations of the level that it replaces."""
    locations: Annotated[Any, nested("locations")] = None


class Stop(Written):
    level: Text
    condition: When = Field(None, alias="if")
    """It must stay true once it is true."""


class Elevator(Written):
    name: Text | None = None
    open: bool = False
    """It runs from the start, with no `unlock`."""
    stops: Annotated[Any, nested("stops")]


class Value(Written):
    name: Text
    art: Text | None = None


class Control(Written):
    """One of the first six gives its kind and its label."""

    dial: Text | None = None
    slider: Text | None = None
    question: Text | None = None
    switches: Text | None = None
    order: Text | None = None
    wires: Text | None = None
    values: Annotated[Any, nested("values")]
    ends: Ids = Field((), alias="from")
    """The loose ends of wires."""
    count: Annotated[int, Field(ge=1)] | None = None
    """How many of the values an order takes."""


class Counter(Written):
    name: Text | None = None
    """Players see only a counter that has one."""
    start: Small = 0
    max: Annotated[Small, Field(ge=1)]


class Code(Written):
    prompt: Text = "Code"
    text: Prose = ""
    """Shown above the controls."""
    controls: Annotated[Any, nested("controls")] = None
    """Without any, the code is typed."""
    condition: When = Field(None, alias="if")
    answers: dict[str, Text]
    """The entry for each right answer and near miss."""
    wrong: Text
    """The entry for anything else."""
    clues: Ids = ()
    """The entries that give it away. Advice leads to these before it tells the code."""


class Trigger(Written):
    when: pieces.Moment
    level: Text | None = None
    location: Text | None = None
    by: Text | None = None
    """The elevator of an arrival."""
    condition: When = Field(None, alias="if")
    after: Annotated[Small, Field(ge=1)] = 1
    """It is read once it has fallen due this many times in a row."""
    read: Text


class Ending(Written):
    title: Text
    text: Prose = ""
    art: Text | None = None
    won: bool = True


class Hint(Written):
    say: Prose
    condition: When = Field(None, alias="if")


class Chapter(Written):
    title: Text
    points: Count = 0


class Alarm(Written):
    limit: Annotated[int, Field(ge=1, le=20)] = 5
    """At this level a major alarm is recorded, and the alarm returns to 0."""
    entry: Text | None = None
    """Read at a major alarm."""
    penalty: Count = 5
    """The points that a major alarm costs its chapter."""
