"""All that the rules take for granted. An adventure with no error here cannot crash them."""

import re
from collections import Counter
from collections.abc import Iterator

from tabletime.files import Fault, Where, suggestion
from tabletime.games.adventure.model import script
from tabletime.games.adventure.model.adventure import (
    ANY_CARD,
    LARGEST_CAST,
    LARGEST_COUNT,
    SMALLEST_TEAM,
    Adventure,
    is_number,
)
from tabletime.games.adventure.model.conditions import Condition
from tabletime.games.adventure.model.flow import flow_faults
from tabletime.games.adventure.model.references import art_uses, unknown_names
from tabletime.games.adventure.model.svg import art_fault, is_bitmap, named_elements

_LASTING_TESTS = ("from_chapter", "read", "boxed", "found", "unlocked")
_ACTOR_TESTS = ("holds", "actor", "actor_on")


def faults(adventure: Adventure) -> Iterator[Fault]:
    for check in (unknown_names, _whole, _ids, _cards, _levels, _elevators, _entries, _steps):
        yield from check(adventure)
    yield from flow_faults(adventure)
    yield from _puzzles(adventure)
    for name, svg in adventure.art.items():
        if fault := art_fault(svg):
            message = f"This picture is refused: {fault.cause}."
            yield Fault(("art", name, fault.line), "bad-art", message, fault.fix)
        elif adventure.parts_of(name):
            yield from _parts(adventure, name)


def _parts(a: Adventure, art: str) -> Iterator[Fault]:
    ids = [element.id for element in named_elements(a.art[art])]
    how = "Only an SVG has parts." if is_bitmap(a.art[art]) else "Give the shape or group that id."
    listed = set()
    for where, part in ((("parts", n), part) for n, part in enumerate(a.parts) if part.art == art):
        if part.id not in ids:
            fix = suggestion(part.id, ids) or how
            yield Fault(where, "unknown-part", f'{art} has nothing with the id "{part.id}".', fix)
        elif part.id in listed:
            message = f'The part "{part.id}" of {art} is listed twice.'
            yield Fault(where, "duplicate-id", message, "Join the conditions with `all` or `any`.")
        listed.add(part.id)
        if any(leaf.test in _ACTOR_TESTS for leaf in part.condition.leaves()):
            message = f'The part "{part.id}" would come and go with whose turn it is.'
            yield Fault(where, "bad-part", message, "Use `in_play`, `in_team` or `anyone_on`.")
    for use, name in art_uses(a):
        if name == art and use[0] != "levels":
            message = f"{art} has parts, which only a level can leave out."
            yield Fault(use, "bad-part", message, "Use a picture of its own here.")


def _puzzles(a: Adventure) -> Iterator[Fault]:
    for number, lock in a.codes.items():
        for field, what, fix in lock.faults():
            yield Fault(("codes", number, field), "bad-lock", f"At {number}, {what}", fix)
    for id, counter in a.counters.items():
        if not 0 <= counter.start <= counter.max <= LARGEST_COUNT:
            message = f"counter {id} starts at {counter.start}, and runs from 0 to {counter.max}."
            yield Fault(("counters", id), "bad-value", message, "Start it within its range.")
    for index, trigger in enumerate(a.triggers):
        once = trigger.when in ("reveal", "found")
        if not 1 <= trigger.after <= (1 if once else LARGEST_COUNT):
            message = f"This trigger could never fall due {trigger.after} times."
            yield Fault(("triggers", index), "bad-trigger", message, "Remove `after`.")


def _whole(a: Adventure) -> Iterator[Fault]:
    if not SMALLEST_TEAM <= len(a.characters) <= LARGEST_CAST:
        message = f"The adventure has {len(a.characters)} characters."
        yield Fault(("characters",), "cast", message, f"Give {SMALLEST_TEAM} to {LARGEST_CAST}.")
    if not any(isinstance(op, script.End) for _, _, op in a.ops()):
        yield Fault(("endings",), "no-ending", "No entry ends the game.", "Add an `end` step.")
    if not a.chapters:
        yield Fault(("chapters",), "bad-value", "There is no chapter.", "Add one.")
    if a.alarm and a.alarm.limit < 1:
        yield Fault(("alarm",), "bad-value", "The alarm's limit is below 1.", "Raise it.")
    for name, color in a.colors.items():
        if not re.fullmatch(r"#[0-9a-fA-F]{6}", color):
            fix = 'Write it like "#f2a0c4", with the quotes.'
            yield Fault(("colors",), "bad-value", f'The color {name} is "{color}".', fix)


def _ids(a: Adventure) -> Iterator[Fault]:
    """Cards, location numbers and levels meet in combinations, so no two may be alike."""
    named: list[tuple[str, str, Where]] = [
        *((id, f"level {id}", ("levels", id)) for id in a.versions),
        *((id, f"location {id}", ("locations", id)) for id in a.locations),
        *((id, f"card {id}", ("cards", id)) for id in a.cards),
        *(
            (number, f"the new number of location {location}", ("cards", card, "renumber"))
            for location, (card, number) in a.renumbered.items()
            if location in a.locations
        ),
    ]
    first: dict[str, str] = {}
    for id, what, where in named:
        if first.setdefault(id.casefold(), what) != what:
            message = f'"{id}" is both {first[id.casefold()]} and {what}.'
            yield Fault(where, "duplicate-id", message, "Change one of them.")
        elif where[0] == "locations" and not is_number(id):
            yield Fault(where, "bad-id", f"{what} is not a whole number.", "Use one such as 101.")


