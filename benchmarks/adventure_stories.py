"""Generates adventures of any size. One wing is about as large as Monochrome."""

import json
from pathlib import Path
from random import Random
from typing import Any

CAST = ("ann", "bob", "cy", "di")
_LEVELS, _ROOMS = 14, 5
_ZONES = 3
_MAIN_PUZZLES, _SIDE_PUZZLES = 2, 7
_REPLIES = 175

Section = dict[str, Any]


class _Wing:
    """Zones of levels. Each zone's puzzles give the key to the next, and points on the side."""

    def __init__(self, number: int, is_last: bool, rng: Random) -> None:
        self._number, self._rng = number, rng
        self.levels: Section = {}
        self.elevators: Section = {}
        self.cards: Section = {}
        self.entries: dict[str, list[Any]] = {}
        self.triggers: list[Any] = []
        self._tools: list[str] = []
        zones = [self._zone(zone) for zone in range(_ZONES)]
        for zone, rooms in enumerate(zones):
            key = self._chain(rooms, _MAIN_PUZZLES)
            onward = f"lift-{number}-{zone + 1}" if zone + 1 < _ZONES else f"lift-{number + 1}-0"
            opens = {"end": "out"} if is_last and zone + 1 == _ZONES else {"unlock": onward}
            self.entries[f"{key}+{rng.choice(rooms)}"] = ["It opens.", {"box": key}, opens]
            for _ in range(_SIDE_PUZZLES // 2):
                self.cards[self._chain(rooms, _SIDE_PUZZLES // 2)]["points"] = 3
            self._menu(rng.choice(rooms))
        self._trap(rng.choice(zones[1]))
        for _ in range(_REPLIES):
            self.entries.setdefault(
                f"{rng.choice(self._tools)}+{rng.choice(zones[0])}", ["No use."]
            )

    def _zone(self, zone: int) -> list[str]:
        rooms, ids = [], []
        for level in range(zone, _LEVELS, _ZONES):
            numbers = [str(100_000 + self._number * 1000 + level * 10 + n) for n in range(_ROOMS)]
            places = {n: {"name": "Room", "symbol": self._rng.choice(CAST)} for n in numbers}
            ids.append(f"W{self._number}-{level}")
            self.levels[ids[-1]] = {"name": "Floor", "locations": places}
            self.entries |= {n: [{"if": "first", "then": "New.", "else": "Old."}] for n in numbers}
            rooms += numbers
        stops = list(dict.fromkeys([f"W{max(0, self._number - (zone == 0))}-0", *ids]))
        self.elevators[f"lift-{self._number}-{zone}"] = {
            "stops": stops,
            "open": self._number == zone == 0,
        }
        return rooms

    def _card(self, **fields: Any) -> str:
        id = str(1000 + self._number * 200 + len(self.cards))
        self.cards[id] = {"name": "Thing", **fields}
        return id

    def _found(self, rooms: list[str]) -> str:
        card = self._card()
        self.entries[self._rng.choice(rooms)].append({"take": card})
        self._tools.append(card)
        return card

    def _chain(self, rooms: list[str], length: int) -> str:
        """Each step uses a card up: with a new find, or at a location."""
        card = self._found(rooms)
        for _ in range(length):
            spent = [card, self._found(rooms)] if self._rng.random() < 0.8 else [card]
            key = "+".join(spent if len(spent) == 2 else [card, self._rng.choice(rooms)])
            card = self._card()
            self.entries[key] = ["It works.", {"box": spent}, {"take": card}]
        return card

    def _menu(self, room: str) -> None:
        menu, prize = f"menu-{room}", self._card(points=2)
        options = [
            {"option": "Force it", "alarm": 2, "goto": menu},
            {"option": "Pick it", "if": {"holds": self._tools[-1]}, "take": prize},
            {"option": "Leave"},
        ]
        self.entries[menu] = [{"choose": options}]
        self.entries[room].append({"goto": menu})

    def _trap(self, room: str) -> None:
        """It pins its victim until a tool or a major alarm frees them."""
        self.trap = self._card(bound=True, blocks="move")
        self.entries[room].insert(0, {"take": self.trap})
        self.entries[f"{self._rng.choice(self._tools)}+{self.trap}"] = [{"restack": self.trap}]
        self.triggers.append({"when": "turn-start", "if": {"holds": self.trap}, "read": "rattle"})


def write_adventure(folder: Path, wings: int, seed: int = 1) -> None:
    rng = Random(seed)
    built = [_Wing(number, number == wings - 1, rng) for number in range(wings)]
    files: dict[str, Section] = {
        "adventure": {
            "format": "tabletime-adventure/1",
            "title": f"{wings} wings",
            "start": "W0-0",
            "alarm": {"entry": "999"},
            "characters": {who: {"name": who, "cards": f"tell-{who}"} for who in CAST},
            "symbols": {who: {"name": who} for who in CAST},
            "cards": {f"tell-{who}": {"name": who, "bound": True, "symbol": who} for who in CAST},
            "entries": {"999": {"restack": [wing.trap for wing in built]}, "rattle": {"alarm": 1}},
            "endings": {"out": {"title": "Out"}},
        }
    }
    for number, wing in enumerate(built):
        sections = ("levels", "elevators", "cards", "entries", "triggers")
        files[f"wing-{number:03}"] = {section: getattr(wing, section) for section in sections}
    for name, data in files.items():
        (folder / f"{name}.yaml").write_text(json.dumps(data, indent=1), encoding="utf-8")
