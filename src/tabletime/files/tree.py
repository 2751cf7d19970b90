"""Builds plain data from a parser's events, keeping each value's line and enforcing the limits."""

from dataclasses import dataclass
from typing import Any

from tabletime.files.problems import FileError, Problem, Where, refuse

MAX_DEPTH = 64
MAX_ALIASED_VALUES = 20_000
MAX_ALIASED_TEXT = 1_000_000


@dataclass(slots=True)
class _Open:
    """A list or mapping that has not been closed yet."""

    value: Any
    where: Where
    key: str | None = None
    key_line: int = 0


class TreeBuilder:
    def __init__(self, name: str) -> None:
        self.name = name
        self.data: Any = None
        self.lines: dict[Where, int] = {}
        self.warnings: list[Problem] = []
        self.blanks: set[Where] = set()
        self._open: list[_Open] = []
        self._problems: list[Problem] = []
        self._aliased_values = 0
        self._aliased_text = 0

    def scalar(self, value: object, line: int, spelling: str | None = None) -> None:
        """Add a value, or a key where one is due. A key keeps its `spelling`, even "null"."""
        if self._wants_key():
            self._key(str(value) if spelling is None else spelling, line)
        else:
            where = self._place(value, line)
            if value is None and spelling == "":
                self.blanks.add(where)

    def open(self, value: list[Any] | dict[str, Any], line: int) -> None:
        if self._wants_key():
            message = "A key must be plain text, not a list or a mapping."
            raise refuse(self.name, line, "syntax", message, "Put it in quotes.")
        if len(self._open) >= MAX_DEPTH:
            raise refuse(self.name, line, "too-deep", f"It nests more than {MAX_DEPTH} deep.")
        self._open.append(_Open(value, self._place(value, line)))

    def close(self) -> Any:
        """Finish the innermost list or mapping, and return it."""
        value = self._open.pop().value
        if isinstance(value, dict) and "<<" in value:
            merged = value.pop("<<")
            for other in merged if isinstance(merged, list) else [merged]:
                if not isinstance(other, dict):
                    raise refuse(self.name, None, "syntax", '"<<" can only merge a mapping.')
                value.update({key: item for key, item in other.items() if key not in value})
        return value

    def repeat(self, value: Any, line: int) -> None:
        """Add a copy of an earlier value, for a YAML alias."""
        self._aliased_values += 1
        self._aliased_text += len(value) if isinstance(value, str) else 0
        if self._aliased_values > MAX_ALIASED_VALUES or self._aliased_text > MAX_ALIASED_TEXT:
            limit = f"{MAX_ALIASED_VALUES:,} values or {MAX_ALIASED_TEXT:,} characters"
            raise refuse(self.name, line, "too-many-aliases", f"Its aliases expand past {limit}.")
        if isinstance(value, dict | list):
            self.open(type(value)(), line)
            pairs = value.items() if isinstance(value, dict) else ((item,) for item in value)
            for pair in pairs:
                for part in pair:
                    self.repeat(part, line)
            self.close()
        else:
            self.scalar(value, line)

    def note(self, problem: Problem | None) -> None:
        """Keep a fault for `finish`, if there is one. The rest of the file can still be read."""
        if problem:
            (self._problems if problem.severity == "error" else self.warnings).append(problem)

    def finish(self) -> None:
        if self._problems:
            raise FileError(self._problems)

    def _wants_key(self) -> bool:
        return (
            bool(self._open)
            and isinstance(self._open[-1].value, dict)
            and self._open[-1].key is None
        )

    def _key(self, key: str, line: int) -> None:
        parent = self._open[-1]
        if key in parent.value:
            first = self.lines[*parent.where, key]
            self.note(duplicate_key(self.name, key, first, line))
        parent.key, parent.key_line = key, line

    def _place(self, value: object, line: int) -> Where:
        if not self._open:
            self.data, self.lines[()] = value, line
            return ()
        parent = self._open[-1]
        where: Where
        if parent.key is None:
            where = (*parent.where, len(parent.value))
            parent.value.append(value)
        else:
            where, line = (*parent.where, parent.key), parent.key_line
            parent.value[parent.key] = value
            parent.key = None
        self.lines.setdefault(where, line)
        return where


def duplicate_key(file: str, key: str, first: int | None, second: int | None) -> Problem:
    message = f'"{key}" is given twice, on lines {first} and {second}.'
    return Problem(file, second, "duplicate-key", message, "Keep one, or rename the other.")
