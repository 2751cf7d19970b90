"""A case as a player sees it: the unknowns, and the rules that the board and the cards supply."""

from collections.abc import Collection, Iterable, Sequence
from itertools import combinations, pairwise, product

from tabletime.games.kronologic.help.reasoning.crowds import Bounds, Crowd, Party
from tabletime.games.kronologic.help.reasoning.facts import (
    Fact,
    Unknown,
    Values,
)
from tabletime.games.kronologic.help.reasoning.rules import Adjacency, Count, Either, Rule
from tabletime.games.kronologic.model.case import Card
from tabletime.games.kronologic.model.notes import Mark
from tabletime.games.kronologic.rules.cards import cells
from tabletime.games.kronologic.rules.knowledge import Knowledge, Spot
from tabletime.games.kronologic.rules.phrases import Deed, named
from tabletime.games.kronologic.wire.help import Focus


class Puzzle:
    """A `Translation` adds the unknowns of the scenario's grids, and the rules about them."""

    def __init__(self, knowledge: Knowledge) -> None:
        self.knowledge, self.ruleset = knowledge, knowledge.ruleset
        self.board = board = knowledge.board
        self.characters, self.places = board.characters, board.place_names
        self.times = board.time_numbers
        self.unknowns: list[Unknown] = []
        self.rules: list[Rule] = []
        self._probe = 1
        self._bounds: dict[tuple[int, Values, Card | None], Bounds | None] = {}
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
                self.rules.append(
                    Adjacency(self.ruleset.moves, self.at[who, time], self.at[who, later])
                )
        for card in knowledge.cards:
            self._read(card)
        for time, parties in self.parties.items():
            self._compare(time, parties)

    def add(self, unknown: Unknown) -> Unknown:
        unknown.probes = {v: self._probe << n for n, v in enumerate(unknown.values, 1)}
        unknown.all_probes = unknown.mask(unknown.values)
        self._probe <<= len(unknown.values)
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

    def bounds(self, time: int, places: Values, besides: Card | None = None) -> Bounds | None:
        """None where no card counts heads at that Time."""
        if (key := (time, places, besides)) not in self._bounds:
            parties = [party for party in self.parties[time] if party.card is not besides]
            self._bounds[key] = Bounds(self._spots(time), parties, places) if parties else None
        return self._bounds[key]

    def _spots(self, time: int) -> list[Unknown]:
        return [self.at[who, time] for who in self.characters]

    def _crowd(self, card: Card, place: str, reason: str = "", *when: Fact) -> None:
        time, places = card.question.time or 0, frozenset([place])
        bounds = self.bounds(time, places, card)
        self.rules.append(
            Crowd(self._spots(time), places, bounds, card.count, reason, when, [card])
        )

    def showing(self, symbol: str) -> Values:
        return frozenset(place.name for place in self.board.places if symbol in place.symbols)

    def _spot(self, spot: Spot) -> Unknown:
        unknown = Unknown(
            self.places,
            lambda places: f"{named(spot[0])} {self.whereabouts(places).told()} at Time {spot[1]}",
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
                self._crowd(card, there, reason, self.at[who, time].among(there))
        elif time and place:
            self._crowd(card, place)
        else:
            visits = cells(self.board, card.question).values()
            facts = [self.at[cell.character, cell.time].among(cell.place) for cell in visits]
            self.rules.append(Count(facts, [card.count], cards=[card]))

    def _compare(self, time: int, parties: Sequence[Party]) -> None:
        if parties:
            spots, everywhere = self._spots(time), frozenset(self.places)
            self.rules.append(Crowd(spots, everywhere, self.bounds(time, everywhere), len(spots)))
        for (one, first), (other, second) in combinations(parties, 2):
            if first and second and one.count != other.count:
                apart = [[first.among(place), second.but(place)] for place in self.places]
                self.either(apart, "different head counts mean different places", [one, other])
