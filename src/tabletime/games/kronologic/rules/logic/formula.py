"""What a scenario reads in a world: whether its rule holds, the answer, and facts to note."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from itertools import combinations, product
from typing import Any, NamedTuple

from tabletime.games.kronologic.rules.logic.circuit import Bit
from tabletime.games.kronologic.wire.briefing import AnswerField, Grid, Things


class Part(NamedTuple):
    """A field of the answer. Each of its blanks has a bit per choice, of which one is true."""

    field: AnswerField
    blanks: Sequence[Sequence[Bit]]


def one(of: Things, label: str, choices: Mapping[Any, Bit]) -> Part:
    field = AnswerField(of, label, "one", of, tuple(choices))
    return Part(field, [list(choices.values())])


def sequence(
    key: str,
    label: str,
    of: Things,
    positions: Sequence[Mapping[Any, Bit]],
    start: tuple[int, ...] = (),
) -> Part:
    field = AnswerField(key, label, "sequence", of, tuple(positions[0]), len(positions), start)
    return Part(field, [list(choices.values()) for choices in positions])


def pairing(key: str, label: str, partners: Mapping[str, Mapping[str, Bit]]) -> Part:
    """`partners[a][b]` is needed for every two characters, and is false where they are the same."""
    field = AnswerField(key, label, "pairs", "character", tuple(partners), len(partners) // 2)
    return Part(field, [[partners[who][other] for other in partners] for who in partners])


@dataclass(frozen=True, slots=True)
class Chart:
    """A grid of the note sheet, with the meaning of its cells."""

    grid: Grid
    bits: Mapping[tuple[str, str], Bit]
    wording: str
    """A clause with `{row}` and `{column}`, and `[yes|no]` where a denial differs."""

    def bit(self, row: str, column: str) -> Bit | None:
        mirrored = self.bits.get((column, row)) if self.grid.symmetric else None
        return self.bits.get((row, column), mirrored)

    def says(self, row: str, column: str, truth: bool) -> str:
        before, _, rest = self.wording.partition("[")
        choice, _, after = rest.partition("]")
        yes, _, no = choice.partition("|")
        return f"{before}{yes if truth else no}{after}".format(row=row, column=column)


def chart(
    id: str,
    title: str,
    rows: tuple[Things, Iterable[Any]],
    columns: tuple[Things, Iterable[Any]] | None,
    fact: Callable[[Any, Any], Bit],
    wording: str,
) -> Chart:
    """Without `columns`, the grid has a cell for every two of its rows."""
    (rows_of, down), (columns_of, across) = rows, columns or rows
    cells = product(down, across) if columns else combinations(down, 2)
    names = tuple(map(str, down)), tuple(map(str, across))
    grid = Grid(id, title, rows_of, names[0], columns_of, names[1], symmetric=not columns)
    return Chart(grid, {(str(row), str(col)): fact(row, col) for row, col in cells}, wording)


class Beat(NamedTuple):
    """A moment that the ending points out if `bit` is true. Name who, or where."""

    bit: Bit
    time: int
    text: str
    characters: tuple[str, ...] = ()
    places: tuple[str, ...] = ()


@dataclass(frozen=True, slots=True)
class Formula:
    holds: Bit
    answer: Sequence[Part]
    charts: Sequence[Chart]
    beats: Sequence[Beat] = ()
