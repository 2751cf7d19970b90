"""The tables that a scenario adds to the note sheet, and how the answer form follows them."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import combinations, product
from typing import Any

from tabletime.games.kronologic.rules.logic.expansion import Expansion
from tabletime.games.kronologic.rules.logic.syntax import DOMAINS, ScenarioError, refuse
from tabletime.games.kronologic.rules.logic.terms import (
    Named,
    Not,
    Same,
    Truth,
    is_all,
    walk,
)
from tabletime.games.kronologic.rules.phrases import filled
from tabletime.games.kronologic.wire.briefing import AnswerField, Figure, Grid, Link, Things

MOST_CHARTS = 6

Cell = tuple[str, str]

_AXES: dict[Any, Things] = {
    "character": "character",
    "place": "place",
    "symbol": "symbol",
    "number": "time",
}
_CAPTIONS: dict[Figure | None, str] = {
    "crowd": "Head count there, by your maps.",
    "company": "Head count if together, a dash if apart.",
    "heads": "How many are there, by your maps and the head counts.",
    "meeting": "T3: your maps put the two together at Time 3.",
    "stranded": "A letter: who could not make that step.",
    "order": "The maps line up in the order that you tick.",
    None: "",
}


@dataclass(frozen=True, slots=True, eq=False)
class Chart:
    """A grid of the note sheet, with the meaning of its cells."""

    grid: Grid
    cells: Mapping[Cell, Truth]
    names: tuple[str, str]
    """What its sentences call the row and the column."""
    says: str
    denies: str

    def cell(self, row: str, column: str) -> Truth | None:
        mirrored = self.cells.get((column, row)) if self.grid.symmetric else None
        return self.cells.get((row, column), mirrored)

    def things(self, cell: Cell) -> dict[str, tuple[Things, str]]:
        kinds = self.grid.rows_of, self.grid.columns_of
        return dict(zip(self.names, zip(kinds, cell, strict=True), strict=True))

    def clause(self, cell: Cell, truth: bool) -> str:
        return filled(self.says if truth else self.denies, self.things(cell))


def cell_key(truth: Truth) -> object:
    """One cell stands for both met(a, b) and met(b, a)."""
    return (
        (truth.name, frozenset(truth.arguments), truth.parts) if isinstance(truth, Named) else truth
    )


def instances(expansion: Expansion, name: str) -> dict[tuple[Any, ...], Truth]:
    """A definition for all different things. Where it would reach off the board, it is left out."""
    defined, found = expansion.script.definitions[name], {}
    domains = {kind: expansion.domains[domain] for domain, kind in DOMAINS.items()}
    if defined.slots[-1].kind != "truth" or not all(kind in domains for kind in defined.kinds):
        return {}
    for arguments in product(*(domains[kind] for kind in defined.kinds if kind)):
        if len(set(zip(defined.kinds, arguments, strict=True))) == len(arguments):
            try:
                found[arguments] = expansion.use(name, *arguments)
            except ScenarioError as error:
                if error.faults[0].code != "no-such-time":
                    raise
    return found


def charts_of(expansion: Expansion) -> list[Chart]:
    charts = [
        chart
        for name, defined in expansion.script.definitions.items()
        if defined.words.says and len(defined.arguments) in (1, 2)
        if (chart := _chart(expansion, name))
    ]
    charts += _shuffle_charts(expansion) if expansion.script.scenario.shuffled else []
    if len(charts) > MOST_CHARTS:
        message = f"The note sheet has room for {MOST_CHARTS} tables, not {len(charts)}."
        refuse(("define",), "too-big", message, 'Give fewer definitions a "says".')
    if len({chart.grid.id for chart in charts}) < len(charts):
        refuse(("define",), "duplicate-name", "Two tables have one id.", 'Give one a "grid".')
    return charts


def _chart(expansion: Expansion, name: str) -> Chart | None:
    defined = expansion.script.definitions[name]
    words, single = defined.words, len(defined.arguments) == 1
    cells = {
        ("" if single else str(arguments[0]), str(arguments[-1])): truth
        for arguments, truth in instances(expansion, name).items()
    }
    if not any(isinstance(truth, Named) for truth in cells.values()):
        return None
    kinds = defined.kinds[0], defined.kinds[-1]
    domains = {kind: expansion.domains[domain] for domain, kind in DOMAINS.items()}
    down, across = ([*map(str, domains[kind])] for kind in kinds if kind)
    symmetric = kinds[0] == kinds[1] and not single
    symmetric &= all(_meaning(cells.get((b, a))) is _meaning(t) for (a, b), t in cells.items())
    if not symmetric:
        live = [cell for cell, truth in cells.items() if not isinstance(truth, bool)]
        down = [""] if single else [row for row in down if any(row == r for r, _ in live)]
        across = [column for column in across if any(column == c for _, c in live)]
    shown = combinations(down, 2) if symmetric else product(down, across)
    cells = {cell: cells[cell] for cell in shown if cell in cells}
    grid = Grid(
        words.grid or name.replace("_", "-")[:40],
        words.title or name.replace("_", " ").capitalize(),
        _AXES[kinds[0]],
        tuple(down),
        _AXES[kinds[1]],
        tuple(across),
        symmetric,
        single,
    )
    roles = {
        role: (expansion.script.roles[role][0], thing)
        for role, thing in expansion.roles.items()
        if role not in defined.arguments
    }
    denies = words.denies or f"it is not true that {words.says}"
    names = "" if single else defined.arguments[0], defined.arguments[-1]
    sentences = filled(words.says or "", roles), filled(denies, roles)
    return Chart(_with_figure(grid, cells), cells, names, *sentences)


def _meaning(truth: Truth | None) -> Truth | None:
    return truth.parts[0] if isinstance(truth, Named) else truth


def _with_figure(grid: Grid, cells: Mapping[Cell, Truth]) -> Grid:
    """Chooses what the page copies from the maps into blank cells, by what the cells are about."""
    terms = walk(cells.values(), lambda term: True)
    pairs = [
        {t.one[0], t.other[0]} for t in terms if isinstance(t, Same) and t.one[1] == t.other[1]
    ]
    axes = () if grid.single else (grid.rows_of, grid.columns_of)
    figure: Figure | None = None
    beside = None
    if axes == ("character", "time") and pairs:
        beside = min(set.intersection(*pairs).difference(grid.rows), default=None)
        figure = "company" if beside else "crowd"
    elif axes == ("character", "character") and pairs:
        figure = "meeting"
    elif {*axes} in ({"time", "symbol"}, {"time", "place"}):
        figure = "heads"
    caption = _CAPTIONS[figure]
    if figure == "heads" and "symbol" in axes:
        caption = "How many see it, by your maps and the head counts."
    return replace(grid, figure=figure, beside=beside, caption=caption)


def _shuffle_charts(expansion: Expansion) -> list[Chart]:
    times = expansion.board.time_numbers
    numbers = tuple(map(str, times))
    neighbours = Grid("neighbours", "Neighbours", "time", numbers, "time", numbers, symmetric=True)
    order = Grid("order", "The true order", "step", numbers, "time", numbers)
    return [
        Chart(
            replace(neighbours, figure="stranded", caption=_CAPTIONS["stranded"]),
            {
                (str(a), str(b)): expansion.fact("neighbours", a, b)
                for a, b in combinations(times, 2)
            },
            ("a", "b"),
            "Times {a} and {b} were neighbours",
            "Times {a} and {b} were not neighbours",
        ),
        Chart(
            replace(order, figure="order", caption=_CAPTIONS["order"]),
            {(str(n), str(t)): expansion.fact("came", n, t) for n, t in product(times, times)},
            ("n", "t"),
            "Time {t} came {n}",
            "Time {t} did not come {n}",
        ),
    ]


def answer_chart(field: AnswerField, blanks: Sequence[Sequence[Truth]]) -> Chart:
    """A row in which to tick and cross the choices for a part of the answer."""
    truths = blanks[0] if field.kind == "one" else [fits for _, fits in blanks]
    cells = {("", str(it)): truth for it, truth in zip(field.choices, truths, strict=True)}
    columns = tuple(column for _, column in cells)
    grid = Grid(field.key, field.label, field.of, ("",), field.of, columns, single=True)
    it = "Time {it}" if field.of == "time" else "{it}"
    answer = f'{"the" if field.kind == "one" else "in the"} answer for "{field.label}"'
    return Chart(grid, cells, ("", "it"), f"{it} is {answer}", f"{it} is not {answer}")


def link(field: AnswerField, blanks: Sequence[Sequence[Truth]], charts: list[Chart]) -> Link | None:
    """The table whose marks spell out this part of the answer, if one does."""
    if field.kind == "some":
        blanks = [[fits for _, fits in blanks]]
    fits = [pair for blank in blanks for pair in zip(map(str, field.choices), blank, strict=True)]
    denied = all(isinstance(truth, Not | bool) for _, truth in fits)
    for chart in charts:
        cells = {cell_key(truth): cell for cell, truth in chart.cells.items()}

        def opens(term: Truth, cells: Mapping[object, Cell] = cells) -> bool:
            """Only where a true part is enough. A sequence also needs its parts counted."""
            enough = denied == isinstance(term, Not) and not is_all(term)
            return cell_key(term) not in cells and (enough or field.kind == "sequence")

        keys = [(it, cell_key(term)) for it, truth in fits for term in walk([truth], opens)]
        found = [(it, cells[key]) for it, key in keys if key in cells]
        found += [(it, (cell[1], cell[0])) for it, cell in found if chart.grid.symmetric]
        for axis, things in enumerate((chart.grid.rows_of, chart.grid.columns_of)):
            own = [cell for it, cell in found if cell[axis] == it]
            wanted = {it for it, truth in fits if not isinstance(truth, bool)}
            if things == field.of and wanted <= {cell[axis] for cell in own}:
                others = {cell[1 - axis] for cell in own}
                at = min(others) if len(others) == 1 and field.kind in ("one", "some") else ""
                return Link(chart.grid.id, at or None, "no" if denied else "yes", bool(axis))
    return None
