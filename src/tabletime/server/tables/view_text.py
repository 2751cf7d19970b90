"""Views as JSON, piece by piece. Most pieces are the same for every seat, and as a move ago."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import MISSING, Field, fields, is_dataclass
from functools import cache
from typing import Any, get_args, get_origin
from weakref import ref

from tabletime.core.codec import adapter

_Serialiser = Callable[[Any], bytes]


class _Field:
    """One value of one of a view's fields. It is serialised at most once, and only if asked for."""

    __slots__ = ("items", "text", "value")

    def __init__(self, value: Any, earlier: "_Field | None") -> None:
        self.value = value
        self.text: str | None = None
        self.items: tuple[Sequence[object], list[str]] = earlier.items if earlier else ((), [])
        """The list as it last was serialised, and each item's text."""

    def equals(self, value: object) -> bool:
        # Comparing is far cheaper than serialising. The type tells True from 1.
        return type(self.value) is type(value) and self.value == value

    def item_texts(self, to_json: _Serialiser) -> list[str]:
        old, texts = self.items
        if old is not self.value:
            texts = [
                text if was is item or was == item else to_json(item).decode()
                for item, was, text in zip(self.value, old, texts, strict=False)
            ]
            texts += [to_json(item).decode() for item in self.value[len(texts) :]]
            self.items = self.value, texts
        return texts


class ViewText:
    """A text is used again only for an equal value, so no seat can be sent another's."""

    def __init__(self, kind: Any, view: Any, last: "ViewText | None" = None) -> None:
        """What `view` has in common with the `last` one, of whichever seat, is shared with it."""
        self.view = view
        self._to_json = adapter(kind).serializer.to_json
        self._whole: str | None = None
        self._changes: tuple[ref[ViewText], str] | None = None
        self._fields: dict[str, _Field] = {}
        self._item_serialisers = _item_serialisers(view.__class__)
        known = last._fields if last and type(last.view) is type(view) else {}
        for name in self._item_serialisers:
            value, field = getattr(view, name), known.get(name)
            if field is None or not (field.value is value or field.equals(value)):
                field = _Field(value, field)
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
                was, to_json = old._fields[name], self._item_serialisers[name]
                if was is field or was.equals(field.value):
                    continue
                if to_json and (indexes := _few_changed_items(was.value, field.value)):
                    changed = (f'"{n}":{to_json(field.value[n]).decode()}' for n in indexes)
                    items.append(f'"{name}":{{{",".join(changed)}}}')
                else:
                    replaced.append(field.text or self._text(name))
            text = f'"view":{{{",".join(filter(None, replaced))}}},"items":{{{",".join(items)}}}'
            self._changes = ref(old), text
        return self._changes[1]

    def _text(self, name: str) -> str:
        field = self._fields[name]
        if to_json := self._item_serialisers[name]:
            field.text = f'"{name}":[{",".join(field.item_texts(to_json))}]'
        else:
            field.text = self._to_json(self.view, include={name})[1:-1].decode()
        return field.text


def _few_changed_items(old: Sequence[object], new: Sequence[object]) -> list[int]:
    """Their indexes, if these lists are of one length and differ in at most half their items."""
    if len(old) != len(new):
        return []
    pairs = enumerate(zip(old, new, strict=True))
    changed = [n for n, (was, now) in pairs if was is not now and was != now]
    return changed if 2 * len(changed) <= len(new) else []


@cache
def _item_serialisers(kind: type) -> Mapping[str, _Serialiser | None]:
    """By field, for those that are plain lists. A view that is no dataclass is one piece."""

    def of(field: Field[Any]) -> _Serialiser | None:
        is_list = get_origin(field.type) is tuple and get_args(field.type)[1:] == (...,)
        # Pydantic reads settings from these two, such as that the field is never to be sent.
        if not is_list or field.metadata or field.default not in (MISSING, ()):
            return None
        return adapter(get_args(field.type)[0]).serializer.to_json

    return {field.name: of(field) for field in fields(kind)} if is_dataclass(kind) else {}
