"""Traces entries into a flow graph. It mirrors rules/interpreter.py, step for step."""

from typing import assert_never

from tabletime.games.adventure.model import script
from tabletime.games.adventure.model.adventure import timer
from tabletime.games.adventure.model.conditions import Condition
from tabletime.games.adventure.model.flow import op_at
from tabletime.games.adventure.model.pieces import Moment
from tabletime.games.adventure.model.script import Bookmark
from tabletime.games.adventure.proof.graph import (
    EXIT,
    Assign,
    Edge,
    Fork,
    Graph,
    Mark,
    Node,
    Recast,
    branch,
)
from tabletime.games.adventure.proof.logic import (
    FALSE,
    NOISE,
    TRUE,
    UNKNOWN,
    Formula,
    Setting,
    Var,
    Vocabulary,
    both,
    either,
    endings_reached,
    no,
    reached,
)


def _straight(to: int) -> Fork:
    return Fork((Edge(TRUE, to),))


class Tracer:
    """Builds from the end backwards: each method takes the node that follows, as `then`."""

    def __init__(self, words: Vocabulary, setting: Setting, *, waiting: bool = False) -> None:
        """With `waiting`, the team idles until a rise of the alarm has become a major alarm."""
        self._words = words
        self._adventure = words.adventure
        self._setting = setting
        self._waiting = waiting
        self._nodes: dict[int, Node] = {}
        self._traced: dict[tuple[Bookmark, int], int] = {}
        self._untraced: list[tuple[Bookmark, int]] = []
        self._after_alarms: set[int] = set()
        self._alarmed: set[int] = set()

    def graph(self, root: int) -> Graph:
        while self._untraced:
            mark, then = key = self._untraced.pop()
            first = len(self._nodes) + 1
            self._nodes[self._traced[key]] = _straight(self._op(mark, then))
            if then in self._after_alarms:
                self._alarmed.update(range(first, len(self._nodes) + 1))
        return Graph(self._nodes, root, frozenset(self._alarmed)).straightened()

    def add(self, node: Node) -> int:
        self._nodes[len(self._nodes) + 1] = node
        return len(self._nodes)

    def test(self, condition: Formula, yes: int, otherwise: int, at: Bookmark | None = None) -> int:
        if condition == TRUE or yes == otherwise:
            return yes
        return otherwise if condition == FALSE else self.add(branch(condition, yes, otherwise, at))

    def entry(self, id: str, then: int = EXIT) -> int:
        return self.add(Mark(Var("entry", id), self._from(Bookmark(id), then)))

    def triggers(self, when: Moment, place: str | None, by: str | None, then: int = EXIT) -> int:
        for index, trigger in reversed([*enumerate(self._adventure.triggers)]):
            if trigger.when == when and trigger.place == place and trigger.by in (None, by):
                due, not_due = self.entry(trigger.entry, then), then
                if trigger.after > 1:
                    id = timer(index)
                    ripe = self._words.at_least(id, trigger.after - 1)
                    due = self.test(ripe, self._count(id, None, due), self._count(id, 1, then))
                    not_due = self._count(id, None, then)
                then = self.test(self._condition(trigger.condition), due, not_due)
        return then

    def once(self, fact: Var, when: Moment, then: int = EXIT) -> int:
        """Reveal a level or find a location, unless that was done before."""
        done = self.add(Assign(fact, True, self.triggers(when, fact.id, None, then)))
        return self.test(fact, then, done)

    def alarm(self, then: int) -> int:
        """The alarm rises. Its level is unknown, so a major alarm may or may not follow."""
        entry = self._adventure.alarm.entry if self._adventure.alarm else None
        if entry is None or not self._setting.interrupted:
            return then
        self._after_alarms.add(resume := self.add(_straight(then)))
        self._alarmed.add(major := self.entry(entry, resume))
        return self.test(UNKNOWN, major, then)

    def alarms(self) -> int:
        """Any number of major alarms, one after another."""
        again = self.add(_straight(EXIT))
        root = self.alarm(again)
        self._nodes[again] = branch(UNKNOWN, root, EXIT)
        return root

    def _from(self, mark: Bookmark, then: int) -> int:
        """A stand-in that `graph` fills in later, so that loops need no recursion."""
        while isinstance(op_at(self._adventure, mark), script.Say | script.Picture):
            mark = mark.onward
        if (mark, then) not in self._traced:
            self._traced[mark, then] = self.add(Fork(()))
            self._untraced.append((mark, then))
        return self._traced[mark, then]

    def _condition(self, condition: Condition) -> Formula:
        return self._words.condition(condition, self._setting)

    def _set(self, var: Var, then: int, value: bool = True) -> int:
        return self.add(Assign(var, value, then))

    def _op(self, mark: Bookmark, then: int) -> int:
        def at(index: int) -> int:
            return self._from(mark.to(index), then)

        def leave(to: int) -> int:
            matters = mark.entry in self._adventure.tested_entries
            return self._set(Var("read", mark.entry), to) if matters else to

        match op := op_at(self._adventure, mark):
            case None:
                return leave(then)
            case script.Goto():
                return leave(self.entry(op.entry, then))
            case script.End():
                ended = EXIT
                for var in endings_reached(self._adventure, op.ending):
                    ended = self._set(var, ended)
                return self.add(Mark(Var("ending", op.ending), ended))
            case script.Skip():
                return at(op.to)
            case script.Branch():
                condition = self._condition(op.condition)
                return self.test(condition, at(mark.at + 1), at(op.otherwise), mark)
            case script.Choice():
                edges = [Edge(self._condition(o.condition), at(o.to)) for o in op.options]
                return self.add(Fork(tuple(edges), by_player=True, source=mark))
            case script.AskCode():
                entries = self._adventure.codes[op.location].attempts()
                ways = [at(mark.at + 1), *(leave(self.entry(e, then)) for e in entries)]
                edges = [Edge(TRUE, way) for way in ways]
                return self.add(Fork(tuple(edges), by_player=True, source=mark))
            case script.Take():
                return self._take(op, at(mark.at + 1))
            case script.Count():
                return self._count(op.counter, op.change, at(mark.at + 1))
            case script.Change():
                return self._change(op.verb, op.target, at(mark.at + 1))
            case script.Alarm():
                rules = self._adventure.alarm
                if op.change <= 0:
                    return at(mark.at + 1)
                if self._waiting and rules and rules.entry and not op.per_character_on:
                    return self.add(Recast(TRUE, self.entry(rules.entry)))
                return self.add(Mark(NOISE, self.alarm(at(mark.at + 1))))
            case script.Say() | script.Picture():
                return at(mark.at + 1)
            case _:
                assert_never(op)

    def _count(self, id: str, change: int | None, then: int) -> int:
        """Each number takes over from the one `change` below it, before that one is changed."""
        counter = self._adventure.tallies[id]
        numbers = range(1, counter.max + 1)
        for number in numbers if (change or 0) > 0 else reversed(numbers):
            var = reached(id, number)
            if change is None:
                then = self._set(var, then, number <= counter.start)
            else:
                was = self._words.at_least(id, number - change)
                on = self._set(var, then) if change > 0 else then
                then = self.test(was, on, self._set(var, then, False) if change < 0 else then)
        return then

    def _take(self, op: script.Take, then: int) -> int:
        card, onward = self._adventure.cards[op.card], then
        for home in self._words.homes(op.card):
            taken = self.add(Mark(Var("card", op.card), self._set(home, onward)))
            onward = self.test(self._takes(op, home.who), taken, onward)
        unique = TRUE if card.copies else no(self._words.in_play(op.card))
        return self.test(both(no(Var("boxed", op.card)), unique), onward, then)

    def _takes(self, op: script.Take, who: str) -> Formula:
        """Whether the card goes to this character, or, with no `who`, to the pool."""
        if op.to:
            return Var("team", op.to) if who in ("", op.to) else FALSE
        if not op.to_all_on:
            return Var("actor", who) if who else TRUE
        actor_is_there = self._condition(Condition("actor_on", op.to_all_on))
        may_be_there = both(Var("team", who), self._words.accessible[op.to_all_on], UNKNOWN)
        acts = Var("actor", who)
        return either(both(acts, actor_is_there), both(no(acts), may_be_there))

    def _change(self, verb: script.Verb, target: str, then: int) -> int:
        match verb:
            case "restack" | "box":
                for home in self._words.homes(target):
                    then = self._set(home, then, False)
                return self._set(Var("boxed", target), then) if verb == "box" else then
            case "set" | "clear":
                return self._set(Var("flag", target), then, verb == "set")
            case "unlock":
                return self._set(Var("unlocked", target), then)
            case "find":
                return self.once(Var("found", target), "found", then)
            case "swap":
                for id in self._adventure.levels[self._adventure.versions[target].level]:
                    then = self._set(Var("showing", id), then, id == target)
                return then
            case "end_chapter":
                begun = self._set(Var("chapter", str(int(target) + 1)), then)
                return self.test(self._words.from_chapter(int(target)), begun, then)
            case _:
                assert_never(verb)
