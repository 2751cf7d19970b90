"""Reads an `if`."""

from typing import cast, get_args

from tabletime.files import fold, match_name, suggestion
from tabletime.games.adventure.loader.index import Index
from tabletime.games.adventure.loader.nodes import Node
from tabletime.games.adventure.model.conditions import ALWAYS, KIND_NAMED, Condition, Test, negation

VISITS = ("first", "again")
CONDITION_KEYS = (*get_args(Test), "chapter", "at_most", "exactly", *VISITS)
COMPARISONS = ("at_least", "at_most", "exactly")
_ANY_OF = ("actor", "actor_on", "chapter")


def _joined(test: Test, parts: list[Condition]) -> Condition:
    return parts[0] if len(parts) == 1 else Condition(test, parts=tuple(parts))


class ConditionReader:
    def __init__(self, index: Index, chapters: int, entry: str | None = None) -> None:
        self._index = index
        self._chapters = chapters
        self._entry = entry

    def field(self, parent: Node, name: str = "if") -> Condition:
        if isinstance(parent.data, dict) and match_name(name, parent.data):
            return self.read(parent.field(name))
        return ALWAYS

    def read(self, node: Node) -> Condition:
        if isinstance(node.data, str) and fold(node.data) in VISITS:
            return self._visit(node, first=fold(node.data) == "first")
        if node.data and isinstance(node.data, list):
            return _joined("all", [self.read(item) for item in node.items()])
        if node.data and isinstance(node.data, dict):
            return _joined("all", [self._test(key, value) for key, value in node.pairs()])
        fix = "Write `first`, `again`, or a test such as `{holds: 13}` or `{flag: name}`."
        node.report("bad-condition", f'"{node.data or ""}" is not a condition.', fix)
        return ALWAYS

    def _test(self, typed: str, node: Node) -> Condition:
        key = match_name(typed, CONDITION_KEYS)
        if key is None:
            fix = suggestion(typed, CONDITION_KEYS) or f"Use one of: {', '.join(CONDITION_KEYS)}."
            node.report("bad-condition", f'"{typed}" is not a condition.', fix)
            return ALWAYS
        if not node.items():
            node.report("bad-condition", f'"{key}" is empty.', "Say what it tests.")
            return ALWAYS
        if key == "not":
            if isinstance(node.data, list) and len(node.data) > 1:
                fix = "Write `not: {any: [...]}` or `not: {all: [...]}`."
                node.report("ambiguous", "`not` of a list could mean none or not all.", fix)
            return negation(self.read(node))
        if key in ("all", "any"):
            if key == "any" and isinstance(node.data, dict):
                return _joined("any", [self._test(*pair) for pair in node.pairs()])
            return _joined(cast(Test, key), [self.read(item) for item in node.items()])
        if key in VISITS:
            return self._visit(node, first=(key == "first") == node.parse(bool))
        if key in COMPARISONS:
            return _joined("all", [self._compared(key, *pair) for pair in node.pairs()])
        values = [value for item in node.items() if (value := item.parse(str)) is not None]
        return _joined("any" if key in _ANY_OF else "all", [self._leaf(key, v) for v in values])

    def _compared(self, key: str, counter: str, node: Node) -> Condition:
        id, number = self._index.name("counter", counter), node.parse(int) or 0
        reached, passed = (Condition("at_least", id, number=n) for n in (number, number + 1))
        both = _joined("all", [reached, negation(passed)])
        return {"at_least": reached, "at_most": negation(passed)}.get(key, both)

    def _leaf(self, key: str, value: str) -> Condition:
        if key != "chapter":
            return Condition(cast(Test, key), self._index.name(KIND_NAMED[key], value))
        begun = Condition("from_chapter", value)
        if value not in map(str, range(1, self._chapters)):
            return begun
        return _joined("all", [begun, negation(Condition("from_chapter", str(int(value) + 1)))])

    def _visit(self, node: Node, *, first: bool) -> Condition:
        if self._entry is None:
            message = "`first` and `again` mean something only inside an entry."
            node.report("bad-condition", message, "Name the entry: `{read: 104}`.")
            return ALWAYS
        read = Condition("read", self._entry)
        return negation(read) if first else read
