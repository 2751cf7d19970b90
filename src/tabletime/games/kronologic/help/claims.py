"""What the notes on a sheet claim, and the clues that bear on a claim."""

from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from tabletime.games.kronologic.cards import questions
from tabletime.games.kronologic.deduction.solver import Solver
from tabletime.games.kronologic.logic.circuit import Bit
from tabletime.games.kronologic.phrases import count_told, seen, sentence, told
from tabletime.games.kronologic.wire.case import Card, Question, Sighting
from tabletime.games.kronologic.wire.help import Evidence, Focus
from tabletime.games.kronologic.wire.notes import Mark, Sheet, Tally, Tick

Note = Mark | Tick | Tally

_MOST_RETOLD = 6


class Claim(NamedTuple):
    note: Note
    bit: Bit
    clause: str
    focus: Focus


def claims(solver: Solver, sheet: Sheet) -> list[Claim]:
    """One for each firm note. A "maybe", or a note with no cell in this case, claims nothing."""
    return list({claim.bit: claim for claim in _claims(solver, sheet)}.values())


def _claims(solver: Solver, sheet: Sheet) -> Iterator[Claim]:
    mystery = solver.mystery
    for mark in sheet.marks:
        cell, truth = Sighting(mark.character, mark.time, mark.place), mark.mark == "yes"
        if mark.mark != "maybe" and (bit := mystery.world.positions.get(cell)):
            focus = Focus(mark.character, mark.time)
            yield Claim(mark, bit if truth else -bit, seen(cell, truth), focus)
    charts = {chart.grid.id: chart for chart in mystery.reading.charts}
    for tick in sheet.ticks:
        chart, truth = charts.get(tick.grid), tick.mark == "yes"
        if tick.mark != "maybe" and chart and (bit := chart.bit(tick.row, tick.column)):
            clause = chart.says(tick.row, tick.column, truth)
            yield Claim(tick, bit if truth else -bit, clause, Focus(grid=tick.grid))
    for tally in sheet.tallies:
        question = Question(tally.character, tally.time, tally.place)
        if question in questions(mystery.board):
            bit = solver.vocabulary.count(question, tally.count)
            clause = count_told(question, tally.count)
            yield Claim(tally, bit, clause, Focus(tally.character, tally.time))


def as_sheet(notes: Iterable[Note]) -> Sheet:
    listed = list(notes)
    return Sheet(
        marks=tuple(note for note in listed if isinstance(note, Mark)),
        ticks=tuple(note for note in listed if isinstance(note, Tick)),
        tallies=tuple(note for note in listed if isinstance(note, Tally)),
    )


class Proof(NamedTuple):
    clues: list[Sighting | Card]
    rule: bool

    @property
    def evidence(self) -> Evidence:
        given = tuple(clue for clue in self.clues if isinstance(clue, Sighting))
        cards = tuple(clue.question for clue in self.clues if isinstance(clue, Card))
        return Evidence(given, cards, self.rule)

    def argument(self, conclusion: str) -> str:
        """The clues in words, and what follows from them."""
        if len(self.clues) > _MOST_RETOLD:
            rule = " and the scenario's rule" if self.rule else ""
            return f"Taken together, these {len(self.clues)} clues{rule} show that {conclusion}."
        if not self.clues:
            return f"By the rules alone, {conclusion}."
        premises = " ".join(sentence(told(clue)) for clue in self.clues)
        return f"{premises} So{', by the rule of this case,' if self.rule else ''} {conclusion}."


def refute(solver: Solver, denial: Sequence[Bit], focus: Focus, key: Card | None = None) -> Proof:
    """A minimal set of clues that rules out these bits. It prefers `key`, then `focus`."""

    def nearness(clue: Sighting | Card) -> tuple[bool, bool, int]:
        about = clue if isinstance(clue, Sighting) else clue.question
        distance = abs(about.time - focus.time) if about.time and focus.time else 1
        return clue == key, about.character == focus.character, -distance

    clues = solver.knowledge.clues
    suspects: dict[Sighting | Card | None, list[Bit]] = {None: [solver.rule]}
    suspects |= {clue: solver.vocabulary.bits(clue) for clue in sorted(clues, key=nearness)}
    needed = solver.conflict(suspects, *denial)
    return Proof([clue for clue in clues if clue in needed], None in needed)
