"""Turns an entry's nested steps into a flat list of operations."""

from typing import cast, get_args

from tabletime.files.names import by_fold, fold
from tabletime.games.adventure.loader import written
from tabletime.games.adventure.loader.conditions import ConditionReader
from tabletime.games.adventure.loader.index import Index
from tabletime.games.adventure.loader.nodes import Node
from tabletime.games.adventure.model import script
from tabletime.games.adventure.model.conditions import ALWAYS, KIND_NAMED
from tabletime.games.adventure.model.script import Op, Verb

_KEYS = by_fold(tuple(field.alias or name for name, field in written.Option.model_fields.items()))
_GOES_WITH = {
    "to": "take",
    "to_all_on": "take",
    "per_character_on": "alarm",
    "caption": "picture",
    "picture": "caption",
    "else": "if",
    "warn_if": "warning",
}
_NO_EFFECT = {"if", "else", "option", "warning", "warn_if"}
_LONGEST_QUOTE = 40


def is_stray_prose(node: Node) -> bool:
    """Reports a sentence that YAML took for a mapping because it holds a colon."""
    if not isinstance(node.data, dict) or len(node.data) != 1:
        return False
    [key] = node.data
    if fold(key) in _KEYS or (key.islower() and " " not in key):
        return False
    message = f'"{key[:_LONGEST_QUOTE]}: ..." looks like text, but YAML splits it at the colon.'
    node.report("unquoted-text", message, "Put the whole text in quotes.")
    return True


class EntryReader:
    def __init__(self, index: Index, chapters: int, entry: str) -> None:
        self._index = index
        self._entry = entry
        self._conditions = ConditionReader(index, chapters, entry)
        self._ops: list[Op] = []

    def read(self, node: Node) -> tuple[Op, ...]:
        if node.data in (None, []):
            node.report("empty-entry", f"entry {self._entry} is empty.", "Write what happens.")
        self._steps(node)
        return tuple(self._ops)

    def _add(self, op: Op, node: Node) -> int:
        self._index.places["entries", self._entry, len(self._ops)] = node.place
        self._ops.append(op)
        return len(self._ops) - 1

    def _gap(self, node: Node) -> int:
        """Room for an operation that must know where the steps after it end."""
        return self._add(script.Skip(len(self._ops) + 1), node)

    def _steps(self, node: Node) -> None:
        for item in node.items():
            if isinstance(item.data, list):
                self._steps(item)
            elif not isinstance(item.data, dict):
                self._add(script.Say(written.prose(item.parse(str) or "")), item)
            elif not is_stray_prose(item) and (step := item.parse(written.EntryStep)):
                self._step(step, item)

    def _step(self, step: written.EntryStep, node: Node) -> None:
        if {_KEYS.get(fold(key)) for key in node.data} <= _NO_EFFECT - {"else"}:
            fix = "Add `then`, or line the effect up under `if` with no dash of its own."
            node.report("bad-step", "This step does nothing.", fix)
        condition = self._conditions.field(node)
        if condition == ALWAYS:
            self._effects(step, node)
            return
        branch = self._gap(node.field("if"))
        self._effects(step, node)
        skip = None if step.otherwise is None else self._gap(node)
        self._ops[branch] = script.Branch(condition, len(self._ops))
        if skip is not None:
            self._steps(node.field("else"))
            self._ops[skip] = script.Skip(len(self._ops))

    def _effects(self, step: written.EntryStep, node: Node) -> None:
        """In the order written, but leaving the entry comes last."""
        keys = [key for typed in node.data if (key := _KEYS.get(fold(typed)))]
        for key in sorted(keys, key=lambda key: key in ("goto", "end")):
            field = node.field(key)
            if key in _GOES_WITH and _GOES_WITH[key] not in keys:
                message = f"`{key}` needs `{_GOES_WITH[key]}` in the same step."
                field.report("bad-step", message, "Add it, with no dash of its own.")
            elif key == "then":
                self._steps(field)
            elif key == "choose":
                self._choice(field)
            else:
                for op in self._simple(key, step):
                    self._add(op, field)

    def _simple(self, key: str, step: written.EntryStep) -> list[Op]:
        name, optional = self._index.name, self._index.optional
        match key:
            case "say":
                return [script.Say(step.say)]
            case "take":
                to, level = optional("character", step.to), optional("level", step.to_all_on)
                return [script.Take(name("card", card), to, level) for card in step.take]
            case "alarm":
                return [script.Alarm(step.alarm, optional("level", step.per_character_on))]
            case "add":
                return [script.Count(name("counter", id), n) for id, n in step.add.items()]
            case "reset":
                return [script.Count(name("counter", id), None) for id in step.reset]
            case "picture":
                return [script.Picture(name("art", step.picture), step.caption)]
            case "ask_code":
                return [script.AskCode(step.ask_code)]
            case "goto":
                return [script.Goto(name("entry", step.goto))]
            case "end":
                return [script.End(name("ending", step.end))]
        if key in get_args(Verb):
            targets = self._index.names(KIND_NAMED[key], getattr(step, key))
            return [script.Change(cast(Verb, key), target) for target in targets]
        return []

    def _choice(self, node: Node) -> None:
        choice = self._gap(node)
        options: list[script.Option] = []
        skips = []
        for item in node.items():
            if (option := item.parse(written.Option)) is None:
                # It stands in as a way out, so that one mistake makes one report.
                options.append(script.Option("", len(self._ops)))
            else:
                if option.otherwise is not None:
                    item.report("bad-step", "An option has no `else`.", "Move it inside `then`.")
                self._index.places["entries", self._entry, choice, len(options)] = item.place
                when, warn_if = (self._conditions.field(item, key) for key in ("if", "warn_if"))
                options.append(
                    script.Option(option.option, len(self._ops), when, option.warning, warn_if)
                )
                self._effects(option, item)
            skips.append(self._gap(item))
        self._ops[choice] = script.Choice(tuple(options))
        for skip in skips:
            self._ops[skip] = script.Skip(len(self._ops))
