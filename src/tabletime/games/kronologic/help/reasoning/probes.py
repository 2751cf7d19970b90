"""Works out a part of the rule from the sheet, for every single further guess at once.

Each value of each unknown has a bit: the probe "suppose that it has this value". A condition gives
two masks, of the probes under which it cannot be true, and of those under which it cannot be false.
So one pass finds all that a rule excludes, and walking it again with one bit finds the reason.
"""

from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from functools import lru_cache
from operator import attrgetter, itemgetter

from tabletime.games.kronologic.help.reasoning.crowds import Bounds
from tabletime.games.kronologic.help.reasoning.facts import (
    Candidates,
    Fact,
    Unknown,
    Values,
    joined,
)
from tabletime.games.kronologic.help.reasoning.rules import Why

ALWAYS = -1
UNPROBED = 1
"""The bit of no guess at all, which only `ALWAYS` has."""

_SIZE = attrgetter("size")

Bars = tuple[int, int]
"""The probes that bar a condition from being false, and from being true: index it by a truth."""


class Condition:
    def __init__(self, unknowns: Iterable[Unknown]) -> None:
        self.unknowns = tuple(dict.fromkeys(unknowns))
        self._state = itemgetter(*self.unknowns) if self.unknowns else bool
        self._known: dict[object, Bars] = {}

    def bars(self, candidates: Candidates) -> Bars:
        state = self._state(candidates)
        if (bars := self._known.get(state)) is None:
            bars = self._known[state] = self._bars(candidates)
        return bars

    def _bars(self, candidates: Candidates) -> Bars:
        raise NotImplementedError

    def blame(self, truth: bool, inquiry: "Inquiry") -> Why:
        """Why it cannot have this truth. Its bars must say so."""
        raise NotImplementedError


class Inquiry:
    """The search for the reasons under one probe, or none."""

    def __init__(self, candidates: Candidates, own: Unknown | None = None, value: str = "") -> None:
        self.candidates, self._own, self._value = candidates, own, value
        self._probe = own.probes[value] if own else UNPROBED
        self._found: dict[tuple[Condition, bool], Why] = {}

    def left(self, unknown: Unknown) -> Values:
        return frozenset([self._value]) if unknown is self._own else self.candidates[unknown]

    def barred(self, condition: Condition, truth: bool) -> bool:
        return bool(condition.bars(self.candidates)[truth] & self._probe)

    def why_not(self, condition: Condition, truth: bool) -> Why:
        if (condition, truth) not in self._found:
            why = condition.blame(truth, self)
            facts = [fact for fact in why.facts if fact.unknown is not self._own]
            self._found[condition, truth] = why._replace(facts=facts)
        return self._found[condition, truth]


def combined(whys: Sequence[Why]) -> Why:
    """It quotes the part of the rule that most of the premises went into."""
    quoted = max((why for why in whys if why.reason), key=_SIZE, default=Why(()))
    cards = dict.fromkeys(card for why in whys for card in why.cards)
    return Why(joined(fact for why in whys for fact in why.facts), list(cards), quoted.reason)


class Settled(Condition):
    """By the rule alone, or by a card."""

    def __init__(self, truth: bool, why: Why) -> None:
        super().__init__(())
        self._truth, self._why = truth, why

    def _bars(self, candidates: Candidates) -> Bars:
        return (ALWAYS, 0) if self._truth else (0, ALWAYS)

    def blame(self, truth: bool, inquiry: Inquiry) -> Why:
        return self._why


class Is(Condition):
    def __init__(self, fact: Fact) -> None:
        self.unknowns, self.fact = (fact.unknown,), fact
        inside = fact.unknown.mask(fact.values)
        self._open = inside, fact.unknown.all_probes ^ inside

    def bars(self, candidates: Candidates) -> Bars:
        left = candidates[self.fact.unknown]
        if left <= self.fact.values:
            return ALWAYS, 0
        return (0, ALWAYS) if left.isdisjoint(self.fact.values) else self._open

    def blame(self, truth: bool, inquiry: Inquiry) -> Why:
        return Why([~self.fact if truth else self.fact])


class Opposite(Condition):
    def __init__(self, part: Condition) -> None:
        self.unknowns, self._part = part.unknowns, part

    def bars(self, candidates: Candidates) -> Bars:
        return self._part.bars(candidates)[::-1]

    def blame(self, truth: bool, inquiry: Inquiry) -> Why:
        return inquiry.why_not(self._part, not truth)


class Quoted(Condition):
    """Gives its own words as the reason, unless a part of it has closer ones."""

    def __init__(self, part: Condition, words: Callable[[bool, bool], str]) -> None:
        """`words` is told what the part is, and whether it is so without the probe."""
        self.unknowns, self._part, self._words = part.unknowns, part, words

    def bars(self, candidates: Candidates) -> Bars:
        return self._part.bars(candidates)

    def blame(self, truth: bool, inquiry: Inquiry) -> Why:
        why = inquiry.why_not(self._part, truth)
        outright = self.bars(inquiry.candidates)[truth] == ALWAYS
        return why._replace(reason=why.reason or self._words(not truth, outright))


