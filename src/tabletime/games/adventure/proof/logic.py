"""The pooled game's variables, and formulas over them.

Pooling forgets where figures stand, whose turn it is, the alarm level, and who holds the cards
that can be exchanged. A formula that depends on any of those has UNKNOWN in it.
"""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property
from itertools import chain
from typing import Literal, NamedTuple, assert_never

from tabletime.games.adventure.model.adventure import Adventure
from tabletime.games.adventure.model.conditions import Condition
from tabletime.games.adventure.model.pieces import Block
from tabletime.games.adventure.model.script import Take
from tabletime.games.adventure.proof.budget import Budget
from tabletime.games.adventure.rules.state import State


class Var(NamedTuple):
    kind: str
    """A kind of `Fact`; or "play", "holds" (a bound card), "chapter", "count", "team", "actor"."""
    id: str = ""
    who: str = ""


@dataclass(frozen=True, eq=False)
class Gate:
    """It compares by identity, so that large, shared ones are cheap to look up."""

    op: Literal["all", "any", "not"]
    parts: tuple["Formula", ...]

    @cached_property
    def literals(self) -> tuple[tuple[Var, bool], ...]:
        found = dict.fromkeys(chain.from_iterable(map(literals, self.parts)))
        return tuple((var, not value) for var, value in found) if self.op == "not" else tuple(found)


Formula = Var | Gate

TRUE, FALSE = Gate("all", ()), Gate("any", ())
UNKNOWN = Var("unknown")
OVER = Var("over")
WON = Var("won")
NOISE = Var("noise")
"""Marks a step that raises the alarm."""
GATHERED = "gathered"
"""The kind of variable that is true if the actor collected the card first, and unknown if not."""


def all_of(parts: Iterable[Formula]) -> Formula:
    kept = tuple(dict.fromkeys(part for part in parts if part != TRUE))
    return FALSE if FALSE in kept else kept[0] if len(kept) == 1 else Gate("all", kept)


def any_of(parts: Iterable[Formula]) -> Formula:
    kept = tuple(dict.fromkeys(part for part in parts if part != FALSE))
    return TRUE if TRUE in kept else kept[0] if len(kept) == 1 else Gate("any", kept)


def both(*parts: Formula) -> Formula:
    return all_of(parts)


def either(*parts: Formula) -> Formula:
    return any_of(parts)


def no(formula: Formula) -> Formula:
    return FALSE if formula == TRUE else TRUE if formula == FALSE else Gate("not", (formula,))


def literals(formula: Formula) -> tuple[tuple[Var, bool], ...]:
    """Each variable, and the value of it that helps the formula to be true."""
    return ((formula, True),) if isinstance(formula, Var) else formula.literals


def variables(formula: Formula) -> list[Var]:
    return [var for var, _ in literals(formula)]


def is_story(var: Var) -> bool:
    """Whether transitions can change it, so that a slice has to choose whether to follow it."""
    return var.kind not in (UNKNOWN.kind, GATHERED, "actor", "team")


def reached(counter: str, number: int) -> Var:
    """A counter is at this number or above. It has one such variable for each number from 1."""
    return Var("count", f"{counter} to {number}")


def attractions(adventure: Adventure) -> list[Var]:
    """All that a writer means players to be able to reach."""
    return [
        *(Var("entry", id) for id in adventure.entries),
        *(Var("card", id) for id in adventure.cards),
        *(Var("ending", id) for id in adventure.endings),
    ]


def endings_reached(adventure: Adventure, ending: str) -> list[Var]:
    """What an ending makes true. Any of these can be the goal of a proof or of advice."""
    return [Var("ended", ending), *([WON] if adventure.endings[ending].won else []), OVER]


def pooled(state: State) -> frozenset[Var]:
    """The variables that are true in a real state."""
    true = {Var(*fact) for fact in state.facts}
    true.update(Var("chapter", str(number + 1)) for number in range(1, state.chapter))
    true.update(Var("play", card) for card in state.cards_in_play())
    for counter in state.adventure.tallies:
        true.update(reached(counter, n + 1) for n in range(state.count(counter)))
    for figure in state.team:
        true.add(Var("team", figure.character))
        true.update(Var("holds", card, figure.character) for card in figure.cards)
    return frozenset(
        true.union(endings_reached(state.adventure, state.ending)) if state.ending else true
    )


class Setting(NamedTuple):
    """What is known while an entry is read."""

    level: str | None = None
    """Where the actor is."""
    planned: bool = False
    """Whether the actor had the chance to collect cards first."""
    interrupted: bool = True
    """Whether to follow the major alarms that may break in."""


