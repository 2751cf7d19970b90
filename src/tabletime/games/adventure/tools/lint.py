"""Warnings that need no search, so that even a broken adventure gets them."""

from collections.abc import Collection, Iterator

from tabletime.files import Fault
from tabletime.games.adventure.model.adventure import Adventure
from tabletime.games.adventure.model.flow import op_at, reachable
from tabletime.games.adventure.model.script import Bookmark, End, Take
from tabletime.games.adventure.proof.logic import Var, attractions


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
