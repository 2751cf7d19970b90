"""The rules that hints argue from: one of several things holds, a count is met, or a move."""

from collections.abc import Collection, Iterable, Sequence
from typing import NamedTuple, Protocol

from tabletime.games.kronologic.help.reasoning.facts import Candidates, Fact, Unknown, joined
from tabletime.games.kronologic.model.case import Board, Card
from tabletime.games.kronologic.rules.phrases import the


class Why(NamedTuple):
    facts: Sequence[Fact]
    cards: Sequence[Card] = ()
    reason: str = ""

    @property
    def size(self) -> int:
        return len(self.facts) + len(self.cards)


class Rule(Protocol):
    unknowns: Collection[Unknown]
    is_slow: bool
    """It is tried only when the quick ones have no more to give."""

    def follows(self, candidates: Candidates) -> list[Fact] | None:
        """The new facts that it yields, or None if it is broken."""

    def why(self, candidates: Candidates, denied: Fact | None) -> Why:
        """Why `denied` would break it, from other unknowns alone; or else why it is broken."""


class Either:
    """At least one of the ways holds. Each is a list of facts."""

    is_slow = False

    def __init__(
        self, ways: Iterable[Iterable[Fact]], reason: str = "", cards: Sequence[Card] = ()
    ) -> None:
        self._ways: list[Candidates] = [dict(way) for way in ways]
        self._reason, self._cards = reason, cards
        self.unknowns: Collection[Unknown] = {u: None for way in self._ways for u in way}

    def follows(self, candidates: Candidates) -> list[Fact] | None:
        shared: Candidates | None = None
        for way in self._ways:
            for unknown, values in way.items():
                if candidates[unknown].isdisjoint(values):
                    break
            else:
                if shared is None:
                    shared = way
                elif not (shared := {u: v | way[u] for u, v in shared.items() if u in way}):
                    return []
        if shared is None:
            return None
        return [Fact(u, values) for u, values in shared.items() if not candidates[u] <= values]

    def why(self, candidates: Candidates, denied: Fact | None) -> Why:
        own = denied.unknown if denied else None
        objections = [
            [~Fact(u, v) for u, v in way.items() if u is not own and candidates[u].isdisjoint(v)]
            for way in self._ways
            if not denied or denied.values & way.get(denied.unknown, denied.values)
        ]
        chosen: list[Fact] = []
        for some in sorted(objections, key=len):
            cited = {fact.unknown for fact in chosen}
            chosen.append(min(some, key=lambda fact: fact.unknown not in cited))
        chosen.sort(key=lambda fact: list(self.unknowns).index(fact.unknown))
        return Why(joined(chosen), self._cards, self._reason)


class Count:
    """If all of `when` holds, the number of true facts is one of `counts`."""

    is_slow = False
    _where = ""

    def __init__(
        self,
        facts: Iterable[Fact],
        counts: Collection[int],
        reason: str = "",
        when: Sequence[Fact] = (),
        cards: Sequence[Card] = (),
    ) -> None:
        self._facts, self._counts, self._when = list(facts), counts, when
        self._reason, self._cards = reason, cards
        self.unknowns: Collection[Unknown] = {f.unknown: None for f in (*when, *self._facts)}

    def follows(self, candidates: Candidates) -> list[Fact] | None:
        doubt = None
        for fact in self._when:
            left = candidates[fact.unknown]
            if not left <= fact.values:
                if doubt or left.isdisjoint(fact.values):
                    return []
                doubt = fact
        if doubt:
            candidates = {**candidates, doubt.unknown: candidates[doubt.unknown] & doubt.values}
        possible = [f for f in self._facts if not candidates[f.unknown].isdisjoint(f.values)]
        unsure = [f for f in possible if not candidates[f.unknown] <= f.values]
        least, most = len(possible) - len(unsure), len(possible)
        fitting = [count for count in self._counts if least <= count <= most]
        if not fitting or self._other_breach(candidates):
            return [~doubt] if doubt else None
        if doubt or len(fitting) > 1:
            return []
        return [~f for f in unsure] if fitting == [least] else unsure if fitting == [most] else []

    def why(self, candidates: Candidates, denied: Fact | None) -> Why:
        own = denied.unknown if denied else None
        if denied:
            candidates = {**candidates, denied.unknown: denied.values}
        breaches = filter(None, [self._breach(candidates, own), self._other_breach(candidates)])
        facts, cards, reason = min(breaches, key=lambda why: why.size)
        return Why(
            [fact for fact in joined([*self._when, *facts]) if fact.unknown is not own],
            list(dict.fromkeys([*self._cards, *cards])),
            reason,
        )

    def _breach(self, candidates: Candidates, own: Unknown | None) -> Why | None:
        """Just enough true facts to pass the counts below, and false ones to miss those above."""
        cited = {own, *(fact.unknown for fact in self._when)}
        facts = sorted(self._facts, key=lambda fact: fact.unknown not in cited)
        true = [f for f in facts if candidates[f.unknown] <= f.values]
        false = [~f for f in facts if candidates[f.unknown].isdisjoint(f.values)]
        below = [count for count in self._counts if count < len(true)]
        above = [count for count in self._counts if count > len(facts) - len(false)]
        if len(below) + len(above) < len(self._counts):
            return None
        true = true[: max(below, default=-1) + 1]
        false = false[: len(facts) + 1 - min(above, default=len(facts) + 1)]
        amount = f"too {'many' if true else 'few'}{self._where}"
        if not own:
            remark = f"that is {amount}"
        elif any(fact.unknown is own for fact in self._when):
            remark = f"there would be {amount}"
        else:
            remark = "that count is already reached" if true else "nothing else can make that count"
        return Why(true + false, reason=self._reason or (remark if self._cards else ""))

    def _other_breach(self, candidates: Candidates) -> Why | None:
        """For a subclass that knows more than the facts, taken one by one, can tell."""
        return None


class Adjacency(Either):
    """A character's places at two Times are adjacent, unless one of `excuses` holds."""

    def __init__(
        self, board: Board, one: Unknown, other: Unknown, excuses: Sequence[Fact] = ()
    ) -> None:
        passages = [[one.among(p.name), other.among(*p.adjacent)] for p in board.places]
        super().__init__([*passages, *([excuse] for excuse in excuses)])
        self._board, self._ends = board, (one, other)

    def reason(self, facts: Sequence[Fact]) -> str:
        """Why no move joins the places of the first of these facts to those of the second."""
        origins, targets = (u.ordered(values) for u, values in facts if u in self._ends)
        if len(origins) > 2 and len(targets) < len(origins):
            return self._passages(targets)
        same = [place for place in targets if place in origins]
        far = [place for place in targets if place not in origins]
        if len(far) > 2 or len(origins) > 2 or (same and far):
            return self._passages(origins)
        if far:
            return f"{the(far)} {'are' if far[1:] else 'is'} not next to {the(origins, 'or')}"
        if len(origins) == 1:
            return "nobody stays put"
        return f"{the(origins)} are not next to each other, and nobody stays put"

    def _passages(self, places: Sequence[str]) -> str:
        reach = {there for p in places for there in self._board.place(p).adjacent if there != p}
        onward = the(place for place in self._board.place_names if place in reach)
        return f"{the(places)} {'connect' if places[1:] else 'connects'} only to {onward}"
