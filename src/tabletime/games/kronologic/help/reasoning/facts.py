"""What a player is unsure of, and statements about it."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from tabletime.games.kronologic.deduction.solver import Solver
from tabletime.games.kronologic.model.notes import Mark, Tick
from tabletime.games.kronologic.rules.knowledge import Spot
from tabletime.games.kronologic.rules.logic.circuit import Bit
from tabletime.games.kronologic.rules.phrases import listing
from tabletime.games.kronologic.wire.help import Focus

Values = frozenset[str]

YES, NO = "yes", "no"
NONE = ""
"""The value for "nobody" or "no symbol". It has no cell on the sheet, and no bit."""


class Listed(NamedTuple):
    """A way to say a fact in one breath with others, such as "the Regent met {}"."""

    frame: str
    item: str
    joint: str = "and"


@dataclass(eq=False, slots=True)
class Unknown:
    """Such as where the Regent was at Time 5, or whether two characters met."""

    values: tuple[str, ...]
    says: Callable[[Values], str]
    """The clause which says that it is one of these values."""
    bits: Mapping[str, Bit]
    notes: Mapping[str, Mark | Tick] = field(default_factory=dict)
    """For each value with a cell on the sheet, the note that affirms it."""
    focus: Focus = field(default_factory=Focus)
    spot: Spot | None = None
    lists: dict[Values, Sequence[Listed]] = field(default_factory=dict)
    every: Values = field(init=False)
    probes: dict[str, int] = field(init=False)
    """A bit for each value, which no other unknown of the puzzle has."""
    all_probes: int = field(init=False)

    def __post_init__(self) -> None:
        self.every = frozenset(self.values)

    def mask(self, values: Iterable[str]) -> int:
        return sum(map(self.probes.__getitem__, values))

    def among(self, *values: str) -> "Fact":
        return Fact(self, frozenset(values))

    def but(self, *values: str) -> "Fact":
        return Fact(self, self.every.difference(values))

    def ordered(self, values: Iterable[str]) -> list[str]:
        return sorted(values, key=self.values.index)


class Fact(NamedTuple):
    """The unknown has one of these values."""

    unknown: Unknown
    values: Values

    def __invert__(self) -> "Fact":
        return Fact(self.unknown, self.unknown.every - self.values)

    def list_as(self, *ways: Listed) -> None:
        self.unknown.lists[self.values] = ways

    def list_mutually(self, one: str, other: str, does: str, does_not: str) -> None:
        """A relation such as "met" can be listed from either side."""
        sides = (one, other), (other, one)
        self.list_as(*(Listed(f"{a} {does} {{}}", b) for a, b in sides))
        (~self).list_as(*(Listed(f"{a} {does_not} {{}}", b, "or") for a, b in sides))

    @property
    def clause(self) -> str:
        return self.unknown.says(self.values)

    @property
    def is_positive(self) -> bool:
        """Whether it is shorter to name the values that are left than those that are out."""
        return 2 * len(self.values) <= len(self.unknown.values)

    @property
    def bits(self) -> list[Bit]:
        """The values that it rules out, except for `NONE`."""
        return [-bit for value, bit in self.unknown.bits.items() if value not in self.values]

    def stated(self, solver: Solver) -> list[Bit]:
        """All of it, for a fresh solver. Ruling out `NONE` takes a new bit."""
        if NONE in self.values:
            return self.bits
        return [solver.either(self.unknown.bits[v] for v in self.unknown.ordered(self.values))]


Candidates = dict[Unknown, Values]
"""The values that each unknown may still have."""


def joined(facts: Iterable[Fact]) -> list[Fact]:
    """One fact for each unknown."""
    candidates: Candidates = {}
    for unknown, values in facts:
        candidates[unknown] = candidates.get(unknown, values) & values
    return [Fact(*item) for item in candidates.items()]


@dataclass(frozen=True, slots=True)
class OneOf:
    """Words for a choice, such as "either the Sun or the Moon fired at Time 2"."""

    wording: str
    """With a gap for its subject."""
    titles: Mapping[str, str]
    denial: Callable[[str], str]
    none_or_some: tuple[str, str] | None = None
    """Such as "nobody" and "someone", where `NONE` is a value."""

    def __call__(self, values: Values) -> str:
        title = self.titles
        kept = [title[name] for name in title if name in values]
        lost = [name for name in title if name not in values]
        none, some = self.none_or_some or ("", "")
        if some and NONE not in values and not lost:
            return self.wording.replace("{}", some)
        if len(lost) < len(values) and (NONE in values or not none):
            if len(lost) == 1:
                return self.denial(lost[0])
            return self.wording.replace("{}", f"neither {listing(map(title.get, lost), 'nor')}")
        kept += [none] * (NONE in values)
        return self.wording.replace("{}", f"{'either ' * (len(kept) > 1)}{listing(kept, 'or')}")
