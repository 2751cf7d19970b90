"""The two syntaxes. Both feed one tree builder, so they share its lines, limits and messages."""

import json
import re
from typing import Any

from tabletime.files.problems import refuse
from tabletime.files.tree import MAX_DEPTH, TreeBuilder

_JSON_TOKEN = re.compile(r'"[^"\\\n]*(?:\\.[^"\\\n]*)*"|[\[\]{}\n]|[^\s\[\]{},:"]+')
_NULLS = ("", "~", "null", "Null", "NULL")
_SURROGATE = re.compile("[\ud800-\udfff]")


def parse_json(text: str, tree: TreeBuilder) -> None:
    # The standard parser judges the syntax. It gives no lines, so a second pass finds them.
    try:
        json.loads(text, strict=False)
    except json.JSONDecodeError as error:
        message = f"This is not valid JSON at column {error.colno}: {error.msg}."
        raise refuse(tree.name, error.lineno, "syntax", message, _json_fix(error)) from None
    except RecursionError:
        raise refuse(tree.name, None, "too-deep", f"It nests more than {MAX_DEPTH} deep.") from None
    except ValueError:
        raise refuse(tree.name, None, "syntax", "It holds a number with too many digits.") from None
    line = 1
    for token in _JSON_TOKEN.findall(re.sub(r'"(?:[^"\\]|\\.)*"', _one_line, text)):
        if token == "\n":
            line += 1
        elif token in "[{":
            tree.open([] if token == "[" else {}, line)
        elif token in "]}":
            tree.close()
        else:
            tree.scalar(_whole(json.loads(token, strict=False), tree, line), line)


def _one_line(string: re.Match[str]) -> str:
    """A string with its raw line breaks escaped, and put after it so that the count stays right."""
    return string[0].replace("\n", "\\n") + "\n" * string[0].count("\n")


def _json_fix(error: json.JSONDecodeError) -> str | None:
    before, at = error.doc[: error.pos].rstrip()[-1:], error.doc[error.pos : error.pos + 1]
    if at and at in "“”„‘’'":
        return 'Use straight double quotes (").'
    if at and at in "/#":
        return "JSON has no comments. Remove it, or write the file as YAML."
    if at == "," or (before == "," and at and at in "]}"):
        return "Remove the extra comma."
    return None


def parse_yaml(text: str, tree: TreeBuilder) -> None:
    """Every scalar but null stays text, so `010`, `on` and `no` keep their spelling."""
    from ruamel.yaml import YAML
    from ruamel.yaml.error import YAMLError

    try:
        _build_yaml(YAML(typ="safe", pure=True).parse(text), tree)
    except YAMLError as error:
        mark = getattr(error, "problem_mark", None)
        problem = getattr(error, "problem", None) or str(error).splitlines()[0]
        line = mark.line + 1 if mark else None
        if line and "\t" in "".join(text.split("\n")[line - 1 : line]):
            fix = "Indent with spaces, not tabs."
        else:
            fix = 'Check the indentation, and put text that holds ": " or " #" in quotes.'
        raise refuse(
            tree.name, line, "syntax", f"This is not valid YAML: {problem}.", fix
        ) from None


def _build_yaml(stream: Any, tree: TreeBuilder) -> None:
    from ruamel.yaml import events

    anchored: dict[str, Any] = {}
    open_anchors: list[str | None] = []
    for event in stream:
        line = event.start_mark.line + 1
        if isinstance(event, events.NodeEvent) and not open_anchors and tree.lines:
            if getattr(event, "value", None) == "":
                continue
            message = 'It holds a second YAML document. Remove the "---" line above.'
            raise refuse(tree.name, line, "syntax", message)
        if isinstance(event, events.AliasEvent):
            if event.anchor not in anchored:
                message = f"*{event.anchor} names no finished &{event.anchor} above it."
                raise refuse(tree.name, line, "syntax", message, "If it is text, put it in quotes.")
            tree.repeat(anchored[event.anchor], line)
        elif getattr(event, "ctag", None) is not None and not str(event.tag).endswith(":str"):
            message = "YAML tags, which start with !, are not read."
            raise refuse(tree.name, line, "syntax", message, "If it is text, put it in quotes.")
        elif isinstance(event, events.ScalarEvent):
            value = None if not event.style and event.value in _NULLS else event.value
            tree.scalar(_whole(value, tree, line), line, event.value)
            if event.anchor:
                anchored[event.anchor] = value
        elif isinstance(event, events.CollectionStartEvent):
            tree.open({} if isinstance(event, events.MappingStartEvent) else [], line)
            open_anchors.append(event.anchor)
        elif isinstance(event, events.CollectionEndEvent):
            closed = tree.close()
            if anchor := open_anchors.pop():
                anchored[anchor] = closed


def _whole(value: object, tree: TreeBuilder, line: int) -> object:
    """Escapes can spell a character as two halves, or half of one, which cannot be stored."""
    if not isinstance(value, str) or not _SURROGATE.search(value):
        return value
    try:
        return value.encode("utf-16", "surrogatepass").decode("utf-16")
    except UnicodeDecodeError:
        raise refuse(tree.name, line, "encoding", "A \\u escape spells half a character.") from None
