"""Finds every name that points at nothing."""

from collections.abc import Collection, Iterable, Iterator
from itertools import count

from tabletime.files import Fault, Where, suggestion
from tabletime.files.names import MOST_SUGGESTIONS
from tabletime.games.adventure.model.adventure import ANY_CARD, Adventure
from tabletime.games.adventure.model.conditions import Reference

_SINGULAR = {
    "entries": "entry",
    "hints": "the hint for",
    "codes": "the code at",
    "clues": "the clue for",
}


def _kinds(a: Adventure) -> dict[str, tuple[Collection[str], str, str]]:
    """For each kind of name: those that exist, what a writer calls one, and how to make one."""
    chapters = [str(number + 1) for number in range(len(a.chapters))]
    flags = dict.fromkeys(a.targets("set"))
    hidden = [id for id, location in a.locations.items() if location.hidden]
    topics = dict.fromkeys([*a.cards, *a.numbers])
    targets = topics | dict.fromkeys([*a.levels, ANY_CARD])
    return {
        "card": (a.cards, "a card", "Add it under `cards`."),
        "flag": (flags, "a flag that any entry sets", "Add a `set` step for it."),
        "entry": (a.entries, "an entry", "Add it under `entries`."),
        "chapter": (chapters, "a chapter", "Add it to `chapters`."),
        "character": (a.characters, "a character", "Add them under `characters`."),
        "level": (a.levels, "a level", "Add it under `levels`."),
        "version": (a.versions, "a level or a replacement", "Add it under `levels`."),
        "elevator": (a.elevators, "an elevator", "Add it under `elevators`."),
        "location": (a.locations, "a location", "Add it to a level."),
        "number": (a.numbers, "a location number", "Add it to a level."),
        "hidden-location": (hidden, "a hidden location", "Give the location a `hidden` label."),
        "topic": (topics, "a card or a location number", "Remove these hints."),
        "target": (targets, "a card, a location number or a level", "Add it, or correct the key."),
        "counter": (a.counters, "a counter", "Add it under `counters`."),
        "symbol": (a.symbols, "a symbol", "Add it under `symbols`."),
        "color": (a.colors, "a color", "Add it under `colors`."),
        "code": (a.codes, "a location with a code", "Add it under `codes`."),
        "ending": (a.endings, "an ending", "Add it under `endings`."),
        "art": (a.art, "an SVG, PNG, JPEG or WebP in this folder", "Add the file."),
    }


def unknown_names(adventure: Adventure) -> Iterator[Fault]:
    kinds, found = _kinds(adventure), count()
    for kind, name, where in _references(adventure):
        known, what, how = kinds[kind]
        if name is None or name in known:
            continue
        if kind == "level" and name in adventure.versions:
            fix = f'It is a replacement. Name its level, "{adventure.versions[name].level}".'
        else:
            fix = (suggestion(name, known) if next(found) < MOST_SUGGESTIONS else None) or how
        message = f'{subject(where)} names "{name}", which is not {what}.'
        yield Fault(where, f"unknown-{kind}", message, fix, missing=name)


def art_uses(adventure: Adventure) -> list[tuple[Where, str]]:
    return [(where, name) for kind, name, where in _references(adventure) if kind == "art" and name]


def subject(where: Where) -> str:
    """Such as "entry 204"."""
    section = str(where[0])
    if len(where) == 1 or section == "alarm":
        return f"`{section}`"
    if section in ("triggers", "parts"):
        return f"a {section.removesuffix('s')}"
    return f"{_SINGULAR.get(section, section.removesuffix('s'))} {where[1]}"


def _each(kind: str, names: Iterable[str | None], *where: str | int) -> list[Reference]:
    return [Reference(kind, name, where) for name in names]


def _within(references: Iterable[Reference], *where: str | int) -> list[Reference]:
    return [Reference(kind, name, (*where, *at)) for kind, name, at in references]


def _references(a: Adventure) -> Iterator[Reference]:
    yield Reference("level", a.start, ("start",))
    yield Reference("entry", a.intro, ("intro",))
    yield Reference("entry", a.alarm.entry if a.alarm else None, ("alarm",))
    for section in ("characters", "symbols", "cards", "endings"):
        for id, item in getattr(a, section).items():
            yield Reference("art", item.art, (section, id, "art"))
    for id, character in a.characters.items():
        yield from _each("card", character.cards, "characters", id, "cards")
    for id, card in a.cards.items():
        yield Reference("symbol", card.symbol, ("cards", id, "symbol"))
        yield from _each("location", card.renumbers, "cards", id, "renumber")
    yield from _in_building(a)
    for key, entry in a.keys.items():
        yield Reference("entry", entry, ("entries", key))
        yield from _each("target", key.split("+") if "+" in key else (), "entries", key)
    for entry, index, op in a.ops():
        yield from _within(op.references(), "entries", entry, index)
    for number, lock in a.codes.items():
        yield from _within([Reference("number", number), *lock.references()], "codes", number)
    for index, trigger in enumerate(a.triggers):
        place = "hidden-location" if trigger.when == "found" else "level"
        named = {place: trigger.place, "elevator": trigger.by, "entry": trigger.entry}
        yield from (Reference(kind, name, ("triggers", index)) for kind, name in named.items())
        yield from trigger.condition.references("triggers", index)
    for entry, clues in a.clues.items():
        yield from _each("entry", [entry, *clues], "clues", entry)
    for topic, steps in a.hints.items():
        yield Reference("topic", topic, ("hints", topic))
        for index, step in enumerate(steps):
            yield from step.condition.references("hints", topic, index)


def _in_building(a: Adventure) -> Iterator[Reference]:
    for id, version in a.versions.items():
        yield Reference("level", version.level, ("levels", id, "replaces"))
        yield Reference("color", version.color, ("levels", id, "color"))
        if version.level == id or version.art != a.versions.get(version.level, version).art:
            yield Reference("art", version.art, ("levels", id, "art"))
        yield from _each("location", version.locations, "levels", id, "keep")
    for index, part in enumerate(a.parts):
        yield from part.condition.references("parts", index)
    for id, location in a.locations.items():
        yield Reference("version", location.level, ("locations", id))
        yield Reference("location", location.slot, ("locations", id, "was"))
        yield Reference("symbol", location.symbol, ("locations", id, "symbol"))
    for id, elevator in a.elevators.items():
        for stop in elevator.stops:
            yield Reference("level", stop.level, ("elevators", id, "stops"))
            yield from stop.condition.references("elevators", id, "stops")