class Vocabulary:
    """The adventure's ideas as formulas."""

    def __init__(self, adventure: Adventure, budget: Budget) -> None:
        self.adventure = adventure
        # An entry may have just put one of these in a teammate's hand.
        self._handed = {op.card for _, _, op in adventure.ops() if isinstance(op, Take) and op.to}
        self.tripped = {card.symbol for card in adventure.cards.values() if card.symbol}
        self.mobile = no(self._actor_blocked("move"))
        self.able = no(self._actor_blocked("act"))
        self.free_trade = no(any_of(self.blocked(who, "exchange") for who in adventure.characters))
        self.accessible = self._access(budget)

    def blocked(self, who: str, what: Block) -> Formula:
        cards = self.adventure.cards.items()
        return any_of(Var("holds", id, who) for id, card in cards if card.stops(what))

    def _actor_blocked(self, what: Block) -> Formula:
        cast = self.adventure.characters
        return any_of(both(Var("actor", who), self.blocked(who, what)) for who in cast)

    def homes(self, card: str) -> list[Var]:
        """Where a card can be in play: with each character if it is bound, or else in the pool."""
        if self.adventure.cards[card].bound:
            return [Var("holds", card, who) for who in self.adventure.characters]
        return [Var("play", card)]

    def in_play(self, card: str) -> Formula:
        return any_of(self.homes(card))

    def holds(self, card: str, *, planned: bool) -> Formula:
        if self.adventure.cards[card].table:
            return FALSE
        if self.adventure.cards[card].bound:
            return any_of(both(Var("actor", home.who), home) for home in self.homes(card))
        return both(Var("play", card), Var(GATHERED, card) if planned else UNKNOWN)

    def showing(self, version: str) -> Formula:
        if version in self.adventure.levels:
            return no(any_of(Var("showing", id) for id in self.adventure.levels[version]))
        return Var("showing", version)

    def in_place(self, location: str) -> Formula:
        level = self.adventure.locations[location].level
        versions = (level, *self.adventure.levels[level])
        having = [id for id in versions if location in self.adventure.versions[id].locations]
        return TRUE if len(having) == len(versions) else any_of(map(self.showing, having))

    def from_chapter(self, number: int) -> Formula:
        return TRUE if number <= 1 else Var("chapter", str(number))

    def at_least(self, counter: str, number: int) -> Formula:
        if number > self.adventure.tallies[counter].max:
            return FALSE
        return TRUE if number <= 0 else reached(counter, number)

    def unlocked(self, elevator: str) -> Formula:
        return TRUE if self.adventure.elevators[elevator].open else Var("unlocked", elevator)

    def condition(self, condition: Condition, setting: Setting) -> Formula:
        value = condition.value
        parts = (self.condition(part, setting) for part in condition.parts)
        match condition.test:
            case "all":
                return all_of(parts)
            case "any":
                return any_of(parts)
            case "not":
                return no(all_of(parts))
            case "holds":
                return self.holds(value, planned=setting.planned and value not in self._handed)
            case "in_play":
                return self.in_play(value)
            case "in_stack":
                return both(no(self.in_play(value)), no(Var("boxed", value)))
            case "from_chapter":
                return self.from_chapter(int(value))
            case "at_least":
                return self.at_least(value, condition.number)
            case "in_team":
                return Var("team", value)
            case "actor_on" | "anyone_on":
                if setting.level == value or (setting.level and condition.test == "actor_on"):
                    return TRUE if setting.level == value else FALSE
                return both(self.accessible[value], UNKNOWN)
            case "showing":
                return self.showing(value)
            case "unlocked":
                return self.unlocked(value)
            case "boxed" | "flag" | "read" | "found" | "actor":
                return Var(condition.test, value)
            case _:
                assert_never(condition.test)

    def open_stops(self, elevator: str) -> dict[str, Formula]:
        stops = self.adventure.elevators[elevator].stops
        unlocked = self.unlocked(elevator)
        return {s.level: both(unlocked, self.condition(s.condition, Setting())) for s in stops}

    def _access(self, budget: Budget) -> dict[str, Formula]:
        """When each level is linked to the start. Ways never close, so all can then get there."""
        lines = [self.open_stops(elevator) for elevator in self.adventure.elevators]
        ways: dict[str, list[tuple[Formula, ...]]] = {level: [] for level in self.adventure.levels}
        queue: list[tuple[str, tuple[Formula, ...]]] = [(self.adventure.start, ())]
        for level, needs in queue:
            budget.check()
            if not any(set(known) <= set(needs) for known in ways[level]):
                ways[level].append(needs)
                for stops in (stops for stops in lines if level in stops):
                    for end, is_open in stops.items():
                        more = [f for f in (stops[level], is_open) if f != TRUE]
                        queue.append((end, tuple(dict.fromkeys([*needs, *more]))))
        return {level: any_of(map(all_of, found)) for level, found in ways.items()}
