"""Small adventures written inline, and a table to play them at in few words."""

from pathlib import Path
from textwrap import dedent
from xml.etree import ElementTree

import tabletime
from tabletime.core.match import Match
from tabletime.core.record import Record
from tabletime.games.adventure.game import GAME
from tabletime.games.adventure.loader.folder import Folder, contents, read_folder
from tabletime.games.adventure.loader.manuscript import read_files
from tabletime.games.adventure.model import actions
from tabletime.games.adventure.model.setup import Setup
from tabletime.games.adventure.wire import events

MUSEUM = Path(__file__).with_name("fixtures") / "museum"
SHED = """
format: tabletime-adventure/1
title: Shed
alarm: {limit: 5}
characters: {ann: {name: Ann}, bob: {name: Bob}}
levels:
  A: {name: Shed, locations: {101: {name: Pot, x: 10, y: 20}, 102: {name: Door}}}
cards: {10: {name: Key, text: Brass., points: 1}}
entries: {101: [A key., take: 10], 102: Locked., 10+102: {end: out}}
endings: {out: {title: Out}}
"""


def manuscript(main, mode="story", **others):
    """Reads adventure.yaml, and other YAML files by name, with no folder on disk."""
    texts = {"adventure": main} | others
    files = tuple((f"{name}.yaml", dedent(text).encode()) for name, text in texts.items())
    return read_files(Folder(files), mode)


def edited(folder, *edits, extra=""):
    """A folder's manuscript, with each `(old, new)` replaced once and one more file added."""
    files = {name: contents(name, file) for name, file in read_folder(folder).files}
    for old, new in edits:
        [name] = [name for name, data in files.items() for _ in range(data.count(old.encode()))]
        files[name] = files[name].replace(old.encode(), new.encode())
    return read_files(Folder((*files.items(), ("extra.yaml", dedent(extra).encode()))))


def shed(more="", main=SHED):
    """A table in a one-room story, with one more file. The key (10) at 101 opens 102."""
    return Table.of(manuscript(main, more=more).adventure(), "ann", "bob")


def museum(*team, edits=(), extra=""):
    """A table in the museum. Ann holds 10, 11 and 40, and Bob holds 12 and 41."""
    return Table.of(edited(MUSEUM, *edits, extra=extra).adventure(), *(team or ("ann", "bob")))


class Table:
    """Plays for whoever's turn it is. `do` rides first where it must, as one touch does."""

    def __init__(self, match):
        self.match = match
        self._heard = 0

    @classmethod
    def named(cls, adventure, *team):
        options = {"adventure": str(adventure), "team": team}
        return cls(tabletime.new_match("adventure", seats=len(team), seed=0, options=options))

    @classmethod
    def of(cls, adventure, *team, free_play=False):
        return cls(Match(Record(GAME, Setup(adventure, team, free_play), len(team), 0, ())))

    @property
    def view(self):
        return self.match.view(None)

    @property
    def state(self):
        return self.match._position.state

    @property
    def turn(self):
        return self.view.turn.character

    @property
    def actions(self):
        return self.match.legal_actions(self.view.turn.seat)

    @property
    def news(self):
        """The events since the last `do`, `code`, `choose`, `ride`, `give` or `idle` began."""
        return self.match.events(None)[self._heard :]

    @property
    def text(self):
        return " ".join(p for e in self.news if isinstance(e, events.Passage) for p in e.paragraphs)

    def heard(self, kind):
        return [event for event in self.news if isinstance(event, kind)]

    def offered(self, kind):
        return [action for action in self.actions if isinstance(action, kind)]

    def scene(self, level):
        return next(found.scene for found in self.view.levels if found.id == level)

    def drawn(self, level):
        """The ids in the level's picture, as a browser gets it."""
        picture = ElementTree.fromstring(GAME.asset(self.state, self.scene(level).art).body)
        return {element.get("id") for element in picture.iter()} - {None}

    def who(self, character):
        return next(who for who in self.view.characters if who.id == character)

    def hand(self, character):
        return [card.id for card in self.who(character).cards]

    def play(self, *moves, seat=None):
        self._heard = len(self.match.events(None))
        for move in moves:
            self.match.apply(self.match.active_seats[0] if seat is None else seat, move)
        return self

    def _ride_to(self, location):
        target = next((t for t in self.view.turn.targets if t.location == location), None)
        return [target.ride] if target and target.ride else []

    def do(self, *keys):
        """`do("104")` explores, `do("10+11")` combines, and `do("12+203")` uses a card."""
        for key in map(str, keys):
            card, _, other = key.rpartition("+")
            if card and other in self.state.adventure.cards:
                self.play(actions.Combine(card, other))
            else:
                deed = actions.Use(card, other) if card else actions.Explore(other)
                self.play(*self._ride_to(other), deed)
        return self

    def code(self, location, code):
        return self.play(*self._ride_to(str(location)), actions.EnterCode(str(location), str(code)))

    def choose(self, label):
        """The one option whose label holds these words."""
        [index] = [i for i, o in enumerate(self.view.choice.options) if label in o.label]
        return self.play(actions.Choose(index))

    def ride(self, level):
        """Arrive on a level, perhaps a face-down one. The turn goes on."""
        return self.play(next(r.ride for r in self.view.turn.routes if r.ride.level == level))

    def give(self, card, to):
        return self.play(actions.Give(str(card), to), seat=self.who(to).seat)

    def idle(self):
        """End the turn with no action, riding somewhere if the rules leave no other way."""
        for kind in (actions.Wait, actions.StepIn):
            if found := self.offered(kind):
                return self.play(found[0])
        return self.play(self.view.turn.routes[0].ride, actions.Wait())

    def advice(self):
        return self.match.query("what-now", self.match.active_seats[0], {"steps": 99})

    def follow_advice(self, limit=1000):
        """Do as "what now?" says until the game ends. Returns the number of moves."""
        for moves in range(limit):
            if self.match.outcome:
                return moves
            advice = self.advice()
            self.play(advice.action, seat=advice.seat)
        raise AssertionError(f"The advice did not finish the game in {limit} moves.")
