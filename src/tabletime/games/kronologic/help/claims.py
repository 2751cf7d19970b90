"""What the notes on a sheet claim, and the clues that bear on a claim."""

from collections.abc import Collection, Iterable, Iterator, Sequence
from typing import NamedTuple

from tabletime.games.kronologic.deduction.solver import Solver
from tabletime.games.kronologic.model.case import Card, Question, Sighting
from tabletime.games.kronologic.model.notes import Mark, Sheet, Tally, Tick
from tabletime.games.kronologic.rules import phrases
from tabletime.games.kronologic.rules.cards import questions
from tabletime.games.kronologic.rules.logic.circuit import Bit
from tabletime.games.kronologic.wire.help import Evidence, Focus

Note = Mark | Tick | Tally

MOST_RETOLD = 6
"""Nobody reads a longer list of premises, so they are lit up on the sheet instead."""


class Claim(NamedTuple):
    note: Note
    bit: Bit
    clause: str
    focus: Focus


def claims(solver: Solver, sheet: Sheet) -> list[Claim]:
    """One for each firm note. A "maybe", or a note with no cell in this case, claims nothing."""
    return list(dict.fromkeys(_claims(solver, sheet)))


def _claims(solver: Solver, sheet: Sheet) -> Iterator[Claim]:
    ruleset = solver.ruleset
    for mark in sheet.marks:
        cell, truth = Sighting(mark.character, mark.time, mark.place), mark.mark == "yes"
        if mark.mark != "maybe" and (bit := ruleset.world.positions.get(cell)):
            focus = Focus(mark.character, mark.time)
            yield Claim(mark, bit if truth else -bit, phrases.seen(cell, truth), focus)
    charts = {chart.grid.id: chart for chart in ruleset.formula.charts}
    for tick in sheet.ticks:
        chart, truth = charts.get(tick.grid), tick.mark == "yes"
        meaning = chart.cell(tick.row, tick.column) if chart else None
        if tick.mark != "maybe" and chart and meaning is not None:
            bit, clause = ruleset.world.bit(meaning), chart.clause((tick.row, tick.column), truth)
            yield Claim(tick, bit if truth else -bit, clause, Focus(grid=tick.grid))
    for tally in sheet.tallies:
        question = Question(tally.character, tally.time, tally.place)
        if question in questions(ruleset.board):
            bit = solver.vocabulary.count(question, tally.count)
            clause = phrases.count_told(question, tally.count)
            yield Claim(tally, bit, clause, Focus(tally.character, tally.time))


def as_sheet(notes: Iterable[Note]) -> Sheet:
    listed = list(notes)
    return Sheet(
        marks=tuple(note for note in listed if isinstance(note, Mark)),
        ticks=tuple(note for note in listed if isinstance(note, Tick)),
        tallies=tuple(note for note in listed if isinstance(note, Tally)),
    )


Premise = Sighting | Card


class Proof(NamedTuple):
    premises: list[Premise]
    rule: bool

    @property
    def cells(self) -> tuple[Sighting, ...]:
        return tuple(premise for premise in self.premises if isinstance(premise, Sighting))

    @property
    def evidence(self) -> Evidence:
        cards = tuple(premise.question for premise in self.premises if isinstance(premise, Card))
        return Evidence(self.cells, cards, self.rule)

    def argument(self, conclusion: str) -> str:
        """The premises in words, and what follows from them."""
        clauses = phrases.gatherings(self.cells)
        clauses += [phrases.told(premise) for premise in self.premises if isinstance(premise, Card)]
        if len(clauses) > MOST_RETOLD:
            rule = " and the rule of this case" if self.rule else ""
            return f"Taken together, the clues that are lit up{rule} show that {conclusion}."
        if not clauses:
            return f"By the rules alone, {conclusion}."
        because = ", by the rule of this case," if self.rule else ""
        return f"{' '.join(map(phrases.sentence, clauses))} So{because} {conclusion}."


def refute(
    solver: Solver, denial: Sequence[Bit], focus: Focus, cited: Collection[Premise] = ()
) -> Proof:
    """A minimal set of the clues that rules out these bits.

    It would rather keep those that are `cited`, and then those near `focus`.
    """

    def appeal(clue: Premise) -> tuple[bool, bool, int]:
        about = clue if isinstance(clue, Sighting) else clue.question
        distance = abs(about.time - focus.time) if about.time and focus.time else 1
        return clue in cited, about.character == focus.character, -distance

    clues = solver.knowledge.clues
    suspects: dict[Premise | None, list[Bit]] = {None: [solver.rule]}
    suspects |= {clue: solver.vocabulary.bits(clue) for clue in sorted(clues, key=appeal)}
    needed = solver.conflict(suspects, *denial)
    return Proof([clue for clue in clues if clue in needed], None in needed)
