"""Finds every name that points at nothing."""

from collections.abc import Collection, Iterator

from tabletime.files import Fault, Where, suggestion
from tabletime.games.adventure.model import script
from tabletime.games.adventure.model.adventure import Adventure
from tabletime.games.adventure.model.script import Condition, Op

KIND_NAMED = {
    "holds": "card",
    "in_play": "card",
    "in_stack": "card",
    "boxed": "card",
    "restack": "card",
    "box": "card",
    "flag": "flag",
    "set": "flag",
    "clear": "flag",
    "read": "entry",
    "from_chapter": "chapter",
    "end_chapter": "chapter",
    "actor": "character",
    "in_team": "character",
    "actor_on": "level",
    "anyone_on": "level",
    "showing": "version",
    "swap": "version",
    "unlocked": "elevator",
    "unlock": "elevator",
    "found": "hidden-location",
    "find": "hidden-location",
}
"""What each test and verb names."""

# For each kind of name: what a writer calls it, and how to make one.
_KINDS = {
    "card": ("a card", "Add it under `cards`."),
    "flag": ("a flag that any entry sets", "Add a `set` step for it."),
    "entry": ("an entry", "Add it under `entries`."),
    "chapter": ("a chapter", "Add it to `chapters`."),
    "character": ("a character", "Add them under `characters`."),
    "level": ("a level", "Add it under `levels`."),
    "version": ("a level or a replacement", "Add it under `levels`."),
    "elevator": ("an elevator", "Add it under `elevators`."),
    "location": ("a location", "Add it to a level."),
    "number": ("a location number", "Add it to a level."),
    "hidden-location": ("a hidden location", "Give the location a `hidden` label."),
    "topic": ("a card or a location number", "Remove these hints."),
    "target": ("a card, a location number or a level", "Add it, or correct the key."),
    "symbol": ("a symbol", "Add it under `symbols`."),
    "color": ("a color", "Add it under `colors`."),
    "code": ("a location with a code", "Add it under `codes`."),
    "ending": ("an ending", "Add it under `endings`."),
    "art": ("an SVG file in this folder", "Add the file."),
}
_SINGULAR = {"entries": "entry", "hints": "the hint for", "codes": "the code at"}

Reference = tuple[Where, str, str | None]


def unknown_names(adventure: Adventure) -> Iterator[Fault]:
    known = _known(adventure)
    for where, kind, name in _references(adventure):
        if name is None or name in known[kind]:
            continue
        what, how = _KINDS[kind]
        if kind == "level" and name in adventure.versions:
            fix = f'It is a replacement. Name its level, "{adventure.versions[name].level}".'
        else:
            fix = suggestion(name, known[kind]) or how
        message = f'{subject(where)} names "{name}", which is not {what}.'
        yield Fault(where, f"unknown-{kind}", message, fix, missing=name)


def art_uses(adventure: Adventure) -> list[tuple[Where, str]]:
    return [(where, name) for where, kind, name in _references(adventure) if kind == "art" and name]


def subject(where: Where) -> str:
    """Such as "entry 204"."""
    section = str(where[0])
    if len(where) == 1 or section == "alarm":
        return f"`{section}`"
    if section in ("triggers", "parts"):
        return f"a {section.removesuffix('s')}"
    return f"{_SINGULAR.get(section, section.removesuffix('s'))} {where[1]}"


def _known(a: Adventure) -> dict[str, Collection[str]]:
    return {
        "card": a.cards,
        "flag": dict.fromkeys(a.targets("set")),
        "entry": a.entries,
        "chapter": [str(number + 1) for number in range(len(a.chapters))],
        "character": a.characters,
        "level": a.levels,
        "version": a.versions,
        "elevator": a.elevators,
        "location": a.locations,
        "number": a.numbers,
        "hidden-location": [id for id, location in a.locations.items() if location.hidden],
        "topic": dict.fromkeys([*a.cards, *a.numbers]),
        "target": dict.fromkeys([*a.cards, *a.numbers, *a.levels]),
        "symbol": a.symbols,
        "color": a.colors,
        "code": a.codes,
        "ending": a.endings,
        "art": a.art,
    }


