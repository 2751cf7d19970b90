"""Exact deduction. One SAT solver holds a ruleset's laws, and clues reach it as assumptions."""

import threading
from collections.abc import Iterable, Mapping, Sequence
from functools import lru_cache
from itertools import chain, product
from random import Random
from typing import NamedTuple, TypeVar

from pysat.solvers import Solver as SatSolver

from tabletime.core import Chance
from tabletime.games.kronologic.model.board import Board
from tabletime.games.kronologic.model.case import Card, Question, Sighting
from tabletime.games.kronologic.rules.cards import cells, questions
from tabletime.games.kronologic.rules.knowledge import Knowledge, Places
from tabletime.games.kronologic.rules.logic.answers import Key
from tabletime.games.kronologic.rules.logic.circuit import FALSE, Bit
from tabletime.games.kronologic.rules.ruleset import Ruleset

T = TypeVar("T")

_ENGINE = "glucose4"
_SWITCHES_PER_ENGINE = 500


class Witness(NamedTuple):
    """A world that fits the clues."""

    answer: Key
    places: list[list[int]]
    """By character and Time."""

    def paths(self, board: Board) -> dict[str, tuple[str, ...]]:
        routes = zip(board.characters, self.places, strict=True)
        return {who: tuple(board.place_names[place] for place in route) for who, route in routes}


class Vocabulary:
    """The bit for each thing that a card can say, and the clauses behind them."""

    def __init__(self, ruleset: Ruleset) -> None:
        board = ruleset.board
        self.world = world = ruleset.new_world()
        self._counts = {question: world.counts(question) for question in questions(board)}
        self._facts = {question: self._privates(question) for question in questions(board)}
        self.clauses = list(world.laws())
        self.clauses += world.clauses()

    def count(self, question: Question, count: int) -> Bit:
        counts = self._counts[question]
        return counts[count] if count < len(counts) else FALSE

    def bits(self, clue: Sighting | Card) -> list[Bit]:
        if isinstance(clue, Sighting):
            return [self.world.positions[clue]]
        shared = self.count(clue.question, clue.count)
        if clue.private is None:
            return [shared]
        return [shared, self._facts[clue.question][clue.private]]

    def _privates(self, question: Question) -> dict[str | int, Bit]:
        world, board = self.world, self.world.board
        if question.character and question.time:
            return {s: world.sees(question.character, question.time, s) for s in board.symbols}
        return {fact: world.positions[cell] for fact, cell in cells(board, question).items()}


@lru_cache(maxsize=32)
def vocabulary_of(ruleset: Ruleset) -> Vocabulary:
    return Vocabulary(ruleset)


def _new_engine(ruleset: Ruleset) -> SatSolver:
    return SatSolver(name=_ENGINE, bootstrap_with=vocabulary_of(ruleset).clauses)


@lru_cache(maxsize=32)
def _kept_engine(ruleset: Ruleset, thread: int) -> SatSolver:
    return _new_engine(ruleset)


