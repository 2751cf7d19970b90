"""What a seat can do. A turn is an optional `Ride`, then one action on the level reached."""

from dataclasses import dataclass
from typing import Annotated, Literal

from pydantic import Field


@dataclass(frozen=True, slots=True)
class Pick:
    """Before the start: play this character. A seat with enough gives up its oldest pick."""

    character: str
    type: Literal["pick"] = "pick"


@dataclass(frozen=True, slots=True)
class Begin:
    """Once everyone has picked: start the story, with this character's turn."""

    character: str
    type: Literal["begin"] = "begin"


@dataclass(frozen=True, slots=True)
class Give:
    """Free, between turns. It is listed for the giver's seat and for the receiver's."""

    card: str
    to: str
    type: Literal["give"] = "give"


@dataclass(frozen=True, slots=True)
class Ride:
    """Travel to a level, arriving by this elevator. The turn goes on there."""

    level: str
    elevator: str
    type: Literal["ride"] = "ride"


@dataclass(frozen=True, slots=True)
class StepIn:
    """Call an elevator and step in without riding. It ends the turn."""

    elevator: str
    type: Literal["board"] = "board"


@dataclass(frozen=True, slots=True)
class StepOut:
    """A passenger steps out on a face-down level, which reveals it. They must then act."""

    type: Literal["step-out"] = "step-out"


@dataclass(frozen=True, slots=True)
class Wait:
    """End the turn with no action: stay inside after a ride, or pass where that is allowed."""

    type: Literal["wait"] = "wait"


class _Deed:
    @property
    def ids(self) -> tuple[str, ...]:
        """Its cards, then its location number."""
        fields = ("card", "first", "second", "location")
        return tuple(getattr(self, field) for field in fields if hasattr(self, field))


@dataclass(frozen=True, slots=True)
class Explore(_Deed):
    """Walk to a location on this level and read its entry."""

    location: str
    type: Literal["explore"] = "explore"


@dataclass(frozen=True, slots=True)
class Use(_Deed):
    """Walk to a location on this level and combine a card with it. Pushes leave these out."""

    card: str
    location: str
    type: Literal["use"] = "use"


@dataclass(frozen=True, slots=True)
class Combine(_Deed):
    """Combine two cards, given in either order. Pushes leave these out."""

    first: str
    second: str
    type: Literal["combine"] = "combine"


@dataclass(frozen=True, slots=True)
class EnterCode(_Deed):
    """Type a code at a location on this level, or at an open prompt. Never listed."""

    location: str
    code: str
    type: Literal["enter-code"] = "enter-code"


@dataclass(frozen=True, slots=True)
class Choose:
    """Take an option of the open choice, counted from 0."""

    option: int
    type: Literal["choose"] = "choose"


@dataclass(frozen=True, slots=True)
class Spot:
    """Free, for any seat: look closer at one of a level's `glints`, counted from 0."""

    level: str
    glint: int
    type: Literal["spot"] = "spot"


@dataclass(frozen=True, slots=True)
class Tweak:
    """Only under `serve --watch`, and never listed: a writer changes the game at no cost."""

    verb: Literal["go", "take", "drop", "set", "clear", "raise", "lower", "finish"]
    target: str
    """A level, a card, a flag, a counter or the chapter's number."""
    type: Literal["tweak"] = "tweak"


Deed = Explore | Use | Combine | EnterCode
"""The one action of a turn."""


@dataclass(frozen=True, slots=True)
class Act:
    """In free play: one of the seat's characters does this. Travel and borrowing are implied."""

    character: str
    action: Annotated[Deed | Ride | Wait, Field(discriminator="type")]
    type: Literal["act"] = "act"


Action = Annotated[
    Act | Pick | Begin | Give | Ride | StepIn | StepOut | Wait | Deed | Choose | Spot | Tweak,
    Field(discriminator="type"),
]


def bare(action: Action) -> Action:
    """What is done, whoever does it."""
    return action.action if isinstance(action, Act) else action
