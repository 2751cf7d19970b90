"""Builds an adventure from its files. What is broken gets a stand-in, so that checks can go on."""

from collections.abc import Iterator

from tabletime.games.adventure.loader import written
from tabletime.games.adventure.loader.conditions import ConditionReader
from tabletime.games.adventure.loader.entries import EntryReader, is_stray_prose
from tabletime.games.adventure.loader.index import Index
from tabletime.games.adventure.loader.levels import LevelReader
from tabletime.games.adventure.loader.locks import read_lock
from tabletime.games.adventure.loader.modes import Layers
from tabletime.games.adventure.loader.nodes import Node
from tabletime.games.adventure.model import adventure as model
from tabletime.games.adventure.model import pieces
from tabletime.games.adventure.model.conditions import ALWAYS
from tabletime.games.adventure.model.locks import Lock


class Assembler:
    def __init__(self, layers: Layers, index: Index) -> None:
        settings = self._settings = layers.settings
        self._layers = layers
        self._index = index
        self._chapters = tuple(pieces.Chapter(c.title, c.points) for c in settings.chapters) or (
            pieces.Chapter(settings.title, 0),
        )
        self._conditions = ConditionReader(index, len(self._chapters))

    def assemble(self, art: dict[str, str]) -> model.Adventure:
        settings, layers, index = self._settings, self._layers, self._index
        for kind, ids in (("art", art), ("color", settings.colors)):
            for id in ids:
                index.declare(kind, id)
        characters = self._gather("characters", "character")
        symbols = self._gather("symbols", "symbol")
        cards = self._gather("cards", "card", "target")
        elevators = self._gather("elevators", "elevator")
        endings = self._gather("endings", "ending")
        counters = self._gather("counters", "counter")
        levels = LevelReader(index, layers)
        index.declare("target", model.ANY_CARD)
        levels.read()
        entries = list(self._shared("entries"))
        keys = {key: ids[0] for ids, _ in entries for key in ids}
        for key, entry in keys.items():
            index.declare("entry", key, means=entry)
        mode = layers.modes[layers.mode]
        adventure = model.Adventure(
            format=settings.format,
            title=settings.title,
            blurb=settings.blurb,
            author=settings.author,
            minutes=mode.minutes or settings.minutes,
            start=index.optional("level", settings.start) or next(iter(levels.versions), ""),
            intro=index.optional("entry", settings.intro),
            chapters=self._chapters,
            alarm=self._alarm(),
            bands=tuple(pieces.Band(*band) for band in sorted(settings.bands.items())),
            colors=settings.colors,
            words=settings.words,
            characters={id: self._character(id, node) for id, node in characters.items()},
            symbols={id: self._symbol(id, node) for id, node in symbols.items()},
            cards={id: self._card(id, node) for id, node in cards.items()},
            versions=levels.versions,
            locations=levels.locations,
            elevators={id: self._elevator(id, node) for id, node in elevators.items()},
            entries={
                ids[0]: EntryReader(index, len(self._chapters), ids[0]).read(node)
                for ids, node in entries
            },
            keys=keys,
            codes=dict(self._codes()),
            triggers=tuple(self._triggers()),
            endings={id: self._ending(id, node) for id, node in endings.items()},
            hints=dict(self._hints()),
            art=art,
            parts=tuple(self._parts(levels)),
            mode=layers.mode,
            mode_name="" if layers.mode == model.STORY else mode.name,
            counters={id: self._counter(node) for id, node in counters.items()},
            clues=dict(self._clues()),
        )
        layers.report_idle_removals()
        return adventure

    def _gather(self, section: str, *kinds: str) -> dict[str, Node]:
        return self._index.gather(section, self._layers.amended(section), *kinds)

    def _shared(self, section: str) -> Iterator[tuple[list[str], Node]]:
        """The items of a section whose keys may list several ids."""
        for typed, node in self._layers.replaced(section, self._index):
            if ids := [id for id in typed if self._index.claim(section, id, node)]:
                yield ids, node

    def _parts(self, levels: LevelReader) -> list[pieces.Part]:
        parts: list[pieces.Part] = []
        for id, level in levels.nodes.items():
            art = levels.versions[id].art
            for typed, node in level.field("parts").pairs():
                if art is None:
                    message = f"level {id} has `parts`, but no picture."
                    level.field("parts").report("bad-part", message, "Add `art`.")
                    break
                condition = self._conditions.read(node)
                for element in typed.split(","):
                    self._index.places["parts", len(parts)] = node.place
                    parts.append(pieces.Part(art, element.strip(), condition))
        return parts

    def _alarm(self) -> pieces.AlarmRules | None:
        if (given := self._settings.alarm) is None:
            return None
        entry = self._index.optional("entry", given.entry)
        return pieces.AlarmRules(given.limit, given.penalty, entry)

    def _character(self, id: str, node: Node) -> pieces.Character:
        given = node.parse(written.Character) or written.Character(name=id)
        art, cards = self._index.optional("art", given.art), self._index.names("card", given.cards)
        return pieces.Character(given.name, given.role, given.text, art, cards)

    def _symbol(self, id: str, node: Node) -> pieces.Symbol:
        given = node.parse(written.Symbol) or written.Symbol(name=id)
        return pieces.Symbol(given.name, self._index.optional("art", given.art))

    def _card(self, id: str, node: Node) -> pieces.Card:
        given = node.parse(written.Card) or written.Card(name=id)
        return pieces.Card(
            name=given.name,
            text=given.text,
            art=self._index.optional("art", given.art),
            points=given.points,
            bound=given.bound,
            table=given.table,
            copies=given.copies,
            symbol=self._index.optional("symbol", given.symbol),
            blocks=given.blocks,
            renumbers=given.renumber.locations if given.renumber else (),
            adds=given.renumber.add if given.renumber else 0,
        )

    def _elevator(self, id: str, node: Node) -> pieces.Elevator:
        given = node.parse(written.Elevator) or written.Elevator(stops=None)
        stops = []
        for item in node.field("stops").items():
            if isinstance(item.data, str):
                stops.append(pieces.Stop(self._index.name("level", item.data), ALWAYS))
            elif stop := item.parse(written.Stop):
                level = self._index.name("level", stop.level)
                stops.append(pieces.Stop(level, self._conditions.field(item)))
        return pieces.Elevator(given.name or id, given.open, tuple(stops))

    def _counter(self, node: Node) -> pieces.Counter:
        given = node.parse(written.Counter) or written.Counter(max=1)
        return pieces.Counter(given.name, given.start, given.max)

    def _codes(self) -> Iterator[tuple[str, Lock]]:
        for numbers, node in self._shared("codes"):
            if lock := read_lock(node, self._index, self._conditions):
                yield from ((number, lock) for number in numbers)

    def _clues(self) -> Iterator[tuple[str, tuple[str, ...]]]:
        for keys, node in self._shared("clues"):
            clues = self._index.names("entry", (item.parse(str) or "" for item in node.items()))
            for entry in self._index.names("entry", keys):
                self._index.places["clues", entry] = node.place
                yield entry, clues

    def _triggers(self) -> Iterator[pieces.Trigger]:
        index = self._index
        nodes = self._layers.triggers()
        parsed = [(node, given) for node in nodes if (given := node.parse(written.Trigger))]
        for position, (node, given) in enumerate(parsed):
            index.places["triggers", position] = node.place
            yield pieces.Trigger(
                when=given.when,
                place=index.optional("level", given.level) or given.location,
                by=index.optional("elevator", given.by),
                condition=self._conditions.field(node),
                entry=index.name("entry", given.read),
                after=given.after,
            )

    def _ending(self, id: str, node: Node) -> pieces.Ending:
        given = node.parse(written.Ending) or written.Ending(title=id)
        art = self._index.optional("art", given.art)
        return pieces.Ending(given.title, given.text, art, given.won)

    def _hints(self) -> Iterator[tuple[str, tuple[pieces.HintStep, ...]]]:
        for topics, node in self._shared("hints"):
            steps: list[pieces.HintStep] = []
            for item in node.items():
                self._index.places.update({("hints", t, len(steps)): item.place for t in topics})
                if not isinstance(item.data, dict):
                    steps.append(pieces.HintStep(written.prose(item.parse(str) or ""), ALWAYS))
                elif not is_stray_prose(item) and (hint := item.parse(written.Hint)):
                    steps.append(pieces.HintStep(hint.say, self._conditions.field(item)))
            yield from ((topic, tuple(steps)) for topic in topics)
