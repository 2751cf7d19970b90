"""Where the hard bot lays its starting tiles and its House."""

from statistics import fmean

from tabletime.core import Seat
from tabletime.games.chronos.bots.plans import worth
from tabletime.games.chronos.rules.board import Board, beside
from tabletime.games.chronos.wire.setup import Cell

_LATER_ERA = 0.7
"""Rivals get to some eras first, so each further one beside a House counts for less."""
_SHARED_ERA = 0.6
"""What is left of an era that another House touches too."""
_FREE_SIDE = 0.3
"""A free side of the House, where an explored tile might go, in points."""


def house_value(board: Board, site: Cell) -> float:
    """An era beside a House is the cheapest to take: it needs no portal."""
    values, free_sides = [], 0
    for cell in beside(site):
        if cell in board.eras:
            neighbours = len(board.houses.keys() & beside(cell))
            values.append(worth(board.setup, board.eras[cell]) * _SHARED_ERA**neighbours)
        else:
            free_sides += cell not in board.tiles
    ranked = enumerate(sorted(values, reverse=True))
    return sum(value * _LATER_ERA**rank for rank, value in ranked) + _FREE_SIDE * free_sides


def map_value(board: Board, pick: int, players: int) -> float:
    """How much better than the rest the House placed at turn `pick` would stand on this map."""
    values = []
    for _ in range(players):
        rated = [(house_value(board, site), site) for site in board.house_sites()]
        value, site = max(rated, default=(0.0, None))
        values.append(value)
        if site is not None:
            board = board.with_house(site, Seat(len(board.houses)))
    return values[pick] - fmean(values)
