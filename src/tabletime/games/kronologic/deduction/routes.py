"""Every route that one character can take (K2), as arrays to filter and draw from."""

from functools import lru_cache
from itertools import permutations

import numpy as np
from numpy.typing import NDArray

from tabletime.games.kronologic.model.case import Board

Rows = NDArray[np.intp]
"""Row numbers of a table."""


class Routes:
    """One row for each order of the Times and each walk in that order.

    Rows are sorted by order, then by the place at printed Time 1, 2 and so on. So the routes that
    agree up to a Time lie side by side, and redrawing the rest of one is drawing from a range.
    """

    def __init__(self, board: Board, shuffled: bool) -> None:
        self._width = len(board.places)
        later = range(1, board.times)
        orders = [(0, *rest) for rest in (permutations(later) if shuffled else [later])]
        self.orders = np.array(orders, dtype=np.uint8)
        """By order and step: the printed Time, from 0."""
        walks = _walks(board)
        self.per_order = len(walks)
        blocks = [walks[:, np.argsort(order)] for order in self.orders]
        table = np.concatenate([block[np.lexsort(block.T[::-1])] for block in blocks])
        self.places: NDArray[np.uint8] = np.ascontiguousarray(table.T)
        """By printed Time and row."""
        self.cells = np.zeros(len(table), dtype=np.uint64)
        """By row: a mask of the Times and places that it passes through."""
        for time, places in enumerate(self.places):
            self.cells |= np.uint64(1) << (places + np.uint64(time * self._width))
        self.branches: list[NDArray[np.int32]] = []
        """By number of Times and row: an id that rows share if they agree on that many Times."""
        differs = np.arange(len(table)) % self.per_order == 0
        for places in self.places:
            self.branches.append(np.cumsum(differs, dtype=np.int32) - 1)
            differs[1:] |= places[1:] != places[:-1]

    def cell(self, time: int, place: int) -> int:
        """The bit of `cells` for a Time and a place, both counted from 0."""
        return 1 << (time * self._width + place)


def _walks(board: Board) -> NDArray[np.uint8]:
    names = board.place_names
    onward = [[names.index(there) for there in place.adjacent] for place in board.places]
    walks = [[start] for start in range(len(names))]
    for _ in range(board.times - 1):
        walks = [[*walk, there] for walk in walks for there in onward[walk[-1]]]
    return np.array(walks, dtype=np.uint8)


@lru_cache(maxsize=8)
def routes_of(board: Board, shuffled: bool) -> Routes:
    return Routes(board, shuffled)
