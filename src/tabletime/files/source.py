"""A file that has been read: its data, the line of each value, and its reading as a type."""

import logging
from collections.abc import Iterable
from functools import lru_cache
from pathlib import Path
from typing import Any, Literal, TypeVar, overload

from pydantic import ValidationError

from tabletime.core.codec import adapter
from tabletime.core.words import counted
from tabletime.files.names import fold
from tabletime.files.problems import Fault, FileError, Problem, Where, refuse
from tabletime.files.shapes import Respeller, formats_of
from tabletime.files.syntax import parse_json, parse_yaml
from tabletime.files.text import MAX_BYTES, decode, load_bytes
from tabletime.files.tree import TreeBuilder

T = TypeVar("T")

# A script's comment is neither syntax, and JSON's message has the repair for it.
_JSON_OPENINGS = ("{", "[", "//", "/*")
_LONGEST_QUOTE = 60
_MOST_LOGGED = 10
_PLAIN_WORDS = {
    "int_parsing": "a whole number",
    "int_type": "a whole number",
    "int_from_float": "a whole number",
    "float_parsing": "a number",
    "bool_parsing": "true or false",
    "bool_type": "true or false",
    "string_type": "text",
    "list_type": "a list",
    "tuple_type": "a list",
    "dict_type": "a set of `name: value` lines",
    "model_type": "a set of `name: value` lines",
    "dataclass_type": "a set of `name: value` lines",
}


class Source:
    """`data` is dicts, lists, None and text. Only JSON also gives numbers and booleans."""

    def __init__(
        self, name: str, data: Any, lines: dict[Where, int], blanks: Iterable[Where] = ()
    ) -> None:
        self.name = name
        self.data = data
        self._lines = dict(lines)
        self.warnings: tuple[Problem, ...] = ()
        """Text that was read, but perhaps not as its writer meant."""
        self.blank_lines = frozenset(lines[where] for where in blanks)
        """Where a value was left blank, which reads as None just as `null` does."""

    def line(self, *where: str | int) -> int | None:
        """The line of a value, or of the nearest thing around it. After `parse`, field names work
        whatever their spelling in the file."""
        return self._lines.get(where) or self._lines.get(self._nearest(where))

    def problem(
        self,
        where: Where,
        code: str,
        message: str,
        fix: str | None = None,
        severity: Literal["error", "warning"] = "error",
    ) -> Problem:
        return Problem(self.name, self.line(*where), code, message, fix, severity)

    def error(self, faults: Iterable[Fault]) -> FileError:
        """The error to raise for these faults, each with its line."""
        problems = []
        for where, code, message, fix, same_as, _ in faults:
            first = f" The first is on line {self.line(*same_as)}." if same_as else ""
            problems.append(self.problem(where, code, message + first, fix))
        return _in_line_order(problems)

    def check_format(self, *formats: str) -> None:
        """Refuse a file that names another format. Its other faults would only mislead."""
        known, wanted = set(map(fold, formats)), '" and "'.join(formats)
        for key, found in self.data.items() if isinstance(self.data, dict) else ():
            if fold(key) == "format" and isinstance(found, str) and fold(found) not in known:
                message = f'The format is {_quote(found)}, and this version reads "{wanted}".'
                same_kind = fold(found).partition("/")[0] == fold(wanted).partition("/")[0]
                newer, other = "If it is a newer one, upgrade Tabletime.", "Is it the right file?"
                raise self.error([Fault((key,), "format", message, newer if same_kind else other)])

    @overload
    def parse(
        self, kind: type[T], *, at: Where = (), trim: bool = True, ignore_unknown: bool = False
    ) -> T: ...
    @overload
    def parse(
        self, kind: Any, *, at: Where = (), trim: bool = True, ignore_unknown: bool = False
    ) -> Any: ...
    def parse(
        self, kind: Any, *, at: Where = (), trim: bool = True, ignore_unknown: bool = False
    ) -> Any:
        """Read the data, or the part of it `at` a place, as a dataclass, a pydantic model or a
        container of them. Raises `FileError` with the faults."""
        if not at and (wanted := formats_of(kind)):
            self.check_format(*wanted)
        data = self.data
        for step in at:
            data = data[step]
        respeller = Respeller(self.name, self._lines, trim=trim, ignore_unknown=ignore_unknown)
        data = respeller.respell(data, kind, at, at)
        for where, line in respeller.respelled_lines.items():
            self._lines.setdefault(where, line)
        problems = respeller.problems
        try:
            value = adapter(kind).validate_python(data)
        except ValidationError as invalid:
            problems += [self._from_fault(fault, at) for fault in invalid.errors()]
        if problems:
            raise _in_line_order(dict.fromkeys(problems))
        return value

    def _nearest(self, where: Where) -> Where:
        found: Where = ()
        for step in where:
            # Pydantic's paths also name the members of unions, which the file does not.
            if (*found, step) in self._lines:
                found = (*found, step)
        return found

    def _from_fault(self, fault: Any, at: Where) -> Problem:
        where = (*at, *fault["loc"])
        known = self._nearest(where)
        if fault["type"] == "missing":
            return self.problem(where, "missing-field", f'"{where[-1]}" is missing.', "Add it.")
        key = next((f'"{step}"' for step in reversed(known) if isinstance(step, str)), "The file")
        if wanted := _PLAIN_WORDS.get(fault["type"]):
            message = f"{key} should be {wanted}, but it is {_quote(fault['input'])}."
        elif fault["type"].endswith(("too_short", "too_long")):
            message = f"{key} should have {_length_wanted(fault)}."
        elif fault["msg"].startswith("Input should"):
            message = (
                f"{key}{fault['msg'].removeprefix('Input')}, but it is {_quote(fault['input'])}."
            )
        else:
            message = f"{key}: {fault['msg'].removeprefix('Value error, ').rstrip('.')}."
        return self.problem(where, "bad-value", message)


