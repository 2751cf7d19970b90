"""The unknown world of a case, and the words in which rules and clues speak about it."""

from collections.abc import Iterator, Sequence
from itertools import combinations, pairwise, permutations, product

from tabletime.games.kronologic.model.case import Board, Question, Sighting
from tabletime.games.kronologic.rules.cards import Paths, cells
from tabletime.games.kronologic.rules.logic.circuit import FALSE, TRUE, Bit, Circuit
from tabletime.games.kronologic.rules.logic.terms import At, Count, Named, Not, Same, Shuffle, Truth


class World(Circuit):
    """Where everyone was at each printed Time, and the order in which those Times came."""

    def __init__(self, board: Board, shuffled: bool) -> None:
        """If characters may stay, each place of `board` is adjacent to itself."""
        super().__init__()
        self.board = board
        self._bits: dict[Truth, Bit] = {True: TRUE, False: FALSE}
        self.characters = board.characters
        self.times = board.time_numbers
        self.places = board.place_names
        self.positions = {
            Sighting(*cell): self.input()
            for cell in product(self.characters, self.times, self.places)
        }
        later = self.times[1:] if shuffled else ()
        self.shuffle = {(step, time): self.input() for step in later for time in later}

    def bit(self, truth: Truth) -> Bit:
        if truth not in self._bits:
            self._bits[truth] = self._wire(truth)
        return self._bits[truth]

    def _wire(self, term: Truth) -> Bit:
        match term:
            case At(_, character, time, places):
                return self.any(self.at(character, time, place) for place in places)
            case Same(_, one, other):
                return self._same(one, other)
            case Shuffle(_, word, numbers):
                return self.came(*numbers) if word == "came" else self.neighbours(*numbers)
            case Not([part]):
                return -self.bit(part)
            case Named([part]):
                return self.bit(part)
            case Count(parts, counts):
                return self.among(counts, [self.bit(part) for part in parts])
        raise TypeError(term)

    def at(self, character: str, time: int, place: str) -> Bit:
        return self.positions[Sighting(character, time, place)]

    def came(self, step: int, time: int) -> Bit:
        """The tile with this number was truly the `step`th Time."""
        return self.shuffle.get((step, time), TRUE if step == time else FALSE)

    def neighbours(self, one: int, other: int) -> Bit:
        """One of these Times came right after the other."""
        return self.any(
            self.all([self.came(step, first), self.came(following, second)])
            for step, following in pairwise(self.times)
            for first, second in ((one, other), (other, one))
        )

    def sees(self, character: str, time: int, symbol: str) -> Bit:
        showing = [place.name for place in self.board.places if symbol in place.symbols]
        return self.any(self.at(character, time, place) for place in showing)

    def _same(self, one: tuple[str, int], other: tuple[str, int]) -> Bit:
        return self.any(
            self.all([self.at(*one, place), self.at(*other, place)]) for place in self.places
        )

    def counts(self, question: Question) -> list[Bit]:
        """For each count from 0 up, whether the question's card shows it."""
        if question.character and question.time:
            spots = [(who, question.time) for who in self.characters]
            own = question.character, question.time
            counted = [TRUE, *(self._same(own, spot) for spot in spots if spot != own)]
        else:
            counted = [self.positions[cell] for cell in cells(self.board, question).values()]
        return [self.exactly(count, counted) for count in range(len(counted) + 1)]

    def laws(self) -> Iterator[list[Bit]]:
        """The clauses that hold in every scenario: one place at a time, one order, and K2."""
        for character, time in product(self.characters, self.times):
            yield from _exactly_one([self.at(character, time, place) for place in self.places])
        for number in self.times:
            yield from _exactly_one([self.came(number, time) for time in self.times])
            yield from _exactly_one([self.came(step, number) for step in self.times])
        for time, other in permutations(self.times, 2):
            apart = -self.neighbours(time, other)
            if apart != TRUE:
                for who, place in product(self.characters, self.board.places):
                    onward = [self.at(who, other, there) for there in place.adjacent]
                    yield [apart, -self.at(who, time, place.name), *onward]

    def inputs(self, paths: Paths, order: Sequence[int]) -> dict[Bit, bool]:
        """The value of each input in one known world."""
        return {
            bit: paths[cell.character][cell.time - 1] == cell.place
            for cell, bit in self.positions.items()
        } | {bit: order[step - 1] == time for (step, time), bit in self.shuffle.items()}


def _exactly_one(bits: list[Bit]) -> Iterator[list[Bit]]:
    yield bits
    yield from ([-one, -other] for one, other in combinations(bits, 2))
