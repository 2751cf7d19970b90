"""Finds the lines of a scenario's tables that its rule allows only one tick."""

from collections.abc import Sequence
from itertools import combinations
from typing import NamedTuple

from tabletime.games.kronologic.deduction.solver import Solver
from tabletime.games.kronologic.rules.logic.charts import Cell, Chart
from tabletime.games.kronologic.rules.logic.circuit import Bit

_MOST_CONFLICTS = 5000


class Line(NamedTuple):
    cells: Sequence[Cell]
    axis: int
    """Which coordinate differs along it."""
    may_be_empty: bool


def exclusive_lines(solver: Solver) -> list[list[Line]]:
    """For each table, its rows or its columns, if the rule allows none of them two ticks."""
    ruleset = solver.ruleset

    def allows(*bits: Bit) -> bool:
        return solver.decides(_MOST_CONFLICTS, *bits) is not False

    def along(chart: Chart, axis: int) -> list[Line]:
        crossing: dict[str, list[Cell]] = {}
        for cell, truth in chart.cells.items():
            if chart.grid.figure != "order" or not isinstance(truth, bool):
                crossing.setdefault(cell[1 - axis], []).append(cell)
        lines = []
        for cells in crossing.values():
            bits = [ruleset.world.bit(chart.cells[cell]) for cell in cells]
            if any(allows(*pair) for pair in combinations(bits, 2)):
                return []
            lines.append(Line(cells, axis, allows(*(-bit for bit in bits))))
        return lines

    def of(chart: Chart) -> list[Line]:
        grid = chart.grid
        if grid.figure == "order":
            return along(chart, 1)
        for axis, things in enumerate((grid.rows_of, grid.columns_of)):
            fits = things != "time" and not grid.symmetric and (axis or not grid.single)
            if fits and (lines := along(chart, axis)):
                return lines
        return []

    return [of(chart) for chart in ruleset.formula.charts]
