"""The two syntaxes. Both feed one tree builder, so they share its lines, limits and messages."""

import json
import re
from collections.abc import Iterator
from typing import Any

from tabletime.files import cuts, repairs
from tabletime.files.names import spelled_out
from tabletime.files.problems import FileError, refuse
from tabletime.files.tree import MAX_DEPTH, TreeBuilder

# The size limit alone would let a dense file hold the reader for long.
MAX_VALUES = 50_000
_LONG_YAML = 16 * 1024

# libyaml reads YAML 1.1. It would misread `&c.` and `{key:}`, so it gets stand-ins for their marks.
_AMPERSAND, _COLON = "\uf8f0", "\uf8f1"
_ODD_AMPERSAND = re.compile(r"&(?<![^\s\[{,]&)(?=[A-Za-z0-9_-]*+[^\s,\[\]{}])")
_ODD_COLON = re.compile(r":(?<=\w:)(?=[,?\[\]{}])")
_ANCHORED_WORDS = re.compile(r"&([^\s,\[\]{}]+) +(\w.*)", re.DOTALL)
# It counts more marks as line breaks, and `[?` as a key. Nor may the text hold the stand-ins.
_READ_OTHERWISE = re.compile(
    r"[\x85\u2028\u2029\ufeff\ud800-\udfff\uf8f0\uf8f1]|\\[uU]0*[fF]8[fF]|[\[{,]\s*+\?"
)
# It refuses `[:b]`, an empty key, `[?]`, a directive, and a character escaped in two halves.
_NEWER_SYNTAX = re.compile(r":[,?\[\]{}]|(?:^|[\s\[{,?]):|\? *[,\]]|^%|\\u[dD][89abAB]")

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


def parse_json(text: str, tree: TreeBuilder) -> None:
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
    line = 1
    for token in _JSON_TOKEN.findall(re.sub(r'"(?:[^"\\]|\\.)*"', _one_line, text)):
        if token == "\n":
            line += 1
        elif token in "]}":
            tree.close()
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
    if "\t" in text or "\xa0" in text:
        text = _ODD_GAP.sub(lambda gap: gap[0].translate(_TO_SPACES), text)
    if stream := _parsed_quickly(text, tree):
        import yaml

        _build_yaml(_watched(stream, yaml, text, tree, prose), yaml, tree)
        return
    from ruamel.yaml import YAML, events
    from ruamel.yaml.error import YAMLError

    try:
        stream = YAML(typ="safe", pure=True).parse(text)
        _build_yaml(_watched(stream, events, text, tree, prose), events, tree)
    except YAMLError as error:
        raise _not_yaml(error, text, tree) from None


def _parsed_quickly(text: str, tree: TreeBuilder) -> list[Any] | None:
    """libyaml's events. It is many times quicker, but gives None where YAML 1.2 may differ."""
    import yaml

    stream, values, depth = [], 0, 0
    masked = _ODD_COLON.sub(_COLON, _ODD_AMPERSAND.sub(_AMPERSAND, text))
    try:
        for event in yaml.parse(masked.encode(errors="replace"), yaml.CBaseLoader):
            stream.append(event)
            values += isinstance(event, yaml.NodeEvent)
            depth += isinstance(event, yaml.CollectionStartEvent)
            depth -= isinstance(event, yaml.CollectionEndEvent)
            if depth > MAX_DEPTH:
                break
            if values > MAX_VALUES and event.start_mark:
                raise _too_many(tree, event.start_mark.line + 1)
    except yaml.YAMLError as error:
        mark = getattr(error, "problem_mark", None)
        # The slow parser's messages are better, and worth a short wait.
        if (
            mark is None
            or len(text) <= _LONG_YAML
            or masked != text
            or _READ_OTHERWISE.search(text)
        ):
            return None
        line = text.split("\n")[mark.line :][:1]
        if "tab character" in str(error) or any(map(_NEWER_SYNTAX.search, line)):
            return None
        raise _not_yaml(error, text, tree) from None
    if _READ_OTHERWISE.search(text):
        return None
    scalars = (event for event in stream if isinstance(event, yaml.ScalarEvent))
    return stream if masked == text or all(map(_unmask, scalars)) else None


def _unmask(scalar: Any) -> bool:
    """Put its marks back. False if it starts with an anchor that labels more than plain words."""
    is_anchored = not scalar.style and scalar.value.startswith(_AMPERSAND)
    scalar.value = scalar.value.replace(_AMPERSAND, "&").replace(_COLON, ":")
    if not is_anchored:
        return True
    if scalar.anchor or scalar.tag or not (words := _ANCHORED_WORDS.fullmatch(scalar.value)):
        return False
    scalar.anchor, scalar.value = words.groups()
    return True


def _not_yaml(error: Exception, text: str, tree: TreeBuilder) -> FileError:
    mark = getattr(error, "problem_mark", None)
    problem = getattr(error, "problem", None) or str(error).splitlines()[0]
    line, message = mark.line + 1 if mark else None, f"This is not valid YAML: {problem}."
    return refuse(tree.name, line, "syntax", message, repairs.for_yaml(error, text))


def _too_many(tree: TreeBuilder, line: int) -> FileError:
    message = f"It holds more than {MAX_VALUES:,} keys and values."
    return refuse(tree.name, line, "too-large", message)


def _watched(stream: Any, events: Any, text: str, tree: TreeBuilder, prose: bool) -> Iterator[Any]:
    """The parser's events, up to the limit. Text that it has cut short is noted on the way."""
    in_brackets, neighbour, values = [False], None, 0
    anchored, aliased = [], set()
    for event in stream:
        values += isinstance(event, events.NodeEvent)
        if values > MAX_VALUES:
            raise _too_many(tree, event.start_mark.line + 1)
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
            if not event.value or text.startswith(" #", event.end_mark.index):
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


def _build_yaml(stream: Any, events: Any, tree: TreeBuilder) -> None:
    """`events` is the module with the parser's event classes."""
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
        elif getattr(event, "tag", None) is not None and not str(event.tag).endswith(":str"):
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
    if not isinstance(value, str) or value.isascii() or not _SURROGATE.search(value):
        return value
    try:
        return value.encode("utf-16", "surrogatepass").decode("utf-16")
    except UnicodeDecodeError:
        raise refuse(tree.name, line, "encoding", "A \\u escape spells half a character.") from None
