"""Every transition of the pooled game: when it can happen, and what it then does."""

from collections import defaultdict
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import cache, cached_property, partial
from typing import Literal

from tabletime.games.adventure.model import actions, script
from tabletime.games.adventure.model.actions import Deed
from tabletime.games.adventure.model.adventure import ANY_CARD, Adventure
from tabletime.games.adventure.model.flow import reachable_ops
from tabletime.games.adventure.model.script import Bookmark
from tabletime.games.adventure.proof.graph import Graph, Recast
from tabletime.games.adventure.proof.logic import (
    OVER,
    TRUE,
    UNKNOWN,
    Formula,
    Setting,
    Var,
    Vocabulary,
    all_of,
    any_of,
    both,
    either,
    no,
)
from tabletime.games.adventure.proof.tracing import Tracer

Kind = Literal["deed", "blunder", "spot", "reveal", "arrival", "turn-start", "wait"]
_Reading = Callable[[str, str | None, bool], Graph]


@dataclass(frozen=True, eq=False)
class Transition:
    kind: Kind
    """A "blunder" is any deed that only sets off major alarms. To "wait" is to idle on purpose."""
    guard: Formula
    graph: Graph
    deed: Deed | None = None
    entry: str | None = None
    cards: tuple[str, ...] = ()
    level: str | None = None
    location: str | None = None
    elevator: str | None = None

    @cached_property
    def gives(self) -> list[str]:
        return [var.id for var in self.graph.marks.values() if var.kind == "card"]

    @property
    def may_end(self) -> bool:
        return any(node.var == OVER for node in self.graph.assigns)

    @property
    def is_ambient(self) -> bool:
        """Whether it can happen while characters only travel, exchange and idle."""
        return self.kind in ("reveal", "arrival", "turn-start")

    @property
    def is_real(self) -> bool:
        """A "wait" stands for many turn starts, so it adds nothing to what can happen."""
        return self.kind != "wait"

    @property
    def is_forcible(self) -> bool:
        return self.kind not in ("blunder", "turn-start")


def all_transitions(words: Vocabulary, *, interrupted: bool = True) -> Iterator[Transition]:
    yield from _deeds(words, interrupted)
    yield from _spots(words)
    yield from _travel(words)
    yield from _time(words)


def _triggered(adventure: Adventure, when: str, place: str | None) -> bool:
    return any(trigger.when == when and trigger.place == place for trigger in adventure.triggers)


def _face_up(words: Vocabulary, level: str) -> Formula:
    """Unless a trigger makes it matter, whoever can get to a level can turn it up."""
    revealed = Var("revealed", level) if _triggered(words.adventure, "reveal", level) else TRUE
    return both(words.accessible[level], revealed)


def _in_sight(words: Vocabulary, number: str) -> Formula:
    adventure = words.adventure
    id = adventure.numbers[number]
    location = adventure.locations[id]
    parts = [_face_up(words, location.level), words.in_place(id)]
    if location.hidden:
        parts.append(Var("found", id))
    if id in adventure.renumbered:
        changed = words.in_play(adventure.renumbered[id][0])
        parts.append(no(changed) if number == id else changed)
    return all_of(parts)


def _deeds(words: Vocabulary, interrupted: bool) -> Iterator[Transition]:
    adventure = words.adventure
    deed = partial(_deed, words, cache(partial(_reading, words, interrupted)))
    for number in adventure.numbers:
        yield deed(actions.Explore(number), adventure.keys[number])
    for number, lock in adventure.codes.items():
        for entry, typed in lock.attempts().items():
            yield deed(actions.EnterCode(number, typed), entry)
    on_level = defaultdict(list)
    for number, id in adventure.numbers.items():
        on_level[adventure.locations[id].level].append(number)
    for key, entry in adventure.keys.items():
        if "+" not in key:
            continue
        card, other = sorted(key.split("+"), key=lambda part: part not in adventure.cards)
        if adventure.has_defaults and ANY_CARD in (card, other):
            number = card if other == ANY_CARD else other
            held = (id for id, face in adventure.cards.items() if not face.table)
            cards = (id for id in held if adventure.entry_for(id, number) == entry)
            yield from (deed(actions.Use(id, number), entry) for id in cards)
            continue
        if other in adventure.cards:
            yield deed(actions.Combine(card, other), entry)
            continue
        for number in on_level.get(other, [other]):
            if adventure.entry_for(card, number) == entry:
                yield deed(actions.Use(card, number), entry)


