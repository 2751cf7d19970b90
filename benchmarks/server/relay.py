"""A trivial game with a 3 KB view, so that only the server is measured. Run it to serve it.

`rival/server.js` is the same game for boardgame.io.
"""

from dataclasses import dataclass
from random import Random
from typing import Literal

import typer

from tabletime.core import Chance, Game, Library, Outcome, Plan, Seat, Step, Types, public
from tabletime.server.network import listen
from tabletime.server.run import serve_until_stopped
from tabletime.server.services import Services
from tabletime.server.settings import Settings

SEATS = 4
CELLS = 80


@dataclass(frozen=True, slots=True)
class Nothing:
    pass


@dataclass(frozen=True, slots=True)
class Tap:
    type: Literal["tap"] = "tap"


@dataclass(frozen=True, slots=True)
class Cell:
    id: int
    name: str
    taps: int


@dataclass(frozen=True, slots=True)
class Board:
    moves: int
    cells: tuple[Cell, ...]


class Relay(Game[Nothing, Nothing, Board, Tap, Board]):
    id = "relay"
    title = "Relay"
    types = Types(options=Nothing, setup=Nothing, action=Tap, view=Board, event=Tap)

    def plan(self, options: Nothing, library: Library) -> Plan:
        return Plan(SEATS, SEATS, ())

    def prepare(
        self, options: Nothing, library: Library, rng: Random, stocked: str | None
    ) -> Nothing:
        return options

    def begin(self, setup: Nothing, seats: int, chance: Chance) -> Step[Board]:
        return Step(Board(0, tuple(Cell(n, f"cell no {n}", 0) for n in range(CELLS))))

    def active_seats(self, state: Board) -> tuple[Seat, ...]:
        return (Seat(state.moves % SEATS),)

    def actions(self, state: Board, seat: Seat) -> tuple[Tap, ...]:
        return (Tap(),) if seat in self.active_seats(state) else ()

    def apply(self, state: Board, seat: Seat, action: Tap, chance: Chance) -> Step[Board]:
        cells, cell = list(state.cells), state.cells[state.moves % CELLS]
        cells[cell.id] = Cell(cell.id, cell.name, cell.taps + 1)
        return Step(Board(state.moves + 1, tuple(cells)), (public(action),))

    def resign(self, state: Board, seat: Seat, chance: Chance) -> Step[Board]:
        return Step(state)

    def outcome(self, state: Board) -> Outcome | None:
        return None

    def view(self, state: Board, seat: Seat | None) -> Board:
        return state


def main(database: str, port: int = 0) -> None:
    services = Services([Relay()], Settings(database, stock=False))
    serve_until_stopped(services, listen("127.0.0.1", port))


if __name__ == "__main__":
    typer.run(main)
