"""Draws worlds that fit the clues, each about as likely as any other, thousands at a time.

Clues about one character filter that character's routes. Crowds tie characters together, so they
are met one Time after another: keep the worlds that fit this Time, copy them to fill the batch
again, and redraw what comes later. The scenario's rule is tested last, on all of them at once.
"""

import math
from collections import defaultdict
from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from tabletime.games.kronologic.deduction.routes import Rows, routes_of
from tabletime.games.kronologic.deduction.solver import Witness
from tabletime.games.kronologic.model.case import Card
from tabletime.games.kronologic.rules.knowledge import Knowledge
from tabletime.games.kronologic.rules.logic.circuit import Bit, Program
from tabletime.games.kronologic.rules.logic.world import World
from tabletime.games.kronologic.rules.ruleset import Ruleset

_VARIANTS = 512
_CENSUS = 16384


class Worlds(NamedTuple):
    places: NDArray[np.uint8]
    """By character, Time and world."""
    answers: NDArray[np.intp]
    """By world: the answer's position in the ruleset's list."""


class Sampler:
    """It reads only a generator's raw stream, which NumPy keeps the same in every version."""

    def __init__(self, knowledge: Knowledge) -> None:
        self._ruleset = ruleset = knowledge.ruleset
        self._routes = routes_of(ruleset.moves, ruleset.scenario.shuffled)
        self._rows = self._fitting_routes(knowledge)
        self._crowds: dict[int, list[Card]] = defaultdict(list)
        for card in knowledge.cards:
            if card.question.time and card.count:
                self._crowds[card.question.time - 1].append(card)
        self._ranges: dict[int, list[tuple[Rows, Rows]]] = {}
        bounds = np.arange(len(self._routes.orders) + 1) * self._routes.per_order
        self._order_starts = np.array([np.searchsorted(rows, bounds) for rows in self._rows])

    def draw(self, size: int, source: np.random.BitGenerator) -> Worlds:
        """Try `size` worlds, an even number. Fewer come back, maybe none, and some may repeat."""
        picks = self._begin(size, source)
        for time in sorted(self._crowds):
            fitting = np.flatnonzero(self._fits_crowds(picks, time))
            picks = self._redraw(picks, fitting, time + 1, source)
        return self._by_the_rule(picks)[1]

    def spread(self, known: Sequence[Witness], source: np.random.BitGenerator) -> Worlds:
        """Many worlds from a few, for a rule that blind draws hardly ever meet.

        Each round redraws the end of one character's route, and keeps whatever still fits.
        """
        characters, times = len(self._rows), self._ruleset.board.times
        pool = np.array([self._picks_of(world) for world in known]).T
        for settled in [*range(times)] * 2:
            parents = _below(pool.shape[1], characters * _VARIANTS, source)
            picks = pool.take(parents, axis=1)
            for who, (starts, sizes) in enumerate(self._branches(settled)):
                mine = picks[who, who::characters]
                mine[:] = starts[mine] + _below(sizes[mine], _VARIANTS, source)
            for time in self._crowds:
                picks = picks[:, self._fits_crowds([*picks], time)]
            pool = np.unique(np.hstack([pool, picks[:, self._by_the_rule([*picks])[0]]]), axis=1)
        return self._by_the_rule([*pool])[1]

    def _picks_of(self, world: Witness) -> list[int]:
        routes, order = self._routes, world.answer[self._ruleset.order_blanks]
        block = routes.orders.tolist().index([*order]) if order else 0
        picks = []
        for rows, places in zip(self._rows, world.places, strict=True):
            cells = np.uint64(sum(routes.cell(*cell) for cell in enumerate(places)))
            same = (routes.cells[rows] == cells) & (rows // routes.per_order == block)
            picks.append(int(same.argmax()))
        return picks

    def _fitting_routes(self, knowledge: Knowledge) -> list[Rows]:
        board, routes = knowledge.board, self._routes
        names, stated = board.place_names, knowledge.stated_places()
        fitting = []
        for who in board.characters:
            barred = sum(
                routes.cell(time - 1, index)
                for time in board.time_numbers
                for index, place in enumerate(names)
                if place not in stated[who, time]
            )
            rows = np.flatnonzero(routes.cells & np.uint64(barred) == 0)
            for card in knowledge.cards:
                if card.question.character == who and card.question.place:
                    index = names.index(card.question.place)
                    stays = np.uint64(sum(routes.cell(t, index) for t in range(board.times)))
                    rows = rows[np.bitwise_count(routes.cells[rows] & stays) == card.count]
            fitting.append(rows)
        return fitting

    def _begin(self, size: int, source: np.random.BitGenerator) -> list[Rows]:
        """For each character and world, a position in that character's fitting routes."""
        sizes = np.diff(self._order_starts)
        weights = np.cumsum(sizes.prod(axis=0, dtype=np.float64))
        if not weights[-1]:
            return [np.zeros(0, dtype=np.intp) for _ in self._rows]
        if len(weights) == 1:
            return [_below(len(rows), size, source) for rows in self._rows]
        shares = np.diff(np.round(weights / weights[-1] * size).astype(np.intp), prepend=0)
        return [
            np.repeat(starts[:-1], shares) + _below(np.repeat(count, shares), size, source)
            for starts, count in zip(self._order_starts, sizes, strict=True)
        ]

    def _fits_crowds(self, picks: list[Rows], time: int) -> NDArray[np.bool_]:
        board, places = self._ruleset.board, self._routes.places[time]
        where = np.stack([places[rows].take(p) for rows, p in zip(self._rows, picks, strict=True)])
        fits = np.ones(where.shape[1], dtype=np.bool_)
        for card in self._crowds[time]:
            character, place = card.question.character, card.question.place or ""
            here = where == (
                where[board.characters.index(character)]
                if character
                else board.place_names.index(place)
            )
            fits &= here.view(np.uint8).sum(axis=0, dtype=np.uint8) == card.count
        return fits

    def _redraw(
        self, picks: list[Rows], fitting: Rows, settled: int, source: np.random.BitGenerator
    ) -> list[Rows]:
        """Fill the batch with copies of the fitting worlds, redrawn after the settled Times."""
        if not len(fitting) or settled == self._ruleset.board.times:
            return [pick.take(fitting) for pick in picks]
        size = len(picks[0])
        parents = fitting.take(np.arange(size) * len(fitting) // size)
        redrawn = []
        for pick, (starts, sizes) in zip(picks, self._branches(settled), strict=True):
            inherited = pick.take(parents)
            redrawn.append(starts.take(inherited) + _below(sizes.take(inherited), size, source))
        return redrawn

    def _branches(self, settled: int) -> list[tuple[Rows, Rows]]:
        """For each character and route, the range of routes that share its settled Times."""
        if settled not in self._ranges:
            self._ranges[settled] = []
            for rows in self._rows:
                starts = np.flatnonzero(np.diff(self._routes.branches[settled][rows], prepend=-1))
                sizes = np.diff(starts, append=len(rows))
                self._ranges[settled].append((np.repeat(starts, sizes), np.repeat(sizes, sizes)))
        return self._ranges[settled]

    def _by_the_rule(self, picks: list[Rows]) -> tuple[Rows, Worlds]:
        """Which of the worlds keep the rule, and those worlds."""
        ruleset, routes = self._ruleset, self._routes
        rows = [fitting.take(pick) for fitting, pick in zip(self._rows, picks, strict=True)]
        places = np.stack([routes.places.take(chosen, axis=1) for chosen in rows])
        program, numbers = _rule_of(ruleset)
        order_of = rows[0] // routes.per_order if ruleset.scenario.shuffled else rows[0][:0]
        batch = Batch(ruleset.world, program, places, routes.orders.T.take(order_of, axis=1))
        kept = np.flatnonzero(batch.values([ruleset.holds])[0].view(np.bool_))
        keys = np.zeros(len(kept), dtype=np.int64)
        for blank in ruleset.blanks:
            chosen = batch.values(blank).take(kept, axis=1)
            weights = np.arange(len(blank), dtype=np.uint8)[:, None]
            keys = keys * len(blank) + (chosen * weights).sum(axis=0, dtype=np.uint8)
        return kept, Worlds(places.take(kept, axis=2), np.searchsorted(numbers, keys))


@lru_cache(maxsize=32)
def _rule_of(ruleset: Ruleset) -> tuple[Program, NDArray[np.int64]]:
    """The gates that judge a world, and each answer's key as one number. Those rise."""
    outputs = [ruleset.holds, *(bit for blank in ruleset.blanks for bit in blank)]
    numbers = np.zeros(len(ruleset.answers), dtype=np.int64)
    for blank, choices in zip(ruleset.blanks, zip(*ruleset.answers, strict=True), strict=True):
        numbers = numbers * len(blank) + choices
    return ruleset.world.program(outputs), numbers


@lru_cache(maxsize=32)
def census(ruleset: Ruleset) -> NDArray[np.intp]:
    """The answers of those among some thousand blind draws that keep the rule."""
    sampler = Sampler(Knowledge(ruleset.board, ruleset.stored, ()))
    return sampler.draw(_CENSUS, np.random.PCG64(0)).answers


def is_rare(ruleset: Ruleset) -> bool:
    """Whether blind draws hardly ever keep the rule."""
    return len(census(ruleset)) < 2


def _below(bounds: int | Rows, size: int, source: np.random.BitGenerator) -> Rows:
    fractions = source.random_raw(size // 2).astype("<u8", copy=False).view("<u4")
    scaled = fractions.astype(np.intp)
    scaled *= bounds
    scaled >>= 32
    return scaled


Bytes = NDArray[np.uint8]


class Batch:
    def __init__(self, world: World, program: Program, places: Bytes, orders: Bytes) -> None:
        """`places` is by character, Time and world, and `orders` by step and world. All from 0."""
        self._size = places.shape[2]
        positions = _packed(places, len(world.places))
        inputs = dict(zip(world.positions.values(), positions, strict=True))
        if world.shuffle:
            later = orders[1:] - np.uint8(1)
            inputs.update(zip(world.shuffle.values(), _packed(later, len(later)), strict=True))
        self._signals = program.run(inputs, self._size)

    def values(self, bits: Sequence[Bit]) -> Bytes:
        """0 or 1, by bit and world."""
        width = (self._size + 7) // 8
        data = b"".join(self._signals[bit].to_bytes(width, "little") for bit in bits)
        rows = np.frombuffer(data, dtype=np.uint8).reshape(len(bits), width)
        return np.unpackbits(rows, axis=1, count=self._size, bitorder="little")


def _packed(values: Bytes, kinds: int) -> list[int]:
    """For each row of `values` and each value in turn, an integer with a bit for each world."""
    by_kind = [np.packbits(values == kind, axis=-1, bitorder="little") for kind in range(kinds)]
    data, width = np.stack(by_kind, axis=-2).tobytes(), by_kind[0].shape[-1]
    rows = range(kinds * math.prod(values.shape[:-1]))
    return [int.from_bytes(data[row * width : (row + 1) * width], "little") for row in rows]
