"""Draws the puzzle dependency chart: time runs down, and lines lead to what a step allows."""

from collections import defaultdict
from html import escape
from statistics import fmean
from textwrap import wrap

from tabletime.games.adventure.tools.puzzles import Puzzle

_WIDTH, _LINE, _PADDING = 176, 15, 9
_ACROSS, _DOWN, _MARGIN, _HEADING = 18, 46, 28, 76
_LETTERS = 23
_SWEEPS = 12
_STYLE = """
svg { font: 12px system-ui, sans-serif; fill: #1f2430; background: #fff }
.title { font-size: 20px; font-weight: 700 }
.key { font-weight: 700 } .gives { fill: #175e3b }
rect { stroke-width: 1.5 }
rect.needed { fill: #fff3d1; stroke: #9a6700; stroke-width: 2.5 }
rect.optional { fill: #f3f5f9; stroke: #6b7385; stroke-dasharray: 5 3 }
rect.ending { fill: #dff5e6; stroke: #175e3b; stroke-width: 2.5 }
path { fill: none; stroke: #8a92a3; stroke-width: 1.2 }
path.needed { stroke: #9a6700; stroke-width: 2.2 }
"""
_LEGEND = {"needed": "On the first way to an ending", "optional": "Optional", "ending": "Ending"}

Point = tuple[float, float]


def _rows(puzzles: list[Puzzle]) -> list[list[Puzzle]]:
    """Each step stands just above the first that needs it, or else just below what it needs."""
    depth: dict[Puzzle, int] = {}
    allowed = defaultdict(list)
    for puzzle in puzzles:
        depth[puzzle] = max((depth[need] + 1 for need in puzzle.needs), default=0)
        for need in puzzle.needs:
            allowed[need].append(puzzle)
    for puzzle in reversed(puzzles):
        if allowed[puzzle] and len(allowed[puzzle]) >= len(puzzle.needs):
            depth[puzzle] = min(depth[later] for later in allowed[puzzle]) - 1
    levels = sorted(set(depth.values()))
    return [[puzzle for puzzle in puzzles if depth[puzzle] == level] for level in levels]


def _columns(rows: list[list[Puzzle]]) -> dict[Puzzle, float]:
    """Pull each step toward its neighbours, and spread each row out again, a few times over."""
    column = {puzzle: float(n) for row in rows for n, puzzle in enumerate(row)}
    near = {puzzle: list(puzzle.needs) for puzzle in column}
    for puzzle in column:
        for need in puzzle.needs:
            near[need].append(puzzle)
    widest = max(map(len, rows), default=0)
    for sweep in range(_SWEEPS):
        for row in rows if sweep % 2 == 0 else reversed(rows):
            wish = {p: fmean([column[other] for other in near[p] or [p]]) for p in row}
            row.sort(key=wish.__getitem__)
            last = -1.0
            for index, puzzle in enumerate(row):
                last = column[puzzle] = min(max(wish[puzzle], last + 1), widest - len(row) + index)
    return column


def _lines(puzzle: Puzzle) -> list[tuple[str, str]]:
    return [
        ("key", puzzle.key),
        *(("name", line) for line in wrap(puzzle.title, _LETTERS)),
        *(("gives", line) for gift in puzzle.gives for line in wrap(f"→ {gift}", _LETTERS)),
    ]


def _height(puzzle: Puzzle) -> int:
    return len(_lines(puzzle)) * _LINE + 2 * _PADDING


def _box(puzzle: Puzzle, x: float, y: float) -> str:
    texts = (
        f'<text class="{kind}" x="{x + _PADDING:.0f}" y="{y + _PADDING + 11 + n * _LINE:.0f}">'
        f"{escape(text)}</text>"
        for n, (kind, text) in enumerate(_lines(puzzle))
    )
    size = f'width="{_WIDTH}" height="{_height(puzzle)}" rx="7"'
    return f'<g><rect class="{puzzle.role}" x="{x:.0f}" y="{y:.0f}" {size}/>{"".join(texts)}</g>'


def _link(need: Puzzle, puzzle: Puzzle, corners: dict[Puzzle, Point]) -> str:
    x1, y1 = corners[need][0] + _WIDTH / 2, corners[need][1] + _height(need)
    x2, y2 = corners[puzzle][0] + _WIDTH / 2, corners[puzzle][1]
    role = "optional" if "optional" in (need.role, puzzle.role) else "needed"
    middle = (y1 + y2) / 2
    curve = f"M{x1:.0f} {y1:.0f}C{x1:.0f} {middle:.0f} {x2:.0f} {middle:.0f} {x2:.0f} {y2:.0f}"
    return f'<path class="{role}" d="{curve}"/>'


def _heading(title: str) -> list[str]:
    parts, x = [f'<text class="title" x="{_MARGIN}" y="36">{escape(title)}</text>'], _MARGIN
    for role, meaning in _LEGEND.items():
        parts.append(f'<rect class="{role}" x="{x}" y="50" width="22" height="14" rx="3"/>')
        parts.append(f'<text x="{x + 28}" y="62">{meaning}</text>')
        x += 50 + 6 * len(meaning)
    return parts


def svg_chart(title: str, puzzles: list[Puzzle]) -> str:
    rows = _rows(puzzles)
    column = _columns(rows)
    corners: dict[Puzzle, Point] = {}
    top = _HEADING + _MARGIN
    for row in rows:
        corners |= {p: (_MARGIN + column[p] * (_WIDTH + _ACROSS), top) for p in row}
        top += max(map(_height, row)) + _DOWN
    width = round(max([480, *(x + _WIDTH + _MARGIN for x, _ in corners.values())]))
    size = f'width="{width}" height="{top}" viewBox="0 0 {width} {top}"'
    parts = [
        f'<svg xmlns="http://www.w3.org/2000/svg" {size}>',
        f"<title>{escape(title)}: puzzle dependency chart</title><style>{_STYLE}</style>",
        *_heading(title),
        *(_link(need, puzzle, corners) for puzzle in puzzles for need in puzzle.needs),
        *(_box(puzzle, *corners[puzzle]) for puzzle in puzzles),
        "</svg>\n",
    ]
    return "\n".join(parts)


def html_chart(title: str, puzzles: list[Puzzle]) -> str:
    head = f'<!doctype html>\n<html lang="en"><meta charset="utf-8"><title>{escape(title)}</title>'
    return f"{head}\n{svg_chart(title, puzzles)}</html>\n"
