"""Lays a mode's files over the rest, so that the two read as one adventure."""

from collections.abc import Iterator
from typing import Any

from tabletime.files import fold, match_name, suggestion
from tabletime.games.adventure.loader import outline
from tabletime.games.adventure.loader.index import Index
from tabletime.games.adventure.loader.nodes import Node
from tabletime.games.adventure.model.adventure import STORY

Item = tuple[str, Node]

_SETTINGS = outline.Story.model_fields.keys() - outline.Sections.model_fields.keys()


def declared_modes(settings: outline.Settings) -> dict[str, outline.Mode]:
    """The story comes first, whether it is named or not."""
    story = match_name(STORY, settings.modes)
    others = {id: mode for id, mode in settings.modes.items() if id != story}
    return {STORY: settings.modes[story] if story else outline.Mode(name="Story"), **others}


class Layers:
    """The files that every mode reads, and over them those of one mode."""

    def __init__(self, main: Node, others: list[Node], settings: outline.Settings, mode: str):
        self.modes = declared_modes(settings)
        self.mode = match_name(mode, self.modes) or STORY
        self.settings = settings
        self._base, self._top = [main], list[Node]()
        self._removals: dict[str, list[Item]] = {}
        self._unmatched: list[tuple[str, Item]] = []
        for file in others:
            if not match_name("mode", file.data):
                file.parse(outline.Sections)
                self._base.append(file)
            elif self._mode_of(file.field("mode")) == self.mode:
                self._add(file)

    def _mode_of(self, node: Node) -> str | None:
        typed, overlays = node.parse(str), [id for id in self.modes if id != STORY]
        if typed is not None and not match_name(typed, overlays):
            fix = suggestion(typed, overlays) or "Add it under `modes` in adventure.yaml."
            node.report("unknown-mode", f'"{typed}" is not a mode that files can change.', fix)
        return match_name(typed or "", overlays)

    def _add(self, file: Node) -> None:
        self._top.append(file)
        if (given := file.parse(outline.Overlay)) is None:
            return
        changed = {name: getattr(given, name) for name in given.model_fields_set & _SETTINGS}
        self.settings = self.settings.model_copy(update=changed)
        for section, ids in given.remove:
            items = [(id, file.field("remove").field(section)) for id in ids]
            self._removals.setdefault(section, []).extend(items)
            self._unmatched += [(section, item) for item in items]

    def is_removed(self, section: str, id: str, index: Index | None = None) -> bool:
        spelt = (lambda key: fold(index.key(key))) if index else fold
        found = [
            (section, it) for it in self._removals.get(section, ()) if spelt(it[0]) == spelt(id)
        ]
        self._unmatched = [removal for removal in self._unmatched if removal not in found]
        return bool(found)

    def report_idle_removals(self) -> None:
        for section, (id, node) in self._unmatched:
            message = f'"{id}" cannot be removed, as it is not among the {section}.'
            node.report("unknown-removal", message, "Correct the id, or leave it out.")

    def amended(self, section: str) -> Iterator[Item]:
        """A section of things. The mode changes the fields that it gives, and keeps the rest."""
        top = [
            (id, node, file.field(section))
            for file in self._top
            for id, node in _items(file, section)
        ]
        for id, node in (item for file in self._base for item in _items(file, section)):
            if self.is_removed(section, id):
                continue
            if (
                at := next((n for n, it in enumerate(top) if fold(it[0]) == fold(id)), None)
            ) is None:
                yield id, node
                continue
            typed, over, parent = top.pop(at)
            parent.data[over.at[-1]] = _merged(node.data, over.data)
            yield id, parent.field(typed)
        yield from ((id, node) for id, node, _ in top)

    def replaced(self, section: str, index: Index) -> Iterator[tuple[list[str], Node]]:
        """A section whose keys may list several ids. The mode replaces each item whole."""

        def keyed(files: list[Node]) -> list[tuple[list[str], Node]]:
            items = (item for file in files for item in _items(file, section))
            return [([index.key(id) for id in key.split(",")], node) for key, node in items]

        top = keyed(self._top)
        given = {fold(id) for ids, _ in top for id in ids}
        for ids, node in keyed(self._base):
            kept = (id for id in ids if not self.is_removed(section, id, index))
            yield [id for id in kept if fold(id) not in given], node
        yield from top

    def triggers(self) -> Iterator[Node]:
        for node in (node for file in self._base for node in file.field("triggers").items()):
            if not self.is_removed("triggers", str(node.field("read").data)):
                yield node
        yield from (node for file in self._top for node in file.field("triggers").items())


def _items(file: Node, section: str) -> list[Item]:
    return file.field(section).pairs()


def _merged(base: Any, top: Any, *, deep: bool = False) -> Any:
    """In the base's order, under the top's spellings, by which its lines are found."""
    if not isinstance(base, dict) or not isinstance(top, dict):
        return top
    merged = {}
    for key, value in base.items():
        if (typed := match_name(key, top)) is None:
            merged[key] = value
        elif deep or fold(key) == "locations":
            merged[typed] = _merged(value, top[typed], deep=not deep)
        else:
            merged[typed] = _parts(value, top[typed]) if fold(key) == "parts" else top[typed]
    return merged | {key: value for key, value in top.items() if key not in merged}


def _parts(base: Any, top: Any) -> Any:
    if not isinstance(base, dict) or not isinstance(top, dict):
        return top
    given = {id.strip() for key in top for id in key.split(",")}
    each = ((id.strip(), condition) for key, condition in base.items() for id in key.split(","))
    return {id: condition for id, condition in each if id not in given} | top
