"""An entry as a flat list of operations, so that a pending choice is just a position in it."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Annotated, Literal, NamedTuple

from pydantic import Field

from tabletime.games.adventure.model.conditions import ALWAYS, KIND_NAMED, Condition, Reference
from tabletime.games.adventure.model.locks import Lock

Verb = Literal["restack", "box", "set", "clear", "swap", "unlock", "find", "end_chapter"]


class Bookmark(NamedTuple):
    """A position in an entry. One past the last operation is the entry's end."""

    entry: str
    at: int = 0

    def to(self, at: int) -> "Bookmark":
        return Bookmark(self.entry, at)

    @property
    def onward(self) -> "Bookmark":
        return Bookmark(self.entry, self.at + 1)


class _Operation:
    def references(self) -> list[Reference]:
        """All that it names."""
        return []

    def successors(self, here: Bookmark, locks: Mapping[str, Lock]) -> list[Bookmark]:
        """Everywhere that reading can go next."""
        return [here.onward]


@dataclass(frozen=True)
class Say(_Operation):
    text: str
    type: Literal["say"] = "say"


@dataclass(frozen=True)
class Picture(_Operation):
    art: str
    caption: str
    type: Literal["picture"] = "picture"

    def references(self) -> list[Reference]:
        return [Reference("art", self.art)]


@dataclass(frozen=True)
class Take(_Operation):
    card: str
    to: str | None = None
    to_all_on: str | None = None
    type: Literal["take"] = "take"

    def references(self) -> list[Reference]:
        names = {"card": self.card, "character": self.to, "level": self.to_all_on}
        return [Reference(kind, name) for kind, name in names.items()]


@dataclass(frozen=True)
class Change(_Operation):
    verb: Verb
    target: str
    type: Literal["change"] = "change"

    def references(self) -> list[Reference]:
        return [Reference(KIND_NAMED[self.verb], self.target)]


@dataclass(frozen=True)
class Alarm(_Operation):
    change: int
    per_character_on: str | None = None
    type: Literal["alarm"] = "alarm"

    def references(self) -> list[Reference]:
        return [Reference("level", self.per_character_on)]


@dataclass(frozen=True)
class Count(_Operation):
    """Adds to a counter. With no `change`, it puts the counter back to its start."""

    counter: str
    change: int | None
    type: Literal["count"] = "count"

    def references(self) -> list[Reference]:
        return [Reference("counter", self.counter)]


@dataclass(frozen=True)
class Branch(_Operation):
    """Goes on if the condition holds, and skips ahead to `otherwise` if not."""

    condition: Condition
    otherwise: int
    type: Literal["branch"] = "branch"

    def references(self) -> list[Reference]:
        return self.condition.references()

    def successors(self, here: Bookmark, locks: Mapping[str, Lock]) -> list[Bookmark]:
        return [here.onward, here.to(self.otherwise)]


@dataclass(frozen=True)
class Skip(_Operation):
    to: int
    type: Literal["skip"] = "skip"

    def successors(self, here: Bookmark, locks: Mapping[str, Lock]) -> list[Bookmark]:
        return [here.to(self.to)]


@dataclass(frozen=True)
class Option:
    label: str
    to: int
    condition: Condition = ALWAYS
    warning: str | None = None
    warn_if: Condition = ALWAYS


@dataclass(frozen=True)
class Choice(_Operation):
    options: tuple[Option, ...]
    type: Literal["choice"] = "choice"

    def references(self) -> list[Reference]:
        tests = ((n, c) for n, o in enumerate(self.options) for c in (o.condition, o.warn_if))
        return [reference for n, condition in tests for reference in condition.references(n)]

    def successors(self, here: Bookmark, locks: Mapping[str, Lock]) -> list[Bookmark]:
        return [here.to(option.to) for option in self.options]


@dataclass(frozen=True)
class AskCode(_Operation):
    location: str
    type: Literal["ask-code"] = "ask-code"

    def references(self) -> list[Reference]:
        return [Reference("code", self.location)]

    def successors(self, here: Bookmark, locks: Mapping[str, Lock]) -> list[Bookmark]:
        lock = locks.get(self.location)
        return [here.onward, *map(Bookmark, lock.attempts() if lock else ())]


@dataclass(frozen=True)
class Goto(_Operation):
    entry: str
    type: Literal["goto"] = "goto"

    def references(self) -> list[Reference]:
        return [Reference("entry", self.entry)]

    def successors(self, here: Bookmark, locks: Mapping[str, Lock]) -> list[Bookmark]:
        return [Bookmark(self.entry)]


@dataclass(frozen=True)
class End(_Operation):
    ending: str
    type: Literal["end"] = "end"

    def references(self) -> list[Reference]:
        return [Reference("ending", self.ending)]

    def successors(self, here: Bookmark, locks: Mapping[str, Lock]) -> list[Bookmark]:
        return []


Op = Annotated[
    Say | Picture | Take | Change | Alarm | Count | Branch | Skip | Choice | AskCode | Goto | End,
    Field(discriminator="type"),
]
