"""A case as a player sees it: the unknowns, and the rules that the board and the cards supply."""

from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from itertools import combinations, pairwise, product

from tabletime.games.kronologic.help.claims import tick_clause
from tabletime.games.kronologic.help.reasoning.crowds import Crowd, Party
from tabletime.games.kronologic.help.reasoning.facts import (
    NO,
    NONE,
    YES,
    Candidates,
    Fact,
    OneOf,
    Unknown,
    Values,
)
from tabletime.games.kronologic.help.reasoning.rules import Adjacency, Count, Either, Rule
from tabletime.games.kronologic.model.case import Card
from tabletime.games.kronologic.model.notes import Mark, Tick
from tabletime.games.kronologic.rules.cards import cells
from tabletime.games.kronologic.rules.knowledge import Knowledge, Spot
from tabletime.games.kronologic.rules.logic.formula import Chart
from tabletime.games.kronologic.rules.phrases import Deed
from tabletime.games.kronologic.wire.help import Focus

Goal = Callable[[Candidates], list[Unknown]]
"""Given all that can be proved, the unknowns that spell out the answer."""


class Puzzle:
    """A scenario's tactics add the unknowns of its grids, and the rules about them."""

    def __init__(self, knowledge: Knowledge) -> None:
        self.knowledge, self.ruleset = knowledge, knowledge.ruleset
        self.board = board = knowledge.board
        self.characters, self.places = board.characters, board.place_names
        self.times = board.time_numbers
        self.unknowns: list[Unknown] = []
        self.rules: list[Rule] = []
        self.evident: list[Rule] = []
        """Rules that only put a name to what the maps show, and need no line of their own."""
        self.shaded: list[Rule] = []
        """Rules whose crosses the page draws unasked, once a cell is ticked."""
        self.at = {spot: self._spot(spot) for spot in product(self.characters, self.times)}
        self.parties: dict[int, list[Party]] = {time: [] for time in self.times}
        for card in knowledge.cards:
            if time := card.question.time:
                member = self.at.get((card.question.character or "", time))
                self.parties[time].append(Party(card, member))
        if not self.ruleset.scenario.shuffled:
            for who, (time, later) in product(self.characters, pairwise(self.times)):
                self.rules.append(Adjacency(board, self.at[who, time], self.at[who, later]))
        for card in knowledge.cards:
            self._read(card)
        for time, parties in self.parties.items():
            self._compare(time, parties)

    def add(self, unknown: Unknown) -> Unknown:
        self.unknowns.append(unknown)
        return unknown

    def either(
        self, ways: Iterable[Iterable[Fact]], reason: str = "", cards: Sequence[Card] = ()
    ) -> None:
        self.rules.append(Either(ways, reason, cards))

    def count(
        self, facts: Iterable[Fact], counts: Collection[int], reason: str, *when: Fact
    ) -> None:
        self.rules.append(Count(facts, counts, reason, when))

    def crowd(
        self,
        time: int,
        places: Iterable[str],
        counts: Collection[int],
        reason: str,
        *when: Fact,
        cards: Sequence[Card] = (),
    ) -> None:
        spots = [self.at[who, time] for who in self.characters]
        parties = [party for party in self.parties[time] if party.card not in cards]
        self.rules.append(Crowd(spots, parties, frozenset(places), counts, reason, when, cards))

    def any_but(self, count: int) -> list[int]:
        return [other for other in range(len(self.characters) + 1) if other != count]

    def together(self, one: str, other: str, time: int) -> list[list[Fact]]:
        """The ways in which two characters share a place."""
        return [[self.at[one, time].among(p), self.at[other, time].among(p)] for p in self.places]

    def apart(self, one: str, other: str, time: int) -> list[list[Fact]]:
        return [[self.at[one, time].among(p), self.at[other, time].but(p)] for p in self.places]

    def showing(self, symbol: str) -> Values:
        return frozenset(place.name for place in self.board.places if symbol in place.symbols)

    def tick(self, grid: str, row: object, column: object, time: int | None = None) -> Fact:
        """That a cell of a grid is true."""
        chart, cell = self._chart(grid), (str(row), str(column))
        unknown = Unknown(
            (YES, NO),
            lambda values: tick_clause(chart, *cell, YES in values),
            {YES: chart.bits[cell], NO: -chart.bits[cell]},
            {YES: Tick(grid, *cell, "yes")},
            Focus(time=time, grid=grid),
        )
        return self.add(unknown).among(YES)

    def choice(
        self,
        grid: str,
        line: Mapping[str, tuple[object, object]],
        wording: str,
        none_or_some: tuple[str, str] | None = None,
        time: int | None = None,
    ) -> Unknown:
        """Which cell is true in a line of a grid. With `none_or_some`, it may be none."""
        chart = self._chart(grid)
        cell = {value: (str(row), str(column)) for value, (row, column) in line.items()}
        denials = {value: tick_clause(chart, *cell[value], False) for value in line}
        unknown = Unknown(
            (*line, NONE) if none_or_some else tuple(line),
            OneOf(wording, denials, none_or_some),
            {value: chart.bits[cell[value]] for value in line},
            {value: Tick(grid, *cell[value], "yes") for value in line},
            Focus(time=time, grid=grid),
        )
        return self.add(unknown)

    def _chart(self, grid: str) -> Chart:
        return next(chart for chart in self.ruleset.formula.charts if chart.grid.id == grid)

    def _spot(self, spot: Spot) -> Unknown:
        unknown = Unknown(
            self.places,
            lambda places: f"the {spot[0]} {self.whereabouts(places).told()} at Time {spot[1]}",
            {place: self.ruleset.world.at(*spot, place) for place in self.places},
            {place: Mark(*spot, place, "yes") for place in self.places},
            Focus(*spot),
            spot,
        )
        return self.add(unknown)

    def whereabouts(self, places: Values, symbols: Iterable[str] = ()) -> Deed:
        """The shorter of "in" and "not in", or "saw" if one of `symbols` says the same."""
        here = tuple(place for place in self.places if place in places)
        elsewhere = tuple(place for place in self.places if place not in places)
        for symbol in symbols if min(len(here), len(elsewhere)) > 1 else ():
            if self.showing(symbol) in (places, set(elsewhere)):
                return Deed(self.showing(symbol) == places, symbol=symbol)
        return Deed(False, elsewhere) if 0 < len(elsewhere) < len(here) else Deed(True, here)

    def _read(self, card: Card) -> None:
        who, time, place = card.question.character, card.question.time, card.question.place
        if who and time:
            reason = "alone means that nobody else was there" if card.count == 1 else ""
            for there in self.places:
                when = self.at[who, time].among(there)
                self.crowd(time, [there], [card.count], reason, when, cards=[card])
        elif time and place:
            self.crowd(time, [place], [card.count], "", cards=[card])
        else:
            visits = cells(self.board, card.question).values()
            facts = [self.at[cell.character, cell.time].among(cell.place) for cell in visits]
            self.rules.append(Count(facts, [card.count], cards=[card]))

    def _compare(self, time: int, parties: Sequence[Party]) -> None:
        if parties:
            self.crowd(time, self.places, [len(self.characters)], "")
        for (one, first), (other, second) in combinations(parties, 2):
            if first and second and one.count != other.count:
                apart = [[first.among(place), second.but(place)] for place in self.places]
                self.either(apart, "different head counts mean different places", [one, other])
