"""A file that has been read: its data, the line of each value, and its reading as a type."""

from pathlib import Path
from typing import Any, Literal, TypeVar, overload

from pydantic import ValidationError

from tabletime.core.codec import adapter
from tabletime.files.problems import FileError, Problem, refuse
from tabletime.files.shapes import Respeller
from tabletime.files.syntax import parse_json, parse_yaml
from tabletime.files.text import MAX_BYTES, decode, load_bytes
from tabletime.files.tree import TreeBuilder, Where

T = TypeVar("T")

_LONGEST_QUOTE = 60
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

    def __init__(self, name: str, data: Any, lines: dict[Where, int]) -> None:
        self.name = name
        self.data = data
        self._lines = lines

    def line(self, *where: str | int) -> int | None:
        """The line of a value, or of the nearest thing around it. After `parse`, field names work
        whatever their spelling in the file."""
        return self._lines.get(self._nearest(where))

    def problem(
        self,
        where: Where,
        code: str,
        message: str,
        fix: str | None = None,
        severity: Literal["error", "warning"] = "error",
    ) -> Problem:
        return Problem(self.name, self.line(*where), code, message, fix, severity)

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
        container of them. Raises `FileError` with every fault."""
        data = self.data
        for step in at:
            data = data[step]
        respeller = Respeller(self.name, self._lines, trim=trim, ignore_unknown=ignore_unknown)
        data = respeller.respell(data, kind, at, at)
        self._lines = respeller.respelled_lines | self._lines
        problems = respeller.problems
        try:
            value = adapter(kind).validate_python(data)
        except ValidationError as invalid:
            problems += [self._from_fault(fault, at) for fault in invalid.errors()]
        if problems:
            raise FileError(sorted(dict.fromkeys(problems), key=lambda problem: problem.line or 0))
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
        elif fault["msg"].startswith("Input should"):
            message = (
                f"{key}{fault['msg'].removeprefix('Input')}, but it is {_quote(fault['input'])}."
            )
        else:
            message = f"{key}: {fault['msg'].removeprefix('Value error, ').rstrip('.')}."
        return self.problem(where, "bad-value", message)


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
    """Text that opens with a bracket is JSON, unless its name says YAML. The rest is YAML."""
    tree = TreeBuilder(name)
    is_json = text.lstrip()[:1] in ("{", "[") and not name.lower().endswith((".yaml", ".yml"))
    (parse_json if is_json else parse_yaml)(text, tree)
    tree.finish()
    if tree.data is None:
        raise refuse(name, None, "empty", "The file is empty.")
    return Source(name, tree.data, tree.lines)