def _references(a: Adventure) -> Iterator[Reference]:
    yield ("start",), "level", a.start
    yield ("intro",), "entry", a.intro
    yield ("alarm",), "entry", a.alarm.entry if a.alarm else None
    yield from _in_cast(a)
    yield from _in_building(a)
    for key, entry in a.keys.items():
        yield ("entries", key), "entry", entry
        if "+" in key:
            yield from ((("entries", key), "target", part) for part in key.split("+"))
    for entry, index, op in a.ops():
        yield from _in_op(("entries", entry, index), op)
    for number, code in a.codes.items():
        yield ("codes", number), "number", number
        yield from ((("codes", number, "answers"), "entry", e) for e in code.answers.values())
        yield ("codes", number, "wrong"), "entry", code.wrong
        yield from ((("codes", number, "clues"), "entry", clue) for clue in code.clues)
        yield from _in_condition(("codes", number, "if"), code.condition)
    for index, trigger in enumerate(a.triggers):
        where = ("triggers", index)
        yield where, "hidden-location" if trigger.when == "found" else "level", trigger.place
        yield where, "elevator", trigger.by
        yield where, "entry", trigger.entry
        yield from _in_condition(where, trigger.condition)
    for id, ending in a.endings.items():
        yield ("endings", id, "art"), "art", ending.art
    for topic, steps in a.hints.items():
        yield ("hints", topic), "topic", topic
        for index, step in enumerate(steps):
            yield from _in_condition(("hints", topic, index), step.condition)


def _in_cast(a: Adventure) -> Iterator[Reference]:
    for id, character in a.characters.items():
        yield ("characters", id, "art"), "art", character.art
        yield from ((("characters", id, "cards"), "card", card) for card in character.cards)
    for id, symbol in a.symbols.items():
        yield ("symbols", id, "art"), "art", symbol.art
    for id, card in a.cards.items():
        yield ("cards", id, "art"), "art", card.art
        yield ("cards", id, "symbol"), "symbol", card.symbol
        yield from ((("cards", id, "renumber"), "location", place) for place in card.renumbers)


def _in_building(a: Adventure) -> Iterator[Reference]:
    for id, version in a.versions.items():
        yield ("levels", id, "replaces"), "level", version.level
        yield ("levels", id, "color"), "color", version.color
        if version.level == id or version.art != a.versions.get(version.level, version).art:
            yield ("levels", id, "art"), "art", version.art
        yield from ((("levels", id, "keep"), "location", place) for place in version.locations)
    for index, part in enumerate(a.parts):
        yield from _in_condition(("parts", index), part.condition)
    for id, location in a.locations.items():
        yield ("locations", id), "version", location.level
        yield ("locations", id, "was"), "location", location.slot
        yield ("locations", id, "symbol"), "symbol", location.symbol
    for id, elevator in a.elevators.items():
        for stop in elevator.stops:
            yield ("elevators", id, "stops"), "level", stop.level
            yield from _in_condition(("elevators", id, "stops"), stop.condition)


def _in_op(where: Where, op: Op) -> Iterator[Reference]:
    match op:
        case script.Picture():
            yield where, "art", op.art
        case script.Take():
            yield where, "card", op.card
            yield where, "character", op.to
            yield where, "level", op.to_all_on
        case script.Change():
            yield where, KIND_NAMED[op.verb], op.target
        case script.Alarm():
            yield where, "level", op.per_character_on
        case script.Branch():
            yield from _in_condition(where, op.condition)
        case script.Choice():
            for index, option in enumerate(op.options):
                yield from _in_condition((*where, index), option.condition)
                yield from _in_condition((*where, index), option.warn_if)
        case script.AskCode():
            yield where, "code", op.location
        case script.Goto():
            yield where, "entry", op.entry
        case script.End():
            yield where, "ending", op.ending


def _in_condition(where: Where, condition: Condition) -> Iterator[Reference]:
    return ((where, KIND_NAMED[leaf.test], leaf.value) for leaf in condition.leaves())