class Equal(Condition):
    """Two positions are the same place."""

    def _bars(self, candidates: Candidates) -> Bars:
        one, other = self.unknowns
        here, there = candidates[one], candidates[other]
        if here.isdisjoint(there):
            return 0, ALWAYS
        sure = one.mask(there) * (len(there) == 1) | other.mask(here) * (len(here) == 1)
        if len(here) == len(there) == 1:
            sure = ALWAYS
        return sure, one.mask(here - there) | other.mask(there - here)

    def blame(self, truth: bool, inquiry: Inquiry) -> Why:
        narrow, wide = sorted(self.unknowns, key=lambda unknown: len(inquiry.left(unknown)))
        places = inquiry.left(narrow)
        return Why([Fact(narrow, places), wide.but(*places) if truth else Fact(wide, places)])


class ByCases(Condition):
    """A condition for each value of an unknown."""

    def __init__(self, unknown: Unknown, cases: Mapping[str, Condition]) -> None:
        super().__init__([unknown, *(u for case in cases.values() for u in case.unknowns)])
        self._unknown, self._cases = unknown, cases

    def _bars(self, candidates: Candidates) -> Bars:
        unknown, never_false, never_true = self._unknown, ALWAYS, ALWAYS
        left = candidates[unknown]
        every = unknown.mask(left)
        for value in left:
            false, true = self._cases[value].bars(candidates)
            otherwise = every ^ unknown.probes[value]
            never_false &= false | otherwise
            never_true &= true | otherwise
        return never_false, never_true

    def blame(self, truth: bool, inquiry: Inquiry) -> Why:
        left = inquiry.left(self._unknown)
        cases = [inquiry.why_not(self._cases[v], truth) for v in self._unknown.ordered(left)]
        why = combined(cases)
        # The premise need not exclude a value whose case fails anyway.
        others = (
            v for v, case in self._cases.items() if v not in left and inquiry.barred(case, truth)
        )
        left |= {v for v in others if not inquiry.why_not(self._cases[v], truth).size}
        return (
            why
            if left == self._unknown.every
            else combined([Why([Fact(self._unknown, left)]), why])
        )


class Tally(Condition):
    """The number of true parts is one of `counts`.

    Cards may have `bounds` on that number, plus `more`, that no look at single parts would give.
    """

    def __init__(
        self,
        parts: Sequence[Condition],
        counts: Collection[int],
        bounds: Bounds | None = None,
        more: int = 0,
    ) -> None:
        unknowns = [unknown for part in parts for unknown in part.unknowns]
        super().__init__([*unknowns, *(bounds.spots if bounds else ())])
        self._parts, self._bounds, self._more = parts, bounds, more
        self._counts = _split(len(parts), frozenset(counts))

    def _bars(self, candidates: Candidates) -> Bars:
        least, most = 0, len(self._parts)
        # For each n, the probes that make n more parts true, and n more false.
        raised, lowered = [ALWAYS, 0], [ALWAYS, 0]
        for part in self._parts:
            true, false = part.bars(candidates)
            if true == ALWAYS:
                least += 1
            elif false == ALWAYS:
                most -= 1
            else:
                _carry(raised, true)
                _carry(lowered, false)
        floor, ceiling = self._limits(candidates)
        bars = [ALWAYS, ALWAYS]
        for truth, counts in enumerate(self._counts):
            for n in counts:
                if least <= n <= most and floor <= n <= ceiling:
                    over = raised[n - least + 1] if n - least + 1 < len(raised) else 0
                    under = lowered[most - n + 1] if most - n + 1 < len(lowered) else 0
                    bars[truth] &= over | under
        return bars[False], bars[True]

    def _limits(self, candidates: Candidates) -> tuple[int, int]:
        if not self._bounds:
            return 0, len(self._parts)
        range_ = self._bounds.of(candidates)
        return range_.least - self._more, range_.most - self._more

    def blame(self, truth: bool, inquiry: Inquiry) -> Why:
        true, false = (
            [part for part in self._parts if inquiry.barred(part, barred)]
            for barred in (False, True)
        )
        floor, ceiling = self._limits(inquiry.candidates)
        total, counts = len(self._parts), self._counts[truth]
        below = max((n for n in counts if n < max(len(true), floor)), default=-1)
        above = min((n for n in counts if n > below), default=total + 1)
        range_ = self._bounds.of(inquiry.candidates) if self._bounds else None
        whys = []
        for parts, barred, needed, bound in (
            (true, False, below + 1, range_.floor if range_ and floor > below else None),
            (
                false,
                True,
                total + 1 - above,
                range_.ceiling if range_ and ceiling < above else None,
            ),
        ):
            ways = [bound] if bound else []
            if needed == 0:
                continue
            if len(parts) >= needed:
                each = sorted((inquiry.why_not(part, barred) for part in parts), key=_SIZE)
                ways.append(combined(each[:needed]))
            whys.append(min(ways, key=_SIZE))
        return combined(whys)


@lru_cache(maxsize=256)
def _split(parts: int, counts: frozenset[int]) -> tuple[list[int], list[int]]:
    """The numbers that make a tally false, and those that make it true."""
    return [n for n in range(parts + 1) if n not in counts], sorted(counts)


def _carry(reached: list[int], mask: int) -> None:
    """Counts one more part into a list of masks that ends in 0."""
    if mask:
        for n in range(len(reached) - 1, 0, -1):
            reached[n] |= reached[n - 1] & mask
        if reached[-1]:
            reached.append(0)
