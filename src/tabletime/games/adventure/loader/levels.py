"""Reads levels, their replacements and their locations, and lays out what has no position."""

from dataclasses import replace
from math import ceil, hypot

from tabletime.games.adventure.loader import written
from tabletime.games.adventure.loader.index import Index
from tabletime.games.adventure.loader.modes import Layers
from tabletime.games.adventure.loader.nodes import Node
from tabletime.games.adventure.model.adventure import SCENE_HEIGHT, SCENE_WIDTH
from tabletime.games.adventure.model.pieces import Location, Version

_UNPLACED = -1
_MOST_IN_A_ROW = 4


class LevelReader:
    def __init__(self, index: Index, layers: Layers) -> None:
        self._index = index
        self.nodes = index.gather("levels", layers.amended("levels"), "level", "version", "target")
        self._own: dict[str, dict[str, Node]] = {}
        for id, node in self.nodes.items():
            own = node.field("locations").pairs()
            kept = (item for item in own if not layers.is_removed("locations", item[0]))
            self._own[id] = index.gather("locations", kept, "location")
        self.versions: dict[str, Version] = {}
        self.locations: dict[str, Location] = {}

    def read(self) -> None:
        levels = {
            id: node.parse(written.Level) or written.Level(name=id)
            for id, node in self.nodes.items()
        }
        # First faces come first, since replacements inherit from them.
        for height, id in enumerate(sorted(levels, key=lambda id: bool(levels[id].replaces))):
            self.versions[id] = self._version(id, levels[id], height)
        for level in dict.fromkeys(location.level for location in self.locations.values()):
            self._lay_out({id: at for id, at in self.locations.items() if at.level == level})

    def _version(self, id: str, level: written.Level, height: int) -> Version:
        index = self._index
        base = index.optional("level", level.replaces) or id
        first = self.versions.get(base)
        if not level.name and not level.replaces:
            self.nodes[id].report("missing-field", f"level {id} has no name.", "Add `name`.")
        for number, node in self._own[id].items():
            self.locations[number] = self._location(number, node, base)
        height = height if level.height is None else level.height
        return Version(
            level=base,
            name=level.name or (first.name if first else id),
            text=level.text,
            height=first.height if first else height,
            color=index.optional("color", level.color) or (first.color if first else None),
            art=index.optional("art", level.art) or (first.art if first else None),
            locations=(*index.names("location", level.keep), *self._own[id]),
        )

    def _location(self, number: str, node: Node, level: str) -> Location:
        given = node.parse(written.Location) or written.Location(name=number)
        blank = Location(number, level, given.was or number, None, _UNPLACED, _UNPLACED, None)
        before = self.locations.get(given.was or "", blank)
        if before is blank and given.was and any(given.was in own for own in self._own.values()):
            message = f"location {number} takes the place of {given.was}, which comes after it."
            node.report("bad-level", message, "Write the earlier location first.")
        if not given.name and not given.was:
            node.report("missing-field", f"location {number} has no name.", "Add `name`.")
        if (given.x is None) != (given.y is None):
            node.report("missing-field", f"location {number} has half a position.", "Give x and y.")
        return Location(
            name=given.name or before.name,
            level=level,
            slot=before.slot,
            symbol=self._index.optional("symbol", given.symbol) or before.symbol,
            x=before.x if given.x is None else given.x,
            y=before.y if given.y is None else given.y,
            hidden=given.hidden,
        )

    def _lay_out(self, locations: dict[str, Location]) -> None:
        """Fill a grid with room for all, leaving out the cells nearest to placed locations."""
        loose = dict.fromkeys(at.slot for at in locations.values() if at.x == _UNPLACED)
        placed = {at.slot: at for at in locations.values() if at.slot not in loose}
        cells = _grid(len(loose) + len(placed))
        for at in placed.values():
            cells.remove(min(cells, key=lambda cell: hypot(cell[0] - at.x, cell[1] - at.y)))
        positions = dict(zip(loose, cells, strict=True))
        for id, at in locations.items():
            if at.x == _UNPLACED:
                x, y = positions[at.slot]
                self.locations[id] = replace(at, x=x, y=y)


def _grid(count: int) -> list[tuple[int, int]]:
    """Evenly spread points, in centred rows."""
    rows = ceil(count / max(_MOST_IN_A_ROW, ceil((count * SCENE_WIDTH / SCENE_HEIGHT) ** 0.5)))
    columns = ceil(count / rows)
    cells = []
    for index in range(count):
        row, column = divmod(index, columns)
        indent = (columns - min(columns, count - row * columns)) / 2
        x = SCENE_WIDTH * (indent + column + 0.5) / columns
        cells.append((round(x), round(SCENE_HEIGHT * (row + 0.75) / (rows + 0.5))))
    return cells
