"""A rule with its loops written out. The circuit and the hints are both made from these terms."""

from collections.abc import Callable, Hashable, Iterable, Iterator
from dataclasses import dataclass, field
from typing import Any, Literal, TypeVar

T = TypeVar("T", bound="Term")


@dataclass(eq=False, slots=True, repr=False)
class Term:
    """Something that depends on the paths. Equal terms are one object, if `Terms` made them."""

    parts: tuple["Term", ...]
    depth: int = field(init=False)

    def __post_init__(self) -> None:
        self.depth = 1 + max((part.depth for part in self.parts), default=0)


Truth = Term | bool


@dataclass(eq=False, slots=True, repr=False)
class At(Term):
    """In one of these places."""

    character: str
    time: int
    places: tuple[str, ...]


@dataclass(eq=False, slots=True, repr=False)
class Same(Term):
    """Two characters at one Time, or one character at two, are in the same place."""

    one: tuple[str, int]
    other: tuple[str, int]


@dataclass(eq=False, slots=True, repr=False)
class Shuffle(Term):
    word: Literal["came", "neighbours"]
    numbers: tuple[int, int]


@dataclass(eq=False, slots=True, repr=False)
class Not(Term):
    pass


@dataclass(eq=False, slots=True, repr=False)
class Count(Term):
    """The number of true parts is one of `counts`. That covers "all" and "any" too."""

    counts: frozenset[int]


@dataclass(eq=False, slots=True, repr=False)
class Named(Term):
    """A use of a definition that has words for hints. Its one part is its meaning."""

    name: str
    arguments: tuple[Any, ...]


class Terms:
    """Makes terms, and works out at once whatever does not depend on the paths."""

    def __init__(self) -> None:
        self._made: dict[Hashable, Any] = {}
        self._counted: dict[tuple[int, ...], int] = {}
        self.gates = 0
        """About how many gates the terms so far will take."""

    def make(self, kind: Callable[..., T], parts: tuple[Term, ...], *fields: Hashable) -> T:
        key = kind, tuple(sorted(map(id, parts))), fields
        if key not in self._made:
            self._made[key] = kind(parts, *fields)
            self.gates += len(parts)
        made: T = self._made[key]
        return made

    def negation(self, truth: Truth) -> Truth:
        if isinstance(truth, bool):
            return not truth
        return truth.parts[0] if isinstance(truth, Not) else self.make(Not, (truth,))

    def count(self, truths: Iterable[Truth], accepts: Callable[[int], bool]) -> Truth:
        listed = list(truths)
        parts = tuple(truth for truth in listed if isinstance(truth, Term))
        sure = sum(truth is True for truth in listed)
        counts = frozenset(n for n in range(len(parts) + 1) if accepts(sure + n))
        if len(counts) in (0, len(parts) + 1):
            return bool(counts)
        if len(parts) == 1:
            return parts[0] if 1 in counts else self.negation(parts[0])
        # Counts of the same parts share one counter, which is as long as the highest needs.
        same = tuple(sorted(map(id, parts)))
        top = max(
            (n for n in range(1, len(parts)) if (n in counts) != (n - 1 in counts)), default=0
        )
        self.gates += len(parts) * max(top - self._counted.get(same, 0), 0)
        self._counted[same] = max(top, self._counted.get(same, 0))
        return self.make(Count, parts, counts)

    def all(self, truths: Iterable[Truth]) -> Truth:
        """It stops at the first that is false whatever the paths."""
        return self._unless(False, truths)

    def any(self, truths: Iterable[Truth]) -> Truth:
        return self._unless(True, truths)

    def _unless(self, decisive: bool, truths: Iterable[Truth]) -> Truth:
        parts: dict[Term, None] = {}
        for truth in truths:
            if truth is decisive:
                return decisive
            if isinstance(truth, Term):
                parts[truth] = None
        return self.count(parts, bool if decisive else len(parts).__eq__)


def is_all(term: Truth) -> bool:
    return isinstance(term, Count) and term.counts == {len(term.parts)}


def walk(roots: Iterable[Truth], opens: Callable[[Term], bool]) -> Iterator[Term]:
    """Each term once, going into the parts of those that `opens` accepts."""
    waiting = [root for root in roots if isinstance(root, Term)]
    seen = set(waiting)
    for term in waiting:
        yield term
        if opens(term):
            waiting += [part for part in term.parts if part not in seen]
            seen.update(term.parts)
