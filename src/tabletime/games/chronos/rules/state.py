"""A match at one moment, secrets included. Named tuples, because they are quick to copy."""

from bisect import insort
from collections.abc import Mapping
from typing import NamedTuple, TypeVar

from tabletime.core import Outcome, Seat
from tabletime.games.chronos.model.setup import Cell, Tile, Unit
from tabletime.games.chronos.rules.grid import Grid
from tabletime.games.chronos.wire.events import ChronosEvent
from tabletime.games.chronos.wire.view import Phase

T = TypeVar("T")

build = tuple.__new__
"""Builds a named tuple in half the time of its constructor, for code that runs on every move."""

Log = list[ChronosEvent]
"""The events of the move being made. Each rule adds its own."""


class Forces(NamedTuple):
    """One player's units and portal. Both lists are sorted, so that equal forces compare equal."""

    pieces: tuple[tuple[Unit, Cell], ...] = ()
    reserve: tuple[Unit, ...] = ()
    portal: Cell | None = None

    def recruit(self, unit: Unit, to: Cell) -> "Forces":
        pieces, reserve = [*self.pieces], [*self.reserve]
        reserve.remove(unit)
        insort(pieces, (unit, to))
        return build(Forces, (tuple(pieces), tuple(reserve), self.portal))

    def move(self, unit: Unit, at: Cell, to: Cell) -> "Forces":
        pieces = [*self.pieces]
        pieces.remove((unit, at))
        insort(pieces, (unit, to))
        return build(Forces, (tuple(pieces), self.reserve, self.portal))

    def give_up(self, unit: Unit, at: Cell, for_portal: Cell | None = None) -> "Forces":
        pieces, reserve = [*self.pieces], [*self.reserve]
        pieces.remove((unit, at))
        insort(reserve, unit)
        return build(Forces, (tuple(pieces), tuple(reserve), for_portal or self.portal))

    def leave(self, cell: Cell) -> "Forces":
        """With every unit on one tile back in the reserve."""
        if not (leaving := self.units_at(cell)):
            return self
        pieces = tuple(piece for piece in self.pieces if piece[1] != cell)
        return Forces(pieces, tuple(sorted(self.reserve + leaving)), self.portal)

    def units_at(self, cell: Cell) -> tuple[Unit, ...]:
        return tuple([unit for unit, at in self.pieces if at == cell])


class Claim(NamedTuple):
    owner: Seat
    locked: bool = False


class State(NamedTuple):
    queue: tuple[Seat, ...]
    """Those still to act, the player on turn first."""
    forces: tuple[Forces, ...]
    order: tuple[Seat, ...]
    """Everyone who has not resigned, in the order of this round or phase."""
    round: int
    grid: Grid
    phase: Phase
    scores: tuple[int, ...]
    claims: Mapping[Cell, Claim]
    hands: tuple[tuple[Tile, ...], ...]
    pool: tuple[Tile, ...] = ()
    """Top first."""
    discards: tuple[Tile, ...] = ()
    drawn: Tile | None = None
    """A face-up tile that the player on turn must lay."""
    drawn_at: Cell | None = None
    """Where the unit that found it stood."""
    gains: tuple[tuple[Seat, int], ...] = ()
    """Each seat that took an era and its score then, oldest first, for breaking ties."""
    deals: int = 0
    idle_turns: int = 0
    """Setup turns since a tile was last laid."""
    kept: Tile | None = None
    """A face-up draw that the last player in setup took into their hand."""
    outcome: Outcome | None = None

    # These run on nearly every move, where `_replace` is too slow.

    def after_turn(self, forces: tuple[Forces, ...]) -> "State":
        return build(State, (self.queue[1:], forces) + self[2:])  # noqa: RUF005

    def in_round(self, round: int, order: tuple[Seat, ...]) -> "State":
        return build(State, (order, self.forces, order, round) + self[4:])  # noqa: RUF005

    def with_forces(self, seat: Seat, forces: Forces) -> "State":
        return build(State, (self.queue, put(self.forces, seat, forces), *self[2:]))

    @property
    def map_size(self) -> int:
        return self.grid.setup.tiles_per_player * len(self.scores)

    @property
    def target(self) -> int:
        return self.grid.setup.target(len(self.scores))


def without(items: tuple[T, ...], item: T) -> tuple[T, ...]:
    """With one copy of `item` taken out."""
    rest = [*items]
    rest.remove(item)
    return tuple(rest)


def put(items: tuple[T, ...], index: int, item: T) -> tuple[T, ...]:
    changed = [*items]
    changed[index] = item
    return tuple(changed)
