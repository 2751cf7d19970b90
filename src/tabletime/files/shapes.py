"""Respells a file's data the way a type expects it, before pydantic validates it."""

import dataclasses
import re
from collections.abc import Mapping, Sequence
from functools import cache
from types import NoneType, UnionType
from typing import Annotated, Any, Literal, Union, get_args, get_origin, get_type_hints

from pydantic import BaseModel

from tabletime.files import repairs
from tabletime.files.names import (
    MOST_SUGGESTIONS,
    as_typed,
    by_fold,
    fold,
    match_name,
    suggestion,
    trimmed,
)
from tabletime.files.problems import Problem, Where, stop_if_hopeless
from tabletime.files.tree import duplicate_key

# Pydantic would read "1.000" as 1, where its writer may have meant a thousand.
_GROUPED_DIGITS = re.compile(r"[+-]?\d{1,3}([.,]\d{3})+")


class Respeller:
    """Field names and literals match in any case, text is trimmed, and a number can be text."""

    def __init__(
        self, file: str, lines: dict[Where, int], *, trim: bool, ignore_unknown: bool
    ) -> None:
        self._file = file
        self._lines = lines
        self._trim = trim
        self._ignore_unknown = ignore_unknown
        self.problems: list[Problem] = []
        self.respelled_lines: dict[Where, int] = {}

    def respell(self, data: Any, kind: Any, found: Where, where: Where) -> Any:
        """`found` is the value's place as the file spells it, and `where` as the type does."""
        if found in self._lines:
            self.respelled_lines[where] = self._lines[found]
        if not isinstance(kind, type):
            kind = _choose(_bare(kind), data)
        if not isinstance(data, dict | list):
            return self._scalar(data, kind, found)
        if isinstance(data, dict) and (fields := _fields(kind)):
            return self._mapping(data, found, where, fields, Any)
        origin, args = get_origin(kind), get_args(kind)
        if isinstance(data, dict) and origin in (dict, Mapping):
            return self._mapping(data, found, where, None, args[1])
        if isinstance(data, list) and origin in (list, tuple, set, frozenset, Sequence):
            fixed = origin is tuple and args[-1] is not Ellipsis and len(args) == len(data)
            return [
                self.respell(item, args[index if fixed else 0], (*found, index), (*where, index))
                for index, item in enumerate(data)
            ]
        return data

    def _mapping(
        self,
        data: dict[str, Any],
        found: Where,
        where: Where,
        fields: Mapping[str, Any] | None,
        rest: Any,
    ) -> dict[str, Any]:
        result: dict[str, Any] = {}
        seen: dict[str, int | None] = {}
        names = by_fold(tuple(fields or ()))
        for typed, value in data.items():
            stop_if_hopeless(self._file, self.problems)
            line = self._lines.get((*found, typed))
            key = self._text(typed) if fields is None else names.get(fold(typed))
            if key is None:
                if not self._ignore_unknown:
                    message = f'"{typed}" is no field here.'
                    slip = repairs.for_bare_key(typed) if value is None else None
                    helps = len(self.problems) < MOST_SUGGESTIONS
                    fix = slip or (suggestion(typed, fields or ()) if helps else None)
                    self.problems.append(Problem(self._file, line, "unknown-field", message, fix))
            elif fold(key) in seen and (fields or self._trim):
                self.problems.append(duplicate_key(self._file, key, seen[fold(key)], line))
            else:
                seen[fold(key)] = line
                kind = fields[key] if fields else rest
                result[key] = self.respell(value, kind, (*found, typed), (*where, key))
        return result

    def _scalar(self, data: Any, kind: Any, found: Where) -> Any:
        if kind is Any or data is None:
            return data
        if type(kind) is not type and get_origin(kind) is Literal:
            choices = {str(choice): choice for choice in get_args(kind)}
            return choices.get(match_name(str(data), choices) or "", data)
        if isinstance(data, str):
            data = self._text(data) if kind is str else as_typed(data)
        if kind is int and (isinstance(data, bool) or _GROUPED_DIGITS.fullmatch(str(data))):
            message = f'"{data}" could be read as more than one number.'
            fix = "Write a whole number in digits only."
            self.problems.append(
                Problem(self._file, self._lines.get(found), "ambiguous", message, fix)
            )
        return str(data) if kind is str and not isinstance(data, bool) else data

    def _text(self, text: str) -> str:
        return trimmed(text) if self._trim else text


def formats_of(kind: Any) -> tuple[str, ...]:
    """The formats that a type is the file of, from a field such as `format: Literal["x/1"]`."""
    field = _bare(_fields(kind).get("format"))
    return get_args(field) if get_origin(field) is Literal else ()


def _bare(kind: Any) -> Any:
    """A type without its `Annotated` and `NewType` wrappers."""
    while True:
        if get_origin(kind) is Annotated:
            kind = get_args(kind)[0]
        elif hasattr(kind, "__supertype__"):
            kind = kind.__supertype__
        else:
            return kind


@cache
def _class_fields(kind: type) -> Mapping[str, Any]:
    if issubclass(kind, BaseModel):
        kind.model_rebuild()
        return {field.alias or name: field.annotation for name, field in kind.model_fields.items()}
    if dataclasses.is_dataclass(kind):
        hints = get_type_hints(kind)
        return {field.name: hints[field.name] for field in dataclasses.fields(kind)}
    return {}


def _fields(kind: Any) -> Mapping[str, Any]:
    return _class_fields(kind) if isinstance(kind, type) and not get_origin(kind) else {}


def _members(kind: Any) -> list[Any]:
    if get_origin(kind) not in (Union, UnionType):
        return [kind]
    return [member for arg in get_args(kind) for member in _members(_bare(arg))]


def _choose(kind: Any, data: Any) -> Any:
    """The member of a union that the data looks most like."""
    members = [member for member in _members(kind) if member is not NoneType]
    if len(members) > 1:
        return max(members, key=lambda member: _likeness(member, data))
    return members[0] if members else kind


def _likeness(kind: Any, data: Any) -> int:
    origin = get_origin(kind)
    if fields := _fields(kind):
        if not isinstance(data, dict):
            return -1
        known = [(fields[key], data[typed]) for typed in data if (key := match_name(typed, fields))]
        # A matching tag, such as `type`, outweighs any number of shared field names.
        return len(known) + sum(
            100 * _likeness(field, value) for field, value in known if get_origin(field) is Literal
        )
    if origin in (dict, Mapping):
        return 0 if isinstance(data, dict) else -1
    if origin is Literal:
        return 2 if match_name(str(data), map(str, get_args(kind))) else 0
    if origin is not None:
        return 1 if isinstance(data, list) else -1
    return -1 if isinstance(data, dict | list) else int(type(data) is kind)
