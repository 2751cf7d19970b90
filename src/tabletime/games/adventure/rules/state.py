"""A game in progress, and the plain questions that can be asked of it."""

from dataclasses import dataclass, field, replace
from typing import Literal, NamedTuple, assert_never

from tabletime.games.adventure.model.actions import Action
from tabletime.games.adventure.model.adventure import Adventure
from tabletime.games.adventure.model.conditions import Condition
from tabletime.games.adventure.model.pieces import Block
from tabletime.games.adventure.model.script import Bookmark
from tabletime.games.adventure.wire.views import ChapterScore, Phase, Tried


class Fact(NamedTuple):
    """Something about the story that is either so or not. Only replacements are "showing".

    "served" marks an elevator's stop that the journal has announced.
    """

    kind: Literal["boxed", "flag", "read", "showing", "unlocked", "found", "revealed", "served"]
    id: str


class Figure(NamedTuple):
    """A character in play. They are at a location, in an elevator, or just on the level."""

    character: str
    seat: int
    level: str
    location: str | None = None
    elevator: str | None = None
    cards: tuple[str, ...] = ()


@dataclass(frozen=True, slots=True)
class Memory:
    """What the team has seen and tried. It spares them notes, and no rule reads it."""

    cards: frozenset[str] = frozenset()
    numbers: frozenset[str] = frozenset()
    explored: frozenset[str] = frozenset()
    art: frozenset[str] = frozenset()
    tried: tuple[Tried, ...] = ()
    stalled: int = 0
    """Moves since the last new card."""
    moves: tuple[Action, ...] = ()
    """All since the story began, for going back."""


@dataclass(frozen=True, slots=True)
class State:
    adventure: Adventure = field(hash=False)
    seats: tuple[int, ...]
    """Those that have not resigned."""
    free_play: bool = False
    phase: Phase = "picking"
    team: tuple[Figure, ...] = ()
    """In turn order."""
    turn: int = 0
    previous: int | None = None
    """Whose turn came before. They may go on exchanging until the next character moves."""
    due: int = 0
    """In free play, whose turn the clock was at when the actor stepped in."""
    round: int = 1
    table: tuple[str, ...] = ()
    facts: frozenset[Fact] = frozenset()
    cars: tuple[tuple[str, str], ...] = ()
    """Each running elevator and the level that it stands at."""
    alarm: int = 0
    majors: int = 0
    scores: tuple[ChapterScore, ...] = ()
    pending: Bookmark | None = None
    """The choice or prompt that is waiting for an answer."""
    ending: str | None = None
    counts: tuple[tuple[str, int], ...] = ()
    """The counters that are not at their start."""
    memory: Memory = Memory()
    edition: str | None = None
    """Only at a writer's table."""

    @property
    def actor(self) -> Figure:
        return self.team[self.turn]

    @property
    def chapter(self) -> int:
        return min(len(self.scores) + 1, len(self.adventure.chapters))

    @property
    def is_between_turns(self) -> bool:
        return self.phase in ("moving", "over")

    def acting(self, character: str) -> "State":
        """In free play, this state with the character about to act."""
        turn = [figure.character for figure in self.team].index(character)
        return replace(self, turn=turn, due=self.turn)

    def holder(self, card: str) -> Figure | None:
        return next((figure for figure in self.team if card in figure.cards), None)

    def in_play(self, card: str) -> bool:
        return card in self.table or any(card in figure.cards for figure in self.team)

    def cards_in_play(self) -> list[str]:
        """With each copy of a card."""
        return [*(card for figure in self.team for card in figure.cards), *self.table]

    def progress(self) -> tuple[object, ...]:
        """How far the story has got, whoever stands where and whatever has only been read."""
        facts = {fact for fact in self.facts if fact.kind not in ("read", "served")}
        return sorted(self.cards_in_play()), facts, self.counts, self.chapter

    def statuses(self) -> list[tuple[Figure, str]]:
        """Each card that blocks its holder."""
        return [(f, id) for f in self.team for id in f.cards if self.adventure.cards[id].blocks]

    def blocked(self, figure: Figure, what: Block) -> bool:
        cards = self.adventure.cards
        return any(cards[card].blocks and cards[card].stops(what) for card in figure.cards)

    def version(self, level: str) -> str:
        replacements = self.adventure.levels[level]
        return next((id for id in replacements if ("showing", id) in self.facts), level)

    def revealed(self, level: str) -> bool:
        return ("revealed", level) in self.facts

    def number(self, location: str) -> str:
        card, number = self.adventure.renumbered.get(location, (None, location))
        return number if card and self.in_play(card) else location

    def concealed(self, location: str) -> bool:
        hidden = self.adventure.locations[location].hidden
        return bool(hidden) and ("found", location) not in self.facts

    def locations(self, level: str, *, concealed: bool = False) -> list[str]:
        """The locations in sight on a level, or else its hidden ones. None if it is face down."""
        if not self.revealed(level):
            return []
        locations = self.adventure.versions[self.version(level)].locations
        return [location for location in locations if self.concealed(location) == concealed]

    def count(self, counter: str) -> int:
        return dict(self.counts).get(counter, self.adventure.tallies[counter].start)

    def satisfies(self, condition: Condition) -> bool:
        value = condition.value
        match condition.test:
            case "all":
                return all(map(self.satisfies, condition.parts))
            case "any":
                return any(map(self.satisfies, condition.parts))
            case "not":
                return not all(map(self.satisfies, condition.parts))
            case "holds":
                return value in self.actor.cards
            case "in_play":
                return self.in_play(value)
            case "in_stack":
                return not self.in_play(value) and ("boxed", value) not in self.facts
            case "from_chapter":
                return self.chapter >= int(value)
            case "at_least":
                return self.count(value) >= condition.number
            case "actor":
                return self.actor.character == value
            case "in_team":
                return any(figure.character == value for figure in self.team)
            case "actor_on":
                return self.actor.level == value
            case "anyone_on":
                return any(figure.level == value for figure in self.team)
            case "showing":
                return self.version(self.adventure.versions[value].level) == value
            case "unlocked":
                return self.adventure.elevators[value].open or ("unlocked", value) in self.facts
            case "boxed" | "flag" | "read" | "found":
                return (condition.test, value) in self.facts
            case _:
                assert_never(condition.test)
