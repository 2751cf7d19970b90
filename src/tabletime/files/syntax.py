"""The two syntaxes. Both feed one tree builder, so they share its lines, limits and messages."""

import json
import re
from collections.abc import Iterator
from contextlib import suppress
from typing import Any

from tabletime.files import cuts, repairs
from tabletime.files.names import spelled_out
from tabletime.files.problems import FileError, refuse
from tabletime.files.tree import MAX_DEPTH, TreeBuilder

# The size limit alone would let a dense file hold the reader for long.
MAX_VALUES = 50_000

# Where YAML needs a plain space, but a copy from a web page has a non-breaking one, or a typist
# has lined things up with a tab. A tab that indents is refused: its width is anyone's guess.
_ODD_GAP = re.compile(
    r"(?<![ \t])[ \t]++(?=#|$)|^[ \xa0]*+(?:-[ \t\xa0]++)*+|(?<=\w:)[ \t\xa0]++",
    re.MULTILINE,
)
_TO_SPACES = str.maketrans("\t\xa0", "  ")
_JSON_TOKEN = re.compile(r'"[^"\\\n]*(?:\\.[^"\\\n]*)*"|[\[\]{}\n]|[^\s\[\]{},:"]+')
_JSON = json.JSONDecoder(strict=False)
_NULLS = ("", "~", "null", "Null", "NULL")
_SURROGATE = re.compile("[\ud800-\udfff]")


def parse_json(text: str, tree: TreeBuilder, max_values: int) -> None:
    # The standard parser judges the syntax. It gives no lines, so a second pass finds them.
    try:
        _JSON.decode(text)
    except json.JSONDecodeError as error:
        message = f"This is not valid JSON at column {error.colno}: {error.msg}."
        raise refuse(tree.name, error.lineno, "syntax", message, repairs.for_json(error)) from None
    except RecursionError:
        raise refuse(tree.name, None, "too-deep", f"It nests more than {MAX_DEPTH} deep.") from None
    except ValueError:
        raise refuse(tree.name, None, "syntax", "It holds a number with too many digits.") from None
    line, values = 1, 0
    for token in _JSON_TOKEN.findall(re.sub(r'"(?:[^"\\]|\\.)*"', _one_line, text)):
        if token == "\n":
            line += 1
        elif token in "]}":
            tree.close()
        elif (values := values + 1) > max_values:
            raise _too_many(max_values, tree, line)
        elif token in "[{":
            tree.open([] if token == "[" else {}, line)
        else:
            value = _whole(_JSON.decode(token), tree, line)
            if isinstance(value, str):
                tree.note(cuts.changed_by_escape(tree.name, line, token, value))
            tree.scalar(value, line)


def _one_line(string: re.Match[str]) -> str:
    """A string with its raw line breaks escaped, and put after it so that the count stays right."""
    return string[0].replace("\n", "\\n") + "\n" * string[0].count("\n")


def parse_yaml(text: str, tree: TreeBuilder, *, prose: bool = False) -> None:
    """Every scalar but null stays text, so `010`, `on` and `no` keep their spelling.

    `prose` says that the file's lists hold sentences, which a comma may have cut in two.
    """
    from ruamel.yaml import YAML
    from ruamel.yaml.error import YAMLError

    text = _ODD_GAP.sub(lambda gap: gap[0].translate(_TO_SPACES), text)
    if len(text) > MAX_VALUES:
        _count_quickly(text, tree)
    try:
        _build_yaml(_watched(YAML(typ="safe", pure=True).parse(text), text, tree, prose), tree)
    except YAMLError as error:
        mark = getattr(error, "problem_mark", None)
        problem = getattr(error, "problem", None) or str(error).splitlines()[0]
        line, message = mark.line + 1 if mark else None, f"This is not valid YAML: {problem}."
        raise refuse(tree.name, line, "syntax", message, repairs.for_yaml(error, text)) from None


def _count_quickly(text: str, tree: TreeBuilder) -> None:
    """libyaml reaches the limit thirty times as soon. It reads an older YAML, so it only counts."""
    import yaml

    values = depth = 0
    with suppress(yaml.YAMLError):
        for event in yaml.parse(text, yaml.CBaseLoader):
            values += isinstance(event, yaml.NodeEvent)
            depth += isinstance(event, yaml.CollectionStartEvent)
            depth -= isinstance(event, yaml.CollectionEndEvent)
            if depth > MAX_DEPTH:
                return
            if values > MAX_VALUES and event.start_mark:
                raise _too_many(MAX_VALUES, tree, event.start_mark.line + 1)


def _too_many(limit: int, tree: TreeBuilder, line: int) -> FileError:
    return refuse(tree.name, line, "too-large", f"It holds more than {limit:,} keys and values.")


def _watched(stream: Any, text: str, tree: TreeBuilder, prose: bool) -> Iterator[Any]:
    """The parser's events, up to the limit. Text that it has cut short is noted on the way."""
    from ruamel.yaml import events

    in_brackets, neighbour, values = [False], None, 0
    anchored, aliased = [], set()
    for event in stream:
        values += isinstance(event, events.NodeEvent)
        if values > MAX_VALUES:
            raise _too_many(MAX_VALUES, tree, event.start_mark.line + 1)
        if isinstance(event, events.AliasEvent):
            aliased.add(event.anchor)
        elif isinstance(event, events.ScalarEvent):
            if event.anchor:
                anchored.append(event)
            if event.style == '"':
                start, end = event.start_mark, event.end_mark
                typed = text[start.index : end.index]
                tree.note(cuts.changed_by_escape(tree.name, start.line + 1, typed, event.value))
                event.value = spelled_out(event.value)
        unquoted = isinstance(event, events.ScalarEvent) and not event.style
        if unquoted:
            cut = cuts.cut_by_comment(tree.name, text, neighbour, event)
            tree.note(cut or cuts.maybe_cut_by_comment(tree.name, text, event))
            if prose and neighbour and in_brackets[-1]:
                tree.note(cuts.cut_by_comma(tree.name, neighbour, event))
        elif isinstance(event, events.CollectionStartEvent):
            in_brackets.append(isinstance(event, events.SequenceStartEvent) and event.flow_style)
        elif isinstance(event, events.CollectionEndEvent):
            in_brackets.pop()
        neighbour = event if unquoted else None
        yield event
    for event in anchored:
        if event.anchor not in aliased:
            tree.note(cuts.cut_by_anchor(tree.name, event))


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
