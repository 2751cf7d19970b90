"""How reading moves through the entries, and the two promises about it that the rules rely on:
every reading can be brought to an end, and an interruption never waits for a player."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from typing import TypeVar

from tabletime.files import Fault
from tabletime.games.adventure.model import script
from tabletime.games.adventure.model.actions import EnterCode
from tabletime.games.adventure.model.adventure import Adventure
from tabletime.games.adventure.model.conditions import ALWAYS
from tabletime.games.adventure.model.script import Bookmark, Op

T = TypeVar("T")


def op_at(adventure: Adventure, mark: Bookmark) -> Op | None:
    ops = adventure.entries.get(mark.entry, ())
    return ops[mark.at] if mark.at < len(ops) else None


def spread(starts: Iterable[T], onward: Callable[[T], Iterable[T]]) -> list[T]:
    """These, and all that they lead to, nearest first."""
    found = list(dict.fromkeys(starts))
    seen = set(found)
    for item in found:
        fresh = [other for other in dict.fromkeys(onward(item)) if other not in seen]
        seen.update(fresh)
        found += fresh
    return found


def following(adventure: Adventure, mark: Bookmark) -> list[Bookmark]:
    return op.successors(mark, adventure.codes) if (op := op_at(adventure, mark)) else []


def reachable(adventure: Adventure, starts: Iterable[Bookmark]) -> list[Bookmark]:
    return spread(starts, lambda mark: following(adventure, mark))


def reachable_ops(adventure: Adventure, starts: Iterable[Bookmark]) -> list[Op]:
    return [op for mark in reachable(adventure, starts) if (op := op_at(adventure, mark))]


def is_miss(adventure: Adventure, attempt: EnterCode) -> bool:
    """Whether a code is wrong, or a near miss: one that leads to no clue and moves nothing on."""
    lock = adventure.codes[attempt.location]
    entry = lock.entry_for(attempt.code)

    def onward(mark: Bookmark) -> list[Bookmark]:
        op = op_at(adventure, mark)
        return op.successors(mark, {}) if op else []  # A second try is not part of this one.

    ops = (op_at(adventure, mark) for mark in spread([Bookmark(entry)], onward))
    moves_on = any(isinstance(op, script.Take | script.Change | script.End) for op in ops)
    return entry == lock.wrong or not (moves_on or entry in adventure.tested_elsewhere)


def flow_faults(adventure: Adventure) -> Iterator[Fault]:
    yield from _backward_skips(adventure)
    yield from _traps(adventure)
    yield from _waiting_interruptions(adventure)


def _backward_skips(adventure: Adventure) -> Iterator[Fault]:
    """The loader makes none, but a saved match may have been edited."""
    for entry, at, op in adventure.ops():
        if isinstance(op, script.Branch | script.Skip | script.Choice):
            marks = following(adventure, Bookmark(entry, at))
            if not all(at < mark.at <= len(adventure.entries[entry]) for mark in marks):
                message = f"entry {entry} skips to a step that does not follow."
                yield Fault(("entries", entry), "damaged", message, "Use an unedited copy.")


def _exits(adventure: Adventure, mark: Bookmark) -> list[Bookmark]:
    """Where reading goes on if the player wants out, whatever the conditions say."""
    op, marks = op_at(adventure, mark), following(adventure, mark)
    if isinstance(op, script.Choice):
        return [to for to, o in zip(marks, op.options, strict=True) if o.condition == ALWAYS]
    return marks[:1] if isinstance(op, script.AskCode) else marks


def _traps(adventure: Adventure) -> Iterator[Fault]:
    turning = (id for id, _, op in adventure.ops() if isinstance(op, script.Choice | script.Goto))
    marks = reachable(adventure, map(Bookmark, turning))
    leading_to = defaultdict(list)
    needed = {}
    for mark in marks:
        exits = set(_exits(adventure, mark))
        # One good option frees a choice. A branch is free only if both of its sides are.
        needed[mark] = 1 if isinstance(op_at(adventure, mark), script.Choice) else len(exits)
        for onward in exits:
            leading_to[onward].append(mark)
    free = [mark for mark in marks if needed[mark] == 0]
    for mark in free:
        for earlier in leading_to[mark]:
            needed[earlier] -= 1
            if needed[earlier] == 0:
                free.append(earlier)
    trapped = set(marks) - set(free)
    for mark in (mark for mark in marks if mark in trapped):
        op, where = op_at(adventure, mark), ("entries", *mark)
        if not isinstance(op, script.Choice | script.Goto):
            continue
        loop = [m for m in reachable(adventure, _exits(adventure, mark)) if m in trapped]
        if isinstance(op, script.Choice) and (mark in loop or not loop):
            message = f"entry {mark.entry} has a choice that players may be unable to leave."
            fix = "Add an option without `if` that does not lead back here."
            yield Fault(where, "no-way-out", message, fix)
        elif mark in loop and not any(isinstance(op_at(adventure, m), script.Choice) for m in loop):
            message = f"entry {mark.entry} can lead back to itself for ever."
            yield Fault(where, "endless-loop", message, "Remove a `goto`, or make it an option.")


def _waiting_interruptions(adventure: Adventure) -> Iterator[Fault]:
    alarm = [adventure.alarm.entry] if adventure.alarm and adventure.alarm.entry else []
    others = [*filter(None, [adventure.intro]), *(t.entry for t in adventure.triggers)]
    for mark in reachable(adventure, map(Bookmark, [*alarm, *others])):
        op = op_at(adventure, mark)
        finds = isinstance(op, script.Change) and op.verb == "find"
        if finds or isinstance(op, script.Choice | script.AskCode):
            message = (
                f"entry {mark.entry} is read by a trigger, the intro or the alarm,"
                " so it cannot use `choose`, `ask_code` or `find`."
            )
            fix = "Move this step to an entry that an action reads."
            yield Fault(("entries", *mark), "interruption", message, fix)
    for mark in reachable(adventure, map(Bookmark, alarm)):
        op = op_at(adventure, mark)
        if isinstance(op, script.Alarm) and op.change > 0:
            message = f"entry {mark.entry} is read at a major alarm, and raises the alarm again."
            yield Fault(("entries", *mark), "interruption", message, "Remove this step.")
