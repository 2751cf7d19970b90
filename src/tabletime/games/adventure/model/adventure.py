"""A whole adventure, what follows from its pieces, and the forms of its ids."""

import collections
import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import Literal

from tabletime.games.adventure.model.actions import Deed, EnterCode
from tabletime.games.adventure.model.conditions import Condition
from tabletime.games.adventure.model.locks import Lock
from tabletime.games.adventure.model.pieces import (
    AlarmRules,
    Band,
    Card,
    Chapter,
    Character,
    Counter,
    Elevator,
    Ending,
    HintStep,
    Location,
    Part,
    Symbol,
    Trigger,
    Version,
    Words,
)
from tabletime.games.adventure.model.script import Branch, Change, Choice, Op, Verb

Format = Literal["tabletime-adventure/1"]

STORY = "story"
"""The mode that is the adventure as written."""
ANY_CARD = "any"
LARGEST_COUNT = 99
SMALLEST_TEAM = 2
LARGEST_TEAM = 4
LARGEST_CAST = 8
SCENE_WIDTH, SCENE_HEIGHT = 800, 500


@dataclass(frozen=True, repr=False)
class Adventure:
    format: Format
    title: str
    blurb: str
    author: str
    minutes: int | None
    start: str
    intro: str | None
    chapters: tuple[Chapter, ...]
    alarm: AlarmRules | None
    bands: tuple[Band, ...]
    colors: dict[str, str]
    words: Words
    characters: dict[str, Character]
    symbols: dict[str, Symbol]
    cards: dict[str, Card]
    versions: dict[str, Version]
    locations: dict[str, Location]
    elevators: dict[str, Elevator]
    entries: dict[str, tuple[Op, ...]]
    keys: dict[str, str]
    """The entry for each location number, `pair` and name. Several may share one."""
    codes: dict[str, Lock]
    triggers: tuple[Trigger, ...]
    endings: dict[str, Ending]
    hints: dict[str, tuple[HintStep, ...]]
    art: dict[str, str]
    parts: tuple[Part, ...] = ()
    mode: str = STORY
    mode_name: str = ""
    """Empty for the story."""
    counters: dict[str, Counter] = field(default_factory=dict)
    clues: dict[str, tuple[str, ...]] = field(default_factory=dict)
    """For an entry, those that a team must read to think of it."""

    def __repr__(self) -> str:
        return f"<Adventure {self.title!r}>"

    @cached_property
    def levels(self) -> dict[str, tuple[str, ...]]:
        """Each level's replacements."""
        return {
            level: tuple(id for id, v in self.versions.items() if v.level == level and id != level)
            for level, version in self.versions.items()
            if version.level == level
        }

    @cached_property
    def renumbered(self) -> dict[str, tuple[str, str]]:
        """For each location that a card renumbers, that card and the new number."""
        return {
            location: (id, raised_number(location, card.adds))
            for id, card in self.cards.items()
            for location in card.renumbers
        }

    @cached_property
    def numbers(self) -> dict[str, str]:
        """The location behind each number that can show."""
        changed = {number: location for location, (_, number) in self.renumbered.items()}
        return changed | {location: location for location in self.locations}

    def is_team(self, team: Sequence[str]) -> bool:
        return SMALLEST_TEAM <= len(self.characters.keys() & team) == len(team) <= LARGEST_TEAM

    def name_of(self, id: str) -> str:
        """The name of a card or of a location number."""
        return self.cards[id].name if id in self.cards else self.locations[self.numbers[id]].name

    def parts_of(self, art: str) -> list[Part]:
        return [part for part in self.parts if part.art == art]

    def entry_for(self, card: str, other: str) -> str | None:
        """What is read when a card is combined with another, or with a location number."""
        keys = [pair(card, other)]
        if other in self.numbers:
            level = self.locations[self.numbers[other]].level
            keys += [pair(card, level), *([pair(ANY_CARD, other)] if self.has_defaults else ())]
        return next((self.keys[key] for key in keys if key in self.keys), None)

    @cached_property
    def has_defaults(self) -> bool:
        """Whether "any" means any card. It does unless something is called that."""
        return ANY_CARD not in self.cards and ANY_CARD not in self.versions

    @cached_property
    def tallies(self) -> dict[str, Counter]:
        """The counters, and a hidden one for each trigger that waits."""
        waiting = ((n, t) for n, t in enumerate(self.triggers) if t.after > 1)
        return self.counters | {timer(n): Counter(None, 0, t.after - 1) for n, t in waiting}

    def entry_of(self, deed: Deed) -> str | None:
        """What a deed reads, if anything."""
        if isinstance(deed, EnterCode):
            return self.codes[deed.location].entry_for(deed.code)
        return self.entry_for(*deed.ids) if len(deed.ids) == 2 else self.keys[deed.ids[0]]

    def ops(self) -> Iterator[tuple[str, int, Op]]:
        for entry, ops in self.entries.items():
            for index, op in enumerate(ops):
                yield entry, index, op

    def targets(self, verb: Verb) -> list[str]:
        """All that any step with this verb names."""
        return [op.target for _, _, op in self.ops() if isinstance(op, Change) and op.verb == verb]

    def tests(self) -> Iterator[Condition]:
        """Each single test that can change the course of play."""
        ops = [op for _, _, op in self.ops()]
        options = [option for op in ops if isinstance(op, Choice) for option in op.options]
        stops = [stop for elevator in self.elevators.values() for stop in elevator.stops]
        branches = [op for op in ops if isinstance(op, Branch)]
        for guarded in (branches, options, stops, self.triggers, self.codes.values()):
            yield from (leaf for item in guarded for leaf in item.condition.leaves())

    @cached_property
    def all_clues(self) -> tuple[str, ...]:
        """The entries that advice leads to before it gives a puzzle away."""
        locks = (lock.clues for _, lock in sorted(self.codes.items()))
        others = (clues for _, clues in sorted(self.clues.items()))
        return tuple(dict.fromkeys(clue for clues in (*locks, *others) for clue in clues))

    @cached_property
    def tested_elsewhere(self) -> frozenset[str]:
        """The `tested_entries`, less those that only their own `first` and `again` ask about."""
        tests = collections.Counter(leaf.value for leaf in self.tests() if leaf.test == "read")
        for entry, _, op in self.ops():
            tests[entry] -= sum(named[:2] == ("entry", entry) for named in op.references())
        return frozenset(+tests).union(self.all_clues)

    @cached_property
    def tested_entries(self) -> frozenset[str]:
        """Those whose having been read can change the course of play, or of advice."""
        tested = (leaf.value for leaf in self.tests() if leaf.test == "read")
        return frozenset(tested).union(self.all_clues)


def timer(trigger: int) -> str:
    """The id of a trigger's own counter. No writer's id holds a colon."""
    return f"trigger:{trigger}"


def is_word(id: str) -> bool:
    """Players see ids such as 104, M1 and A. One such as "fake-key" could give the story away."""
    return re.search(r"[^\W\d_]{2}", id) is not None


def id_order(id: str) -> tuple[int, int, str]:
    """Numbers by size, then names."""
    return (0, len(id.lstrip("0")), id.lstrip("0") + " " + id) if id.isdecimal() else (1, 0, id)


def pair(one: str, other: str) -> str:
    """A combination's key, with the smaller number first."""
    return "+".join(sorted((one, other), key=id_order))


def raised_number(location: str, by: int) -> str:
    return str(int(location) + by).zfill(len(location)) if is_number(location) else location


def is_number(text: str) -> bool:
    return re.fullmatch(r"[0-9]{1,9}", text) is not None


def paragraphs(text: str) -> tuple[str, ...]:
    return tuple(part for part in text.split("\n") if part)
