"""Counts the characters in some places, with the help of the head counts on the cards."""

from collections.abc import Collection, Sequence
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


class Crowd(Count):
    """A count of who was in `places` at one Time. A party counts in full, named or not."""

    def __init__(
        self,
        spots: Sequence[Unknown],
        parties: Sequence[Party],
        places: Values,
        counts: Collection[int],
        reason: str,
        when: Sequence[Fact],
        cards: Sequence[Card],
    ) -> None:
        super().__init__([Fact(spot, places) for spot in spots], counts, reason, when, cards)
        self._spots, self.places = spots, places
        self._where = f" {within(*spots[0].ordered(places))}"
        self._parties = sorted(parties, key=lambda party: -party.card.count)

    def _other_breach(self, candidates: Candidates) -> Why | None:
        if not self._parties:
            return None
        outside = self._spots[0].every - self.places
        least, floor = self._at_least(candidates, self.places)
        most, ceiling = self._at_most(candidates)
        away, elsewhere = self._at_least(candidates, outside)
        if len(self._spots) - away < most:
            most, ceiling = len(self._spots) - away, elsewhere
        if any(least <= count <= most for count in self._counts):
            return None
        low, high = min(self._counts) < least, max(self._counts) > most
        used = [floor] * low + [ceiling] * high
        bound = "" if low and high else "at least " if low else "at most "
        where = self._where if outside else " in all"
        total = f"that makes {bound}{counted(least if low else most, 'character')}{where}"
        if high and not low and ceiling is elsewhere:
            total = f"that leaves at most {counted(most, 'character')} to be{where}"
        cards = list(dict.fromkeys(card for why in used for card in why.cards))
        facts = [fact for why in used for fact in why.facts]
        # A card that counts this very place has said the total already.
        if len(cards) == len(self.places) == 1 and cards[0].question.place in self.places:
            total = total if facts else ""
        return Why(facts, cards, ", and ".join(filter(None, [total, self._reason])))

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
        others = [Fact(spot, rest) for spot in self._spots if candidates[spot] <= rest]
        return _heads(taken) + len(others), _citing(taken, others)

    def _at_most(self, candidates: Candidates) -> tuple[int, Why]:
        """The parties that are known to fill a place, and whoever may be in the other places."""
        filled = {party.places(candidates): party for party in reversed(self._parties)}
        taken = {p: at for at, p in filled.items() if len(at) == 1 and at <= self.places}
        rest = self.places.difference(*taken.values())
        absent = [spot.but(*rest) for spot in self._spots if candidates[spot].isdisjoint(rest)]
        return _heads(taken) + len(self._spots) - len(absent), _citing(taken, absent * bool(rest))


def _heads(parties: Collection[Party]) -> int:
    return sum(party.card.count for party in parties)


def _citing(parties: dict[Party, Values], facts: list[Fact]) -> Why:
    located = [Fact(party.member, where) for party, where in parties.items() if party.member]
    return Why(located + facts, [party.card for party in parties])
