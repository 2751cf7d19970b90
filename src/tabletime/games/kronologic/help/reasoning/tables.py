"""The scenario's tables as unknowns. A line that can have only one tick is a single unknown."""

import re
from collections.abc import Sequence
from functools import lru_cache

from tabletime.games.kronologic.deduction.lines import Line, exclusive_lines
from tabletime.games.kronologic.deduction.solver import Solver
from tabletime.games.kronologic.help.reasoning.facts import (
    NO,
    NONE,
    YES,
    Fact,
    Listed,
    OneOf,
    Unknown,
)
from tabletime.games.kronologic.help.reasoning.puzzle import Puzzle
from tabletime.games.kronologic.help.reasoning.shuffle import add_shuffle_rules
from tabletime.games.kronologic.model.notes import Tick
from tabletime.games.kronologic.rules.knowledge import Knowledge
from tabletime.games.kronologic.rules.logic.charts import Cell, Chart
from tabletime.games.kronologic.rules.logic.terms import Truth
from tabletime.games.kronologic.rules.phrases import GAP, filled, thing
from tabletime.games.kronologic.rules.ruleset import Ruleset
from tabletime.games.kronologic.wire.help import Focus

_NONE_OR_SOME = {
    "character": ("nobody", "someone"),
    "place": ("no place", "some place"),
    "symbol": ("no symbol", "a symbol"),
}


def add_tables(puzzle: Puzzle) -> list[tuple[Truth, Fact]]:
    """Returns the meaning of each cell, and the fact that ticks it."""
    facts: dict[str, dict[Cell, Fact]] = {}
    charts = puzzle.ruleset.formula.charts
    for chart, lines in zip(charts, _exclusive_lines(puzzle.ruleset), strict=True):
        found = facts[chart.grid.id] = {}
        for line in lines:
            unknown = _choice(puzzle, chart, line)
            found |= {cell: unknown.among(cell[line.axis]) for cell in line.cells}
        if not lines:
            found |= {cell: _tick(puzzle, chart, cell) for cell in chart.cells}
        for cell, fact in found.items():
            for truth, ways in zip((~fact, fact), _lists(chart, cell), strict=True):
                fact.unknown.lists.setdefault(truth.values, ways)
    if puzzle.ruleset.scenario.shuffled:
        add_shuffle_rules(puzzle, facts["neighbours"], facts["order"])
    return [(c.cells[cell], fact) for c in charts for cell, fact in facts[c.grid.id].items()]


@lru_cache(maxsize=32)
def _exclusive_lines(ruleset: Ruleset) -> list[list[Line]]:
    return exclusive_lines(Solver(Knowledge(ruleset.board, ruleset.stored, ()), fresh=True))


def _focus(chart: Chart, cells: Sequence[Cell]) -> Focus:
    times = {t for cell in cells for of, t in chart.things(cell).values() if of == "time"}
    return Focus(time=int(*times) if len(times) == 1 else None, grid=chart.grid.id)


def _tick(puzzle: Puzzle, chart: Chart, cell: Cell) -> Fact:
    bit = puzzle.ruleset.world.bit(chart.cells[cell])
    unknown = Unknown(
        (YES, NO),
        lambda values: chart.clause(cell, YES in values),
        {YES: bit, NO: -bit},
        {YES: Tick(chart.grid.id, *cell, "yes")},
        _focus(chart, [cell]),
    )
    return puzzle.add(unknown).among(YES)


def _choice(puzzle: Puzzle, chart: Chart, line: Line) -> Unknown:
    cells = {cell[line.axis]: cell for cell in line.cells}
    name, things = chart.names[line.axis], chart.things(line.cells[0])
    of, _ = things.pop(name)
    inside = any(gap["within"] for gap in GAP.finditer(chart.says) if gap["name"] == name)
    titles = {value: thing(of, value, inside=inside) for value in cells}
    wording = filled(chart.says, things | {name: ("words", "{}")})
    if of == "time":
        titles = {value: f"Time {value}" for value in cells}
        wording = wording.replace("Time {}", "{}")
    none_or_some = ("nowhere", "somewhere") if inside else _NONE_OR_SOME.get(of)
    unknown = Unknown(
        (*cells, NONE) if line.may_be_empty else tuple(cells),
        OneOf(
            wording,
            titles,
            lambda value: chart.clause(cells[value], False),
            none_or_some if line.may_be_empty else None,
        ),
        {value: puzzle.ruleset.world.bit(chart.cells[cell]) for value, cell in cells.items()},
        {value: Tick(chart.grid.id, *cell, "yes") for value, cell in cells.items()},
        _focus(chart, line.cells),
    )
    for kind, time in things.values() if none_or_some and line.may_be_empty else ():
        if kind == "time" and none_or_some and "Time {}" not in wording:
            nothing = filled(chart.says, {name: ("words", none_or_some[0])})
            unknown.among(NONE).list_as(*_by_times(nothing, chart.names[1 - line.axis], time))
    return puzzle.add(unknown)


@lru_cache(maxsize=1024)
def _lists(chart: Chart, cell: Cell) -> tuple[list[Listed], list[Listed]]:
    """How a cross, and a tick, can be said in one breath with those of other Times or objects."""
    both: tuple[list[Listed], list[Listed]] = [], []
    for ways, template, joint in zip(both, (chart.denies, chart.says), ("or", "and"), strict=True):
        for turned in (cell, cell[::-1]) if chart.grid.symmetric else (cell,):
            things = chart.things(turned)
            for name, (of, value) in things.items():
                rest = filled(template, {n: it for n, it in things.items() if n != name})
                if of == "time":
                    ways += _by_times(rest, name, value)
                elif name and not rest.startswith("{") and (gap := GAP.search(rest)):
                    item = thing(of, value, inside=bool(gap["within"]))
                    ways.append(Listed(GAP.sub("{}", rest), item, joint))
    return both


def _by_times(template: str, name: str, time: str) -> list[Listed]:
    frame, found = re.subn(rf"(?<= )Time \{{{name}\}}", "Times {}", template)
    return [Listed(frame, time)] if found else []
