"""A value in a writer's file. Reading one notes its problems and carries on, within reason."""

from contextlib import suppress
from dataclasses import replace
from typing import Any, NamedTuple, TypeVar, cast

from tabletime.files import FileError, Problem, Source, match_name
from tabletime.files.names import trimmed
from tabletime.files.problems import stop_if_hopeless

T = TypeVar("T")


class Place(NamedTuple):
    file: str
    line: int | None

    def __str__(self) -> str:
        return f"{self.file}:{self.line}"


class Node(NamedTuple):
    source: Source
    at: tuple[str | int, ...]
    data: Any
    problems: list[Problem]

    @property
    def place(self) -> Place:
        return Place(self.source.name, self.source.line(*self.at))

    def report(self, code: str, message: str, fix: str | None) -> None:
        self.problems.append(self.source.problem(self.at, code, message, fix))
        stop_if_hopeless(self.source.name, self.problems)

    def field(self, name: str) -> "Node":
        """A field in any spelling. A missing one has no data, and this node's line."""
        key = match_name(name, self.data) if isinstance(self.data, dict) else None
        return self._child(name, None) if key is None else self._child(key, self.data[key])

    def items(self) -> list["Node"]:
        """A list's items. A lone value is a list of one."""
        if isinstance(self.data, list):
            return [self._child(index, item) for index, item in enumerate(self.data)]
        return [] if self.data is None else [self]

    def pairs(self) -> list[tuple[str, "Node"]]:
        if isinstance(self.data, dict):
            return [(key.strip(), self._child(key, value)) for key, value in self.data.items()]
        if self.data is not None:
            message = f'"{self.at[-1]}" should be a set of `id: value` lines.'
            self.report("bad-value", message, "Give each item an id, with no dash before it.")
        return []

    def parse(self, kind: type[T]) -> T | None:
        """None if it is too broken to use. A misspelt field is reported, but is not that broken."""
        if self.data is None:
            self.report("missing-field", f'"{self.at[-1]}" is empty.', "Fill it in, or remove it.")
            return None
        if kind is str and isinstance(self.data, str):
            return cast(T, trimmed(self.data))
        try:
            return self.source.parse(kind, at=self.at)
        except FileError as error:
            fix = 'See "The adventure format" in the docs for what belongs here.'
            self.problems.extend(replace(p, fix=p.fix or fix) for p in error.problems)
        stop_if_hopeless(self.source.name, self.problems)
        with suppress(FileError):
            return self.source.parse(kind, at=self.at, ignore_unknown=True)
        return None

    def _child(self, key: str | int, data: Any) -> "Node":
        return Node(self.source, (*self.at, key), data, self.problems)
