"""An entry as a flat list of operations, so that a pending choice is just a position in it."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Annotated, Literal

from pydantic import Field

Test = Literal[
    "all",
    "any",
    "not",
    "holds",
    "in_play",
    "in_stack",
    "boxed",
    "flag",
    "read",
    "from_chapter",
    "actor",
    "in_team",
    "actor_on",
    "anyone_on",
    "showing",
    "unlocked",
    "found",
]
Verb = Literal["restack", "box", "set", "clear", "swap", "unlock", "find", "end_chapter"]


@dataclass(frozen=True)
class Condition:
    """A test of `value`, or "all", "any" or "not" of its `parts`."""

    test: Test
    value: str = ""
    parts: tuple["Condition", ...] = ()

    def leaves(self) -> Iterator["Condition"]:
        if self.test in ("all", "any", "not"):
            for part in self.parts:
                yield from part.leaves()
        else:
            yield self


ALWAYS = Condition("all")


def negation(condition: Condition) -> Condition:
    return Condition("not", parts=(condition,))


@dataclass(frozen=True)
class Say:
    text: str
    type: Literal["say"] = "say"


@dataclass(frozen=True)
class Picture:
    art: str
    caption: str
    type: Literal["picture"] = "picture"


@dataclass(frozen=True)
class Take:
    card: str
    to: str | None = None
    to_all_on: str | None = None
    type: Literal["take"] = "take"


@dataclass(frozen=True)
class Change:
    verb: Verb
    target: str
    type: Literal["change"] = "change"


@dataclass(frozen=True)
class Alarm:
    change: int
    per_character_on: str | None = None
    type: Literal["alarm"] = "alarm"


@dataclass(frozen=True)
class Branch:
    """Goes on if the condition holds, and skips ahead to `otherwise` if not."""

    condition: Condition
    otherwise: int
    type: Literal["branch"] = "branch"


@dataclass(frozen=True)
class Skip:
    to: int
    type: Literal["skip"] = "skip"


@dataclass(frozen=True)
class Option:
    label: str
    to: int
    condition: Condition = ALWAYS
    warning: str | None = None
    warn_if: Condition = ALWAYS


@dataclass(frozen=True)
class Choice:
    options: tuple[Option, ...]
    type: Literal["choice"] = "choice"


@dataclass(frozen=True)
class AskCode:
    location: str
    type: Literal["ask-code"] = "ask-code"


@dataclass(frozen=True)
class Goto:
    entry: str
    type: Literal["goto"] = "goto"


@dataclass(frozen=True)
class End:
    ending: str
    type: Literal["end"] = "end"


Op = Annotated[
    Say | Picture | Take | Change | Alarm | Branch | Skip | Choice | AskCode | Goto | End,
    Field(discriminator="type"),
]