def _cards(a: Adventure) -> Iterator[Fault]:
    for id, card in a.cards.items():
        where = ("cards", id)
        if (card.copies or card.blocks) and not card.bound:
            message = f"card {id} has `copies` or `blocks`, but could be handed on."
            yield Fault(where, "bad-card", message, "Add `bound: true`.")
        if card.table and (card.bound or card.symbol):
            message = f"card {id} lies on the table, so `bound` and `symbol` would do nothing."
            yield Fault(where, "bad-card", message, "Remove them, or remove `table`.")
        for location in card.renumbers:
            if (other := a.renumbered[location][0]) != id:
                message = f"cards {id} and {other} both renumber location {location}."
                yield Fault(where, "bad-card", message, "Use `swap` for one of the changes.")
    dealt = Counter(card for character in a.characters.values() for card in character.cards)
    for id, character in a.characters.items():
        where = ("characters", id)
        for name in (name for name in character.cards if name in a.cards):
            if a.cards[name].table:
                message = f"character {id} starts with the table card {name}."
                yield Fault(where, "bad-card", message, "Take it in the intro instead.")
            elif (dealt[name] > 1 and not a.cards[name].copies) or character.cards.count(name) > 1:
                message = f"card {name} is dealt to {id}, and dealt again."
                yield Fault(where, "bad-card", message, "Deal it once, or give it `copies`.")


def _levels(a: Adventure) -> Iterator[Fault]:
    for id, version in a.versions.items():
        where = ("levels", id)
        locations = [a.locations[place] for place in version.locations if place in a.locations]
        if all(location.hidden for location in locations):
            yield Fault(where, "empty-level", f"level {id} has no location in sight.", "Add one.")
        if any(location.level != version.level for location in locations):
            message = f"level {id} keeps a location of another level."
            yield Fault(where, "bad-level", message, "Give it a location of its own instead.")
        if len({location.slot for location in locations}) < len(locations):
            message = f"level {id} has two locations in one spot."
            yield Fault(where, "bad-level", message, "Do not `keep` a location that another `was`.")
    for number, location in a.numbers.items():
        if number not in a.keys and location in a.locations:
            message = f"location {number} has no entry."
            fix = f"Add `{number}:` under `entries`."
            yield Fault(("locations", location), "missing-entry", message, fix, missing=number)


def _elevators(a: Adventure) -> Iterator[Fault]:
    cleared = a.targets("clear")

    def lasts(condition: Condition) -> bool:
        if condition.test in ("all", "any"):
            return all(map(lasts, condition.parts))
        if condition.test == "flag":
            return condition.value not in cleared
        return condition.test in _LASTING_TESTS

    for id, elevator in a.elevators.items():
        where = ("elevators", id, "stops")
        if len({stop.level for stop in elevator.stops}) < max(2, len(elevator.stops)):
            message = f"elevator {id} has fewer than two stops, or lists one twice."
            yield Fault(where, "bad-elevator", message, "List two or more different levels.")
        for stop in (stop for stop in elevator.stops if not lasts(stop.condition)):
            message = f"elevator {id}'s stop at {stop.level} could close, and strand someone."
            fix = f"Use {', '.join(_LASTING_TESTS)} or a flag that nothing clears."
            yield Fault(where, "closing-stop", message, fix)


def _entries(a: Adventure) -> Iterator[Fault]:
    for key in (key for key in a.keys if "+" in key):
        parts = key.split("+")
        cards = [a.cards[part] for part in parts if part in a.cards]
        known = all(part in a.cards or part in a.numbers or part in a.levels for part in parts)
        if a.has_defaults and ANY_CARD in parts:
            if len(parts) != 2 or not a.numbers.keys() & parts:
                message = f"{key} is not a location's reply to any card."
                yield Fault(("entries", key), "bad-key", message, "Write one such as `any+203`.")
        elif len(set(parts)) != 2 or len(parts) > 2 or (known and not cards):
            fix = "Combine one card with another card, a location or a level."
            yield Fault(("entries", key), "bad-key", f"Nobody can combine {key}.", fix)
        elif any(card.table for card in cards):
            message = f"{key} combines a table card, which nobody holds."
            yield Fault(("entries", key), "bad-key", message, "Remove `table` from the card.")
    for index, trigger in enumerate(a.triggers):
        where = ("triggers", index)
        if (trigger.place is None) != (trigger.when == "turn-start"):
            fix = (
                "Give `level` for arrival and reveal, `location` for found, and neither otherwise."
            )
            yield Fault(where, "bad-trigger", "This trigger could never fire.", fix)
        elif trigger.by and trigger.when != "arrival":
            yield Fault(where, "bad-trigger", "Only arrivals have `by`.", "Remove it.")


def _steps(a: Adventure) -> Iterator[Fault]:
    for entry, index, op in a.ops():
        if complaint := _step_fault(a, op):
            what, fix = complaint
            yield Fault(("entries", entry, index), "bad-step", f"entry {entry} {what}", fix)


def _step_fault(a: Adventure, op: script.Op) -> tuple[str, str] | None:
    if isinstance(op, script.Alarm) and a.alarm is None:
        return "changes the alarm, but there is none.", "Add `alarm` to adventure.yaml."
    if isinstance(op, script.Change) and op == script.Change("end_chapter", str(len(a.chapters))):
        return "ends the last chapter.", "Use `end`, which scores it too."
    if isinstance(op, script.Take) and (card := a.cards.get(op.card)):
        if op.to and op.to_all_on:
            return "has both `to` and `to_all_on`.", "Keep one."
        if op.to and card.table:
            return f"hands the table card {op.card} to a character.", "Remove `to`."
        if op.to_all_on and not card.copies:
            return f"hands card {op.card} to several characters.", "Give the card `copies: true`."
    return None
