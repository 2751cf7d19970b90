"""Parses a scenario's expressions, and checks their words and kinds. Nothing is ever run."""

import ast
import re
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Literal, NamedTuple, NoReturn

from tabletime.core import BadInput
from tabletime.core.words import counted
from tabletime.files import Fault, Where, suggestion

Kind = Literal["character", "place", "symbol", "number", "truth"]

DOMAINS: dict[str, Kind] = {
    "characters": "character",
    "places": "place",
    "symbols": "symbol",
    "times": "number",
}
_FACTS: dict[str, tuple[Kind, ...]] = {
    "at": ("character", "number", "place", "truth"),
    "together": ("character", "character", "number", "truth"),
    "alone": ("character", "number", "truth"),
    "sees": ("character", "number", "symbol", "truth"),
    "adjacent": ("place", "place", "truth"),
    "stayed": ("character", "number", "truth"),
    "crowd": ("character", "number", "number"),
    "came": ("number", "number", "truth"),
    "neighbours": ("number", "number", "truth"),
}
"""The kinds of each word's arguments, and then of its value."""
LOOPS: dict[str, Kind] = {"all": "truth", "any": "truth", "count": "number"}

_DEEPEST = 40
_LARGEST = 1000
_WANTED = {"truth": "true or false", "number": "a number or a Time"}
_HEADING = re.compile(r"(\w+)\s*(?:\(([\w\s,]*)\))?")


class ScenarioError(BadInput):
    """A scenario cannot be played. Whoever read it from a file adds the lines."""

    default_code = "bad-scenario"

    def __init__(self, *faults: Fault) -> None:
        super().__init__(faults[0].message)
        self.faults = faults


def refuse(where: Where, code: str, message: str, fix: str | None = None) -> NoReturn:
    raise ScenarioError(Fault(where, code, message, fix))


class Expression(NamedTuple):
    tree: ast.expr
    where: Where


@dataclass(slots=True)
class Slot:
    """The kind of a name. Files declare none, so it is learnt from how the name is used."""

    known: "Kind | Slot | None" = None

    @property
    def root(self) -> "Slot":
        slot = self
        while isinstance(slot.known, Slot):
            slot = slot.known
        return slot

    @property
    def kind(self) -> Kind | None:
        known = self.root.known
        return None if isinstance(known, Slot) else known


def read_heading(heading: str, where: Where) -> tuple[str, tuple[str, ...]]:
    """The name and the arguments in `name(a, b)`."""
    match = _HEADING.fullmatch(heading)
    names = (match[1], *(match[2] or "").replace(",", " ").split()) if match else ("",)
    if not all(map(str.isidentifier, names)) or len(set(names)) < len(names):
        fix = "Write a name and different arguments, such as has(c, t)."
        refuse(where, "bad-heading", f'"{heading}" cannot begin a definition.', fix)
    return names[0], names[1:]