def _in_line_order(problems: Iterable[Problem]) -> FileError:
    return FileError(sorted(problems, key=lambda problem: problem.line or 0))


def _length_wanted(fault: Any) -> str:
    unit = "character" if isinstance(fault["input"], str) else "item"
    if most := fault["ctx"].get("max_length"):
        return f"at most {counted(most, unit)}"
    return f"at least {counted(fault['ctx']['min_length'], unit)}"


def _quote(value: object) -> str:
    if isinstance(value, dict | list):
        return "a list" if isinstance(value, list) else "a set of `name: value` lines"
    return "empty" if value is None else f'"{str(value)[:_LONGEST_QUOTE]}"'


def read_path(path: Path, name: str | None = None, max_bytes: int = MAX_BYTES) -> Source:
    """Read a file. Messages call it `name`, by default its path."""
    return read_bytes(load_bytes(path, name, max_bytes), name or str(path), max_bytes)


def read_bytes(data: bytes, name: str, max_bytes: int = MAX_BYTES) -> Source:
    return read_text(decode(data, name, max_bytes), name)


def read_text(text: str, name: str) -> Source:
    """Text that opens like JSON is JSON, unless its name says YAML. The rest is YAML."""
    tree = TreeBuilder(name)
    is_json = text.lstrip().startswith(_JSON_OPENINGS) and not name.lower().endswith(
        (".yaml", ".yml")
    )
    if is_json:
        parse_json(text, tree)
    else:
        parse_yaml(text, tree)
    tree.finish()
    if tree.data is None:
        raise refuse(name, None, "empty", "The file is empty.")
    source = Source(name, tree.data, tree.lines, tree.blanks)
    source.warnings = tuple(tree.warnings)
    log_warnings(source.warnings)
    return source


def log_warnings(warnings: tuple[Problem, ...]) -> None:
    _log_once(warnings[:_MOST_LOGGED])


@lru_cache(maxsize=64)
def _log_once(warnings: tuple[Problem, ...]) -> None:
    """Starting a game reads its file several times."""
    for warning in warnings:
        logging.getLogger(__name__).warning("%s", warning)