def _reading(
    words: Vocabulary, interrupted: bool, entry: str, level: str | None, alarms: bool
) -> Graph:
    tracer = Tracer(words, Setting(level, planned=True, interrupted=interrupted))
    root = tracer.entry(entry)
    return tracer.graph(tracer.alarm(root) if alarms else root)


def _deed(words: Vocabulary, reading: _Reading, deed: Deed, entry: str) -> Transition:
    adventure = words.adventure
    # Someone who cannot move may happen to stand where they can combine.
    guard = [words.able, either(words.mobile, UNKNOWN)]
    cards = tuple(id for id in deed.ids if id in adventure.cards)
    id = level = symbol = None
    if not isinstance(deed, actions.Combine):
        id = adventure.numbers[deed.location]
        level, symbol = adventure.locations[id].level, adventure.locations[id].symbol
        guard += [_in_sight(words, deed.location), TRUE if cards else words.mobile]
    guard += [words.holds(card, planned=True) for card in cards]
    setting = Setting(level, planned=True)
    if isinstance(deed, actions.EnterCode):
        guard.append(words.condition(adventure.codes[deed.location].condition, setting))
    graph = reading(entry, level, symbol in words.tripped)
    return Transition("deed", all_of(guard), graph, deed, entry, cards, level, id)


def _spots(words: Vocabulary) -> Iterator[Transition]:
    for id, location in words.adventure.locations.items():
        if location.hidden:
            tracer = Tracer(words, Setting())
            root = tracer.add(Recast(TRUE, tracer.once(Var("found", id), "found")))
            visible = both(_face_up(words, location.level), words.in_place(id))
            guard = both(visible, either(words.mobile, UNKNOWN))
            yield Transition("spot", guard, tracer.graph(root), level=location.level, location=id)


def _travel(words: Vocabulary) -> Iterator[Transition]:
    adventure = words.adventure
    for level in adventure.levels:
        reveals = _triggered(adventure, "reveal", level)
        if reveals:
            tracer = Tracer(words, Setting(level))
            root = tracer.add(Recast(words.mobile, tracer.once(Var("revealed", level), "reveal")))
            guard = both(words.accessible[level], words.mobile)
            yield Transition("reveal", guard, tracer.graph(root), level=level)
        for elevator in adventure.elevators if _triggered(adventure, "arrival", level) else ():
            stops = words.open_stops(elevator)
            if level not in stops:
                continue
            tracer = Tracer(words, Setting(level))
            root = tracer.triggers("arrival", level, elevator)
            root = tracer.once(Var("revealed", level), "reveal", root) if reveals else root
            graph = tracer.graph(tracer.add(Recast(words.mobile, root)))
            runs = both(stops[level], any_of(f for stop, f in stops.items() if stop != level))
            guard = both(words.accessible[level], runs, words.mobile)
            yield Transition("arrival", guard, graph, level=level, elevator=elevator)


def _time(words: Vocabulary) -> Iterator[Transition]:
    adventure = words.adventure
    ops = reachable_ops(adventure, (Bookmark(trigger.entry) for trigger in adventure.triggers))
    only_rises = not any(isinstance(op, script.Alarm) and op.change < 0 for op in ops)
    kinds: dict[Kind, bool] = {"turn-start": False, "wait": only_rises}
    for kind, waiting in kinds.items():
        tracer = Tracer(words, Setting(), waiting=waiting)
        yield Transition(kind, TRUE, tracer.graph(tracer.triggers("turn-start", None, None)))
    if adventure.alarm and adventure.alarm.entry:
        tracer = Tracer(words, Setting())
        yield Transition("blunder", words.able, tracer.graph(tracer.alarms()))