class Solver:
    """Answers questions about what one player knows.

    Engines are kept, as loading one takes longer than most proofs. What an engine has seen sways
    which world it finds first, so `rivals` repeats only with `fresh=True`.
    """

    def __init__(self, knowledge: Knowledge, *, fresh: bool = False) -> None:
        self.knowledge = knowledge
        self.ruleset = ruleset = knowledge.ruleset
        self.vocabulary = vocabulary_of(ruleset)
        self.rule = ruleset.holds
        self.known = [*chain.from_iterable(map(self.vocabulary.bits, knowledge.clues)), self.rule]
        self._sat = _new_engine(ruleset) if fresh else _kept_engine(ruleset, threading.get_ident())

    def allows(self, *bits: Bit) -> bool:
        """Whether some world fits the clues and has all these bits true."""
        return self.consistent([*self.known, *bits])

    def consistent(self, bits: Sequence[Bit]) -> bool:
        """The same, but setting aside the clues and the scenario's rule."""
        return bool(self._sat.solve(bits))

    def decides(self, conflicts: int, *bits: Bit) -> bool | None:
        """As `allows`, or None if the search takes more than so many conflicts."""
        self._sat.conf_budget(conflicts)
        verdict: bool | None = self._sat.solve_limited([*self.known, *bits])
        return verdict

    def proves(self, key: Key) -> bool:
        """Whether every world that fits the clues has this answer."""
        return not any(self.allows(-bit) for bit in self.ruleset.bits(key))

    def denial(self, key: Key) -> Bit:
        """A new bit that rules out this answer."""
        return self.either(-bit for bit in self.ruleset.bits(key))

    def either(self, bits: Iterable[Bit]) -> Bit:
        """A new bit that needs one of these to be true."""
        switch = int(self._sat.nof_vars()) + 1
        # Each stays in its engine, where it binds nothing else but does take room.
        if switch % _SWITCHES_PER_ENGINE == 0:
            _kept_engine.cache_clear()
        self._sat.add_clause([-switch, *bits])
        return switch

    def proved_answer(self) -> Key | None:
        if not self.allows():
            return None
        key = self._witness().answer
        return key if self.proves(key) else None

    def answers(self, among: Iterable[Key] | None = None) -> list[Key]:
        """Every possible answer. `among` spares work where the caller has ruled some out."""
        possible = []
        refuted: list[set[Bit]] = []
        for key in self.ruleset.answers if among is None else among:
            bits = self.ruleset.bits(key)
            if not any(core.issubset(bits) for core in refuted):
                if self.allows(*bits):
                    possible.append(key)
                else:
                    refuted.append(self._core().intersection(bits))
        return possible

    def possible(self, bits: Iterable[Bit]) -> set[Bit]:
        """Those of the bits that are true in some world that fits the clues."""
        found: set[Bit] = set()
        unseen = list(dict.fromkeys(bits))
        while unseen:
            # Steer the search towards the unseen, so that one world vouches for many.
            self._sat.set_phases(unseen)
            while unseen and not self.allows(unseen[-1]):
                unseen.pop()
            if unseen:
                model = self._sat.get_model()
                found.update(bit for bit in unseen if model[abs(bit) - 1] == bit)
                unseen = [bit for bit in unseen if bit not in found]
        return found

    def places(self) -> Places:
        """Every position that is still possible."""
        world, stated = self.ruleset.world, self.knowledge.stated_places()
        found = self.possible(world.at(*spot, p) for spot in stated for p in stated[spot])
        return {
            spot: tuple(place for place in places if world.at(*spot, place) in found)
            for spot, places in stated.items()
        }

    def rivals(self, leader: Key | None, tries: int, rng: Random) -> list[Witness]:
        """Varied worlds whose answer is not `leader`."""
        denials = [[-bit] for bit in self.ruleset.bits(leader)] if leader else [[]]
        denials = [denial for denial in denials if self.allows(*denial)]
        positions = list(self.ruleset.world.positions.values())
        found = []
        for attempt in range(tries if denials else 0):
            wishes = rng.sample(positions, min(len(positions), 8))
            self._sat.set_phases(wishes)
            granted = list(denials[attempt % len(denials)])
            for wish in wishes:
                if self.allows(*granted, wish):
                    granted.append(wish)
            self.allows(*granted)
            found.append(self._witness())
        return found

    def drawn(self, chance: Chance, *bits: Bit) -> Witness:
        """A random world that fits the clues and these bits. There must be one.

        Each choice is the first possible one in a shuffled list, so no engine can sway it.
        """
        world, granted = self.ruleset.world, list(bits)
        spots = chance.shuffled(product(world.characters, world.times))
        positions = ([world.at(*spot, place) for place in world.places] for spot in spots)
        wishes = [chance.shuffled(choices) for choices in (*self.ruleset.blanks, *positions)]
        model: list[Bit] = []
        for choices in wishes:
            for bit in choices:
                if not (model and model[abs(bit) - 1] == bit):
                    if not self.allows(*granted, bit):
                        continue
                    model = self._sat.get_model()
                granted.append(bit)
                break
        self.allows(*granted)
        return self._witness()

    def conflict(self, suspects: Mapping[T, Sequence[Bit]], *denial: Bit) -> list[T]:
        """A minimal set of the suspects that cannot hold along with `denial`.

        All of them together must not. The earlier a suspect is listed, the sooner it is let go.
        """
        kept = dict(suspects)
        core: set[Bit] | None = None
        for suspect, bits in suspects.items():
            rest = {other: kept[other] for other in kept if other != suspect}
            if core is not None and core.isdisjoint(bits):
                kept = rest
            elif not self.consistent([*denial, *chain.from_iterable(rest.values())]):
                kept, core = rest, self._core()
        return list(kept)

    def _core(self) -> set[Bit]:
        return set(self._sat.get_core() or ())

    def _witness(self) -> Witness:
        model, world = self._sat.get_model(), self.ruleset.world

        def chosen(bits: Iterable[Bit]) -> int:
            return next(index for index, bit in enumerate(bits) if model[abs(bit) - 1] == bit)

        places: list[list[int]] = [[] for _ in world.characters]
        for (index, who), time in product(enumerate(world.characters), world.times):
            places[index].append(chosen(world.at(who, time, place) for place in world.places))
        return Witness(tuple(map(chosen, self.ruleset.blanks)), places)
