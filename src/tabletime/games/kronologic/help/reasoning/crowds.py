"""Counts the characters in some places, with the help of the head counts on the cards."""

from collections.abc import Collection, Sequence
from operator import itemgetter
from typing import NamedTuple

from tabletime.games.kronologic.help.reasoning.facts import Candidates, Fact, Unknown, Values
from tabletime.games.kronologic.help.reasoning.rules import Count, Why
from tabletime.games.kronologic.model.case import Card
from tabletime.games.kronologic.rules.phrases import counted, within


class Party(NamedTuple):
    """Those whom a card counts: in the place that it names, or wherever `member` was."""

    card: Card
    member: Unknown | None

    def places(self, candidates: Candidates) -> Values:
        if self.member:
            return candidates[self.member]
        return frozenset([self.card.question.place or ""])


class Range(NamedTuple):
    least: int
    floor: Why
    most: int
    ceiling: Why
    by_the_rest: bool
    """The ceiling comes from counting those who were elsewhere."""


class Bounds:
    """How many were in `places` at one Time. A party counts in full, named or not."""

    def __init__(self, spots: Sequence[Unknown], parties: Sequence[Party], places: Values) -> None:
        self.spots, self.places = spots, places
        self._parties = sorted(parties, key=lambda party: -party.card.count)
        self._state = itemgetter(*spots)
        self._known: dict[object, Range] = {}

    def of(self, candidates: Candidates) -> Range:
        if (state := self._state(candidates)) not in self._known:
            least, floor = self._at_least(candidates, self.places)
            most, ceiling = self._at_most(candidates)
            away, elsewhere = self._at_least(candidates, self.spots[0].every - self.places)
            if by_the_rest := len(self.spots) - away < most:
                most, ceiling = len(self.spots) - away, elsewhere
            self._known[state] = Range(least, floor, most, ceiling, by_the_rest)
        return self._known[state]

    def _at_least(self, candidates: Candidates, places: Values) -> tuple[int, Why]:
        """Two parties are different people if their sizes differ, or if their places do."""
        taken: dict[Party, Values] = {}
        for party in self._parties:
            where, size = party.places(candidates), party.card.count
            if size and where <= places:
                alike = (there for other, there in taken.items() if other.card.count == size)
                if all(map(where.isdisjoint, alike)):
                    taken[party] = where
        rest = places.difference(*taken.values())
        others = [Fact(spot, rest) for spot in self.spots if candidates[spot] <= rest]
        return _heads(taken) + len(others), _citing(taken, others)

    def _at_most(self, candidates: Candidates) -> tuple[int, Why]:
        """The parties that are known to fill a place, and whoever may be in the other places."""
        filled = {party.places(candidates): party for party in reversed(self._parties)}
        taken = {p: at for at, p in filled.items() if len(at) == 1 and at <= self.places}
        rest = self.places.difference(*taken.values())
        absent = [spot.but(*rest) for spot in self.spots if candidates[spot].isdisjoint(rest)]
        return _heads(taken) + len(self.spots) - len(absent), _citing(taken, absent * bool(rest))


class Crowd(Count):
    """A count of who was in some places at one Time, with what other cards say of it."""

    def __init__(
        self,
        spots: Sequence[Unknown],
        places: Values,
        bounds: Bounds | None,
        count: int,
        reason: str = "",
        when: Sequence[Fact] = (),
        cards: Sequence[Card] = (),
    ) -> None:
        super().__init__([Fact(spot, places) for spot in spots], [count], reason, when, cards)
        self._bounds, self._count = bounds, count
        self._where = (
            " in all" if places == spots[0].every else f" {within(*spots[0].ordered(places))}"
        )

    def _other_breach(self, candidates: Candidates) -> Why | None:
        if not self._bounds:
            return None
        least, floor, most, ceiling, by_the_rest = self._bounds.of(candidates)
        if least <= self._count <= most:
            return None
        if self._count < least:
            why, total = floor, f"that makes at least {counted(least, 'character')}{self._where}"
        elif by_the_rest:
            why, total = (
                ceiling,
                f"that leaves at most {counted(most, 'character')} to be{self._where}",
            )
        else:
            why, total = ceiling, f"that makes at most {counted(most, 'character')}{self._where}"
        # A card that counts this very place has said the total already.
        if not why.facts and [{card.question.place} for card in why.cards] == [self._bounds.places]:
            total = ""
        return why._replace(reason=", and ".join(filter(None, [total, self._reason])))


def _heads(parties: Collection[Party]) -> int:
    return sum(party.card.count for party in parties)


def _citing(parties: dict[Party, Values], facts: list[Fact]) -> Why:
    located = [Fact(party.member, where) for party, where in parties.items() if party.member]
    return Why(located + facts, [party.card for party in parties])
