"""Reads a code, and the controls of its lock."""

from typing import get_args

from tabletime.games.adventure.loader import written
from tabletime.games.adventure.loader.conditions import ConditionReader
from tabletime.games.adventure.loader.index import Index
from tabletime.games.adventure.loader.nodes import Node
from tabletime.games.adventure.model.locks import (
    Control,
    ControlKind,
    ControlValue,
    Lock,
    plain_code,
)


def read_lock(node: Node, index: Index, conditions: ConditionReader) -> Lock | None:
    if (given := node.parse(written.Code)) is None:
        return None
    answers = {plain_code(code): index.name("entry", id) for code, id in given.answers.items()}
    if len(answers) < len(given.answers):
        message = "Two answers differ only in letter case or spaces."
        node.field("answers").report("duplicate-id", message, "Keep one.")
    controls = [_control(item, index) for item in node.field("controls").items()]
    return Lock(
        prompt=given.prompt,
        condition=conditions.field(node),
        answers=answers,
        wrong=index.name("entry", given.wrong),
        clues=index.names("entry", given.clues),
        text=given.text,
        # With one control broken, the answers would be blamed too.
        controls=() if None in controls else tuple(filter(None, controls)),
    )


def _control(node: Node, index: Index) -> Control | None:
    if (given := node.parse(written.Control)) is None:
        return None
    kinds = [kind for kind in get_args(ControlKind) if getattr(given, kind) is not None]
    if len(kinds) != 1:
        fix = f"Give one of {', '.join(get_args(ControlKind))}, with its label."
        node.report("bad-lock", f"This control is of {len(kinds)} kinds.", fix)
        return None
    [kind] = kinds
    if bool(given.ends) != (kind == "wires") or (given.count and kind != "order"):
        node.report(
            "bad-lock",
            "Only wires have `from`, which they need, and only an order has `count`.",
            None,
        )
        return None
    values = []
    for item in node.field("values").items():
        if not isinstance(item.data, dict):
            values.append(ControlValue(item.parse(str) or ""))
        elif value := item.parse(written.Value):
            values.append(ControlValue(value.name, index.optional("art", value.art)))
    counts = {"switches": 0, "order": given.count or len(values), "wires": len(given.ends)}
    return Control(kind, getattr(given, kind), tuple(values), counts.get(kind, 1), given.ends)