class Checker:
    """Knows the words of one scenario."""

    def __init__(self) -> None:
        self.words = {word: [*map(Slot, kinds)] for word, kinds in _FACTS.items()}
        self.words["last"] = [Slot("number")]
        self._where: Where = ()

    def declare(self, name: str, slots: list[Slot], where: Where) -> None:
        if name in (*self.words, *DOMAINS, *LOOPS):
            refuse(where, "duplicate-name", f'"{name}" has a meaning already.', "Rename this one.")
        self.words[name] = slots

    def read(self, text: str, where: Where, wanted: Slot, names: Mapping[str, Slot]) -> Expression:
        self._where = where
        try:
            tree = ast.parse(f"({text}\n)", mode="eval").body
        except (SyntaxError, ValueError, RecursionError, MemoryError) as error:
            why = error.msg if isinstance(error, SyntaxError) else "it is nested too deeply"
            fix = "Check its brackets and commas. To compare, write ==."
            refuse(
                where, "syntax", f"This expression cannot be read: {why.partition('. ')[0]}.", fix
            )
        level: list[ast.AST] = [tree]
        for _ in range(_DEEPEST):
            level = [child for node in level for child in ast.iter_child_nodes(node)]
        if level:
            message = f"This expression is nested more than {_DEEPEST} deep."
            refuse(where, "too-big", message, "Move a part of it into a definition.")
        self._expect(tree, wanted, names)
        return Expression(tree, where)

    def _expect(self, node: ast.expr, wanted: Slot, names: Mapping[str, Slot]) -> None:
        found, wanted = self._kind(node, names).root, wanted.root
        if found.kind and wanted.kind and found.kind != wanted.kind:
            one, other = (_WANTED.get(str(s.kind), f"a {s.kind}") for s in (found, wanted))
            message = f"{quoted(node)} is {one}, where {other} is needed."
            fix = "Check the order of the arguments, and what each loop runs over."
            refuse(self._where, "wrong-kind", message, fix)
        if found is not wanted and not wanted.kind:
            wanted.known = found
        elif not found.kind and wanted.kind:
            found.known = wanted

    def _kind(self, node: ast.expr, names: Mapping[str, Slot]) -> Slot:
        match node:
            case ast.Constant(bool()):
                return Slot("truth")
            case ast.Constant(int(number)) if number <= _LARGEST:
                return Slot("number")
            case ast.Name(name) if name in names:
                return names[name]
            case ast.Call(ast.Name(word), args, []) if word in LOOPS:
                self._loop(word, args, names)
                return Slot(LOOPS[word])
            case ast.Name(word):
                return self._call(word, [], names)
            case ast.Call(ast.Name(word), args, []):
                return self._call(word, args, names)
            case ast.BoolOp(_, operands):
                return self._alike(operands, Slot("truth"), names)
            case ast.UnaryOp(ast.Not() | ast.USub() as sign, operand):
                kind: Kind = "truth" if isinstance(sign, ast.Not) else "number"
                return self._alike([operand], Slot(kind), names)
            case ast.BinOp(left, ast.Add() | ast.Sub(), right):
                return self._alike([left, right], Slot("number"), names)
            case ast.Compare(left, signs, rest) if all(type(sign) in SIGNS for sign in signs):
                self._alike(rest, self._kind(left, names), names)
                return Slot("truth")
            case ast.Constant(str()):
                fix = 'To name something on the board, list it under "roles".'
            case _:
                fix = f"Use and, or, not, +, -, comparisons, and whole numbers up to {_LARGEST}."
        refuse(self._where, "syntax", f"{quoted(node)} is not part of the language.", fix)

    def _alike(self, nodes: list[ast.expr], slot: Slot, names: Mapping[str, Slot]) -> Slot:
        for node in nodes:
            self._expect(node, slot, names)
        return slot

    def _call(self, word: str, args: list[ast.expr], names: Mapping[str, Slot]) -> Slot:
        if word in DOMAINS or word in LOOPS:
            fix = "For example: any(alone(c, 1) for c in characters)."
            refuse(self._where, "wrong-kind", f'"{word}" belongs in a loop.', fix)
        if word not in self.words:
            fix = suggestion(word, [*names, *self.words, *LOOPS]) or _undefined(args, names)
            refuse(self._where, "unknown-word", f'"{word[:40]}" means nothing here.', fix)
        *wanted, value = self.words[word]
        if len(args) != len(wanted):
            message = f'"{word}" takes {counted(len(wanted), "argument")}, not {len(args)}.'
            kinds = ", ".join(str(slot.kind or "...").replace("number", "Time") for slot in wanted)
            refuse(self._where, "wrong-arguments", message, f"Write {word}({kinds}).")
        for node, slot in zip(args, wanted, strict=True):
            self._expect(node, slot, names)
        return value

    def _loop(self, word: str, args: list[ast.expr], names: Mapping[str, Slot]) -> None:
        fix = f"Write {word}(FACT for x in DOMAIN), where DOMAIN is one of: {', '.join(DOMAINS)}."
        if len(args) != 1 or not isinstance(args[0], ast.GeneratorExp):
            refuse(self._where, "wrong-arguments", f'"{word}" takes one loop.', fix)
        for loop in args[0].generators:
            match loop:
                case ast.comprehension(ast.Name(name), ast.Name(domain), _, 0) if domain in DOMAINS:
                    names = {**names, name: Slot(DOMAINS[domain])}
                    self._alike(loop.ifs, Slot("truth"), names)
                case _:
                    message = f"A loop cannot run {quoted(loop.target)} over {quoted(loop.iter)}."
                    refuse(self._where, "unknown-word", message, fix)
        self._expect(args[0].elt, Slot("truth"), names)


def _undefined(args: list[ast.expr], names: Mapping[str, Slot]) -> str:
    """The repair for a word that is like no known one."""
    if args and isinstance(args[0], ast.GeneratorExp):
        return f"A loop goes inside one of: {', '.join(LOOPS)}."
    if args:
        return 'Add it under "define".'
    at_hand = f"Use {' or '.join(names)}, or name" if names else "Name"
    return f'{at_hand} something on the board under "roles".'


SIGNS: dict[type[ast.cmpop], tuple[int, ...]] = {
    ast.Eq: (0,),
    ast.NotEq: (-1, 1),
    ast.Lt: (-1,),
    ast.LtE: (-1, 0),
    ast.Gt: (1,),
    ast.GtE: (0, 1),
}
"""For each comparison, the signs of left minus right that make it true."""


def quoted(node: ast.expr) -> str:
    text = ast.unparse(node)
    return f'"{text}"' if len(text) <= 60 else f'"{text[:57]}..."'
