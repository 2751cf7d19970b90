"""Views as JSON, field by field. Most fields are the same for every seat, and as a move ago."""

from dataclasses import fields, is_dataclass
from functools import cache
from typing import Any

from tabletime.core.codec import adapter

Members = dict[str, str]
"""A JSON object in pieces: each key, with its `"key":value` text."""


def joined(members: Members) -> str:
    return f"{{{','.join(filter(None, members.values()))}}}"


class ViewEncoder:
    """A text is used again only for an equal value, so no seat can be sent another's."""

    def __init__(self, kind: Any) -> None:
        self._to_json = adapter(kind).serializer.to_json
        self._type: type | None = None
        self._last: dict[str, tuple[object, str]] = {}

    def encode(self, view: Any) -> Members | str:
        """A view that is no dataclass comes in one piece."""
        kind: type = type(view)
        names = _field_names(kind)
        if not names:
            return self._to_json(view).decode()
        if kind is not self._type:
            self._type, self._last = kind, {}
        members, last = {}, self._last
        for name in names:
            value, known = getattr(view, name), last.get(name)
            if known is None or known[0] is not value:
                # Comparing is far cheaper than serialising. The type tells True from 1.
                if known and type(known[0]) is type(value) and known[0] == value:
                    text = known[1]
                else:
                    text = self._to_json(view, include={name})[1:-1].decode()
                known = last[name] = value, text
            members[name] = known[1]
        return members


@cache
def _field_names(kind: type) -> tuple[str, ...]:
    return tuple(field.name for field in fields(kind)) if is_dataclass(kind) else ()
