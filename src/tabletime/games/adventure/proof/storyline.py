"""The first way to each thing, as if nothing were ever used up.

It picks the lean slice, orders transitions and draws the chart. No verdict rests on it.
"""

from collections import defaultdict
from collections.abc import Callable, Collection, Iterable, Sequence
from functools import cache
from typing import NamedTuple

from tabletime.games.adventure.proof.logic import Formula, Var, is_story, literals, variables
from tabletime.games.adventure.proof.transitions import Transition


class Way(NamedTuple):
    """A transition that makes a variable true, and the condition on which it does."""

    result: Var
    transition: Transition
    condition: Formula


class Storyline:
    def __init__(self, ways: Sequence[Way], at_start: Iterable[Var]) -> None:
        self._first: dict[Var, tuple[Way, list[Var]]] = {}
        true = set(at_start)
        asking = defaultdict(list)
        for way in ways:
            for var in (var for var, value in literals(way.condition) if value):
                asking[var].append(way)
        while ways:
            support = _supporter(true)
            supported = ((w, support(w.condition, True)) for w in ways if w.result not in true)
            ready = [(way, needs) for way, needs in supported if needs is not None]
            for way, needs in sorted(ready, key=lambda pair: len(pair[1])):
                self._first.setdefault(way.result, (way, needs))
            new = dict.fromkeys(way.result for way, _ in ready)
            true.update(new)
            ways = list(dict.fromkeys(way for var in new for way in asking[var]))

    def transition(self, var: Var) -> Transition | None:
        return self._first[var][0].transition if var in self._first else None

    def enablers(self, var: Var) -> list[Var]:
        return self._first[var][1] if var in self._first else []

    def steps_to(self, wanted: Iterable[Var], ignoring: Collection[Var] = ()) -> list[Var]:
        """The variables on the first way to these, each after those that it needs."""
        return after_their_needs(wanted, self.enablers, ignoring)

    def route(self, wanted: Iterable[Var], ignoring: Collection[Var] = ()) -> list[Var]:
        """Those steps, and all else that their transitions ask about."""
        steps = self.steps_to(wanted, ignoring)
        conditions = (self._first[var][0].condition for var in steps if var in self._first)
        asked = (var for condition in conditions for var in variables(condition) if is_story(var))
        return [var for var in dict.fromkeys([*steps, *asked]) if var not in ignoring]


def _supporter(true: Collection[Var]) -> Callable[[Formula, bool], list[Var] | None]:
    @cache
    def support(formula: Formula, wanted: bool) -> list[Var] | None:
        """A few true variables that can give the formula the wanted value, if any can yet."""
        if isinstance(formula, Var):
            if not wanted or not is_story(formula):
                return []
            return [formula] if formula in true else None
        if formula.op == "not":
            return support(formula.parts[0], not wanted)
        parts = [support(part, wanted) for part in formula.parts]
        found = [part for part in parts if part is not None]
        if (formula.op == "any") == wanted:
            return min(found, key=len, default=None)
        return [var for part in found for var in part] if len(found) == len(parts) else None

    return support


def after_their_needs(
    wanted: Iterable[Var], needs: Callable[[Var], Iterable[Var]], ignoring: Iterable[Var] = ()
) -> list[Var]:
    found, seen = [], set(ignoring)
    stack = [(var, False) for var in reversed([*wanted])]
    while stack:
        var, done = stack.pop()
        if done:
            found.append(var)
        elif var not in seen and is_story(var):
            seen.add(var)
            stack += [(var, True), *((need, False) for need in reversed([*needs(var)]))]
    return found
