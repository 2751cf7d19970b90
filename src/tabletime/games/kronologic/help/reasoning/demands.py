"""The scenario's conditions as rules that a trail can apply."""

from collections.abc import Collection

from tabletime.games.kronologic.help.reasoning.facts import Candidates, Fact, Unknown
from tabletime.games.kronologic.help.reasoning.probes import (
    ALWAYS,
    UNPROBED,
    Condition,
    Inquiry,
    Tally,
    combined,
)
from tabletime.games.kronologic.help.reasoning.rules import Why


class Demand:
    """These conditions must be true. A line of a table is one rule, so one step can settle it."""

    is_slow = True

    def __init__(self, *conditions: Condition) -> None:
        self._each = conditions
        self._all = Tally(conditions, [len(conditions)]) if conditions[1:] else conditions[0]
        self.unknowns: Collection[Unknown] = self._all.unknowns

    def follows(self, candidates: Candidates) -> list[Fact] | None:
        barred = self._all.bars(candidates)[True]
        facts = []
        for unknown in self.unknowns if barred else ():
            if barred & unknown.all_probes:
                left = candidates[unknown]
                kept = frozenset(value for value in left if not barred & unknown.probes[value])
                if not kept:
                    return None
                if kept != left:
                    facts.append(Fact(unknown, kept))
        return None if barred == ALWAYS else facts

    def why(self, candidates: Candidates, denied: Fact | None) -> Why:
        barred = self._all.bars(candidates)[True]
        if not denied and barred != ALWAYS:
            stuck = next(u for u in self.unknowns if not u.mask(candidates[u]) & ~barred)
            cornered = Fact(stuck, candidates[stuck])
            return combined([Why([cornered]), self.why(candidates, cornered)])
        probes = denied.unknown.mask(denied.values) if denied else UNPROBED
        enough = [each for each in self._each if each.bars(candidates)[True] & probes == probes]
        whys = (_leanest(each, candidates, denied, probes) for each in enough or [self._all])
        return min(whys, key=lambda why: why.size)


def _leanest(condition: Condition, candidates: Candidates, denied: Fact | None, probes: int) -> Why:
    """Each part picks its own shortest reason, but one premise can often serve them all."""
    why = _why(condition, candidates, denied)
    blank = {unknown: unknown.every for unknown in condition.unknowns}
    for spare in sorted((fact.unknown for fact in why.facts), key=lambda u: not u.spot):
        rest = {u: candidates[u] for u, _ in why.facts if u is not spare}
        if len(rest) < len(why.facts) > 1 and condition.bars(blank | rest)[True] & probes == probes:
            why = min(why, _why(condition, blank | rest, denied), key=lambda why: why.size)
    return why


def _why(condition: Condition, candidates: Candidates, denied: Fact | None) -> Why:
    if not denied:
        return Inquiry(candidates).why_not(condition, True)
    unknown = denied.unknown
    inquiries = (Inquiry(candidates, unknown, value) for value in unknown.ordered(denied.values))
    return combined([inquiry.why_not(condition, True) for inquiry in inquiries])
