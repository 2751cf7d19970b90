"""What an `if` tests."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Literal, NamedTuple

from tabletime.files import Where

Join = Literal["all", "any", "not"]
CardTest = Literal["holds", "in_play", "in_stack", "boxed"]
TeamTest = Literal["actor", "in_team", "actor_on", "anyone_on"]
StoryTest = Literal["flag", "read", "from_chapter", "showing", "unlocked", "found"]
Test = Literal[Join, CardTest, TeamTest, StoryTest, "at_least"]

KIND_NAMED = {
    word: kind
    for kind, words in {
        "card": ("holds", "in_play", "in_stack", "boxed", "restack", "box"),
        "flag": ("flag", "set", "clear"),
        "counter": ("at_least",),
        "entry": ("read",),
        "chapter": ("from_chapter", "end_chapter"),
        "character": ("actor", "in_team"),
        "level": ("actor_on", "anyone_on"),
        "version": ("showing", "swap"),
        "elevator": ("unlocked", "unlock"),
        "hidden-location": ("found", "find"),
    }.items()
    for word in words
}
"""What each test, and each verb of a `Change`, names."""


class Reference(NamedTuple):
    """A name that must be one of its kind, and where it stands in whatever holds it."""

    kind: str
    name: str | None
    at: Where = ()


@dataclass(frozen=True)
class Condition:
    """A test of `value`, or "all", "any" or "not" of its `parts`."""

    test: Test
    value: str = ""
    parts: tuple["Condition", ...] = ()
    number: int = 0
    """What a counter must be "at_least"."""

    def leaves(self) -> Iterator["Condition"]:
        if self.test in ("all", "any", "not"):
            for part in self.parts:
                yield from part.leaves()
        else:
            yield self

    def references(self, *at: str | int) -> list[Reference]:
        return [Reference(KIND_NAMED[leaf.test], leaf.value, at) for leaf in self.leaves()]


ALWAYS = Condition("all")


def negation(condition: Condition) -> Condition:
    return Condition("not", parts=(condition,))
