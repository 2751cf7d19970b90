"""Views as JSON, field by field. Most fields are the same for every seat, and as a move ago."""

from dataclasses import fields, is_dataclass
from functools import cache
from typing import Any
from weakref import ref

from tabletime.core.codec import adapter


class _Field:
    """One value of one of a view's fields. It is serialised at most once, and only if asked for."""

    __slots__ = ("text", "value")

    def __init__(self, value: object) -> None:
        self.value = value
        self.text: str | None = None

    def equals(self, value: object) -> bool:
        # Comparing is far cheaper than serialising. The type tells True from 1.
        return type(self.value) is type(value) and self.value == value


class ViewText:
    """A text is used again only for an equal value, so no seat can be sent another's."""

    def __init__(self, kind: Any, view: Any, last: "ViewText | None" = None) -> None:
        """What `view` has in common with the `last` one, of whichever seat, is shared with it."""
        self.view = view
        self._to_json = adapter(kind).serializer.to_json
        self._whole: str | None = None
        self._changes: tuple[ref[ViewText], str] | None = None
        self._fields: dict[str, _Field] = {}
        known = last._fields if last and type(last.view) is type(view) else {}
        for name in _field_names(view.__class__):
            value, field = getattr(view, name), known.get(name)
            if field is None or not (field.value is value or field.equals(value)):
                field = _Field(value)
            field.value = value
            self._fields[name] = field

    def whole(self) -> str:
        if self._whole is None:
            if self._fields:
                texts = [field.text or self._text(name) for name, field in self._fields.items()]
                self._whole = f"{{{','.join(filter(None, texts))}}}"
            else:
                self._whole = self._to_json(self.view).decode()
        return self._whole

    def changes_since(self, old: "ViewText") -> str | None:
        """The `view` and `items` of a `wire.ChangesFrame`, or None if the two differ in shape."""
        if not self._fields or type(old.view) is not type(self.view):
            return None
        if self._changes is None or self._changes[0]() is not old:
            replaced, items = [], []
            for name, field in self._fields.items():
                was = old._fields[name]
                if was is field or was.equals(field.value):
                    continue
                if indexes := _few_changed_items(was.value, field.value):
                    items.append(f'"{name}":{{{",".join(self._item(name, n) for n in indexes)}}}')
                else:
                    replaced.append(field.text or self._text(name))
            text = f'"view":{{{",".join(filter(None, replaced))}}},"items":{{{",".join(items)}}}'
            self._changes = ref(old), text
        return self._changes[1]

    def _text(self, name: str) -> str:
        text: str = self._to_json(self.view, include={name})[1:-1].decode()
        self._fields[name].text = text
        return text

    def _item(self, name: str, index: int) -> str:
        listed = self._to_json(self.view, include={name: {index}}).decode()
        return f'"{index}":{listed.partition("[")[2][:-2]}'


def _few_changed_items(old: Any, new: Any) -> list[int]:
    """Their indexes, if these are lists of one length that differ in at most half their items."""
    if type(old) is not tuple or type(new) is not tuple or len(old) != len(new):
        return []
    pairs = enumerate(zip(old, new, strict=True))
    changed = [n for n, (was, now) in pairs if was is not now and was != now]
    return changed if 2 * len(changed) <= len(new) else []


@cache
def _field_names(kind: type) -> tuple[str, ...]:
    """A view that is no dataclass has none, and comes in one piece."""
    return tuple(field.name for field in fields(kind)) if is_dataclass(kind) else ()
