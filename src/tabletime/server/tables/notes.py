"""Merges one device's edit of a seat's notes into what another may have stored meanwhile."""

import json
from typing import Any


def merge(base: Any, edited: Any, stored: Any, *, prose: bool) -> Any:
    """`stored`, with the changes that led from `base` to `edited`. All three are JSON data.

    Objects merge by key, lists as sets of items, and strings by line if they are `prose`. Where
    both sides have changed one value otherwise, the stored one stays: a late edit is likely older.
    """
    if edited in (base, stored):
        return stored
    if stored == base:
        return edited
    old: Any = base if type(base) is type(edited) else None
    match edited, stored:
        case dict(), dict():
            merged = {
                key: merge((old or {}).get(key), edited.get(key), stored.get(key), prose=prose)
                for key in stored | edited
            }
            shared = edited.keys() & stored.keys()
            return {key: new for key, new in merged.items() if new is not None or key in shared}
        case list(), list():
            return _merge_items(old or [], edited, stored)
        case str(), str() if prose:
            lines = (text.splitlines() for text in (old or "", edited, stored))
            return "\n".join(_merge_items(*lines))
    return stored


def _merge_items(base: list[Any], edited: list[Any], stored: list[Any]) -> list[Any]:
    before, after, there = (set(map(_text, items)) for items in (base, edited, stored))
    removed, added = before - after, after - before - there
    kept = [item for item in stored if _text(item) not in removed]
    return kept + [item for item in edited if _text(item) in added]


def _text(item: object) -> str:
    return json.dumps(item, sort_keys=True)
