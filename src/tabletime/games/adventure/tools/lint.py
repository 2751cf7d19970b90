"""Warnings that need no search, so that even a broken adventure gets them."""

import re
from collections.abc import Collection, Iterator
from dataclasses import is_dataclass

from tabletime.files import Fault, Where, fold, suggestion
from tabletime.games.adventure.model.adventure import Adventure
from tabletime.games.adventure.model.flow import op_at, reachable
from tabletime.games.adventure.model.script import Bookmark, End, Say, Take
from tabletime.games.adventure.proof.logic import Var, attractions

_PLACEHOLDER = re.compile(r"\{([^{}\n]{1,40})\}")
_SECTIONS = ("characters", "symbols", "cards", "locations", "elevators", "codes", "endings")


def unfilled_placeholders(adventure: Adventure) -> Iterator[Fault]:
    """Each `{name}` that players would read as it stands."""
    counters = set(map(fold, adventure.counters))
    for where, written in _written(adventure):
        for name in (name for text in _texts(written) for name in _PLACEHOLDER.findall(text)):
            fix = "Only an entry's paragraphs can hold {actor} or a counter."
            if isinstance(written, Say):
                if name == "actor" or fold(name) in counters:
                    continue
                known = suggestion(name, ["actor", *adventure.counters]) or ""
                fix = f"{known} Or add it under `counters`.".strip()
            yield Fault(where, "unknown-placeholder", f'Players will read "{{{name}}}".', fix)


def _written(adventure: Adventure) -> Iterator[tuple[Where, object]]:
    for key in ("title", "blurb", "chapters", "bands", "words"):
        yield (key,), getattr(adventure, key)
    for section in _SECTIONS:
        yield from (((section, id), it) for id, it in getattr(adventure, section).items())
    yield from ((("levels", id), version) for id, version in adventure.versions.items())
    yield from ((("entries", entry, index), op) for entry, index, op in adventure.ops())
    for topic, steps in adventure.hints.items():
        yield from ((("hints", topic, index), step) for index, step in enumerate(steps))


def _texts(value: object) -> Iterator[str]:
    if isinstance(value, str):
        yield value
    elif isinstance(value, tuple):
        yield from (text for item in value for text in _texts(item))
    elif is_dataclass(value):
        yield from _texts(tuple(getattr(value, name) for name in value.__dataclass_fields__))


def missing_hints(adventure: Adventure) -> Iterator[Fault]:
    topics = [
        *(("card", id, ("cards", id)) for id, card in adventure.cards.items() if not card.table),
        *(("location", number, ("locations", id)) for number, id in adventure.numbers.items()),
    ]
    for kind, id, where in topics:
        if not adventure.hints.get(id):
            fix = f"Add `{id}:` under `hints`, with steps from a nudge to the solution."
            yield Fault(where, "missing-hint", f"{kind} {id} has no hints.", fix)


def never_named(adventure: Adventure, granted: Collection[Var] = ()) -> list[Var]:
    """The entries that nothing leads to, and the cards and endings that no other entry gives."""
    starts = [
        adventure.intro,
        *(var.id for var in granted if var.kind == "entry"),
        adventure.alarm.entry if adventure.alarm else None,
        *(entry for key, entry in adventure.keys.items() if "+" in key or key in adventure.numbers),
        *(entry for code in adventure.codes.values() for entry in code.attempts()),
        *(trigger.entry for trigger in adventure.triggers),
    ]
    marks = reachable(adventure, (Bookmark(entry) for entry in starts if entry))
    named = {Var("entry", mark.entry) for mark in marks}.union(granted)
    named.update(Var("card", card) for who in adventure.characters.values() for card in who.cards)
    ops = (op for mark in marks if isinstance(op := op_at(adventure, mark), Take | End))
    named.update(Var(kind, name) for op in ops for kind, name, _ in op.references() if name)
    return [var for var in attractions(adventure) if var not in named]
