"""Every id that the files declare, so that a name can be spelt in any way and still be found."""

import re
import unicodedata
from collections import defaultdict
from collections.abc import Iterable
from posixpath import normpath

from tabletime.files import Where, fold
from tabletime.games.adventure.loader.nodes import Node, Place
from tabletime.games.adventure.model.adventure import pair

_ID = re.compile(r"[^\s+,:/]{1,40}( [^\s+,:/]{1,40}){0,5}")
_BY_ENTRY = ("entries", "clues")


class Index:
    def __init__(self) -> None:
        self.places: dict[Where, Place] = {}
        self._ids: defaultdict[str, dict[str, str]] = defaultdict(dict)

    def declare(self, kind: str, id: str, means: str | None = None) -> None:
        self._ids[kind].setdefault(fold(id), means or id)

    def name(self, kind: str, typed: str) -> str:
        """The id that `typed` spells. An unknown one stays as it is, to be reported later."""
        if kind == "flag":
            self.declare(kind, typed)
        elif kind == "entry":
            typed = self.key(typed)
        elif kind == "art":
            typed = normpath(typed.replace("\\", "/"))
        return self._ids[kind].get(fold(typed), typed.strip())

    def optional(self, kind: str, typed: str | None) -> str | None:
        return self.name(kind, typed) if typed else None

    def names(self, kind: str, typed: Iterable[str]) -> tuple[str, ...]:
        return tuple(self.name(kind, each) for each in typed)

    def key(self, typed: str) -> str:
        """An entry's key, with a combination in its one order."""
        parts = [self.name("target", part) for part in typed.split("+")]
        return pair(*parts) if len(parts) == 2 else "+".join(parts)

    def claim(self, section: str, id: str, node: Node) -> bool:
        """Note where an id is defined. False, and a report, if it is malformed or taken."""
        if not all(_ID.fullmatch(part) for part in id.split("+" if section in _BY_ENTRY else "\n")):
            node.report("bad-id", f'"{id[:60]}" cannot be an id.', "Use letters, digits, - and _.")
            return False
        if first := self._ids[section].get(fold(id)):
            message = f'"{id}" is defined twice: here, and at {self.places[section, first]}.'
            node.report("duplicate-id", message, "Keep one, or rename the other.")
            return False
        self.declare(section, id)
        self.places[section, id] = node.place
        if section != "entries" and isinstance(node.data, dict):
            self.places.update({(section, id, fold(key)): at.place for key, at in node.pairs()})
        return True

    def gather(
        self, section: str, items: Iterable[tuple[str, Node]], *kinds: str
    ) -> dict[str, Node]:
        """A section's items, each declared as these kinds of name."""
        found = {}
        for typed, node in items:
            id = unicodedata.normalize("NFC", typed)
            if self.claim(section, id, node):
                found[id] = node
                for kind in kinds:
                    self.declare(kind, id)
        return found
