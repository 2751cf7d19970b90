"""Writes out a scenario's expressions for one board: every loop, and every use of a definition."""

import ast
from collections.abc import Iterator, Mapping, Sequence
from itertools import pairwise
from typing import Any, NamedTuple

from tabletime.files import Where
from tabletime.games.kronologic.model.board import Board
from tabletime.games.kronologic.rules.logic.script import Script
from tabletime.games.kronologic.rules.logic.syntax import LOOPS, SIGNS, Expression, quoted, refuse
from tabletime.games.kronologic.rules.logic.terms import (
    At,
    Named,
    Same,
    Shuffle,
    Term,
    Terms,
    Truth,
)

MOST_STEPS = 150_000
MOST_GATES = 40_000
MOST_COUNTED = 250
DEEPEST = 120

_Names = Mapping[str, Any]


class _Sum(NamedTuple):
    """A number that depends on the paths: `base`, and one more for each part that is true."""

    base: int
    parts: tuple[Term, ...]


class Expansion:
    def __init__(self, script: Script, board: Board) -> None:
        self.script, self.board, self.terms = script, board, Terms()
        self.domains: dict[str, Sequence[Any]] = {
            "characters": board.characters,
            "places": board.place_names,
            "symbols": board.symbols,
            "times": board.time_numbers,
        }
        self.roles = script.cast(board)
        self._fixed = {**self.roles, "last": board.times}
        self._uses: dict[tuple[str, tuple[Any, ...]], Any] = {}
        self._facts: dict[tuple[str, tuple[Any, ...]], Any] = {}
        self._under_way: list[tuple[str, tuple[Any, ...]]] = []
        self._where: Where = ()
        self._steps = self._depth = 0

    def value(self, expression: Expression, names: _Names) -> Any:
        outer, self._where = self._where, expression.where
        try:
            value = self._value(expression.tree, names)
            if isinstance(value, Term) and value.depth > DEEPEST:
                self._too_big(f"{DEEPEST} levels")
            return value
        finally:
            self._where = outer

    def use(self, name: str, *arguments: Any) -> Any:
        """What a definition is for these arguments."""
        key, defined = (name, arguments), self.script.definitions[name]
        if key not in self._uses:
            if key in self._under_way or (self._depth > DEEPEST and self._recurs(name)):
                fix = "Call it only for an earlier Time, behind a guard such as: t > 1 and ..."
                refuse(self._where, "endless", f'"{name}" depends on itself without end.', fix)
            self._under_way.append(key)
            try:
                value = self.value(
                    defined.body, dict(zip(defined.arguments, arguments, strict=True))
                )
            finally:
                self._under_way.pop()
            if isinstance(value, Term) and (defined.words.says or defined.words.because):
                value = self.terms.make(Named, (value,), name, arguments)
            self._uses[key] = value
        return self._uses[key]

    def fact(self, word: str, *arguments: Any) -> Any:
        """One of the language's own words."""
        if (key := (word, arguments)) not in self._facts:
            self._facts[key] = self._fact(word, arguments)
        return self._facts[key]

    def _recurs(self, name: str) -> bool:
        """Deeper than any walk through the Times could go."""
        return sum(name == outer for outer, _ in self._under_way) > 2 * self.board.times

    def _too_big(self, limit: str) -> None:
        message = f"Written out for this board, the scenario passes the limit of {limit}."
        refuse(self._where, "too-big", message, "Use fewer loops inside one another.")

    def _spend(self, steps: int = 1) -> None:
        self._steps += steps
        if self._steps > MOST_STEPS:
            self._too_big(f"{MOST_STEPS:,} steps")
        if self.terms.gates > MOST_GATES:
            self._too_big(f"{MOST_GATES:,} gates")
        if self._depth > DEEPEST + 40:
            self._too_big(f"{DEEPEST} levels")

    def _value(self, node: ast.expr, names: _Names) -> Any:
        if isinstance(node, ast.Name) and node.id in names:
            self._steps += 1
            return names[node.id]
        self._spend()
        self._depth += 1
        try:
            return self._compound(node, names)
        finally:
            self._depth -= 1

    def _compound(self, node: ast.expr, names: _Names) -> Any:
        terms = self.terms
        match node:
            case ast.Call(ast.Name(word), [ast.GeneratorExp(body, loops)]) if word in LOOPS:
                truths = (self._value(body, inner) for inner in self._loop(loops, names))
                if word == "count":
                    return self._sum(0, truths)
                return terms.all(truths) if word == "all" else terms.any(truths)
            case ast.Call(ast.Name(word), args):
                return self._word(word, [self._value(arg, names) for arg in args])
            case ast.Name(word):
                return self._word(word, [])
            case ast.Constant(value):
                return value
            case ast.BoolOp(joint, operands):
                truths = (self._value(operand, names) for operand in operands)
                return terms.all(truths) if isinstance(joint, ast.And) else terms.any(truths)
            case ast.UnaryOp(ast.Not(), operand):
                return terms.negation(self._value(operand, names))
            case ast.UnaryOp(_, operand):
                return self._add(0, self._value(operand, names), minus=True)
            case ast.BinOp(left, sign, right):
                one, other = self._value(left, names), self._value(right, names)
                return self._add(one, other, minus=isinstance(sign, ast.Sub))
            case ast.Compare(first, signs, rest):
                sides = pairwise(self._value(side, names) for side in (first, *rest))
                return terms.all(map(self._compare, signs, sides))
        raise AssertionError(f"The checker let {quoted(node)} through.")

    def _loop(self, loops: Sequence[ast.comprehension], names: _Names) -> Iterator[_Names]:
        loop, *inner = loops
        assert isinstance(loop.target, ast.Name)
        assert isinstance(loop.iter, ast.Name)
        for thing in self.domains[loop.iter.id]:
            self._spend()
            bound = {**names, loop.target.id: thing}
            if all(self._passes(test, bound) for test in loop.ifs):
                yield from self._loop(inner, bound) if inner else [bound]

    def _passes(self, test: ast.expr, names: _Names) -> bool:
        if not isinstance(passes := self._value(test, names), bool):
            message = f'An "if" must not depend on the paths, and {quoted(test)} does.'
            refuse(self._where, "if-on-paths", message, 'Move it before the "for", with "and".')
        return passes

    def _word(self, word: str, arguments: Sequence[Any]) -> Any:
        if word in self.script.definitions:
            return self.use(word, *arguments)
        return self._fixed[word] if word in self._fixed else self.fact(word, *arguments)

    def _sum(self, base: int, truths: Iterator[Truth] | Sequence[Truth]) -> int | _Sum:
        listed = list(truths)
        self._spend(len(listed) // 8)
        parts = tuple(truth for truth in listed if isinstance(truth, Term))
        if len(parts) > MOST_COUNTED:
            self._too_big(f"{MOST_COUNTED} facts in one count")
        base += sum(truth is True for truth in listed)
        return _Sum(base, parts) if parts else base

    def _add(self, one: Any, other: Any, *, minus: bool) -> int | _Sum:
        (base, parts), (more, others) = map(self._as_sum, (one, other))
        if minus:
            return self._sum(base - more - len(others), [*parts, *map(self.terms.negation, others)])
        return self._sum(base + more, [*parts, *others])

    def _as_sum(self, value: Any) -> _Sum:
        """Truths compare as 0 and 1, and names by their order on the board."""
        if isinstance(value, str):
            board = self.board
            return _Sum((*board.characters, *board.place_names, *board.symbols).index(value), ())
        if isinstance(value, Term):
            return _Sum(0, (value,))
        return value if isinstance(value, _Sum) else _Sum(value, ())

    def _compare(self, sign: ast.cmpop, sides: tuple[Any, Any]) -> Truth:
        accepted, (left, right) = SIGNS[type(sign)], map(self._as_sum, sides)
        if right.parts and not left.parts:
            accepted, left, right = tuple(-way for way in accepted), right, left
        if right.parts:
            unlike_a_tie = [way for way in (1, -1) if (way in accepted) != (0 in accepted)]
            strict = self.terms.any(self._exceeds(*(left, right)[::way]) for way in unlike_a_tie)
            return self.terms.negation(strict) if 0 in accepted else strict
        self._spend(len(left.parts) // 4)
        target = right.base - left.base
        return self.terms.count(left.parts, lambda n: (n > target) - (n < target) in accepted)

    def _exceeds(self, left: _Sum, right: _Sum) -> Truth:
        """The two counts stay apart, so that comparisons share them and cards can bound them."""
        return self.terms.any(
            self.terms.all(
                [self._compare(ast.GtE(), (left, n)), self._compare(ast.Lt(), (right, n))]
            )
            for n in range(left.base, left.base + len(left.parts) + 1)
        )

    def _fact(self, word: str, arguments: Sequence[Any]) -> Any:
        board, terms = self.board, self.terms
        for number in (argument for argument in arguments if not isinstance(argument, str)):
            if isinstance(number, _Sum):
                message = f'A Time in "{word}" must not depend on the paths.'
                refuse(self._where, "wrong-kind", message, "Loop over the times, and compare.")
            if number not in board.time_numbers:
                message = (
                    f'"{word}" is asked about Time {number}. Times run from 1 to {board.times}.'
                )
                fix = "Guard it, as in: t > 1 and ..., or: t < last and ..."
                refuse(self._where, "no-such-time", message, fix)
        call: list[Any] = [word, *arguments]
        match call:
            case "at", who, time, place:
                return terms.make(At, (), who, time, (place,))
            case "sees", who, time, symbol:
                showing = tuple(place.name for place in board.places if symbol in place.symbols)
                return terms.make(At, (), who, time, showing)
            case "together", *pair, time:
                one, other = sorted(pair, key=board.characters.index)
                return one == other or terms.make(Same, (), (one, time), (other, time))
            case "crowd", who, time:
                return self._sum(0, [self.fact("together", who, c, time) for c in board.characters])
            case "alone", who, time:
                return self._compare(ast.Eq(), (self.fact("crowd", who, time), 1))
            case "adjacent", here, there:
                return there in board.place(here).adjacent
            case "stayed", who, time:
                may = time > 1 and (self.script.scenario.may_stay or self.script.scenario.shuffled)
                return may and terms.make(Same, (), (who, time - 1), (who, time))
            case "came", step, time:
                if self.script.scenario.shuffled and 1 not in (step, time):
                    return terms.make(Shuffle, (), word, (step, time))
                return step == time
        early, late = sorted(arguments)
        if self.script.scenario.shuffled and early != late:
            return terms.make(Shuffle, (), word, (early, late))
        return late == early + 1
