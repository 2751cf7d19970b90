"""Reads entries and carries out their effects."""

import re
from dataclasses import replace
from typing import Any, assert_never

from tabletime.files import fold
from tabletime.games.adventure.model import script
from tabletime.games.adventure.model.adventure import Adventure, paragraphs, timer
from tabletime.games.adventure.model.flow import op_at
from tabletime.games.adventure.model.pieces import Moment
from tabletime.games.adventure.model.script import Bookmark
from tabletime.games.adventure.rules import scoring
from tabletime.games.adventure.rules.state import Fact, State
from tabletime.games.adventure.wire import events
from tabletime.games.adventure.wire.events import JournalEvent
from tabletime.games.adventure.wire.views import CardView

_PLACEHOLDER = re.compile(r"\{([^{}]+)\}")


def card_view(adventure: Adventure, id: str) -> CardView:
    c = adventure.cards[id]
    return CardView(id, c.name, c.text, c.art, c.points, c.bound, c.table, c.symbol, c.blocks)


class Interpreter:
    """Works out one move. `state` is replaced at each effect, and `events` is the story of it."""

    def __init__(self, state: State) -> None:
        self.state = state
        self.adventure = state.adventure
        self.events: list[JournalEvent] = []

    def update(self, **fields: Any) -> None:
        self.state = replace(self.state, **fields)

    def update_figure(self, index: int, **fields: Any) -> None:
        team = self.state.team
        self.update(team=(*team[:index], team[index]._replace(**fields), *team[index + 1 :]))

    def learn(self, fact: Fact) -> bool:
        """Make it so, and say whether that is news."""
        if fact in self.state.facts:
            return False
        self.update(facts=self.state.facts | {fact})
        return True

    def read(self, mark: Bookmark) -> None:
        """Read on until the entry ends, the game ends, or a player has to answer."""
        while self.state.phase != "over":
            onward = mark.onward
            match op := op_at(self.adventure, mark):
                case None:
                    self.learn(Fact("read", mark.entry))
                    return
                case script.Goto():
                    self.learn(Fact("read", mark.entry))
                    onward = Bookmark(op.entry)
                case script.Choice() | script.AskCode():
                    self.update(phase="choosing", pending=mark)
                    return
                case script.Branch():
                    onward = onward if self.state.satisfies(op.condition) else mark.to(op.otherwise)
                case script.Skip():
                    onward = mark.to(op.to)
                case script.Say():
                    self._say(op.text)
                case script.Picture():
                    self.events.append(events.PictureShown(op.art, op.caption))
                case script.Take():
                    self._take(op)
                case script.Alarm():
                    heads = sum(figure.level == op.per_character_on for figure in self.state.team)
                    self.change_alarm(op.change * (heads if op.per_character_on else 1))
                case script.Count():
                    start = self.adventure.counters[op.counter].start
                    now = self.state.count(op.counter)
                    self._set_count(op.counter, start if op.change is None else now + op.change)
                case script.Change():
                    self._change(op.verb, op.target)
                case script.End():
                    self._end(op.ending)
                case _:
                    assert_never(op)
            mark = onward

    def fire(self, when: Moment, place: str | None = None, by: str | None = None) -> None:
        for index, trigger in enumerate(self.adventure.triggers):
            if trigger.when == when and trigger.place == place and trigger.by in (None, by):
                due = self.state.satisfies(trigger.condition)
                if trigger.after > 1:
                    times = self.state.count(timer(index)) + 1 if due else 0
                    self._set_count(timer(index), times % trigger.after)
                    due = times == trigger.after
                if due:
                    self.read(Bookmark(trigger.entry))

    def _set_count(self, id: str, value: int) -> None:
        counter = self.adventure.tallies[id]
        counts = dict(self.state.counts) | {id: counter.clamped(value)}
        if counts[id] == counter.start:
            del counts[id]
        self.update(counts=tuple(sorted(counts.items())))

    def reveal(self, level: str) -> None:
        if self.learn(Fact("revealed", level)):
            self._show(level, replaced=False)
            self.fire("reveal", level)

    def find(self, id: str) -> None:
        if self.learn(Fact("found", id)):
            location = self.adventure.locations[id]
            if id in self.state.locations(location.level):
                number = self.state.number(id)
                self.events.append(events.LocationFound(number, location.name, location.level))
            self.fire("found", id)

    def change_alarm(self, change: int, symbol: str | None = None) -> None:
        rules, before = self.adventure.alarm, self.state.alarm
        if rules is None or (level := max(0, min(rules.limit, before + change))) == before:
            return
        major = level == rules.limit
        self.events.append(events.AlarmChanged(level - before, level, symbol, major))
        self.update(alarm=0 if major else level, majors=self.state.majors + major)
        if major and rules.entry:
            self.read(Bookmark(rules.entry))

    def _change(self, verb: script.Verb, target: str) -> None:
        match verb:
            case "restack" | "box":
                self._remove(target, box=verb == "box")
            case "set":
                self.learn(Fact("flag", target))
            case "clear":
                self.update(facts=self.state.facts - {Fact("flag", target)})
            case "unlock":
                self.learn(Fact("unlocked", target))
            case "find":
                self.find(target)
            case "swap":
                self._swap(target)
            case "end_chapter":
                if self.state.chapter == int(target):
                    self._end_chapter()
                    self.announce_chapter()
            case _:
                assert_never(verb)

    def _say(self, text: str) -> None:
        name = self.adventure.characters[self.state.actor.character].name
        values = {fold(id): str(self.state.count(id)) for id in self.adventure.counters}
        counted = _PLACEHOLDER.sub(lambda found: values.get(fold(found[1]), found[0]), text)
        said = paragraphs(counted.replace("{actor}", name))
        if self.events and isinstance(last := self.events[-1], events.Passage):
            self.events[-1] = events.Passage(last.paragraphs + said)
        elif said:
            self.events.append(events.Passage(said))

    def _take(self, op: script.Take) -> None:
        state, card = self.state, self.adventure.cards[op.card]
        if ("boxed", op.card) in state.facts or (state.in_play(op.card) and not card.copies):
            return
        face = card_view(self.adventure, op.card)
        if card.table:
            self.update(table=(*state.table, op.card))
            self.events.append(events.CardTaken(face, None))
            return
        for index, figure in enumerate(state.team):
            if op.to_all_on:
                takes = figure.level == op.to_all_on
            else:
                takes = figure.character == (op.to or state.actor.character)
            if takes and op.card not in figure.cards:
                self.update_figure(index, cards=(*figure.cards, op.card))
                self.events.append(events.CardTaken(face, figure.character))

    def drop(self, card: str) -> None:
        team = tuple(f._replace(cards=_without(f.cards, card)) for f in self.state.team)
        self.update(table=_without(self.state.table, card), team=team)

    def _remove(self, card: str, *, box: bool) -> None:
        if self.state.in_play(card):
            self.drop(card)
            name = self.adventure.cards[card].name
            self.events.append(events.CardRemoved(card, name, "box" if box else "stack"))
        if box:
            self.learn(Fact("boxed", card))

    def _swap(self, id: str) -> None:
        version, locations = self.adventure.versions[id], self.adventure.locations
        showing = self.state.version(version.level)
        if showing == id:
            return
        self.update(facts=self.state.facts - {Fact("showing", showing)})
        if id != version.level:
            self.learn(Fact("showing", id))
        slots = {locations[place].slot: place for place in self.state.locations(version.level)}
        for index, figure in enumerate(self.state.team):
            if figure.level == version.level and figure.location:
                self.update_figure(index, location=slots.get(locations[figure.location].slot))
        if self.state.revealed(version.level):
            self._show(version.level, replaced=True)

    def _show(self, level: str, *, replaced: bool) -> None:
        version = self.adventure.versions[self.state.version(level)]
        text = paragraphs(version.text)
        self.events.append(events.LevelShown(level, version.name, text, replaced))

    def announce_chapter(self) -> None:
        number = self.state.chapter
        self.events.append(events.ChapterBegan(number, self.adventure.chapters[number - 1].title))

    def _end_chapter(self) -> None:
        score = scoring.chapter_score(self.state)
        self.events.append(events.ChapterEnded(self.state.chapter, score))
        self.update(scores=(*self.state.scores, score), alarm=0, majors=0)

    def _end(self, id: str) -> None:
        self._end_chapter()
        self.update(phase="over", ending=id)
        ending, score = self.adventure.endings[id], scoring.final_score(self.state)
        self.events.append(events.Ended(ending.title, paragraphs(ending.text), score))


def _without(cards: tuple[str, ...], card: str) -> tuple[str, ...]:
    return tuple(other for other in cards if other != card)
